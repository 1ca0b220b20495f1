/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/sow-spelling.h"

G_BEGIN_DECLS

/* The numbers in a sentence go from 1 to this. */
#define SOW_PIG_SENTENCE_MAX_NUMBER 1000

/* When to stop: at so many points or after so many rolls, whichever comes first. 0 leaves one out,
 * and with both left out the player never stops short of a win. */
typedef struct
{
  int points;
  int rolls;
} SowPigLimit;

/* What a sentence can ask about the banked scores. A number in it means that many or more. */
typedef enum
{
  SOW_PIG_ALWAYS,
  SOW_PIG_IF_BEHIND,
  SOW_PIG_IF_AHEAD,
  SOW_PIG_IF_BEHIND_BY,
  SOW_PIG_IF_AHEAD_BY,
  SOW_PIG_IF_OPPONENT_HAS,
  SOW_PIG_IF_SCORE_IS,
  SOW_PIG_N_CONDITIONS
} SowPigCondition;

#define SOW_PIG_CONDITION_HAS_AMOUNT(condition) ((condition) >= SOW_PIG_IF_BEHIND_BY)

/* What a strategy in plain words means, as a plain value. Members that do not apply are 0. */
typedef struct
{
  SowPigCondition condition;
  int amount;
  SowPigLimit limit;
  /* For when the condition is false. */
  SowPigLimit otherwise;
} SowPigSentence;

/* Reads valid @text, such as "stop at 30 if behind, otherwise at 20". What is outside the grammar
 * is refused, and the nearest sentence, if any is near, goes into the zeroed @fault. */
gboolean sow_pig_sentence_parse (SowPigSentence *self,
                                 const char *text,
                                 SowFault *fault,
                                 GError **error);

/* Each of these returns a new string: the rule that means the same, without "rule:"; the English
 * that sow_pig_sentence_parse() reads; and a whole sentence in the user's language. */
char *sow_pig_sentence_to_rule (const SowPigSentence *self);
char *sow_pig_sentence_to_text (const SowPigSentence *self);
char *sow_pig_sentence_describe (const SowPigSentence *self);

G_END_DECLS
