/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/game/sow-pig-game.h"

#include <glib/gi18n.h>

#include "core/sow-error.h"
#include "pig/game/sow-pig-computer.h"
#include "pig/game/sow-pig-info.h"

/* In seconds: how long a move takes to play out, and the rest before a computer's next one. */
#define ROLL_TIME 0.45
#define HOLD_TIME 0.15
#define PAUSE_IN_TURN 0.45
#define PAUSE_BETWEEN_TURNS 0.9

struct _SowPigGame
{
  SowGame parent_instance;

  SowPigState opening;
  SowPigState state;
  SowPigArena *arena;
  GListStore *seats;
  GArray *log;
  /* The faces still to come, if the dice are loaded. */
  GByteArray *loaded;

  /* The move that is playing out, and the state after it. */
  SowPigLogEntry entry;
  SowPigState next;
  gboolean rolling;
  double progress;
};

enum
{
  PROP_TURN_TOTAL = 1,
  PROP_ROLLING,
  PROP_PROGRESS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (SowPigGame, sow_pig_game, SOW_TYPE_GAME)

static void
set_progress (SowPigGame *self, double progress, gboolean rolling)
{
  gboolean was_rolling = self->rolling;

  self->progress = progress;
  self->rolling = rolling;
  if (rolling != was_rolling)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ROLLING]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROGRESS]);
}

static void
update_seats (SowPigGame *self)
{
  for (guint i = 0; i < self->state.n_players; i++)
    {
      g_autoptr (SowPigSeat) seat = g_list_model_get_item (G_LIST_MODEL (self->seats), i);

      sow_pig_seat_update (seat, &self->state);
    }
}

static gboolean
seat_player (SowPigGame *self, guint index, GError **error)
{
  SowPlayer *player = sow_game_get_player (SOW_GAME (self), index);
  g_autoptr (SowPigSeat) seat = sow_pig_seat_new (player, index);
  SowPigState *state = &self->state;
  int score = sow_player_get_bonus (player);

  if (index != state->seat)
    score += state->settings.head_start;

  if (score >= state->settings.goal)
    return sow_fail (error, _ ("%s would start on %d, which is not below the goal of %d"),
                     sow_player_get_name (player), score, state->settings.goal);

  state->scores[index] = score;
  g_list_store_append (self->seats, seat);

  return TRUE;
}

/* Only a new game needs its strategies to be known: a record has every move that they made. */
static gboolean
check_strategies (const SowPigSettings *settings, GListModel *players, GError **error)
{
  for (guint i = 0; i < g_list_model_get_n_items (players); i++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, i);
      const char *strategy = sow_player_get_strategy (player);

      if (strategy != NULL && !sow_pig_computer_check_game (
                                  strategy, settings, g_list_model_get_n_items (players), error))
        return FALSE;
    }

  return TRUE;
}

/* Gives a roll its faces, unless a person has read them off real dice. */
static gboolean
throw_dice (SowPigGame *self, SowPigMove *move, SowRandom *random, GError **error)
{
  const SowPigVariant *variant = self->state.settings.variant;
  gboolean real =
      self->state.settings.real_dice && !sow_game_is_computer (SOW_GAME (self), self->state.seat);

  if (move->n_faces > 0)
    return real || sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE,
                               _ ("Only a roll of real dice can name its faces"));
  if (real && self->loaded == NULL)
    return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE,
                       _ ("This game is played with real dice: say what came up"));
  if (self->loaded != NULL && self->loaded->len < variant->n_dice)
    return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE, _ ("The faces that were given have run out"));

  move->n_faces = variant->n_dice;
  for (guint i = 0; i < move->n_faces; i++)
    move->faces[i] = self->loaded != NULL ? self->loaded->data[i]
                                          : 1 + sow_random_below (random, variant->n_faces);

  return TRUE;
}

static gboolean
sow_pig_game_set_up (SowGame *game, GVariant *settings, GVariant *opening, GError **error)
{
  SowPigGame *self = SOW_PIG_GAME (game);

  if (!sow_pig_settings_from_data (&self->state.settings, settings, error))
    return FALSE;

  self->state.n_players = sow_game_get_n_players (game);
  self->state.seat = sow_game_get_current_seat (game);
  for (guint i = 0; i < self->state.n_players; i++)
    if (!seat_player (self, i, error))
      return FALSE;

  self->opening = self->state;
  update_seats (self);
  self->arena = sow_pig_arena_new (&self->state.settings, error);

  return self->arena != NULL;
}

