/* SPDX-License-Identifier: MIT */

/* Scores only rise, so the pairs of scores are solved by falling sum, and those with one sum do
 * not depend on each other. But a bust leads from a pair to its mirror image and back. So the best
 * turn is found for a guess at what a bust is worth, each pair and its mirror are solved exactly
 * for those turns, and that is repeated until no choice changes.
 *
 * A wipe-out breaks the order. What it is worth is guessed too, for a whole pass at a time. */

#include "config.h"

#include "pig/solver/sow-pig-solver.h"

#include <math.h>

#include "pig/solver/sow-pig-fixed-point.h"
#include "pig/solver/sow-pig-policy-private.h"
#include "pig/solver/sow-pig-solution-private.h"

/* A pair settles in a few rounds. The limit stops it from flipping for ever between two choices
 * that differ only by rounding. */
#define MAX_ROUNDS 32
#define ROUNDING 1e-14
#define WIPE_OUT_TOLERANCE 1e-13

/* The start of a turn. Its values are less @offset: see SowPigSweep. */
typedef struct
{
  double offset;
  double bust;
  double wiped_out;
  SowPigTurnValue turn;
  /* The bust's value when @turn was found, and how far it may move before a choice could change. */
  double assumed;
  double margin;
  gboolean stale;
} Cell;

typedef struct
{
  SowPigSolution *solution;
  /* How it plays; NULL for its best. */
  const SowPigPolicy *policy;
  /* By the opponent's score: the pairs with the current sum, and the chance after a wipe-out. */
  Cell *cells;
  const double *wiped_out;
} Side;

typedef struct
{
  /* In a game of best play against best play, one side stands for both. */
  Side sides[2];
  guint n_sides;
  int goal;
  const SowPigDiceOdds *dice;
  SowPigSweep *sweep;
  GCancellable *cancellable;
  gboolean has_passed;

  /* The current sum, and the range of scores that make it. */
  int sum;
  int first;
  int last;
} Solver;

/* A first guess at what a bust is worth: the last pass's answer if there is one, and otherwise the
 * trend of the pairs with one point more. A good guess saves rounds, but does not change the
 * result. */
static Cell
guess_cell (const Solver *self, const Side *side, int score, int opponent)
{
  const SowPigSolution *solution = side->solution;
  int up = MIN (score + 1, self->goal - 1);
  int across = MIN (opponent + 1, self->goal - 1);
  Cell cell = { .stale = TRUE };

  if (self->has_passed || (up == score && across == opponent))
    {
      cell.offset = sow_pig_solution_get_value (solution, score, opponent, 0) > 0.5;
      cell.bust = sow_pig_solution_get_value (solution, score, opponent, cell.offset);
    }
  else
    {
      double corner;

      cell.offset = sow_pig_solution_get_value (solution, up, across, 0) > 0.5;
      cell.bust = corner = sow_pig_solution_get_value (solution, up, across, cell.offset);
      if (up > score && across > opponent && corner != 0)
        cell.bust = sow_pig_solution_get_value (solution, up, opponent, cell.offset) / corner *
                    sow_pig_solution_get_value (solution, score, across, cell.offset);
      cell.bust = CLAMP (cell.bust, -cell.offset, 1 - cell.offset);
    }

  cell.wiped_out = side->wiped_out[opponent] - cell.offset;

  return cell;
}

static void
follow_policy (const Solver *self, const Side *side, int score, int opponent)
{
  const SowPigPlan *plan = sow_pig_policy_get_plan (side->policy, score, opponent);
  Cell *cell = &side->cells[opponent];
  SowPigTurnValue turn = { .ending = plan->success };

  for (int i = 0; i < plan->n_chances; i++)
    turn.banked +=
        plan->chances[i] * sow_pig_solution_get_value (side->solution, score + plan->points[i],
                                                       opponent, cell->offset);

  cell->turn = sow_pig_dice_odds_add_wipe_outs (self->dice, turn, score, cell->wiped_out);
  cell->margin = INFINITY;
}

/* Finds the best turns against the opposing scores from @first to @last, all in one chunk. */
static void
sweep_chunk (const Solver *self, const Side *side, int first, int last)
{
  SowPigSweep *sweep = self->sweep;

  /* Spare lanes repeat a neighbour's figures, and are ignored. */
  for (int lane = 0; lane < SOW_PIG_CHUNK; lane++)
    {
      int opponent = CLAMP (first - first % SOW_PIG_CHUNK + lane, first, last);
      const Cell *cell = &side->cells[opponent];
      double share = opponent < self->sum ? self->dice->wipe_out_share : 0;

      sweep->score[lane] = self->sum - opponent;
      sweep->offset[lane] = cell->offset;
      sweep->failure[lane] = (1 - share) * cell->bust + share * cell->wiped_out;
    }

  side->solution->sweep (self->dice, self->goal,
                         sow_pig_solution_get_prospects (side->solution, 0, first), sweep);

  for (int opponent = first; opponent <= last; opponent++)
    {
      int score = self->sum - opponent;
      guint lane = (guint) opponent % SOW_PIG_CHUNK;
      SowPigTurnValue turn = { sweep->rows[score].banked[lane], sweep->rows[score].ending[lane] };
      Cell *cell = &side->cells[opponent];

      cell->turn = sow_pig_dice_odds_add_wipe_outs (self->dice, turn, score, cell->wiped_out);
      cell->assumed = cell->bust;
      cell->margin = sweep->margin[lane];
    }
}

