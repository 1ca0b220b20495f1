/* SPDX-License-Identifier: MIT */

/* Finds the sentence to suggest for a text outside the grammar. It picks out the numbers and the
 * words that it knows, however they are spelt, and gives each number the job that its neighbours
 * point to. */

#include "config.h"

#include <string.h>

#include "pig/sentence/sow-pig-sentence-private.h"

/* What a suggestion says where the text does not. */
#define USUAL_POINTS 20
#define OTHER_POINTS 25

typedef struct
{
  SowPigSentence sentence;
  SowPigLimit limits[2];
  /* Which of them is being filled, and whether each has been. */
  guint current;
  gboolean said[2];
  /* The next number belongs to the condition. */
  gboolean wants_amount;
  /* The first limit is for when the condition is false, as it is before "unless" or "but". */
  gboolean exception_last;
} Guess;

static gboolean
is (const char *word, const char *other)
{
  return g_strcmp0 (word, other) == 0;
}

static gboolean
counts_rolls (const char *word)
{
  const char *known = sow_pig_sentence_find_word (word);

  return is (known, "roll") || is (known, "rolls") || is (known, "time") || is (known, "times");
}

/* The number in a word such as "20pts" or "thirty", or 0. */
static int
find_number (const SentenceWord *word)
{
  guint64 number = word->number;

  if (number == 0)
    number = g_ascii_strtoull (word->text + strcspn (word->text, "0123456789"), NULL, 10);

  return MIN (number, SOW_PIG_SENTENCE_MAX_NUMBER);
}

/* A second number of the same kind must be for the other case. */
static void
add_limit (Guess *self, int points, int rolls)
{
  SowPigLimit *limit = &self->limits[self->current];

  if ((points > 0 && limit->points > 0) || (rolls > 0 && limit->rolls > 0))
    self->current = 1;

  limit = &self->limits[self->current];
  limit->points = limit->points > 0 ? limit->points : points;
  limit->rolls = limit->rolls > 0 ? limit->rolls : rolls;
  self->said[self->current] = TRUE;
}

/* Returns how many more words the number took up. */
static guint
add_number (Guess *self, const SentenceWord *word, const char *before)
{
  int number = find_number (word);
  gboolean has_units = number >= 20 && number % 10 == 0 && number < 100 && word[1].number > 0 &&
                       word[1].number < 10 && word[1].end - word[1].start > 1;
  const char *after = word[1 + has_units].text;

  if (has_units)
    number += word[1].number;
  if (is (before, "more") || is (before, "over") || is (before, "above"))
    number = MIN (number + 1, SOW_PIG_SENTENCE_MAX_NUMBER);

  if (self->wants_amount || is (after, "behind") || is (after, "ahead"))
    self->sentence.amount = number;
  else if (counts_rolls (word->text + strspn (word->text, "0123456789")) || counts_rolls (after) ||
           (counts_rolls (before) && !is (sow_pig_sentence_find_word (after), "points")))
    add_limit (self, 0, number);
  else
    add_limit (self, number, 0);

  self->wants_amount = FALSE;
  return has_units;
}

static void
add_word (Guess *self, const SentenceWord *word)
{
  const char *known = sow_pig_sentence_find_word (word->text);
  SowPigCondition *condition = &self->sentence.condition;

  if (is (known, "once") || is (known, "twice"))
    add_limit (self, 0, is (known, "once") ? 1 : 2);
  else if (is (known, "never") || is (known, "keep"))
    self->said[self->current] = TRUE;
  else if (is (known, "otherwise") || is (known, "unless") || is (word->text, "but"))
    {
      self->current = self->said[0];
      self->exception_last = !is (known, "otherwise") && *condition == SOW_PIG_ALWAYS;
    }
  else if (*condition != SOW_PIG_ALWAYS)
    return;
  else if (is (known, "behind") || is (known, "ahead"))
    {
      *condition = is (known, "behind") ? SOW_PIG_IF_BEHIND : SOW_PIG_IF_AHEAD;
      self->wants_amount = is (word[1].text, "by");
    }
  else if (is (known, "opponent") || is (known, "score"))
    {
      *condition = is (known, "score") ? SOW_PIG_IF_SCORE_IS : SOW_PIG_IF_OPPONENT_HAS;
      self->wants_amount = TRUE;
    }
}

/* Makes a whole sentence of what was found. */
static SowPigSentence
complete (Guess *self)
{
  SowPigSentence sentence = self->sentence;

  if (sentence.amount > 0 && sentence.condition == SOW_PIG_IF_BEHIND)
    sentence.condition = SOW_PIG_IF_BEHIND_BY;
  else if (sentence.amount > 0 && sentence.condition == SOW_PIG_IF_AHEAD)
    sentence.condition = SOW_PIG_IF_AHEAD_BY;
  else if (sentence.amount == 0 && SOW_PIG_CONDITION_HAS_AMOUNT (sentence.condition))
    sentence.condition = SOW_PIG_ALWAYS;

  /* In "stop when I score 20" the only number is the points. */
  if (!self->said[0] && sentence.condition == SOW_PIG_IF_SCORE_IS)
    return (SowPigSentence){ .limit.points = sentence.amount };

  for (guint i = 0; i < 2; i++)
    if (!self->said[i])
      self->limits[i].points =
          self->limits[!i].points == USUAL_POINTS ? OTHER_POINTS : USUAL_POINTS;

  if (sentence.condition == SOW_PIG_ALWAYS)
    return (SowPigSentence){ .limit = self->limits[0] };

  sentence.limit = self->limits[self->exception_last];
  sentence.otherwise = self->limits[!self->exception_last];

  return sentence;
}

gboolean
sow_pig_sentence_find_nearest (SowPigSentence *self, const SentenceWord *words)
{
  Guess guess = { 0 };
  const char *before = "";

  for (const SentenceWord *word = words; word->text[0] != '\0'; word++)
    {
      if (find_number (word) > 0)
        word += add_number (&guess, word, before);
      else
        add_word (&guess, word);

      if (!is (word->text, "than"))
        before = word->text;
    }

  *self = complete (&guess);

  return guess.said[0] || guess.sentence.amount > 0 || self->condition != SOW_PIG_ALWAYS;
}
