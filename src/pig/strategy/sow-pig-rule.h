/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/model/sow-pig-state.h"

G_BEGIN_DECLS

/* In characters, and in levels of parentheses, functions and signs. */
#define SOW_PIG_RULE_MAX_LENGTH 1000
#define SOW_PIG_RULE_MAX_NESTING 32

/* The highest goal at which a rule that uses "rolls" can be simulated or evaluated. */
#define SOW_PIG_RULE_MAX_GOAL_WITH_ROLLS 200

/* A condition for holding, such as "turn >= 20", compiled. It never changes. */
typedef struct _SowPigRule SowPigRule;

typedef enum
{
  SOW_PIG_VARIABLE_SCORE,
  SOW_PIG_VARIABLE_OPPONENT,
  SOW_PIG_VARIABLE_TURN,
  SOW_PIG_VARIABLE_ROLLS,
  SOW_PIG_VARIABLE_GOAL,
  SOW_PIG_N_VARIABLES
} SowPigVariable;

/* The part of a rule that is at fault, in characters from 0. It is empty where something is
 * missing. The message's column is @start + 1. */
typedef struct
{
  guint start;
  guint end;
} SowPigRuleSpan;

/* The title is marked with N_(). */
typedef struct
{
  const char *title;
  const char *text;
} SowPigRuleExample;

/* Compiles @text, which has no "rule:" in front. The error gives the column and what may have been
 * meant. @fault may be NULL. */
SowPigRule *sow_pig_rule_parse (const char *text, SowPigRuleSpan *fault, GError **error);
void sow_pig_rule_free (SowPigRule *self);

gboolean sow_pig_rule_uses (const SowPigRule *self, SowPigVariable variable);

/* Example number @index, or NULL past the last. */
const SowPigRuleExample *sow_pig_rule_get_example (guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowPigRule, sow_pig_rule_free)

G_END_DECLS
