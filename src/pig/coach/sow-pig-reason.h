/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/model/sow-pig-state.h"

G_BEGIN_DECLS

/* Why the coach advises a move, as one new sentence in the user's language: what a roll risks, what
 * it gains on average, and what the scores change. @should_hold is the advice for whoever is to
 * move in @state, which is not over. */
char *sow_pig_give_reason (const SowPigState *state, gboolean should_hold);

G_END_DECLS
