/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/kernel/sow-pig-vector.h"
#include "pig/sow-pig-kernel.h"

#define N_PARTS (SOW_PIG_CHUNK / N_WORDS)

/* Vector number @part of an array of SOW_PIG_CHUNK doubles. */
#define PART(array) (((Doubles *) (array))[part])

INLINE void
take_step (const SowPigThrow *throw,
           int total,
           const SowPigProspects *prospects,
           SowPigSweep *sweep,
           guint part)
{
  SowPigStep *step = &sweep->steps[total];
  Doubles banked = { 0 };
  Doubles ending = { 0 };
  Doubles roll, hold, gap;
  Words may_hold, holds;

  /* The steps that were only just taken come last, so that the others need not wait for them. */
  for (guint i = 0; i < throw->n_gains; i++)
    {
      banked += throw->chances[i] * PART (step[throw->points[i]].banked);
      ending += throw->chances[i] * PART (step[throw->points[i]].ending);
    }

  roll = banked + (1 - ending) * PART (sweep->failure);
  hold =
      SELECT (PART (sweep->offset) > 0, -PART (prospects[total].loss), PART (prospects[total].win));
  may_hold = (Words) (PART (sweep->score) < (double) total);
  holds = may_hold & (Words) (hold > roll);
  gap = SELECT (holds, hold - roll, roll - hold);

  PART (step->banked) = SELECT (holds, hold, banked);
  PART (step->ending) = SELECT (holds, (Doubles){ 0 } + 1, ending);
  PART (step->roll) = roll;
  PART (sweep->margin) =
      SELECT (may_hold & (Words) (gap < PART (sweep->margin)), gap, PART (sweep->margin));
}

void
KERNEL (sow_pig_sweep) (const SowPigThrow *throw,
                        int goal,
                        const SowPigProspects *prospects,
                        SowPigSweep *sweep)
{
  int lowest = goal;

  for (guint lane = 0; lane < SOW_PIG_CHUNK; lane++)
    {
      lowest = MIN (lowest, (int) sweep->score[lane]);
      sweep->margin[lane] = 1;
    }

  for (int total = goal; total < goal + throw->points[0]; total++)
    for (guint part = 0; part < N_PARTS; part++)
      {
        PART (sweep->steps[total].banked) = 1 - PART (sweep->offset);
        PART (sweep->steps[total].ending) = (Doubles){ 0 } + 1;
      }

  for (int total = goal - 1; total >= lowest; total--)
    for (guint part = 0; part < N_PARTS; part++)
      take_step (throw, total, prospects, sweep, part);
}
