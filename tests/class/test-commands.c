/* SPDX-License-Identifier: MIT */

#include "../cli/cli-test.h"

static void
test_match (void)
{
  static const int scores[] = { 11, 12, 11 }, ranks[] = { 2, 1, 2 };
  g_autoptr (JsonObject) match = cli_json (
      "class match hold-at:5 'stop at 10' rolls:1 --rounds 2 --dice 5,2,1,6,6 --record g.sowitzer");
  g_autoptr (JsonObject) replay = cli_json ("replay g.sowitzer");
  g_autoptr (JsonObject) history = cli_json ("history --game class");

  g_assert_cmpstr (json_object_get_string_member (cli_item (replay, "players", 1), "name"), ==,
                   "stop at 10");
  for (guint i = 0; i < G_N_ELEMENTS (scores); i++)
    {
      JsonObject *player = cli_item (match, "players", i);

      g_assert_cmpint (json_object_get_int_member (player, "score"), ==, scores[i]);
      g_assert_cmpint (json_object_get_int_member (player, "rank"), ==, ranks[i]);
      g_assert_true (json_object_equal (player, cli_item (replay, "players", i)));
    }
  g_assert_cmpuint (cli_count (history, "games"), ==, 1);
}

static void
test_compare (void)
{
  g_autoptr (JsonObject) report = NULL;
  JsonObject *best, *worst;

  cli_write ("class.csv", "Name,Strategy\nAnn,rule:turn > opponent + 50\nBob,optimal\n");
  report = cli_json ("class compare --from class.csv --rules skunk --games 20000 --seed 3");
  best = cli_item (report, "ranking", 0);
  worst = cli_item (report, "ranking", 1);

  g_assert_cmpstr (json_object_get_string_member (best, "name"), ==, "Bob");
  g_assert_cmpfloat_with_epsilon (json_object_get_double_member (best, "exact"), 36.291533, 1e-6);
  g_assert_cmpfloat (json_object_get_double_member (best, "ci_low"), <, 36.291533);
  g_assert_cmpfloat (json_object_get_double_member (best, "ci_high"), >, 36.291533);
  g_assert_true (json_object_get_null_member (worst, "exact"));
  g_assert_cmpfloat_with_epsilon (json_object_get_double_member (best, "first"),
                                  1 - json_object_get_double_member (worst, "first"), 1e-12);
}

static void
test_bad_input (void)
{
  g_autoptr (GString) crowd = g_string_new ("class match");
  g_autoptr (GString) list = g_string_new ("Name,Strategy\n");
  g_autoptr (JsonObject) history = NULL;

  for (guint i = 1; i <= 257; i++)
    {
      g_string_append_printf (crowd, " hold-at:%u", i);
      g_string_append_printf (list, "Pupil %u,stop at %u\n", i, i);
    }
  cli_write ("class.csv", list->str);

  cli_assert_refused (crowd->str, "1 to 256 players, not 257");
  cli_assert_refused ("class match --from class.csv", "a class can have at most 256");
  cli_assert_refused ("class compare --from class.csv --skip-bad", "a class can have at most 256");
  cli_assert_refused ("class compare", "1 to 256 players, not 0");
  cli_assert_refused ("class match optimal --dice 5,2,1", "run out in round 2 of 5");
  cli_assert_refused ("class match optimal --rules skunk --rounds 1 --dice 1", "too few");
  cli_assert_refused ("class match optimal --dice 1,7", "7");
  cli_assert_refused ("class match optimal --rounds 21", "1 to 20");
  cli_assert_refused ("class match optimal --rules skunk --faces 8", "die of your own");
  cli_assert_refused ("class compare 'rule:turn > goal'", "no goal");
  cli_assert_refused ("class compare best-response", "no goal");

  history = cli_json ("history");
  g_assert_cmpuint (cli_count (history, "games"), ==, 0);
}

int
main (int argc, char *argv[])
{
  cli_test_init (&argc, &argv);

  cli_test_add ("/class/commands/match", test_match);
  cli_test_add ("/class/commands/compare", test_compare);
  cli_test_add ("/class/commands/bad-input", test_bad_input);

  return g_test_run ();
}
