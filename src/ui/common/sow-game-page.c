/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/sow-game-page.h"

#include <glib/gi18n.h>

#include "store/sow-autosave.h"
#include "store/sow-saved-games.h"
#include "ui/common/sow-game-setup.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-record-export.h"
#include "ui/common/sow-replay-bar.h"
#include "ui/common/sow-services.h"
#include "ui/common/sow-setup-dialog.h"
#include "ui/common/sow-widgets.h"

#define FAST_SPEED 4
#define SKIPPING_SPEED 100

typedef struct
{
  AdwBin *content_bin;
  GtkWidget *paused_cover;
  GtkWidget *resume_button;
  SowReplayBar *replay_bar;

  SowDriver *driver;
  SowAutosave *autosave;
  GSimpleActionGroup *actions;

  /* The game that a replay has put aside. */
  SowGame *waiting_game;
  guint n_games;
  guint n_dialogs;
  guint tick_id;
  gboolean paused;
  gboolean fast;
  gboolean skipping;
} SowGamePagePrivate;

enum
{
  PROP_CONTENT = 1,
};

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SowGamePage, sow_game_page, ADW_TYPE_BIN)

#define PRIVATE(self)                                                                              \
  ((SowGamePagePrivate *) sow_game_page_get_instance_private (SOW_GAME_PAGE (self)))

static gboolean
is_replaying (SowGamePage *self)
{
  return sow_driver_get_script (PRIVATE (self)->driver) != NULL;
}

static GSimpleAction *
get_action (SowGamePage *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (sow_game_page_get_actions (self), name));
}

static void
update_actions (SowGamePage *self)
{
  SowGamePagePrivate *priv = PRIVATE (self);
  SowGame *game = sow_game_page_get_game (self);
  gboolean replaying = is_replaying (self);
  gboolean over = sow_game_get_over (game);
  gboolean begun = sow_record_get_n_events (sow_game_get_record (game)) > 0;

  g_simple_action_set_enabled (get_action (self, "pause"), replaying || !over);
  g_simple_action_set_enabled (get_action (self, "replay"), begun && !replaying);
  g_simple_action_set_enabled (get_action (self, "export"), begun || replaying);
  g_simple_action_set_enabled (get_action (self, "play-on"), replaying && !over);
  g_simple_action_set_enabled (get_action (self, "close-replay"), replaying);
  g_simple_action_set_state (get_action (self, "fast"), g_variant_new_boolean (priv->fast));
  g_simple_action_set_state (
      get_action (self, "pause"),
      g_variant_new_boolean (replaying ? sow_driver_get_paused (priv->driver) : priv->paused));
}

/* The one place that decides whether the game runs, and how fast. */
static void
update (SowGamePage *self)
{
  SowGamePagePrivate *priv = PRIVATE (self);
  SowGame *game = sow_game_page_get_game (self);
  gboolean unseen = !gtk_widget_get_mapped (GTK_WIDGET (self)) || priv->n_dialogs > 0;

  if (game == NULL)
    return;

  if (sow_driver_get_listening (priv->driver) || sow_game_get_over (game))
    priv->skipping = FALSE;
  sow_driver_set_speed (priv->driver, priv->skipping ? SKIPPING_SPEED
                                      : priv->fast   ? FAST_SPEED
                                                     : 1);

  /* A replay has its own button to play it on. */
  if (unseen || !is_replaying (self))
    sow_driver_set_paused (priv->driver, unseen || priv->paused);

  gtk_widget_set_visible (priv->paused_cover, priv->paused);
  gtk_widget_set_can_focus (GTK_WIDGET (priv->content_bin), !priv->paused);
  update_actions (self);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  SowGamePage *self = SOW_GAME_PAGE (widget);

  sow_driver_tick (PRIVATE (self)->driver, gdk_frame_clock_get_frame_time (clock));
  if (SOW_GAME_PAGE_GET_CLASS (self)->ticked != NULL)
    SOW_GAME_PAGE_GET_CLASS (self)->ticked (self);

  return G_SOURCE_CONTINUE;
}

static void
on_moving_changed (SowGamePage *self)
{
  SowGamePagePrivate *priv = PRIVATE (self);

  if (priv->tick_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), priv->tick_id);
  priv->tick_id = 0;

  if (sow_driver_get_moving (priv->driver))
    priv->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
  update (self);
}

static void
on_game_changed (SowGamePage *self)
{
  SowGamePagePrivate *priv = PRIVATE (self);

  priv->paused = FALSE;
  priv->skipping = FALSE;
  SOW_GAME_PAGE_GET_CLASS (self)->show_game (self, sow_game_page_get_game (self));
  update (self);
}

