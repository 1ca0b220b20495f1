/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/solver/sow-pig-solution.h"
#include "pig/solver/sow-pig-sweep.h"

G_BEGIN_DECLS

/* It keeps only the chances between turns. Those within a turn follow from them by one sweep. */
struct _SowPigSolution
{
  const SowPigVariant *variant;
  int goal;
  SowPigDiceOdds dice;
  SowPigSweepFunc *sweep;
  /* Indexed [opponent / SOW_PIG_CHUNK][score]. */
  SowPigProspects *prospects;
};

/* A solution that is yet to be filled in. */
SowPigSolution *sow_pig_solution_new (const SowPigSettings *settings);

/* The chunk that has @opponent, in the lane opponent % SOW_PIG_CHUNK. */
static inline SowPigProspects *
sow_pig_solution_get_prospects (const SowPigSolution *self, int score, int opponent)
{
  return &self->prospects[(guint) opponent / SOW_PIG_CHUNK * self->goal + score];
}

/* The chance to win, less an @offset of 0 or 1, of a player who passes the dice on @score. */
static inline double
sow_pig_solution_get_value (const SowPigSolution *self, int score, int opponent, double offset)
{
  const SowPigProspects *prospects;
  guint lane = (guint) opponent % SOW_PIG_CHUNK;

  if (score >= self->goal)
    return 1 - offset;

  prospects = sow_pig_solution_get_prospects (self, score, opponent);
  return offset > 0 ? -prospects->loss[lane] : prospects->win[lane];
}

/* Scratch space, to be freed with g_aligned_free(). */
SowPigSweep *sow_pig_sweep_new (int goal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowPigSweep, g_aligned_free)

G_END_DECLS
