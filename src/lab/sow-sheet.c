/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/sow-sheet.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/sow-error.h"
#include "core/sow-text.h"

#define MAX_COLUMNS 256
#define ZERO_WIDTH_SPACE 0x200b
#define BYTE_ORDER_MARK 0xfeff

/* What some older programs put at the end of a file. */
#define END_OF_FILE 0x1a

typedef struct
{
  const char *next;
  char separator;
  guint line;
} Scanner;

static gboolean
starts_with (const char *data, gsize size, const char *mark, gsize mark_size)
{
  return size >= mark_size && memcmp (data, mark, mark_size) == 0;
}

/* NULL for an encoding whose characters are made of single bytes. */
static const char *
find_wide_encoding (const char *data, gsize size)
{
  gsize zeros[2] = { 0 };

  if (starts_with (data, size, "\xff\xfe\0\0", 4))
    return "UTF-32LE";
  if (starts_with (data, size, "\0\0\xfe\xff", 4))
    return "UTF-32BE";
  if (starts_with (data, size, "\xff\xfe", 2))
    return "UTF-16LE";
  if (starts_with (data, size, "\xfe\xff", 2))
    return "UTF-16BE";

  /* Without a mark, the zero halves of the Latin letters in the strategies give it away. */
  for (gsize i = 0; i < size; i++)
    zeros[i % 2] += data[i] == '\0';
  if (MAX (zeros[0], zeros[1]) <= size / 8)
    return NULL;

  return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

/* Excel saves CSV in the code page of its language. A Chinese character is two high bytes, and so
 * is the “öß” of “Größe”, but only the first stands apart from Latin letters. */
static gboolean
looks_chinese (const char *data, gsize size)
{
  g_autofree char *text = g_strndup (data, size);
  g_autofree char *converted = g_convert (data, size, "UTF-8", "GB18030", NULL, NULL, NULL);
  /* The pairs that begin with A1 and A3 are ≠, ≤, ≥ and the full-width colon and comparisons. */
  const char *pattern = "(?<![A-Za-z\\x80-\\xff])[\\x81-\\xf7][\\xa1-\\xfe][\\x80-\\xff]*+(?![a-z])"
                        "|\\xa1[\\xd9\\xdc\\xdd]|\\xa3[\\xba\\xbc-\\xbe]";

  return converted != NULL && g_regex_match_simple (pattern, text, G_REGEX_RAW, 0);
}

static const char *
find_encoding (const char *data, gsize size)
{
  const char *wide = find_wide_encoding (data, size);

  if (wide != NULL)
    return wide;
  if (g_utf8_validate_len (data, size, NULL) || starts_with (data, size, "\xef\xbb\xbf", 3))
    return "UTF-8";

  return looks_chinese (data, size) ? "GB18030" : "WINDOWS-1252";
}

static gboolean
is_blank (gunichar c)
{
  return g_unichar_isspace (c) || c == ZERO_WIDTH_SPACE || c == BYTE_ORDER_MARK || c == END_OF_FILE;
}

/* Composes accents, and leaves single spaces between words and none around them. */
static char *
tidy (const char *text)
{
  g_autoptr (GString) cell = g_string_new (NULL);
  gboolean gap = FALSE;

  /* An apostrophe keeps a spreadsheet from taking text for a formula. */
  if (text[0] == '\'' && sow_text_looks_like_formula (text + 1))
    text++;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (!is_blank (c) && gap && cell->len > 0)
        g_string_append_c (cell, ' ');
      if (!is_blank (c))
        g_string_append_unichar (cell, c);
      gap = is_blank (c);
    }

  /* Composing takes quadratic time over a run of accents, and no name is this long. */
  return cell->len > 1024 ? g_strdup (cell->str)
                          : g_utf8_normalize (cell->str, -1, G_NORMALIZE_NFC);
}

static gboolean
skip_line_break (Scanner *scanner)
{
  if (*scanner->next != '\r' && *scanner->next != '\n')
    return FALSE;

  scanner->next += strncmp (scanner->next, "\r\n", 2) == 0 ? 2 : 1;
  scanner->line++;
  return TRUE;
}

/* Reads on from an opening quotation mark, and returns whether there is a closing one. */
static gboolean
scan_quoted (Scanner *scanner, GString *cell)
{
  for (scanner->next++; *scanner->next != '\0';)
    {
      if (skip_line_break (scanner))
        g_string_append_c (cell, ' ');
      else if (*scanner->next == '"' && *++scanner->next != '"')
        return TRUE;
      else
        g_string_append_c (cell, *scanner->next++);
    }

  return FALSE;
}

/* Returns whether there is anything in the row. */
static gboolean
scan_row (Scanner *scanner, SowSheetRow *row)
{
  const char ends[] = { scanner->separator, '\r', '\n', '\0' };
  g_autoptr (GString) cell = g_string_new (NULL);
  gboolean filled = FALSE;

  for (;; scanner->next++)
    {
      gsize length;

      g_string_truncate (cell, 0);
      scanner->next += strspn (scanner->next, " ");
      if (*scanner->next == '"')
        row->unclosed = !scan_quoted (scanner, cell);

      length = strcspn (scanner->next, ends);
      g_string_append_len (cell, scanner->next, length);
      scanner->next += length;

      if (row->cells->len < MAX_COLUMNS)
        {
          char *text = tidy (cell->str);

          filled |= *text != '\0';
          g_ptr_array_add (row->cells, text);
        }
      if (*scanner->next != scanner->separator)
        break;
    }
  skip_line_break (scanner);

  return filled;
}

static void
row_clear (gpointer data)
{
  g_ptr_array_unref (((SowSheetRow *) data)->cells);
}

char *
sow_sheet_decode (GBytes *bytes, GError **error)
{
  gsize size, length;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *text = NULL;

  if (size == 0)
    return g_strdup ("");
  if (starts_with (data, size, "PK\3\4", 4) || starts_with (data, size, "\xd0\xcf\x11\xe0", 4))
    {
      sow_fail (error, _ ("This is a workbook: open it in your spreadsheet and save it as CSV"));
      return NULL;
    }

  text = g_convert (data, size, "UTF-8", find_encoding (data, size), NULL, &length, NULL);
  if (text == NULL || !g_utf8_validate_len (text, length, NULL))
    {
      sow_fail (error, _ ("This is not text in a known encoding: save it as CSV in UTF-8"));
      return NULL;
    }

  return g_strdup (g_utf8_get_char (text) == BYTE_ORDER_MARK ? g_utf8_next_char (text) : text);
}

GArray *
sow_sheet_split (const char *text, char separator, guint max_rows)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (SowSheetRow));
  Scanner scanner = { text, separator, 1 };

  g_array_set_clear_func (rows, row_clear);
  while (*scanner.next != '\0' && rows->len < max_rows)
    {
      SowSheetRow row = { scanner.line, g_ptr_array_new_with_free_func (g_free) };

      if (scan_row (&scanner, &row))
        g_array_append_val (rows, row);
      else
        row_clear (&row);
    }

  return rows;
}

const char *
sow_sheet_row_get (const SowSheetRow *self, guint column)
{
  return column < self->cells->len ? self->cells->pdata[column] : "";
}
