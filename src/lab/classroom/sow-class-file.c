/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/classroom/sow-class-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/game/sow-player.h"
#include "core/sow-error.h"
#include "lab/classroom/sow-class-sheet.h"

#define MAX_LISTED_FAULTS 30

/* Whether a rule such as "turn > 20,5" was cut at its comma, leaving a rule that means another
 * thing. */
static gboolean
is_cut_at_a_decimal_comma (const SowClassSheet *sheet, const SowSheetRow *row)
{
  return sheet->separator == ',' && row->cells->len > sheet->width &&
         g_ascii_isdigit (*sow_sheet_row_get (row, sheet->strategy_column + 1));
}

static gboolean
add_row (const SowClassSheet *sheet,
         const SowSheetRow *row,
         const char *name,
         SowEntries *entries,
         GError **error)
{
  g_autofree char *strategy = sow_class_sheet_dup_strategy (sheet, row);

  if (row->unclosed)
    return sow_fail (error, _ ("A quotation mark is never closed"));
  if (*strategy == '\0')
    return sow_fail (error, _ ("The strategy is missing"));
  if (strchr (strategy, ',') == NULL && is_cut_at_a_decimal_comma (sheet, row))
    return sow_fail (
        error,
        _ ("A comma splits this row into too many cells: write numbers with a decimal point"));

  return sow_entries_add (entries, *name != '\0' ? name : NULL, strategy, error);
}

static void
append_fault (GString *faults, guint line, const char *name, const char *cause)
{
  if (faults->len > 0)
    g_string_append_c (faults, '\n');

  if (sow_check_name (name, NULL))
    /* Translators: a line of a file, the name on it, and what is wrong there. */
    g_string_append_printf (faults, _ ("Line %u (%s): %s"), line, name, cause);
  else
    g_string_append_printf (faults, _ ("Line %u: %s"), line, cause);
}

static guint
count_entry_rows (const SowClassSheet *sheet)
{
  guint count = 0;

  for (guint i = sheet->first_row; i < sheet->rows->len; i++)
    count += !sow_class_sheet_repeats_header (sheet, &g_array_index (sheet->rows, SowSheetRow, i));

  return count;
}

static gboolean
add_rows (const SowClassSheet *sheet, SowEntries *entries, GError **error)
{
  g_autoptr (GString) faults = g_string_new (NULL);
  guint n_faults = 0;

  for (guint i = sheet->first_row; i < sheet->rows->len; i++)
    {
      const SowSheetRow *row = &g_array_index (sheet->rows, SowSheetRow, i);
      g_autofree char *name = sow_class_sheet_dup_name (sheet, row);
      g_autoptr (GError) fault = NULL;

      if (!sow_class_sheet_repeats_header (sheet, row) &&
          !add_row (sheet, row, name, entries, &fault) && ++n_faults <= MAX_LISTED_FAULTS)
        append_fault (faults, row->line, name, fault->message);
    }

  if (n_faults > MAX_LISTED_FAULTS)
    {
      n_faults -= MAX_LISTED_FAULTS;
      g_string_append_c (faults, '\n');
      g_string_append_printf (
          faults, ngettext ("%u more row is wrong", "%u more rows are wrong", n_faults), n_faults);
    }

  return n_faults == 0 || sow_fail (error, "%s", faults->str);
}

gboolean
sow_class_file_parse (GBytes *bytes, SowEntries *entries, GError **error)
{
  g_autoptr (SowClassSheet) sheet = NULL;
  g_autoptr (SowEntries) rehearsal = NULL;
  g_autofree char *text = NULL;
  guint n_rows;

  if (g_bytes_get_size (bytes) > SOW_MAX_CLASS_FILE_SIZE)
    return sow_fail (error, _ ("A class file can be at most %d MiB"),
                     SOW_MAX_CLASS_FILE_SIZE >> 20);
  text = sow_sheet_decode (bytes, error);
  if (text == NULL)
    return FALSE;

  sheet = sow_class_sheet_new (text, sow_entries_get_catalog (entries));
  n_rows = count_entry_rows (sheet);
  if (n_rows == 0)
    return sow_fail (
        error,
        _ ("The file has no entries: it needs a column of names and a column of strategies, separated by commas, semicolons or tabs"));
  if (sheet->rows->len == SOW_CLASS_SHEET_MAX_ROWS ||
      n_rows > SOW_MAX_ENTRIES - sow_entries_get_length (entries))
    return sow_fail (error, _ ("A tournament can have at most %d entries"), SOW_MAX_ENTRIES);

  /* The rows are tried on a copy first, so that one bad row leaves @entries unchanged. */
  rehearsal = sow_entries_copy (entries);

  return add_rows (sheet, rehearsal, error) && add_rows (sheet, entries, error);
}

gboolean
sow_class_file_load (GFile *file, SowEntries *entries, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autofree char *data = g_malloc (SOW_MAX_CLASS_FILE_SIZE + 1);
  g_autoptr (GBytes) bytes = NULL;
  gsize size;

  if (stream == NULL ||
      !g_input_stream_read_all (G_INPUT_STREAM (stream), data, SOW_MAX_CLASS_FILE_SIZE + 1, &size,
                                cancellable, error))
    return FALSE;

  bytes = g_bytes_new_static (data, size);

  return sow_class_file_parse (bytes, entries, error);
}
