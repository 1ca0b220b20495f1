/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/model/sow-pig-state.h"

G_BEGIN_DECLS

/* A strategy worked out for every position of one variant and goal: the form in which all of them
 * are simulated and evaluated. sow_pig_arena_dup_policy() makes one. Threads may share it. */
typedef struct _SowPigPolicy SowPigPolicy;

SowPigPolicy *sow_pig_policy_ref (SowPigPolicy *self);
void sow_pig_policy_unref (SowPigPolicy *self);

/* A new array of doubles: the exact chance that a turn from these scores banks 0, 1, 2… points. */
GArray *sow_pig_policy_get_turn_scores (const SowPigPolicy *self, int score, int opponent);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowPigPolicy, sow_pig_policy_unref)

G_END_DECLS