static gboolean
sow_pig_game_judge (SowGame *game,
                    guint seat,
                    GVariant *data,
                    SowRandom *random,
                    GVariantBuilder *event,
                    GError **error)
{
  SowPigGame *self = SOW_PIG_GAME (game);
  SowPigMove move;

  if (!sow_pig_move_read (&move, data, self->state.settings.variant, error) ||
      (!move.hold && !throw_dice (self, &move, random, error)))
    return FALSE;

  sow_pig_move_write (&move, event);

  return TRUE;
}

static gboolean
sow_pig_game_accept (SowGame *game, guint seat, GVariant *event, SowResult *result, GError **error)
{
  SowPigGame *self = SOW_PIG_GAME (game);
  SowPigMove move;

  if (!sow_pig_move_read (&move, event, self->state.settings.variant, error))
    return FALSE;
  if (move.hold && self->state.turn_total == 0)
    return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE,
                       _ ("There is nothing to hold yet: a turn starts with a roll"));
  if (!move.hold && move.n_faces == 0)
    return sow_fail (error, _ ("A roll must say what came up"));

  if (self->loaded != NULL)
    g_byte_array_remove_range (self->loaded, 0, MIN (move.n_faces, self->loaded->len));

  self->next = self->state;
  self->entry =
      move.hold ? sow_pig_state_hold (&self->next) : sow_pig_state_roll (&self->next, move.faces);
  self->progress = 0;

  result->turns = self->next.turns;
  if (self->next.over)
    sow_result_rank (result, self->next.scores, self->next.n_players);

  return TRUE;
}

static gboolean
sow_pig_game_advance (SowGame *game, double seconds)
{
  SowPigGame *self = SOW_PIG_GAME (game);
  gboolean rolling = self->entry.n_faces > 0;
  double progress = self->progress + seconds / (rolling ? ROLL_TIME : HOLD_TIME);

  if (progress >= 1)
    return FALSE;

  set_progress (self, progress, rolling);

  return TRUE;
}

static void
sow_pig_game_settle (SowGame *game)
{
  SowPigGame *self = SOW_PIG_GAME (game);

  self->state = self->next;
  g_array_append_val (self->log, self->entry);
  set_progress (self, 1, FALSE);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TURN_TOTAL]);
  sow_game_set_turn (game, self->state.seat);
  update_seats (self);
}

static gpointer
sow_pig_game_observe (SowGame *game, guint seat)
{
  SowPigGame *self = SOW_PIG_GAME (game);

  return sow_pig_computer_new (self->arena, sow_game_get_strategy (game, seat), &self->state);
}

static GVariant *
sow_pig_game_think (gpointer observation, SowRandom *random, GCancellable *cancellable)
{
  return sow_pig_computer_choose (observation, random, cancellable);
}

static double
sow_pig_game_get_pause (SowGame *game)
{
  return SOW_PIG_GAME (game)->state.rolls > 0 ? PAUSE_IN_TURN : PAUSE_BETWEEN_TURNS;
}

static gboolean
sow_pig_game_allows_taking_back (SowGame *game)
{
  return SOW_PIG_GAME (game)->state.settings.real_dice;
}

static void
sow_pig_game_finalize (GObject *object)
{
  SowPigGame *self = SOW_PIG_GAME (object);

  g_clear_object (&self->arena);
  g_clear_object (&self->seats);
  g_clear_pointer (&self->log, g_array_unref);
  g_clear_pointer (&self->loaded, g_byte_array_unref);

  G_OBJECT_CLASS (sow_pig_game_parent_class)->finalize (object);
}

