/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixtures.h"
#include "lab/career/sow-career.h"
#include "lab/career/sow-faces.h"
#include "samples.h"

static void
add_game (SowCareer *career, SowGame *game, guint seat)
{
  g_assert_true (sow_career_add_game (career, sow_game_get_record (game), seat, 0, NULL, NULL));
}

static void
add_pig (SowCareer *career, const char *players, int goal, const char *moves, guint seat)
{
  g_autoptr (SowGame) game = fixture_new_pig (players, goal, moves);

  add_game (career, game, seat);
}

/* @expected has the cells of @column, apart by spaces. */
static void
assert_column (SowCareer *career, const char *key, const char *column, const char *expected)
{
  g_autoptr (SowReport) report = sow_career_to_report (career);
  SowTable *table = sow_report_find_figure (report, key)->table;
  g_autoptr (GString) cells = g_string_new (NULL);

  for (guint row = 0; row < sow_table_get_n_rows (table); row++)
    {
      g_autofree char *cell =
          sow_table_format_cell (table, row, sow_table_find_column (table, column));

      g_string_append_printf (cells, "%s%s", row > 0 ? " " : "", cell);
    }

  g_assert_cmpstr (cells->str, ==, expected);
}

static void
test_empty (void)
{
  g_autoptr (SowCareer) career = sow_career_new ();
  g_autoptr (SowReport) report = sow_career_to_report (career);

  assert_column (career, "games", "games", "0 0");
  assert_column (career, "opponents", "opponent", "");
  g_assert_null (sow_report_get_figure (report, 2));
}

static void
test_standings_and_faces (void)
{
  g_autoptr (SowCareer) career = sow_career_new ();

  add_pig (career, "Ann,Bob", 20, "52145355h", 0);
  add_pig (career, "BOB,Ann", 20, "16666h", 1);
  add_pig (career, "Ann,Bob,Cy", 20, "116666h", 0);
  add_pig (career, "Ann,Di", 20, "3", 0);

  assert_column (career, "games", "games", "3 0");
  assert_column (career, "games", "wins", "1 0");
  assert_column (career, "opponents", "opponent", "Bob Cy");
  assert_column (career, "opponents", "games", "3 1");
  assert_column (career, "opponents", "wins", "1 0");
  assert_column (career, "opponents", "losses", "1 1");
  assert_column (career, "dice", "count", "2 1 1 0 1 4");
}

/* From 0 to 0, best play to 100 rolls on until the turn total is 21. */
static void
test_decisions (void)
{
  g_autoptr (SowCareer) career = sow_career_new ();

  add_pig (career, "Ann,Bob", 100, "6666h", 0);
  add_pig (career, "Ann,Bob", 100, "1", 0);
  add_pig (career, "Ann,Bob", 100, "22h", 0);
  add_pig (career, "Ann,Bob,Cy", 100, "22h", 0);

  assert_column (career, "decisions", "trials", "4 2");
  assert_column (career, "decisions", "share", "100% 50%");
}

/* An axis that fitted the data would run from 49% to 51%. */
static void
test_first_game (void)
{
  g_autoptr (SowCareer) career = sow_career_new ();
  g_autoptr (SowReport) report = NULL;
  SowChartStyle style = sample_style (12);
  SowFrame frame;

  add_pig (career, "Ann,Bob", 100, "22h", 0);
  report = sow_career_to_report (career);
  cairo_surface_destroy (
      sample_draw (sow_report_find_figure (report, "decisions")->chart, &style, 400, &frame));

  g_assert_cmpfloat (frame.y.range.min, ==, 0);
  g_assert_cmpfloat (frame.y.range.max, ==, 1);
}

static void
test_long_career (void)
{
  g_autoptr (SowCareer) career = sow_career_new ();
  g_autoptr (SowReport) report = NULL;
  SowTable *table;

  for (guint i = 0; i < 61; i++)
    add_pig (career, "Ann,Bob", 20, "22h", 0);

  /* Twenty runs of three games, and the one that is left. */
  report = sow_career_to_report (career);
  table = sow_report_find_figure (report, "decisions")->table;
  g_assert_cmpuint (sow_table_get_n_rows (table), ==, 21);
  g_assert_cmpfloat (sow_table_get_number (table, 0, sow_table_find_column (table, "trials")), ==,
                     6);
  g_assert_cmpfloat (sow_table_get_number (table, 20, sow_table_find_column (table, "game")), ==,
                     61);
}

/* In Classic only the last shot hits. */
static void
test_accuracy (void)
{
  g_autoptr (SowGame) duel =
      fixture_new_game ("artillery", "{\"mode\": \"classic\"}", "Ann=spotter,Bob=recruit", 3);
  g_autoptr (SowCareer) career = sow_career_new ();
  g_autofree char *shots = NULL;
  guint n_shots, winner;

  fixture_play_out (duel);
  n_shots = sow_record_get_n_events (sow_game_get_record (duel));
  winner = (n_shots - 1) % 2;
  add_game (career, duel, winner);

  shots = g_strdup_printf ("%u", (n_shots + 1) / 2);
  assert_column (career, "accuracy", "trials", shots);
  assert_column (career, "accuracy", "successes", "1");
  assert_column (career, "games", "wins", "0 1");
}

/* The first counts have a chi-squared of 13.4, and tables give 0.0199 for five degrees of freedom.
 */
static void
test_die_p_value (void)
{
  g_assert_cmpfloat_with_epsilon (sow_die_p_value ((guint64[]){ 5, 8, 9, 8, 10, 20 }), 0.0199,
                                  5e-5);
  g_assert_cmpfloat_with_epsilon (sow_die_p_value ((guint64[]){ 7, 7, 7, 7, 7, 7 }), 1, 1e-12);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/career/empty", test_empty);
  g_test_add_func ("/career/standings-and-faces", test_standings_and_faces);
  g_test_add_func ("/career/decisions", test_decisions);
  g_test_add_func ("/career/first-game", test_first_game);
  g_test_add_func ("/career/long", test_long_career);
  g_test_add_func ("/career/accuracy", test_accuracy);
  g_test_add_func ("/career/die-p-value", test_die_p_value);

  return g_test_run ();
}
