/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/handouts/sow-weakness.h"

#include "pig/model/sow-pig-dice-odds.h"

/* A position that comes up less often than this is not followed any further. */
#define NEGLIGIBLE 1e-11

/* Wipe-outs send games back to lower scores, which takes another pass over them. */
#define MAX_PASSES 200

/* As shares of the goal: the score that is near it, and the gap that is a lead. */
#define NEAR_GOAL 0.7
#define LEAD 0.1

#define MAX_TURN_TOTAL (SOW_PIG_MAX_GOAL + SOW_PIG_MAX_POINTS)

enum
{
  OWN,
  OPTIMAL,
};

typedef struct
{
  int goal;
  SowPigDiceOdds dice;
  SowPigPolicy *policies[2];
  SowPigDecider *decider;
  SowPigCursor *cursor;
  GCancellable *cancellable;

  /* By get_cell(): how often games arrive at a turn that has yet to be followed. */
  double *arrivals;
  /* How often the strategy begins a turn, in the cells of its own side. */
  double *turns;
  /* The chance of each turn total after an even and an odd number of rolls. */
  double reached[2][MAX_TURN_TOTAL];

  /* By situation and by whether it is too careful; and what the example of each costs. */
  SowWeakness kinds[SOW_N_SITUATIONS][2];
  double example_costs[SOW_N_SITUATIONS][2];
} Search;

/* The turn of @side, who has @score points against @opponent. */
static gsize
get_cell (const Search *self, guint side, int score, int opponent)
{
  return ((gsize) side * self->goal + score) * self->goal + opponent;
}

/* The chance that a turn from @score, which banks nothing with the chance @failure, wipes it out.
 */
static double
get_wipe_out (const Search *self, int score, double failure)
{
  return score > 0 ? failure * self->dice.wipe_out_share : 0;
}

/* Follows the turns of both sides at one pair of @scores. Busts pass the dice back and forth
 * between those two turns, so their counts are the sum of a geometric series. */
static void
follow_turns (Search *self, const int *scores)
{
  double *arrivals[] = { &self->arrivals[get_cell (self, OWN, scores[OWN], scores[OPTIMAL])],
                         &self->arrivals[get_cell (self, OPTIMAL, scores[OPTIMAL], scores[OWN])] };
  GArray *banked[2];
  double busts[2], counts[2];

  if (*arrivals[OWN] + *arrivals[OPTIMAL] < NEGLIGIBLE)
    return;

  for (guint side = 0; side < 2; side++)
    {
      banked[side] =
          sow_pig_policy_get_turn_scores (self->policies[side], scores[side], scores[!side]);
      busts[side] = g_array_index (banked[side], double, 0);
      busts[side] -= get_wipe_out (self, scores[side], busts[side]);
    }

  counts[OWN] =
      (*arrivals[OWN] + busts[OPTIMAL] * *arrivals[OPTIMAL]) / (1 - busts[OWN] * busts[OPTIMAL]);
  counts[OPTIMAL] = *arrivals[OPTIMAL] + busts[OWN] * counts[OWN];
  *arrivals[OWN] = *arrivals[OPTIMAL] = 0;
  self->turns[get_cell (self, OWN, scores[OWN], scores[OPTIMAL])] += counts[OWN];

  for (guint side = 0; side < 2; side++)
    {
      const double *chances = &g_array_index (banked[side], double, 0);
      double *next = &self->arrivals[get_cell (self, !side, scores[!side], 0)];
      int score = scores[side];

      next[0] += counts[side] * get_wipe_out (self, score, chances[0]);
      for (int points = 1; points < MIN ((int) banked[side]->len, self->goal - score); points++)
        next[score + points] += counts[side] * chances[points];
      g_array_unref (banked[side]);
    }
}

static void
count_turns (Search *self, int head_start)
{
  guint n_passes = self->dice.wipe_out_share > 0 ? MAX_PASSES : 1;

  /* Each side goes first in half of the games. */
  self->arrivals[get_cell (self, OWN, 0, head_start)] = 0.5;
  self->arrivals[get_cell (self, OPTIMAL, 0, head_start)] = 0.5;

  for (guint pass = 0; pass < n_passes; pass++)
    for (int own = 0; own < self->goal && !g_cancellable_is_cancelled (self->cancellable); own++)
      for (int other = 0; other < self->goal; other++)
        follow_turns (self, (int[]){ own, other });
}

