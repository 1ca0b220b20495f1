/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/sow-pig-variant.h"

G_BEGIN_DECLS

/* A variant's roll as the exact methods see it: the chance of each thing that it can do. */
typedef struct
{
  /* The points that it can add, falling, and their chances. */
  guint n_gains;
  int points[SOW_PIG_MAX_POINTS];
  double chances[SOW_PIG_MAX_POINTS];
  /* The chance that it ends the turn, and the share of that which is a wipe-out. */
  double failure;
  double wipe_out_share;
} SowPigThrow;

SowPigThrow sow_pig_throw_for_variant (const SowPigVariant *variant);

/* A turn, in terms of whatever failing turns out to be worth. It is worth
 * @banked + (1 - @ending) × that, where @ending is the chance that it is spared a plain bust. */
typedef struct
{
  double banked;
  double ending;
} SowPigTurn;

/* Counts wipe-outs, each worth @wiped_out, into a turn from @score that so far has only its holds.
 * Every roll has the same odds of a wipe-out against a bust, so they need no walk of their own. */
static inline SowPigTurn
sow_pig_throw_add_wipe_outs (const SowPigThrow *self, SowPigTurn turn, int score, double wiped_out)
{
  double chance = score > 0 ? (1 - turn.ending) * self->wipe_out_share : 0;

  return (SowPigTurn){ turn.banked + chance * wiped_out, turn.ending + chance };
}

/* What the turn @mine is worth when a bust passes the dice to the turn @theirs and their bust
 * passes them back. The two values add up to @stake. Nothing nearly equal is subtracted, so it
 * stays precise even where both players almost always bust. */
static inline double
sow_pig_turn_resolve (SowPigTurn mine, SowPigTurn theirs, double stake)
{
  return (mine.banked + (1 - mine.ending) * (stake * theirs.ending - theirs.banked)) /
         (mine.ending + (1 - mine.ending) * theirs.ending);
}

G_END_DECLS
