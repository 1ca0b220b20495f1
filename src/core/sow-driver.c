/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/sow-driver.h"

#include <glib/gi18n.h>

#include "core/sow-error.h"

/* A longer gap between two frames is a stall. */
#define MAX_FRAME_SECONDS 0.1

struct _SowDriver
{
  GObject parent_instance;

  SowGame *game;
  SowRecord *script;
  double speed;
  double pace;
  gboolean paused;
  gboolean stepping;
  guint holds;

  gboolean moving;
  gboolean listening;
  gint64 last_frame_time;

  /* A computer moves once both its pause and its thinking are done. */
  guint pause_id;
  GCancellable *thinking;
  GVariant *chosen_move;
};

enum
{
  PROP_GAME = 1,
  PROP_SCRIPT,
  PROP_PAUSED,
  PROP_SPEED,
  PROP_PACE,
  PROP_MOVING,
  PROP_LISTENING,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (SowDriver, sow_driver, G_TYPE_OBJECT)

static guint
count_events (SowGame *game)
{
  return sow_record_get_n_events (sow_game_get_record (game));
}

static void
replay_next_event (SowDriver *self)
{
  g_autoptr (GError) error = NULL;

  if (!sow_game_replay (self->game, sow_record_get_event (self->script, count_events (self->game)),
                        &error))
    g_warning ("An event that was legal is no longer: %s", error->message);
}

static void
move_if_ready (SowDriver *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) move = NULL;

  if (self->pause_id != 0 || self->chosen_move == NULL)
    return;

  move = g_steal_pointer (&self->chosen_move);
  if (!sow_game_play (self->game, sow_game_get_current_seat (self->game), move, &error))
    g_warning ("A computer player’s move was refused: %s", error->message);
}

static void
on_pause_over (gpointer data)
{
  SowDriver *self = data;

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
  SowDriver *self = data;

  /* It was cancelled, and the driver may be gone. */
  if (move == NULL)
    return;

  self->chosen_move = move;
  move_if_ready (self);
}

static void
schedule_move (SowDriver *self)
{
  double seconds =
      SOW_GAME_GET_CLASS (self->game)->get_pause (self->game) / self->pace / self->speed;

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
cancel_move (SowDriver *self)
{
  g_clear_handle_id (&self->pause_id, g_source_remove);
  g_cancellable_cancel (self->thinking);
  g_clear_object (&self->thinking);
  g_clear_pointer (&self->chosen_move, g_variant_unref);
}

static void
set_flag (SowDriver *self, gboolean *flag, gboolean value, guint prop_id)
{
  if (*flag == value)
    return;

  *flag = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[prop_id]);
}

/* The one place that decides what should be going on. */
static void
update (SowDriver *self)
{
  gboolean busy, waiting, automatic;

  if (self->game == NULL)
    return;

  g_object_freeze_notify (G_OBJECT (self));

  busy = sow_game_get_busy (self->game);
  self->stepping = self->stepping && busy;
  if (self->script != NULL && !busy &&
      count_events (self->game) == sow_record_get_n_events (self->script))
    set_flag (self, &self->paused, TRUE, PROP_PAUSED);

  waiting = !busy && !self->paused && !sow_game_get_over (self->game);
  automatic = self->script != NULL ||
              sow_player_get_strategy (sow_game_get_current_player (self->game)) != NULL;
  if (waiting && automatic)
    schedule_move (self);
  else
    cancel_move (self);

  set_flag (self, &self->listening, waiting && !automatic, PROP_LISTENING);
  set_flag (self, &self->moving, busy && self->holds == 0 && (!self->paused || self->stepping),
            PROP_MOVING);
  if (!self->moving)
    self->last_frame_time = 0;

  g_object_thaw_notify (G_OBJECT (self));
}

static void
set_game (SowDriver *self, SowGame *game, SowRecord *script, gboolean paused)
{
  g_object_freeze_notify (G_OBJECT (self));

  cancel_move (self);
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);
  if (g_set_object (&self->game, game))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME]);
  if (g_set_object (&self->script, script))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SCRIPT]);

  g_signal_connect_object (game, "notify::busy", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  set_flag (self, &self->paused, paused, PROP_PAUSED);
  update (self);

  g_object_thaw_notify (G_OBJECT (self));
}

static void
show_position (SowDriver *self, GType type, SowRecord *script, guint n_events, gboolean paused)
{
  g_autoptr (SowRecord) beginning = sow_record_copy (script, n_events);
  g_autoptr (SowGame) game = sow_game_new (type, beginning, NULL);

  /* The script came from a game, so every beginning of it is legal. */
  g_assert (game != NULL);
  set_game (self, game, script, paused);
}

static void
sow_driver_dispose (GObject *object)
{
  SowDriver *self = SOW_DRIVER (object);

  cancel_move (self);
  g_clear_object (&self->game);
  g_clear_object (&self->script);

  G_OBJECT_CLASS (sow_driver_parent_class)->dispose (object);
}

