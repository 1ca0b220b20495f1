/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/raw/sow-row-writer.h"

#include <string.h>

#include "core/sow-text.h"
#include "lab/report/sow-table-writers.h"

/* The stream is written to when this many bytes have gathered. */
#define BUFFER_SIZE 65536
#define MAX_DIGITS 20

/* Text cannot be measured before it is written, so numbers get this many cells of a terminal. */
#define NUMBER_WIDTH 7

typedef struct
{
  /* What stands between the cell before and this one. */
  GString *before;
  /* The column's choices as they are written, or NULL. */
  GPtrArray *choices;
  /* Numbers are padded to this. */
  guint width;
} Column;

struct _SowRowWriter
{
  SowRowTarget target;
  GCancellable *cancellable;
  GError *error;

  GArray *columns;
  GString *row_end;
  gboolean has_rows;
  gsize longest_row;
  GString *buffer;
};

static void
free_string (gpointer string)
{
  g_string_free (string, TRUE);
}

static void
clear_column (gpointer data)
{
  Column *column = data;

  free_string (column->before);
  g_clear_pointer (&column->choices, g_ptr_array_unref);
}

/* A text or a whole number as itself, a list with spaces between its items, and null as nothing. */
static void
append_plain (GString *text, GVariant *value)
{
  if (g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    g_string_append (text, g_variant_get_string (value, NULL));
  else if (g_variant_is_of_type (value, G_VARIANT_TYPE_INT64))
    g_string_append_printf (text, "%" G_GINT64_FORMAT, g_variant_get_int64 (value));
  else
    for (gsize i = 0; i < g_variant_n_children (value); i++)
      {
        g_autoptr (GVariant) item = g_variant_get_child_value (value, i);

        g_string_append (text, i > 0 ? " " : "");
        append_plain (text, item);
      }
}

static void
append_value (SowRowWriter *self, GString *text, GVariant *value)
{
  g_autoptr (GString) plain = g_string_new (NULL);
  g_autofree char *json = NULL;

  if (self->target.format == SOW_ROWS_AS_JSON)
    {
      json = self->target.to_json (value);
      g_string_append (text, json);
      return;
    }

  append_plain (plain, value);
  if (self->target.format == SOW_ROWS_AS_CSV)
    sow_csv_append_text (text, plain->str);
  else
    g_string_append (text, plain->str);
}

static guint
measure (const char *text)
{
  gunichar previous = 0;
  guint width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      width += sow_text_get_character_width (g_utf8_get_char (text), previous);
      previous = g_utf8_get_char (text);
    }

  return width;
}

/* Lines a column up for a terminal, texts on the left and numbers on the right, under its @key. */
static void
align (SowRowWriter *self, Column *column, const char *key)
{
  guint width = MAX (strlen (key), column->choices == NULL ? NUMBER_WIDTH : 0);

  for (guint i = 0; column->choices != NULL && i < column->choices->len; i++)
    width = MAX (width, measure (((GString *) column->choices->pdata[i])->str));
  for (guint i = 0; column->choices != NULL && i < column->choices->len; i++)
    {
      GString *choice = column->choices->pdata[i];

      g_string_append_printf (choice, "%*s", (int) (width - measure (choice->str)), "");
    }

  column->width = width;
  g_string_append_printf (self->buffer, "%s%*s", column->before->str,
                          column->choices != NULL ? -(int) width : (int) width, key);
}

static void
add_column (SowRowWriter *self, const SowRawColumn *source)
{
  gboolean first = self->columns->len == 0;
  Column column = { g_string_new (NULL) };
  gsize longest = MAX_DIGITS;

  if (source->choices != NULL)
    column.choices = g_ptr_array_new_with_free_func (free_string);
  for (gsize i = 0; source->choices != NULL && i < g_variant_n_children (source->choices); i++)
    {
      g_autoptr (GVariant) choice = NULL;

      g_variant_get_child (source->choices, i, "v", &choice);
      g_ptr_array_add (column.choices, g_string_new (NULL));
      append_value (self, column.choices->pdata[i], choice);
    }

  switch (self->target.format)
    {
    case SOW_ROWS_AS_TEXT:
      g_string_assign (column.before, first ? "" : "  ");
      align (self, &column, source->key);
      break;
    case SOW_ROWS_AS_CSV:
      g_string_assign (column.before, first ? "" : ",");
      g_string_append_printf (self->buffer, "%s%s", column.before->str, source->key);
      break;
    case SOW_ROWS_AS_JSON:
      g_string_printf (column.before, "%s\"%s\": ", first ? "\n    {" : ", ", source->key);
      break;
    }

  for (guint i = 0; column.choices != NULL && i < column.choices->len; i++)
    longest = MAX (longest, ((GString *) column.choices->pdata[i])->len);
  self->longest_row += column.before->len + column.width + longest;
  g_array_append_val (self->columns, column);
}

