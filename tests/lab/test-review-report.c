/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "chart/sow-chart-export.h"
#include "chart/sow-chart-private.h"
#include "lab/studies/sow-review-report.h"
#include "report-checks.h"

/* Each of @moves is a face to roll, or "h" to hold. */
static SowReport *
review (const char *variant, int goal, guint n_players, const char *moves)
{
  static const char *const names[] = { "Ann", "Bob", "Cy" };
  SowPigSettings settings = { sow_pig_variant_find (variant, "variant", NULL), goal,
                              .real_dice = TRUE };
  g_autoptr (GListStore) players = g_list_store_new (SOW_TYPE_PLAYER);
  g_autoptr (SowPigGame) game = NULL;
  SowReport *report;

  for (guint seat = 0; seat < n_players; seat++)
    {
      g_autoptr (SowPlayer) player = sow_player_new (names[seat], seat + 1, NULL);

      g_list_store_append (players, player);
    }
  game = sow_pig_game_new (&settings, G_LIST_MODEL (players), 0, 1, NULL);

  for (; *moves != '\0'; moves++)
    {
      GVariant *move =
          *moves == 'h' ? sow_pig_move_hold () : sow_pig_move_roll (&(guint8){ *moves - '0' }, 1);
      g_autoptr (GError) error = NULL;

      sow_game_play (SOW_GAME (game), sow_game_get_current_seat (SOW_GAME (game)), move, &error);
      g_assert_no_error (error);
      sow_game_settle (SOW_GAME (game));
    }

  report = sow_review_report_new (game, NULL, NULL);
  assert_presentable (report);

  return report;
}

/* In Piglet to 2 the first player's chance is 4/7. After heads, rolling on gives 5/7, and holding
 * 3/5 (Neller and Presser, 2004). */
static void
test_lucky_win (void)
{
  g_autoptr (SowReport) report = review ("piglet", 2, 2, "2h12h");

  g_assert_cmpuint (count_rows (report, "chances"), ==, 6);
  g_assert_cmpfloat_with_epsilon (get_number (report, "chances", 0, "chance"), 4.0 / 7, 1e-9);
  g_assert_cmpfloat_with_epsilon (get_number (report, "players", 0, "mistakes"), 5.0 / 7 - 3.0 / 5,
                                  1e-9);
  g_assert_cmpfloat (get_number (report, "mistakes", 0, "move"), ==, 2);
  g_assert_cmpstr (get_text (report, "mistakes", 0, "better"), ==, "roll");
  assert_verdict (report, "Ann won by luck: Bob gave away less in this game.\n"
                          "Ann began with a chance to win of 57.1%.* by +54.3%, * by −11.4%.\n"
                          "Ann had +34.3% in luck, and gave away 11.4% in 1 mistake.\n"
                          "Bob had −20.0% in luck, and made no mistakes.");
}

static void
test_other_outcomes (void)
{
  g_autoptr (SowReport) even = review ("piglet", 2, 2, "122h");
  g_autoptr (SowReport) gift = review ("pig", 10, 2, "666166h");
  g_autoptr (SowReport) short_race = review ("pig", 2, 2, "6h");
  g_autoptr (SowReport) fresh = review ("pig", 100, 2, "");

  assert_verdict (even, "Bob won by luck: both gave away about the same.*");
  assert_verdict (gift, "Bob won *Ann had*in 2 mistakes.*");
  assert_verdict (short_race,
                  "Ann won mostly by starting ahead.\nAnn began with a chance to win of 85.7%*");
  assert_verdict (fresh, "The game is not over: Ann has a chance to win of 53.1%.*");
}

