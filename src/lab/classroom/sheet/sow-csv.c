/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/classroom/sheet/sow-csv.h"

#include <csv.h>
#include <glib/gi18n.h>
#include <string.h>

#include "core/sow-error.h"
#include "core/sow-text.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* A quoted cell may have line breaks in it, but one with more than this was left open by mistake.
 */
#define MAX_LINES_IN_A_ROW 100

/* Collects what libcsv finds in one row. */
typedef struct
{
  struct csv_parser parser;
  GPtrArray *cells;
  GString *cell;
  gboolean ended;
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
const char *
sow_csv_find_encoding (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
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

  if (size == 0 || g_utf8_validate_len (data, size, NULL) ||
      starts_with (data, size, BYTE_ORDER_MARK, 3))
    return "UTF-8";

  return looks_chinese (data, size) ? "GB18030" : "WINDOWS-1252";
}

char *
sow_csv_decode (GBytes *bytes, const char *encoding, GError **error)
{
  gsize size, length;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autoptr (GError) cause = NULL;
  g_autofree char *text =
      g_convert (size > 0 ? data : "", size, "UTF-8", encoding, NULL, &length, &cause);
  g_autofree char *quoted = sow_text_quote (encoding);

  if (g_error_matches (cause, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION))
    sow_fail (error, _ ("There is no encoding %s: use a name such as UTF-8 or WINDOWS-1250"),
              quoted);
  else if (text == NULL || !g_utf8_validate_len (text, length, NULL))
    sow_fail (error,
              _ ("This is not text in the encoding %s: choose another, or save it as CSV in UTF-8"),
              quoted);
  else
    return g_strdup (text +
                     (g_str_has_prefix (text, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0));

  return NULL;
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
  if (reader->cells->len < SOW_SHEET_MAX_COLUMNS)
    g_ptr_array_add (reader->cells, g_strdup (reader->cell->str));
  g_string_truncate (reader->cell, 0);
}

static void
end_row (int terminator, void *data)
{
  Reader *reader = data;

  if (reader->cell->len > 0)
    end_cell (NULL, 0, reader);
  reader->ended = TRUE;
}

/* Reads the line at @text, moves @text past it, and returns whether it was sound.
 *
 * A file that was typed by hand may have a stray quotation mark, as in `"Doc" Brown`. In its
 * lenient mode libcsv would run on from there through the following rows. So it is kept strict,
 * which makes it stop at the fault, and the rest of that cell is taken as it stands. */
static gboolean
read_line (Reader *reader, const char **text)
{
  const char cell_ends[] = { (char) csv_get_delim (&reader->parser), '\r', '\n', '\0' };
  const char *next = *text;
  const char *end = next + strcspn (next, "\r\n");
  gboolean sound = TRUE;

  while ((next += csv_parse (&reader->parser, next, end - next, end_cell, NULL, reader)) < end)
    {
      /* libcsv drops the spaces at the end of what it has read. */
      const char *rest = next[-1] == ' ' ? next - 1 : next;

      csv_fini (&reader->parser, add_to_cell, NULL, reader);
      next += strcspn (next, cell_ends);
      g_string_append_len (reader->cell, rest, next - rest);
      sound = FALSE;
    }

  csv_parse (&reader->parser, "\n", 1, end_cell, end_row, reader);
  end += *end == '\r';
  *text = end + (*end == '\n');

  return sound;
}

static int
is_space (unsigned char c)
{
  return c == ' ';
}

/* Ends whatever cell is open, which only a lenient parser hands over. */
static void
force_end (Reader *reader)
{
  int options = csv_get_opts (&reader->parser);

  csv_set_opts (&reader->parser, 0);
  csv_fini (&reader->parser, end_cell, NULL, reader);
  csv_set_opts (&reader->parser, options);
}

static void
begin_row (Reader *reader)
{
  g_ptr_array_set_size (reader->cells, 0);
  reader->ended = FALSE;
}

/* Reads the row at @text and moves @text past it. If it leaves a quotation mark open, the row is
 * cut off after its first line, so that it does not swallow the next, and FALSE is returned. */
static gboolean
read_row (Reader *reader, const char **text)
{
  const char *start = *text;
  gboolean sound = TRUE;

  begin_row (reader);
  read_line (reader, text);
  for (guint n = 1; sound && !reader->ended && **text != '\0' && n < MAX_LINES_IN_A_ROW; n++)
    sound = read_line (reader, text);
  if (sound && reader->ended)
    return TRUE;

  force_end (reader);
  begin_row (reader);
  *text = start;
  read_line (reader, text);
  force_end (reader);

  return FALSE;
}

SowSheet *
sow_csv_split (const char *text, char separator)
{
  SowSheet *sheet = sow_sheet_new (separator);
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) cell = g_string_new (NULL);
  Reader reader = { .cells = cells, .cell = cell };

  csv_init (&reader.parser, CSV_STRICT | CSV_REPALL_NL);
  csv_set_delim (&reader.parser, separator);
  csv_set_space_func (&reader.parser, is_space);

  for (guint number = 1; *text != '\0' && !sow_sheet_is_full (sheet); number++)
    {
      guint index = sheet->rows->len;
      gboolean closed = read_row (&reader, &text);

      for (guint column = 0; column < cells->len; column++)
        sow_sheet_put (sheet, number, column, cells->pdata[column]);
      if (index < sheet->rows->len)
        sow_sheet_get_row (sheet, index)->unclosed = !closed;
    }

  csv_free (&reader.parser);

  return sheet;
}
