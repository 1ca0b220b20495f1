/* SPDX-License-Identifier: MIT */

/* Writing a sentence out: as a rule, as it would be typed, and in the user's language. */

#include "config.h"

#include "pig/sentence/sow-pig-sentence.h"

#include <glib/gi18n.h>

/* A condition's amount, if it has one, follows each of these. */
static const struct
{
  const char *text;
  const char *rule;
  const char *negated_rule;
} conditions[] = {
  [SOW_PIG_IF_BEHIND] = { "behind", "score < opponent", "score >= opponent" },
  [SOW_PIG_IF_AHEAD] = { "ahead", "score > opponent", "score <= opponent" },
  [SOW_PIG_IF_BEHIND_BY] = { "behind by", "opponent - score >=", "opponent - score <" },
  [SOW_PIG_IF_AHEAD_BY] = { "ahead by", "score - opponent >=", "score - opponent <" },
  [SOW_PIG_IF_OPPONENT_HAS] = { "my opponent has", "opponent >=", "opponent <" },
  [SOW_PIG_IF_SCORE_IS] = { "my score is", "score >=", "score <" },
};

static char *
add_amount (const char *start, SowPigCondition condition, int amount)
{
  return SOW_PIG_CONDITION_HAS_AMOUNT (condition) ? g_strdup_printf ("%s %d", start, amount)
                                                  : g_strdup (start);
}

static char *
condition_to_rule (SowPigCondition condition, int amount, gboolean negated)
{
  return add_amount (negated ? conditions[condition].negated_rule : conditions[condition].rule,
                     condition, amount);
}

/* Adds one way to stop to @rule, which applies only where @guard is true if there is one. */
static void
append_limit (GString *rule, const char *guard, SowPigLimit limit)
{
  if (limit.points == 0 && limit.rolls == 0)
    return;

  if (rule->len > 0)
    g_string_append (rule, " or ");
  if (guard != NULL)
    g_string_append_printf (rule, "%s and ", guard);

  if (limit.rolls == 0)
    g_string_append_printf (rule, "turn >= %d", limit.points);
  else if (limit.points == 0)
    g_string_append_printf (rule, "rolls >= %d", limit.rolls);
  else if (guard == NULL)
    g_string_append_printf (rule, "turn >= %d or rolls >= %d", limit.points, limit.rolls);
  else
    g_string_append_printf (rule, "(turn >= %d or rolls >= %d)", limit.points, limit.rolls);
}

char *
sow_pig_sentence_to_rule (const SowPigSentence *self)
{
  GString *rule = g_string_new (NULL);

  if (self->condition == SOW_PIG_ALWAYS)
    append_limit (rule, NULL, self->limit);
  else
    {
      g_autofree char *when = condition_to_rule (self->condition, self->amount, FALSE);
      g_autofree char *unless = condition_to_rule (self->condition, self->amount, TRUE);

      append_limit (rule, when, self->limit);
      append_limit (rule, unless, self->otherwise);
    }

  /* This is never true, and names no goal, which the whole-class game does not have. */
  if (rule->len == 0)
    g_string_append (rule, "turn < 0");

  return g_string_free (rule, FALSE);
}

static char *
limit_to_text (SowPigLimit limit)
{
  const char *rolls = limit.rolls == 1 ? "roll" : "rolls";

  if (limit.rolls == 0)
    return limit.points == 0 ? g_strdup ("never stop")
                             : g_strdup_printf ("stop at %d", limit.points);
  if (limit.points == 0)
    return g_strdup_printf ("stop after %d %s", limit.rolls, rolls);

  return g_strdup_printf ("stop at %d or after %d %s", limit.points, limit.rolls, rolls);
}

char *
sow_pig_sentence_to_text (const SowPigSentence *self)
{
  g_autofree char *limit = limit_to_text (self->limit);
  g_autofree char *otherwise = limit_to_text (self->otherwise);
  g_autofree char *condition = NULL;

  if (self->condition == SOW_PIG_ALWAYS)
    return g_steal_pointer (&limit);

  condition = add_amount (conditions[self->condition].text, self->condition, self->amount);
  return g_strdup_printf ("%s if %s, otherwise %s", limit, condition, otherwise);
}

static char *
describe_limit (SowPigLimit limit)
{
  /* Translators: this and the next complete "stop %s". */
  g_autofree char *points =
      g_strdup_printf (ngettext ("at %d point", "at %d points", limit.points), limit.points);
  g_autofree char *rolls =
      g_strdup_printf (ngettext ("after %d roll", "after %d rolls", limit.rolls), limit.rolls);

  if (limit.points == 0 && limit.rolls == 0)
    return g_strdup (_ ("never stop"));
  if (limit.points == 0 || limit.rolls == 0)
    /* Translators: as in "stop at 20 points" or "stop after 4 rolls". */
    return g_strdup_printf (_ ("stop %s"), limit.points > 0 ? points : rolls);

  /* Translators: as in "stop at 20 points or after 4 rolls, whichever comes first". */
  return g_strdup_printf (_ ("stop %s or %s, whichever comes first"), points, rolls);
}

static char *
describe_condition (SowPigCondition condition, int amount)
{
  switch (condition)
    {
    case SOW_PIG_IF_BEHIND:
      return g_strdup (_ ("If I am behind"));
    case SOW_PIG_IF_AHEAD:
      return g_strdup (_ ("If I am ahead"));
    case SOW_PIG_IF_BEHIND_BY:
      return g_strdup_printf (_ ("If I am behind by %d or more"), amount);
    case SOW_PIG_IF_AHEAD_BY:
      return g_strdup_printf (_ ("If I am ahead by %d or more"), amount);
    case SOW_PIG_IF_OPPONENT_HAS:
      return g_strdup_printf (_ ("If my opponent has %d or more"), amount);
    default:
      return g_strdup_printf (_ ("If my score is %d or more"), amount);
    }
}

char *
sow_pig_sentence_describe (const SowPigSentence *self)
{
  g_autofree char *limit = describe_limit (self->limit);
  g_autofree char *otherwise = describe_limit (self->otherwise);
  g_autofree char *condition = NULL;
  GString *sentence;

  if (self->condition != SOW_PIG_ALWAYS)
    {
      condition = describe_condition (self->condition, self->amount);
      /* Translators: as in "If I am behind, stop at 30 points. Otherwise, never stop." */
      return g_strdup_printf (_ ("%s, %s. Otherwise, %s."), condition, limit, otherwise);
    }

  sentence =
      g_string_append_unichar (g_string_new (NULL), g_unichar_totitle (g_utf8_get_char (limit)));
  /* Translators: ends a sentence. */
  g_string_append_printf (sentence, C_ ("sentence", "%s."), g_utf8_next_char (limit));

  return g_string_free (sentence, FALSE);
}
