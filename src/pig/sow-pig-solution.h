/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/sow-pig-state.h"

G_BEGIN_DECLS

/* The chance to win from every position of a two-player game with best play, for one variant and
 * goal. It never changes, so threads may share it. */
typedef struct _SowPigSolution SowPigSolution;

/* The mover's chance to win after each move. */
typedef struct
{
  double roll;
  /* 0 unless @can_hold, which is unset at a turn total of 0. */
  double hold;
  gboolean can_hold;
  /* Holding is strictly better. */
  gboolean should_hold;
  /* There are more than two players, so none of this is exact. */
  gboolean estimate;
} SowPigOdds;

/* Solves the game. Only the variant and the goal of the checked @settings matter. It takes
 * milliseconds to 100 and seconds to 1000, and fails only if it is cancelled. */
SowPigSolution *sow_pig_solve (const SowPigSettings *settings,
                               GCancellable *cancellable,
                               GError **error);

SowPigSolution *sow_pig_solution_ref (SowPigSolution *self);
void sow_pig_solution_unref (SowPigSolution *self);

/* Whether it is the solution for the variant and goal of @settings. */
gboolean sow_pig_solution_fits (const SowPigSolution *self, const SowPigSettings *settings);

/* Both scores must be below the goal; the turn total may be any that is not negative. */
SowPigOdds sow_pig_solution_get_odds (const SowPigSolution *self, SowPigPosition position);

/* The odds for whoever is to move at a table of any size, in a game that is not over. */
SowPigOdds sow_pig_solution_advise (const SowPigSolution *self, const SowPigState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowPigSolution, sow_pig_solution_unref)

G_END_DECLS
