/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/sow-help.h"

#include <glib/gi18n.h>

#include "cli/output/sow-terminal.h"
#include "core/sow-text.h"

#define TEXT_COLUMN 26

static void
print_item (const char *term, const char *text)
{
  g_autofree char *indented = g_strconcat ("  ", term, NULL);

  sow_terminal_wrap (indented, TEXT_COLUMN, text);
}

static void
print_option (const SowOption *option)
{
  g_autofree char *term = g_strjoin (" ", option->name, option->placeholder, NULL);
  g_autofree char *dashed = g_strconcat ("--", term, NULL);
  g_autofree char *text = g_strdup (_ (option->description));

  if (option->get_choice != NULL)
    {
      g_auto (GStrv) choices = sow_option_list_choices (option);
      g_autofree char *allowed = sow_text_join_choices ((const char *const *) choices);

      g_free (text);
      /* Translators: what an option sets and its choices, as in "The form: table, csv or json". */
      text = g_strdup_printf (C_ ("option", "%s: %s"), _ (option->description), allowed);
    }

  print_item (dashed, text);
}

static void
print_catalog (const SowCommand *command)
{
  const SowCatalog *catalog = command->get_catalog ();

  sow_terminal_say ("\n%s", _ ("How the computer can play:"));
  for (guint i = 0; catalog->get_kind (i) != NULL; i++)
    {
      const SowStrategyKind *kind = catalog->get_kind (i);
      g_autofree char *usage = sow_strategy_kind_get_usage (kind);

      if (kind->lab_only && command->report == NULL)
        continue;

      print_item (usage, _ (kind->explanation));
      if (kind->parameter == SOW_PARAMETER_RULE)
        /* Translators: Leave the rule and the five words as they are. */
        print_item ("", _ ("Put it in quotes, as in 'rule:turn >= 20'. It can use score, opponent, "
                           "turn, rolls and goal."));
    }
}

void
sow_help_print_overview (void)
{
  sow_terminal_say ("%s\n  " SOW_CLI_NAME " COMMAND [OPTION...]\n", _ ("Usage:"));
  sow_terminal_wrap (NULL, 0, _ ("Play Pig and Artillery, and find out which strategy wins."));

  sow_terminal_say ("\n%s", _ ("Commands:"));
  for (guint i = 0; sow_command_get (i) != NULL; i++)
    {
      g_autofree char *name = sow_command_get_full_name (sow_command_get (i));

      print_item (name, _ (sow_command_get (i)->summary));
    }

  sow_terminal_say ("\n%s", _ ("Options:"));
  print_item ("--help", _ ("Explain the command that it follows"));
  print_item ("--version", _ ("Show the version"));

  sow_terminal_say ("\n%s\n  " SOW_CLI_NAME " pig compare hold-at:20 hold-at:25 optimal",
                    _ ("Example:"));
}

void
sow_help_print_command (const SowCommand *command)
{
  g_autofree char *name = sow_command_get_full_name (command);

  sow_terminal_say ("%s\n  " SOW_CLI_NAME " %s %s\n", _ ("Usage:"), name, command->usage);
  sow_terminal_wrap (NULL, 0, _ (command->description));

  sow_terminal_say ("\n%s", _ ("Options:"));
  for (guint i = 0; command->options[i] != NULL; i++)
    print_option (command->options[i]);

  if (command->get_catalog != NULL)
    print_catalog (command);

  sow_terminal_say ("\n%s\n  " SOW_CLI_NAME " %s %s", _ ("Example:"), name, command->example);
}
