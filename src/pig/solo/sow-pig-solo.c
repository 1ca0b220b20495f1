/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/solo/sow-pig-solo.h"

#include <math.h>

#include "pig/solver/sow-pig-lengths.h"
#include "pig/solver/sow-pig-policy-private.h"

#define MAX_TOTAL (SOW_PIG_MAX_GOAL + SOW_PIG_MAX_POINTS)

/* Takes what a turn from each score costs, and replaces it with what all the turns from there to
 * the goal cost, on average. */
static void
add_up_costs (const SowPigDiceOdds *dice, const SowPigPolicy *policy, double *costs)
{
  /* At first only the turns up to a wipe-out are counted. This is the chance that none comes. */
  double escapes[MAX_TOTAL] = { 0 };
  double from_start;

  for (int score = policy->goal - 1; score >= 0; score--)
    {
      const SowPigPlan *plan = sow_pig_policy_get_plan (policy, score, 0);
      SowPigTurnValue turn = { .ending = plan->success };

      for (int i = 0; i < plan->n_chances; i++)
        {
          int banked = score + plan->points[i];

          costs[score] += banked < policy->goal ? plan->chances[i] * costs[banked] : 0;
          turn.banked += plan->chances[i] * (banked < policy->goal ? escapes[banked] : 1);
        }

      turn = sow_pig_dice_odds_add_wipe_outs (dice, turn, score, 0);
      costs[score] /= turn.ending;
      escapes[score] = turn.banked / turn.ending;
    }

  from_start = costs[0] / escapes[0];
  for (int score = 0; dice->wipe_out_share > 0 && score < policy->goal; score++)
    costs[score] += (1 - escapes[score]) * from_start;
}

SowPigSoloTurns
sow_pig_solo_evaluate (const SowPigSettings *settings, const SowPigPolicy *policy)
{
  SowPigDiceOdds dice = sow_pig_dice_odds_for_variant (settings->variant);
  double costs[SOW_PIG_MAX_GOAL] = { 0 };
  double mean;

  for (int score = 0; score < policy->goal; score++)
    costs[score] = 1;
  add_up_costs (&dice, policy, costs);
  mean = costs[0];
  if (policy->is_hopeless || !isfinite (mean))
    return (SowPigSoloTurns){ NAN, NAN };

  /* The square of n is the sum of 2m - 1 as m counts down from n, so that cost gives the mean
   * square. It is taken as a multiple of the mean, to keep it within a double's range. */
  for (int score = 0; score < policy->goal; score++)
    costs[score] = (2 * costs[score] - 1) / mean;
  add_up_costs (&dice, policy, costs);

  return (SowPigSoloTurns){ mean, sqrt (mean) * sqrt (MAX (costs[0] - mean, 0)) };
}

GArray *
sow_pig_solo_find_lengths (const SowPigSettings *settings, const SowPigPolicy *policy)
{
  double share = sow_pig_dice_odds_for_variant (settings->variant).wipe_out_share;
  GArray *lengths = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (double)), 1);
  double chances[MAX_TOTAL] = { 1 };
  double left = 1;

  while (left >= SOW_PIG_LAST_OF_THE_GAMES && lengths->len <= SOW_PIG_MAX_TURNS)
    {
      double wiped_out = 0;
      double won = 0;

      /* Going down from the top, no chance is moved twice in one turn. */
      for (int score = policy->goal - 1; score >= 0; score--)
        {
          const SowPigPlan *plan = sow_pig_policy_get_plan (policy, score, 0);
          double chance = chances[score] > SOW_PIG_NEGLIGIBLE_CHANCE ? chances[score] : 0;

          wiped_out += chance * (1 - plan->success) * share;
          chances[score] = chance * (1 - plan->success) * (1 - share);
          for (int i = 0; chance > 0 && i < plan->n_chances; i++)
            {
              int banked = score + plan->points[i];

              *(banked < policy->goal ? &chances[banked] : &won) += chance * plan->chances[i];
            }
        }

      chances[0] += wiped_out;
      g_array_append_val (lengths, won);
      left -= won;
    }

  return lengths;
}
