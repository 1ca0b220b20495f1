/* SPDX-License-Identifier: MIT */

/* The solver's kernel: it works back from the goal through one turn in each lane. */

#include "config.h"

#include "pig/kernel/sow-pig-vector.h"
#include "pig/sow-pig-kernel.h"

/* The vector that begins at @lane of an array of SOW_PIG_CHUNK doubles. */
#define AT(array) (*(Doubles *) ((array) + lane))

INLINE void
sweep_vector (const SowPigThrow *throw,
              guint n_gains,
              int goal,
              const SowPigProspects *prospects,
              SowPigSweep *sweep,
              guint lane)
{
  Doubles one = (Doubles){ 0 } + 1;
  Doubles score = AT (sweep->score);
  Doubles offset = AT (sweep->offset);
  Doubles failure = AT (sweep->failure);
  Doubles margin = one;
  int lowest = goal;

  for (guint i = 0; i < N_WORDS; i++)
    lowest = MIN (lowest, (int) score[i]);

  for (int total = goal; total < goal + throw->points[0]; total++)
    {
      AT (sweep->steps[total].banked) = one - offset;
      AT (sweep->steps[total].ending) = one;
    }

  for (int total = goal - 1; total >= lowest; total--)
    {
      SowPigStep *step = &sweep->steps[total];
      Doubles banked = throw->chances[0] * AT (step[throw->points[0]].banked);
      Doubles ending = throw->chances[0] * AT (step[throw->points[0]].ending);
      Doubles roll, hold;

      /* The steps that were only just taken come last, so that the others need not wait. */
#pragma GCC unroll 4
      for (guint i = 1; i < n_gains; i++)
        {
          banked += throw->chances[i] * AT (step[throw->points[i]].banked);
          ending += throw->chances[i] * AT (step[throw->points[i]].ending);
        }

      /* Before there is a turn total, holding is made out to be worse than anything. */
      hold = SELECT (offset > 0, -AT (prospects[total].loss), AT (prospects[total].win));
      hold = SELECT (score < (double) total, hold, -2 * one);
      roll = banked + (1 - ending) * failure;

      AT (step->banked) = SELECT (hold > roll, hold, banked);
      AT (step->ending) = SELECT (hold > roll, one, ending);
      AT (step->roll) = roll;
      margin = doubles_min (margin, (Doubles) ((Words) (hold - roll) & G_MAXINT64) / (1 - ending));
    }

  AT (sweep->margin) = margin;
}

void
KERNEL (sow_pig_sweep) (const SowPigThrow *throw,
                        int goal,
                        const SowPigProspects *prospects,
                        SowPigSweep *sweep)
{
  /* No store can change a copy, so it stays in registers, where one die's five gains all fit. */
  const SowPigThrow copy = *throw;

  for (guint lane = 0; lane < SOW_PIG_CHUNK; lane += N_WORDS)
    {
      if (copy.n_gains == 5)
        sweep_vector (&copy, 5, goal, prospects, sweep, lane);
      else
        sweep_vector (&copy, copy.n_gains, goal, prospects, sweep, lane);
    }
}
