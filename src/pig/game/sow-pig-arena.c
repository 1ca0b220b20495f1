/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/game/sow-pig-arena.h"

#include <glib/gi18n.h>

#include "core/sow-error.h"
#include "pig/simulator/sow-pig-simulator.h"
#include "pig/solo/sow-pig-fewest-turns.h"
#include "pig/solver/sow-pig-lengths.h"
#include "pig/solver/sow-pig-policy-private.h"

/* Past this, the policies are forgotten. A rule editor leaves one behind for every key pressed. */
#define MAX_KEPT_BYTES (256 << 20)

#define SOLVING_POLL_MICROSECONDS 10000

/* The policies are kept by their strategies' names. This one is no strategy's. */
#define EQUILIBRIUM_KEY "\n"

/* A solution that is found once, by whichever thread first needs it. */
typedef struct
{
  gboolean solving;
  /* An atomic reference-counted box. */
  gpointer result;
} Solving;

typedef gpointer (*SolveFunc) (const SowPigSettings *settings,
                               GCancellable *cancellable,
                               GError **error);

struct _SowPigArena
{
  GObject parent_instance;

  SowPigSettings settings;

  /* It guards what follows, and is never held during long work. */
  GMutex mutex;
  GCond solved;
  Solving solution;
  Solving equilibrium;
  /* By strategy. */
  GHashTable *policies;
  gsize n_kept_bytes;
};

static void sow_pig_arena_iface_init (SowArenaInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SowPigArena,
                               sow_pig_arena,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (SOW_TYPE_ARENA, sow_pig_arena_iface_init))

static SowPigStrategy *
parse (SowPigArena *self, const char *text, GError **error)
{
  g_autoptr (SowPigStrategy) strategy = sow_pig_strategy_parse (text, error);

  if (strategy != NULL && strategy->kind->parameter == SOW_PARAMETER_RULE &&
      sow_pig_strategy_uses (strategy, SOW_PIG_VARIABLE_ROLLS) &&
      self->settings.goal > SOW_PIG_RULE_MAX_GOAL_WITH_ROLLS)
    {
      /* Translators: "rolls" is a word of the rule language, and stays English. */
      sow_fail (error, _ ("A rule that uses “rolls” can be compared up to a goal of %d, not %d"),
                SOW_PIG_RULE_MAX_GOAL_WITH_ROLLS, self->settings.goal);
      return NULL;
    }

  return g_steal_pointer (&strategy);
}

static SowPigPolicy *
recall (SowPigArena *self, const char *key)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->mutex);
  SowPigPolicy *policy = g_hash_table_lookup (self->policies, key);

  return policy != NULL ? sow_pig_policy_ref (policy) : NULL;
}

static void
keep (SowPigArena *self, const char *key, SowPigPolicy *policy)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->mutex);

  if (self->n_kept_bytes > MAX_KEPT_BYTES)
    {
      g_hash_table_remove_all (self->policies);
      self->n_kept_bytes = 0;
    }

  self->n_kept_bytes += policy->n_bytes;
  g_hash_table_replace (self->policies, g_strdup (key), sow_pig_policy_ref (policy));
}

static gpointer
solve_two (const SowPigSettings *settings, GCancellable *cancellable, GError **error)
{
  return sow_pig_solve (settings, cancellable, error);
}

static gpointer
solve_three (const SowPigSettings *settings, GCancellable *cancellable, GError **error)
{
  g_autoptr (SowJob) job = sow_job_new (0, cancellable);

  return sow_pig_equilibrium_solve (settings, job, error);
}

/* One thread solves and the others wait. If it is cancelled, the next takes over. */
static gpointer
solve_once (SowPigArena *self,
            Solving *slot,
            SolveFunc solve,
            GCancellable *cancellable,
            GError **error)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->mutex);

  while (slot->solving)
    {
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      g_cond_wait_until (&self->solved, &self->mutex,
                         g_get_monotonic_time () + SOLVING_POLL_MICROSECONDS);
    }

  if (slot->result == NULL)
    {
      gpointer result;

      slot->solving = TRUE;
      g_mutex_unlock (&self->mutex);
      result = solve (&self->settings, cancellable, error);
      g_mutex_lock (&self->mutex);
      *slot = (Solving){ FALSE, result };
      g_cond_broadcast (&self->solved);
    }

  return slot->result != NULL ? g_atomic_rc_box_acquire (slot->result) : NULL;
}

static SowPigSolution *
solve_against (SowPigArena *self, const char *opponent, GCancellable *cancellable, GError **error)
{
  g_autoptr (SowPigPolicy) policy = NULL;

  if (opponent == NULL)
    {
      sow_fail (error, _ ("The strategy best-response needs exactly one opponent"));
      return NULL;
    }

  if (sow_pig_strategy_is_response (opponent))
    return sow_pig_arena_dup_solution (self, cancellable, error);

  policy = sow_pig_arena_dup_policy (self, opponent, NULL, cancellable, error);

  return policy != NULL ? sow_pig_solve_against (&self->settings, policy, cancellable, error)
                        : NULL;
}

