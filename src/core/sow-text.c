/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/sow-text.h"

#include <glib/gi18n.h>

#define MAX_QUOTED_CHARS 64
#define REPLACEMENT_CHARACTER 0xfffd
#define ZERO_WIDTH_JOINER 0x200d

/* Normalizing takes quadratic time over a run of accents, and no name is nearly this long. */
#define MAX_NORMALIZED_BYTES 16384

static gboolean
disturbs_a_line (gunichar c)
{
  gboolean separator = c == 0x2028 || c == 0x2029;
  gboolean direction_override = c >= 0x202a && c <= 0x202e;

  return g_unichar_iscntrl (c) || separator || direction_override;
}

char *
sow_text_printable (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *result = g_string_new (NULL);

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      g_string_append_unichar (result, disturbs_a_line (c) ? REPLACEMENT_CHARACTER : c);
    }

  return g_string_free (result, FALSE);
}

gboolean
sow_text_has_noncharacter (const char *text)
{
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if ((c >= 0xfdd0 && c <= 0xfdef) || (c & 0xfffe) == 0xfffe)
        return TRUE;
    }

  return FALSE;
}

gboolean
sow_text_looks_like_formula (const char *text)
{
  gunichar plain[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];

  while (g_unichar_isspace (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);

  return g_unichar_fully_decompose (g_utf8_get_char (text), TRUE, plain, G_N_ELEMENTS (plain)) ==
             1 &&
         (plain[0] == '=' || plain[0] == '+' || plain[0] == '-' || plain[0] == '@');
}

char *
sow_text_quote (const char *text)
{
  g_autofree char *printable = sow_text_printable (text);
  g_autoptr (GString) shown = g_string_new (printable);

  if (g_utf8_strlen (printable, -1) > MAX_QUOTED_CHARS)
    {
      g_string_truncate (shown, g_utf8_offset_to_pointer (printable, MAX_QUOTED_CHARS) - printable);
      g_string_append (shown, "…");
    }

  /* Translators: puts your language's quotation marks around something that was typed. */
  return g_strdup_printf (_ ("“%s”"), shown->str);
}

char *
sow_text_join_choices (const char *const *choices)
{
  g_autoptr (GString) head = g_string_new (choices[0]);
  guint last;

  if (choices[0] == NULL || choices[1] == NULL)
    return g_strdup (head->str);

  for (last = 1; choices[last + 1] != NULL; last++)
    g_string_append_printf (head, "%s%s", C_ ("list", ", "), choices[last]);

  /* Translators: the end of a list of choices, as in "table, csv or json". */
  return g_strdup_printf (_ ("%s or %s"), head->str, choices[last]);
}

guint
sow_text_get_character_width (gunichar c, gunichar previous)
{
  gboolean skin_tone = c >= 0x1f3fb && c <= 0x1f3ff;

  if (g_unichar_iszerowidth (c) || skin_tone || previous == ZERO_WIDTH_JOINER)
    return 0;

  return g_unichar_iswide (c) ? 2 : 1;
}

char *
sow_text_narrow (const char *text)
{
  GString *result = g_string_new (NULL);

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      g_string_append_unichar (result, c >= 0xff01 && c <= 0xff5e ? c - 0xff01 + '!' : c);
    }

  return g_string_free (result, FALSE);
}

char *
sow_text_fold (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *folded = g_utf8_casefold (valid, -1);

  if (strlen (folded) > MAX_NORMALIZED_BYTES)
    return g_steal_pointer (&folded);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_ALL);
}

gboolean
sow_text_alike (const char *a, const char *b)
{
  g_autofree char *a_key = sow_text_fold (a);
  g_autofree char *b_key = sow_text_fold (b);

  return g_str_equal (a_key, b_key);
}

int
sow_text_collate (const char *a, const char *b)
{
  g_autofree char *a_key = sow_text_fold (a);
  g_autofree char *b_key = sow_text_fold (b);

  return g_utf8_collate (a_key, b_key);
}
