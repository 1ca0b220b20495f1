/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/players/sow-players-page.h"

#include <glib/gi18n.h>

#include "store/sow-saved-games.h"
#include "store/sow-saved-players.h"
#include "ui/common/game/sow-game-setup.h"
#include "ui/common/sow-avatar.h"
#include "ui/common/sow-file-chooser.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-open-game.h"
#include "ui/common/sow-services.h"
#include "ui/common/sow-widgets.h"
#include "ui/players/sow-career-view.h"
#include "ui/players/sow-history-view.h"
#include "ui/players/sow-name-dialog.h"
#include "ui/players/sow-undo-toast.h"

struct _SowPlayersPage
{
  AdwBin parent_instance;

  AdwLeaflet *leaflet;
  GtkListBox *sidebar_list;
  GtkListBoxRow *shown_row;
  GtkWidget *no_players_label;
  GtkWidget *avatar;
  GtkLabel *title_label;
  GtkStack *view_stack;
  SowCareerView *career_view;
  SowHistoryView *history_view;

  /* They have the rows of the sidebar after the first, which is for all games. */
  GListModel *players;
  /* The name of the player on show, or NULL for all games. */
  char *name;
};

G_DEFINE_FINAL_TYPE (SowPlayersPage, sow_players_page, ADW_TYPE_BIN)

static void
set_name (SowPlayersPage *self, const char *name)
{
  char *copy = g_strdup (name);

  g_free (self->name);
  self->name = copy;
}

/* The list's own selection would follow Tab on its way through to the player's page. */
static void
mark_row (GtkListBox *list, GtkListBoxRow *chosen)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (list, i)) != NULL; i++)
    {
      if (row == chosen)
        gtk_widget_set_state_flags (GTK_WIDGET (row), GTK_STATE_FLAG_SELECTED, FALSE);
      else
        gtk_widget_unset_state_flags (GTK_WIDGET (row), GTK_STATE_FLAG_SELECTED);
      gtk_accessible_update_state (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_STATE_SELECTED,
                                   row == chosen, -1);
    }
}

static void
show_row (SowPlayersPage *self, GtkListBoxRow *row)
{
  int index = gtk_list_box_row_get_index (row);
  g_autoptr (SowPlayer) player =
      index > 0 ? g_list_model_get_item (self->players, index - 1) : NULL;
  gboolean had_player = gtk_widget_get_visible (self->avatar);

  self->shown_row = row;
  mark_row (self->sidebar_list, row);
  set_name (self, player != NULL ? sow_player_get_name (player) : NULL);
  gtk_label_set_text (self->title_label, player != NULL ? self->name : _ ("All Games"));
  gtk_widget_set_visible (self->avatar, player != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "players.rename", player != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "players.delete", player != NULL);

  if (player != NULL)
    {
      sow_avatar_set_player (SOW_AVATAR (self->avatar), player);
      sow_career_view_load (self->career_view, self->name);
      if (!had_player)
        gtk_stack_set_visible_child_name (self->view_stack, "career");
    }

  sow_history_view_load (self->history_view, self->name);
  if (player == NULL)
    gtk_stack_set_visible_child_name (self->view_stack, "history");
}

static void
show_content (SowPlayersPage *self)
{
  adw_leaflet_navigate (self->leaflet, ADW_NAVIGATION_DIRECTION_FORWARD);
}

static void
on_row_activated (SowPlayersPage *self, GtkListBoxRow *row)
{
  show_row (self, row);
  show_content (self);
}

/* The leaflet would return to the row that had the focus, but a refresh may have replaced that. */
static void
on_leaflet_turned (SowPlayersPage *self)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->sidebar_list)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->shown_row));
}

static GtkWidget *
create_row (SowPlayer *player)
{
  GtkWidget *row = gtk_list_box_row_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

  gtk_box_append (GTK_BOX (box), sow_avatar_new (player));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", sow_player_get_name (player), "ellipsize",
                                PANGO_ELLIPSIZE_END, NULL));
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (row), box);
  sow_set_accessible_label (row, sow_player_get_name (player));

  return row;
}

