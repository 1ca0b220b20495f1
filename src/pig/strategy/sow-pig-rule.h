/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/sow-spelling.h"
#include "pig/model/sow-pig-state.h"
#include "pig/sentence/sow-pig-sentence.h"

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

/* The title is marked with N_(). */
typedef struct
{
  const char *title;
  const char *text;
} SowPigRuleExample;

/* Compiles @text, which has no "rule:" in front. The error says what may have been meant. Its
 * place goes into the zeroed @fault, or, if that is NULL, before the message as a column. */
SowPigRule *sow_pig_rule_parse (const char *text, SowFault *fault, GError **error);
void sow_pig_rule_free (SowPigRule *self);

gboolean sow_pig_rule_uses (const SowPigRule *self, SowPigVariable variable);

/* Whether the rule has the shape of a sentence's, which is then put into @sentence. */
gboolean sow_pig_rule_to_sentence (const SowPigRule *self, SowPigSentence *sentence);

/* The rule as a new sentence in the user's language. */
char *sow_pig_rule_describe (const SowPigRule *self);

/* Example number @index, or NULL past the last. */
const SowPigRuleExample *sow_pig_rule_get_example (guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowPigRule, sow_pig_rule_free)

G_END_DECLS
