/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/sow-error.h"
#include "core/sow-text.h"
#include "pig/strategy/sow-pig-rule-private.h"

#define MAX_NUMBER 1000000000

typedef struct
{
  const char *text;
  int symbol;
} Spelling;

typedef struct
{
  const char *typed;
  const char *meant;
} Slip;

/* clang-format off */
static const Spelling words[] = {
  { "score", SOW_PIG_VARIABLE_SCORE }, { "opponent", SOW_PIG_VARIABLE_OPPONENT },
  { "turn", SOW_PIG_VARIABLE_TURN }, { "rolls", SOW_PIG_VARIABLE_ROLLS },
  { "goal", SOW_PIG_VARIABLE_GOAL },
  { "and", RULE_AND }, { "or", RULE_OR }, { "not", RULE_NOT },
  { "min", RULE_MIN }, { "max", RULE_MAX }, { "abs", RULE_ABS },
  { "floor", RULE_FLOOR }, { "ceil", RULE_CEIL }, { "round", RULE_ROUND },
};

/* Each comes before any sign that it begins with. */
static const Spelling signs[] = {
  { "<=", RULE_AT_MOST }, { "≤", RULE_AT_MOST }, { "⩽", RULE_AT_MOST }, { "≦", RULE_AT_MOST },
  { ">=", RULE_AT_LEAST }, { "≥", RULE_AT_LEAST }, { "⩾", RULE_AT_LEAST }, { "≧", RULE_AT_LEAST },
  { "<", RULE_LESS }, { ">", RULE_GREATER },
  { "==", RULE_EQUAL }, { "=", RULE_EQUAL }, { "!=", RULE_UNEQUAL }, { "≠", RULE_UNEQUAL },
  { "&&", RULE_AND }, { "||", RULE_OR }, { "!", RULE_NOT },
  { "+", RULE_PLUS }, { "-", RULE_MINUS },
  { "*", RULE_TIMES }, { "×", RULE_TIMES }, { "·", RULE_TIMES },
  { "/", RULE_DIVIDE }, { "÷", RULE_DIVIDE }, { "%", RULE_MODULO },
  { "(", RULE_OPEN }, { ")", RULE_CLOSE }, { ",", RULE_COMMA },
};

static const Slip mistaken_words[] = {
  { "total", "turn" }, { "turn_total", "turn" }, { "turntotal", "turn" }, { "points", "turn" },
  { "pot", "turn" }, { "sum", "turn" }, { "me", "score" }, { "my_score", "score" },
  { "myscore", "score" }, { "bank", "score" }, { "banked", "score" }, { "other", "opponent" },
  { "enemy", "opponent" }, { "opp_score", "opponent" }, { "target", "goal" },
  { "throws", "rolls" }, { "mod", "%" }, { "x", "*" }, { "is", "=" },
};

static const Slip mistaken_signs[] = {
  { "=>", ">=" }, { "=<", "<=" }, { "<>", "!=" }, { "> =", ">=" }, { "< =", "<=" },
  { "===", "=" }, { "&", "and" }, { "|", "or" }, { "[", "(" }, { "]", ")" }, { "{", "(" },
  { "}", ")" }, { ";", "," }, { ":", "/" },
};
/* clang-format on */

static const char *
guess_word (const char *word)
{
  guint fewest = strlen (word) / 3 + 1;
  const char *guess = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (mistaken_words); i++)
    if (g_str_equal (word, mistaken_words[i].typed))
      return mistaken_words[i].meant;

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    {
      gboolean overlaps =
          g_str_has_prefix (words[i].text, word) || g_str_has_prefix (word, words[i].text);
      guint edits = overlaps && strlen (words[i].text) > 3
                        ? 0
                        : sow_spelling_count_edits (word, words[i].text);

      if (edits < fewest)
        {
          fewest = edits;
          guess = words[i].text;
        }
    }

  return guess;
}

static gboolean
fail_unknown (const RuleSource *source, SowPigRuleSpan span, const char *meant)
{
  g_autofree char *quoted = sow_pig_rule_quote (source, span);

  if (meant != NULL)
    {
      sow_pig_rule_suggest (source, span, meant);
      return sow_pig_rule_fail (source, span, _ ("%s is unknown. Did you mean “%s”?"), quoted,
                                meant);
    }

  /* Translators: the words of the rule language are English in every language. */
  return sow_pig_rule_fail (
      source, span,
      _ ("%s is unknown. A rule compares numbers and score, opponent, turn, rolls or goal, as in “turn >= 20”"),
      quoted);
}

static gboolean
scan_word (const RuleSource *source, const char *start, RuleToken *token)
{
  g_autofree char *word = NULL;
  const char *end = start;

  for (; g_unichar_isalpha (g_utf8_get_char (end)) || *end == '_'; end = g_utf8_next_char (end))
    token->span.end++;
  word = g_strndup (start, end - start);

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    {
      if (g_str_equal (word, words[i].text))
        {
          token->symbol = words[i].symbol;
          return TRUE;
        }
    }

  return fail_unknown (source, token->span, guess_word (word));
}