static void
sow_driver_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  SowDriver *self = SOW_DRIVER (object);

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
    case PROP_SPEED:
      g_value_set_double (value, self->speed);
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
sow_driver_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  SowDriver *self = SOW_DRIVER (object);

  switch (prop_id)
    {
    case PROP_PAUSED:
      sow_driver_set_paused (self, g_value_get_boolean (value));
      break;
    case PROP_SPEED:
      sow_driver_set_speed (self, g_value_get_double (value));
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
sow_driver_class_init (SowDriverClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GParamFlags writable = readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;

  object_class->dispose = sow_driver_dispose;
  object_class->get_property = sow_driver_get_property;
  object_class->set_property = sow_driver_set_property;

  properties[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, SOW_TYPE_GAME, readable);
  properties[PROP_SCRIPT] = g_param_spec_object ("script", NULL, NULL, SOW_TYPE_RECORD, readable);
  properties[PROP_PAUSED] = g_param_spec_boolean ("paused", NULL, NULL, FALSE, writable);
  properties[PROP_SPEED] = g_param_spec_double ("speed", NULL, NULL, 0.1, 1000, 1, writable);
  properties[PROP_PACE] = g_param_spec_double ("pace", NULL, NULL, 0.1, 10, 1, writable);
  properties[PROP_MOVING] = g_param_spec_boolean ("moving", NULL, NULL, FALSE, readable);
  properties[PROP_LISTENING] = g_param_spec_boolean ("listening", NULL, NULL, FALSE, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
sow_driver_init (SowDriver *self)
{
  self->speed = 1;
  self->pace = 1;
}

SowDriver *
sow_driver_new (void)
{
  return g_object_new (SOW_TYPE_DRIVER, NULL);
}

void
sow_driver_start (SowDriver *self, SowGame *game)
{
  g_return_if_fail (SOW_IS_DRIVER (self));
  g_return_if_fail (SOW_IS_GAME (game));

  set_game (self, game, NULL, FALSE);
}

void
sow_driver_start_replay (SowDriver *self, SowGame *game)
{
  g_autoptr (SowRecord) script = NULL;

  g_return_if_fail (SOW_IS_DRIVER (self));
  g_return_if_fail (SOW_IS_GAME (game));

  /* A copy, because @game may be played on later. */
  script = sow_record_copy (sow_game_get_record (game), count_events (game));
  sow_record_set_result (script, sow_record_get_result (sow_game_get_record (game)));
  show_position (self, G_OBJECT_TYPE (game), script, 0, TRUE);
}

SowGame *
sow_driver_get_game (SowDriver *self)
{
  g_return_val_if_fail (SOW_IS_DRIVER (self), NULL);

  return self->game;
}

SowRecord *
sow_driver_get_script (SowDriver *self)
{
  g_return_val_if_fail (SOW_IS_DRIVER (self), NULL);

  return self->script;
}

gboolean
sow_driver_get_moving (SowDriver *self)
{
  g_return_val_if_fail (SOW_IS_DRIVER (self), FALSE);

  return self->moving;
}

gboolean
sow_driver_get_listening (SowDriver *self)
{
  g_return_val_if_fail (SOW_IS_DRIVER (self), FALSE);

  return self->listening;
}

gboolean
sow_driver_get_paused (SowDriver *self)
{
  g_return_val_if_fail (SOW_IS_DRIVER (self), FALSE);

  return self->paused;
}

void
sow_driver_set_paused (SowDriver *self, gboolean paused)
{
  g_return_if_fail (SOW_IS_DRIVER (self));

  set_flag (self, &self->paused, !!paused, PROP_PAUSED);
  update (self);
}

double
sow_driver_get_speed (SowDriver *self)
{
  g_return_val_if_fail (SOW_IS_DRIVER (self), 1);

  return self->speed;
}

void
sow_driver_set_speed (SowDriver *self, double speed)
{
  g_return_if_fail (SOW_IS_DRIVER (self));
  g_return_if_fail (speed > 0);

  if (speed == self->speed)
    return;

  self->speed = speed;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SPEED]);
}

gboolean
sow_driver_play (SowDriver *self, GVariant *move, GError **error)
{
  g_autoptr (GVariant) owned_move = g_variant_ref_sink (move);

  g_return_val_if_fail (SOW_IS_DRIVER (self), FALSE);

  if (!self->listening)
    return sow_refuse (error, _ ("The game is not waiting for a person’s move"));

  return sow_game_play (self->game, sow_game_get_current_seat (self->game), owned_move, error);
}

void
sow_driver_tick (SowDriver *self, gint64 frame_time)
{
  double seconds = 0;

  g_return_if_fail (SOW_IS_DRIVER (self));

  if (!self->moving)
    return;

  if (self->last_frame_time != 0)
    seconds = (double) (frame_time - self->last_frame_time) / G_USEC_PER_SEC;
  self->last_frame_time = frame_time;

  sow_game_advance (self->game, CLAMP (seconds, 0, MAX_FRAME_SECONDS) * self->speed);
}

void
sow_driver_hold (SowDriver *self)
{
  g_return_if_fail (SOW_IS_DRIVER (self));

  self->holds++;
  update (self);
}

void
sow_driver_release (SowDriver *self)
{
  g_return_if_fail (SOW_IS_DRIVER (self));
  g_return_if_fail (self->holds > 0);

  self->holds--;
  update (self);
}

void
sow_driver_seek (SowDriver *self, guint n_events)
{
  g_return_if_fail (SOW_IS_DRIVER (self));
  g_return_if_fail (self->script != NULL);

  show_position (self, G_OBJECT_TYPE (self->game), self->script,
                 MIN (n_events, sow_record_get_n_events (self->script)), self->paused);
}

void
sow_driver_step (SowDriver *self)
{
  g_return_if_fail (SOW_IS_DRIVER (self));
  g_return_if_fail (self->script != NULL);

  sow_driver_set_paused (self, TRUE);
  sow_game_settle (self->game);

  if (count_events (self->game) < sow_record_get_n_events (self->script))
    {
      self->stepping = TRUE;
      replay_next_event (self);
    }
}
