/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What the text of a cell in a class list can look like. A text may be of several kinds. */
typedef enum
{
  /* Headings. "Your rule" is surely that of the strategies, and "Why this rule?" only perhaps. */
  SOW_CELL_STRATEGY_HEADING,
  SOW_CELL_MENTIONS_STRATEGY,
  SOW_CELL_NAME_HEADING,
  SOW_CELL_NAME_PART_HEADING,
  SOW_CELL_MENTIONS_NAME,
  SOW_CELL_PERSON_HEADING,

  /* It is meant as a strategy, whether or not it is a right one. */
  SOW_CELL_TRY,
  /* It reads more like a pupil's answer than like a teacher's question. */
  SOW_CELL_ANSWER,
  /* It reads more like a remark than like a name. */
  SOW_CELL_REMARK,
  /* A date, a time of day or a figure. */
  SOW_CELL_FIGURES,
  SOW_CELL_PUPIL_NUMBER,
  SOW_CELL_ANONYMOUS,
} SowCellKind;

gboolean sow_cell_is (const char *text, SowCellKind kind);

G_END_DECLS
