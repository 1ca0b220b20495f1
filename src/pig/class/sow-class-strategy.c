/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/class/sow-class-strategy.h"

#include <glib/gi18n.h>

#include "core/sow-error.h"
#include "core/sow-text.h"
#include "pig/strategy/sow-pig-catalog.h"
#include "pig/strategy/sow-pig-rule-private.h"
#include "pig/strategy/sow-pig-strategy.h"

G_STATIC_ASSERT (SOW_CLASS_BATCH == SOW_PIG_RULE_BATCH);

#define SCORES (1U << SOW_PIG_VARIABLE_SCORE | 1U << SOW_PIG_VARIABLE_OPPONENT)

/* A copy of a rule with a guess in place of each comparison that reads a score. */
typedef struct
{
  SowPigRule rule;
  SowPigRuleRunner *runner;
} Bound;

struct _SowClassStrategy
{
  SowPigStrategy *parsed;
  /* At most one of these is set, and neither for a coin. */
  SowPigRuleRunner *runner;
  const SowClassOptimum *optimum;
  /* With the guesses that make the rule true least often, and most often. */
  Bound bounds[2];
};

static const SowStrategyKind optimal = {
  .id = "optimal",
  .title = N_ ("Optimal"),
  .explanation = N_ ("Sits down whenever that makes its expected total highest."),
};

static const SowStrategyKind *
get_kind (guint index)
{
  static const char *const shared[] = { "hold-at", "rolls", "random", "rule" };
  const SowStrategyKind *kind;

  if (index >= G_N_ELEMENTS (shared))
    return index == G_N_ELEMENTS (shared) ? &optimal : NULL;

  for (guint i = 0; (kind = sow_pig_get_catalog ()->get_kind (i)) != NULL; i++)
    if (g_str_equal (kind->id, shared[index]))
      break;

  return kind;
}

static SowPigStrategy *
parse (const char *text, GError **error)
{
  g_autoptr (SowPigStrategy) parsed = sow_pig_strategy_parse (text, error);
  g_autofree char *quoted = NULL;

  if (parsed == NULL)
    return NULL;

  if (parsed->method == SOW_PIG_BY_RULE
          ? !sow_pig_rule_uses (parsed->rule, SOW_PIG_VARIABLE_GOAL)
          : parsed->method == SOW_PIG_BY_COIN || g_str_equal (parsed->kind->id, optimal.id))
    return g_steal_pointer (&parsed);

  quoted = sow_text_quote (text);
  sow_fail (error, _ ("%s needs a goal, and the whole-class game has no goal"), quoted);
  return NULL;
}

static gboolean
check (const char *text, GError **error)
{
  g_autoptr (SowPigStrategy) parsed = parse (text, error);

  return parsed != NULL;
}

static char *
translate (const char *typed, GError **error)
{
  char *strategy = sow_pig_get_catalog ()->translate (typed, NULL);
  const char *parameter;
  guint index;

  /* For a word that names nothing, Pig's own refusal would offer strategies that cannot play here.
   */
  if (strategy != NULL ||
      (strpbrk (typed, " <=>") == NULL &&
       !sow_catalog_look_up (sow_class_get_catalog (), typed, &index, &parameter, error)))
    return strategy;

  return sow_pig_get_catalog ()->translate (typed, error);
}

/* Guesses so as to bring the condition at @index as near to @wanted as any scores could. */
static void
guess (RuleNode *nodes, guint index, gboolean wanted)
{
  RuleNode *node = &nodes[index];

  if ((node->variables & SCORES) == 0)
    return;

  if (node->symbol == RULE_NOT)
    guess (nodes, node->left, !wanted);
  else if (node->symbol == RULE_AND || node->symbol == RULE_OR)
    {
      guess (nodes, node->left, wanted);
      guess (nodes, node->right, wanted);
    }
  else
    *node = (RuleNode){ .symbol = RULE_NUMBER, .number = wanted };
}

static guint32
run (SowPigRuleRunner *runner, SowPigPosition position)
{
  const double *answers = sow_pig_rule_run (runner, position);
  guint32 bits = 0;

  for (guint i = 0; i < SOW_CLASS_BATCH; i++)
    bits |= (guint32) (answers[i] != 0) << i;

  return bits;
}

