/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/game/sow-game-page.h"

#include <glib/gi18n.h>

#include "core/session/sow-game-activity.h"
#include "core/sow-random.h"
#include "ui/common/game/sow-game-setup.h"
#include "ui/common/game/sow-replay-bar.h"
#include "ui/common/game/sow-seat-bar.h"
#include "ui/common/game/sow-setup-dialog.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-record-export.h"
#include "ui/common/sow-services.h"
#include "ui/common/sow-widgets.h"

#define FAST_SPEED 4

typedef struct
{
  AdwBin *content_bin;
  GtkWidget *paused_cover;
  GtkWidget *resume_button;
  SowReplayBar *replay_bar;
  SowSeatBar *seat_bar;

  SowSession *session;
  GSimpleActionGroup *actions;
  /* Both are NULL until the page is shown in an open room. */
  SowRoom *room;
  SowActivity *activity;

  guint n_games;
  guint n_dialogs;
  gboolean away;
  guint tick_id;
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
  return sow_session_get_script (PRIVATE (self)->session) != NULL;
}

static GSimpleAction *
get_action (SowGamePage *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (sow_game_page_get_actions (self), name));
}

static gboolean
is_covered (SowGamePage *self)
{
  return sow_session_get_paused (PRIVATE (self)->session) && !is_replaying (self);
}

/* The one place where actions are enabled. */
static void
update (SowGamePage *self)
{
  SowGamePagePrivate *priv = PRIVATE (self);
  SowGame *game = sow_game_page_get_game (self);
  gboolean replaying = is_replaying (self);
  gboolean over = sow_game_get_over (game);
  gboolean begun = sow_record_get_n_events (sow_game_get_record (game)) > 0;

  g_simple_action_set_enabled (get_action (self, "pause"), replaying || !over);
  g_simple_action_set_enabled (get_action (self, "take-back"),
                               sow_session_can_take_back (priv->session));
  g_simple_action_set_enabled (get_action (self, "replay"), begun && !replaying);
  g_simple_action_set_enabled (get_action (self, "export"), begun || replaying);
  g_simple_action_set_enabled (get_action (self, "play-on"), replaying && !over);
  g_simple_action_set_enabled (get_action (self, "close-replay"), replaying);
  if (sow_game_get_info (game)->has_review)
    g_simple_action_set_enabled (get_action (self, "review"), begun || replaying);
  g_simple_action_set_state (get_action (self, "pause"),
                             g_variant_new_boolean (sow_session_get_paused (priv->session)));

  gtk_widget_set_visible (priv->paused_cover, is_covered (self));
  gtk_widget_set_can_focus (GTK_WIDGET (priv->content_bin), !is_covered (self));
}

