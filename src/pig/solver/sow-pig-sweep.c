/* SPDX-License-Identifier: MIT */

/* The solver's kernel: it works back from the goal through one turn in each lane. */

#include "config.h"

#include "pig/solver/sow-pig-sweep.h"

#include "pig/kernel/sow-pig-vector.h"

/* The vector that begins at @lane of an array of SOW_PIG_CHUNK doubles. */
#define AT(array) (*(Doubles *) ((array) + lane))

INLINE void
sweep_vector (const SowPigDiceOdds *dice,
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

  for (int total = goal; total < goal + dice->points[0]; total++)
    {
      AT (sweep->rows[total].banked) = one - offset;
      AT (sweep->rows[total].ending) = one;
    }

  for (int total = goal - 1; total >= lowest; total--)
    {
      SowPigSweepRow *row = &sweep->rows[total];
      Doubles banked = dice->chances[0] * AT (row[dice->points[0]].banked);
      Doubles ending = dice->chances[0] * AT (row[dice->points[0]].ending);
      Doubles roll, hold;

      /* The rows that were worked out most recently are added last, so that the processor can start
       * on the sum while they are still on their way. */
#pragma GCC unroll 4
      for (guint i = 1; i < n_gains; i++)
        {
          banked += dice->chances[i] * AT (row[dice->points[i]].banked);
          ending += dice->chances[i] * AT (row[dice->points[i]].ending);
        }

      /* Holding is not allowed before the first roll, so there it gets a value that always loses.
       */
      hold = SELECT (offset > 0, -AT (prospects[total].loss), AT (prospects[total].win));
      hold = SELECT (score < (double) total, hold, -2 * one);
      roll = banked + (1 - ending) * failure;

      AT (row->banked) = SELECT (hold > roll, hold, banked);
      AT (row->ending) = SELECT (hold > roll, one, ending);
      AT (row->roll) = roll;
      margin = doubles_min (margin, (Doubles) ((Words) (hold - roll) & G_MAXINT64) / (1 - ending));
    }

  AT (sweep->margin) = margin;
}

void
KERNEL (sow_pig_sweep) (const SowPigDiceOdds *dice,
                        int goal,
                        const SowPigProspects *prospects,
                        SowPigSweep *sweep)
{
  /* The compiler knows that no store changes a local copy, so it can keep that in registers. The
   * usual die has five gains, and a constant count lets it unroll their loop. */
  const SowPigDiceOdds copy = *dice;

  for (guint lane = 0; lane < SOW_PIG_CHUNK; lane += N_WORDS)
    {
      if (copy.n_gains == 5)
        sweep_vector (&copy, 5, goal, prospects, sweep, lane);
      else
        sweep_vector (&copy, copy.n_gains, goal, prospects, sweep, lane);
    }
}