static SowPigPolicy *
dup_policy_of_three (SowPigArena *self, const char *text, GCancellable *cancellable, GError **error)
{
  g_autoptr (SowPigStrategy) strategy = sow_pig_strategy_parse (text, NULL);
  g_autoptr (SowPigEquilibrium) equilibrium = NULL;
  SowPigPolicy *policy;

  if (strategy == NULL || !strategy->solves_three)
    return sow_pig_arena_dup_policy (self, text, NULL, cancellable, error);

  policy = recall (self, EQUILIBRIUM_KEY);
  if (policy != NULL)
    return policy;

  equilibrium = sow_pig_arena_dup_equilibrium (self, cancellable, error);
  if (equilibrium != NULL)
    policy = sow_pig_equilibrium_new_policy (equilibrium, strategy, cancellable, error);
  if (policy != NULL)
    keep (self, EQUILIBRIUM_KEY, policy);

  return policy;
}

static gboolean
sow_pig_arena_play (SowArena *arena,
                    const char *const *strategies,
                    guint64 games,
                    guint64 seed,
                    SowJob *job,
                    SowTally *tally,
                    GError **error)
{
  return sow_pig_arena_trace (SOW_PIG_ARENA (arena), strategies, &games, 1, seed, job, tally,
                              error);
}

static void
sow_pig_arena_iface_init (SowArenaInterface *iface)
{
  iface->play = sow_pig_arena_play;
}

static void
sow_pig_arena_finalize (GObject *object)
{
  SowPigArena *self = SOW_PIG_ARENA (object);

  g_clear_pointer (&self->solution.result, sow_pig_solution_unref);
  g_clear_pointer (&self->equilibrium.result, sow_pig_equilibrium_unref);
  g_hash_table_unref (self->policies);
  g_cond_clear (&self->solved);
  g_mutex_clear (&self->mutex);

  G_OBJECT_CLASS (sow_pig_arena_parent_class)->finalize (object);
}

static void
sow_pig_arena_class_init (SowPigArenaClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sow_pig_arena_finalize;
}

static void
sow_pig_arena_init (SowPigArena *self)
{
  g_mutex_init (&self->mutex);
  g_cond_init (&self->solved);
  self->policies = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                          (GDestroyNotify) sow_pig_policy_unref);
}

SowPigArena *
sow_pig_arena_new (const SowPigSettings *settings, GError **error)
{
  SowPigArena *self;

  if (!sow_pig_settings_check (settings, error))
    return NULL;

  self = g_object_new (SOW_TYPE_PIG_ARENA, NULL);
  self->settings = *settings;

  return self;
}

const SowPigSettings *
sow_pig_arena_get_settings (SowPigArena *self)
{
  g_return_val_if_fail (SOW_IS_PIG_ARENA (self), NULL);

  return &self->settings;
}

gboolean
sow_pig_arena_check (SowPigArena *self, const char *strategy, GError **error)
{
  g_autoptr (SowPigStrategy) parsed = parse (self, strategy, error);

  return parsed != NULL;
}

SowPigSolution *
sow_pig_arena_dup_solution (SowPigArena *self, GCancellable *cancellable, GError **error)
{
  return solve_once (self, &self->solution, solve_two, cancellable, error);
}

SowPigEquilibrium *
sow_pig_arena_dup_equilibrium (SowPigArena *self, GCancellable *cancellable, GError **error)
{
  return solve_once (self, &self->equilibrium, solve_three, cancellable, error);
}

SowPigDecider *
sow_pig_arena_new_decider (SowPigArena *self,
                           const char *strategy,
                           const char *opponent,
                           GCancellable *cancellable,
                           GError **error)
{
  g_autoptr (SowPigStrategy) parsed = parse (self, strategy, error);
  g_autoptr (SowPigSolution) solution = NULL;

  if (parsed == NULL)
    return NULL;

  if (parsed->method == SOW_PIG_BY_FEWEST_TURNS)
    return sow_pig_fewest_turns_new_decider (&self->settings, parsed);

  if (parsed->method == SOW_PIG_BY_SOLUTION || parsed->method == SOW_PIG_BY_RESPONSE)
    {
      solution = parsed->method == SOW_PIG_BY_RESPONSE
                     ? solve_against (self, opponent, cancellable, error)
                     : sow_pig_arena_dup_solution (self, cancellable, error);
      if (solution == NULL)
        return NULL;
    }

  return sow_pig_decider_new (parsed, solution, self->settings.goal);
}

