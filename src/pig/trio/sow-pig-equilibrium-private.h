/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/trio/sow-pig-equilibrium.h"
#include "pig/trio/sow-pig-trio-sweep.h"

G_BEGIN_DECLS

/* It keeps only the chances between turns. Those within a turn follow from them by one sweep. */
struct _SowPigEquilibrium
{
  const SowPigVariant *variant;
  int goal;
  SowPigDiceOdds dice;
  SowPigTrioSweepFunc *sweep;
  /* Indexed [next][third / SOW_PIG_CHUNK][score]. */
  SowPigTrioProspects *prospects;

  /* The turns that never settled, by SOW_PIG_TRIO_KEY(). Each is played as if a failure were worth
   * the double that is kept here, which is not quite what it is worth. */
  GHashTable *unsettled;
  double largest_gain;
};

#define SOW_PIG_TRIO_KEY(score, next, third) GINT_TO_POINTER ((score) << 16 | (next) << 8 | (third))

/* An equilibrium that is yet to be filled in. */
SowPigEquilibrium *sow_pig_equilibrium_new (const SowPigSettings *settings);

/* The chunks for each score of the mover that have @third, in the lane third % SOW_PIG_CHUNK. */
static inline SowPigTrioProspects *
sow_pig_equilibrium_get_prospects (const SowPigEquilibrium *self, guint next, guint third)
{
  gsize n_chunks = (self->goal + SOW_PIG_CHUNK - 1) / SOW_PIG_CHUNK;

  return &self->prospects[(next * n_chunks + third / SOW_PIG_CHUNK) * self->goal];
}

/* Scratch space for @n_sweeps, to be freed with g_aligned_free(). */
SowPigTrioSweep *sow_pig_trio_sweep_new (int goal, guint n_sweeps);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowPigTrioSweep, g_aligned_free)

G_END_DECLS
