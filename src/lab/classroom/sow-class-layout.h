/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/classroom/sheet/sow-sheet.h"

G_BEGIN_DECLS

#define SOW_NO_COLUMN G_MAXUINT

/* Where in a sheet a class's entries are. It is told from what the cells hold, so that headings may
 * be in any language or missing. The steps below are taken in their order, and between them the
 * caller may overrule what has been found. */
typedef struct
{
  const SowSheet *sheet;

  guint strategy_column;
  /* Another column that is full of strategies, or SOW_NO_COLUMN. */
  guint rival_column;
  /* Some cell has a strategy and something beside it, or several have strategies. One alone may be
   * the example on a sheet of instructions. */
  gboolean has_entries;

  /* One of the rows, or NULL. */
  const SowSheetRow *header;
  /* The number of a first row that could be the header or a pupil's, or 0. */
  guint row_in_doubt;
  /* The rows before this index are titles and the header. */
  guint first_row;
  /* The number of cells that a row should have. */
  guint width;

  /* The second is for a last name. Either may be SOW_NO_COLUMN. */
  guint name_columns[2];
} SowClassLayout;

/* Sets the strategy columns of a layout that has its sheet. It returns how much the
 * sheet looks like a class list. */
double sow_class_layout_find_strategies (SowClassLayout *self);

/* With @trust_first_row, a row in doubt is taken for a pupil's. */
void sow_class_layout_find_header (SowClassLayout *self, gboolean trust_first_row);

void sow_class_layout_find_names (SowClassLayout *self);

/* The sheet owns it. It is empty if there is none. */
const char *sow_class_layout_get_heading (const SowClassLayout *self, guint column);

/* These return new strings, which are empty if the row has no such thing. */
char *sow_class_layout_dup_name (const SowClassLayout *self, const SowSheetRow *row);
char *sow_class_layout_dup_text (const SowClassLayout *self, const SowSheetRow *row);

/* Whether @row repeats the header, as happens when lists are pasted together. */
gboolean sow_class_layout_repeats_header (const SowClassLayout *self, const SowSheetRow *row);

G_END_DECLS
