/* SPDX-License-Identifier: MIT */

/* The half of a session that keeps the game on show going in real time. */

#include "config.h"

#include <glib/gi18n.h>

#include "core/session/sow-session-private.h"
#include "core/sow-error.h"

/* A longer gap between two frames is a stall. */
#define MAX_FRAME_SECONDS 0.1
#define SKIPPING_SPEED 100

enum
{
  PROP_GAME = 1,
  PROP_SCRIPT,
  PROP_PAUSED,
  PROP_PACE,
  PROP_MOVING,
  PROP_LISTENING,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint failed_signal;

G_DEFINE_FINAL_TYPE (SowSession, sow_session, G_TYPE_OBJECT)

static guint
count_events (SowSession *self)
{
  return sow_record_get_n_events (sow_game_get_record (self->game));
}

static gboolean
has_replay_ended (SowSession *self)
{
  return self->script != NULL && !sow_game_get_busy (self->game) &&
         count_events (self) == sow_record_get_n_events (self->script);
}

static void
settle_unless_animated (SowSession *self)
{
  if (!(self->flags & SOW_SESSION_ANIMATED))
    sow_game_settle (self->game);
}

static void
replay_next_event (SowSession *self)
{
  g_autoptr (GError) error = NULL;

  if (!sow_game_replay (self->game, sow_record_get_event (self->script, count_events (self)),
                        &error))
    g_warning ("An event that was legal is no longer: %s", error->message);
  settle_unless_animated (self);
}

static void
move_if_ready (SowSession *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) move = NULL;

  if (self->pause_id != 0 || self->chosen_move == NULL)
    return;

  move = g_steal_pointer (&self->chosen_move);
  if (sow_game_play (self->game, sow_game_find_computer_to_move (self->game), move, &error))
    {
      settle_unless_animated (self);
      return;
    }

  sow_session_set_paused (self, TRUE);
  sow_session_emit_failed (self, error);
}

static void
on_pause_over (gpointer data)
{
  SowSession *self = data;

  self->pause_id = 0;
  if (self->script != NULL)
    replay_next_event (self);
  else
    move_if_ready (self);
}

static void
on_thought (GObject *source, GAsyncResult *result, gpointer data)
{
  GVariant *move = sow_game_think_finish (SOW_GAME (source), result, NULL);
  SowSession *self = data;

  /* It was cancelled, and the session may be gone. */
  if (move == NULL)
    return;

  self->chosen_move = move;
  move_if_ready (self);
}

static void
schedule_move (SowSession *self)
{
  double seconds = sow_game_get_pause (self->game) / self->pace / sow_session_get_speed (self);

  if (self->pause_id != 0 || self->thinking != NULL)
    return;

  self->pause_id = g_timeout_add_once (seconds * 1000, on_pause_over, self);
  if (self->script == NULL)
    {
      self->thinking = g_cancellable_new ();
      sow_game_think_async (self->game, self->thinking, on_thought, self);
    }
}

static void
cancel_move (SowSession *self)
{
  g_clear_handle_id (&self->pause_id, g_source_remove);
  g_cancellable_cancel (self->thinking);
  g_clear_object (&self->thinking);
  g_clear_pointer (&self->chosen_move, g_variant_unref);
}

static void
set_flag (SowSession *self, gboolean *flag, gboolean value, guint prop_id)
{
  if (*flag == value)
    return;

  *flag = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[prop_id]);
}

/* The one place that decides what should be going on. */
static void
update (SowSession *self)
{
  gboolean live = self->script == NULL;
  gboolean busy, over, waiting, saving;

  if (self->game == NULL)
    return;

  g_object_freeze_notify (G_OBJECT (self));

  if (!live && (self->hidden || has_replay_ended (self)))
    set_flag (self, &self->paused, TRUE, PROP_PAUSED);

  busy = sow_game_get_busy (self->game);
  over = sow_game_get_over (self->game);
  waiting = !busy && !over && !self->paused && !self->hidden;
  saving = live && self->autosave != NULL && sow_autosave_is_awaited (self->autosave);
  self->stepping = self->stepping && busy;

  set_flag (self, &self->listening,
            waiting && live && sow_game_find_person_to_move (self->game) >= 0, PROP_LISTENING);
  set_flag (self, &self->moving,
            busy && !saving && !self->hidden && (!self->paused || self->stepping), PROP_MOVING);
  if (!self->moving)
    self->last_frame_time = 0;
  if (self->listening || over)
    self->skipping = FALSE;

  /* A computer that moved in a stand-in would end the search for the game that people left. */
  if (waiting &&
      (!live || (self->resuming == NULL && sow_game_find_computer_to_move (self->game) >= 0)))
    schedule_move (self);
  else
    cancel_move (self);

  g_object_thaw_notify (G_OBJECT (self));
}

