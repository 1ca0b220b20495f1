/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/sow-spelling.h"

#include <string.h>

#include "core/sow-text.h"

#define MAX_WORD_LENGTH 16
#define IDEOGRAPHIC_FULL_STOP 0x3002

void
sow_fault_clear (SowFault *self)
{
  g_clear_pointer (&self->suggestion, g_free);
}

static gunichar
simplify (gunichar c)
{
  if (g_unichar_isspace (c) || g_unichar_type (c) == G_UNICODE_FORMAT ||
      g_utf8_strchr ("\"“”„‟«»「」", -1, c) != NULL)
    return ' ';
  if (g_utf8_strchr ("‘’‚‛ʼ´`", -1, c) != NULL)
    return '\'';
  if (g_utf8_strchr ("‐‑‒–—―−", -1, c) != NULL)
    return '-';

  return c == IDEOGRAPHIC_FULL_STOP ? '.' : g_unichar_tolower (c);
}

char *
sow_spelling_simplify (const char *text)
{
  g_autofree char *narrow = sow_text_narrow (text);
  GString *simple = g_string_new (NULL);

  for (const char *p = narrow; *p != '\0'; p = g_utf8_next_char (p))
    g_string_append_unichar (simple, simplify (g_utf8_get_char (p)));

  return g_string_free (simple, FALSE);
}

guint
sow_spelling_count_edits (const char *a, const char *b)
{
  guint edits[MAX_WORD_LENGTH + 1][MAX_WORD_LENGTH + 1] = { 0 };
  guint n = MIN (strlen (a), MAX_WORD_LENGTH);
  guint m = MIN (strlen (b), MAX_WORD_LENGTH);

  for (guint i = 0; i <= n; i++)
    for (guint j = 0; j <= m; j++)
      {
        guint best = MAX (i, j);

        if (i > 0 && j > 0)
          best = MIN (MIN (edits[i - 1][j], edits[i][j - 1]) + 1,
                      edits[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
          best = MIN (best, edits[i - 2][j - 2] + 1);
        edits[i][j] = best;
      }

  return edits[n][m];
}
