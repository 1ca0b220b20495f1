/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixtures.h"
#include "lab/career/sow-career-report.h"
#include "lab/career/sow-faces.h"
#include "samples.h"
#include "store/sow-saved-careers.h"

static SowReport *
make_report (SowDatabase *database)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SowCareer) career = sow_database_load_career (database, "Ann", NULL, &error);

  g_assert_no_error (error);

  return sow_career_report_new (career);
}

static void
add_pig (SowDatabase *database, const char *players, int goal, const char *moves)
{
  g_autoptr (SowGame) game = fixture_new_pig (players, goal, moves);

  fixture_store (database, game);
}

/* @expected has the cells of @column, apart by spaces. */
static void
assert_column (SowDatabase *database, const char *key, const char *column, const char *expected)
{
  g_autoptr (SowReport) report = make_report (database);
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
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowReport) report = make_report (database);

  assert_column (database, "games", "games", "0 0 0");
  assert_column (database, "opponents", "opponent", "");
  g_assert_null (sow_report_get_figure (report, 2));
}

static void
test_alone (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowReport) report = NULL;
  SowTable *games;

  add_pig (database, "Ann", 10, "166h");
  add_pig (database, "Bob,Ann", 10, "55h");

  assert_column (database, "opponents", "losses", "1");
  assert_column (database, "dice", "count", "1 0 0 0 0 2");

  report = make_report (database);
  games = sow_report_find_figure (report, "games")->table;
  g_assert_cmpfloat (sow_table_get_number (games, 0, sow_table_find_column (games, "games")), ==,
                     1);
  g_assert_cmpfloat (sow_table_get_number (games, 0, sow_table_find_column (games, "wins")), ==, 0);
}

static void
test_standings_and_faces (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);

  add_pig (database, "Ann,Bob", 20, "52145355h");
  add_pig (database, "BOB,Ann", 20, "16666h");
  add_pig (database, "Ann,Bob,Cy", 20, "116666h");
  add_pig (database, "Ann,Di", 20, "3");

  assert_column (database, "games", "games", "3 0 0");
  assert_column (database, "games", "wins", "1 0 0");
  assert_column (database, "opponents", "opponent", "Bob Cy");
  assert_column (database, "opponents", "games", "3 1");
  assert_column (database, "opponents", "wins", "1 0");
  assert_column (database, "opponents", "losses", "1 1");
  assert_column (database, "dice", "count", "2 1 1 0 1 4");
}

/* From 0 to 0, best play to 100 rolls on until the turn total is 21. */
static void
test_decisions (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);

  add_pig (database, "Ann,Bob", 100, "6666h");
  add_pig (database, "Ann,Bob", 100, "1");
  add_pig (database, "Ann,Bob", 100, "22h");
  add_pig (database, "Ann,Bob,Cy", 100, "22h");

  assert_column (database, "decisions", "trials", "4 2");
  assert_column (database, "decisions", "share", "100.0% 50.0%");
}

/* Holding at 20 in place of 21 is one wrong choice in four, and costs next to nothing. Rolling
 * on when holding would win is one in ten, and costs a lot. The chart must not put the first below
 * the second. */
static void
test_cost_ranks_decisions (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowReport) report = NULL;
  SowTable *table;
  guint share, cost;

  add_pig (database, "Ann,Bob", 100, "6662h");
  add_pig (database, "Ann,Bob", 20, "22222222221");
  report = make_report (database);
  table = sow_report_find_figure (report, "decisions")->table;
  share = sow_table_find_column (table, "share");
  cost = sow_table_find_column (table, "cost");

  g_assert_cmpfloat (sow_table_get_number (table, 0, share), ==, 0.75);
  g_assert_cmpfloat (sow_table_get_number (table, 1, share), ==, 0.9);
  g_assert_cmpfloat (sow_table_get_number (table, 0, cost), <, 0.01);
  g_assert_cmpfloat (sow_table_get_number (table, 1, cost), >, 0.1);
}

