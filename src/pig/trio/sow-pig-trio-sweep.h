/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/model/sow-pig-settings.h"
#include "pig/solver/sow-pig-sweep.h"

G_BEGIN_DECLS

/* A turn among three, worked out against SOW_PIG_CHUNK scores of the third player at once. Chances
 * are kept for the mover and the next player, and the third has the rest. */

/* The chances to win once the mover has passed the dice. */
typedef struct
{
  double own[SOW_PIG_CHUNK];
  double next[SOW_PIG_CHUNK];
} SowPigTrioProspects;

/* The best play from one total of score and turn total: see SowPigTurnValue. It is a hold exactly
 * if @ending is 1. */
typedef struct
{
  double own[SOW_PIG_CHUNK];
  double next[SOW_PIG_CHUNK];
  double ending[SOW_PIG_CHUNK];
} SowPigTrioRow;

typedef struct
{
  double score[SOW_PIG_CHUNK];
  /* What a roll that ends the turn is worth to the mover. */
  double failure[SOW_PIG_CHUNK];
  /* Out: how far @failure could move before any choice in the turn would change. */
  double margin[SOW_PIG_CHUNK];
  /* Out: by total, from the lowest score. Those from the goal on are given, as wins. */
  SowPigTrioRow rows[SOW_PIG_MAX_GOAL_OF_THREE + SOW_PIG_MAX_POINTS];
} SowPigTrioSweep;

/* Finds the mover's best play in the lanes from @first to @last, given the @prospects after banking
 * each total below @goal. It may spoil other lanes. */
typedef void SowPigTrioSweepFunc (const SowPigDiceOdds *dice,
                                  int goal,
                                  const SowPigTrioProspects *prospects,
                                  guint first,
                                  guint last,
                                  SowPigTrioSweep *sweep);

SowPigTrioSweepFunc sow_pig_trio_sweep_scalar, sow_pig_trio_sweep_avx2, sow_pig_trio_sweep_avx512;

G_END_DECLS
