/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/model/sow-pig-variant.h"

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
} SowPigDiceOdds;

SowPigDiceOdds sow_pig_dice_odds_for_variant (const SowPigVariant *variant);

/* What a turn is worth, before it is known what a bust is worth: @banked + (1 - @ending) × a bust.
 * @ending is the chance that the turn ends in any other way, and @banked is what those ways
 * contribute. Leaving the bust open lets two turns that lead to each other be solved exactly. */
typedef struct
{
  double banked;
  double ending;
} SowPigTurnValue;

/* Counts wipe-outs, each worth @wiped_out, into a turn from @score that so far has only its holds.
 * Every roll has the same odds of a wipe-out against a bust, so they need no walk of their own. */
static inline SowPigTurnValue
sow_pig_dice_odds_add_wipe_outs (const SowPigDiceOdds *self,
                                 SowPigTurnValue turn,
                                 int score,
                                 double wiped_out)
{
  double chance = score > 0 ? (1 - turn.ending) * self->wipe_out_share : 0;

  return (SowPigTurnValue){ turn.banked + chance * wiped_out, turn.ending + chance };
}

/* What the turn @mine is worth when a bust passes the dice to the turn @theirs and their bust
 * passes them back. The two values add up to @stake. Nothing nearly equal is subtracted, so it
 * stays precise even where both players almost always bust. */
static inline double
sow_pig_turn_value_resolve (SowPigTurnValue mine, SowPigTurnValue theirs, double stake)
{
  return (mine.banked + (1 - mine.ending) * (stake * theirs.ending - theirs.banked)) /
         (mine.ending + (1 - mine.ending) * theirs.ending);
}

G_END_DECLS
