/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/class/sow-class-game.h"

#include <glib/gi18n.h>

#include "core/sow-error.h"
#include "pig/class/sow-class-info.h"
#include "pig/class/sow-class-strategy.h"

/* In seconds: how long the dice keep the class waiting, and a replay's rests between moves. */
#define ROLL_TIME 1.1
#define PAUSE_AFTER_SITTING 0.25
#define PAUSE_AFTER_ROLL 0.8
#define PAUSE_BETWEEN_ROUNDS 2

/* The dice's random stream, clear of those that SowGame opens. */
#define DICE_STREAM 1000

struct _SowClassGame
{
  SowGame parent_instance;

  SowClassState state;
  GArray *rolls;
  /* Both are made for the first strategy that has to choose. */
  SowClassOptimum *optimum;
  SowClassStrategy *strategies[SOW_MAX_PLAYERS];

  /* The last move, which may be playing out, and the state after it. */
  SowClassMove move;
  SowClassState next;
  double progress;
};

enum
{
  PROP_PROGRESS = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (SowClassGame, sow_class_game, SOW_TYPE_GAME)

static void
set_progress (SowClassGame *self, double progress)
{
  self->progress = progress;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROGRESS]);
}

/* A pupil is one even while a computer stands in for them, which a replay knows nothing of. */
static gboolean
is_pupil (SowClassGame *self, guint seat)
{
  return sow_player_get_strategy (sow_game_get_player (SOW_GAME (self), seat)) == NULL;
}

static gboolean
is_standing_pupil (SowClassGame *self, guint seat)
{
  return sow_class_state_may_sit (&self->state, seat) && is_pupil (self, seat);
}

static void
await_pupils (SowClassGame *self)
{
  gboolean waiting[SOW_MAX_PLAYERS];

  for (guint seat = 0; seat < self->state.n_players; seat++)
    waiting[seat] = is_standing_pupil (self, seat);
  sow_game_set_turns (SOW_GAME (self), waiting);
}

static SowClassStrategy *
get_strategy (SowClassGame *self, guint seat)
{
  const char *text = sow_game_get_strategy (SOW_GAME (self), seat);

  if (self->optimum == NULL)
    self->optimum = sow_class_optimum_new (&self->state.rules);
  if (self->strategies[seat] == NULL)
    self->strategies[seat] = sow_class_strategy_new (text, self->optimum, NULL);
  /* A record may name a strategy that this version does not know. */
  if (self->strategies[seat] == NULL)
    self->strategies[seat] = sow_class_strategy_new (sow_class_info.stand_in, self->optimum, NULL);

  return self->strategies[seat];
}

/* Gives a roll its faces, unless the host has read them off real dice, and lets the strategies
 * choose. None of them knows what the others do after the same roll. */
static gboolean
complete_roll (SowClassGame *self, SowClassMove *move, GError **error)
{
  const SowClassRules *rules = &self->state.rules;
  guint64 seed = sow_record_get_seed (sow_game_get_record (SOW_GAME (self)));
  SowClassState rolled = self->state;
  SowRandom random;

  if (rules->real_dice != (move->n_faces > 0))
    return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE, "%s",
                       rules->real_dice ? _ ("This game is played with real dice: say what came up")
                                        : _ ("Only a roll of real dice can name its faces"));

  sow_random_init (&random,
                   sow_seed_derive (sow_seed_derive (seed, DICE_STREAM), self->rolls->len));
  for (; move->n_faces < rules->dice->n_dice; move->n_faces++)
    move->faces[move->n_faces] = 1 + sow_random_below (&random, rules->dice->n_faces);

  sow_class_state_roll (&rolled, move->faces);
  move->n_seats = 0;
  for (guint seat = 0; seat < rolled.n_players; seat++)
    if (sow_game_is_computer (SOW_GAME (self), seat) && sow_class_state_may_sit (&rolled, seat) &&
        sow_class_strategy_decide (get_strategy (self, seat), rolled.round,
                                   sow_class_state_get_position (&rolled, seat), &random))
      move->seats[move->n_seats++] = seat;

  return TRUE;
}

