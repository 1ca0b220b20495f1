/* SPDX-License-Identifier: MIT */

/* The equilibrium's kernel: it works back from the goal through one turn in each lane. */

#include "config.h"

#include "pig/trio/sow-pig-trio-sweep.h"

#include "pig/kernel/sow-pig-vector.h"

/* The vector that begins at @lane of an array of SOW_PIG_CHUNK doubles. */
#define AT(array) (*(Doubles *) ((array) + lane))

/* Chances that are closer than this are equal but for rounding. */
#define TIE 1e-13

INLINE void
sweep_vector (const SowPigDiceOdds *dice,
              guint n_gains,
              int goal,
              int lowest,
              const SowPigTrioProspects *prospects,
              SowPigTrioSweep *sweep,
              guint lane)
{
  Doubles one = (Doubles){ 0 } + 1;
  Doubles score = AT (sweep->score);
  Doubles failure = AT (sweep->failure);
  Doubles margin = one;

  for (int total = goal - 1; total >= lowest; total--)
    {
      SowPigTrioRow *row = &sweep->rows[total];
      Doubles own = dice->chances[0] * AT (row[dice->points[0]].own);
      Doubles next = dice->chances[0] * AT (row[dice->points[0]].next);
      Doubles ending = dice->chances[0] * AT (row[dice->points[0]].ending);
      Doubles hold = SELECT (score < (double) total, AT (prospects[total].own) - TIE, -one);
      Doubles roll;

#pragma GCC unroll 4
      for (guint i = 1; i < n_gains; i++)
        {
          own += dice->chances[i] * AT (row[dice->points[i]].own);
          next += dice->chances[i] * AT (row[dice->points[i]].next);
          ending += dice->chances[i] * AT (row[dice->points[i]].ending);
        }

      roll = own + (1 - ending) * failure;
      AT (row->own) = SELECT (hold > roll, AT (prospects[total].own), own);
      AT (row->next) = SELECT (hold > roll, AT (prospects[total].next), next);
      AT (row->ending) = SELECT (hold > roll, one, ending);
      margin = doubles_min (margin, (Doubles) ((Words) (hold - roll) & G_MAXINT64) / (1 - ending));
    }

  AT (sweep->margin) = margin;
}

void
KERNEL (sow_pig_trio_sweep) (const SowPigDiceOdds *dice,
                             int goal,
                             const SowPigTrioProspects *prospects,
                             guint first,
                             guint last,
                             SowPigTrioSweep *sweep)
{
  /* As in the sweep for two players, a local copy and a constant count make the loop faster. */
  const SowPigDiceOdds copy = *dice;

  for (guint lane = first - first % N_WORDS; lane <= last; lane += N_WORDS)
    {
      int lowest = goal;

      for (guint i = MAX (lane, first); i < lane + N_WORDS && i <= last; i++)
        lowest = MIN (lowest, (int) sweep->score[i]);

      if (copy.n_gains == 5)
        sweep_vector (&copy, 5, goal, lowest, prospects, sweep, lane);
      else
        sweep_vector (&copy, copy.n_gains, goal, lowest, prospects, sweep, lane);
    }
}
