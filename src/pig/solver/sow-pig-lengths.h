/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/solver/sow-pig-policy.h"

G_BEGIN_DECLS

/* A list of lengths ends once the games that are still going are rarer than this. */
#define SOW_PIG_LAST_OF_THE_GAMES 1e-9

/* Even a million positions this unlikely, in every turn of the longest game, come to 1e-10. */
#define SOW_PIG_NEGLIGIBLE_CHANCE 1e-20

/* A new array of doubles: the exact chance that a game lasts 0, 1, 2… turns of both players, with
 * the first seat alternating. It ends where less than 1e-9 is left, or at SOW_PIG_MAX_TURNS; what
 * it lacks of 1 is the chance of a longer game. */
GArray *sow_pig_find_game_lengths (const SowPigSettings *settings,
                                   const SowPigPolicy *a,
                                   const SowPigPolicy *b,
                                   GCancellable *cancellable,
                                   GError **error);

G_END_DECLS
