/* SPDX-License-Identifier: MIT */

/* sow_pig_arena_evaluate_all(). In a class many pupils choose the same strategy, and a teacher
 * changes one entry at a time. So each different pair of strategies is worked out once, and the
 * arena keeps the results for the next round robin. */

#include "config.h"

#include "pig/game/sow-pig-arena.h"

/* A policy with a plan for each opposing score takes about as long as this many pairs. */
#define PAIRS_PER_POLICY 20

#define RESULTS_KEY "sow-pig-round-robin-results"

/* The chances of different strategies against each other. Once kept, it never changes. */
typedef struct
{
  /* The strategies, and the place of each among them. */
  GPtrArray *strategies;
  GHashTable *places;
  /* By the cell of a pair: its chances, and whether the round robin has that pair. */
  SowPigExact *exacts;
  guint8 *played;
} Results;

typedef struct
{
  SowPigArena *arena;
  SowJob *job;
  Results *results;
  /* By place. NULL for a best response, which has one for each opponent. */
  GPtrArray *policies;
  /* The cells that are yet to be worked out. */
  GArray *missing;
  GError *error;
} RoundRobin;

static void
results_clear (gpointer data)
{
  Results *self = data;

  g_hash_table_unref (self->places);
  g_ptr_array_unref (self->strategies);
  g_free (self->exacts);
  g_free (self->played);
}

static gpointer
results_ref (gpointer self, gpointer unused)
{
  return self != NULL ? g_atomic_rc_box_acquire (self) : NULL;
}

static void
results_unref (gpointer self)
{
  g_atomic_rc_box_release_full (self, results_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Results, results_unref)

static Results *
results_new (const char *const *strategies)
{
  Results *self = g_atomic_rc_box_new0 (Results);
  gsize n_cells;

  self->strategies = g_ptr_array_new_with_free_func (g_free);
  self->places = g_hash_table_new (g_str_hash, g_str_equal);
  for (; *strategies != NULL; strategies++)
    if (!g_hash_table_contains (self->places, *strategies))
      {
        char *copy = g_strdup (*strategies);

        g_hash_table_insert (self->places, copy, GUINT_TO_POINTER (self->strategies->len));
        g_ptr_array_add (self->strategies, copy);
      }

  n_cells = (gsize) self->strategies->len * self->strategies->len;
  self->exacts = g_new0 (SowPigExact, n_cells);
  self->played = g_new0 (guint8, n_cells);

  return self;
}

/* The cell of @a against @b, or -1 if either is a stranger. */
static int
results_find (const Results *self, const char *a, const char *b)
{
  gpointer row, column;

  if (!g_hash_table_lookup_extended (self->places, a, NULL, &row) ||
      !g_hash_table_lookup_extended (self->places, b, NULL, &column))
    return -1;

  return GPOINTER_TO_UINT (row) * self->strategies->len + GPOINTER_TO_UINT (column);
}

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
  g_autoptr (SowPigStrategy) strategy =
      sow_pig_strategy_parse (self->results->strategies->pdata[index], NULL);

  if (strategy == NULL || strategy->method == SOW_PIG_BY_RESPONSE ||
      !sow_pig_strategy_uses (strategy, SOW_PIG_VARIABLE_OPPONENT))
    return 0;

  return PAIRS_PER_POLICY * sow_pig_arena_get_evaluation_cost (self->arena);
}

/* Takes the pair's chances from the @earlier results, which may be NULL, or lists it as missing. */
static void
round_robin_add_pair (RoundRobin *self, const Results *earlier, const char *a, const char *b)
{
  guint cell = results_find (self->results, a, b);
  int known = earlier != NULL ? results_find (earlier, a, b) : -1;

  if (self->results->played[cell])
    return;

  self->results->played[cell] = TRUE;
  if (known >= 0 && earlier->played[known])
    self->results->exacts[cell] = earlier->exacts[known];
  else
    g_array_append_val (self->missing, cell);
}

