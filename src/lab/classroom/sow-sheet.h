/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Reading what spreadsheets save as text, without knowing what it means. */

/* A row with something in it. */
typedef struct
{
  /* The line of the file on which it starts, from 1. */
  guint line;
  /* Strings, without spaces around them and each on one line. */
  GPtrArray *cells;
  /* It opens a quotation mark that is never closed, and so runs to the end of the file. */
  gboolean unclosed;
} SowSheetRow;

/* Converts a file in UTF-8, UTF-16, UTF-32, GBK or Windows-1252 to a new UTF-8 string. It refuses
 * what is not text, such as a workbook. */
char *sow_sheet_decode (GBytes *bytes, GError **error);

/* Splits @text into a new array of its first @max_rows SowSheetRows. */
GArray *sow_sheet_split (const char *text, char separator, guint max_rows);

/* The number of cells that are not empty. */
guint sow_sheet_row_count_filled (const SowSheetRow *self);

/* The text of a cell, which is empty past the end of the row. */
const char *sow_sheet_row_get (const SowSheetRow *self, guint column);

G_END_DECLS