static void
sweep_stale_cells (const Solver *self, const Side *side)
{
  for (int first = self->first; first <= self->last; first++)
    {
      int last = MIN (first | (SOW_PIG_CHUNK - 1), self->last);

      if (!side->cells[first].stale)
        continue;

      while (!side->cells[last].stale)
        last--;
      sweep_chunk (self, side, first, last);
      first = last;
    }
}

/* Works out what @side's busts are worth, and returns whether all of its turns still stand. */
static gboolean
resolve_busts (const Solver *self, const Side *side, const Side *other)
{
  gboolean settled = TRUE;

  for (int opponent = self->first; opponent <= self->last; opponent++)
    {
      Cell *cell = &side->cells[opponent];
      const Cell *mirror = &other->cells[self->sum - opponent];
      double stake = 1 - cell->offset - mirror->offset;

      cell->bust = stake - sow_pig_turn_value_resolve (mirror->turn, cell->turn, stake);
      cell->stale = fabs (cell->bust - cell->assumed) > cell->margin + ROUNDING * fabs (cell->bust);
      settled &= !cell->stale;
    }

  return settled;
}

static void
solve_sum (const Solver *self)
{
  const Side *end = self->sides + self->n_sides;
  gboolean settled = FALSE;

  for (const Side *side = self->sides; side < end; side++)
    for (int opponent = self->first; opponent <= self->last; opponent++)
      {
        side->cells[opponent] = guess_cell (self, side, self->sum - opponent, opponent);
        if (side->policy != NULL)
          follow_policy (self, side, self->sum - opponent, opponent);
      }

  for (guint round = 0; round < MAX_ROUNDS && !settled; round++)
    {
      sweep_stale_cells (self, &self->sides[0]);
      settled = resolve_busts (self, &self->sides[0], end - 1);
    }
  if (self->n_sides == 2)
    resolve_busts (self, &self->sides[1], &self->sides[0]);

  for (const Side *side = self->sides; side < end; side++)
    for (int opponent = self->first; opponent <= self->last; opponent++)
      {
        const Cell *cell = &side->cells[opponent];
        SowPigProspects *prospects =
            sow_pig_solution_get_prospects (side->solution, self->sum - opponent, opponent);

        prospects->win[opponent % SOW_PIG_CHUNK] = cell->offset + cell->bust;
        prospects->loss[opponent % SOW_PIG_CHUNK] = (1 - cell->offset) - cell->bust;
      }
}

/* @guess and @result are the chances after a wipe-out, by side and opposing score. */
static gboolean
make_pass (const double *guess, double *result, gpointer user_data)
{
  Solver *self = user_data;

  for (guint i = 0; i < self->n_sides; i++)
    self->sides[i].wiped_out = guess + i * self->goal;

  for (self->sum = 2 * (self->goal - 1); self->sum >= 0; self->sum--)
    {
      if (g_cancellable_is_cancelled (self->cancellable))
        return FALSE;

      self->last = MIN (self->sum, self->goal - 1);
      self->first = self->sum - self->last;
      solve_sum (self);
    }

  self->has_passed = TRUE;
  for (guint i = 0; i < self->n_sides; i++)
    for (int opponent = 0; opponent < self->goal; opponent++)
      result[i * self->goal + opponent] =
          sow_pig_solution_get_value (self->sides[i].solution, 0, opponent, 0);

  return TRUE;
}

SowPigSolution *
sow_pig_solve_against (const SowPigSettings *settings,
                       const SowPigPolicy *opponent,
                       GCancellable *cancellable,
                       GError **error)
{
  int goal = settings->goal;
  g_autoptr (SowPigSolution) solution = sow_pig_solution_new (settings);
  g_autoptr (SowPigSolution) theirs = opponent != NULL ? sow_pig_solution_new (settings) : NULL;
  g_autoptr (SowPigSweep) sweep = sow_pig_sweep_new (goal);
  g_autofree Cell *cells = g_new0 (Cell, 2 * goal);
  g_autofree double *wiped_out = g_new0 (double, 2 * goal);
  Solver solver = {
    .sides = { { solution, NULL, cells }, { theirs, opponent, cells + goal } },
    .n_sides = opponent != NULL ? 2 : 1,
    .goal = goal,
    .dice = &solution->dice,
    .sweep = sweep,
    .cancellable = cancellable,
  };

  /* Without wipe-outs the guess is never used, and the first pass is exact. */
  sow_pig_find_fixed_point (make_pass, &solver, wiped_out, solver.n_sides * goal,
                            solver.dice->wipe_out_share > 0 ? WIPE_OUT_TOLERANCE : INFINITY);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  return g_steal_pointer (&solution);
}

SowPigSolution *
sow_pig_solve (const SowPigSettings *settings, GCancellable *cancellable, GError **error)
{
  return sow_pig_solve_against (settings, NULL, cancellable, error);
}
