/* SPDX-License-Identifier: MIT */

#include <math.h>
#include <signal.h>
#include <string.h>

#include "cli-test.h"

#define number json_object_get_double_member
#define text json_object_get_string_member

static void
assert_same_output (const char *words, const char *other_words)
{
  g_autofree char *output = cli_output (words, NULL);
  g_autofree char *other = cli_output (other_words, NULL);

  g_assert_cmpstr (output, ==, other);
}

static void
assert_pair_keys (JsonObject *report, const char *a, const char *b, int games)
{
  JsonObject *pair = cli_item (report, "pairs", 0);

  g_assert_cmpint (json_object_get_int_member (report, "seed"), ==, 7);
  g_assert_cmpuint (cli_count (report, "ranking"), >=, 2);
  g_assert_cmpstr (text (pair, "a"), ==, a);
  g_assert_cmpstr (text (pair, "b"), ==, b);
  g_assert_cmpfloat (number (pair, "games"), ==, games);
  g_assert_cmpfloat (number (pair, "a_wins") + number (pair, "b_wins") + number (pair, "draws") +
                         number (pair, "unfinished"),
                     ==, games);
  g_assert_cmpfloat (number (pair, "ci_low"), <=, number (pair, "rate"));
  g_assert_cmpfloat (number (pair, "ci_high"), >=, number (pair, "rate"));
  g_assert_cmpfloat (number (pair, "p_value"), <, 0.05);
}

/* The exact figures here are Neller and Presser's. */
static void
test_compare (void)
{
  g_autoptr (JsonObject) report =
      cli_json ("pig compare best-response hold-at:20 random --games 2e4 --seed=7");
  g_autoptr (JsonObject) exact = cli_json ("pig compare optimal optimal --games 0 --head-start 4");
  g_autoptr (JsonObject) piglet =
      cli_json ("pig compare optimal optimal --games 0 --variant piglet --goal 2");
  JsonObject *pair = cli_item (report, "pairs", 0);

  assert_pair_keys (report, "best-response", "hold-at:20", 20000);
  g_assert_cmpuint (cli_count (report, "pairs"), ==, 3);
  g_assert_cmpfloat_with_epsilon (number (pair, "exact_first"), 0.5874, 5e-5);
  g_assert_cmpfloat_with_epsilon (number (pair, "exact_second"), 1 - 0.4776, 5e-5);
  g_assert_cmpfloat_with_epsilon (number (pair, "rate"), number (pair, "exact"), 0.015);

  g_assert_true (json_object_get_null_member (cli_item (exact, "pairs", 0), "rate"));
  g_assert_cmpfloat_with_epsilon (number (cli_item (exact, "pairs", 0), "exact_first"), .5016,
                                  5e-5);
  g_assert_cmpfloat_with_epsilon (number (cli_item (piglet, "pairs", 0), "exact_first"), 4.0 / 7,
                                  1e-9);
}

static void
test_same_everywhere (void)
{
#define COMPARE "pig compare hold-at:20 keep-pace --games 5000 --seed 7 "
#define SHOT "artillery shot --angle 45.5 --velocity 400 "
  assert_same_output (COMPARE "--format csv --threads 1",
                      "LC_ALL=de_DE.UTF-8 SOWITZER_SIMD=scalar " COMPARE
                      "--format csv --threads 5");
  assert_same_output (COMPARE "--format json", "LC_ALL=de_DE.UTF-8 " COMPARE "--format json");
  assert_same_output (SHOT "--format json", "LC_ALL=de_DE.UTF-8 " SHOT "--format json");
}

