/* SPDX-License-Identifier: MIT */

/* The vocabulary of sentences, and the splitting of a text into words. */

#include "config.h"

#include <string.h>

#include "pig/sentence/sow-pig-sentence-private.h"

/* The grammar takes number words up to this. Larger ones are known only for suggestions. */
#define MAX_NUMBER_WORD 20

/* clang-format off */
static const char *const small_numbers[] = {
  "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
  "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
};

static const char *const tens[] = {
  "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety", "hundred",
};

/* Words that make no difference, each with the plain words that it stands for. */
static const char *const synonyms[][2] = {
  { "hold", "stop" }, { "bank", "stop" }, { "stick", "stop" }, { "sit", "stop" },
  { "else", "otherwise" }, { "i'm", "i am" }, { "i'll", "i will" },
};

/* The words that a suggestion is built on. */
static const char *const key_words[] = {
  "stop", "roll", "rolls", "rolling", "time", "times", "point", "points", "once", "twice", "never",
  "keep", "behind", "ahead", "opponent", "score", "otherwise", "after", "until", "unless",
};

/* What pupils say for them, outside the grammar. */
static const char *const near_words[][2] = {
  { "throw", "roll" }, { "throws", "rolls" }, { "goes", "rolls" }, { "x", "times" },
  { "losing", "behind" }, { "winning", "ahead" }, { "leading", "ahead" }, { "lead", "ahead" },
  { "opponent's", "opponent" }, { "they", "opponent" }, { "other", "opponent" },
  { "don't", "never" }, { "forever", "never" },
};
/* clang-format on */

int
sow_pig_sentence_read_number_word (const char *word)
{
  g_auto (GStrv) parts = g_strsplit (word, "-", 2);
  int sum = 0;

  for (char **part = parts; *part != NULL; part++)
    {
      int value = 0;

      for (int i = 0; i < (int) G_N_ELEMENTS (small_numbers); i++)
        if (g_str_equal (*part, small_numbers[i]))
          value = i + 1;
      for (int i = 0; i < (int) G_N_ELEMENTS (tens); i++)
        if (g_str_equal (*part, tens[i]))
          value = 10 * (i + 2);

      if (value == 0 || (sum > 0 && sum < 20))
        return 0;
      sum += value;
    }

  return sum;
}

const char *
sow_pig_sentence_find_word (const char *word)
{
  guint fewest = (strlen (word) + 1) / 5 + 1;
  const char *found = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (near_words); i++)
    if (g_str_equal (word, near_words[i][0]))
      return near_words[i][1];

  for (guint i = 0; i < G_N_ELEMENTS (key_words); i++)
    {
      guint edits = sow_spelling_count_edits (word, key_words[i]);

      if (edits < fewest)
        {
          fewest = edits;
          found = key_words[i];
        }
    }

  return found;
}

static void
clear_word (gpointer word)
{
  g_free (((SentenceWord *) word)->text);
}

static void
add_word (GArray *words, const char *text, guint start, guint end)
{
  SentenceWord word = { .number = sow_pig_sentence_read_number_word (text),
                        .start = start,
                        .end = end };
  gboolean is_number = word.number > 0 && word.number <= MAX_NUMBER_WORD;
  g_auto (GStrv) parts = NULL;

  if (text[strspn (text, "0123456789")] == '\0')
    {
      word.number = MIN (g_ascii_strtoull (text, NULL, 10), G_MAXINT);
      is_number = TRUE;
    }

  for (guint i = 0; i < G_N_ELEMENTS (synonyms); i++)
    if (g_str_equal (text, synonyms[i][0]))
      text = synonyms[i][1];

  parts = g_strsplit (is_number ? SENTENCE_NUMBER : text, " ", -1);
  for (char **part = parts; *part != NULL; part++)
    {
      word.text = g_strdup (*part);
      g_array_append_val (words, word);
    }
}

/* Whether the character at @c only separates words. A mark that could change a number, as in 2.5,
 * 1,000, -5 or twenty-five, stays in its word, which is then not understood. */
static gboolean
is_gap (const gunichar *c, gunichar before)
{
  switch (*c)
    {
    case ' ':
    case ';':
      return TRUE;
    case '.':
      return !g_unichar_isdigit (c[1]) || g_unichar_isalpha (before);
    case ',':
      return !g_unichar_isdigit (c[1]) || !g_unichar_isdigit (before);
    case '-':
      return !g_unichar_isdigit (c[1]) && !(g_unichar_isalpha (before) && g_unichar_isalpha (c[1]));
    case '\'':
      return !g_unichar_isalpha (before) || !g_unichar_isalpha (c[1]);
    default:
      return FALSE;
    }
}

GArray *
sow_pig_sentence_split (const char *text)
{
  g_autofree char *simple = sow_spelling_simplify (text);
  glong length;
  g_autofree gunichar *characters = g_utf8_to_ucs4_fast (simple, -1, &length);
  g_autoptr (GString) word = g_string_new (NULL);
  GArray *words = g_array_new (FALSE, FALSE, sizeof (SentenceWord));
  SentenceWord last = { g_strdup (""), 0, length, length };
  guint start = 0;

  g_array_set_clear_func (words, clear_word);
  for (glong i = 0; i <= length; i++)
    {
      if (i < length && !is_gap (&characters[i], i > 0 ? characters[i - 1] : ' '))
        {
          g_string_append_unichar (word, characters[i]);
          continue;
        }

      if (word->len > 0)
        add_word (words, word->str, start, i);
      g_string_truncate (word, 0);
      start = i + 1;
    }

  return g_array_append_val (words, last);
}
