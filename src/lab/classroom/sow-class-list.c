/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/classroom/sow-class-list.h"

#include <glib/gi18n.h>

#include "core/game/sow-player.h"
#include "core/sow-error.h"
#include "core/sow-text.h"
#include "lab/classroom/sheet/sow-csv.h"
#include "lab/classroom/sheet/sow-workbook.h"
#include "lab/classroom/sow-senders.h"
#include "lab/tournament/sow-entries.h"
#include "pig/strategy/sow-pig-reading.h"

#define SEPARATORS ",;\t"

/* A workbook's class is looked for on this many of its sheets. */
#define SEARCHED_SHEETS 32

static void
hand_in_free (gpointer data)
{
  SowHandIn *hand_in = data;

  g_free (hand_in->name);
  g_free (hand_in->text);
  g_free (hand_in);
}

/* Returns the sheets that the class may be on: a workbook's own, or the text split at each of the
 * separators in turn. */
static GPtrArray *
read_sheets (SowClassList *self, GBytes *bytes, const char *encoding, GError **error)
{
  g_autofree char *text = NULL;
  GPtrArray *sheets;

  if (sow_is_workbook (bytes))
    return sow_workbook_read (bytes, error);

  self->encoding = g_strdup (encoding != NULL ? encoding : sow_csv_find_encoding (bytes));
  self->encoding_in_doubt = encoding == NULL && !g_str_has_prefix (self->encoding, "UTF");
  text = sow_csv_decode (bytes, self->encoding, error);
  if (text == NULL)
    return NULL;

  sheets = g_ptr_array_new_with_free_func ((GDestroyNotify) sow_sheet_free);
  for (const char *separator = SEPARATORS; *separator != '\0'; separator++)
    g_ptr_array_add (sheets, sow_csv_split (text, *separator));

  return sheets;
}

/* Sets @layout to the first of a workbook's sheets that has entries, or else to the sheet that
 * looks most like a class list. Returns that sheet, or NULL if all are empty. */
static SowSheet *
choose_sheet (GPtrArray *sheets, SowClassLayout *layout)
{
  SowSheet *chosen = NULL;
  double best = -1;

  for (guint i = 0; i < MIN (sheets->len, SEARCHED_SHEETS); i++)
    {
      SowSheet *sheet = sheets->pdata[i];
      SowClassLayout candidate = { sheet };
      double score = sow_class_layout_find_strategies (&candidate);

      if (sheet->rows->len > 0 && score > best)
        {
          best = score;
          chosen = sheet;
          *layout = candidate;
        }
      if (sheet->separator == 0 && candidate.has_entries)
        break;
    }

  return chosen;
}

/* A column without a heading goes by its first cell. One that has nothing below its heading, which
 * is so for addresses once they have been taken out, has no title. */
static void
list_columns (SowClassList *self, const SowClassLayout *layout)
{
  g_ptr_array_set_size (self->columns, 0);
  for (guint column = 0; column < layout->sheet->n_columns; column++)
    {
      const char *heading = sow_class_layout_get_heading (layout, column);
      const char *first = "";

      for (guint i = layout->first_row; i < layout->sheet->rows->len && *first == '\0'; i++)
        first = sow_sheet_row_get (sow_sheet_get_row (layout->sheet, i), column);

      g_ptr_array_add (self->columns, *first != '\0' || column == layout->strategy_column
                                          ? sow_text_printable (*heading != '\0' ? heading : first)
                                          : NULL);
    }
}

static gboolean
fail_no_column (SowClassList *self, const char *choice, GError **error)
{
  g_autoptr (GPtrArray) titles = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *quoted = sow_text_quote (choice);
  g_autofree char *allowed = NULL;

  for (guint column = 0; column < self->columns->len; column++)
    if (self->columns->pdata[column] != NULL)
      {
        g_autofree char *title = sow_text_quote (self->columns->pdata[column]);

        g_ptr_array_add (titles, g_strdup_printf ("%u (%s)", column + 1, title));
      }

  allowed = sow_text_join_choices ((const char *const *) titles->pdata);
  return sow_fail (error, _ ("There is no column %s with names or strategies in it: use %s"),
                   quoted, allowed);
}

/* Sets @column to the one that @choice names, unless that is NULL or empty. */
static gboolean
choose_column (SowClassList *self,
               const SowClassLayout *layout,
               const char *choice,
               guint *column,
               GError **error)
{
  g_autofree char *wanted = choice != NULL ? g_strstrip (sow_text_printable (choice)) : NULL;
  guint64 number = 0;

  if (choice == NULL || *choice == '\0')
    return TRUE;

  g_ascii_string_to_unsigned (wanted, 10, 1, self->columns->len, &number, NULL);
  for (guint i = 0; number == 0 && i < self->columns->len; i++)
    if (self->columns->pdata[i] != NULL &&
        sow_text_alike (sow_class_layout_get_heading (layout, i), wanted))
      number = i + 1;

  if (number == 0 || self->columns->pdata[number - 1] == NULL)
    return fail_no_column (self, choice, error);

  *column = number - 1;
  return TRUE;
}