static guint32
run_bound (SowClassStrategy *self, gboolean wanted, SowPigPosition position)
{
  const SowPigRule *rule = self->parsed->rule;
  Bound *bound = &self->bounds[wanted];

  if (bound->runner == NULL)
    {
      bound->rule.nodes = g_memdup2 (rule->nodes, rule->n_nodes * sizeof (RuleNode));
      bound->rule.n_nodes = rule->n_nodes;
      guess (bound->rule.nodes, rule->n_nodes - 1, wanted);
      bound->runner = sow_pig_rule_runner_new (&bound->rule, 0);
    }

  return run (bound->runner, position);
}

const SowCatalog *
sow_class_get_catalog (void)
{
  static const SowCatalog catalog = { get_kind, check, translate };

  return &catalog;
}

SowClassStrategy *
sow_class_strategy_new (const char *text, const SowClassOptimum *optimum, GError **error)
{
  SowPigStrategy *parsed = parse (text, error);
  SowClassStrategy *self;

  if (parsed == NULL)
    return NULL;

  self = g_new0 (SowClassStrategy, 1);
  self->parsed = parsed;
  if (parsed->method == SOW_PIG_BY_RULE)
    self->runner = sow_pig_rule_runner_new (parsed->rule, 0);
  else if (parsed->method != SOW_PIG_BY_COIN)
    self->optimum = optimum;

  return self;
}

void
sow_class_strategy_free (SowClassStrategy *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->bounds); i++)
    {
      g_clear_pointer (&self->bounds[i].runner, sow_pig_rule_runner_free);
      g_free (self->bounds[i].rule.nodes);
    }

  g_clear_pointer (&self->runner, sow_pig_rule_runner_free);
  sow_pig_strategy_unref (self->parsed);
  g_free (self);
}

gboolean
sow_class_strategy_is_random (const SowClassStrategy *self)
{
  return self->parsed->method == SOW_PIG_BY_COIN;
}

gboolean
sow_class_strategy_uses (const SowClassStrategy *self, SowPigVariable variable)
{
  if (self->runner != NULL)
    return sow_pig_rule_uses (self->parsed->rule, variable);

  return variable == SOW_PIG_VARIABLE_SCORE && sow_class_strategy_uses_round (self);
}

gboolean
sow_class_strategy_uses_round (const SowClassStrategy *self)
{
  return self->optimum != NULL && sow_class_optimum_varies (self->optimum);
}

gboolean
sow_class_strategy_to_sentence (const SowClassStrategy *self, SowPigSentence *sentence)
{
  return self->runner != NULL && sow_pig_rule_to_sentence (self->parsed->rule, sentence);
}

guint32
sow_class_strategy_ask (SowClassStrategy *self, int round, SowPigPosition position)
{
  int threshold;

  if (self->runner != NULL)
    return run (self->runner, position);

  threshold = sow_class_optimum_get_threshold (self->optimum, round, position.score);
  return (guint32) (G_MAXUINT64 << CLAMP (threshold - position.turn, 0, SOW_CLASS_BATCH));
}

void
sow_class_strategy_foresee (SowClassStrategy *self,
                            int total,
                            int rolls,
                            guint32 *must,
                            guint32 *may)
{
  SowPigPosition position = { 0, 0, total, rolls };

  if (self->runner != NULL)
    {
      *must = run_bound (self, FALSE, position);
      *may = run_bound (self, TRUE, position);
    }
  else if (sow_class_strategy_is_random (self) || sow_class_strategy_uses_round (self))
    {
      *must = 0;
      *may = G_MAXUINT32;
    }
  else
    *must = *may = sow_class_strategy_ask (self, 1, position);
}

gboolean
sow_class_strategy_decide (SowClassStrategy *self,
                           int round,
                           SowPigPosition position,
                           SowRandom *random)
{
  if (sow_class_strategy_is_random (self))
    return sow_random_below (random, 2) == 0;

  return (sow_class_strategy_ask (self, round, position) & 1) != 0;
}
