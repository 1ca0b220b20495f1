/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/model/sow-pig-dice-odds.h"

G_BEGIN_DECLS

/* The solver works back through a turn against this many opposing scores at once. */
#define SOW_PIG_CHUNK 8

/* The chances to win and to lose of a player who has just passed the dice. Both are kept, because a
 * double close to 1 has too few digits left to give the other by subtraction. */
typedef struct
{
  double win[SOW_PIG_CHUNK];
  double loss[SOW_PIG_CHUNK];
} SowPigProspects;

/* The best play from one total of score and turn total: see SowPigTurnValue. */
typedef struct
{
  double banked[SOW_PIG_CHUNK];
  double ending[SOW_PIG_CHUNK];
  double roll[SOW_PIG_CHUNK];
} SowPigSweepRow;

/* Values in a sweep are chances to win, less @offset. An offset of 1 for a player who is ahead
 * keeps the precision that tells one near certainty from another. */
typedef struct
{
  double score[SOW_PIG_CHUNK];
  double offset[SOW_PIG_CHUNK];
  /* What a roll that ends the turn is worth. */
  double failure[SOW_PIG_CHUNK];
  /* Out: how far @failure could move before any choice in the turn would change. */
  double margin[SOW_PIG_CHUNK];
  /* Out: by total, from the lowest score. There are goal + SOW_PIG_MAX_POINTS of them. */
  SowPigSweepRow rows[];
} SowPigSweep;

/* Finds the best play in a turn, given the @prospects after banking each total below @goal. */
typedef void SowPigSweepFunc (const SowPigDiceOdds *dice,
                              int goal,
                              const SowPigProspects *prospects,
                              SowPigSweep *sweep);

SowPigSweepFunc sow_pig_sweep_scalar, sow_pig_sweep_avx2, sow_pig_sweep_avx512;

G_END_DECLS
