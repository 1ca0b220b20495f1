/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/solver/sow-pig-policy.h"
#include "pig/solver/sow-pig-solution.h"

G_BEGIN_DECLS

/* Solves the game, as a new solution. Only the variant and the goal of the checked @settings
 * matter. It takes milliseconds to 100 and seconds to 1000, and fails only if it is cancelled. */
SowPigSolution *sow_pig_solve (const SowPigSettings *settings,
                               GCancellable *cancellable,
                               GError **error);

/* The best play against @opponent's policy, rather than against best play. */
SowPigSolution *sow_pig_solve_against (const SowPigSettings *settings,
                                       const SowPigPolicy *opponent,
                                       GCancellable *cancellable,
                                       GError **error);

G_END_DECLS
