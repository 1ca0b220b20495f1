/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/solver/sow-pig-solution.h"
#include "pig/strategy/sow-pig-strategy.h"

G_BEGIN_DECLS

/* Asks a strategy about many positions, on one thread. Neighbouring ones share their work. */
typedef struct _SowPigDecider SowPigDecider;

/* @solution is NULL unless the strategy plays by one. The decider keeps a reference to each. */
SowPigDecider *sow_pig_decider_new (SowPigStrategy *strategy, SowPigSolution *solution, int goal);

/* Whether to hold at a @position that leaves a choice. */
typedef gboolean (*SowPigHoldsFunc) (gpointer data, const SowPigPosition *position);

/* For a @strategy that @func speaks for. @free_data may be NULL. */
SowPigDecider *sow_pig_decider_new_for_func (SowPigStrategy *strategy,
                                             int goal,
                                             SowPigHoldsFunc func,
                                             gpointer data,
                                             GDestroyNotify free_data);

void sow_pig_decider_free (SowPigDecider *self);

/* The decider owns it. */
const SowPigStrategy *sow_pig_decider_get_strategy (const SowPigDecider *self);

/* Whether the number of rolls can change its mind. */
gboolean sow_pig_decider_counts_rolls (const SowPigDecider *self);

/* The chance that it holds: 0, 1, or a half for "random". Every strategy rolls on a turn total of 0
 * and holds to win. */
double sow_pig_decider_ask (SowPigDecider *self, const SowPigPosition *position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowPigDecider, sow_pig_decider_free)

G_END_DECLS
