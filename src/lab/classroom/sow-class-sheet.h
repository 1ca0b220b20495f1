/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-catalog.h"
#include "lab/classroom/sow-sheet.h"

G_BEGIN_DECLS

/* Far more than a class needs, with every title and header. Reading stops here. */
#define SOW_CLASS_SHEET_MAX_ROWS 1000

/* Where in a spreadsheet a class's entries are. It is found from what the cells hold: the
 * separator and the column that give the most strategies are the right ones. */
typedef struct
{
  const SowCatalog *catalog;
  char separator;
  /* SowSheetRows. Those before @first_row are titles and the header. */
  GArray *rows;
  guint first_row;
  /* One of the rows, or NULL. */
  const SowSheetRow *header;
  guint strategy_column;
  /* None, one, or one each for a first and a last name. */
  guint name_columns[2];
  guint n_name_columns;
  /* The fewest cells in a row that has a strategy. */
  guint width;
} SowClassSheet;

/* Splits UTF-8 @text and finds its layout. The caller frees the result. */
SowClassSheet *sow_class_sheet_new (const char *text, const SowCatalog *catalog);
void sow_class_sheet_free (SowClassSheet *self);

/* These return new strings, which are empty if the row has no such thing. The strategy is as the
 * catalog wants it, with "rule:" before a bare rule, and has not been checked. */
char *sow_class_sheet_dup_name (const SowClassSheet *self, const SowSheetRow *row);
char *sow_class_sheet_dup_strategy (const SowClassSheet *self, const SowSheetRow *row);

/* Whether @row repeats the header, as happens when lists are pasted together. */
gboolean sow_class_sheet_repeats_header (const SowClassSheet *self, const SowSheetRow *row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowClassSheet, sow_class_sheet_free)

G_END_DECLS
