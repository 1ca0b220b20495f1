/* SPDX-License-Identifier: MIT */

/* Pig alone, among three, and with a die of one's own. The figures come from separate programs. */

#include "cli-test.h"

static void
assert_near (JsonObject *object, const char *key, double expected, double tolerance)
{
  g_assert_cmpfloat_with_epsilon (json_object_get_double_member (object, key), expected, tolerance);
}

static void
test_solo (void)
{
  g_autoptr (JsonObject) report =
      cli_json ("pig solo hold-at:25 fewest-turns --faces 10 --losing 10,1 --seed 1");
  JsonObject *first = cli_item (report, "entries", 0);

  g_assert_cmpstr (json_object_get_string_member (report, "losing"), ==, "1,10");
  g_assert_cmpstr (json_object_get_string_member (first, "name"), ==, "hold-at:25");
  assert_near (first, "mean", 11.273675869, 1e-8);
  assert_near (first, "sd", 4.601982323, 1e-8);
  assert_near (first, "sample_mean", 11.273675869, 0.06);
  /* 1.96 standard errors of 100,000 games. */
  assert_near (first, "ci_high", json_object_get_double_member (first, "sample_mean") + 0.02852,
               5e-4);
}

static void
test_table (void)
{
  static const double chances[] = { 0.198827708434, 0.345941303620, 0.455230987945 };
  g_autoptr (JsonObject) report =
      cli_json ("pig table hold-at:10 hold-at:15 hold-at:30 --goal 30 --seed 1");
  g_autoptr (JsonObject) far = cli_json ("pig table random rolls:2 rolls:3 --goal 201 --games 10");

  for (guint i = 0; i < 3; i++)
    {
      JsonObject *standing = cli_item (report, "ranking", i);

      assert_near (cli_item (report, "seats", i), "exact", chances[i], 1e-9);
      assert_near (standing, "rate", json_object_get_double_member (standing, "exact"), 0.006);
      g_assert_true (json_object_get_null_member (cli_item (far, "seats", i), "exact"));
    }
}

/* Three games can tell nothing apart, but the exact chances can. */
static void
test_exact_verdict (void)
{
  g_autofree char *text =
      cli_output ("pig table hold-at:2 hold-at:3 hold-at:20 --games 3 --seed 1", NULL);

  cli_assert_contains (text, "“hold-at:20” is the best at this table.");
}

static void
test_odds (void)
{
  g_autoptr (JsonObject) three =
      cli_json ("pig odds --score 70 --opponent 20 --opponent 20 --turn 15");
  g_autoptr (JsonObject) four =
      cli_json ("pig odds --goal 20 --opponent 0 --opponent 5 --opponent 9");

  assert_near (three, "roll", 0.892002, 1e-5);
  assert_near (three, "hold", 0.900138, 1e-5);
  g_assert_cmpstr (json_object_get_string_member (three, "best"), ==, "hold");
  g_assert_false (json_object_get_boolean_member (three, "estimate"));
  g_assert_true (json_object_get_boolean_member (four, "estimate"));
  g_assert_cmpuint (cli_count (four, "seats"), ==, 4);
}

static void
test_personal_best (void)
{
  static const char *const games[][3] = {
    { "--player Ann --dice 1,5", "r\nr\nh\n", "first personal best" },
    { "--player Bob --dice 5", "r\nh\n", "first personal best" },
    { "--player Ann --dice 12 --faces 12", "r\nh\n", "first personal best" },
    { "--player Ann --dice 2,2,2", "r\nh\nr\nh\nr\nh\n",
      "Personal best: 2 turns\nAnn finishes in 3" },
    { "--player ann --dice 6", "r\nh\n", "A new personal best! It was 2 turns" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autofree char *words = g_strconcat ("pig play --goal 5 ", games[i][0], NULL);
      g_autofree char *text = cli_output (words, games[i][1]);

      cli_assert_contains (text, games[i][2]);
    }
}

static void
test_own_die_is_recorded (void)
{
  g_autofree char *text = cli_output (
      "pig play --player Ann --player Bob --faces 20 --losing 13 --goal 21 --real-dice --record game.sowitzer",
      "13\n1\n20\nh\n");
  g_autoptr (JsonObject) review = cli_json ("pig review game.sowitzer");

  cli_assert_contains (text, "Ann rolls 13 and scores nothing");
  g_assert_cmpint (json_object_get_int_member (review, "faces"), ==, 20);
  g_assert_cmpint (json_object_get_int_member (cli_item (review, "players", 1), "score"), ==, 21);
}

static void
test_bad_input (void)
{
  cli_assert_refused ("pig odds --faces 21", "from 2 to 20");
  cli_assert_refused ("pig odds --losing 7", "from 1 to 6");
  cli_assert_refused ("pig odds --losing ,", "At least one face");
  cli_assert_refused ("pig odds --faces 2 --losing 1,2", "Not every face");
  cli_assert_refused ("pig odds --variant big-pig --faces 8", "Only plain Pig");
  cli_assert_refused ("pig odds --opponent 1 --opponent 100", "from 0 to 99");
  cli_assert_refused ("pig play --player Ann --faces 8 --dice 9", "from 1 to 8");
  cli_assert_refused ("pig solo", "at least one");
  cli_assert_refused ("pig solo best-response", "one opponent");
  cli_assert_refused ("pig table optimal random equilibrium --goal 1000", "up to a goal of 200");
  cli_assert_refused ("pig play --player A --player B --player C=equilibrium --goal 201",
                      "up to a goal of 200");
}

int
main (int argc, char **argv)
{
  cli_test_init (&argc, &argv);

  cli_test_add ("/one-and-three/solo", test_solo);
  cli_test_add ("/one-and-three/table", test_table);
  cli_test_add ("/one-and-three/exact-verdict", test_exact_verdict);
  cli_test_add ("/one-and-three/odds", test_odds);
  cli_test_add ("/one-and-three/personal-best", test_personal_best);
  cli_test_add ("/one-and-three/own-die-is-recorded", test_own_die_is_recorded);
  cli_test_add ("/one-and-three/bad-input", test_bad_input);

  return g_test_run ();
}
