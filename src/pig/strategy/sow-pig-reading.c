/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/strategy/sow-pig-reading.h"

#include <glib/gi18n.h>

#include "pig/strategy/sow-pig-strategy.h"

/* A built-in strategy without a parameter has better words of its own than its rule gives. */
static char *
describe (const SowPigStrategy *strategy)
{
  return strategy->kind->parameter == SOW_PARAMETER_NONE
             ? g_strdup (_ (strategy->kind->explanation))
             : sow_pig_rule_describe (strategy->rule);
}

SowPigReading *
sow_pig_reading_new (const char *typed)
{
  SowPigReading *self = g_new0 (SowPigReading, 1);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = sow_pig_typed_translate (typed, &self->fault, &error);
  g_autoptr (SowPigStrategy) strategy = text != NULL ? sow_pig_strategy_parse (text, &error) : NULL;

  if (strategy == NULL)
    {
      self->problem = g_strdup (error->message);
      return self;
    }

  self->strategy = g_strstrip (g_steal_pointer (&text));
  self->words = describe (strategy);

  return self;
}

void
sow_pig_reading_free (SowPigReading *self)
{
  g_free (self->strategy);
  g_free (self->words);
  g_free (self->problem);
  sow_fault_clear (&self->fault);
  g_free (self);
}

char *
sow_pig_describe (const char *strategy)
{
  g_autoptr (SowPigStrategy) parsed = sow_pig_strategy_parse (strategy, NULL);

  return parsed != NULL ? describe (parsed) : NULL;
}

SowPigWarnings
sow_pig_find_warnings (const char *strategy, const SowPigSettings *settings)
{
  g_autoptr (SowPigStrategy) parsed = sow_pig_strategy_parse (strategy, NULL);
  SowPigSettings plain = sow_pig_settings_default (NULL);

  if (parsed == NULL || parsed->rule == NULL)
    return 0;

  return sow_pig_rule_find_warnings (parsed->rule, settings != NULL ? settings : &plain);
}

gboolean
sow_pig_find_sentence (const char *strategy, SowPigSentence *sentence)
{
  g_autoptr (SowPigStrategy) parsed = sow_pig_strategy_parse (strategy, NULL);

  return parsed != NULL && parsed->rule != NULL &&
         sow_pig_rule_to_sentence (parsed->rule, sentence);
}

char *
sow_pig_rule_text_for_editing (const char *rule)
{
  g_autofree char *translation = NULL;
  SowPigSentence sentence;

  if (sow_pig_find_sentence (rule, &sentence))
    translation = sow_pig_sentence_to_rule (&sentence);

  return g_strcmp0 (translation, rule) == 0 ? sow_pig_sentence_to_text (&sentence)
                                            : g_strdup (rule);
}
