/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/classroom/sow-sheet.h"

#include <csv.h>
#include <glib/gi18n.h>
#include <string.h>

#include "core/sow-error.h"
#include "core/sow-text.h"

#define MAX_COLUMNS 256
#define ZERO_WIDTH_SPACE 0x200b
#define BYTE_ORDER_MARK 0xfeff

/* What some older programs put at the end of a file. */
#define END_OF_FILE 0x1a

/* Collects what libcsv finds into rows. */
typedef struct
{
  struct csv_parser parser;
  GArray *rows;
  /* The row and the cell that are being read. Between two rows, the row's line is 0. */
  SowSheetRow row;
  GString *cell;
} Reader;

static gboolean
starts_with (const char *data, gsize size, const char *mark, gsize mark_size)
{
  return size >= mark_size && memcmp (data, mark, mark_size) == 0;
}

/* Excel saves CSV in the code page of its language. In GBK a Chinese character is two high bytes,
 * and in Windows-1252 so is the “öß” of “Größe”. What tells them apart is that accented letters
 * stand next to plain ones. */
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

/* A CSV file does not say what its encoding is, unless it begins with a byte order mark. */
static const char *
find_encoding (const char *data, gsize size)
{
  gsize zeros[2] = { 0 };

  if (starts_with (data, size, "\xff\xfe\0\0", 4) || starts_with (data, size, "\0\0\xfe\xff", 4))
    return "UTF-32";
  if (starts_with (data, size, "\xff\xfe", 2) || starts_with (data, size, "\xfe\xff", 2))
    return "UTF-16";

  /* In UTF-16, every other byte of a strategy's name is zero. */
  for (gsize i = 0; i < size; i++)
    zeros[i % 2] += data[i] == '\0';
  if (MAX (zeros[0], zeros[1]) > size / 8)
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";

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

static void
add_to_cell (void *text, size_t length, void *data)
{
  Reader *reader = data;

  g_string_append_len (reader->cell, text, length);
}

static void
end_cell (void *text, size_t length, void *data)
{
  Reader *reader = data;

  add_to_cell (text, length, reader);
  if (reader->row.cells->len < MAX_COLUMNS)
    g_ptr_array_add (reader->row.cells, tidy (reader->cell->str));
  g_string_truncate (reader->cell, 0);
}

static void
end_row (int terminator, void *data)
{
  Reader *reader = data;

  if (reader->cell->len > 0)
    end_cell (NULL, 0, reader);
  if (sow_sheet_row_count_filled (&reader->row) > 0)
    {
      g_array_append_val (reader->rows, reader->row);
      reader->row.cells = g_ptr_array_new_with_free_func (g_free);
    }

  g_ptr_array_set_size (reader->row.cells, 0);
  reader->row.line = 0;
}

/* A file that was typed by hand may have a stray quotation mark, as in `"Doc" Brown`. In its
 * lenient mode libcsv would run on from there through the following rows. So it is kept strict,
 * which makes it stop at the fault, and the rest of that cell is taken as it stands. */
static void
read_line (Reader *reader, const char *text, const char *end)
{
  const char cell_ends[] = { (char) csv_get_delim (&reader->parser), '\r', '\n', '\0' };

  while ((text += csv_parse (&reader->parser, text, end - text, end_cell, end_row, reader)) < end)
    {
      /* libcsv drops the spaces at the end of what it has read. */
      const char *rest = text[-1] == ' ' ? text - 1 : text;

      csv_fini (&reader->parser, add_to_cell, NULL, reader);
      text += strcspn (text, cell_ends);
      g_string_append_len (reader->cell, rest, text - rest);
    }
}

static int
is_space (unsigned char c)
{
  return c == ' ';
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
  Reader reader = {
    .rows = g_array_new (FALSE, FALSE, sizeof (SowSheetRow)),
    .row.cells = g_ptr_array_new_with_free_func (g_free),
    .cell = g_string_new (NULL),
  };

  g_array_set_clear_func (reader.rows, row_clear);
  csv_init (&reader.parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
  csv_set_delim (&reader.parser, separator);
  csv_set_space_func (&reader.parser, is_space);

  /* libcsv counts no lines, so it is given one at a time. */
  for (guint line = 1; *text != '\0' && reader.rows->len < max_rows; line++)
    {
      const char *end = text + strcspn (text, "\r\n");

      end += *end == '\r';
      end += *end == '\n';
      if (reader.row.line == 0)
        reader.row.line = line;
      read_line (&reader, text, end);
      text = end;
    }

  reader.row.unclosed = csv_fini (&reader.parser, end_cell, NULL, &reader) != 0;
  /* After an unclosed quotation mark, only a lenient parser hands over the last cell. */
  csv_set_opts (&reader.parser, 0);
  csv_fini (&reader.parser, end_cell, NULL, &reader);
  end_row (-1, &reader);

  csv_free (&reader.parser);
  g_string_free (reader.cell, TRUE);
  row_clear (&reader.row);

  return reader.rows;
}

guint
sow_sheet_row_count_filled (const SowSheetRow *self)
{
  guint count = 0;

  for (guint column = 0; column < self->cells->len; column++)
    count += *sow_sheet_row_get (self, column) != '\0';

  return count;
}

const char *
sow_sheet_row_get (const SowSheetRow *self, guint column)
{
  return column < self->cells->len ? self->cells->pdata[column] : "";
}