static guint64
take_seed (SowGamePage *self)
{
  return sow_get_seed (PRIVATE (self)->n_games++);
}

static void
play_record (SowGamePage *self, SowRecord *record)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SowGame) game =
      sow_game_new (SOW_GAME_PAGE_GET_CLASS (self)->game_type, record, &error);

  if (game != NULL)
    sow_game_page_play (self, game);
  else
    sow_show_error (GTK_WIDGET (self), _ ("Could Not Start the Game"), error->message);
}

/* Opens the game that was left unfinished, or else a new one. */
static void
open_first_game (SowGamePage *self)
{
  SowGamePageClass *klass = SOW_GAME_PAGE_GET_CLASS (self);
  g_autoptr (SowRecord) record = NULL;
  g_autoptr (SowGame) game = NULL;
  g_autoptr (GError) error = NULL;

  if (!sow_has_launch_seed ())
    record = sow_database_load_current_game (sow_get_database (),
                                             sow_game_type_get_kind (klass->game_type), &error);
  if (record != NULL && !sow_record_get_result (record).over)
    game = sow_game_new (klass->game_type, record, &error);

  if (error != NULL)
    {
      g_autofree char *text =
          g_strdup_printf (_ ("The last game could not be resumed: %s"), error->message);

      sow_show_toast (GTK_WIDGET (self), sow_toast_new (text));
    }

  if (game == NULL)
    game = sow_game_setup_recall (klass, take_seed (self));
  sow_game_page_play (self, game);
}

static void
on_started (SowGamePage *self, SowGame *game)
{
  sow_game_setup_remember (game);
  sow_game_page_play (self, game);
}

static void
on_dialog_closed (SowGamePage *self)
{
  PRIVATE (self)->n_dialogs--;
  if (PRIVATE (self)->driver != NULL)
    update (self);
}

static void
activate_new (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  SowGamePageClass *klass = SOW_GAME_PAGE_GET_CLASS (self);
  g_autoptr (SowGame) last_setup = sow_game_setup_recall (klass, take_seed (self));
  SowSetupDialog *dialog = g_object_new (klass->setup_dialog_type, NULL);

  sow_setup_dialog_load (dialog, last_setup);
  g_signal_connect_object (dialog, "started", G_CALLBACK (on_started), self, G_CONNECT_SWAPPED);
  sow_game_page_present_dialog (self, GTK_WINDOW (dialog));
}

static void
activate_play_again (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (SowRecord) rematch = sow_record_new_rematch (
      sow_game_get_record (sow_game_page_get_game (self)), take_seed (self));

  play_record (self, rematch);
}

static void
activate_play_on (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  SowRecord *shown = sow_game_get_record (sow_game_page_get_game (self));
  g_autoptr (SowRecord) branch =
      sow_record_branch (shown, sow_record_get_n_events (shown), take_seed (self));

  play_record (self, branch);
}

static void
activate_replay (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sow_game_page_replay (self, sow_game_page_get_game (self));
}

static void
activate_close_replay (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (SowGame) game = g_steal_pointer (&PRIVATE (self)->waiting_game);

  if (game != NULL)
    sow_game_page_play (self, game);
  else
    open_first_game (self);
}

static void
activate_export (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sow_export_record (self, sow_game_page_get_record (self));
}

static void
change_pause (GSimpleAction *action, GVariant *state, gpointer self)
{
  SowGamePagePrivate *priv = PRIVATE (self);

  if (is_replaying (self))
    {
      sow_replay_bar_set_playing (priv->replay_bar, !g_variant_get_boolean (state));
      return;
    }

  priv->paused = g_variant_get_boolean (state);
  update (self);
  gtk_widget_grab_focus (self);
}

static void
change_fast (GSimpleAction *action, GVariant *state, gpointer self)
{
  PRIVATE (self)->fast = g_variant_get_boolean (state);
  update (self);
}

static gboolean
sow_game_page_grab_focus (GtkWidget *widget)
{
  SowGamePage *self = SOW_GAME_PAGE (widget);
  SowGamePagePrivate *priv = PRIVATE (self);

  if (priv->paused)
    return gtk_widget_grab_focus (priv->resume_button);

  if (is_replaying (self))
    return gtk_widget_grab_focus (GTK_WIDGET (priv->replay_bar));

  return sow_game_page_get_game (self) != NULL &&
         gtk_widget_grab_focus (SOW_GAME_PAGE_GET_CLASS (self)->get_focus_widget (self));
}

static void
sow_game_page_map (GtkWidget *widget)
{
  SowGamePage *self = SOW_GAME_PAGE (widget);

  if (sow_game_page_get_game (self) == NULL)
    open_first_game (self);

  GTK_WIDGET_CLASS (sow_game_page_parent_class)->map (widget);
  update (self);
}