static gboolean
find_columns (SowClassList *self,
              SowClassLayout *layout,
              const SowClassChoices *choices,
              GError **error)
{
  guint *names = layout->name_columns;
  guint chosen_names = SOW_NO_COLUMN;

  sow_class_layout_find_header (layout, choices->trust_first_row);
  list_columns (self, layout);
  if (!choose_column (self, layout, choices->strategies, &layout->strategy_column, error) ||
      !choose_column (self, layout, choices->names, &chosen_names, error))
    return FALSE;

  sow_class_layout_find_names (layout);
  if (choices->names != NULL)
    {
      names[0] = chosen_names;
      names[1] = SOW_NO_COLUMN;
    }

  self->name_column = names[0];
  self->strategy_column = layout->strategy_column;
  self->rival_column = choices->strategies == NULL && layout->rival_column != names[0]
                           ? layout->rival_column
                           : SOW_NO_COLUMN;
  self->row_in_doubt = layout->row_in_doubt;

  return TRUE;
}

/* Returns the place after the sender's earlier rows, or -1 for the end. */
static int
find_place (SowClassList *self, const SowHandIn *hand_in)
{
  guint last_row = MAX (hand_in->replaced_by, hand_in->row);

  for (guint place = self->hand_ins->len; place > 0; place--)
    if (((SowHandIn *) self->hand_ins->pdata[place - 1])->replaced_by == last_row)
      return place;

  return -1;
}

static void
add_hand_ins (SowClassList *self, const SowClassLayout *layout, SowSenders *senders)
{
  for (guint i = layout->first_row; i < layout->sheet->rows->len; i++)
    {
      const SowSheetRow *row = sow_sheet_get_row (layout->sheet, i);
      SowHandIn hand_in = { row->number, .unclosed = row->unclosed };

      if (sow_class_layout_repeats_header (layout, row))
        continue;

      hand_in.name = sow_class_layout_dup_name (layout, row);
      hand_in.text = sow_class_layout_dup_text (layout, row);
      hand_in.replaced_by = sow_senders_find_later_row (senders, i);
      g_ptr_array_insert (self->hand_ins, find_place (self, &hand_in),
                          g_memdup2 (&hand_in, sizeof hand_in));
    }
}

static gboolean
fail_no_entries (GError **error)
{
  return sow_fail (error, _ ("The file has no entries: it needs a column of names and a column "
                             "of strategies"));
}

static gboolean
read_list (SowClassList *self, GBytes *bytes, const SowClassChoices *choices, GError **error)
{
  g_autoptr (GPtrArray) sheets = read_sheets (self, bytes, choices->encoding, error);
  g_autoptr (SowSenders) senders = NULL;
  SowClassLayout layout;
  SowSheet *sheet;

  if (sheets == NULL)
    return FALSE;

  sheet = choose_sheet (sheets, &layout);
  if (sheet == NULL)
    return fail_no_entries (error);
  if (sow_sheet_is_full (sheet))
    return sow_fail (error, _ ("The list is too long: a class can have at most %d entries"),
                     SOW_MAX_ENTRIES);

  senders = sow_senders_take (sheet);
  if (!find_columns (self, &layout, choices, error))
    return FALSE;

  add_hand_ins (self, &layout, senders);
  return self->hand_ins->len > 0 || fail_no_entries (error);
}

GBytes *
sow_class_file_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autofree char *data = g_malloc (SOW_MAX_CLASS_FILE_SIZE + 1);
  gsize size;

  if (stream == NULL ||
      !g_input_stream_read_all (G_INPUT_STREAM (stream), data, SOW_MAX_CLASS_FILE_SIZE + 1, &size,
                                cancellable, error))
    return NULL;

  return g_bytes_new (data, size);
}

SowClassList *
sow_class_list_read (GBytes *bytes, const SowClassChoices *choices, GError **error)
{
  g_autoptr (SowClassList) self = g_new0 (SowClassList, 1);

  self->hand_ins = g_ptr_array_new_with_free_func (hand_in_free);
  self->columns = g_ptr_array_new_with_free_func (g_free);

  if (g_bytes_get_size (bytes) > SOW_MAX_CLASS_FILE_SIZE)
    {
      sow_fail (error, _ ("A class file can be at most %d MiB"), SOW_MAX_CLASS_FILE_SIZE >> 20);
      return NULL;
    }

  return read_list (self, bytes, choices, error) ? g_steal_pointer (&self) : NULL;
}

void
sow_class_list_free (SowClassList *self)
{
  g_ptr_array_unref (self->hand_ins);
  g_ptr_array_unref (self->columns);
  g_free (self->encoding);
  g_free (self);
}

char *
sow_hand_in_read (const SowHandIn *self, GError **error)
{
  g_autoptr (SowPigReading) reading = sow_pig_reading_new (self->text);
  g_autofree char *narrow = reading->strategy != NULL ? sow_text_narrow (reading->strategy) : NULL;

  if (self->unclosed)
    sow_fail (error, _ ("A quotation mark is never closed: take it out"));
  else if (*self->text == '\0')
    sow_fail (error, _ ("The strategy is missing: write one, such as “stop at 20”"));
  else if (reading->strategy == NULL)
    sow_fail (error, "%s", reading->problem);
  else if (*self->name == '\0' || sow_check_name (self->name, error))
    return g_ascii_strdown (narrow, -1);

  return NULL;
}
