/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/options/sow-class-options.h"

#include <glib/gi18n.h>

#include "cli/options/sow-paths.h"
#include "core/sow-error.h"
#include "lab/classroom/sow-class-file.h"

const SowOption sow_option_from = {
  "from",
  "FILE",
  N_ ("Add the entries in a spreadsheet saved as CSV, with a column of names and one of "
      "strategies or rules"),
};
const SowOption sow_option_skip_bad = {
  "skip-bad",
  NULL,
  N_ ("Leave out the wrong rows of a class list, and name them"),
};

gboolean
sow_class_options_add_file (SowArguments *arguments,
                            const char *argument,
                            SowEntries *entries,
                            GError **error)
{
  g_autofree char *path = sow_path_from_argument (argument);
  g_autoptr (GFile) file = g_file_new_for_path (g_str_equal (path, "-") ? "/dev/stdin" : path);
  g_autoptr (GError) cause = NULL;

  return sow_class_file_load (file, entries, NULL, &cause) ||
         sow_fail (error, "%s", cause->message);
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
