/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/report/sow-table-writers.h"

#include <math.h>
#include <string.h>

#include "core/sow-data.h"
#include "core/sow-text.h"

#define GAP 2
#define MAX_CELL_WIDTH 48

/* Measures as much of @text as fits in @limit, and points @end past that. */
static guint
measure_up_to (const char *text, guint limit, const char **end)
{
  gunichar previous = 0;
  guint width = 0;

  for (*end = text; **end != '\0'; *end = g_utf8_next_char (*end))
    {
      gunichar c = g_utf8_get_char (*end);
      guint more = sow_text_get_character_width (c, previous);

      if (width + more > limit)
        break;
      width += more;
      previous = c;
    }

  return width;
}

/* Cuts @text short if it is too wide for a cell, and returns its width. */
static guint
fit_cell (GString *text)
{
  const char *end;
  guint width = measure_up_to (text->str, MAX_CELL_WIDTH, &end);

  if (*end == '\0')
    return width;

  width = measure_up_to (text->str, MAX_CELL_WIDTH - 1, &end);
  g_string_truncate (text, end - text->str);
  g_string_append (text, "…");

  return width + 1;
}

/* Line 0 has the titles, and the rows follow. */
static guint
load_cell (SowTable *self, guint line, guint column, GString *cell)
{
  g_autofree char *text = line > 0 ? sow_table_format_cell (self, line - 1, column) : NULL;

  g_string_assign (cell, line > 0 ? text : sow_table_get_title (self, column));

  return fit_cell (cell);
}

static void
end_line (GString *text)
{
  while (text->len > 0 && text->str[text->len - 1] == ' ')
    g_string_truncate (text, text->len - 1);
  g_string_append_c (text, '\n');
}

/* A width of 0 marks a column that is not shown. */
static void
append_line (SowTable *self, guint line, const guint *widths, GString *text)
{
  g_autoptr (GString) cell = g_string_new (NULL);

  for (guint column = 0; column < sow_table_get_n_columns (self); column++)
    if (widths[column] > 0)
      {
        int slack = widths[column] - load_cell (self, line, column, cell);
        int before = sow_table_get_column (self, column)->type == SOW_CELL_TEXT ? 0 : slack;

        g_string_append_printf (text, "%*s%s%*s", before, "", cell->str, slack - before + GAP, "");
      }
  end_line (text);
}

static void
append_rule (const guint *widths, guint n_columns, GString *text)
{
  for (guint column = 0; column < n_columns; column++)
    if (widths[column] > 0)
      {
        for (guint i = 0; i < widths[column]; i++)
          g_string_append (text, "─");
        g_string_append_printf (text, "%*s", GAP, "");
      }
  end_line (text);
}

static const char *
get_key (SowTable *self, guint column)
{
  return sow_table_get_column (self, column)->key;
}

/* A floating value. */
static GVariant *
cell_to_data (SowTable *self, guint row, guint column)
{
  SowCellType type = sow_table_get_column (self, column)->type;
  double number;

  if (type == SOW_CELL_TEXT)
    {
      const char *text = sow_table_get_text (self, row, column);

      return text != NULL ? g_variant_new_take_string (g_utf8_make_valid (text, -1))
                          : g_variant_new ("mv", NULL);
    }

  number = sow_table_get_number (self, row, column);
  if (isnan (number))
    return g_variant_new ("mv", NULL);
  if (type == SOW_CELL_BOOLEAN)
    return g_variant_new_boolean (number != 0);

  return type == SOW_CELL_COUNT ? g_variant_new_int64 (number) : g_variant_new_double (number);
}

void
sow_csv_append_text (GString *csv, const char *text)
{
  g_autoptr (GString) field = g_string_new (text);

  /* The apostrophe marks the cell as text. Quotation marks would not stop a formula. */
  if (sow_text_looks_like_formula (text))
    g_string_prepend_c (field, '\'');

  /* Where the decimal mark is a comma, spreadsheets split at semicolons. */
  if (strpbrk (text, ",;\"\t\r\n") != NULL)
    {
      g_string_replace (field, "\"", "\"\"", 0);
      g_string_append_printf (csv, "\"%s\"", field->str);
    }
  else
    g_string_append (csv, field->str);
}

