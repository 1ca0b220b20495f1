/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/model/sow-pig-dice-odds.h"

#include "pig/model/sow-pig-step.h"

SowPigDiceOdds
sow_pig_dice_odds_for_variant (const SowPigVariant *variant)
{
  guint n_outcomes = sow_pig_variant_count_outcomes (variant);
  double ways[SOW_PIG_MAX_POINTS + 1] = { 0 };
  double failures = 0;
  double wipe_outs = 0;
  SowPigDiceOdds self;

  /* Each outcome is tried on a player with one point in the bank, to see what the rules do. */
  for (guint i = 0; i < n_outcomes; i++)
    {
      int score = 1;
      int total = 0;
      int ends;

      SOW_PIG_STEP (score, total, variant->outcomes[i], 0, ends);
      ways[total]++;
      failures += ends != 0;
      wipe_outs += score == 0;
    }

  self =
      (SowPigDiceOdds){ .failure = failures / n_outcomes, .wipe_out_share = wipe_outs / failures };
  for (int points = SOW_PIG_MAX_POINTS; points > 0; points--)
    if (ways[points] > 0)
      {
        self.points[self.n_gains] = points;
        self.chances[self.n_gains++] = ways[points] / n_outcomes;
      }

  return self;
}
