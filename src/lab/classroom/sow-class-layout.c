/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/classroom/sow-class-layout.h"

#include <string.h>

#include "lab/classroom/sow-cell-kind.h"
#include "pig/strategy/sow-pig-catalog.h"

/* The corner of the sheet from which the columns are told. */
#define SEARCHED_ROWS 60
#define SEARCHED_COLUMNS 32

/* A sentence has at most this many commas, which a file typed by hand may leave unquoted. */
#define MAX_LOOSE_COMMAS 8

/* What speaks for a column being that of the strategies. */
typedef struct
{
  guint n_right;
  /* Right ones and wrong ones alike, so that a slip does not count against its column. */
  guint n_tries;
  guint n_filled;
  gboolean headed;
  gboolean mentioned;
} Evidence;

static guint
count_searched_rows (const SowClassLayout *self)
{
  return MIN (self->sheet->rows->len, self->first_row + SEARCHED_ROWS);
}

static guint
count_searched_columns (const SowClassLayout *self)
{
  return MIN (self->sheet->n_columns, SEARCHED_COLUMNS);
}

static const char *
get_cell (const SowClassLayout *self, guint index, guint column)
{
  return sow_sheet_row_get (sow_sheet_get_row (self->sheet, index), column);
}

static gboolean
is_strategy (const char *text)
{
  return *text != '\0' && sow_pig_get_catalog ()->check (text, NULL);
}

/* In a file that was typed by hand, a comma in a rule or a sentence may stand outside quotation
 * marks. The cells after it are joined on again if together they make a strategy. */
static char *
dup_whole_cell (const SowClassLayout *self, const SowSheetRow *row, guint column)
{
  g_autoptr (GString) joined = g_string_new (sow_sheet_row_get (row, column));
  guint end = self->sheet->separator == ',' && joined->len > 0 ? row->cells->len : 0;
  char *whole = g_strdup (joined->str);

  for (guint next = column + 1; next < MIN (end, column + MAX_LOOSE_COMMAS); next++)
    {
      g_string_append_printf (joined, ", %s", sow_sheet_row_get (row, next));
      if (*sow_sheet_row_get (row, next) != '\0' && is_strategy (joined->str))
        {
          g_free (whole);
          whole = g_strdup (joined->str);
        }
    }

  return whole;
}

static gboolean
has_strategy (const SowClassLayout *self, const SowSheetRow *row, guint column)
{
  g_autofree char *text = dup_whole_cell (self, row, column);

  return is_strategy (text);
}

static Evidence
weigh_column (const SowClassLayout *self, guint column)
{
  Evidence evidence = { 0 };

  for (guint i = 0; i < count_searched_rows (self); i++)
    {
      const SowSheetRow *row = sow_sheet_get_row (self->sheet, i);
      const char *text = sow_sheet_row_get (row, column);
      gboolean right = has_strategy (self, row, column);

      evidence.n_right += right;
      if (right || sow_cell_is (text, SOW_CELL_TRY))
        evidence.n_tries++;
      else if (evidence.n_tries == 0 && sow_sheet_row_count_filled (row) > 1)
        {
          evidence.headed |= sow_cell_is (text, SOW_CELL_STRATEGY_HEADING);
          evidence.mentioned |= sow_cell_is (text, SOW_CELL_MENTIONS_STRATEGY);
        }
      evidence.n_filled += *text != '\0' && row->cells->len > 1;
    }

  return evidence;
}

/* Of several columns of strategies the last is taken. It is the final answer where pupils had more
 * than one go, and it is not the names, though a pupil may be entered as “Random”. */
double
sow_class_layout_find_strategies (SowClassLayout *self)
{
  Evidence columns[SEARCHED_COLUMNS];
  guint most_tries = 0;
  double best = 0;

  self->strategy_column = self->rival_column = SOW_NO_COLUMN;
  for (guint column = 0; column < count_searched_columns (self); column++)
    {
      columns[column] = weigh_column (self, column);
      most_tries = MAX (most_tries, columns[column].n_tries);
    }

  for (guint column = 0; column < count_searched_columns (self); column++)
    {
      const Evidence *evidence = &columns[column];

      if ((evidence->n_tries > 0 && (2 * evidence->n_tries >= most_tries || evidence->mentioned)) ||
          (evidence->headed && evidence->n_filled > 1))
        {
          self->rival_column = self->strategy_column;
          self->strategy_column = column;
        }
    }

  /* Without any, the fullest column gets the errors. Right strategies count most in the result, as
   * they show that the cells were split at the right separator. */
  for (guint column = 0; column < count_searched_columns (self); column++)
    {
      const Evidence *evidence = &columns[column];
      double score = 2.0 * evidence->n_right + evidence->n_tries + 0.5 * evidence->mentioned +
                     0.001 * evidence->n_filled;

      if (score >= best && most_tries == 0)
        self->strategy_column = column;
      best = MAX (best, score);
      self->has_entries |=
          evidence->n_right > 1 || (evidence->n_right > 0 && evidence->n_filled > 0);
    }

  return best;
}

