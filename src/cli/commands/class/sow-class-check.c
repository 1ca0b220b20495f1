/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/commands/sow-commands.h"
#include "cli/options/sow-pig-options.h"
#include "cli/output/sow-terminal.h"
#include "core/sow-data.h"
#include "core/sow-text.h"
#include "lab/report/sow-table-writers.h"
#include "pig/strategy/sow-pig-reading.h"

/* Where a row's read-back stands below it. */
#define INDENT 4

static const SowColumn columns[] = {
  { "row", .type = SOW_CELL_COUNT },    { "name", .type = SOW_CELL_TEXT },
  { "text", .type = SOW_CELL_TEXT },    { "strategy", .type = SOW_CELL_TEXT },
  { "problem", .type = SOW_CELL_TEXT }, { "warnings", .type = SOW_CELL_TEXT },
};

/* A row and how it was understood. Either @strategy or @problem is NULL. */
typedef struct
{
  const SowHandIn *hand_in;
  char *strategy;
  char *problem;
  SowPigWarnings warnings;
} Checked;

static void
checked_clear (gpointer data)
{
  Checked *checked = data;

  g_free (checked->strategy);
  g_free (checked->problem);
}

static GArray *
check_rows (const SowClassList *list, const SowPigSettings *settings, gboolean skip_bad)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (Checked));

  g_array_set_clear_func (rows, checked_clear);
  for (guint i = 0; i < list->hand_ins->len; i++)
    {
      g_autoptr (GError) problem = NULL;
      Checked checked = { list->hand_ins->pdata[i] };

      checked.strategy = sow_hand_in_read (checked.hand_in, &problem);
      if (checked.strategy != NULL)
        checked.warnings = sow_pig_find_warnings (checked.strategy, settings);
      else if (skip_bad)
        {
          g_autofree char *line =
              sow_class_options_describe_row (checked.hand_in, problem->message);

          sow_terminal_print_error (line);
          continue;
        }
      else
        checked.problem = g_strdup (problem->message);
      g_array_append_val (rows, checked);
    }

  return rows;
}

static void
print_row (const Checked *checked)
{
  g_autofree char *text = sow_text_quote (checked->hand_in->text);
  g_autofree char *title = sow_class_options_describe_row (checked->hand_in, text);
  g_autofree char *warning = sow_pig_warnings_describe (checked->warnings);
  g_autofree char *words = checked->strategy != NULL
                               ? sow_pig_describe (checked->strategy)
                               : g_strdup_printf (_ ("Needs mending: %s"), checked->problem);

  puts (title);
  sow_terminal_wrap (NULL, INDENT, words);
  if (warning != NULL)
    sow_terminal_wrap (NULL, INDENT, warning);
}

static void
print_for_people (GArray *rows)
{
  guint n_ready = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      print_row (&g_array_index (rows, Checked, i));
      n_ready += g_array_index (rows, Checked, i).strategy != NULL;
    }

  putchar ('\n');
  sow_terminal_say (_ ("Ready to play: %u of %u"), n_ready, rows->len);
}

static void
print_csv (GArray *rows)
{
  g_autoptr (SowTable) table = sow_table_new ("entries", columns, G_N_ELEMENTS (columns));
  g_autofree char *csv = NULL;

  for (guint i = 0; i < rows->len; i++)
    {
      const Checked *checked = &g_array_index (rows, Checked, i);
      g_auto (GStrv) codes = sow_pig_warnings_get_codes (checked->warnings);
      g_autofree char *warnings = g_strjoinv (" ", codes);
      const char *cells[] = { checked->hand_in->name, checked->hand_in->text, checked->strategy,
                              checked->problem, warnings };

      sow_table_add (table, checked->hand_in->row);
      for (guint cell = 0; cell < G_N_ELEMENTS (cells); cell++)
        {
          g_autofree char *text = cells[cell] != NULL ? sow_text_printable (cells[cell]) : NULL;

          sow_table_add_text (table, text);
        }
    }

  csv = sow_table_to_csv (table, NULL);
  fputs (csv, stdout);
}

static GVariant *
text_or_null (const char *text)
{
  return text != NULL ? g_variant_new_string (text) : g_variant_new ("mv", NULL);
}

static GVariant *
row_to_data (const Checked *checked)
{
  GVariantBuilder entry = SOW_DATA_OBJECT_INIT;
  GVariantBuilder warnings = SOW_DATA_LIST_INIT;
  g_auto (GStrv) codes = sow_pig_warnings_get_codes (checked->warnings);

  for (guint i = 0; codes[i] != NULL; i++)
    g_variant_builder_add (&warnings, "v", g_variant_new_string (codes[i]));

  sow_data_add_int (&entry, "row", checked->hand_in->row);
  sow_data_add_string (&entry, "name", checked->hand_in->name);
  sow_data_add_string (&entry, "text", checked->hand_in->text);
  sow_data_add (&entry, "strategy", text_or_null (checked->strategy));
  sow_data_add (&entry, "problem", text_or_null (checked->problem));
  sow_data_add (&entry, "warnings", g_variant_builder_end (&warnings));

  return g_variant_builder_end (&entry);
}

static void
print_json (const SowClassList *list, GArray *rows)
{
  GVariantBuilder object = SOW_DATA_OBJECT_INIT;
  GVariantBuilder entries = SOW_DATA_LIST_INIT;
  g_autoptr (GVariant) data = NULL;

  for (guint i = 0; i < rows->len; i++)
    g_variant_builder_add (&entries, "v", row_to_data (&g_array_index (rows, Checked, i)));

  sow_data_add (&object, "encoding", text_or_null (list->encoding));
  sow_data_add (&object, "entries", g_variant_builder_end (&entries));
  data = sow_data_end (&object);
  sow_output_print_json (data);
}

static gboolean
check (SowArguments *arguments, GError **error)
{
  SowFormat format = sow_output_read_format (arguments);
  g_autoptr (SowPigArena) arena = sow_pig_options_read_arena (arguments, error);
  g_autoptr (SowClassList) list = NULL;
  g_autoptr (GArray) rows = NULL;

  if (arena == NULL)
    return FALSE;

  list = sow_class_options_read (arguments, sow_arguments_get_operands (arguments)[0], error);
  if (list == NULL)
    return FALSE;

  rows = check_rows (list, sow_pig_arena_get_settings (arena),
                     sow_arguments_has (arguments, &sow_option_skip_bad));
  if (format == SOW_FORMAT_JSON)
    print_json (list, rows);
  else if (format == SOW_FORMAT_CSV)
    print_csv (rows);
  else
    print_for_people (rows);

  return TRUE;
}

const SowCommand sow_class_check_command = {
  .game = "class",
  .name = "check",
  .usage = "FILE [OPTION...]",
  .summary = N_ ("Show how a class list is understood"),
  .description = N_ ("Reads a class list in a CSV, .xlsx or .ods file, and says each row’s "
                     "strategy back in words, with any warning or problem. A FILE of - is standard "
                     "input."),
  .example = "- <<<'Ann, stop at 20'",
  .options = SOW_OPTIONS (SOW_CLASS_LIST_OPTIONS, SOW_PIG_OPTIONS, &sow_option_format),
  .min_operands = 1,
  .max_operands = 1,
  .run = check,
};
