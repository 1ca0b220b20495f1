/* SPDX-License-Identifier: MIT */

/* How commands find their files, and what they do when one cannot be read or written. */

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "cli-test.h"

#define PLAY "pig play --player Ann --player Bob --dice 6 "
#define MATCH "artillery match --player A=ace --player B=ace --seed 1 "

/* It must exit with 1, print no result, and give one line of error that holds both parts. */
static void
assert_fails (const char *words, const char *file, const char *cause)
{
  g_auto (CliRun) run = cli_run (words, "r\nh\n");

  g_test_message ("%s", words);
  g_assert_cmpint (run.status, ==, 1);
  g_assert_cmpstr (run.out, ==, "");
  cli_assert_contains (run.err, file);
  cli_assert_contains (run.err, cause);
  g_assert_cmpstr (strchr (run.err, '\n'), ==, "\n");
}

static void
assert_first_score (const char *words, int score)
{
  g_autoptr (JsonObject) game = cli_json (words);

  g_assert_cmpint (json_object_get_int_member (cli_item (game, "players", 0), "score"), ==, score);
}

/* The commands with 1e12 games would run for hours if they looked at the path afterwards. */
static void
test_outputs_are_checked_first (void)
{
  static const char *const commands[] = {
    "pig compare random optimal --games 1e12 --chart",
    "pig sweep hold-at:1..9 --against optimal --games 1e12 --chart",
    "pig table random random optimal --games 1e12 --chart",
    "pig convergence random optimal --games 1e12 --chart",
    "pig game-lengths random optimal --chart",
    "pig turn-scores random optimal --chart",
    "pig policy optimal --chart",
    "pig review game --chart",
    "artillery compare ace ace --games 1e12 --chart",
    "pig play --record",
    "pig play --resume game --record",
    "artillery match --player A=ace --player B=ace --record",
    "replay game --record",
  };
  g_autofree char *long_name = g_strnfill (300, 'x');
  const char *const folders[][2] = {
    { "missing", "No such file or directory" },
    { "game", "Not a directory" },
    { long_name, "too long" },
  };
  g_autoptr (JsonObject) history = NULL;

  g_free (cli_output (PLAY "--no-save --record game", "r\nh\n"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      const char *const *folder = folders[i % G_N_ELEMENTS (folders)];
      g_autofree char *path = g_strconcat (folder[0], "/out.png", NULL);
      g_autofree char *words = g_strjoin (" ", commands[i], path, NULL);

      assert_fails (words, path, folder[1]);
    }

  history = cli_json ("history");
  g_assert_cmpuint (cli_count (history, "games"), ==, 0);

  g_assert_no_errno (symlink ("missing/out.png", "link.png"));
  assert_fails ("pig policy optimal --chart link.png", "link.png", "No such file or directory");

  g_assert_no_errno (g_mkdir ("folder.png", 0700));
  assert_fails ("pig policy optimal --chart folder.png", "folder.png", "Is a directory");
  cli_assert_refused (MATCH "--record folder.png", "ordinary file");
}

static void
test_check_leaves_no_trace (void)
{
  g_autofree char *kept = NULL;

  cli_write ("old.png", "kept");
  cli_assert_refused ("pig policy wise --chart old.png", "wise");
  cli_assert_refused ("pig policy wise --chart new.png", "wise");

  kept = cli_read ("old.png");
  g_assert_cmpstr (kept, ==, "kept");
  g_assert_false (g_file_test ("new.png", G_FILE_TEST_EXISTS));
}

static void
test_uris_and_colons (void)
{
  g_autofree char *folder = g_filename_to_uri (g_get_home_dir (), NULL, NULL);
  g_autofree char *replay = g_strdup_printf ("replay %s/pig-10:30%%20a.sowitzer", folder);
  g_autofree char *export = g_strdup_printf ("%s --record %s/copy", replay, folder);
  g_autofree char *compare = g_strdup_printf (
      "pig compare --games 0 --from %s/class.csv --chart %s/c.svg", folder, folder);

  g_free (cli_output (PLAY "--record 'pig-10:30 a.sowitzer'", "r\nh\n"));
  assert_first_score ("replay 'pig-10:30 a.sowitzer'", 6);
  assert_first_score (export, 6);
  assert_first_score ("replay copy", 6);

  cli_write ("class.csv", "Name,Rule\nAnn,turn >= 20\nBob,turn >= 25\n");
  g_free (cli_output (compare, NULL));
  g_assert_true (g_file_test ("c.svg", G_FILE_TEST_IS_REGULAR));
}

static void
test_games_go_on_without_a_history (void)
{
  g_auto (CliRun) pig = cli_run ("XDG_DATA_HOME=/dev/null " PLAY "--record game", "r\nh\n");
  g_auto (CliRun) match = cli_run ("XDG_DATA_HOME=/dev/null " MATCH, NULL);

  g_assert_cmpint (pig.status, ==, 1);
  cli_assert_contains (pig.err, "not being saved");
  g_assert_cmpstr (strchr (pig.err, '\n'), ==, "\n");
  assert_first_score ("replay game", 6);

  g_assert_cmpint (match.status, ==, 1);
  cli_assert_contains (match.err, "not being saved");
  cli_assert_contains (match.out, "wins");

  g_free (cli_output ("XDG_DATA_HOME=/dev/null " MATCH "--no-save", NULL));
}

/* A link to itself makes the database unreachable for any user, root included. */
static void
test_unreachable_history (void)
{
  static const char *const commands[] = {
    "history",
    "history --format json",
    "replay 0123abcd",
    "pig review 0123abcd",
    "pig play --resume 0123abcd",
  };
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "sowitzer", NULL);
  g_autofree char *path = g_build_filename (folder, "sowitzer.db", NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_no_errno (symlink (path, path));

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    assert_fails (commands[i], "saved games", "symbolic links");
}

int
main (int argc, char **argv)
{
  cli_test_init (&argc, &argv);

  cli_test_add ("/cli/files/outputs-are-checked-first", test_outputs_are_checked_first);
  cli_test_add ("/cli/files/check-leaves-no-trace", test_check_leaves_no_trace);
  cli_test_add ("/cli/files/uris-and-colons", test_uris_and_colons);
  cli_test_add ("/cli/files/games-go-on-without-a-history", test_games_go_on_without_a_history);
  cli_test_add ("/cli/files/unreachable-history", test_unreachable_history);

  return g_test_run ();
}