static gboolean
has_cell (const SowSheetRow *row, SowCellKind kind)
{
  for (guint column = 0; column < MIN (row->cells->len, SEARCHED_COLUMNS); column++)
    if (sow_cell_is (sow_sheet_row_get (row, column), kind))
      return TRUE;

  return FALSE;
}

/* Whether the row at @index has words above a column of times or numbers, as no entry has. */
static gboolean
heads_figures (const SowClassLayout *self, guint index)
{
  for (guint column = 0; index + 1 < self->sheet->rows->len && column < SEARCHED_COLUMNS; column++)
    if (column != self->strategy_column &&
        sow_cell_is (get_cell (self, index + 1, column), SOW_CELL_FIGURES) &&
        *get_cell (self, index, column) != '\0' &&
        !sow_cell_is (get_cell (self, index, column), SOW_CELL_FIGURES))
      return TRUE;

  return FALSE;
}

/* Whether @text begins as one of the catalog's strategies does, as "optimall" does. */
static gboolean
resembles_a_kind (const char *text)
{
  const SowStrategyKind *kind;

  for (guint i = 0; (kind = sow_pig_get_catalog ()->get_kind (i)) != NULL; i++)
    if (g_ascii_strncasecmp (text, kind->id, 3) == 0)
      return TRUE;

  return FALSE;
}

/* A title stands alone in its row. Anything else above the first strategy may be someone's entry
 * with a slip in it, which must not be dropped in silence. */
static gboolean
is_title (const SowClassLayout *self, const SowSheetRow *row)
{
  const char *text = sow_sheet_row_get (row, self->strategy_column);

  if (sow_sheet_row_count_filled (row) > 1 || row->unclosed ||
      has_strategy (self, row, self->strategy_column))
    return FALSE;

  return *text == '\0' || g_str_has_prefix (text, "sep=") ||
         (strchr (text, ' ') != NULL && !sow_cell_is (text, SOW_CELL_TRY));
}

static void
take_header (SowClassLayout *self, guint index)
{
  self->header = sow_sheet_get_row (self->sheet, index);
  self->first_row = index + 1;
}

/* Looks above the first strategy. A row with a heading such as "Name" ends the search. One with
 * only a word such as "strategy" does not, because it may be a title. */
static void
find_sure_header (SowClassLayout *self)
{
  for (guint i = 0; i < MIN (self->sheet->rows->len, SEARCHED_ROWS); i++)
    {
      const SowSheetRow *row = sow_sheet_get_row (self->sheet, i);
      const char *text = sow_sheet_row_get (row, self->strategy_column);
      gboolean is_try = sow_cell_is (text, SOW_CELL_TRY);
      gboolean sure =
          *text != '\0' &&
          (has_cell (row, SOW_CELL_NAME_HEADING) || has_cell (row, SOW_CELL_PERSON_HEADING) ||
           (!is_try && sow_sheet_row_count_filled (row) > 1 &&
            (has_cell (row, SOW_CELL_MENTIONS_NAME) || heads_figures (self, i))));

      if (has_strategy (self, row, self->strategy_column))
        return;
      if (sure || (!is_try && sow_cell_is (text, SOW_CELL_MENTIONS_STRATEGY)))
        take_header (self, i);
      if (sure)
        return;
    }
}

/* In a language of which no heading is known, the header is a first row that has only words, and
 * none that seem meant as a strategy. */
static gboolean
could_be_header (const SowClassLayout *self, const SowSheetRow *row)
{
  const char *text = sow_sheet_row_get (row, self->strategy_column);

  return *text != '\0' && !has_cell (row, SOW_CELL_FIGURES) && !row->unclosed &&
         !has_strategy (self, row, self->strategy_column) && !sow_cell_is (text, SOW_CELL_TRY) &&
         !sow_cell_is (text, SOW_CELL_ANSWER) && !resembles_a_kind (text);
}

void
sow_class_layout_find_header (SowClassLayout *self, gboolean trust_first_row)
{
  guint n_rows = self->sheet->rows->len;

  find_sure_header (self);

  /* Below a header with names, a lone cell is no title but someone who has no strategy yet. */
  if (self->header == NULL || sow_sheet_row_count_filled (self->header) == 1)
    {
      while (self->first_row < n_rows &&
             is_title (self, sow_sheet_get_row (self->sheet, self->first_row)))
        self->first_row++;

      if (self->first_row + 1 < n_rows &&
          could_be_header (self, sow_sheet_get_row (self->sheet, self->first_row)))
        self->row_in_doubt = sow_sheet_get_row (self->sheet, self->first_row)->number;
      if (self->row_in_doubt > 0 && !trust_first_row)
        take_header (self, self->first_row);
    }

  self->width = self->header != NULL && sow_sheet_row_count_filled (self->header) > 1
                    ? self->header->cells->len
                    : G_MAXUINT;
  for (guint i = self->first_row; i < n_rows && self->header == NULL; i++)
    if (has_strategy (self, sow_sheet_get_row (self->sheet, i), self->strategy_column))
      self->width = MIN (self->width, sow_sheet_get_row (self->sheet, i)->cells->len);
}

