/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/options/sow-class-options.h"

#include <glib/gi18n.h>

#include "cli/options/sow-paths.h"
#include "core/game/sow-player.h"
#include "core/sow-error.h"
#include "core/sow-text.h"

const SowOption sow_option_from = {
  "from",
  "FILE",
  N_ ("Add the entries in a class list: a CSV, .xlsx or .ods file with names and strategies"),
};
const SowOption sow_option_names = {
  "names",
  "COLUMN",
  N_ ("The class list’s column of names: a heading, or a number from 1"),
};
const SowOption sow_option_strategies = {
  "strategies",
  "COLUMN",
  N_ ("The class list’s column of strategies: a heading, or a number from 1"),
};
const SowOption sow_option_encoding = {
  "encoding",
  "NAME",
  N_ ("The encoding of a CSV file that is not in UTF-8, such as WINDOWS-1250"),
};
const SowOption sow_option_skip_bad = {
  "skip-bad",
  NULL,
  N_ ("Leave out the wrong rows of a class list, and name them"),
};

static void
tell_of_doubts (const SowClassList *list)
{
  if (list->encoding_in_doubt)
    g_printerr (_ ("The file is not in UTF-8, and was read as %s. If the names look wrong, choose "
                   "another encoding with --encoding"),
                list->encoding);

  if (list->rival_column != SOW_NO_COLUMN)
    g_printerr (
        _ ("The strategies were taken from column %u. Column %u has some too: to take those, "
           "use --strategies %u"),
        list->strategy_column + 1, list->rival_column + 1, list->rival_column + 1);

  if (list->row_in_doubt > 0)
    g_printerr (
        _ ("Row %u was taken for headings. If it is a pupil’s, put a row “Name, Rule” above it"),
        list->row_in_doubt);
}

static void
drop_replaced_rows (SowClassList *list)
{
  for (guint i = 0; i < list->hand_ins->len;)
    {
      const SowHandIn *hand_in = list->hand_ins->pdata[i];
      g_autofree char *reason = NULL;
      g_autofree char *line = NULL;

      if (hand_in->replaced_by == 0)
        {
          i++;
          continue;
        }

      reason = g_strdup_printf (_ ("Handed in again in row %u, which counts instead"),
                                hand_in->replaced_by);
      line = sow_class_options_describe_row (hand_in, reason);
      g_printerr ("%s", line);
      g_ptr_array_remove_index (list->hand_ins, i);
    }
}

SowClassList *
sow_class_options_read (SowArguments *arguments, const char *argument, GError **error)
{
  g_autofree char *path = sow_path_from_argument (argument);
  g_autoptr (GFile) file = g_file_new_for_path (g_str_equal (path, "-") ? "/dev/stdin" : path);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = sow_class_file_load (file, NULL, &cause);
  SowClassChoices choices = {
    .encoding = sow_arguments_text (arguments, &sow_option_encoding),
    .names = sow_arguments_text (arguments, &sow_option_names),
    .strategies = sow_arguments_text (arguments, &sow_option_strategies),
  };
  SowClassList *list = bytes != NULL ? sow_class_list_read (bytes, &choices, &cause) : NULL;

  if (list == NULL)
    {
      sow_fail (error, "%s", cause->message);
      return NULL;
    }

  tell_of_doubts (list);
  drop_replaced_rows (list);

  return list;
}

char *
sow_class_options_describe_row (const SowHandIn *hand_in, const char *remark)
{
  if (!sow_check_name (hand_in->name, NULL))
    return g_strdup_printf (_ ("Row %u: %s"), hand_in->row, remark);

  /* Translators: a row of a spreadsheet, the name in it, and a remark on it. */
  return g_strdup_printf (_ ("Row %u (%s): %s"), hand_in->row, hand_in->name, remark);
}

gboolean
sow_class_options_add_file (SowArguments *arguments,
                            const char *argument,
                            SowEntries *entries,
                            GError **error)
{
  g_autoptr (SowClassList) list = sow_class_options_read (arguments, argument, error);
  g_autoptr (GPtrArray) problems = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *lines = NULL;

  if (list == NULL)
    return FALSE;

  for (guint i = 0; i < list->hand_ins->len; i++)
    {
      const SowHandIn *hand_in = list->hand_ins->pdata[i];
      const char *name = *hand_in->name != '\0' ? hand_in->name : NULL;
      g_autoptr (GError) problem = NULL;
      g_autofree char *strategy = sow_hand_in_read (hand_in, &problem);

      /* One entry too many is no fault of its row, and is never skipped. */
      if (strategy != NULL && sow_entries_get_length (entries) == SOW_MAX_ENTRIES)
        return sow_fail (error, _ ("The list is too long: a class can have at most %d entries"),
                         SOW_MAX_ENTRIES);
      if (strategy == NULL || !sow_entries_add (entries, name, strategy, &problem))
        g_ptr_array_add (problems, sow_class_options_describe_row (hand_in, problem->message));
    }

  if (problems->len == 0)
    return TRUE;

  lines = g_strjoinv ("\n", (GStrv) problems->pdata);
  if (!sow_arguments_has (arguments, &sow_option_skip_bad))
    /* Translators: follows what is wrong with the last bad row of a class list. */
    return sow_fail (error, _ ("%s (--skip-bad leaves out the rows that are wrong)"), lines);

  g_printerr ("%s", lines);
  return TRUE;
}

gboolean
sow_class_options_add_from (SowArguments *arguments, SowEntries *entries, GError **error)
{
  for (const char *const *path = sow_arguments_get_all (arguments, &sow_option_from); *path != NULL;
       path++)
    if (!sow_class_options_add_file (arguments, *path, entries, error))
      return FALSE;

  return TRUE;
}
