/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/classroom/sheet/sow-sheet.h"

#include "core/sow-text.h"

#define ZERO_WIDTH_SPACE 0x200b
#define BYTE_ORDER_MARK 0xfeff

/* A cell is cut off here, where it is far too long for a name or a rule, and so is still refused.
 */
#define MAX_CELL_SIZE 8192

/* What some older programs put at the end of a file. */
#define END_OF_FILE 0x1a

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

  for (const char *p = text; *p != '\0' && cell->len < MAX_CELL_SIZE; p = g_utf8_next_char (p))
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
row_free (gpointer data)
{
  SowSheetRow *row = data;

  g_ptr_array_unref (row->cells);
  g_free (row);
}

/* Returns the row @number, which it adds if need be, or NULL if there is no room for it. */
static SowSheetRow *
reach_row (SowSheet *self, guint number)
{
  SowSheetRow *row = self->rows->len > 0 ? sow_sheet_get_row (self, self->rows->len - 1) : NULL;

  if (row != NULL && row->number == number)
    return row;
  if (sow_sheet_is_full (self))
    return NULL;

  row = g_new0 (SowSheetRow, 1);
  row->number = number;
  row->cells = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (self->rows, row);

  return row;
}

SowSheet *
sow_sheet_new (char separator)
{
  SowSheet *self = g_new0 (SowSheet, 1);

  self->rows = g_ptr_array_new_with_free_func (row_free);
  self->separator = separator;

  return self;
}

void
sow_sheet_free (SowSheet *self)
{
  g_ptr_array_unref (self->rows);
  g_free (self);
}

void
sow_sheet_put (SowSheet *self, guint number, guint column, const char *text)
{
  g_autofree char *cell = *text != '\0' && column < SOW_SHEET_MAX_COLUMNS ? tidy (text) : NULL;
  SowSheetRow *row = cell != NULL && *cell != '\0' ? reach_row (self, number) : NULL;

  if (row == NULL)
    return;

  g_ptr_array_set_size (row->cells, MAX (row->cells->len, column + 1));
  g_free (row->cells->pdata[column]);
  row->cells->pdata[column] = g_steal_pointer (&cell);
  self->n_columns = MAX (self->n_columns, column + 1);
}

gboolean
sow_sheet_is_full (const SowSheet *self)
{
  return self->rows->len == SOW_SHEET_MAX_ROWS;
}

SowSheetRow *
sow_sheet_get_row (const SowSheet *self, guint index)
{
  return self->rows->pdata[index];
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
  const char *text = column < self->cells->len ? self->cells->pdata[column] : NULL;

  return text != NULL ? text : "";
}