static void
sow_game_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sow_game_page_parent_class)->unmap (widget);
  update (SOW_GAME_PAGE (widget));
}

static void
sow_game_page_dispose (GObject *object)
{
  SowGamePagePrivate *priv = PRIVATE (object);

  if (priv->driver != NULL)
    {
      g_signal_handlers_disconnect_by_data (priv->driver, object);
      sow_autosave_flush (priv->autosave);
    }

  g_clear_object (&priv->autosave);
  g_clear_object (&priv->driver);
  g_clear_object (&priv->waiting_game);
  g_clear_object (&priv->actions);

  G_OBJECT_CLASS (sow_game_page_parent_class)->dispose (object);
}

static void
sow_game_page_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  adw_bin_set_child (PRIVATE (object)->content_bin, g_value_get_object (value));
}

static void
sow_game_page_class_init (SowGamePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = sow_game_page_dispose;
  object_class->set_property = sow_game_page_set_property;
  sow_widget_class_delegate_focus (widget_class, sow_game_page_grab_focus);
  widget_class->map = sow_game_page_map;
  widget_class->unmap = sow_game_page_unmap;

  g_object_class_install_property (object_class, PROP_CONTENT,
                                   g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (SOW_TYPE_REPLAY_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/common/sow-game-page.ui");
  gtk_widget_class_bind_template_child_private (widget_class, SowGamePage, content_bin);
  gtk_widget_class_bind_template_child_private (widget_class, SowGamePage, paused_cover);
  gtk_widget_class_bind_template_child_private (widget_class, SowGamePage, resume_button);
  gtk_widget_class_bind_template_child_private (widget_class, SowGamePage, replay_bar);
}

static void
sow_game_page_init (SowGamePage *self)
{
  static const GActionEntry entries[] = {
    { "new", activate_new },
    { "play-again", activate_play_again },
    { "play-on", activate_play_on },
    { "replay", activate_replay },
    { "close-replay", activate_close_replay },
    { "export", activate_export },
    { "pause", .state = "false", .change_state = change_pause },
    { "fast", .state = "false", .change_state = change_fast },
  };
  SowGamePagePrivate *priv = PRIVATE (self);

  gtk_widget_init_template (GTK_WIDGET (self));

  priv->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (priv->actions), entries, G_N_ELEMENTS (entries),
                                   self);

  priv->driver = sow_driver_new ();
  priv->autosave = sow_autosave_new (priv->driver, sow_get_database ());
  g_settings_bind (sow_get_settings (), "pace", priv->driver, "pace", G_SETTINGS_BIND_GET);
  g_signal_connect_swapped (priv->driver, "notify::game", G_CALLBACK (on_game_changed), self);
  g_signal_connect_swapped (priv->driver, "notify::moving", G_CALLBACK (on_moving_changed), self);
  g_signal_connect_swapped (priv->driver, "notify::paused", G_CALLBACK (update_actions), self);
  sow_replay_bar_set_driver (priv->replay_bar, priv->driver);
}

SowDriver *
sow_game_page_get_driver (SowGamePage *self)
{
  return PRIVATE (self)->driver;
}

SowGame *
sow_game_page_get_game (SowGamePage *self)
{
  return sow_driver_get_game (PRIVATE (self)->driver);
}

SowRecord *
sow_game_page_get_record (SowGamePage *self)
{
  SowRecord *script = sow_driver_get_script (PRIVATE (self)->driver);

  return script != NULL ? script : sow_game_get_record (sow_game_page_get_game (self));
}

GActionMap *
sow_game_page_get_actions (SowGamePage *self)
{
  return G_ACTION_MAP (PRIVATE (self)->actions);
}

void
sow_game_page_play (SowGamePage *self, SowGame *game)
{
  g_clear_object (&PRIVATE (self)->waiting_game);
  sow_driver_start (PRIVATE (self)->driver, game);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
sow_game_page_replay (SowGamePage *self, SowGame *game)
{
  SowGamePagePrivate *priv = PRIVATE (self);

  if (!is_replaying (self))
    g_set_object (&priv->waiting_game, sow_game_page_get_game (self));
  sow_driver_start_replay (priv->driver, game);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
sow_game_page_set_skipping (SowGamePage *self, gboolean skipping)
{
  PRIVATE (self)->skipping = skipping;
  update (self);
}

void
sow_game_page_present_dialog (SowGamePage *self, GtkWindow *dialog)
{
  PRIVATE (self)->n_dialogs++;
  update (self);

  g_signal_connect_object (dialog, "unmap", G_CALLBACK (on_dialog_closed), self, G_CONNECT_SWAPPED);
  sow_present_dialog (GTK_WIDGET (self), dialog);
}
