/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/sow-window-actions.h"

#include <glib/gi18n.h>

#include "ui/common/game/sow-game-page.h"
#include "ui/common/game/sow-game-setup.h"
#include "ui/common/sow-file-chooser.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-open-game.h"
#include "ui/sow-help-dialog.h"
#include "ui/sow-shortcuts-dialog.h"

static SowGamePage *
show_page_of (SowWindow *self, SowGame *game)
{
  return SOW_GAME_PAGE (sow_window_show_page (self, sow_game_get_info (game)->kind));
}

static void
resume_game (gpointer self, SowDiskTask *task)
{
  sow_game_page_play (show_page_of (self, task->result), task->result);
}

static void
replay_game (gpointer self, SowDiskTask *task)
{
  sow_game_page_replay (show_page_of (self, task->result), task->result);
}

static void
resume_or_replay_game (gpointer self, SowDiskTask *task)
{
  if (sow_game_get_over (task->result))
    replay_game (self, task);
  else
    resume_game (self, task);
}

static void
review_game (gpointer self, SowDiskTask *task)
{
  const SowGameInfo *info = sow_game_get_info (task->result);
  g_autoptr (GTypeClass) page_class = g_type_class_ref (sow_window_get_page_type (info->kind));

  if (info->has_review)
    sow_window_present_dialog (
        self, SOW_GAME_PAGE_CLASS (page_class)->create_review (sow_game_get_record (task->result)));
}

static void
open_saved_game (SowWindow *self, GVariant *id, void (*done) (gpointer, SowDiskTask *))
{
  sow_disk_task_run (
      self, &(SowDiskTask){ sow_open_saved_game, done, _ ("Could Not Open the Game"), id });
}

static void
activate_resume_game (GSimpleAction *action, GVariant *id, gpointer self)
{
  open_saved_game (self, id, resume_game);
}

static void
activate_replay_game (GSimpleAction *action, GVariant *id, gpointer self)
{
  open_saved_game (self, id, replay_game);
}

static void
activate_review_game (GSimpleAction *action, GVariant *id, gpointer self)
{
  open_saved_game (self, id, review_game);
}

static void
activate_play_against (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GVariant) settings = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (SowGame) game = NULL;
  const char *kind, *name, *strategy;
  SowGamePage *page;

  g_variant_get (parameter, "(&s&s&s@a{sv})", &kind, &name, &strategy, &settings);
  page = SOW_GAME_PAGE (sow_window_show_page (self, kind));
  game = sow_game_setup_against (SOW_GAME_PAGE_GET_CLASS (page), name, strategy, settings,
                                 sow_game_page_take_seed (page), &error);
  if (game != NULL)
    sow_game_page_play (page, game);
  else
    sow_show_error (self, _ ("Could Not Start the Game"), error->message);
}

static void
activate_room (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sow_window_toggle_room (self);
}

/* Everyone would have to join again with a new code, so a room with guests asks first. */
static void
activate_close_room (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_auto (GStrv) names = sow_room_list_names (sow_window_get_room (self));
  AdwMessageDialog *dialog;

  if (names[0] == NULL)
    {
      sow_window_close_room (self);
      return;
    }

  dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (self, _ ("Close the Room?"),
                              _ ("Everyone’s device leaves. Games can go on at the keyboard.")));
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "accept", _ ("Cl_ose Room"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (sow_window_close_room), self,
                           G_CONNECT_SWAPPED);
  sow_window_present_dialog (self, GTK_WINDOW (dialog));
}

static void
activate_play_with_guests (GSimpleAction *action, GVariant *kind, gpointer self)
{
  sow_window_show_page (self, g_variant_get_string (kind, NULL));
  gtk_widget_activate_action (self, "game.new-with-guests", NULL);
}

static void
on_record_chosen (GtkWidget *self, GFile *file)
{
  sow_window_open_file (SOW_WINDOW (self), file);
}

static void
activate_open_record (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  static const char *const suffixes[] = { "sowitzer", "json", NULL };

  sow_choose_file_to_open (self, _ ("Open Game"), _ ("Sowitzer games"), suffixes, on_record_chosen);
}

static void
activate_help (GSimpleAction *action, GVariant *topic, gpointer self)
{
  const char *name =
      topic != NULL ? g_variant_get_string (topic, NULL) : sow_window_get_page_name (self);

  sow_window_present_dialog (self, sow_help_dialog_new (name));
}

static void
activate_show_help_overlay (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sow_window_present_dialog (self, g_object_new (SOW_TYPE_SHORTCUTS_DIALOG, NULL));
}

static void
toggle_fullscreen (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_object_set (self, "fullscreened", !gtk_window_is_fullscreen (self), NULL);
}

void
sow_window_add_actions (SowWindow *self, AdwViewStack *stack)
{
  static const GActionEntry entries[] = {
    { "close-room", activate_close_room },
    { "fullscreen", toggle_fullscreen },
    { "help", activate_help },
    { "help-topic", activate_help, "s" },
    { "open-record", activate_open_record },
    { "play-against", activate_play_against, "(sssa{sv})" },
    { "play-with-guests", activate_play_with_guests, "s" },
    { "replay-game", activate_replay_game, "s" },
    { "resume-game", activate_resume_game, "s" },
    { "review-game", activate_review_game, "s" },
    { "room", activate_room },
    { "show-help-overlay", activate_show_help_overlay },
  };
  g_autoptr (GPropertyAction) page = g_property_action_new ("page", stack, "visible-child-name");

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (page));
}

void
sow_window_open_file (SowWindow *self, GFile *file)
{
  sow_disk_task_run (self, &(SowDiskTask){ sow_open_game_file, resume_or_replay_game,
                                           _ ("Could Not Open the Game"), .object = file });
}