static void
test_class (void)
{
  g_autoptr (JsonObject) report = NULL;
  g_autofree char *piped = NULL;

  cli_write ("class.csv", "Name;Rule\r\nAnn;turn >= 20\r\nBob;rolls:5\r\n");
  report = cli_json ("pig compare optimal --from class.csv --games 0");
  g_assert_cmpstr (text (cli_item (report, "pairs", 2), "a"), ==, "Ann");
  g_assert_cmpstr (text (cli_item (report, "pairs", 2), "b"), ==, "Bob");

  piped = cli_output ("pig compare --from - --games 0", "Cy,turn > 9\nDi,random\n");
  cli_assert_contains (piped, "Cy");
}

static void
test_charts (void)
{
  static const char *const runs[][3] = {
    { "pig compare random optimal --games 100 --chart c.png", "c.png", "PNG" },
    { "pig compare random optimal --games 0 --figure pairs --chart c.PDF", "c.PDF", "%PDF" },
    { "pig sweep rolls:3..6 --against optimal --games 0 --chart c.svg", "c.svg", "<svg" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (runs); i++)
    {
      g_autofree char *output = cli_output (runs[i][0], NULL);
      g_autofree char *chart = cli_read (runs[i][1]);

      cli_assert_contains (output, "optimal");
      cli_assert_contains (chart, runs[i][2]);
    }
}

static void
test_odds (void)
{
  g_autoptr (JsonObject) at_22 = cli_json ("pig odds --score 41 --opponent 49 --turn 22");
  g_autoptr (JsonObject) at_27 = cli_json ("pig odds --score 41 --opponent 49 --turn 27");
  g_autoptr (JsonObject) start = cli_json ("pig odds");

  g_assert_cmpfloat_with_epsilon (number (at_22, "roll"), 0.601274253, 1e-9);
  g_assert_cmpfloat_with_epsilon (number (at_22, "hold"), 0.602304702, 1e-9);
  g_assert_cmpstr (text (at_22, "best"), ==, "hold");
  g_assert_cmpstr (text (at_27, "best"), ==, "roll");
  g_assert_cmpfloat_with_epsilon (number (start, "roll"), 0.5306, 5e-5);
  g_assert_true (json_object_get_null_member (start, "hold"));
}

static void
test_review (void)
{
  g_autofree char *transcript =
      cli_output ("pig play --player A=optimal --player B=rolls:2 --seed 7 --record g", NULL);
  g_autoptr (JsonObject) game = cli_json ("replay g");
  g_autoptr (JsonObject) review = cli_json ("pig review g");
  JsonObject *a = cli_item (review, "players", 0);
  JsonObject *b = cli_item (review, "players", 1);
  double sum = 0.5306 + number (a, "luck") - number (b, "luck") + number (b, "mistakes");

  cli_assert_contains (transcript, "wins");
  g_assert_cmpstr (text (a, "name"), ==, "A");
  g_assert_cmpfloat (number (a, "mistakes"), ==, 0);
  g_assert_cmpfloat (number (b, "mistakes"), >, 0);
  g_assert_cmpfloat_with_epsilon (sum, (g_strcmp0 (text (game, "winner"), "A") == 0), 5e-5);
}

static void
test_shot (void)
{
  g_autoptr (JsonObject) shot =
      cli_json ("artillery shot --angle 30.25 --velocity 300 --tanks 100,900 --shooter right");
  g_autoptr (JsonObject) hit = cli_json ("artillery shot --angle 45 --velocity 460");
  g_autoptr (JsonObject) out = cli_json ("artillery shot --angle 45 --velocity 1000");
  JsonArray *path = json_object_get_array_member (shot, "path");
  double angle = 30.25 * G_PI / 180;

  g_assert_cmpstr (text (shot, "outcome"), ==, "ground");
  g_assert_cmpstr (text (hit, "outcome"), ==, "hit");
  g_assert_cmpstr (text (out, "outcome"), ==, "out");
  g_assert_cmpfloat_with_epsilon (number (shot, "y"), 668, 1e-6);
  g_assert_cmpfloat_with_epsilon (number (shot, "time") * 120, json_array_get_length (path), 1.5);

  for (int n = 0; n < (int) json_array_get_length (path); n++)
    {
      JsonArray *point = json_array_get_array_element (path, n);
      double along = 50 + 300 * n / 120.0;
      double fallen = 300 * n * (n - 1) / 2.0 / (120 * 120);

      g_assert_cmpfloat_with_epsilon (json_array_get_double_element (point, 0),
                                      900 - along * cos (angle), 1e-6);
      g_assert_cmpfloat_with_epsilon (json_array_get_double_element (point, 1),
                                      628 - along * sin (angle) + fallen, 1e-6);
    }
}

static void
test_match (void)
{
  g_autoptr (JsonObject) match = cli_json (
      "artillery match --mode battle --player A=ace --player B=veteran --player C=random "
      "--team A=1 --team B=1 --bonus C=10 --rounds 2 --ground valley --wind steady --gravity 250 "
      "--sides wrapping --supply shop --seed 7 --record g");
  g_autoptr (JsonObject) replay = cli_json ("replay g");
  g_autofree char *record = cli_read ("g");
  const char *const settings[] = { "valley", "steady", "\"gravity\": 250", "wrapping", "shop" };

  g_assert_cmpstr (text (match, "winner"), ==, "A");
  g_assert_true (json_object_get_boolean_member (cli_item (match, "players", 1), "won"));
  g_assert_cmpfloat (number (match, "turns"), >, 0);
  g_assert_true (json_object_equal (match, replay));
  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    cli_assert_contains (record, settings[i]);
}

static void
test_gunners (void)
{
  g_autoptr (JsonObject) report = cli_json ("artillery compare veteran random --games 40 --seed 7");

  assert_pair_keys (report, "veteran", "random", 40);
}

static void
test_weapons (void)
{
  g_autoptr (JsonObject) list = cli_json ("artillery weapons");
  g_autoptr (JsonObject) far = cli_json (
      "artillery shot --mode battle --field wide --ground flat --tanks 100,3000 --angle 45 --velocity 800");
  JsonObject *heavy = cli_item (list, "weapons", 1);

  g_assert_cmpuint (cli_count (list, "weapons"), ==, 28);
  g_assert_cmpuint (cli_count (list, "defences"), ==, 5);
  g_assert_cmpstr (json_object_get_string_member (heavy, "name"), ==, "heavy");
  g_assert_cmpint (json_object_get_int_member (heavy, "price"), ==, 350);
  cli_assert_contains (json_object_get_string_member (heavy, "description"), "smashes shields");
  g_assert_cmpfloat (json_object_get_double_member (far, "range"), >, 2133);
}

static void
test_interrupt (void)
{
  g_autoptr (GSubprocess) process = cli_start ("pig compare random optimal --games 1e12");

  g_usleep (G_USEC_PER_SEC / 10);
  g_subprocess_send_signal (process, SIGINT);
  g_subprocess_wait (process, NULL, NULL);

  g_assert_true (g_subprocess_get_if_signaled (process));
  g_assert_cmpint (g_subprocess_get_term_sig (process), ==, SIGINT);
}

int
main (int argc, char **argv)
{
  cli_test_init (&argc, &argv);

  cli_test_add ("/cli/reports/compare", test_compare);
  cli_test_add ("/cli/reports/same-everywhere", test_same_everywhere);
  cli_test_add ("/cli/reports/class", test_class);
  cli_test_add ("/cli/reports/charts", test_charts);
  cli_test_add ("/cli/reports/odds", test_odds);
  cli_test_add ("/cli/reports/review", test_review);
  cli_test_add ("/cli/reports/shot", test_shot);
  cli_test_add ("/cli/reports/match", test_match);
  cli_test_add ("/cli/reports/gunners", test_gunners);
  cli_test_add ("/cli/reports/weapons", test_weapons);
  cli_test_add ("/cli/reports/interrupt", test_interrupt);

  return g_test_run ();
}
