/* SPDX-License-Identifier: MIT */

/* pig games. The rolls are replayed here by the rules of the game, and must add up to the turns and
 * the games. */

#include <string.h>

#include "cli-test.h"

#define INT(object, key) json_object_get_int_member (object, key)
#define TEXT(object, key) json_object_get_string_member (object, key)

#define THREE                                                                                      \
  "pig games 'stop at 12' rolls:2 random --variant two-dice --goal 40 --head-start 3 --games 30 --seed 5"

static const char *const names[] = { "stop at 12", "rolls:2", "random" };

/* Checks the rolls of one @turn from number @next on, and returns the score after them. */
static gint64
check_turn (JsonObject *turn, guint seat, gint64 score, JsonObject *rolls, guint *next)
{
  const char *then = "roll";
  gint64 total = 0, n = 0;

  while (g_str_equal (then, "roll"))
    {
      JsonObject *roll = cli_item (rolls, "rows", (*next)++);
      gint64 a = json_array_get_int_element (json_object_get_array_member (roll, "faces"), 0);
      gint64 b = json_array_get_int_element (json_object_get_array_member (roll, "faces"), 1);

      then = TEXT (roll, "then");
      total = a == 1 || b == 1 ? 0 : total + a + b;
      score = a == 1 && b == 1 ? 0 : score;
      g_assert_cmpint (INT (roll, "game"), ==, INT (turn, "game"));
      g_assert_cmpint (INT (roll, "turn"), ==, INT (turn, "turn"));
      g_assert_cmpstr (TEXT (roll, "name"), ==, names[seat]);
      g_assert_cmpint (INT (roll, "roll"), ==, ++n);
      g_assert_cmpint (INT (roll, "turn_total"), ==, total);

      if (total == 0)
        g_assert_cmpstr (then, ==, "bust");
      else if (score + total >= 40 || (seat == 0 && total >= 12) || (seat == 1 && n == 2))
        g_assert_cmpstr (then, ==, "hold");
      else if (seat < 2)
        g_assert_cmpstr (then, ==, "roll");
    }

  g_assert_cmpstr (TEXT (turn, "name"), ==, names[seat]);
  g_assert_cmpint (INT (turn, "rolls"), ==, n);
  g_assert_cmpint (INT (turn, "banked"), ==, total);
  g_assert_cmpint (INT (turn, "score"), ==, score + total);

  return score + total;
}

static void
test_levels_agree (void)
{
  g_autoptr (JsonObject) games = cli_json (THREE);
  g_autoptr (JsonObject) turns = cli_json (THREE " --level turns");
  g_autoptr (JsonObject) rolls = cli_json (THREE " --level rolls");
  guint next_turn = 0, next_roll = 0;

  g_assert_cmpuint (cli_count (games, "rows"), ==, 30);
  for (guint i = 0; i < 30; i++)
    {
      JsonObject *game = cli_item (games, "rows", i);
      gint64 scores[] = { 3, 3, 3 };
      guint seat, n_turns = 0;

      scores[i % 3] = 0;
      do
        {
          seat = (i + n_turns++) % 3;
          scores[seat] = check_turn (cli_item (turns, "rows", next_turn++), seat, scores[seat],
                                     rolls, &next_roll);
        }
      while (scores[seat] < 40);

      g_assert_cmpint (INT (game, "game"), ==, i + 1);
      g_assert_cmpstr (TEXT (game, "first"), ==, names[i % 3]);
      g_assert_cmpstr (TEXT (game, "winner"), ==, names[seat]);
      g_assert_cmpint (INT (game, "turns"), ==, n_turns);
      g_assert_cmpint (INT (game, "score_1"), ==, scores[0]);
      g_assert_cmpint (INT (game, "score_3"), ==, scores[2]);
    }

  g_assert_cmpuint (next_turn, ==, cli_count (turns, "rows"));
  g_assert_cmpuint (next_roll, ==, cli_count (rolls, "rows"));
}

/* Going second, optimal play beats hold-at:20 in 50.83% of games, by a separate value iteration. */
static void
test_win_rate (void)
{
  g_autofree char *csv = cli_output ("pig games optimal hold-at:20 --games 100000 --seed 1", NULL);
  g_autofree char *fewer =
      cli_output ("pig games optimal hold-at:20 --games 20000 --seed 1 --threads 1", NULL);
  guint wins = 0;

  g_assert_true (g_str_has_prefix (csv, "game,first,winner,turns,score_1,score_2,"));
  g_assert_true (g_str_has_prefix (csv, fewer));
  for (const char *p = csv; *p != '\0'; p++)
    wins += strncmp (p, "0,optimal,", 10) == 0 && g_ascii_isdigit (p[10]) && p[-1] == '2' &&
            p[-2] == ':';
  g_assert_cmpfloat_with_epsilon (wins / 50000.0, 0.5083, 0.007);
}

static void
test_names_stay_text (void)
{
  g_autofree char *csv = NULL;
  g_autoptr (JsonObject) json = NULL;

  cli_write ("class.csv", "Name,Rule\n=1+1,stop at 20\n\"Bo, \"\"B\"\"\",roll twice\n");
  csv = cli_output ("pig games --from class.csv --games 2", NULL);
  cli_assert_contains (csv, "\n1,'=1+1,");
  cli_assert_contains (csv, "\n2,\"Bo, \"\"B\"\"\",");

  json = cli_json ("pig games --from class.csv --games 2");
  g_assert_cmpstr (TEXT (cli_item (json, "rows", 1), "first"), ==, "Bo, \"B\"");
}

static void
test_unfinished (void)
{
  g_autoptr (JsonObject) json =
      cli_json ("pig games hold-at:1000 'never stop' --goal 1000 --games 1 --seed 1");

  g_assert_true (json_object_get_null_member (cli_item (json, "rows", 0), "winner"));
  g_assert_cmpint (INT (cli_item (json, "rows", 0), "turns"), ==, 10000);
}

static void
test_refused (void)
{
  cli_assert_refused ("pig games optimal", "2 to 8");
  cli_assert_refused ("pig games optimal 15", "points or rolls?");
  cli_assert_refused ("pig games optimal random --level dice", "games, turns or rolls");
  cli_assert_refused ("pig games optimal random --games 0", "--games");
  cli_assert_refused ("pig games optimal random best-response", "best-response");
}

int
main (int argc, char **argv)
{
  cli_test_init (&argc, &argv);

  cli_test_add ("/raw-games/levels-agree", test_levels_agree);
  cli_test_add ("/raw-games/win-rate", test_win_rate);
  cli_test_add ("/raw-games/names-stay-text", test_names_stay_text);
  cli_test_add ("/raw-games/unfinished", test_unfinished);
  cli_test_add ("/raw-games/refused", test_refused);

  return g_test_run ();
}