static gboolean
look_alike (GListModel *a, GListModel *b)
{
  if (a == NULL || g_list_model_get_n_items (a) != g_list_model_get_n_items (b))
    return FALSE;

  for (guint i = 0; i < g_list_model_get_n_items (a); i++)
    {
      g_autoptr (SowPlayer) first = g_list_model_get_item (a, i);
      g_autoptr (SowPlayer) second = g_list_model_get_item (b, i);

      if (!g_str_equal (sow_player_get_name (first), sow_player_get_name (second)) ||
          sow_player_get_color (first) != sow_player_get_color (second))
        return FALSE;
    }

  return TRUE;
}

static void
fill_sidebar (SowPlayersPage *self, GListModel *players)
{
  guint n_players = g_list_model_get_n_items (players);
  GtkListBoxRow *stale;

  while ((stale = gtk_list_box_get_row_at_index (self->sidebar_list, 1)) != NULL)
    gtk_list_box_remove (self->sidebar_list, GTK_WIDGET (stale));

  g_set_object (&self->players, players);
  gtk_widget_set_visible (self->no_players_label, n_players == 0);
  for (guint i = 0; i < n_players; i++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, i);

      gtk_list_box_append (self->sidebar_list, create_row (player));
    }
}

/* The row of the player on show, or the one for all games if they are no longer there. */
static GtkListBoxRow *
find_row (SowPlayersPage *self)
{
  for (guint i = 0; i < g_list_model_get_n_items (self->players); i++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (self->players, i);

      if (g_strcmp0 (sow_player_get_name (player), self->name) == 0)
        return gtk_list_box_get_row_at_index (self->sidebar_list, (int) i + 1);
    }

  return gtk_list_box_get_row_at_index (self->sidebar_list, 0);
}

/* This can come at any moment, so rows that are still right stay under the pointer and the focus.
 */
static void
refresh (SowPlayersPage *self)
{
  GListModel *players = sow_saved_lists_get_players (sow_get_saved_lists ());
  gboolean loses_focus = FALSE;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (!look_alike (self->players, players))
    {
      loses_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->sidebar_list)) != NULL;
      fill_sidebar (self, players);
    }

  show_row (self, find_row (self));
  if (loses_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self->shown_row));
}

static void
save_name (SowDiskTask *task)
{
  const char *old_name, *name;

  g_variant_get (task->arguments, "(m&s&s)", &old_name, &name);
  if (old_name != NULL)
    sow_database_rename_player (task->database, old_name, name, &task->error);
  else
    sow_database_add_player (task->database, name, &task->error);
}

static void
on_name_saved (gpointer self, SowDiskTask *task)
{
  const char *name;

  g_variant_get (task->arguments, "(m&s&s)", NULL, &name);
  set_name (self, name);
  sow_saved_lists_reload (sow_get_saved_lists ());
}

static void
on_name_accepted (SowPlayersPage *self, const char *response, SowNameDialog *dialog)
{
  GVariant *names = g_variant_new ("(mss)", sow_name_dialog_get_old_name (dialog),
                                   sow_name_dialog_get_name (dialog));

  sow_disk_task_run (
      self, &(SowDiskTask){ save_name, on_name_saved, _ ("Could Not Save the Player"), names });
}

static void
on_player_renamed (SowPlayersPage *self, const char *old_name, const char *new_name)
{
  sow_game_setup_rename_player (old_name, new_name);
}

static void
ask_for_name (SowPlayersPage *self, const char *old_name)
{
  SowNameDialog *dialog = sow_name_dialog_new (self->players, old_name);

  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (on_name_accepted), self,
                           G_CONNECT_SWAPPED);
  gtk_window_set_transient_for (GTK_WINDOW (dialog),
                                GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
activate_add (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ask_for_name (SOW_PLAYERS_PAGE (widget), NULL);
}

static void
activate_rename (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ask_for_name (SOW_PLAYERS_PAGE (widget), SOW_PLAYERS_PAGE (widget)->name);
}

static void
activate_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  adw_leaflet_navigate (SOW_PLAYERS_PAGE (widget)->leaflet, ADW_NAVIGATION_DIRECTION_BACK);
}

static void
delete_player (SowDiskTask *task)
{
  sow_database_delete_player (task->database, g_variant_get_string (task->arguments, NULL),
                              &task->error);
}

static void
restore_player (SowDiskTask *task)
{
  sow_database_restore_player (task->database, g_variant_get_string (task->arguments, NULL),
                               &task->error);
}

