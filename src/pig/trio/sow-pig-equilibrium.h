/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/sow-job.h"
#include "pig/solver/sow-pig-policy.h"
#include "pig/strategy/sow-pig-strategy.h"

G_BEGIN_DECLS

/* The play in a game of three by which each makes their own chance highest, given that the others
 * do too, for one variant and goal. It never changes, so threads may share it. */
typedef struct _SowPigEquilibrium SowPigEquilibrium;

/* The chances to win after each move, in the order of play from the mover's. */
typedef struct
{
  double roll[3];
  /* At a turn total of 0, where holding is not allowed, these are the chances after a bust. */
  double hold[3];
  gboolean should_hold;
} SowPigTrioOdds;

/* Refuses a goal that is too high to be solved. */
gboolean sow_pig_equilibrium_check (const SowPigSettings *settings, GError **error);

/* Solves the game on @job's threads, as a new reference. It fails if the check does, or if it is
 * cancelled. The result does not depend on the number of threads. */
SowPigEquilibrium *sow_pig_equilibrium_solve (const SowPigSettings *settings,
                                              SowJob *job,
                                              GError **error);

void sow_pig_equilibrium_unref (SowPigEquilibrium *self);

/* The odds for whoever is to move in a game of three that is not over. */
SowPigTrioOdds sow_pig_equilibrium_get_odds (const SowPigEquilibrium *self,
                                             const SowPigState *state);

/* In a few positions, whatever one player does makes another wish to change. This is the most that
 * anybody could add to their chance to win by playing any one turn differently. */
double sow_pig_equilibrium_get_largest_gain (const SowPigEquilibrium *self);

/* Its play as a new policy for @strategy. It fails only if it is cancelled. */
SowPigPolicy *sow_pig_equilibrium_new_policy (const SowPigEquilibrium *self,
                                              SowPigStrategy *strategy,
                                              GCancellable *cancellable,
                                              GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowPigEquilibrium, sow_pig_equilibrium_unref)

G_END_DECLS
