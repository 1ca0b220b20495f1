/* SPDX-License-Identifier: MIT */

#include <signal.h>
#include <string.h>

#include "cli-test.h"

#define ANN_AND_BOB "pig play --player Ann --player Bob --record game.sowitzer "
#define COMPUTERS "pig play --player A=optimal --player B=random "

static void
play (const char *words, const char *input)
{
  g_free (cli_output (words, input));
}

static void
assert_scores (int first, int second)
{
  g_autoptr (JsonObject) game = cli_json ("replay game.sowitzer");

  g_assert_cmpint (json_object_get_int_member (cli_item (game, "players", 0), "score"), ==, first);
  g_assert_cmpint (json_object_get_int_member (cli_item (game, "players", 1), "score"), ==, second);
}

static guint
count_saved (const char *words)
{
  g_autoptr (JsonObject) history = cli_json (words);

  return cli_count (history, "games");
}

static void
test_worked_example (void)
{
  g_autofree char *text =
      cli_output (ANN_AND_BOB "--dice 5,2,1,4,5,3,5,5", "r\nr\nr\nr\nr\nr\nr\nr\nh\n");

  cli_assert_contains (text, "   0  Ann\n  22  Bob\n");
  assert_scores (0, 22);
}

static void
test_answers (void)
{
  g_autofree char *text = cli_output (ANN_AND_BOB "--dice 6,5,4",
                                      "h\n\nrr\n\033[2J\n\xff\n ROLL \r\nR\nHold\nQ\nr\nh\n");

  cli_assert_contains (text, "Type r to roll");
  g_assert_null (strchr (text, '\033'));
  assert_scores (11, 0);
}

static void
test_asks_who_plays (void)
{
  g_autofree char *text = cli_output ("pig play --goal 5 --dice 1,6 --record game.sowitzer",
                                      "\nZoë\nzoë\nHal=wise\nHal=hold-at:20\n\nr");
  g_autoptr (JsonObject) game = cli_json ("replay game.sowitzer");

  cli_assert_contains (text, "at least one");
  cli_assert_contains (text, "“wise”");
  g_assert_cmpstr (json_object_get_string_member (game, "winner"), ==, "Hal");
  g_assert_cmpint (json_object_get_int_member (game, "turns"), ==, 2);
  assert_scores (0, 6);

  play ("pig play", "Ann\n");
  play ("LC_ALL=C pig play --player Zoë --player 小明", NULL);
}

static void
test_dice_run_out (void)
{
  g_auto (CliRun) run = cli_run (ANN_AND_BOB "--dice 5", "r\nh\nr\n");

  g_assert_cmpint (run.status, ==, 2);
  assert_scores (5, 0);
}

static void
test_seed_repeats (void)
{
  g_autofree char *first = cli_output (COMPUTERS, NULL);
  gint64 seed = g_ascii_strtoll (strstr (first, "Seed: ") + strlen ("Seed: "), NULL, 10);
  g_autofree char *words = g_strdup_printf (COMPUTERS "--seed %" G_GINT64_FORMAT, seed);
  g_autofree char *second = cli_output (words, NULL);

  cli_assert_contains (first, "wins");
  g_assert_cmpstr (first, ==, second);
}

static void
test_endless_game (void)
{
  g_autofree char *text = cli_output (
      "pig play --player A=hold-at:1000 --player B=hold-at:1000 --goal 1000 --variant piglet "
      "--no-save",
      NULL);

  g_assert_true (g_str_has_suffix (text, "The game is unfinished.\n"));
}

static void
test_helps (void)
{
  g_autofree char *text =
      cli_output (ANN_AND_BOB "--coach --real-dice --bonus ann=41 --bonus Bob=49",
                  "7\nr\n1 2\n6\n6\n6\n4\nh\n");

  /* Neller and Presser's position, where rolling gives 0.601274 and holding 0.602305. */
  cli_assert_contains (text, "60.13% to win if you roll, 60.23% if you hold");
  cli_assert_contains (text, "Type 1 face.");
  assert_scores (63, 49);
}

static void
test_resume (void)
{
  g_autoptr (JsonObject) history = NULL;
  g_autofree char *words = NULL;

  play (ANN_AND_BOB "--dice 6", "r\n");
  history = cli_json ("history");
  words = g_strdup_printf ("pig play --resume %.8s --dice 4 --record game.sowitzer",
                           json_object_get_string_member (cli_item (history, "games", 0), "id"));
  play (words, "r\nh\n");

  assert_scores (10, 0);
  g_assert_cmpuint (count_saved ("history"), ==, 1);
}

static void
test_saved_before_shown (void)
{
  g_autoptr (GSubprocess) process = cli_start (ANN_AND_BOB "--dice 6,5");
  g_autoptr (GDataInputStream) out =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));
  gboolean shown = FALSE;

  g_output_stream_printf (g_subprocess_get_stdin_pipe (process), NULL, NULL, NULL, "r\nr\nh\n");
  while (!shown)
    {
      g_autofree char *line = g_data_input_stream_read_line (out, NULL, NULL, NULL);

      g_assert_nonnull (line);
      shown = g_strcmp0 (line, "  11  Ann") == 0;
    }
  g_subprocess_send_signal (process, SIGKILL);
  g_subprocess_wait (process, NULL, NULL);

  assert_scores (11, 0);
  g_assert_cmpuint (count_saved ("history --player Ann"), ==, 1);
}

static void
test_history (void)
{
  g_autoptr (JsonObject) history = NULL;

  g_assert_cmpuint (count_saved ("history"), ==, 0);
  play (COMPUTERS "--no-save", NULL);
  play (ANN_AND_BOB "--goal 2 --dice 6", "r\nh\n");
  play ("artillery match --player C=ace --player D=veteran", NULL);

  history = cli_json ("history");
  g_assert_cmpuint (cli_count (history, "games"), ==, 2);
  g_assert_cmpstr (json_object_get_string_member (cli_item (history, "games", 0), "game"), ==,
                   "artillery");
  g_assert_cmpstr (json_object_get_string_member (cli_item (history, "games", 1), "winner"), ==,
                   "Ann");
  g_assert_cmpuint (count_saved ("history --limit 1"), ==, 1);
  g_assert_cmpuint (count_saved ("history --game pig"), ==, 1);
  g_assert_cmpuint (count_saved ("history --search veteran"), ==, 1);
}

int
main (int argc, char **argv)
{
  cli_test_init (&argc, &argv);

  cli_test_add ("/cli/play/worked-example", test_worked_example);
  cli_test_add ("/cli/play/answers", test_answers);
  cli_test_add ("/cli/play/asks-who-plays", test_asks_who_plays);
  cli_test_add ("/cli/play/dice-run-out", test_dice_run_out);
  cli_test_add ("/cli/play/seed-repeats", test_seed_repeats);
  cli_test_add ("/cli/play/endless-game", test_endless_game);
  cli_test_add ("/cli/play/helps", test_helps);
  cli_test_add ("/cli/play/resume", test_resume);
  cli_test_add ("/cli/play/saved-before-shown", test_saved_before_shown);
  cli_test_add ("/cli/play/history", test_history);

  return g_test_run ();
}
