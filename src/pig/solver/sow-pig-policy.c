/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/solver/sow-pig-policy.h"

#include <glib/gi18n.h>

#include "core/sow-error.h"
#include "pig/solver/sow-pig-policy-private.h"

static void
clear (gpointer data)
{
  SowPigPolicy *self = data;

  g_ptr_array_unref (self->plans);
  g_free (self->cells);
}

static gboolean
plan_all (SowPigPolicy *self, SowPigPlanner *planner, GCancellable *cancellable, GError **error)
{
  g_autoptr (GHashTable) places = g_hash_table_new (sow_pig_plan_hash, sow_pig_plan_equal);

  for (guint cell = 0; cell < self->goal * self->score_step; cell++)
    {
      const SowPigPlan *plan =
          sow_pig_planner_plan (planner, cell / self->score_step, cell % self->score_step);
      gpointer place;

      if (!g_hash_table_lookup_extended (places, plan, NULL, &place))
        {
          place = GUINT_TO_POINTER (sow_pig_policy_add_plan (self, plan));
          g_hash_table_insert (places, self->plans->pdata[self->plans->len - 1], place);
        }
      self->cells[cell] = GPOINTER_TO_UINT (place);

      if (self->n_bytes >> 20 >= SOW_PIG_POLICY_MAX_MEGABYTES)
        return sow_fail (
            error,
            _ ("A strategy plays in too many different ways to be worked out in %d MB: simplify it or lower the goal"),
            SOW_PIG_POLICY_MAX_MEGABYTES);
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
    }

  return TRUE;
}

SowPigPolicy *
sow_pig_policy_new_empty (int goal, gsize n_cells)
{
  SowPigPolicy *self = g_atomic_rc_box_new0 (SowPigPolicy);

  self->goal = goal;
  self->plans = g_ptr_array_new_with_free_func (g_free);
  self->n_bytes = n_cells * sizeof *self->cells;
  self->cells = g_malloc (self->n_bytes);

  return self;
}

guint
sow_pig_policy_add_plan (SowPigPolicy *self, const SowPigPlan *plan)
{
  g_ptr_array_add (self->plans, sow_pig_plan_copy (plan));
  self->n_bytes += sow_pig_plan_get_size (plan);
  self->is_hopeless |= plan->is_hopeless;

  return self->plans->len - 1;
}

SowPigPolicy *
sow_pig_policy_new (const SowPigSettings *settings,
                    SowPigDecider *decider,
                    GCancellable *cancellable,
                    GError **error)
{
  const SowPigStrategy *strategy = sow_pig_decider_get_strategy (decider);
  gboolean watches_opponent = sow_pig_strategy_uses (strategy, SOW_PIG_VARIABLE_OPPONENT);
  guint score_step = watches_opponent ? settings->goal : 1;
  g_autoptr (SowPigPolicy) self =
      sow_pig_policy_new_empty (settings->goal, settings->goal * score_step);
  g_autoptr (SowPigPlanner) planner = sow_pig_planner_new (settings->variant, decider);

  self->tosses = strategy->method == SOW_PIG_BY_COIN;
  self->counts_rolls = sow_pig_decider_counts_rolls (decider);
  self->watches_scores =
      watches_opponent || sow_pig_strategy_uses (strategy, SOW_PIG_VARIABLE_SCORE);
  self->opponent_step = watches_opponent;
  self->score_step = score_step;

  return plan_all (self, planner, cancellable, error) ? g_steal_pointer (&self) : NULL;
}

SowPigPolicy *
sow_pig_policy_ref (SowPigPolicy *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
sow_pig_policy_unref (SowPigPolicy *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

GArray *
sow_pig_policy_get_turn_scores (const SowPigPolicy *self, int score, int opponent)
{
  const SowPigPlan *plan = sow_pig_policy_get_plan (self, score, opponent);
  GArray *chances = g_array_new (FALSE, TRUE, sizeof (double));

  g_array_set_size (chances, plan->points[plan->n_chances - 1] + 1);
  g_array_index (chances, double, 0) = 1 - plan->success;
  for (int i = 0; i < plan->n_chances; i++)
    g_array_index (chances, double, plan->points[i]) = plan->chances[i];

  return chances;
}