static void
sow_pig_game_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  SowPigGame *self = SOW_PIG_GAME (object);

  switch (prop_id)
    {
    case PROP_TURN_TOTAL:
      g_value_set_int (value, self->state.turn_total);
      break;
    case PROP_ROLLING:
      g_value_set_boolean (value, self->rolling);
      break;
    case PROP_PROGRESS:
      g_value_set_double (value, self->progress);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
sow_pig_game_class_init (SowPigGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  SowGameClass *game_class = SOW_GAME_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->finalize = sow_pig_game_finalize;
  object_class->get_property = sow_pig_game_get_property;

  game_class->info = &sow_pig_info;
  game_class->set_up = sow_pig_game_set_up;
  game_class->judge = sow_pig_game_judge;
  game_class->accept = sow_pig_game_accept;
  game_class->advance = sow_pig_game_advance;
  game_class->settle = sow_pig_game_settle;
  game_class->observe = sow_pig_game_observe;
  game_class->free_observation = (GDestroyNotify) sow_pig_computer_free;
  game_class->think = sow_pig_game_think;
  game_class->get_pause = sow_pig_game_get_pause;
  game_class->allows_taking_back = sow_pig_game_allows_taking_back;

  properties[PROP_TURN_TOTAL] = g_param_spec_int ("turn-total", NULL, NULL, 0, G_MAXINT, 0, flags);
  properties[PROP_ROLLING] = g_param_spec_boolean ("rolling", NULL, NULL, FALSE, flags);
  properties[PROP_PROGRESS] = g_param_spec_double ("progress", NULL, NULL, 0, 1, 1, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
sow_pig_game_init (SowPigGame *self)
{
  self->seats = g_list_store_new (SOW_TYPE_PIG_SEAT);
  self->log = g_array_sized_new (FALSE, FALSE, sizeof (SowPigLogEntry), 1);
  self->progress = 1;
}

SowPigGame *
sow_pig_game_new (const SowPigSettings *settings,
                  GListModel *players,
                  guint first_seat,
                  guint64 seed,
                  GError **error)
{
  g_autoptr (GVariant) data = sow_pig_settings_to_data (settings);
  g_autoptr (SowRecord) record = NULL;

  if (!sow_pig_settings_check (settings, error) ||
      !sow_players_check (players, SOW_PIG_MIN_PLAYERS, SOW_PIG_MAX_PLAYERS, error) ||
      !check_strategies (settings, players, error))
    return NULL;

  record = sow_record_new (SOW_PIG_KIND, players, first_seat, data, seed);

  return SOW_PIG_GAME (sow_game_new (SOW_TYPE_PIG_GAME, record, error));
}

gboolean
sow_pig_game_load_dice (SowPigGame *self, const char *faces, GError **error)
{
  GByteArray *loaded = sow_pig_variant_parse_faces (self->state.settings.variant, faces, error);

  if (loaded == NULL)
    return FALSE;

  g_clear_pointer (&self->loaded, g_byte_array_unref);
  self->loaded = loaded;

  return TRUE;
}

const SowPigLogEntry *
sow_pig_game_get_log (SowPigGame *self, guint *n_entries)
{
  *n_entries = self->log->len;

  return (const SowPigLogEntry *) self->log->data;
}

const SowPigLogEntry *
sow_pig_game_get_latest_turn (SowPigGame *self, guint *n_entries)
{
  guint end;
  const SowPigLogEntry *log = sow_pig_game_get_log (self, &end);
  guint start = MAX (end, 1) - 1;

  while (start > 0 && log[start - 1].kind == SOW_PIG_LOG_ENTRY_ROLL)
    start--;
  *n_entries = end - start;

  return log + start;
}

const SowPigSettings *
sow_pig_game_get_settings (SowPigGame *self)
{
  g_return_val_if_fail (SOW_IS_PIG_GAME (self), NULL);

  return &self->state.settings;
}

const SowPigState *
sow_pig_game_get_state (SowPigGame *self)
{
  g_return_val_if_fail (SOW_IS_PIG_GAME (self), NULL);

  return &self->state;
}

const SowPigState *
sow_pig_game_get_opening_state (SowPigGame *self)
{
  g_return_val_if_fail (SOW_IS_PIG_GAME (self), NULL);

  return &self->opening;
}

GListModel *
sow_pig_game_get_seats (SowPigGame *self)
{
  g_return_val_if_fail (SOW_IS_PIG_GAME (self), NULL);

  return G_LIST_MODEL (self->seats);
}

SowPigArena *
sow_pig_game_get_arena (SowPigGame *self)
{
  g_return_val_if_fail (SOW_IS_PIG_GAME (self), NULL);

  return self->arena;
}

int
sow_pig_game_get_turn_total (SowPigGame *self)
{
  g_return_val_if_fail (SOW_IS_PIG_GAME (self), 0);

  return self->state.turn_total;
}

gboolean
sow_pig_game_get_rolling (SowPigGame *self)
{
  g_return_val_if_fail (SOW_IS_PIG_GAME (self), FALSE);

  return self->rolling;
}

double
sow_pig_game_get_progress (SowPigGame *self)
{
  g_return_val_if_fail (SOW_IS_PIG_GAME (self), 1);

  return self->progress;
}