static void
on_player_deleted (gpointer self, SowDiskTask *task)
{
  g_autofree char *text =
      /* Translators: %s is a player's name. */
      g_strdup_printf (_ ("“%s” deleted"), g_variant_get_string (task->arguments, NULL));

  activate_back (self, NULL, NULL);
  sow_show_undo_toast (self, text, restore_player, task->arguments);
}

static void
activate_delete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sow_disk_task_run (
      widget, &(SowDiskTask){ delete_player, on_player_deleted, _ ("Could Not Delete the Player"),
                              g_variant_new_string (SOW_PLAYERS_PAGE (widget)->name) });
}

static void
activate_search (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowPlayersPage *self = SOW_PLAYERS_PAGE (widget);

  show_content (self);
  gtk_stack_set_visible_child_name (self->view_stack, "history");
  gtk_widget_grab_focus (GTK_WIDGET (self->history_view));
}

/* Its result is the id under which the game has been stored. */
static void
import_game (SowDiskTask *task)
{
  g_autoptr (SowGame) game = sow_read_game_file (task->object, &task->error);

  if (game != NULL)
    task->result = sow_database_add_game (task->database, sow_game_get_record (game), &task->error);
}

/* The game takes its place by date, which may be far down the list, so the toast leads to it. */
static void
on_game_imported (gpointer self, SowDiskTask *task)
{
  AdwToast *toast = sow_toast_new (_ ("Game imported"));

  adw_toast_set_button_label (toast, _ ("_Replay"));
  adw_toast_set_action_name (toast, "win.replay-game");
  adw_toast_set_action_target (toast, "s", task->result);
  sow_show_toast (self, toast);
}

static void
import_file (GtkWidget *widget, GFile *file)
{
  sow_disk_task_run (widget,
                     &(SowDiskTask){ import_game, on_game_imported, _ ("Could Not Import the Game"),
                                     .object = file, .free_result = g_free });
}

static void
activate_import (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const char *const suffixes[] = { "sowitzer", "json", NULL };

  sow_choose_file_to_open (widget, _ ("Import Game"), _ ("Sowitzer games"), suffixes, import_file);
}

static void
sow_players_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sow_players_page_parent_class)->map (widget);
  refresh (SOW_PLAYERS_PAGE (widget));
}

static void
sow_players_page_finalize (GObject *object)
{
  SowPlayersPage *self = SOW_PLAYERS_PAGE (object);

  g_clear_object (&self->players);
  g_free (self->name);

  G_OBJECT_CLASS (sow_players_page_parent_class)->finalize (object);
}

static void
sow_players_page_class_init (SowPlayersPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_players_page_finalize;
  widget_class->map = sow_players_page_map;

  gtk_widget_class_install_action (widget_class, "players.add", NULL, activate_add);
  gtk_widget_class_install_action (widget_class, "players.rename", NULL, activate_rename);
  gtk_widget_class_install_action (widget_class, "players.delete", NULL, activate_delete);
  gtk_widget_class_install_action (widget_class, "players.import", NULL, activate_import);
  gtk_widget_class_install_action (widget_class, "players.search", NULL, activate_search);
  gtk_widget_class_install_action (widget_class, "players.back", NULL, activate_back);

  g_type_ensure (SOW_TYPE_AVATAR);
  g_type_ensure (SOW_TYPE_CAREER_VIEW);
  g_type_ensure (SOW_TYPE_HISTORY_VIEW);
  gtk_widget_class_set_css_name (widget_class, "players-page");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/players/sow-players-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SowPlayersPage, leaflet);
  gtk_widget_class_bind_template_child (widget_class, SowPlayersPage, sidebar_list);
  gtk_widget_class_bind_template_child (widget_class, SowPlayersPage, no_players_label);
  gtk_widget_class_bind_template_child (widget_class, SowPlayersPage, avatar);
  gtk_widget_class_bind_template_child (widget_class, SowPlayersPage, title_label);
  gtk_widget_class_bind_template_child (widget_class, SowPlayersPage, view_stack);
  gtk_widget_class_bind_template_child (widget_class, SowPlayersPage, career_view);
  gtk_widget_class_bind_template_child (widget_class, SowPlayersPage, history_view);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_leaflet_turned);
}

static void
sow_players_page_init (SowPlayersPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect_object (sow_get_database (), "player-renamed", G_CALLBACK (on_player_renamed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sow_get_saved_lists (), "changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
}
