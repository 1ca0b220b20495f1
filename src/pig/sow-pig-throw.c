/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/sow-pig-throw.h"

static double
count (const SowPigVariant *variant, int outcome)
{
  guint found = 0;

  for (guint i = 0; i < sow_pig_variant_count_outcomes (variant); i++)
    found += variant->outcomes[i] == outcome;

  return found;
}

SowPigThrow
sow_pig_throw_for_variant (const SowPigVariant *variant)
{
  guint n_outcomes = sow_pig_variant_count_outcomes (variant);
  double wipe_outs = count (variant, SOW_PIG_WIPE_OUT);
  double failures = count (variant, SOW_PIG_BUST) + wipe_outs;
  SowPigThrow self = { .failure = failures / n_outcomes, .wipe_out_share = wipe_outs / failures };

  for (int points = SOW_PIG_MAX_POINTS; points > 0; points--)
    {
      double ways = count (variant, points);

      if (ways > 0)
        {
          self.points[self.n_gains] = points;
          self.chances[self.n_gains++] = ways / n_outcomes;
        }
    }

  return self;
}
