/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/output/sow-terminal.h"
#include "cli/sow-completion.h"
#include "cli/sow-help.h"
#include "core/sow-error.h"
#include "core/sow-install.h"
#include "games/sow-games.h"

#define EXIT_BAD_INPUT 2

static gboolean
asks_for_help (const char *const *words)
{
  for (; *words != NULL && !g_str_equal (*words, "--"); words++)
    if (g_str_equal (*words, "--help") || g_str_equal (*words, "-h"))
      return TRUE;

  return FALSE;
}

static void
print_help (const char *const *words)
{
  const SowCommand *command = sow_command_find (words, NULL);

  if (command != NULL)
    sow_help_print_command (command);
  else
    sow_help_print_overview ();
}

static gboolean
dispatch (const char *const *words, GError **error)
{
  const SowCommand *command;

  if (g_strcmp0 (words[0], "--complete") == 0)
    sow_completion_print (words + 1);
  else if (g_strcmp0 (words[0], "--version") == 0)
    puts (SOW_CLI_NAME " " PACKAGE_VERSION);
  else if (g_strcmp0 (words[0], "help") == 0)
    print_help (words + 1);
  else if (asks_for_help (words))
    print_help (words);
  else
    return (command = sow_command_find (words, error)) != NULL &&
           sow_command_run (command, words + sow_command_count_words (command), error);

  return TRUE;
}

static gboolean
finish_output (GError **error)
{
  if (fflush (stdout) == 0 && !ferror (stdout))
    return TRUE;

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (errno),
               _ ("The output could not be written: %s"), g_strerror (errno));
  return FALSE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  g_set_prgname (SOW_CLI_NAME);
  sow_install_set_up_locale ();

  /* Every file is local, so GIO need not spend time on loading the desktop's remote file systems.
   */
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  sow_terminal_init ();

  /* What is remarked on while options are read looks like any other message. */
  g_set_printerr_handler (sow_terminal_print_error);
  sow_games_register ();

  if (dispatch ((const char *const *) argv + MIN (argc, 1), &error) && finish_output (&error))
    return sow_terminal_has_failure () ? EXIT_FAILURE : EXIT_SUCCESS;

  sow_terminal_print_error (error->message);
  return error->domain == SOW_ERROR ? EXIT_BAD_INPUT : EXIT_FAILURE;
}
