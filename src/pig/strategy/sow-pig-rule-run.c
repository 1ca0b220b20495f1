/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>

#include "pig/strategy/sow-pig-rule-private.h"

typedef double Batch[SOW_PIG_RULE_BATCH];

/* Every node keeps its values from the last run, and only those that depend on a variable which
 * has changed are worked out again. */
struct _SowPigRuleRunner
{
  const SowPigRule *rule;
  int variables[SOW_PIG_N_VARIABLES];
  Batch values[];
};

static inline double
divide (double a, double b)
{
  return b != 0 ? a / b : 0;
}

static inline double
modulo (double a, double b)
{
  double remainder = b != 0 ? fmod (a, b) : 0;

  return remainder != 0 && (remainder < 0) != (b < 0) ? remainder + b : remainder;
}

/* The choice of operation stands outside the loops, so that the compiler can vectorise them. */
G_ALWAYS_INLINE static inline void
operate (RuleSymbol symbol, const double *a, const double *b, double *restrict result, int count)
{
#define EACH(expression)                                                                           \
  for (int i = 0; i < count; i++)                                                                  \
    result[i] = (expression);                                                                      \
  break

  /* clang-format off */
  switch (symbol)
    {
    case RULE_MIN:      EACH (MIN (a[i], b[i]));
    case RULE_MAX:      EACH (MAX (a[i], b[i]));
    case RULE_ABS:      EACH (fabs (a[i]));
    case RULE_FLOOR:    EACH (floor (a[i]));
    case RULE_CEIL:     EACH (ceil (a[i]));
    case RULE_ROUND:    EACH (round (a[i]));
    case RULE_TIMES:    EACH (a[i] * b[i]);
    case RULE_DIVIDE:   EACH (divide (a[i], b[i]));
    case RULE_MODULO:   EACH (modulo (a[i], b[i]));
    case RULE_PLUS:     EACH (a[i] + b[i]);
    case RULE_MINUS:    EACH (a[i] - b[i]);
    case RULE_LESS:     EACH (a[i] < b[i] ? 1.0 : 0.0);
    case RULE_AT_MOST:  EACH (a[i] <= b[i] ? 1.0 : 0.0);
    case RULE_GREATER:  EACH (a[i] > b[i] ? 1.0 : 0.0);
    case RULE_AT_LEAST: EACH (a[i] >= b[i] ? 1.0 : 0.0);
    case RULE_EQUAL:    EACH (a[i] == b[i] ? 1.0 : 0.0);
    case RULE_UNEQUAL:  EACH (a[i] != b[i] ? 1.0 : 0.0);
    case RULE_NOT:      EACH (1 - a[i]);
    case RULE_AND:      EACH (a[i] * b[i]);
    case RULE_OR:       EACH (a[i] + b[i] - a[i] * b[i]);
    default:            g_assert_not_reached ();
    }
    /* clang-format on */

#undef EACH
}

static void
update (SowPigRuleRunner *self, guint index)
{
  const RuleNode *node = &self->rule->nodes[index];
  const double *left = self->values[node->left];
  const double *right = self->values[node->right];
  gboolean varies = (node->variables >> SOW_PIG_VARIABLE_TURN) & 1;
  double first = node->number;

  if (node->symbol > RULE_NUMBER && varies)
    {
      operate (node->symbol, left, right, self->values[index], SOW_PIG_RULE_BATCH);
      return;
    }

  if (node->symbol > RULE_NUMBER)
    operate (node->symbol, left, right, &first, 1);
  else if (node->symbol < RULE_NUMBER)
    first = self->variables[node->symbol];

  for (int i = 0; i < SOW_PIG_RULE_BATCH; i++)
    self->values[index][i] = first + i * varies;
}

SowPigRuleRunner *
sow_pig_rule_runner_new (const SowPigRule *rule, int goal)
{
  SowPigRuleRunner *self = g_malloc0 (sizeof *self + rule->n_nodes * sizeof (Batch));

  self->rule = rule;
  self->variables[SOW_PIG_VARIABLE_GOAL] = goal;
  for (guint i = 0; i < rule->n_nodes; i++)
    update (self, i);

  return self;
}

void
sow_pig_rule_runner_free (SowPigRuleRunner *self)
{
  g_free (self);
}

const double *
sow_pig_rule_run (SowPigRuleRunner *self, SowPigPosition position)
{
  const int variables[] = {
    [SOW_PIG_VARIABLE_SCORE] = position.score,
    [SOW_PIG_VARIABLE_OPPONENT] = position.opponent,
    [SOW_PIG_VARIABLE_TURN] = position.turn,
    [SOW_PIG_VARIABLE_ROLLS] = position.rolls,
  };
  guint changed = 0;

  for (guint i = 0; i < G_N_ELEMENTS (variables); i++)
    {
      changed |= (self->variables[i] != variables[i]) << i;
      self->variables[i] = variables[i];
    }

  for (guint i = 0; i < self->rule->n_nodes; i++)
    if (self->rule->nodes[i].variables & changed)
      update (self, i);

  return self->values[self->rule->n_nodes - 1];
}
