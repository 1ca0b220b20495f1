/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/strategy/sow-pig-rule.h"

G_BEGIN_DECLS

/* The words and signs of the language, which are also the operations of a compiled rule. */
typedef enum
{
  /* The variables come first, with the values of SowPigVariable. */
  RULE_NUMBER = SOW_PIG_N_VARIABLES,
  RULE_MIN,
  RULE_MAX,
  RULE_ABS,
  RULE_FLOOR,
  RULE_CEIL,
  RULE_ROUND,
  RULE_TIMES,
  RULE_DIVIDE,
  RULE_MODULO,
  RULE_PLUS,
  RULE_MINUS,
  RULE_LESS,
  RULE_AT_MOST,
  RULE_GREATER,
  RULE_AT_LEAST,
  RULE_EQUAL,
  RULE_UNEQUAL,
  RULE_NOT,
  RULE_AND,
  RULE_OR,
  RULE_OPEN,
  RULE_CLOSE,
  RULE_COMMA,
  RULE_END,
} RuleSymbol;

/* A part of a rule's text, in characters from 0. */
typedef struct
{
  guint start;
  guint end;
} SowPigRuleSpan;

typedef struct
{
  RuleSymbol symbol;
  double number;
  SowPigRuleSpan span;
} RuleToken;

typedef struct
{
  RuleSymbol symbol;
  double number;
  /* The operands' places among the nodes. */
  guint left;
  guint right;
  /* A bit for each SowPigVariable that the value depends on. */
  guint variables;
} RuleNode;

struct _SowPigRule
{
  /* Each follows its operands, and the last is the whole rule. */
  RuleNode *nodes;
  guint n_nodes;
};

/* A rule's text as it is being read, and where a fault in it goes. */
typedef struct
{
  const char *text;
  SowFault *fault;
  GError **error;
} RuleSource;

/* A new array of RuleToken that ends with RULE_END, or NULL after a fault. */
GArray *sow_pig_rule_scan (const RuleSource *source);

/* Reports a fault at @span and returns FALSE. */
gboolean sow_pig_rule_fail (const RuleSource *source, SowPigRuleSpan span, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Suggests the rule with @meant in place of @span, for a fault that is about to be reported. */
void sow_pig_rule_suggest (const RuleSource *source, SowPigRuleSpan span, const char *meant);

/* The text of @span, in quotation marks, as a new string. */
char *sow_pig_rule_quote (const RuleSource *source, SowPigRuleSpan span);

/* How many turn totals sow_pig_rule_run() takes at once. */
#define SOW_PIG_RULE_BATCH 32

/* Scratch space for one thread to run a rule in. */
typedef struct _SowPigRuleRunner SowPigRuleRunner;

SowPigRuleRunner *sow_pig_rule_runner_new (const SowPigRule *rule, int goal);
void sow_pig_rule_runner_free (SowPigRuleRunner *self);

/* Whether the rule is true, as 1 or 0, at @position and at each of the turn totals that follow it
 * in a batch. The runner owns the result, until the next call. */
const double *sow_pig_rule_run (SowPigRuleRunner *self, SowPigPosition position);

G_END_DECLS
