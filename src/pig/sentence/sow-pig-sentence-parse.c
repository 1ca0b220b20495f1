/* SPDX-License-Identifier: MIT */

/* The grammar of sentences, which is closed: whatever is not here is refused.
 *
 *   sentence   limit | limit if condition otherwise limit | if condition limit otherwise limit
 *   limit      never | part [ or part [ whichever comes first ] ]
 *   part       points | rolls
 *
 * The forms of never, points, rolls and condition are in the tables below. A limit may begin with
 * "I", "I will" or "always", and only the first part of a sentence needs its "stop".
 */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/sow-error.h"
#include "core/sow-text.h"
#include "pig/sentence/sow-pig-sentence-private.h"

typedef struct
{
  const SentenceWord *next;
  /* The first word that no form could take, which is where a refusal points. */
  const SentenceWord *furthest;
  gboolean has_verb;
  gboolean lacks_otherwise;
} Parser;

/* In a form, N is a number, and a | stands between words of which any one will do. */
static const char *const points_forms[] = {
  "stop at N", "stop when i have N", "stop when i get to N", "roll until N", NULL,
};
static const char *const rolls_forms[] = {
  "stop after N rolls|roll",
  "roll N times|time",
  "N rolls|roll",
  NULL,
};
static const char *const never_forms[] = { "never stop", "keep rolling", NULL };
static const char *const condition_forms[] = {
  [SOW_PIG_IF_BEHIND] = "behind",
  [SOW_PIG_IF_AHEAD] = "ahead",
  [SOW_PIG_IF_BEHIND_BY] = "behind by N",
  [SOW_PIG_IF_AHEAD_BY] = "ahead by N",
  [SOW_PIG_IF_OPPONENT_HAS] = "my opponent has N",
  [SOW_PIG_IF_SCORE_IS] = "my score is N",
};

static gboolean
is_out_of_range (const SentenceWord *word)
{
  return g_str_equal (word->text, SENTENCE_NUMBER) &&
         (word->number < 1 || word->number > SOW_PIG_SENTENCE_MAX_NUMBER);
}

/* Steps over the words of @form if they all come next, and then puts its N into @number. */
static gboolean
take (Parser *self, const char *form, int *number)
{
  g_auto (GStrv) parts = g_strsplit (form, " ", -1);
  const SentenceWord *word = self->next;
  int value = 0;

  for (char **part = parts; *part != NULL; part++, word++)
    {
      g_auto (GStrv) choices = g_strsplit (*part, "|", -1);

      if (!g_strv_contains ((const char *const *) choices, word->text) || is_out_of_range (word))
        return FALSE;
      value = MAX (value, word->number);
      self->furthest = MAX (self->furthest, word + 1);
    }

  if (number != NULL)
    *number = value;
  self->next = word;

  return TRUE;
}

static gboolean
take_any (Parser *self, const char *const *forms, int *number)
{
  for (; *forms != NULL; forms++)
    if (take (self, *forms, number) || (self->has_verb && g_str_has_prefix (*forms, "stop ") &&
                                        take (self, *forms + strlen ("stop "), number)))
      return self->has_verb = TRUE;

  return FALSE;
}

static void
skip_subject (Parser *self)
{
  take (self, "always", NULL);
  if (take (self, "i", NULL))
    take (self, "will", NULL);
  take (self, "always", NULL);
}

static void
skip_unit (Parser *self)
{
  take (self, "points|point", NULL);
  take (self, "or more", NULL);
}

/* Reads whichever of the points and the rolls @limit still lacks. */
static gboolean
parse_part (Parser *self, SowPigLimit *limit)
{
  skip_subject (self);
  if (limit->points == 0 && take_any (self, points_forms, &limit->points))
    {
      skip_unit (self);
      return TRUE;
    }
  if (limit->rolls != 0)
    return FALSE;

  if (take (self, "roll once", NULL))
    limit->rolls = 1;
  else if (take (self, "roll twice", NULL))
    limit->rolls = 2;
  else
    take_any (self, rolls_forms, &limit->rolls);

  return self->has_verb = limit->rolls != 0;
}

