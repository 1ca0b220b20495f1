/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/solver/sow-pig-plan.h"
#include "pig/solver/sow-pig-policy.h"

G_BEGIN_DECLS

/* A plan for each pair of scores. Most pairs share theirs with many others. */
struct _SowPigPolicy
{
  int goal;
  /* Whether it tosses a coin, counts rolls, or looks at the scores. */
  gboolean tosses;
  gboolean counts_rolls;
  gboolean watches_scores;
  /* Whether any of its plans is. */
  gboolean is_hopeless;

  GPtrArray *plans;
  /* Places in @plans, indexed [score][opponent], or [score] if the opponent does not matter. */
  guint32 *cells;
  guint score_step;
  guint opponent_step;
  gsize n_bytes;
};

/* It fails if it is cancelled, or if the strategy has so many different plans that they would not
 * fit in SOW_PIG_POLICY_MAX_MEGABYTES. */
SowPigPolicy *sow_pig_policy_new (const SowPigSettings *settings,
                                  SowPigDecider *decider,
                                  GCancellable *cancellable,
                                  GError **error);

#define SOW_PIG_POLICY_MAX_MEGABYTES 128

static inline const SowPigPlan *
sow_pig_policy_get_plan (const SowPigPolicy *self, int score, int opponent)
{
  return self->plans->pdata[self->cells[score * self->score_step + opponent * self->opponent_step]];
}

/* Whether it may hold at a @position that its own play reaches. */
gboolean sow_pig_policy_stops_at (const SowPigPolicy *self, SowPigPosition position);

G_END_DECLS