/* Totals are believed once they are stored, and are taken again when their game goes on. */
static void
test_totals_are_stored (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowGame) game = fixture_new_pig ("Ann,Bob", 20, "66");

  fixture_store (database, game);
  fixture_set_disk_full (TRUE);
  assert_column (database, "dice", "count", "0 0 0 0 0 2");
  fixture_set_disk_full (FALSE);
  assert_column (database, "dice", "count", "0 0 0 0 0 2");

  fixture_play_pig (game, "55h");
  fixture_store (database, game);
  fixture_run_sql ("DELETE FROM events");
  assert_column (database, "dice", "count", "0 0 0 0 2 2");
}

/* An axis that fitted the data would make a mountain of one small slip. */
static void
test_first_game (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowReport) report = NULL;
  SowChartStyle style = sample_style (12);
  SowFrame frame;

  add_pig (database, "Ann,Bob", 100, "22h");
  report = make_report (database);
  cairo_surface_destroy (
      sample_draw (sow_report_find_figure (report, "decisions")->chart, &style, 400, &frame));

  g_assert_cmpfloat (frame.y.range.min, ==, 0);
  g_assert_cmpfloat (frame.y.range.max, >=, 0.05);
}

static void
test_long_career (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowReport) report = NULL;
  SowTable *table;

  for (guint i = 0; i < 61; i++)
    add_pig (database, "Ann,Bob", 20, "22h");

  /* Twenty runs of three games, and the one that is left. */
  report = make_report (database);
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
      fixture_new_game ("artillery", "{\"mode\": \"classic\"}", "Bob=spotter,Cy=recruit", 3);
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autofree char *shots = NULL;
  guint n_shots, winner;

  fixture_play_out (duel);
  n_shots = sow_record_get_n_events (sow_game_get_record (duel));
  winner = (n_shots - 1) % 2;
  g_object_set (sow_game_get_player (duel, winner), "name", "Ann", "strategy", NULL, NULL);
  fixture_store (database, duel);

  shots = g_strdup_printf ("%u", (n_shots + 1) / 2);
  assert_column (database, "accuracy", "trials", shots);
  assert_column (database, "accuracy", "successes", "1");
  assert_column (database, "games", "wins", "0 1 0");
}

/* The counts have a chi-squared of 13.4, 2 and 10, for which tables give these tails with five, two
 * and four degrees of freedom. */
static void
test_die_p_value (void)
{
  g_assert_cmpfloat_with_epsilon (sow_die_p_value ((double[]){ 5, 8, 9, 8, 10, 20 }, 6), 0.0199,
                                  5e-5);
  g_assert_cmpfloat_with_epsilon (sow_die_p_value ((double[]){ 6, 9, 12 }, 3), 0.3679, 5e-5);
  g_assert_cmpfloat_with_epsilon (sow_die_p_value ((double[]){ 5, 5, 10, 15, 15 }, 5), 0.0404,
                                  5e-5);
  g_assert_cmpfloat_with_epsilon (sow_die_p_value ((double[]){ 7, 7, 7, 7, 7, 7 }, 6), 1, 1e-12);
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  g_test_add_func ("/career/empty", test_empty);
  g_test_add_func ("/career/standings-and-faces", test_standings_and_faces);
  g_test_add_func ("/career/alone", test_alone);
  g_test_add_func ("/career/decisions", test_decisions);
  g_test_add_func ("/career/cost-ranks-decisions", test_cost_ranks_decisions);
  g_test_add_func ("/career/totals-are-stored", test_totals_are_stored);
  g_test_add_func ("/career/first-game", test_first_game);
  g_test_add_func ("/career/long", test_long_career);
  g_test_add_func ("/career/accuracy", test_accuracy);
  g_test_add_func ("/career/die-p-value", test_die_p_value);

  return g_test_run ();
}