static void
round_robin_prepare (guint64 piece, guint worker, gpointer user_data)
{
  RoundRobin *self = user_data;
  const char *strategy = self->results->strategies->pdata[piece];
  GError *error = NULL;

  if (g_atomic_pointer_get (&self->error) != NULL || sow_pig_strategy_is_response (strategy))
    return;

  self->policies->pdata[piece] = sow_pig_arena_dup_policy (
      self->arena, strategy, NULL, sow_job_get_cancellable (self->job), &error);
  round_robin_fail (self, error);
  sow_job_advance (self->job, get_policy_cost (self, piece));
}

static void
round_robin_evaluate (guint64 piece, guint worker, gpointer user_data)
{
  RoundRobin *self = user_data;
  GCancellable *cancellable = sow_job_get_cancellable (self->job);
  gpointer *strategies = self->results->strategies->pdata;
  gpointer *policies = self->policies->pdata;
  guint cell = g_array_index (self->missing, guint, piece);
  guint a = cell / self->policies->len;
  guint b = cell % self->policies->len;
  SowPigExact *exact = &self->results->exacts[cell];
  GError *error = NULL;

  if (g_atomic_pointer_get (&self->error) != NULL)
    return;

  if (policies[a] != NULL && policies[b] != NULL)
    *exact = sow_pig_evaluate (sow_pig_arena_get_settings (self->arena), policies[a], policies[b],
                               cancellable);
  else
    sow_pig_arena_evaluate (self->arena, strategies[a], strategies[b], cancellable, exact, &error);

  round_robin_fail (self, error);
  sow_job_advance (self->job, sow_pig_arena_get_evaluation_cost (self->arena));
}

static gboolean
round_robin_run (RoundRobin *self, GError **error)
{
  guint n_strategies = self->results->strategies->len;
  GError *cancelled = NULL;

  sow_job_expect (self->job, self->missing->len * sow_pig_arena_get_evaluation_cost (self->arena));
  for (guint i = 0; i < n_strategies; i++)
    sow_job_expect (self->job, get_policy_cost (self, i));

  g_ptr_array_set_size (self->policies, n_strategies);
  if (!sow_job_run (self->job, n_strategies, round_robin_prepare, self, &cancelled) ||
      !sow_job_run (self->job, self->missing->len, round_robin_evaluate, self, &cancelled))
    round_robin_fail (self, cancelled);

  if (self->error == NULL)
    return TRUE;

  g_propagate_error (error, self->error);
  return FALSE;
}

GArray *
sow_pig_arena_evaluate_all (SowPigArena *self,
                            const char *const *strategies,
                            SowJob *job,
                            GError **error)
{
  g_autoptr (Results) earlier = g_object_dup_data (G_OBJECT (self), RESULTS_KEY, results_ref, NULL);
  g_autoptr (Results) results = results_new (strategies);
  g_autoptr (GPtrArray) policies = g_ptr_array_new_with_free_func (drop_policy);
  g_autoptr (GArray) missing = g_array_new (FALSE, FALSE, sizeof (guint));
  RoundRobin round_robin = { self, job, results, policies, missing };
  GArray *exacts;

  for (const char *const *a = strategies; *a != NULL; a++)
    for (const char *const *b = a + 1; *b != NULL; b++)
      round_robin_add_pair (&round_robin, earlier, *a, *b);

  if (!round_robin_run (&round_robin, error))
    return NULL;

  exacts = g_array_new (FALSE, FALSE, sizeof (SowPigExact));
  for (const char *const *a = strategies; *a != NULL; a++)
    for (const char *const *b = a + 1; *b != NULL; b++)
      g_array_append_val (exacts, results->exacts[results_find (results, *a, *b)]);

  g_object_set_data_full (G_OBJECT (self), RESULTS_KEY, g_steal_pointer (&results), results_unref);

  return exacts;
}