static gboolean
scan_number (const RuleSource *source, const char *start, RuleToken *token)
{
  g_autofree char *digits = g_strndup (start, strspn (start, "0123456789."));
  char *end;

  token->symbol = RULE_NUMBER;
  token->span.end += strlen (digits);
  token->number = g_ascii_strtod (digits, &end);

  if (*end != '\0')
    return sow_pig_rule_fail (source, token->span, _ ("A number has one decimal point at most"));
  if (token->number > MAX_NUMBER)
    return sow_pig_rule_fail (source, token->span, _ ("A number can be %d at most"), MAX_NUMBER);

  return TRUE;
}

static gboolean
scan_sign (const RuleSource *source, const char *start, RuleToken *token)
{
  const Spelling *sign = NULL;

  for (guint i = 0; sign == NULL && i < G_N_ELEMENTS (signs); i++)
    if (g_str_has_prefix (start, signs[i].text))
      sign = &signs[i];

  for (guint i = 0; i < G_N_ELEMENTS (mistaken_signs); i++)
    {
      const Slip *slip = &mistaken_signs[i];

      if (g_str_has_prefix (start, slip->typed) &&
          (sign == NULL || strlen (slip->typed) > strlen (sign->text)))
        {
          token->span.end += strlen (slip->typed);
          return fail_unknown (source, token->span, slip->meant);
        }
    }

  token->span.end += sign != NULL ? g_utf8_strlen (sign->text, -1) : 1;
  if (sign == NULL)
    return fail_unknown (source, token->span, NULL);

  token->symbol = sign->symbol;
  return TRUE;
}

static gboolean
scan_token (const RuleSource *source, const char *start, RuleToken *token)
{
  if (*start == '\0')
    return TRUE;
  if (g_ascii_isdigit (start[0]) || (start[0] == '.' && g_ascii_isdigit (start[1])))
    return scan_number (source, start, token);
  if (g_unichar_isalpha (g_utf8_get_char (start)))
    return scan_word (source, start, token);

  return scan_sign (source, start, token);
}

static gboolean
check_text (const RuleSource *source)
{
  const char *end;
  gboolean valid = g_utf8_validate (source->text, -1, &end);
  guint length = g_utf8_strlen (source->text, end - source->text);

  if (length > SOW_PIG_RULE_MAX_LENGTH)
    return sow_pig_rule_fail (source, (SowPigRuleSpan){ SOW_PIG_RULE_MAX_LENGTH, length },
                              _ ("A rule can have at most %d characters"), SOW_PIG_RULE_MAX_LENGTH);
  if (!valid)
    return sow_pig_rule_fail (source, (SowPigRuleSpan){ length, length },
                              _ ("This is not UTF-8 text"));

  return TRUE;
}

GArray *
sow_pig_rule_scan (const RuleSource *source)
{
  g_autoptr (GArray) tokens = g_array_new (FALSE, FALSE, sizeof (RuleToken));
  g_autofree char *folded = NULL;
  RuleToken token = { 0 };
  const char *next;

  if (!check_text (source))
    return NULL;

  folded = g_strdelimit (sow_spelling_simplify (source->text), "'", ' ');
  next = folded;
  while (token.symbol != RULE_END)
    {
      guint spaces = strspn (next, " ");
      guint column = token.span.end + spaces;

      token = (RuleToken){ .symbol = RULE_END, .span = { column, column } };
      if (!scan_token (source, next + spaces, &token))
        return NULL;

      g_array_append_val (tokens, token);
      next = g_utf8_offset_to_pointer (next + spaces, token.span.end - column);
    }

  return g_steal_pointer (&tokens);
}

gboolean
sow_pig_rule_fail (const RuleSource *source, SowPigRuleSpan span, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (source->fault != NULL)
    {
      source->fault->start = span.start;
      source->fault->end = span.end;
      return sow_fail (source->error, "%s", message);
    }

  /* Translators: where a rule is wrong, and then a sentence that says how. */
  return sow_fail (source->error, _ ("Column %u: %s"), span.start + 1, message);
}

void
sow_pig_rule_suggest (const RuleSource *source, SowPigRuleSpan span, const char *meant)
{
  g_autofree char *before = g_utf8_substring (source->text, 0, span.start);

  if (source->fault != NULL)
    source->fault->suggestion =
        g_strconcat (before, meant, g_utf8_offset_to_pointer (source->text, span.end), NULL);
}

char *
sow_pig_rule_quote (const RuleSource *source, SowPigRuleSpan span)
{
  g_autofree char *part = g_utf8_substring (source->text, span.start, span.end);

  return sow_text_quote (part);
}
