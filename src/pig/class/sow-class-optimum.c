/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/class/sow-class-optimum.h"

#include <math.h>

#include "pig/model/sow-pig-dice-odds.h"

/* An even bet is not taken, whichever way it is rounded. */
#define TOLERANCE 1e-9

struct _SowClassOptimum
{
  /* The round total at which one more roll loses as much as it gains. */
  int break_even;
  /* A row of @n_scores for each round, or NULL if the break-even point is always best. */
  int *thresholds;
  int n_scores;
};

/* Solves one round that begins with @score, and returns the final total to expect from there.
 * @later has that for each score at the end of the round. Nobody rolls on from a total of @limit,
 * and @values has room for every total that can be reached. */
static double
solve_round (const SowPigDiceOdds *dice,
             const double *later,
             int score,
             int limit,
             double *values,
             int *threshold)
{
  double lost =
      dice->failure * (dice->wipe_out_share * later[0] + (1 - dice->wipe_out_share) * later[score]);

  *threshold = limit;
  for (int total = limit; total < limit + dice->points[0]; total++)
    values[total] = later[score + total];

  for (int total = limit - 1; total >= 0; total--)
    {
      values[total] = lost;
      for (guint i = 0; i < dice->n_gains; i++)
        values[total] += dice->chances[i] * values[total + dice->points[i]];

      if (total > 0 && later[score + total] >= values[total] - TOLERANCE)
        {
          values[total] = later[score + total];
          *threshold = total;
        }
    }

  return values[0];
}

/* Works back from the last round. A score at risk makes a player more careful, so twice the
 * break-even point is a safe limit for the search. */
static void
solve (SowClassOptimum *self, const SowPigDiceOdds *dice, int rounds)
{
  int limit = 2 * self->break_even;
  int reach = limit + dice->points[0];
  int n_scores = self->n_scores = rounds * reach + 1;
  g_autofree double *values = g_new0 (double, reach);
  g_autofree double *expected = g_new0 (double, (gsize) n_scores *(rounds + 1));

  self->thresholds = g_new0 (int, (gsize) n_scores *rounds);
  for (int score = 0; score < n_scores; score++)
    expected[rounds * n_scores + score] = score;

  for (int round = rounds - 1; round >= 0; round--)
    for (int score = 0, row = round * n_scores; score <= round * reach; score++)
      expected[row + score] = solve_round (dice, &expected[row + n_scores], score, limit, values,
                                           &self->thresholds[row + score]);
}

SowClassOptimum *
sow_class_optimum_new (const SowClassRules *rules)
{
  SowClassOptimum *self = g_new0 (SowClassOptimum, 1);
  SowPigDiceOdds dice = sow_pig_dice_odds_for_variant (rules->dice);
  double gain = 0;

  for (guint i = 0; i < dice.n_gains; i++)
    gain += dice.chances[i] * dice.points[i];

  self->break_even = (int) ceil (gain / dice.failure - TOLERANCE);
  if (dice.wipe_out_share > 0)
    solve (self, &dice, rules->rounds);

  return self;
}

void
sow_class_optimum_free (SowClassOptimum *self)
{
  g_free (self->thresholds);
  g_free (self);
}

gboolean
sow_class_optimum_varies (const SowClassOptimum *self)
{
  return self->thresholds != NULL;
}

int
sow_class_optimum_get_threshold (const SowClassOptimum *self, int round, int score)
{
  if (self->thresholds == NULL)
    return self->break_even;

  /* A score that best play cannot reach is so high that it should not be risked at all. */
  return score < self->n_scores ? self->thresholds[(round - 1) * self->n_scores + score] : 0;
}
