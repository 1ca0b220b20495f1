/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/sow-parse.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/sow-error.h"
#include "core/sow-text.h"

#define MAX_POWER_OF_TEN 18

/* Rewrites 1_000 and 1e3 as 1000, and leaves anything else for the parser to refuse. */
static char *
spell_out_digits (const char *text)
{
  GString *digits = g_string_new (NULL);
  g_autofree char *stripped = g_strstrip (g_strdup (text));

  for (const char *p = stripped; *p != '\0'; p++)
    {
      gboolean follows_digit = p > stripped && g_ascii_isdigit (p[-1]);
      guint64 zeros;

      if (follows_digit && g_ascii_tolower (*p) == 'e' &&
          g_ascii_string_to_unsigned (p + 1, 10, 0, MAX_POWER_OF_TEN, &zeros, NULL))
        {
          for (guint i = 0; i < zeros; i++)
            g_string_append_c (digits, '0');
          break;
        }

      if (*p != '_' || !follows_digit || !g_ascii_isdigit (p[1]))
        g_string_append_c (digits, *p);
    }

  return g_string_free (digits, FALSE);
}

gboolean
sow_parse_int (const char *text,
               const char *what,
               gint64 min,
               gint64 max,
               gint64 *value,
               GError **error)
{
  g_autofree char *digits = spell_out_digits (text);
  g_autofree char *quoted = NULL;

  if (g_ascii_string_to_signed (digits, 10, min, max, value, NULL))
    return TRUE;

  quoted = sow_text_quote (text);
  return sow_fail (error, _ ("%s must be a whole number from %lld to %lld, not %s"), what,
                   (long long) min, (long long) max, quoted);
}

gboolean
sow_parse_double (const char *text,
                  const char *what,
                  double min,
                  double max,
                  double *value,
                  GError **error)
{
  g_autofree char *stripped = g_strstrip (g_strdup (text));
  g_autofree char *quoted = NULL;
  char low[G_ASCII_DTOSTR_BUF_SIZE];
  char high[G_ASCII_DTOSTR_BUF_SIZE];
  char *end;
  double number = g_ascii_strtod (stripped, &end);
  gboolean is_decimal = end != stripped && *end == '\0' && strpbrk (stripped, "xX") == NULL;

  if (is_decimal && number >= min && number <= max)
    {
      *value = number;
      return TRUE;
    }

  quoted = sow_text_quote (text);
  g_ascii_formatd (low, sizeof low, "%g", min);
  g_ascii_formatd (high, sizeof high, "%g", max);

  if (*end == ',')
    return sow_fail (error, _ ("%s must be a number from %s to %s with a decimal point, not %s"),
                     what, low, high, quoted);

  return sow_fail (error, _ ("%s must be a number from %s to %s, not %s"), what, low, high, quoted);
}

gboolean
sow_parse_choice (const char *text,
                  const char *what,
                  const char *const *choices,
                  guint *value,
                  GError **error)
{
  g_autofree char *stripped = g_strstrip (g_strdup (text));
  g_autofree char *allowed = NULL;
  g_autofree char *quoted = NULL;

  for (guint i = 0; choices[i] != NULL; i++)
    {
      if (g_ascii_strcasecmp (stripped, choices[i]) == 0)
        {
          *value = i;
          return TRUE;
        }
    }

  allowed = sow_text_join_choices (choices);
  quoted = sow_text_quote (text);
  /* Translators: as in "--format must be table, csv or json, not “xml”". */
  return sow_fail (error, _ ("%s must be %s, not %s"), what, allowed, quoted);
}