/* Reads what @seat has done, and fills in who sits down by it. */
static gboolean
read_move (SowClassGame *self, guint seat, GVariant *data, SowClassMove *move, GError **error)
{
  if (!sow_class_move_read (move, data, self->state.rules.dice, self->state.n_players, error))
    return FALSE;
  if ((move->kind == SOW_CLASS_MOVE_SIT) == (seat == SOW_HOST))
    return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE,
                       _ ("Sitting down is a player’s move, and all other moves are the host’s"));

  for (guint other = 0; other < self->state.n_players; other++)
    if (other == seat || (move->kind == SOW_CLASS_MOVE_SIT_ALL && is_standing_pupil (self, other)))
      move->seats[move->n_seats++] = other;

  if (move->kind == SOW_CLASS_MOVE_SIT_ALL && move->n_seats == 0)
    return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE, _ ("Nobody can sit down now"));

  return TRUE;
}

static gboolean
move_player (SowClassGame *self, SowClassMoveKind kind, guint seat, GError **error)
{
  if (kind == SOW_CLASS_MOVE_STAND && is_pupil (self, seat) &&
      sow_class_state_may_stand (&self->next, seat))
    sow_class_state_stand (&self->next, seat);
  else if (kind != SOW_CLASS_MOVE_STAND && sow_class_state_may_sit (&self->next, seat))
    sow_class_state_sit (&self->next, seat);
  else
    return sow_refuse (error, SOW_ERROR_ILLEGAL_MOVE, _ ("%s cannot do that now"),
                       sow_player_get_name (sow_game_get_player (SOW_GAME (self), seat)));

  return TRUE;
}

static gboolean
sow_class_game_set_up (SowGame *game, GVariant *settings, GVariant *opening, GError **error)
{
  SowClassGame *self = SOW_CLASS_GAME (game);
  guint n_players = sow_game_get_n_players (game);
  SowClassRules rules;

  if (!sow_class_rules_from_data (&rules, settings, error))
    return FALSE;
  if (rules.on_paper && (n_players > 1 || sow_game_is_computer (game, 0)))
    return sow_fail (error, _ ("A game that is scored on paper has the class as its one player"));

  sow_class_state_init (&self->state, &rules, n_players);
  await_pupils (self);

  return TRUE;
}

static gboolean
sow_class_game_judge (SowGame *game,
                      guint seat,
                      GVariant *data,
                      SowRandom *random,
                      GVariantBuilder *event,
                      GError **error)
{
  SowClassGame *self = SOW_CLASS_GAME (game);
  SowClassMove move;

  if (!read_move (self, seat, data, &move, error) ||
      (move.kind == SOW_CLASS_MOVE_ROLL && !complete_roll (self, &move, error)))
    return FALSE;

  sow_class_move_write (&move, event);

  return TRUE;
}

static gboolean
sow_class_game_accept (SowGame *game,
                       guint seat,
                       GVariant *event,
                       SowResult *result,
                       GError **error)
{
  SowClassGame *self = SOW_CLASS_GAME (game);
  int scores[SOW_MAX_PLAYERS];
  SowClassMove move;

  if (!read_move (self, seat, event, &move, error))
    return FALSE;
  if (move.kind == SOW_CLASS_MOVE_ROLL && move.n_faces == 0)
    return sow_fail (error, _ ("A roll must say what came up"));

  self->next = self->state;
  if (move.kind == SOW_CLASS_MOVE_ROLL)
    sow_class_state_roll (&self->next, move.faces);
  for (guint i = 0; i < move.n_seats; i++)
    if (!move_player (self, move.kind, move.seats[i], error))
      return FALSE;

  self->move = move;
  if (move.kind == SOW_CLASS_MOVE_ROLL)
    {
      /* The class is on its feet again while the dice are in the air. */
      sow_class_state_begin_round (&self->state);
      self->progress = 0;
    }

  result->turns = self->next.round - !sow_class_state_is_round_over (&self->next);
  for (guint i = 0; i < self->next.n_players; i++)
    scores[i] = self->next.seats[i].score;
  if (sow_class_state_is_over (&self->next))
    sow_result_rank (result, scores, self->next.n_players);

  return TRUE;
}

/* Real dice have kept the class waiting already. */
static gboolean
sow_class_game_advance (SowGame *game, double seconds)
{
  SowClassGame *self = SOW_CLASS_GAME (game);
  double progress = self->progress + seconds / ROLL_TIME;

  if (progress >= 1 || self->state.rules.real_dice)
    return FALSE;

  set_progress (self, progress);

  return TRUE;
}