/* Writes what comes after the columns' heads and before the first row. */
static void
add_inputs (SowRowWriter *self, SowReportInputs *inputs)
{
  gboolean json = self->target.format == SOW_ROWS_AS_JSON;
  gboolean as_text = self->target.format == SOW_ROWS_AS_TEXT;
  g_autofree char *description = sow_report_inputs_describe (inputs);

  if (as_text)
    g_string_prepend (g_string_prepend (self->buffer, "\n\n"), description);
  if (json)
    g_string_append_c (self->buffer, '{');

  for (guint i = 0; !as_text && i < sow_report_inputs_get_n_settings (inputs); i++)
    {
      const char *key = sow_report_inputs_get_key (inputs, i);
      GVariant *value = sow_report_inputs_get_value (inputs, i);

      g_string_append_printf (self->buffer, json ? "\n  \"%s\": " : ",%s", key);
      if (json)
        {
          append_value (self, self->buffer, value);
          g_string_append_c (self->buffer, ',');
        }
      else
        append_value (self, g_string_append_c (self->row_end, ','), value);
    }

  g_string_append (self->buffer, json ? "\n  \"rows\": [" : "\n");
  g_string_append_c (self->row_end, json ? '}' : '\n');
}

SowRowWriter *
sow_row_writer_new (const SowRowTarget *target,
                    const SowRawColumn *columns,
                    guint n_columns,
                    SowReportInputs *inputs,
                    GCancellable *cancellable)
{
  SowRowWriter *self = g_new0 (SowRowWriter, 1);
  gsize head_length;

  self->target = *target;
  self->cancellable = cancellable;
  self->columns = g_array_new (FALSE, FALSE, sizeof (Column));
  self->row_end = g_string_new (NULL);
  self->buffer = g_string_new (NULL);
  g_array_set_clear_func (self->columns, clear_column);

  for (guint i = 0; i < n_columns; i++)
    add_column (self, &columns[i]);
  add_inputs (self, inputs);
  self->longest_row += strlen (",") + self->row_end->len;

  /* With room for one more row at all times, rows are written with no check of their own. */
  head_length = self->buffer->len;
  g_string_set_size (self->buffer, head_length + BUFFER_SIZE + self->longest_row);
  g_string_truncate (self->buffer, head_length);

  return self;
}

void
sow_row_writer_free (SowRowWriter *self)
{
  g_clear_error (&self->error);
  g_array_unref (self->columns);
  free_string (self->row_end);
  free_string (self->buffer);
  g_free (self);
}

static void
flush (SowRowWriter *self)
{
  if (self->error == NULL)
    g_output_stream_write_all (self->target.stream, self->buffer->str, self->buffer->len, NULL,
                               self->cancellable, &self->error);
  g_string_truncate (self->buffer, 0);
}

static inline char *
put_string (char *end, const GString *string)
{
  memcpy (end, string->str, string->len);

  return end + string->len;
}

static inline char *
put_number (char *end, guint64 number, guint width)
{
  char digits[MAX_DIGITS];
  guint n_digits = 0;

  do
    digits[n_digits++] = (char) ('0' + number % 10);
  while ((number /= 10) > 0);

  for (; width > n_digits; width--)
    *end++ = ' ';
  while (n_digits > 0)
    *end++ = digits[--n_digits];

  return end;
}

void
sow_row_writer_add (SowRowWriter *self, const guint64 *cells)
{
  char *end = self->buffer->str + self->buffer->len;

  if (self->has_rows && self->target.format == SOW_ROWS_AS_JSON)
    *end++ = ',';
  self->has_rows = TRUE;

  for (guint i = 0; i < self->columns->len; i++)
    {
      const Column *column = &g_array_index (self->columns, Column, i);

      end = put_string (end, column->before);
      end = column->choices != NULL ? put_string (end, column->choices->pdata[cells[i]])
                                    : put_number (end, cells[i], column->width);
    }

  self->buffer->len = put_string (end, self->row_end) - self->buffer->str;
  if (self->buffer->len >= BUFFER_SIZE)
    flush (self);
}

gboolean
sow_row_writer_check (SowRowWriter *self, GError **error)
{
  if (self->error != NULL)
    g_propagate_error (error, g_error_copy (self->error));

  return self->error == NULL;
}

gboolean
sow_row_writer_finish (SowRowWriter *self, GError **error)
{
  if (self->target.format == SOW_ROWS_AS_JSON)
    g_string_append (self->buffer, "\n  ]\n}\n");
  flush (self);

  return sow_row_writer_check (self, error);
}
