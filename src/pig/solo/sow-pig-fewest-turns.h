/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/solver/sow-pig-decider.h"

G_BEGIN_DECLS

/* The play that takes a player alone to the goal in the fewest turns, on average. It belongs to one
 * thread at a time. */
typedef struct _SowPigFewestTurns SowPigFewestTurns;

/* The mean number of turns that are left after each move, counting the present one. */
typedef struct
{
  double roll;
  double hold;
  /* Holding is allowed, and strictly better. */
  gboolean should_hold;
} SowPigTurnsLeft;

/* Solves the game for the variant and goal of the checked @settings, in milliseconds. */
SowPigFewestTurns *sow_pig_fewest_turns_new (const SowPigSettings *settings);
void sow_pig_fewest_turns_free (SowPigFewestTurns *self);

/* @score is below the goal. */
SowPigTurnsLeft sow_pig_fewest_turns_get (SowPigFewestTurns *self, int score, int turn);

/* A new decider that makes those moves, as @strategy, whatever the other players have. */
SowPigDecider *sow_pig_fewest_turns_new_decider (const SowPigSettings *settings,
                                                 SowPigStrategy *strategy);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowPigFewestTurns, sow_pig_fewest_turns_free)

G_END_DECLS
