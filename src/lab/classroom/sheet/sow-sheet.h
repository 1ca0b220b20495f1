/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Far more than a class needs, with every title and header. Reading stops here. */
#define SOW_SHEET_MAX_ROWS 1000
#define SOW_SHEET_MAX_COLUMNS 256

/* A row with something in it. */
typedef struct
{
  /* As a spreadsheet numbers it, from 1. */
  guint number;
  /* Strings, without spaces around them and each on one line. */
  GPtrArray *cells;
  /* It opens a quotation mark that is never closed. */
  gboolean unclosed;
} SowSheetRow;

/* The text of a spreadsheet's cells, whatever kind of file they came from. */
typedef struct
{
  /* SowSheetRows. */
  GPtrArray *rows;
  /* The number of columns up to the last that has something in it. */
  guint n_columns;
  /* What stood between the cells of a text file, or 0 in a workbook. */
  char separator;
} SowSheet;

SowSheet *sow_sheet_new (char separator);
void sow_sheet_free (SowSheet *self);

/* Puts valid UTF-8 @text into the row @number, which is the last row or a new one after it.
 * Columns count from 0. A cell that is blank or beyond the limits is passed over. */
void sow_sheet_put (SowSheet *self, guint number, guint column, const char *text);

gboolean sow_sheet_is_full (const SowSheet *self);

/* The row at @index among those that have something in them. The sheet owns it. */
SowSheetRow *sow_sheet_get_row (const SowSheet *self, guint index);

/* The number of cells that are not empty. */
guint sow_sheet_row_count_filled (const SowSheetRow *self);

/* The text of a cell, which is empty past the end of the row. */
const char *sow_sheet_row_get (const SowSheetRow *self, guint column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowSheet, sow_sheet_free)

G_END_DECLS
