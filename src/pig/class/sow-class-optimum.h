/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/class/sow-class-rules.h"

G_BEGIN_DECLS

/* The way to play that makes a player's expected total highest. It takes a few milliseconds at most
 * to work out, and never changes. */
typedef struct _SowClassOptimum SowClassOptimum;

SowClassOptimum *sow_class_optimum_new (const SowClassRules *rules);
void sow_class_optimum_free (SowClassOptimum *self);

/* Whether the best threshold depends on the round and the score, as it does where a roll can wipe
 * out a score. */
gboolean sow_class_optimum_varies (const SowClassOptimum *self);

/* The least round total at which to sit down in @round, from 1, with @score banked. */
int sow_class_optimum_get_threshold (const SowClassOptimum *self, int round, int score);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowClassOptimum, sow_class_optimum_free)

G_END_DECLS