static gboolean
parse_limit (Parser *self, SowPigLimit *limit)
{
  skip_subject (self);
  if (take_any (self, never_forms, NULL))
    return TRUE;
  if (!parse_part (self, limit))
    return FALSE;
  if (!take (self, "or", NULL))
    return TRUE;
  if (!parse_part (self, limit))
    return FALSE;

  take (self, "whichever comes first", NULL);
  return TRUE;
}

static gboolean
parse_condition (Parser *self, SowPigSentence *sentence)
{
  guint last = take (self, "i am", NULL) ? SOW_PIG_IF_AHEAD_BY : SOW_PIG_IF_SCORE_IS;

  /* Going backwards tries "behind by" before "behind". */
  for (sentence->condition = last; sentence->condition != SOW_PIG_ALWAYS; sentence->condition--)
    if (take (self, condition_forms[sentence->condition], &sentence->amount))
      break;

  if (SOW_PIG_CONDITION_HAS_AMOUNT (sentence->condition))
    skip_unit (self);

  return sentence->condition != SOW_PIG_ALWAYS;
}

static gboolean
is_at_end (Parser *self)
{
  return self->next->text[0] == '\0';
}

static gboolean
parse_sentence (Parser *self, SowPigSentence *sentence)
{
  if (take (self, "if", NULL))
    {
      if (!parse_condition (self, sentence) || !parse_limit (self, &sentence->limit))
        return FALSE;
    }
  else
    {
      if (!parse_limit (self, &sentence->limit))
        return FALSE;
      if (!take (self, "if", NULL))
        return is_at_end (self);
      if (!parse_condition (self, sentence))
        return FALSE;
    }

  self->lacks_otherwise = is_at_end (self);

  return take (self, "otherwise", NULL) && parse_limit (self, &sentence->otherwise) &&
         is_at_end (self);
}

/* Whether @word is a number that stands where a whole limit should. */
static gboolean
is_bare_number (const SentenceWord *word, const SentenceWord *first)
{
  return g_str_equal (word->text, SENTENCE_NUMBER) &&
         (word == first || g_str_equal (word[-1].text, "or") ||
          g_str_equal (word[-1].text, "otherwise"));
}

/* Says why the parser stopped, and what to do about it. */
static gboolean
refuse (Parser *self, const char *text, const SentenceWord *words, SowFault *fault, GError **error)
{
  const SentenceWord *word = self->furthest;
  g_autofree char *typed = g_utf8_substring (text, word->start, word->end);
  g_autofree char *quoted = sow_text_quote (typed);
  g_autofree char *whole = sow_text_quote (text);
  SowPigSentence nearest;

  *fault = (SowFault){ word->start, word->end };
  if (is_out_of_range (word))
    return sow_fail (error, _ ("%s does not fit: use a number from 1 to %d"), quoted,
                     SOW_PIG_SENTENCE_MAX_NUMBER);

  if (!sow_pig_sentence_find_nearest (&nearest, words))
    /* Translators: typed sentences are English in every language. */
    return sow_fail (error, _ ("%s does not say when to stop. Try “stop at 20” or “roll 4 times”."),
                     whole);

  fault->suggestion = sow_pig_sentence_to_text (&nearest);
  if (word > words && word->text[0] == '\0' && is_bare_number (word - 1, words))
    /* Translators: typed sentences are English in every language. */
    return sow_fail (error, _ ("Is that points or rolls? Write “stop at %d” or “roll %d times”."),
                     word[-1].number, word[-1].number);
  if (self->lacks_otherwise)
    return sow_fail (error, _ ("And what do you do the rest of the time? Say both, as in “%s”."),
                     fault->suggestion);
  if (word->start == word->end)
    return sow_fail (error, _ ("%s is not finished. Did you mean “%s”?"), whole, fault->suggestion);

  return sow_fail (error, _ ("Sowitzer does not understand %s here. Did you mean “%s”?"), quoted,
                   fault->suggestion);
}

gboolean
sow_pig_sentence_parse (SowPigSentence *self, const char *text, SowFault *fault, GError **error)
{
  g_autoptr (GArray) array = sow_pig_sentence_split (text);
  const SentenceWord *words = (SentenceWord *) array->data;
  Parser parser = { words, words };

  *self = (SowPigSentence){ 0 };

  return parse_sentence (&parser, self) || refuse (&parser, text, words, fault, error);
}