/* Whatever their mistakes cost, only the dice can part two players who play alike. */
static void
test_same_strategy (void)
{
  SowPigSettings settings = sow_pig_settings_default (NULL);
  g_autoptr (GListStore) players = g_list_store_new (SOW_TYPE_PLAYER);
  g_autoptr (SowPlayer) ann = sow_player_new ("Ann", 0, "hold-at:20");
  g_autoptr (SowPlayer) bob = sow_player_new ("Bob", 1, "hold-at:20");

  g_list_store_splice (players, 0, 0, (gpointer[]){ ann, bob }, 2);
  for (guint seed = 0; seed < 10; seed++)
    {
      g_autoptr (SowGame) game =
          SOW_GAME (sow_pig_game_new (&settings, G_LIST_MODEL (players), 0, seed, NULL));
      g_autoptr (SowReport) report = NULL;

      while (!sow_game_get_over (game))
        {
          g_autoptr (GVariant) move = sow_game_think (game, NULL, NULL);

          sow_game_play (game, sow_game_get_current_seat (game), move, NULL);
          sow_game_settle (game);
        }

      report = sow_review_report_new (SOW_PIG_GAME (game), NULL, NULL);
      assert_verdict (report, "??? won by luck: both played the same strategy.*");
    }
}

static void
test_three_players (void)
{
  g_autoptr (SowReport) report = review ("pig", 10, 3, "5h166h");

  g_assert_null (sow_report_find_figure (report, "chances"));
  g_assert_cmpuint (count_rows (report, "scores"), ==, 6);
  g_assert_cmpfloat (get_number (report, "scores", 3, "score"), ==, 5);
  assert_verdict (report, "Cy won with 12 points.*");
}

static guint
count_points (SowReport *report, const char *figure)
{
  SowChart *chart = sow_report_find_figure (report, figure)->chart;

  return SOW_CHART_GET_CLASS (chart)->count_columns (chart, 0);
}

static void
test_long_game (void)
{
  g_autoptr (GString) moves = g_string_new (NULL);
  g_autoptr (SowReport) duel = NULL;
  g_autoptr (SowReport) race = NULL;

  for (guint turn = 0; turn < 6000; turn++)
    g_string_append (moves, "61");
  duel = review ("pig", 100, 2, moves->str);
  race = review ("pig", 100, 3, moves->str);

  g_assert_cmpuint (count_rows (duel, "chances"), ==, 12001);
  g_assert_cmpuint (count_points (duel, "chances"), >, 1000);
  g_assert_cmpuint (count_points (duel, "chances"), <=, 2002);
  g_assert_cmpuint (count_rows (race, "scores"), ==, 6003);
  g_assert_cmpuint (count_points (race, "scores"), <=, 1002);
}

static gboolean
has_color (cairo_surface_t *picture, guint32 rgb)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (picture);
  int n_pixels = cairo_image_surface_get_width (picture) * cairo_image_surface_get_height (picture);

  for (int i = 0; i < n_pixels; i++)
    if ((pixels[i] & 0xffffff) == rgb)
      return TRUE;

  return FALSE;
}

/* The players are orange, green and purple. */
static void
test_colors (void)
{
  g_autoptr (SowReport) report = review ("pig", 10, 3, "5h166h");
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp ("sowitzer-XXXXXX.png", &stream, NULL);
  const guint32 blue = 0x0072b2, purple = 0xb8608f;
  cairo_surface_t *picture;

  g_assert_true (sow_chart_export (sow_report_find_figure (report, "scores")->chart, file, NULL));
  picture = cairo_image_surface_create_from_png (g_file_peek_path (file));
  g_file_delete (file, NULL, NULL);

  g_assert_true (has_color (picture, purple));
  g_assert_false (has_color (picture, blue));
  cairo_surface_destroy (picture);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review-report/lucky-win", test_lucky_win);
  g_test_add_func ("/review-report/other-outcomes", test_other_outcomes);
  g_test_add_func ("/review-report/same-strategy", test_same_strategy);
  g_test_add_func ("/review-report/three-players", test_three_players);
  g_test_add_func ("/review-report/long-game", test_long_game);
  g_test_add_func ("/review-report/colors", test_colors);

  return g_test_run ();
}
