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
  /* It is for three players, and tells the two others' scores apart. */
  gboolean watches_both;
  /* Whether any of its plans is. */
  gboolean is_hopeless;

  GPtrArray *plans;
  /* Places in @plans, indexed [score][opponent], or [score] if the opponent does not matter, or
   * [score][next][third] if it watches both. */
  guint32 *cells;
  guint score_step;
  guint opponent_step;
  gsize n_bytes;
};

/* A policy whose @n_cells and plans are yet to be filled in. */
SowPigPolicy *sow_pig_policy_new_empty (int goal, gsize n_cells);

/* Adds a copy of @plan, and returns its place. */
guint sow_pig_policy_add_plan (SowPigPolicy *self, const SowPigPlan *plan);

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

/* The plan among three, against the scores of the @next player and the @third. */
static inline const SowPigPlan *
sow_pig_policy_get_plan_of_three (const SowPigPolicy *self, int score, int next, int third)
{
  if (self->watches_both)
    return self->plans->pdata[self->cells[(score * self->goal + next) * self->goal + third]];

  return sow_pig_policy_get_plan (self, score, MAX (next, third));
}

G_END_DECLS
