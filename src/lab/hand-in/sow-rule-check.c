/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/hand-in/sow-rule-check.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/sow-data.h"
#include "core/sow-error.h"
#include "lab/hand-in/sow-builder-choices.h"
#include "pig/game/sow-pig-arena.h"
#include "pig/strategy/sow-pig-reading.h"
#include "pig/strategy/sow-pig-strategy.h"

/* Enough that a costly rule or two hold up nobody. */
#define N_THREADS 4

typedef struct
{
  char *text;
  SowPigSettings settings;
  gint64 arrival;
  GTimeSpan time_limit;
} Check;

static void
check_free (gpointer check)
{
  g_free (((Check *) check)->text);
  g_free (check);
}

static GVariant *
describe_problem (const char *problem, const SowFault *fault)
{
  GVariantBuilder answer = SOW_DATA_OBJECT_INIT;

  sow_data_add_string (&answer, "problem", problem);
  sow_data_add_int (&answer, "start", fault->start);
  sow_data_add_int (&answer, "end", fault->end);
  if (fault->suggestion != NULL)
    sow_data_add_string (&answer, "suggestion", fault->suggestion);

  return sow_data_end (&answer);
}

static GVariant *
describe_rule (const SowPigRule *rule, const char *words, SowPigWarnings warnings)
{
  GVariantBuilder answer = SOW_DATA_OBJECT_INIT;
  g_autofree char *explanation = sow_pig_warnings_describe (warnings);
  SowPigSentence sentence;

  sow_data_add_string (&answer, "words", words);
  if (explanation != NULL)
    sow_data_add_string (&answer, "warnings", explanation);
  if (sow_pig_rule_to_sentence (rule, &sentence))
    sow_data_add (&answer, "sentence", sow_builder_describe_sentence (&sentence));

  return sow_data_end (&answer);
}

/* Typing "optimal" would win any class, and a rule that the tournament refuses would leave the
 * whole class without a ranking. */
static SowPigStrategy *
admit (const char *text, const SowPigSettings *settings, GError **error)
{
  g_autoptr (SowPigArena) arena = sow_pig_arena_new (settings, error);
  g_autoptr (SowPigStrategy) strategy = NULL;

  if (arena == NULL || !sow_pig_arena_check (arena, text, error))
    return NULL;

  strategy = sow_pig_strategy_parse (text, NULL);
  if (strategy->kind->parameter != SOW_PARAMETER_NONE)
    return g_steal_pointer (&strategy);

  sow_fail (error, _ ("That is one of the computer’s strategies. Think of a rule of your own."));
  return NULL;
}

/* NULL if the time runs out. */
static GVariant *
examine (const Check *check)
{
  gint64 deadline =
      MAX (check->arrival + check->time_limit, g_get_monotonic_time () + check->time_limit / 100);
  g_autoptr (SowPigReading) reading = sow_pig_reading_new (check->text);
  g_autoptr (SowPigStrategy) strategy = NULL;
  g_autoptr (GError) error = NULL;
  SowPigWarnings warnings;

  if (reading->problem != NULL)
    return describe_problem (reading->problem, &reading->fault);

  strategy = admit (reading->strategy, &check->settings, &error);
  if (strategy == NULL)
    return describe_problem (error->message, &(SowFault){ 0 });
  if (!sow_pig_rule_find_warnings_by (strategy->rule, &check->settings, deadline, &warnings))
    return NULL;

  return describe_rule (strategy->rule, reading->words, warnings);
}

static void
check_in_thread (gpointer data, gpointer user_data)
{
  g_autoptr (GTask) task = data;
  GVariant *answer = examine (g_task_get_task_data (task));

  if (answer != NULL)
    g_task_return_pointer (task, answer, (GDestroyNotify) g_variant_unref);
  else
    g_task_return_new_error (task, SOW_ERROR, SOW_ERROR_TOO_SLOW, "%s",
                             _ ("This rule takes too long to check. Try a simpler one."));
}

static int
compare_lengths (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const Check *first = g_task_get_task_data ((GTask *) a);
  const Check *second = g_task_get_task_data ((GTask *) b);

  return (int) strlen (first->text) - (int) strlen (second->text);
}

/* GTask's own threads are left free for saving. The pool has none while it has no work. */
static gpointer
create_pool (gpointer data)
{
  GThreadPool *pool = g_thread_pool_new (check_in_thread, NULL, N_THREADS, FALSE, NULL);

  g_thread_pool_set_sort_function (pool, compare_lengths, NULL);

  return pool;
}

void
sow_rule_check_async (const char *text,
                      const SowPigSettings *settings,
                      GTimeSpan time_limit,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  static GOnce pool = G_ONCE_INIT;
  GTask *task = g_task_new (NULL, NULL, callback, user_data);
  Check check = { g_strdup (text), *settings, g_get_monotonic_time (), time_limit };

  g_task_set_source_tag (task, sow_rule_check_async);
  g_task_set_task_data (task, g_memdup2 (&check, sizeof check), check_free);
  g_thread_pool_push (g_once (&pool, create_pool, NULL), task, NULL);
}

GVariant *
sow_rule_check_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
