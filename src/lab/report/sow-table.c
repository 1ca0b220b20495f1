/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/report/sow-table.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/sow-text.h"
#include "lab/report/sow-format.h"

typedef union
{
  const char *text;
  double number;
} Cell;

struct _SowTable
{
  GObject parent_instance;

  const char *key;
  GArray *columns;
  GArray *cells;
  GStringChunk *texts;
  int decimals;
};

G_DEFINE_FINAL_TYPE (SowTable, sow_table, G_TYPE_OBJECT)

static gboolean
holds_text (SowTable *self, guint column)
{
  return sow_table_get_column (self, column)->type == SOW_CELL_TEXT;
}

static const Cell *
get_cell (SowTable *self, guint row, guint column)
{
  return &g_array_index (self->cells, Cell, row * self->columns->len + column);
}

static gboolean
is_blank (SowTable *self, guint row, guint column)
{
  const Cell *cell = get_cell (self, row, column);

  return holds_text (self, column) ? cell->text == NULL : isnan (cell->number) || cell->number == 0;
}

static void
sow_table_finalize (GObject *object)
{
  SowTable *self = SOW_TABLE (object);

  g_array_unref (self->columns);
  g_array_unref (self->cells);
  g_string_chunk_free (self->texts);

  G_OBJECT_CLASS (sow_table_parent_class)->finalize (object);
}

static void
sow_table_class_init (SowTableClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sow_table_finalize;
}

static void
sow_table_init (SowTable *self)
{
  self->columns = g_array_new (FALSE, FALSE, sizeof (SowColumn));
  self->cells = g_array_new (FALSE, FALSE, sizeof (Cell));
  self->texts = g_string_chunk_new (1024);
  self->decimals = SOW_USUAL_DECIMALS;
}

SowTable *
sow_table_new (const char *key, const SowColumn *columns, guint n_columns)
{
  SowTable *self = g_object_new (SOW_TYPE_TABLE, NULL);

  self->key = key;
  sow_table_add_columns (self, columns, n_columns);

  return self;
}

void
sow_table_add_columns (SowTable *self, const SowColumn *columns, guint n_columns)
{
  g_return_if_fail (self->cells->len == 0);

  g_array_append_vals (self->columns, columns, n_columns);
}

void
sow_table_add_text (SowTable *self, const char *text)
{
  Cell cell = { .text = text != NULL ? g_string_chunk_insert_const (self->texts, text) : NULL };

  g_return_if_fail (holds_text (self, self->cells->len % self->columns->len));

  g_array_append_val (self->cells, cell);
}

void
sow_table_add_number (SowTable *self, double number)
{
  Cell cell = { .number = isfinite (number) ? number : NAN };

  g_return_if_fail (!holds_text (self, self->cells->len % self->columns->len));

  g_array_append_val (self->cells, cell);
}

void
sow_table_add_numbers (SowTable *self, const double *numbers, guint n_numbers)
{
  for (guint i = 0; i < n_numbers; i++)
    sow_table_add_number (self, numbers[i]);
}

void
sow_table_set_decimals (SowTable *self, int decimals)
{
  self->decimals = decimals;
}

void
sow_table_hide (SowTable *self, const char *key)
{
  g_array_index (self->columns, SowColumn, sow_table_find_column (self, key)).title = NULL;
}

void
sow_table_hide_if_blank (SowTable *self, const char *key)
{
  guint column = sow_table_find_column (self, key);

  for (guint row = 0; row < sow_table_get_n_rows (self); row++)
    if (!is_blank (self, row, column))
      return;

  sow_table_hide (self, key);
}

const char *
sow_table_get_key (SowTable *self)
{
  return self->key;
}

guint
sow_table_get_n_rows (SowTable *self)
{
  return self->cells->len / self->columns->len;
}

guint
sow_table_get_n_columns (SowTable *self)
{
  return self->columns->len;
}

const SowColumn *
sow_table_get_column (SowTable *self, guint column)
{
  return &g_array_index (self->columns, SowColumn, column);
}

guint
sow_table_find_column (SowTable *self, const char *key)
{
  for (guint column = 0; column < self->columns->len; column++)
    if (g_strcmp0 (sow_table_get_column (self, column)->key, key) == 0)
      return column;

  g_return_val_if_reached (0);
}

const char *
sow_table_get_title (SowTable *self, guint column)
{
  const char *title = sow_table_get_column (self, column)->title;

  return title != NULL ? _ (title) : NULL;
}

const char *
sow_table_get_text (SowTable *self, guint row, guint column)
{
  g_return_val_if_fail (row < sow_table_get_n_rows (self) && holds_text (self, column), NULL);

  return get_cell (self, row, column)->text;
}

double
sow_table_get_number (SowTable *self, guint row, guint column)
{
  g_return_val_if_fail (row < sow_table_get_n_rows (self) && !holds_text (self, column), NAN);

  return get_cell (self, row, column)->number;
}

char *
sow_table_format_cell (SowTable *self, guint row, guint column)
{
  const Cell *cell = get_cell (self, row, column);

  if (holds_text (self, column) ? cell->text == NULL : isnan (cell->number))
    return g_strdup ("–");

  switch (sow_table_get_column (self, column)->type)
    {
    case SOW_CELL_TEXT:
      return sow_text_printable (cell->text);
    case SOW_CELL_BOOLEAN:
      return g_strdup (cell->number != 0 ? _ ("yes") : _ ("no"));
    case SOW_CELL_COUNT:
      return sow_format_count (cell->number);
    case SOW_CELL_NUMBER:
      return g_strdup_printf ("%'.2f", cell->number);
    case SOW_CELL_CHANCE:
      return sow_format_percent (cell->number, self->decimals);
    case SOW_CELL_CHANGE:
      return sow_format_change (cell->number, self->decimals);
    case SOW_CELL_P_VALUE:
      return sow_format_p_value (cell->number);
    }

  g_return_val_if_reached (NULL);
}
