/* SPDX-License-Identifier: MIT */

/* sow_pig_arena_evaluate_all(): each policy is worked out once, and then serves all its pairs. */

#include "config.h"

#include "pig/game/sow-pig-arena.h"

/* A policy with a plan for each opposing score takes about as long as this many pairs. */
#define PAIRS_PER_POLICY 20

typedef struct
{
  SowPigArena *arena;
  SowJob *job;
  const char *const *strategies;
  guint n_strategies;
  /* NULL for a best response, which has one for each opponent. */
  GPtrArray *policies;
  SowPigExact *results;
  GError *error;
} RoundRobin;

static void
drop_policy (gpointer policy)
{
  if (policy != NULL)
    sow_pig_policy_unref (policy);
}

/* Keeps the first of the threads' errors. */
static void
round_robin_fail (RoundRobin *self, GError *error)
{
  if (error != NULL && !g_atomic_pointer_compare_and_exchange (&self->error, NULL, error))
    g_error_free (error);
}

static guint64
get_policy_cost (const RoundRobin *self, guint index)
{
  g_autoptr (SowPigStrategy) strategy = sow_pig_strategy_parse (self->strategies[index], NULL);

  if (strategy == NULL || strategy->method == SOW_PIG_BY_RESPONSE ||
      !sow_pig_strategy_uses (strategy, SOW_PIG_VARIABLE_OPPONENT))
    return 0;

  return PAIRS_PER_POLICY * sow_pig_arena_get_evaluation_cost (self->arena);
}

static void
round_robin_prepare (guint64 piece, guint worker, gpointer user_data)
{
  RoundRobin *self = user_data;
  GError *error = NULL;

  if (g_atomic_pointer_get (&self->error) != NULL ||
      sow_pig_strategy_is_response (self->strategies[piece]))
    return;

  self->policies->pdata[piece] = sow_pig_arena_dup_policy (
      self->arena, self->strategies[piece], NULL, sow_job_get_cancellable (self->job), &error);
  round_robin_fail (self, error);
  sow_job_advance (self->job, get_policy_cost (self, piece));
}

static void
round_robin_evaluate (guint64 piece, guint worker, gpointer user_data)
{
  RoundRobin *self = user_data;
  GCancellable *cancellable = sow_job_get_cancellable (self->job);
  gpointer *policies = self->policies->pdata;
  GError *error = NULL;
  guint a = 0;
  guint64 b = piece + 1;

  while (b >= self->n_strategies)
    b -= self->n_strategies - ++a - 1;

  if (g_atomic_pointer_get (&self->error) != NULL)
    return;

  if (policies[a] != NULL && policies[b] != NULL)
    self->results[piece] = sow_pig_evaluate (sow_pig_arena_get_settings (self->arena), policies[a],
                                             policies[b], cancellable);
  else
    sow_pig_arena_evaluate (self->arena, self->strategies[a], self->strategies[b], cancellable,
                            &self->results[piece], &error);

  round_robin_fail (self, error);
  sow_job_advance (self->job, sow_pig_arena_get_evaluation_cost (self->arena));
}

GArray *
sow_pig_arena_evaluate_all (SowPigArena *self,
                            const char *const *strategies,
                            SowJob *job,
                            GError **error)
{
  guint n_strategies = g_strv_length ((char **) strategies);
  guint n_pairs = n_strategies * (n_strategies - 1) / 2;
  g_autoptr (GArray) results =
      g_array_set_size (g_array_new (FALSE, TRUE, sizeof (SowPigExact)), n_pairs);
  g_autoptr (GPtrArray) policies = g_ptr_array_new_with_free_func (drop_policy);
  RoundRobin round_robin = { self,         job,      strategies,
                             n_strategies, policies, (SowPigExact *) results->data };
  GError *cancelled = NULL;

  sow_job_expect (job, n_pairs * sow_pig_arena_get_evaluation_cost (self));
  for (guint i = 0; i < n_strategies; i++)
    sow_job_expect (job, get_policy_cost (&round_robin, i));

  g_ptr_array_set_size (policies, n_strategies);
  if (!sow_job_run (job, n_strategies, round_robin_prepare, &round_robin, &cancelled) ||
      !sow_job_run (job, n_pairs, round_robin_evaluate, &round_robin, &cancelled))
    round_robin_fail (&round_robin, cancelled);

  if (round_robin.error == NULL)
    return g_steal_pointer (&results);

  g_propagate_error (error, round_robin.error);
  return NULL;
}
