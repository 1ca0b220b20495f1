/* SPDX-License-Identifier: MIT */

/* Tells which of three things a text is: a strategy's name, a rule or a sentence. No text is two of
 * them. For one that is none, it chooses whose error will help most. */

#include "config.h"

#include "pig/strategy/sow-pig-typed.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/sow-error.h"
#include "core/sow-text.h"
#include "pig/strategy/sow-pig-catalog.h"
#include "pig/strategy/sow-pig-rule.h"

/* What may stand around a text, once it is simplified. */
#define PADDING " '"

/* The part of @typed from the place @from in its @simple form, without the padding. */
static char *
trim (const char *typed, const char *simple, const char *from, guint *offset)
{
  const char *start = from + strspn (from, PADDING);
  const char *end = start + strlen (start);

  while (end > start && strchr (PADDING, end[-1]) != NULL)
    end--;

  *offset = g_utf8_pointer_to_offset (simple, start);
  return g_utf8_substring (typed, *offset, g_utf8_pointer_to_offset (simple, end));
}

/* The kind whose name is at most @max_edits away from @id, or NULL. */
static const SowStrategyKind *
find_kind (const char *id, guint max_edits)
{
  const SowStrategyKind *kind;

  for (guint i = 0; (kind = sow_pig_get_catalog ()->get_kind (i)) != NULL; i++)
    if (sow_spelling_count_edits (id, kind->id) <= max_edits)
      return kind;

  return NULL;
}

static gboolean
has_comparison (const char *simple)
{
  for (const char *p = simple; *p != '\0'; p = g_utf8_next_char (p))
    if (g_utf8_strchr ("<>=≤≥≠⩽⩾≦≧", -1, g_utf8_get_char (p)) != NULL)
      return TRUE;

  return FALSE;
}

/* Whether its first word is one that no rule has, as in "stop when turn >= 20". */
static gboolean
begins_like_sentence (const char *simple)
{
  static const char *const words[] = { "stop", "hold", "stick", "sit", "i", "if", "always", NULL };
  const char *start = simple + strspn (simple, PADDING);
  g_autofree char *first = g_strndup (start, strcspn (start, PADDING));

  return g_strv_contains (words, first);
}

static char *
translate_sentence (const char *text, SowFault *fault, GError **error)
{
  g_auto (SowFault) unwanted = { 0 };
  g_autofree char *rule = NULL;
  SowPigSentence sentence;

  if (!sow_pig_sentence_parse (&sentence, text, fault != NULL ? fault : &unwanted, error))
    return NULL;

  rule = sow_pig_sentence_to_rule (&sentence);
  return g_strconcat (SOW_PIG_RULE_PREFIX, rule, NULL);
}

static char *
translate_rule (const char *text, SowFault *fault, GError **error)
{
  g_autoptr (SowPigRule) rule = sow_pig_rule_parse (text, fault, error);
  g_autofree char *quoted = NULL;

  if (rule != NULL)
    return g_strconcat (SOW_PIG_RULE_PREFIX, text, NULL);

  quoted = sow_text_quote (text);
  if (fault == NULL)
    g_prefix_error (error, _ ("In the rule %s: "), quoted);

  return NULL;
}

/* Refuses @name, which is a slip for @kind. */
static void
refuse_slip (const char *name, const SowStrategyKind *kind, SowFault *fault, GError **error)
{
  const char *colon = strchr (name, ':');
  const char *parameter = colon != NULL ? colon + 1 : kind->parameter_default;
  g_autofree char *whole =
      g_strjoin (":", kind->id, kind->parameter != SOW_PARAMETER_NONE ? parameter : NULL, NULL);
  g_autofree char *meant = sow_text_printable (whole);
  g_autofree char *quoted = sow_text_quote (name);

  sow_fail (error, _ ("There is no strategy %s. Did you mean “%s”?"), quoted, meant);
  if (fault != NULL)
    fault->suggestion = g_steal_pointer (&meant);
}

/* Refuses a @name that is near to nothing, with the list of those that there are. */
static void
refuse_name (const char *name, GError **error)
{
  g_autoptr (GError) unknown = NULL;
  const char *parameter;
  guint index;

  sow_catalog_look_up (sow_pig_get_catalog (), name, &index, &parameter, &unknown);
  /* Translators: follows a list of the strategies. Typed sentences are English in every language.
   */
  sow_fail (error, _ ("%s. A sentence such as “stop at 20” works too."), unknown->message);
}

/* Translates @text, which is no strategy's name. @after_prefix says that "rule:" stood before it.
 */
static char *
translate_unnamed (const char *text, gboolean after_prefix, SowFault *fault, GError **error)
{
  g_autofree char *simple = sow_spelling_simplify (text);
  g_autofree char *id = g_strchomp (g_strndup (simple, strcspn (simple, ":")));
  gboolean has_digits = strpbrk (id, "0123456789") != NULL;
  g_auto (SowFault) nearest = { 0 };
  const SowStrategyKind *kind;
  char *strategy;

  if (g_utf8_strlen (text, -1) > SOW_PIG_RULE_MAX_LENGTH)
    return translate_rule (text, fault, error);

  strategy = translate_sentence (text, &nearest, NULL);
  if (strategy != NULL)
    return strategy;
  if ((after_prefix || has_comparison (simple)) && !begins_like_sentence (simple))
    return translate_rule (text, fault, error);

  /* "hold at 0" is near to a name, but its number makes it a sentence. */
  kind = has_digits || after_prefix ? NULL : find_kind (id, strlen (id) / 4);
  if (kind != NULL)
    refuse_slip (simple, kind, fault, error);
  else if (fault == NULL && nearest.suggestion == NULL && !has_digits && strchr (id, ' ') == NULL)
    refuse_name (text, error);
  else
    return translate_sentence (text, fault, error);

  return NULL;
}

char *
sow_pig_typed_translate (const char *typed, SowFault *fault, GError **error)
{
  g_autofree char *simple = NULL;
  g_autofree char *name = NULL;
  g_autofree char *id = NULL;
  g_autofree char *text = NULL;
  const SowStrategyKind *kind;
  const char *colon;
  char *strategy;
  guint offset;

  if (!g_utf8_validate (typed, -1, NULL))
    return translate_rule (typed, fault, error);

  simple = sow_spelling_simplify (typed);
  colon = strchr (simple, ':');
  name = trim (simple, simple, simple, &offset);
  id = g_strchomp (g_strndup (name, strcspn (name, ":")));
  kind = find_kind (id, 0);

  /* A name in plain ASCII keeps the letter case that it was typed in. */
  if (kind != NULL && (kind->parameter != SOW_PARAMETER_RULE || colon == NULL))
    return g_str_is_ascii (typed) && strpbrk (typed, "\"'`") == NULL ? g_strdup (typed)
                                                                     : g_steal_pointer (&name);

  text = trim (typed, simple, kind != NULL ? colon + 1 : simple, &offset);
  strategy = translate_unnamed (text, kind != NULL, fault, error);
  if (strategy == NULL && fault != NULL)
    {
      fault->start += offset;
      fault->end += offset;
    }

  return strategy;
}