static void
sow_class_game_settle (SowGame *game)
{
  SowClassGame *self = SOW_CLASS_GAME (game);
  SowClassRoll roll = { self->next.round };

  self->state = self->next;
  memcpy (roll.faces, self->move.faces, sizeof roll.faces);
  if (self->move.kind == SOW_CLASS_MOVE_ROLL)
    g_array_append_val (self->rolls, roll);
  set_progress (self, 1);
  await_pupils (self);
}

static double
sow_class_game_get_pause (SowGame *game)
{
  SowClassGame *self = SOW_CLASS_GAME (game);

  if (sow_class_state_is_round_over (&self->state))
    return PAUSE_BETWEEN_ROUNDS;

  return self->move.kind == SOW_CLASS_MOVE_ROLL ? PAUSE_AFTER_ROLL : PAUSE_AFTER_SITTING;
}

static gboolean
sow_class_game_allows_taking_back (SowGame *game)
{
  return TRUE;
}

static void
sow_class_game_finalize (GObject *object)
{
  SowClassGame *self = SOW_CLASS_GAME (object);

  for (guint seat = 0; seat < SOW_MAX_PLAYERS; seat++)
    g_clear_pointer (&self->strategies[seat], sow_class_strategy_free);
  g_clear_pointer (&self->optimum, sow_class_optimum_free);
  g_array_unref (self->rolls);

  G_OBJECT_CLASS (sow_class_game_parent_class)->finalize (object);
}

static void
sow_class_game_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_double (value, SOW_CLASS_GAME (object)->progress);
}

/* The game never waits for a strategy, so it has no need to observe and think. */
static void
sow_class_game_class_init (SowClassGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  SowGameClass *game_class = SOW_GAME_CLASS (klass);

  object_class->finalize = sow_class_game_finalize;
  object_class->get_property = sow_class_game_get_property;

  game_class->info = &sow_class_info;
  game_class->set_up = sow_class_game_set_up;
  game_class->judge = sow_class_game_judge;
  game_class->accept = sow_class_game_accept;
  game_class->advance = sow_class_game_advance;
  game_class->settle = sow_class_game_settle;
  game_class->get_pause = sow_class_game_get_pause;
  game_class->allows_taking_back = sow_class_game_allows_taking_back;

  properties[PROP_PROGRESS] = g_param_spec_double ("progress", NULL, NULL, 0, 1, 1,
                                                   G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
sow_class_game_init (SowClassGame *self)
{
  self->rolls = g_array_sized_new (FALSE, FALSE, sizeof (SowClassRoll), 1);
  self->progress = 1;
}

SowClassGame *
sow_class_game_new (const SowClassRules *rules, GListModel *players, guint64 seed, GError **error)
{
  g_autoptr (GVariant) data = sow_class_rules_to_data (rules);
  g_autoptr (SowRecord) record = NULL;

  if (!sow_players_check (players, sow_class_info.min_players, sow_class_info.max_players, error))
    return NULL;

  for (guint seat = 0; seat < g_list_model_get_n_items (players); seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);
      const char *strategy = sow_player_get_strategy (player);

      if (strategy != NULL && !sow_class_get_catalog ()->check (strategy, error))
        return NULL;
    }

  record = sow_record_new (SOW_CLASS_GAME_KIND, players, 0, data, seed);

  return SOW_CLASS_GAME (sow_game_new (SOW_TYPE_CLASS_GAME, record, error));
}

const SowClassState *
sow_class_game_get_state (SowClassGame *self)
{
  g_return_val_if_fail (SOW_IS_CLASS_GAME (self), NULL);

  return &self->state;
}

const SowClassRoll *
sow_class_game_get_rolls (SowClassGame *self, guint *n_rolls)
{
  *n_rolls = self->rolls->len;

  return (const SowClassRoll *) self->rolls->data;
}

const SowClassMove *
sow_class_game_get_last_move (SowClassGame *self)
{
  return sow_record_get_n_events (sow_game_get_record (SOW_GAME (self))) > 0 ? &self->move : NULL;
}

gboolean
sow_class_game_is_rolling (SowClassGame *self)
{
  return self->progress < 1;
}

double
sow_class_game_get_progress (SowClassGame *self)
{
  return self->progress;
}