static void
update_hidden (SowGamePage *self)
{
  SowGamePagePrivate *priv = PRIVATE (self);

  if (priv->session != NULL)
    sow_session_set_hidden (priv->session, !gtk_widget_get_mapped (GTK_WIDGET (self)) ||
                                               priv->n_dialogs > 0 || priv->away);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  SowGamePage *self = SOW_GAME_PAGE (widget);

  sow_session_tick (PRIVATE (self)->session, gdk_frame_clock_get_frame_time (clock));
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

  if (sow_session_get_moving (priv->session))
    priv->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static SowGame *
create_rematch (SowGamePage *self)
{
  SowGamePageClass *klass = SOW_GAME_PAGE_GET_CLASS (self);

  return klass->create_rematch != NULL ? klass->create_rematch (self) : NULL;
}

/* A game whose dice a guest could work out goes on with new luck. */
static void
keep_luck_secret (SowGamePage *self)
{
  SowGamePagePrivate *priv = PRIVATE (self);
  SowRecord *record = sow_session_get_record (priv->session);
  gboolean paused = sow_session_get_paused (priv->session);
  g_autoptr (SowGame) same_again = NULL;

  if (priv->room == NULL || is_replaying (self) || sow_has_launch_seed () ||
      sow_record_get_result (record)->over || sow_record_get_seed (record) >= SOW_SHORT_SEED_LIMIT)
    return;

  same_again = create_rematch (self);
  if (same_again == NULL &&
      sow_session_play_on (priv->session, sow_game_page_take_seed (self), NULL))
    sow_session_set_paused (priv->session, paused);
}

/* The session may be in the middle of changing its game, so the luck is seen to a moment later. */
static void
follow_room (SowGamePage *self)
{
  sow_seat_bar_follow (PRIVATE (self)->seat_bar, PRIVATE (self)->session, PRIVATE (self)->room);
  sow_widget_queue_update (self, G_CALLBACK (keep_luck_secret));
}

static void
on_game_changed (SowGamePage *self)
{
  SOW_GAME_PAGE_GET_CLASS (self)->show_game (self, sow_game_page_get_game (self));
  follow_room (self);
}

static void
on_session_failed (SowGamePage *self, const GError *error)
{
  sow_show_toast (GTK_WIDGET (self), sow_toast_new (error->message));
}

static void
start_from_shown_game (SowGamePage *self, gboolean (*start) (SowSession *, guint64, GError **))
{
  g_autoptr (GError) error = NULL;

  if (start (PRIVATE (self)->session, sow_game_page_take_seed (self), &error))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  else
    sow_show_error (GTK_WIDGET (self), _ ("Could Not Start the Game"), error->message);
}

static SowGame *
propose_game (SowGamePage *self)
{
  SowGamePageClass *klass = SOW_GAME_PAGE_GET_CLASS (self);
  guint64 seed = sow_game_page_take_seed (self);

  return klass->propose_game != NULL ? klass->propose_game (self, seed)
                                     : sow_game_setup_recall (klass, seed);
}

/* A launch with a seed asks for a new game, and any other goes on with the one that was left. */
static void
open_first_game (SowGamePage *self)
{
  g_autoptr (SowGame) game = propose_game (self);

  if (sow_has_launch_seed ())
    sow_session_start (PRIVATE (self)->session, game);
  else
    sow_session_resume (PRIVATE (self)->session, game);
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
  update_hidden (self);
}

static void
activate_new (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  SowGamePageClass *klass = SOW_GAME_PAGE_GET_CLASS (self);
  g_autoptr (SowGame) last_setup = propose_game (self);
  SowSetupDialog *dialog = g_object_new (klass->setup_dialog_type, NULL);

  sow_setup_dialog_load (dialog, last_setup);
  if (PRIVATE (self)->room != NULL)
    sow_setup_dialog_offer_guests (dialog, PRIVATE (self)->room,
                                   action == get_action (self, "new-with-guests"));
  g_signal_connect_object (dialog, "started", G_CALLBACK (on_started), self, G_CONNECT_SWAPPED);
  sow_game_page_present_dialog (self, GTK_WINDOW (dialog));
}

static void
activate_play_again (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (SowGame) rematch = create_rematch (self);

  if (rematch != NULL)
    sow_game_page_play (self, rematch);
  else
    start_from_shown_game (self, sow_session_play_again);
}

static void
activate_play_on (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  start_from_shown_game (self, sow_session_play_on);
}

static void
activate_take_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sow_session_take_back (PRIVATE (self)->session);
  gtk_widget_grab_focus (self);
  sow_announce (self, _ ("The last move has been taken back"));
}

static void
activate_replay (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sow_game_page_replay (self, sow_game_page_get_game (self));
}

static void
activate_close_replay (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sow_session_close_replay (PRIVATE (self)->session);
  gtk_widget_grab_focus (self);
}

static void
activate_export (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sow_export_record (self, sow_session_get_record (PRIVATE (self)->session));
}

static void
activate_review (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  SowRecord *record = sow_session_get_record (PRIVATE (self)->session);

  sow_game_page_present_dialog (self, SOW_GAME_PAGE_GET_CLASS (self)->create_review (record));
}

static void
change_pause (GSimpleAction *action, GVariant *state, gpointer self)
{
  sow_session_set_paused (PRIVATE (self)->session, g_variant_get_boolean (state));
  if (!is_replaying (self))
    gtk_widget_grab_focus (self);
}

static void
change_fast (GSimpleAction *action, GVariant *state, gpointer self)
{
  g_simple_action_set_state (action, state);
  sow_session_set_speed (PRIVATE (self)->session, g_variant_get_boolean (state) ? FAST_SPEED : 1);
}

static gboolean
sow_game_page_grab_focus (GtkWidget *widget)
{
  SowGamePage *self = SOW_GAME_PAGE (widget);
  SowGamePagePrivate *priv = PRIVATE (self);

  if (is_covered (self))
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
  update_hidden (self);
}

static void
sow_game_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sow_game_page_parent_class)->unmap (widget);
  update_hidden (SOW_GAME_PAGE (widget));
}

static void
sow_game_page_constructed (GObject *object)
{
  static const GActionEntry review = { "review", activate_review };

  G_OBJECT_CLASS (sow_game_page_parent_class)->constructed (object);

  if (SOW_GAME_PAGE_GET_CLASS (object)->game->has_review)
    g_action_map_add_action_entries (G_ACTION_MAP (PRIVATE (object)->actions), &review, 1, object);
}

