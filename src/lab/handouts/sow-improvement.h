/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/game/sow-pig-arena.h"

G_BEGIN_DECLS

/* One small change to a strategy that makes it do better against optimal play. */
typedef struct
{
  /* What to change, as a sentence for its author, and the strategy that comes of it. Both are NULL
   * if no change that was tried helps. */
  char *advice;
  char *strategy;
  /* The exact win rate against optimal play, with the change if there is one. */
  double rate;
} SowImprovement;

/* Tries changes that a child could make to @strategy, whose own win rate is @rate, and keeps the
 * best. It blocks, and gives up early if it is cancelled. The caller clears the result. */
SowImprovement sow_improvement_find (SowPigArena *arena,
                                     const char *strategy,
                                     double rate,
                                     GCancellable *cancellable);
void sow_improvement_clear (SowImprovement *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SowImprovement, sow_improvement_clear)

G_END_DECLS