const char *
sow_class_layout_get_heading (const SowClassLayout *self, guint column)
{
  return self->header != NULL ? sow_sheet_row_get (self->header, column) : "";
}

/* The higher, the likelier that @column has the names. 0 rules it out, whatever its heading. */
static guint
rate_names (const SowClassLayout *self, guint column)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  const char *heading = sow_class_layout_get_heading (self, column);
  guint n_rows = count_searched_rows (self) - self->first_row;
  guint n_numbers = 0;
  guint n_names = 0;
  gboolean varied;

  for (guint i = self->first_row; i < self->first_row + n_rows; i++)
    {
      const char *text = get_cell (self, i, column);

      n_numbers += sow_cell_is (text, SOW_CELL_PUPIL_NUMBER);
      if (*text != '\0' && !sow_cell_is (text, SOW_CELL_ANONYMOUS) &&
          !sow_cell_is (text, SOW_CELL_FIGURES) && !sow_cell_is (text, SOW_CELL_TRY))
        {
          n_names += !sow_cell_is (text, SOW_CELL_REMARK);
          g_hash_table_add (names, (gpointer) text);
        }
    }

  /* Names differ from row to row, unlike the class or the teacher. */
  varied = 2 * g_hash_table_size (names) > n_rows;
  if (sow_cell_is (heading, SOW_CELL_NAME_HEADING) && g_hash_table_size (names) > 0)
    return varied ? 7 : 4;
  if (sow_cell_is (heading, SOW_CELL_MENTIONS_NAME) && n_names > 0)
    return varied ? 6 : 4;
  if (sow_cell_is (heading, SOW_CELL_PERSON_HEADING) && n_names > 0)
    return varied ? 5 : 4;
  if (n_names > 0 && 2 * n_names >= n_rows && (varied || self->header == NULL))
    return varied ? 3 : 2;

  return n_numbers > 0 && n_numbers == n_rows;
}

void
sow_class_layout_find_names (SowClassLayout *self)
{
  guint *columns = self->name_columns;
  guint best = 0;

  columns[0] = columns[1] = SOW_NO_COLUMN;
  for (guint column = 0; column < count_searched_columns (self); column++)
    {
      guint rating = column != self->strategy_column ? rate_names (self, column) : 0;

      /* "First name" and "Last name" are joined. */
      if (rating > 0 && best > 0 && columns[1] == SOW_NO_COLUMN &&
          sow_cell_is (sow_class_layout_get_heading (self, column), SOW_CELL_NAME_HEADING) &&
          sow_cell_is (sow_class_layout_get_heading (self, columns[0]), SOW_CELL_NAME_HEADING) &&
          (sow_cell_is (sow_class_layout_get_heading (self, column), SOW_CELL_NAME_PART_HEADING) ||
           sow_cell_is (sow_class_layout_get_heading (self, columns[0]),
                        SOW_CELL_NAME_PART_HEADING)))
        columns[1] = column;
      else if (rating > best)
        {
          columns[0] = column;
          columns[1] = SOW_NO_COLUMN;
        }
      best = MAX (best, rating);
    }
}

char *
sow_class_layout_dup_name (const SowClassLayout *self, const SowSheetRow *row)
{
  return g_strstrip (g_strjoin (" ", sow_sheet_row_get (row, self->name_columns[0]),
                                sow_sheet_row_get (row, self->name_columns[1]), NULL));
}

char *
sow_class_layout_dup_text (const SowClassLayout *self, const SowSheetRow *row)
{
  g_autofree char *text = dup_whole_cell (self, row, self->strategy_column);
  const char *next = sow_sheet_row_get (row, self->strategy_column + 1);

  /* "turn > 20,5" is cut at its comma, and what is left would mean another thing. */
  if (self->sheet->separator == ',' && row->cells->len > self->width && *text != '\0' &&
      strchr (text, ',') == NULL && g_ascii_isdigit (*next))
    return g_strconcat (text, ",", next, NULL);

  return g_steal_pointer (&text);
}

gboolean
sow_class_layout_repeats_header (const SowClassLayout *self, const SowSheetRow *row)
{
  if (self->header == NULL)
    return FALSE;

  for (guint column = 0; column < MAX (row->cells->len, self->header->cells->len); column++)
    if (!g_str_equal (sow_sheet_row_get (row, column), sow_sheet_row_get (self->header, column)))
      return FALSE;

  return TRUE;
}