static SowSituation
get_situation (int goal, SowPigPosition position)
{
  if (position.opponent >= NEAR_GOAL * goal)
    return SOW_SITUATION_OPPONENT_NEAR_GOAL;
  if (position.score >= NEAR_GOAL * goal)
    return SOW_SITUATION_NEAR_GOAL;
  if (ABS (position.score - position.opponent) < LEAD * goal)
    return SOW_SITUATION_LEVEL;

  return position.score < position.opponent ? SOW_SITUATION_BEHIND : SOW_SITUATION_AHEAD;
}

/* Charges the choice at @position, which comes up @count times a game, to its kind of mistake. */
static void
judge_choice (Search *self, SowPigPosition position, double count, double hold_chance)
{
  SowPigOdds odds = sow_pig_cursor_get_odds (self->cursor, position);
  gboolean too_careful = odds.roll > odds.hold;
  double cost = count * (too_careful ? hold_chance : 1 - hold_chance) * ABS (odds.roll - odds.hold);
  SowSituation situation = get_situation (self->goal, position);
  SowWeakness *kind = &self->kinds[situation][too_careful];

  kind->cost += cost;
  if (cost > self->example_costs[situation][too_careful])
    {
      self->example_costs[situation][too_careful] = cost;
      *kind =
          (SowWeakness){ situation, too_careful, kind->cost, .example = position, .odds = odds };
    }
}

/* Takes a turn through every way that the dice can fall, one roll at a time. */
static void
judge_turn (Search *self, int score, int opponent)
{
  int low = 0, high = 0;

  self->reached[0][0] = self->turns[get_cell (self, OWN, score, opponent)];
  for (int rolls = 0; low <= high; rolls++)
    {
      double *from = self->reached[rolls % 2];
      double *to = self->reached[1 - rolls % 2];
      int first = low, last = high;

      low = G_MAXINT;
      for (int turn = first; turn <= last; turn++)
        {
          SowPigPosition position = { score, opponent, turn, rolls };
          double count = from[turn];
          double hold_chance;

          from[turn] = 0;
          if (count < NEGLIGIBLE || score + turn >= self->goal)
            continue;

          hold_chance = sow_pig_decider_ask (self->decider, &position);
          if (turn > 0)
            judge_choice (self, position, count, hold_chance);
          if (hold_chance == 1)
            continue;

          for (guint i = 0; i < self->dice.n_gains; i++)
            to[turn + self->dice.points[i]] += count * (1 - hold_chance) * self->dice.chances[i];
          low = MIN (low, turn + 1);
          high = turn + self->dice.points[0];
        }
    }
}

static SowWeakness
search (Search *self, int head_start)
{
  SowWeakness worst = { 0 };
  double total_cost = 0;

  count_turns (self, head_start);
  for (int score = 0; score < self->goal && !g_cancellable_is_cancelled (self->cancellable);
       score++)
    for (int opponent = 0; opponent < self->goal; opponent++)
      judge_turn (self, score, opponent);

  for (guint situation = 0; situation < SOW_N_SITUATIONS; situation++)
    for (guint too_careful = 0; too_careful < 2; too_careful++)
      {
        const SowWeakness *kind = &self->kinds[situation][too_careful];

        total_cost += kind->cost;
        if (kind->cost > worst.cost)
          worst = *kind;
      }
  worst.total_cost = total_cost;

  return worst;
}

gboolean
sow_weakness_find (SowWeakness *self,
                   SowPigArena *arena,
                   const char *strategy,
                   GCancellable *cancellable,
                   GError **error)
{
  const SowPigSettings *settings = sow_pig_arena_get_settings (arena);
  gsize n_cells = (gsize) settings->goal * settings->goal;
  g_autoptr (SowPigSolution) solution = sow_pig_arena_dup_solution (arena, cancellable, error);
  g_autoptr (SowPigPolicy) optimal = NULL;
  g_autoptr (SowPigPolicy) own = NULL;
  g_autoptr (SowPigDecider) decider = NULL;
  g_autoptr (SowPigCursor) cursor = NULL;
  g_autofree double *arrivals = g_new0 (double, 2 * n_cells);
  g_autofree double *turns = g_new0 (double, n_cells);

  if (solution != NULL)
    optimal = sow_pig_arena_dup_policy (arena, "optimal", NULL, cancellable, error);
  if (optimal != NULL)
    own = sow_pig_arena_dup_policy (arena, strategy, "optimal", cancellable, error);
  if (own != NULL)
    decider = sow_pig_arena_new_decider (arena, strategy, "optimal", cancellable, error);
  if (decider == NULL)
    return FALSE;

  cursor = sow_pig_cursor_new (solution);
  *self = search (&(Search){ settings->goal,
                             sow_pig_dice_odds_for_variant (settings->variant),
                             { own, optimal },
                             decider,
                             cursor,
                             cancellable,
                             arrivals,
                             turns },
                  settings->head_start);

  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}
