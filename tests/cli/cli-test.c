/* SPDX-License-Identifier: MIT */

#include "cli-test.h"

#include <glib/gstdio.h>
#include <string.h>

static char *program;

static void
run_in_empty_folder (gconstpointer func)
{
  g_assert_no_errno (g_mkdir_with_parents (g_get_home_dir (), 0700));
  g_assert_no_errno (g_chdir (g_get_home_dir ()));
  ((GTestFunc) func) ();
  g_assert_no_errno (g_chdir ("/"));
}

void
cli_test_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  program = g_canonicalize_filename ("../src/cli/sowitzer-cli", g_test_get_dir (G_TEST_BUILT));
}

void
cli_test_add (const char *path, GTestFunc func)
{
  g_test_add_data_func (path, (gconstpointer) func, run_in_empty_folder);
}

GSubprocess *
cli_start (const char *words)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                 G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *line = g_strconcat ("sowitzer-cli ", words, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree const char **argv = NULL;
  g_auto (GStrv) parts = NULL;
  GSubprocess *process;
  int n_parts;
  int first = 1;

  g_assert_true (g_shell_parse_argv (line, &n_parts, &parts, NULL));
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);

  /* Only the test program needs the slow stack traces that this asks for. */
  g_subprocess_launcher_unsetenv (launcher, "ASAN_OPTIONS");

  for (; first < n_parts && g_ascii_isupper (parts[first][0]); first++)
    {
      g_auto (GStrv) pair = g_strsplit (parts[first], "=", 2);

      g_subprocess_launcher_setenv (launcher, pair[0], pair[1], TRUE);
    }

  argv = g_memdup2 (parts + first - 1, (n_parts - first + 2) * sizeof *argv);
  argv[0] = program;
  process = g_subprocess_launcher_spawnv (launcher, argv, &error);
  g_assert_no_error (error);

  return process;
}

CliRun
cli_run (const char *words, const char *input)
{
  g_autoptr (GSubprocess) process = cli_start (words);
  g_autoptr (GError) error = NULL;
  CliRun run = { 0 };

  g_subprocess_communicate_utf8 (process, input, NULL, &run.out, &run.err, &error);
  g_assert_no_error (error);
  if (!g_subprocess_get_if_exited (process))
    g_error ("“%s” crashed: %s", words, run.err);
  run.status = g_subprocess_get_exit_status (process);

  return run;
}

void
cli_run_clear (CliRun *self)
{
  g_free (self->out);
  g_free (self->err);
}

char *
cli_output (const char *words, const char *input)
{
  g_auto (CliRun) run = cli_run (words, input);

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);

  return g_steal_pointer (&run.out);
}

JsonObject *
cli_json (const char *words)
{
  g_autofree char *line = g_strconcat (words, " --format json", NULL);
  g_autofree char *text = cli_output (line, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) root = json_from_string (text, &error);

  g_assert_no_error (error);

  return json_node_dup_object (root);
}

JsonObject *
cli_item (JsonObject *object, const char *key, guint index)
{
  return json_array_get_object_element (json_object_get_array_member (object, key), index);
}

guint
cli_count (JsonObject *object, const char *key)
{
  return json_array_get_length (json_object_get_array_member (object, key));
}

void
cli_assert_refused (const char *words, const char *part)
{
  g_auto (CliRun) run = cli_run (words, NULL);
  const char *end_of_line = strchr (run.err, '\n');

  if (run.status != 2 || run.out[0] != '\0' || end_of_line == NULL || end_of_line[1] != '\0' ||
      strstr (run.err, part) == NULL)
    g_error ("“%s” should be refused with “%s”, but gave %d: %s", words, part, run.status, run.err);
}

void
cli_assert_contains (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("“%s” is missing from:\n%s", part, text);
}

void
cli_write (const char *path, const char *text)
{
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

char *
cli_read (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  return text;
}
