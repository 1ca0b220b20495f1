/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/sentence/sow-pig-sentence.h"

G_BEGIN_DECLS

/* The text of every word that is a number. No typed word can be equal to it. */
#define SENTENCE_NUMBER "N"

/* A word of a sentence, in its one plain form: "stop" stands for "hold" too. */
typedef struct
{
  char *text;
  int number;
  /* Where it was typed, in characters. */
  guint start;
  guint end;
} SentenceWord;

/* Splits @text into a new array of SentenceWord, which ends with one whose text is empty. */
GArray *sow_pig_sentence_split (const char *text);

/* The plain form of the word in the grammar that @word is, or is a slip for. NULL if none is near.
 */
const char *sow_pig_sentence_find_word (const char *word);

/* The value of a number word of any size, such as "thirty" or "twenty-five", or 0. */
int sow_pig_sentence_read_number_word (const char *word);

/* Puts together the sentence that comes nearest to @words, which are outside the grammar. It is
 * only ever offered, never used. Returns FALSE if they give nothing to go on. */
gboolean sow_pig_sentence_find_nearest (SowPigSentence *self, const SentenceWord *words);

G_END_DECLS