static void
on_player_renamed (SowSession *self, const char *old_name, const char *new_name)
{
  if (self->live_game != NULL)
    sow_players_rename (sow_game_get_players (self->live_game), old_name, new_name);
}

static void
sow_session_dispose (GObject *object)
{
  SowSession *self = SOW_SESSION (object);

  cancel_move (self);
  g_cancellable_cancel (self->resuming);
  g_clear_object (&self->resuming);
  g_clear_object (&self->game);
  g_clear_object (&self->live_game);
  g_clear_object (&self->script);
  g_clear_object (&self->autosave);
  g_clear_object (&self->storage);

  G_OBJECT_CLASS (sow_session_parent_class)->dispose (object);
}

static void
sow_session_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  SowSession *self = SOW_SESSION (object);

  switch (prop_id)
    {
    case PROP_GAME:
      g_value_set_object (value, self->game);
      break;
    case PROP_SCRIPT:
      g_value_set_object (value, self->script);
      break;
    case PROP_PAUSED:
      g_value_set_boolean (value, self->paused);
      break;
    case PROP_PACE:
      g_value_set_double (value, self->pace);
      break;
    case PROP_MOVING:
      g_value_set_boolean (value, self->moving);
      break;
    case PROP_LISTENING:
      g_value_set_boolean (value, self->listening);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
sow_session_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  SowSession *self = SOW_SESSION (object);

  switch (prop_id)
    {
    case PROP_PAUSED:
      sow_session_set_paused (self, g_value_get_boolean (value));
      break;
    case PROP_PACE:
      self->pace = g_value_get_double (value);
      g_object_notify_by_pspec (object, pspec);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
sow_session_class_init (SowSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GParamFlags writable = readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;

  object_class->dispose = sow_session_dispose;
  object_class->get_property = sow_session_get_property;
  object_class->set_property = sow_session_set_property;

  properties[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, SOW_TYPE_GAME, readable);
  properties[PROP_SCRIPT] = g_param_spec_object ("script", NULL, NULL, SOW_TYPE_RECORD, readable);
  properties[PROP_PAUSED] = g_param_spec_boolean ("paused", NULL, NULL, FALSE, writable);
  properties[PROP_PACE] = g_param_spec_double ("pace", NULL, NULL, 0.1, 10, 1, writable);
  properties[PROP_MOVING] = g_param_spec_boolean ("moving", NULL, NULL, FALSE, readable);
  properties[PROP_LISTENING] = g_param_spec_boolean ("listening", NULL, NULL, FALSE, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  failed_signal = g_signal_new ("failed", SOW_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
sow_session_init (SowSession *self)
{
  self->speed = 1;
  self->pace = 1;
}

SowSession *
sow_session_new (SowStorage *storage, SowSessionFlags flags)
{
  SowSession *self = g_object_new (SOW_TYPE_SESSION, NULL);

  self->flags = flags;
  if (storage == NULL)
    return self;

  self->storage = g_object_ref (storage);
  self->autosave = sow_autosave_new (storage, (flags & SOW_SESSION_RESUMABLE) != 0);
  g_signal_connect_object (self->autosave, "progressed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (storage, "player-renamed", G_CALLBACK (on_player_renamed), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
sow_session_show (SowSession *self, SowGame *game, SowRecord *script, gboolean paused)
{
  g_object_freeze_notify (G_OBJECT (self));

  cancel_move (self);
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_func (self->game, update, self);
  if (g_set_object (&self->game, game))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME]);
  if (g_set_object (&self->script, script))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SCRIPT]);

  g_signal_connect_object (game, "notify::busy", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  self->skipping = FALSE;
  set_flag (self, &self->paused, paused, PROP_PAUSED);
  update (self);

  g_object_thaw_notify (G_OBJECT (self));
}

void
sow_session_emit_failed (SowSession *self, const GError *error)
{
  g_signal_emit (self, failed_signal, 0, error);
}

SowGame *
sow_session_get_game (SowSession *self)
{
  g_return_val_if_fail (SOW_IS_SESSION (self), NULL);

  return self->game;
}

SowGame *
sow_session_get_live_game (SowSession *self)
{
  g_return_val_if_fail (SOW_IS_SESSION (self), NULL);

  return self->live_game;
}

SowRecord *
sow_session_get_script (SowSession *self)
{
  g_return_val_if_fail (SOW_IS_SESSION (self), NULL);

  return self->script;
}

SowRecord *
sow_session_get_record (SowSession *self)
{
  g_return_val_if_fail (SOW_IS_SESSION (self), NULL);

  return self->script != NULL ? self->script : sow_game_get_record (self->game);
}

const char *
sow_session_get_saved_id (SowSession *self)
{
  g_return_val_if_fail (SOW_IS_SESSION (self), NULL);

  return self->autosave != NULL ? sow_autosave_get_id (self->autosave) : NULL;
}

gboolean
sow_session_play_as (SowSession *self, guint seat, GVariant *move, GError **error)
{
  g_autoptr (GVariant) owned_move = g_variant_ref_sink (move);

  g_return_val_if_fail (SOW_IS_SESSION (self), FALSE);

  if (!sow_game_check_turn (self->game, seat, error))
    return FALSE;
  if (!self->listening || sow_game_is_computer (self->game, seat))
    return sow_refuse (error, SOW_ERROR_NOT_LISTENING,
                       _ ("The game is not waiting for a person’s move"));

  sow_session_stop_resuming (self);
  if (!sow_game_play (self->game, seat, owned_move, error))
    return FALSE;

  settle_unless_animated (self);
  return TRUE;
}

gboolean
sow_session_play (SowSession *self, GVariant *move, GError **error)
{
  int seat = sow_game_find_person_to_move (self->game);

  return sow_session_play_as (
      self, seat >= 0 ? (guint) seat : sow_game_get_current_seat (self->game), move, error);
}

void
sow_session_set_stand_in (SowSession *self, guint seat, gboolean stand_in)
{
  g_return_if_fail (SOW_IS_SESSION (self));

  sow_game_set_stand_in (self->live_game, seat, stand_in);
  if (self->script == NULL && sow_game_is_waiting_for (self->game, seat))
    cancel_move (self);
  update (self);
}

gboolean
sow_session_is_on_hold (SowSession *self)
{
  g_return_val_if_fail (SOW_IS_SESSION (self), TRUE);

  return self->paused || self->hidden || self->script != NULL;
}

void
sow_session_tick (SowSession *self, gint64 frame_time)
{
  double seconds = 0;

  g_return_if_fail (SOW_IS_SESSION (self));

  if (!self->moving)
    return;

  if (self->last_frame_time != 0)
    seconds = (double) (frame_time - self->last_frame_time) / G_USEC_PER_SEC;
  self->last_frame_time = frame_time;

  sow_game_advance (self->game,
                    CLAMP (seconds, 0, MAX_FRAME_SECONDS) * sow_session_get_speed (self));
}

void
sow_session_step (SowSession *self)
{
  g_return_if_fail (SOW_IS_SESSION (self));
  g_return_if_fail (self->script != NULL);

  sow_session_set_paused (self, TRUE);
  sow_game_settle (self->game);

  if (!has_replay_ended (self))
    {
      self->stepping = TRUE;
      replay_next_event (self);
    }
}

gboolean
sow_session_get_moving (SowSession *self)
{
  g_return_val_if_fail (SOW_IS_SESSION (self), FALSE);

  return self->moving;
}

gboolean
sow_session_get_listening (SowSession *self)
{
  g_return_val_if_fail (SOW_IS_SESSION (self), FALSE);

  return self->listening;
}

gboolean
sow_session_get_paused (SowSession *self)
{
  g_return_val_if_fail (SOW_IS_SESSION (self), FALSE);

  return self->paused;
}

void
sow_session_set_paused (SowSession *self, gboolean paused)
{
  g_return_if_fail (SOW_IS_SESSION (self));

  if (!paused && has_replay_ended (self))
    sow_session_seek (self, 0);

  set_flag (self, &self->paused, !!paused, PROP_PAUSED);
  update (self);
}

void
sow_session_set_hidden (SowSession *self, gboolean hidden)
{
  g_return_if_fail (SOW_IS_SESSION (self));

  self->hidden = hidden;
  update (self);
}

double
sow_session_get_speed (SowSession *self)
{
  g_return_val_if_fail (SOW_IS_SESSION (self), 1);

  return self->skipping ? MAX (self->speed, SKIPPING_SPEED) : self->speed;
}

void
sow_session_set_speed (SowSession *self, double speed)
{
  g_return_if_fail (SOW_IS_SESSION (self));
  g_return_if_fail (speed > 0);

  /* A pause that has begun is timed again. */
  self->speed = speed;
  cancel_move (self);
  update (self);
}

void
sow_session_set_skipping (SowSession *self, gboolean skipping)
{
  g_return_if_fail (SOW_IS_SESSION (self));

  self->skipping = skipping;
  update (self);
}

gboolean
sow_session_flush (SowSession *self, GError **error)
{
  g_return_val_if_fail (SOW_IS_SESSION (self), FALSE);

  return self->autosave == NULL || sow_autosave_flush (self->autosave, error);
}