SowPigPolicy *
sow_pig_arena_dup_policy (SowPigArena *self,
                          const char *strategy,
                          const char *opponent,
                          GCancellable *cancellable,
                          GError **error)
{
  g_autoptr (SowPigDecider) decider = NULL;
  SowPigPolicy *policy = recall (self, strategy);

  if (policy != NULL)
    return policy;

  decider = sow_pig_arena_new_decider (self, strategy, opponent, cancellable, error);
  if (decider == NULL)
    return NULL;

  /* A best response serves against one opponent only. */
  policy = sow_pig_policy_new (&self->settings, decider, cancellable, error);
  if (policy != NULL && !sow_pig_strategy_is_response (strategy))
    keep (self, strategy, policy);

  return policy;
}

GPtrArray *
sow_pig_arena_dup_policies (SowPigArena *self,
                            const char *const *strategies,
                            GCancellable *cancellable,
                            GError **error)
{
  g_autoptr (GPtrArray) policies =
      g_ptr_array_new_with_free_func ((GDestroyNotify) sow_pig_policy_unref);
  guint n_players = g_strv_length ((char **) strategies);

  if (n_players < 2 || n_players > SOW_PIG_MAX_PLAYERS)
    {
      sow_fail (error, _ ("A table seats from %d to %d strategies, not %u"), 2, SOW_PIG_MAX_PLAYERS,
                n_players);
      return NULL;
    }

  /* This is checked before any policy is worked out, which at a high goal takes seconds. */
  if (n_players == 3 && sow_pig_strategies_solve_three (strategies) &&
      !sow_pig_equilibrium_check (&self->settings, error))
    return NULL;

  for (guint i = 0; i < n_players; i++)
    {
      const char *opponent = n_players == 2 ? strategies[1 - i] : NULL;
      SowPigPolicy *policy =
          n_players == 3
              ? dup_policy_of_three (self, strategies[i], cancellable, error)
              : sow_pig_arena_dup_policy (self, strategies[i], opponent, cancellable, error);

      if (policy == NULL)
        return NULL;
      g_ptr_array_add (policies, policy);
    }

  return g_steal_pointer (&policies);
}

/* An evaluation takes time in the square of the goal and a game in proportion to it, so their ratio
 * grows with the goal. Wipe-outs call for many passes in place of one. */
guint64
sow_pig_arena_get_evaluation_cost (SowPigArena *self)
{
  gboolean repeats = sow_pig_dice_odds_for_variant (self->settings.variant).wipe_out_share > 0;

  return (guint64) self->settings.goal * (repeats ? 1000 : 100);
}

gboolean
sow_pig_arena_evaluate (SowPigArena *self,
                        const char *a,
                        const char *b,
                        GCancellable *cancellable,
                        SowPigExact *exact,
                        GError **error)
{
  g_autoptr (GPtrArray) pair =
      sow_pig_arena_dup_policies (self, (const char *[]){ a, b, NULL }, cancellable, error);

  if (pair == NULL)
    return FALSE;

  *exact = sow_pig_evaluate (&self->settings, pair->pdata[0], pair->pdata[1], cancellable);

  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

gboolean
sow_pig_arena_evaluate_three (SowPigArena *self,
                              const char *const *strategies,
                              GCancellable *cancellable,
                              SowPigTrioExact *exact,
                              GError **error)
{
  g_autoptr (GPtrArray) trio = sow_pig_arena_dup_policies (self, strategies, cancellable, error);

  if (trio == NULL)
    return FALSE;

  *exact = sow_pig_trio_evaluate (&self->settings, (SowPigPolicy **) trio->pdata, cancellable);

  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

GArray *
sow_pig_arena_get_game_lengths (SowPigArena *self,
                                const char *a,
                                const char *b,
                                GCancellable *cancellable,
                                GError **error)
{
  g_autoptr (GPtrArray) pair =
      sow_pig_arena_dup_policies (self, (const char *[]){ a, b, NULL }, cancellable, error);

  if (pair == NULL)
    return NULL;

  return sow_pig_find_game_lengths (&self->settings, pair->pdata[0], pair->pdata[1], cancellable,
                                    error);
}

gboolean
sow_pig_arena_trace (SowPigArena *self,
                     const char *const *strategies,
                     const guint64 *checkpoints,
                     guint n_checkpoints,
                     guint64 seed,
                     SowJob *job,
                     SowTally *tallies,
                     GError **error)
{
  g_autoptr (GPtrArray) policies = NULL;

  g_return_val_if_fail (n_checkpoints > 0, FALSE);

  policies = sow_pig_arena_dup_policies (self, strategies, sow_job_get_cancellable (job), error);

  return policies != NULL &&
         sow_pig_simulate (&self->settings, (SowPigPolicy **) policies->pdata, policies->len,
                           checkpoints, n_checkpoints, seed, job, tallies, error);
}