static void
sow_game_page_dispose (GObject *object)
{
  SowGamePagePrivate *priv = PRIVATE (object);

  if (priv->session != NULL)
    {
      g_signal_handlers_disconnect_by_data (priv->session, object);
      sow_session_flush (priv->session, NULL);
    }

  g_clear_object (&priv->session);
  g_clear_object (&priv->actions);
  g_clear_object (&priv->room);
  g_clear_object (&priv->activity);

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

  object_class->constructed = sow_game_page_constructed;
  object_class->dispose = sow_game_page_dispose;
  object_class->set_property = sow_game_page_set_property;
  sow_widget_class_delegate_focus (widget_class, sow_game_page_grab_focus);
  widget_class->map = sow_game_page_map;
  widget_class->unmap = sow_game_page_unmap;

  g_object_class_install_property (object_class, PROP_CONTENT,
                                   g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (SOW_TYPE_REPLAY_BAR);
  g_type_ensure (SOW_TYPE_SEAT_BAR);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/common/game/sow-game-page.ui");
  gtk_widget_class_bind_template_child_private (widget_class, SowGamePage, content_bin);
  gtk_widget_class_bind_template_child_private (widget_class, SowGamePage, paused_cover);
  gtk_widget_class_bind_template_child_private (widget_class, SowGamePage, resume_button);
  gtk_widget_class_bind_template_child_private (widget_class, SowGamePage, replay_bar);
  gtk_widget_class_bind_template_child_private (widget_class, SowGamePage, seat_bar);
}

static void
sow_game_page_init (SowGamePage *self)
{
  static const GActionEntry entries[] = {
    { "new", activate_new },
    { "new-with-guests", activate_new },
    { "play-again", activate_play_again },
    { "play-on", activate_play_on },
    { "take-back", activate_take_back },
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

  priv->session = sow_session_new (SOW_STORAGE (sow_get_database ()),
                                   SOW_SESSION_ANIMATED | SOW_SESSION_RESUMABLE);
  g_settings_bind (sow_get_settings (), "pace", priv->session, "pace", G_SETTINGS_BIND_GET);
  g_signal_connect_swapped (priv->session, "notify::game", G_CALLBACK (on_game_changed), self);
  g_signal_connect_swapped (priv->session, "notify::moving", G_CALLBACK (on_moving_changed), self);
  g_signal_connect_swapped (priv->session, "failed", G_CALLBACK (on_session_failed), self);
  sow_replay_bar_set_session (priv->replay_bar, priv->session);

  /* The pace is set above, before there is a game to update the actions for. */
  g_signal_connect_swapped (priv->session, "notify", G_CALLBACK (update), self);
}

SowSession *
sow_game_page_get_session (SowGamePage *self)
{
  return PRIVATE (self)->session;
}

SowGame *
sow_game_page_get_game (SowGamePage *self)
{
  return sow_session_get_game (PRIVATE (self)->session);
}

GActionMap *
sow_game_page_get_actions (SowGamePage *self)
{
  return G_ACTION_MAP (PRIVATE (self)->actions);
}

void
sow_game_page_play (SowGamePage *self, SowGame *game)
{
  sow_session_start (PRIVATE (self)->session, game);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
sow_game_page_replay (SowGamePage *self, SowGame *game)
{
  sow_session_start_replay (PRIVATE (self)->session, game);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
sow_game_page_set_room (SowGamePage *self, SowRoom *room)
{
  SowGamePagePrivate *priv = PRIVATE (self);
  SowGame *game = sow_session_get_live_game (priv->session);

  g_set_object (&priv->room, room);
  if (room != NULL && priv->activity == NULL)
    priv->activity = sow_game_activity_new (priv->session);
  if (room != NULL)
    sow_room_set_activity (room, priv->activity);
  if (game == NULL)
    return;

  /* Without a room, everyone is at the keyboard again. */
  for (guint seat = 0; room == NULL && seat < sow_game_get_n_players (game); seat++)
    if (sow_game_is_computer (game, seat))
      sow_session_set_stand_in (priv->session, seat, FALSE);
  follow_room (self);
}

guint64
sow_game_page_take_seed (SowGamePage *self)
{
  return sow_has_launch_seed () ? sow_get_seed (PRIVATE (self)->n_games++)
                                : sow_seed_choose_secret ();
}

void
sow_game_page_set_away (SowGamePage *self, gboolean away)
{
  PRIVATE (self)->away = away;
  update_hidden (self);
}

void
sow_game_page_present_dialog (SowGamePage *self, GtkWindow *dialog)
{
  PRIVATE (self)->n_dialogs++;
  update_hidden (self);

  g_signal_connect_object (dialog, "unmap", G_CALLBACK (on_dialog_closed), self, G_CONNECT_SWAPPED);
  sow_present_dialog (GTK_WIDGET (self), dialog);
}
