/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "artillery/gunners/sow-gunner.h"
#include "artillery/match/sow-position-data.h"
#include "artillery/match/sow-round.h"
#include "artillery/world/sow-artillery-info.h"
#include "artillery/world/sow-world-device.h"
#include "artillery/world/sow-world-private.h"
#include "core/sow-error.h"

typedef struct
{
  guint gunner;
  SowPosition position;
} Observation;

enum
{
  PROP_STATE = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint signals[SOW_WORLD_N_SIGNALS];

G_DEFINE_ENUM_TYPE (SowWorldState,
                    sow_world_state,
                    G_DEFINE_ENUM_VALUE (SOW_WORLD_AIMING, "aiming"),
                    G_DEFINE_ENUM_VALUE (SOW_WORLD_SHELL_IN_AIR, "shell-in-air"),
                    G_DEFINE_ENUM_VALUE (SOW_WORLD_EXPLOSION, "explosion"),
                    G_DEFINE_ENUM_VALUE (SOW_WORLD_GAME_OVER, "game-over"))

G_DEFINE_FINAL_TYPE (SowWorld, sow_world, SOW_TYPE_GAME)

static gboolean
init_position (SowGame *game, SowPosition *position, GVariant *data, GError **error)
{
  GListModel *players = sow_game_get_players (game);
  SowWorldSettings settings;

  if (!sow_world_settings_from_data (&settings, data, error) ||
      !sow_world_settings_check (&settings, players, error))
    return FALSE;

  sow_position_init (position, &settings, players,
                     sow_record_get_first_seat (sow_game_get_record (game)));

  return TRUE;
}

static gboolean
is_opening (const SowPosition *position)
{
  for (guint seat = 0; seat < position->n_tanks; seat++)
    if (position->tanks[seat].health == 0 || position->tanks[seat].score.rounds_won > 0 ||
        position->tanks[seat].score.shots > 0)
      return FALSE;

  return position->round == 1 && position->turns == 0 && position->n_mines == 0 &&
         position->seat == sow_position_get_starter (position);
}

static void
show_position (SowWorld *self)
{
  gboolean playing = self->position.phase == SOW_PHASE_PLAYING;

  sow_shot_clear (&self->playback.shot);
  self->playback = (SowPlayback){ 0 };
  sow_world_reset_sprites (self);
  sow_game_set_turn (SOW_GAME (self), self->position.seat);
  sow_world_set_state (self, playing ? SOW_WORLD_AIMING : SOW_WORLD_GAME_OVER);
}

static gboolean
check_aiming (SowWorld *self, guint seat, SowItem weapon, GError **error)
{
  SowMove move = { SOW_MOVE_FIRE, self->shown.tanks[self->shown.seat].aim, weapon };

  return sow_game_check_turn (SOW_GAME (self), seat, error) &&
         sow_move_check (&move, &self->position, error);
}

/* Only a new game comes here, so only a new game is refused for an unknown gunner. The opening is
 * drawn from the record's seed itself, so that `artillery shot` gets the same ground from it. */
static GVariant *
sow_world_draw_opening (SowGame *game, GVariant *settings, SowRandom *random, GError **error)
{
  SowPosition blank;
  SowPosition opening;

  if (!init_position (game, &blank, settings, error) ||
      !sow_gunner_check_players (sow_game_get_players (game), error))
    return NULL;

  sow_position_begin_match (&opening, &blank.settings, sow_game_get_players (game),
                            blank.first_seat, sow_record_get_seed (sow_game_get_record (game)));

  return g_variant_ref_sink (sow_position_to_data (&opening, &blank, TRUE));
}

static gboolean
sow_world_set_up (SowGame *game, GVariant *settings, GVariant *opening, GError **error)
{
  SowWorld *self = SOW_WORLD (game);
  g_auto (SowReader) reader = sow_reader_open (opening);

  if (!init_position (game, &self->position, settings, error))
    return FALSE;

  sow_position_read (&self->position, &reader, TRUE);
  if (!sow_reader_finish (&reader, error) || !sow_position_check (&self->position, error))
    return FALSE;
  if (!is_opening (&self->position))
    return sow_fail (error, _ ("The opening is not the start of a game"));

  self->shown = self->position;
  self->original = self->position.terrain;
  show_position (self);

  return TRUE;
}

static gboolean
sow_world_judge (SowGame *game,
                 guint seat,
                 GVariant *data,
                 SowRandom *random,
                 GVariantBuilder *event,
                 GError **error)
{
  SowWorld *self = SOW_WORLD (game);
  SowMove move;

  if (!sow_world_read_move (self, data, &move, error) ||
      !sow_move_check (&move, &self->position, error))
    return FALSE;

  sow_event_write (&self->position, &move, random, event);

  return TRUE;
}

/* The winning team comes first, and everyone else shares the next place. A draw places nobody. */
static void
place_tanks (const SowPosition *position, SowResult *result)
{
  guint leaders = sow_position_get_leaders (position);
  int leads[SOW_MAX_TANKS];

  for (guint seat = 0; seat < position->n_tanks; seat++)
    leads[seat] = (leaders >> seat) & 1;

  result->over = TRUE;
  if (leaders != 0)
    sow_result_rank (result, leads, position->n_tanks);
}

static gboolean
sow_world_accept (SowGame *game, guint seat, GVariant *event, SowResult *result, GError **error)
{
  SowWorld *self = SOW_WORLD (game);

  if (!sow_event_read (self->event, &self->position, event, error))
    return FALSE;

  result->turns = self->event->after.turns;
  if (self->event->after.phase == SOW_PHASE_OVER)
    place_tanks (&self->event->after, result);

  return TRUE;
}

static gboolean
sow_world_advance (SowGame *game, double seconds)
{
  return sow_world_play_out (SOW_WORLD (game), seconds);
}

static void
forget_shots (SowWorld *self)
{
  for (guint seat = 0; seat < G_N_ELEMENTS (self->last_shots); seat++)
    g_clear_pointer (&self->last_shots[seat], g_free);
}

/* Keeps what is needed to tell of the event that has just played out. */
static void
remember_event (SowWorld *self)
{
  const SowEvent *event = self->event;
  const SowEvent *last = self->last_event;
  guint seat = event->before.seat;

  /* A held key makes many short drives, which people see as one. */
  if (last == NULL || last->move.kind != SOW_MOVE_DRIVE ||
      (last->move.distance < 0) != (event->move.distance < 0))
    self->drive_start = event->before.tanks[seat].base.x;

  if (event->before.phase != SOW_PHASE_PLAYING)
    forget_shots (self);
  else if (event->move.kind == SOW_MOVE_FIRE)
    {
      g_free (self->last_shots[seat]);
      self->last_shots[seat] = g_memdup2 (event, sizeof *event);
    }

  g_free (self->last_event);
  self->last_event = g_memdup2 (event, sizeof *event);
}

static void
sow_world_settle (SowGame *game)
{
  SowWorld *self = SOW_WORLD (game);
  const SowEvent *event = self->event;
  guint seat = event->before.seat;
  SowTank mover = self->shown.tanks[seat];
  gboolean shot = event->move.kind == SOW_MOVE_FIRE;

  remember_event (self);
  sow_figures_add (&self->figures, event);
  self->shown = self->position = event->after;
  if (event->after.round != event->before.round)
    self->original = event->after.terrain;

  /* The turn goes on, and so does the aim, which no record has yet. */
  if (!shot && event->before.phase == SOW_PHASE_PLAYING)
    {
      self->shown.tanks[seat].aim = mover.aim;
      self->shown.tanks[seat].weapon = mover.weapon;
    }

  show_position (self);
  sow_world_emit (self, SOW_WORLD_SIGNAL_AIM_CHANGED);
  sow_world_emit (self, SOW_WORLD_SIGNAL_CHANGED);
  if (shot && self->position.phase != SOW_PHASE_PLAYING)
    sow_world_emit (self, SOW_WORLD_SIGNAL_ROUND_OVER,
                    sow_position_get_round_winners (&self->position));
}

static gpointer
sow_world_observe (SowGame *game, guint seat)
{
  Observation *observation = g_new (Observation, 1);

  observation->gunner = sow_gunner_find (sow_game_get_strategy (game, seat));
  observation->position = SOW_WORLD (game)->position;

  return observation;
}

static GVariant *
sow_world_think (gpointer data, SowRandom *random, GCancellable *cancellable)
{
  Observation *observation = data;
  SowMove move = sow_gunner_choose (observation->gunner, &observation->position, random);

  return g_variant_ref_sink (sow_move_to_data (&move));
}

static double
sow_world_get_pause (SowGame *game)
{
  SowWorld *self = SOW_WORLD (game);

  if (self->position.phase == SOW_PHASE_ROUND_OVER)
    return 4;
  if (self->position.phase == SOW_PHASE_SHOP || self->position.driven)
    return 0.1;

  return 0.5;
}

static void
sow_world_finalize (GObject *object)
{
  SowWorld *self = SOW_WORLD (object);

  /* Views may hold on to the list, or to a sprite. */
  sow_world_remove_sprites (self, 0);
  g_clear_object (&self->sprites);
  sow_shot_clear (&self->playback.shot);
  g_free (self->event);
  g_free (self->last_event);
  forget_shots (self);

  G_OBJECT_CLASS (sow_world_parent_class)->finalize (object);
}

static void
sow_world_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  if (prop_id == PROP_STATE)
    g_value_set_enum (value, SOW_WORLD (object)->state);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
add_signal (SowWorldSignal signal, const char *name, guint n_parameters, GType type)
{
  signals[signal] = g_signal_new (name, SOW_TYPE_WORLD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, n_parameters, type, type, type);
}

static void
sow_world_class_init (SowWorldClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  SowGameClass *game_class = SOW_GAME_CLASS (klass);

  object_class->finalize = sow_world_finalize;
  object_class->get_property = sow_world_get_property;

  game_class->info = &sow_artillery_info;
  game_class->draw_opening = sow_world_draw_opening;
  game_class->set_up = sow_world_set_up;
  game_class->judge = sow_world_judge;
  game_class->accept = sow_world_accept;
  game_class->advance = sow_world_advance;
  game_class->settle = sow_world_settle;
  game_class->observe = sow_world_observe;
  game_class->free_observation = g_free;
  game_class->think = sow_world_think;
  game_class->get_pause = sow_world_get_pause;

  properties[PROP_STATE] =
      g_param_spec_enum ("state", NULL, NULL, SOW_TYPE_WORLD_STATE, SOW_WORLD_AIMING,
                         G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  add_signal (SOW_WORLD_SIGNAL_CHANGED, "changed", 0, G_TYPE_NONE);
  add_signal (SOW_WORLD_SIGNAL_AIM_CHANGED, "aim-changed", 0, G_TYPE_NONE);
  add_signal (SOW_WORLD_SIGNAL_ROUND_OVER, "round-over", 1, G_TYPE_UINT);
  add_signal (SOW_WORLD_SIGNAL_FIRED, "fired", 2, G_TYPE_UINT);
  add_signal (SOW_WORLD_SIGNAL_BLAST, "blast", 1, G_TYPE_POINTER);
  add_signal (SOW_WORLD_SIGNAL_DAMAGED, "damaged", 3, G_TYPE_UINT);
  add_signal (SOW_WORLD_SIGNAL_HEALED, "healed", 2, G_TYPE_UINT);
  add_signal (SOW_WORLD_SIGNAL_USED, "used", 2, G_TYPE_UINT);
  add_signal (SOW_WORLD_SIGNAL_DEFLECTED, "deflected", 1, G_TYPE_UINT);
  add_signal (SOW_WORLD_SIGNAL_SUNK, "sunk", 1, G_TYPE_UINT);
  signals[SOW_WORLD_SIGNAL_TELEPORTED] =
      g_signal_new ("teleported", SOW_TYPE_WORLD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_POINTER);
}

static void
sow_world_init (SowWorld *self)
{
  self->sprites = g_list_store_new (SOW_TYPE_SPRITE);
  self->event = g_new0 (SowEvent, 1);
}

void
sow_world_emit (SowWorld *self, SowWorldSignal signal, ...)
{
  va_list arguments;

  va_start (arguments, signal);
  g_signal_emit_valist (self, signals[signal], 0, arguments);
  va_end (arguments);
}

void
sow_world_set_state (SowWorld *self, SowWorldState state)
{
  if (self->state == state)
    return;

  self->state = state;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STATE]);
}

