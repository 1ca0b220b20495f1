/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

/* What a column holds, which decides how its cells are shown and exported. */
typedef enum
{
  SOW_CELL_TEXT,
  SOW_CELL_BOOLEAN,
  /* A whole number. */
  SOW_CELL_COUNT,
  SOW_CELL_NUMBER,
  /* From 0 to 1. People see a percentage. */
  SOW_CELL_CHANCE,
  /* A gain or loss of chance. People see a percentage with a sign. */
  SOW_CELL_CHANGE,
  SOW_CELL_P_VALUE,
} SowCellType;

/* The definition of a column. Its strings are static. */
typedef struct
{
  /* Its name in CSV and JSON, which scripts depend on, or NULL for a column in people's language,
   * which those leave out. */
  const char *key;
  /* Marked with N_(), or NULL for a column that only CSV and JSON have. */
  const char *title;
  SowCellType type;
  /* An interval or a test, which the window shows only when it is asked to. */
  gboolean is_detail;
} SowColumn;

/* Rows of typed cells, any of which may be null. Once filled it may be read from any thread. */
#define SOW_TYPE_TABLE (sow_table_get_type ())
G_DECLARE_FINAL_TYPE (SowTable, sow_table, SOW, TABLE, GObject)

/* @key, a static string, names the list of rows in JSON. */
SowTable *sow_table_new (const char *key, const SowColumn *columns, guint n_columns);

/* More columns, before the first cell is added. */
void sow_table_add_columns (SowTable *self, const SowColumn *columns, guint n_columns);

/* Each fills the next cell, row by row. NULL and NAN make it null. Every type but text is given as
 * a number: a double holds each count exactly. */
void sow_table_add_text (SowTable *self, const char *text);
void sow_table_add_number (SowTable *self, double number);
void sow_table_add_numbers (SowTable *self, const double *numbers, guint n_numbers);

/* Fills the next cells with its arguments. */
#define sow_table_add(self, ...)                                                                   \
  sow_table_add_numbers (self, (const double[]){ __VA_ARGS__ },                                    \
                         G_N_ELEMENTS (((const double[]){ __VA_ARGS__ })))

/* The decimals that people see of chances and changes. */
void sow_table_set_decimals (SowTable *self, int decimals);

/* Hides a column in the window and the terminal, but not in CSV or JSON: always, or if it holds
 * nothing but nulls and zeros. */
void sow_table_hide (SowTable *self, const char *key);
void sow_table_hide_if_blank (SowTable *self, const char *key);

const char *sow_table_get_key (SowTable *self);
guint sow_table_get_n_rows (SowTable *self);
guint sow_table_get_n_columns (SowTable *self);
const SowColumn *sow_table_get_column (SowTable *self, guint column);

/* The place of the column @key, which must exist. */
guint sow_table_find_column (SowTable *self, const char *key);

/* The translated title, or NULL if people are not shown the column. */
const char *sow_table_get_title (SowTable *self, guint column);

/* NULL or NAN for a null cell. The table owns the text. */
const char *sow_table_get_text (SowTable *self, guint row, guint column);
double sow_table_get_number (SowTable *self, guint row, guint column);

/* A cell as people read it: one line of plain text, not markup. The caller frees it. */
char *sow_table_format_cell (SowTable *self, guint row, guint column);

G_END_DECLS