static void
append_csv_number (GString *csv, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (digits, sizeof digits, "%.15g", number);
  if (g_ascii_strtod (digits, NULL) != number)
    g_ascii_dtostr (digits, sizeof digits, number);
  g_string_append (csv, digits);
}

/* Consumes @value if it is floating. */
static void
append_csv_field (GString *csv, GVariant *value)
{
  g_autoptr (GVariant) owned = g_variant_ref_sink (value);

  if (g_variant_is_of_type (owned, G_VARIANT_TYPE_STRING))
    sow_csv_append_text (csv, g_variant_get_string (owned, NULL));
  else if (g_variant_is_of_type (owned, G_VARIANT_TYPE_BOOLEAN))
    g_string_append (csv, g_variant_get_boolean (owned) ? "true" : "false");
  else if (g_variant_is_of_type (owned, G_VARIANT_TYPE_INT64))
    g_string_append_printf (csv, "%" G_GINT64_FORMAT, g_variant_get_int64 (owned));
  else if (g_variant_is_of_type (owned, G_VARIANT_TYPE_DOUBLE))
    append_csv_number (csv, g_variant_get_double (owned));
  g_string_append_c (csv, ',');
}

char *
sow_table_to_text (SowTable *self)
{
  guint n_columns = sow_table_get_n_columns (self);
  guint n_lines = sow_table_get_n_rows (self) + 1;
  g_autofree guint *widths = g_new0 (guint, n_columns);
  g_autoptr (GString) cell = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  for (guint column = 0; column < n_columns; column++)
    for (guint line = 0; line < n_lines && sow_table_get_title (self, column) != NULL; line++)
      {
        guint width = load_cell (self, line, column, cell);

        widths[column] = MAX (widths[column], width);
      }

  append_line (self, 0, widths, text);
  append_rule (widths, n_columns, text);
  for (guint line = 1; line < n_lines; line++)
    append_line (self, line, widths, text);

  return g_string_free (text, FALSE);
}

char *
sow_table_to_csv (SowTable *self, SowReportInputs *inputs)
{
  g_autoptr (GString) settings = g_string_new (NULL);
  GString *csv = g_string_new (NULL);

  /* Every field ends with a comma, and each line's last is then made its end. */
  for (guint column = 0; column < sow_table_get_n_columns (self); column++)
    if (get_key (self, column) != NULL)
      g_string_append_printf (csv, "%s,", get_key (self, column));
  for (guint i = 0; inputs != NULL && i < sow_report_inputs_get_n_settings (inputs); i++)
    {
      g_string_append_printf (csv, "%s,", sow_report_inputs_get_key (inputs, i));
      append_csv_field (settings, sow_report_inputs_get_value (inputs, i));
    }
  csv->str[csv->len - 1] = '\n';

  for (guint row = 0; row < sow_table_get_n_rows (self); row++)
    {
      for (guint column = 0; column < sow_table_get_n_columns (self); column++)
        if (get_key (self, column) != NULL)
          append_csv_field (csv, cell_to_data (self, row, column));
      g_string_append (csv, settings->str);
      csv->str[csv->len - 1] = '\n';
    }

  return g_string_free (csv, FALSE);
}

GVariant *
sow_table_to_data (SowTable *self)
{
  g_auto (GVariantBuilder) rows = SOW_DATA_LIST_INIT;

  for (guint row = 0; row < sow_table_get_n_rows (self); row++)
    {
      g_auto (GVariantBuilder) object = SOW_DATA_OBJECT_INIT;
      g_autoptr (GVariant) packed = NULL;

      for (guint column = 0; column < sow_table_get_n_columns (self); column++)
        if (get_key (self, column) != NULL)
          sow_data_add (&object, get_key (self, column), cell_to_data (self, row, column));

      /* Serialized, a row takes a tenth of the memory. */
      packed = sow_data_end (&object);
      g_variant_get_data (packed);
      g_variant_builder_add (&rows, "v", packed);
    }

  return g_variant_builder_end (&rows);
}