SowWorldState
sow_world_get_state (SowWorld *self)
{
  g_return_val_if_fail (SOW_IS_WORLD (self), SOW_WORLD_GAME_OVER);

  return self->state;
}

const SowPosition *
sow_world_get_position (SowWorld *self)
{
  g_return_val_if_fail (SOW_IS_WORLD (self), NULL);

  return &self->shown;
}

const SowTerrain *
sow_world_get_original_ground (SowWorld *self)
{
  g_return_val_if_fail (SOW_IS_WORLD (self), NULL);

  return &self->original;
}

GListModel *
sow_world_get_sprites (SowWorld *self)
{
  g_return_val_if_fail (SOW_IS_WORLD (self), NULL);

  return G_LIST_MODEL (self->sprites);
}

gboolean
sow_world_aim (SowWorld *self, guint seat, SowAim aim, GError **error)
{
  g_return_val_if_fail (SOW_IS_WORLD (self), FALSE);

  if (!check_aiming (self, seat, self->shown.tanks[self->shown.seat].weapon, error))
    return FALSE;

  self->shown.tanks[seat].aim =
      sow_aim_snap (aim, sow_world_settings_get_max_aim (&self->shown.settings));
  sow_world_emit (self, SOW_WORLD_SIGNAL_AIM_CHANGED);

  return TRUE;
}

