/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-record.h"
#include "pig/model/sow-pig-state.h"

G_BEGIN_DECLS

/* A personal best is the fewest turns in which a person has finished a game alone. */

/* A GEqualFunc for the records of two games alone: whether they have the same dice, goal and
 * starting points, so that their turns can be compared. */
gboolean sow_pig_best_compares (gconstpointer a, gconstpointer b);

/* How the game at @state stands against the @best of earlier ones, which is 0 if there were none,
 * as new, translated text. */
char *sow_pig_best_describe (const SowPigState *state, guint best);

G_END_DECLS
