/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/strategy/sow-pig-typed.h"
#include "pig/strategy/sow-pig-warnings.h"

G_BEGIN_DECLS

/* How a typed text was understood as a strategy, in a form fit to show to its author. Either
 * @strategy or @problem is NULL. All the words are plain text in the user's language. */
typedef struct
{
  /* What is evaluated and stored, such as "rule:turn >= 20" or "optimal", and that in words. */
  char *strategy;
  char *words;
  /* Why the text is refused, with a question or a suggestion, and where in it the fault is. */
  char *problem;
  SowFault fault;
} SowPigReading;

/* Reads a name, a rule with or without "rule:", or a sentence. It is quick enough for every
 * keystroke, and any thread may call it. */
SowPigReading *sow_pig_reading_new (const char *typed);
void sow_pig_reading_free (SowPigReading *self);

/* Each of these takes any text that sow_pig_reading_new() does. */

/* @strategy as a new sentence in the user's language, or NULL if it is refused. */
char *sow_pig_describe (const char *strategy);

/* Its warnings in a game with @settings, which are those of plain Pig if NULL. Only what plays by
 * a rule has any. See sow_pig_rule_find_warnings() for how long it takes. */
SowPigWarnings sow_pig_find_warnings (const char *strategy, const SowPigSettings *settings);

/* Whether a sentence can say it, which is then put into @sentence. */
gboolean sow_pig_find_sentence (const char *strategy, SowPigSentence *sentence);

/* What to put into an entry for the text of a stored @rule, as a new string: the sentence that
 * translates into just that text, if there is one, and otherwise the rule itself. */
char *sow_pig_rule_text_for_editing (const char *rule);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowPigReading, sow_pig_reading_free)

G_END_DECLS
