/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/sow-pig-solution.h"
#include "pig/sow-pig-strategy.h"

G_BEGIN_DECLS

/* Asks a strategy about many positions, on one thread. Neighbouring ones share their work. */
typedef struct _SowPigDecider SowPigDecider;

/* @solution is NULL unless the strategy plays by one. Both must outlive the decider. */
SowPigDecider *sow_pig_decider_new (const SowPigStrategy *strategy,
                                    const SowPigSolution *solution,
                                    int goal);
void sow_pig_decider_free (SowPigDecider *self);

/* The chance that it holds. Every strategy rolls on a turn total of 0 and holds to win. */
double sow_pig_decider_ask (SowPigDecider *self, const SowPigPosition *position);

/* The same, for a single question. */
double sow_pig_decide (const SowPigStrategy *strategy,
                       const SowPigSolution *solution,
                       int goal,
                       SowPigPosition position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowPigDecider, sow_pig_decider_free)

G_END_DECLS