gboolean
sow_world_choose_weapon (SowWorld *self, guint seat, SowItem weapon, GError **error)
{
  g_return_val_if_fail (SOW_IS_WORLD (self), FALSE);

  if (!check_aiming (self, seat, weapon, error))
    return FALSE;

  self->shown.tanks[seat].weapon = weapon;
  sow_world_emit (self, SOW_WORLD_SIGNAL_AIM_CHANGED);

  return TRUE;
}

GVariant *
sow_world_get_fire_move (SowWorld *self)
{
  const SowTank *tank;

  g_return_val_if_fail (SOW_IS_WORLD (self), NULL);

  tank = &self->shown.tanks[self->shown.seat];

  return sow_move_to_data (&(SowMove){ SOW_MOVE_FIRE, tank->aim, tank->weapon });
}

const SowPoint *
sow_world_get_trace (SowWorld *self, guint seat, guint *n_points)
{
  g_return_val_if_fail (SOW_IS_WORLD (self) && seat < SOW_MAX_TANKS, NULL);

  *n_points = self->last_shots[seat] != NULL ? self->last_shots[seat]->path.n_points : 0;

  return *n_points > 0 ? self->last_shots[seat]->path.points : NULL;
}

const SowEvent *
sow_world_get_last_shot (SowWorld *self, guint seat)
{
  g_return_val_if_fail (SOW_IS_WORLD (self) && seat < SOW_MAX_TANKS, NULL);

  return self->last_shots[seat];
}

const SowFigures *
sow_world_get_figures (SowWorld *self)
{
  g_return_val_if_fail (SOW_IS_WORLD (self), NULL);

  return &self->figures;
}
