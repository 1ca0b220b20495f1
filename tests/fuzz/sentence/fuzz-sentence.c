/* SPDX-License-Identifier: MIT */

/* Any text is refused with one line that points into it, or is a strategy that means the same when
 * it is stored and read again. A sentence's read-back and a suggested sentence are in the grammar.
 */

#include "config.h"

#include <stdint.h>
#include <string.h>

#include "pig/strategy/sow-pig-reading.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static void
check_sentence (const char *text)
{
  g_auto (SowFault) fault = { 0 };
  g_autofree char *words = NULL;
  SowPigSentence sentence, again;

  if (sow_pig_sentence_parse (&sentence, text, &fault, NULL))
    {
      words = sow_pig_sentence_describe (&sentence);
      g_assert_true (sow_pig_sentence_parse (&again, words, &fault, NULL));
      g_assert_cmpmem (&again, sizeof again, &sentence, sizeof sentence);
    }
  else if (fault.suggestion != NULL)
    g_assert_true (sow_pig_find_sentence (fault.suggestion, &again));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", size);
  g_autoptr (SowPigReading) reading = sow_pig_reading_new (text);
  g_autoptr (SowPigReading) stored = NULL;

  if (g_utf8_validate (text, -1, NULL))
    check_sentence (text);

  if (reading->strategy == NULL)
    {
      g_assert_true (reading->fault.start <= reading->fault.end && reading->fault.end <= size);
      g_assert_true (g_utf8_validate (reading->problem, -1, NULL));
      g_assert_null (strchr (reading->problem, '\n'));
      return 0;
    }

  stored = sow_pig_reading_new (reading->strategy);
  g_assert_cmpstr (stored->strategy, ==, reading->strategy);
  g_assert_cmpstr (stored->words, ==, reading->words);
  sow_pig_find_warnings (text, &(SowPigSettings){ sow_pig_variant_get (size % 5), 12 });

  return 0;
}
