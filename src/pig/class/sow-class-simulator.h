/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-player.h"
#include "core/sow-job.h"
#include "pig/class/sow-class-rules.h"

G_BEGIN_DECLS

/* How one strategy did in a series of games. */
typedef struct
{
  /* Of its totals. The deviation is NAN after a single game. */
  double mean;
  double deviation;
  /* Its share of the first places, from 0 to 1. Those who tie for one have equal parts of it. */
  double first;
} SowClassOutcome;

/* Plays @games games among 1 to SOW_MAX_PLAYERS NULL-terminated @strategies, rolling every die, and
 * advances @job by one for each. It fills in an outcome for each strategy. The dice depend on @seed
 * alone: not on the threads, the processor or who plays. */
gboolean sow_class_simulate (const SowClassRules *rules,
                             const char *const *strategies,
                             guint64 games,
                             guint64 seed,
                             SowJob *job,
                             SowClassOutcome *outcomes,
                             GError **error);

G_END_DECLS
