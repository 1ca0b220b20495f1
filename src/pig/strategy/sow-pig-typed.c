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

static gboolean
is_one_word (const char *id)
{
  return g_ascii_isalpha (id[0]) && strpbrk (id, " 0123456789") == NULL;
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

/* @text begins at the character @offset of what was typed. */
static char *
translate_rule (const char *text, guint offset, SowFault *fault, GError **error)
{
  g_autoptr (SowPigRule) rule = sow_pig_rule_parse (text, fault, error);
  g_autofree char *quoted = NULL;

  if (rule != NULL)
    return g_strconcat (SOW_PIG_RULE_PREFIX, text, NULL);

  if (fault != NULL)
    {
      fault->start += offset;
      fault->end += offset;
      return NULL;
    }

  quoted = sow_text_quote (text);
  g_prefix_error (error, _ ("In the rule %s: "), quoted);
  return NULL;
}

/* Refuses @name, which has the look of a strategy's name, and is a slip for @kind if there is one.
 */
static void
refuse_name (const char *name, const SowStrategyKind *kind, SowFault *fault, GError **error)
{
  g_autofree char *meant = NULL;
  g_autoptr (GError) unknown = NULL;
  const char *colon = strchr (name, ':');
  const char *parameter;
  guint index;

  sow_catalog_look_up (sow_pig_get_catalog (), name, &index, &parameter, &unknown);
  if (kind == NULL)
    /* Translators: follows a list of the strategies. Typed sentences are English in every language.
     */
    sow_fail (error, _ ("%s. A sentence such as “stop at 20” works too."), unknown->message);
  else
    {
      g_autofree char *whole = NULL;

      if (kind->parameter == SOW_PARAMETER_NONE)
        whole = g_strdup (kind->id);
      else
        whole =
            g_strconcat (kind->id, ":", colon != NULL ? colon + 1 : kind->parameter_default, NULL);
      meant = sow_text_printable (whole);
      sow_fail (error, _ ("%s. Did you mean “%s”?"), unknown->message, meant);
    }

  if (fault != NULL)
    fault->suggestion = g_steal_pointer (&meant);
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
    return translate_rule (typed, 0, fault, error);

  simple = sow_spelling_simplify (typed);
  colon = strchr (simple, ':');
  name = trim (simple, simple, simple, &offset);
  id = g_strchomp (g_strndup (name, strcspn (name, ":")));
  kind = find_kind (id, 0);

  if (kind != NULL && (kind->parameter != SOW_PARAMETER_RULE || colon == NULL))
    return g_str_is_ascii (typed) && strpbrk (typed, "\"'`") == NULL ? g_strdup (typed)
                                                                     : g_steal_pointer (&name);

  text = trim (typed, simple, kind != NULL ? colon + 1 : simple, &offset);
  if (has_comparison (simple) || g_utf8_strlen (text, -1) > SOW_PIG_RULE_MAX_LENGTH)
    return translate_rule (text, offset, fault, error);

  strategy = translate_sentence (text, NULL, NULL);
  if (strategy != NULL)
    return strategy;
  if (kind != NULL)
    return translate_rule (text, offset, fault, error);

  /* "hold at 0" is near to a name, but its number makes it a sentence. */
  kind = strpbrk (id, "0123456789") == NULL ? find_kind (id, strlen (id) / 4) : NULL;
  if (kind == NULL && !is_one_word (id))
    return translate_sentence (typed, fault, error);

  refuse_name (name, kind, fault, error);
  return NULL;
}
