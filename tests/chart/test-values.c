/* SPDX-License-Identifier: MIT */

#include "chart/kinds/sow-bar-chart.h"
#include "chart/kinds/sow-grid-map.h"
#include "chart/kinds/sow-heat-map.h"
#include "chart/kinds/sow-plot.h"
#include "chart/kinds/sow-ranking-chart.h"
#include "samples.h"

#define WHITE 0xffffff

static const SowAxis rate_axis = { "Win rate", SOW_UNIT_PERCENT, FALSE, 0, 1 };

static cairo_surface_t *
draw (gpointer chart, SowFrame *frame)
{
  SowChartStyle style = sample_style (15);

  return sample_draw (chart, &style, 700, frame);
}

/* The colour at a share of the way across @box, and of the way up it. */
static guint32
get_pixel (cairo_surface_t *image, SowBox box, double across, double up)
{
  int x = (int) (box.left + across * (box.right - box.left));
  int y = (int) (box.bottom - up * (box.bottom - box.top));
  const guint32 *pixels = (gconstpointer) cairo_image_surface_get_data (image);

  return pixels[y * cairo_image_surface_get_stride (image) / 4 + x] & WHITE;
}

static gboolean
is_blue (guint32 color)
{
  return (color & 0xff) > (color >> 16) + 20;
}

static void
assert_description (gpointer chart, SowSpot spot, const char *expected)
{
  g_autofree char *description = sow_chart_describe (chart, spot);

  g_assert_cmpstr (description, ==, expected);
}

static void
test_ranking (void)
{
  g_autoptr (SowRankingChart) chart = sow_ranking_chart_new ("Ranking", &rate_axis);

  sow_ranking_chart_add (chart, &(SowRankingEntry){ "Ann", 0.5306, 0.52, 0.54, 0.5312 });
  sow_ranking_chart_add (chart, &(SowRankingEntry){ "Bob", NAN, NAN, NAN, 0.25 });
  sow_ranking_chart_add (chart, &(SowRankingEntry){ "Cy", 0.500012, 0.500002, 0.500022, NAN });

  assert_description (chart, (SowSpot){ 0, 0 },
                      "Ann\nWin rate: 53.06%\n95% interval: 52.00% to 54.00%\nExact: 53.12%");
  assert_description (chart, (SowSpot){ 0, 1 }, "Bob\nExact: 25.00%");
  assert_description (chart, (SowSpot){ 0, 2 },
                      "Cy\nWin rate: 50.0012%\n95% interval: 50.0002% to 50.0022%");
}

static void
test_bars (void)
{
  g_autoptr (SowBarChart) chart =
      sow_bar_chart_new_histogram ("Bars", "Turns", 10, 5, 2, &rate_axis);
  cairo_surface_t *image;
  SowFrame frame;

  sow_bar_chart_add_series (chart, NULL, (double[]){ 0.25, 0.75 }, NULL);
  image = draw (chart, &frame);

  g_assert_true (is_blue (get_pixel (image, sow_frame_get_box (&frame), 0.25, 0.24)));
  g_assert_cmphex (get_pixel (image, sow_frame_get_box (&frame), 0.25, 0.26), ==, WHITE);
  g_assert_true (is_blue (get_pixel (image, sow_frame_get_box (&frame), 0.75, 0.74)));
  g_assert_cmphex (get_pixel (image, sow_frame_get_box (&frame), 0.75, 0.76), ==, WHITE);
  assert_description (chart, (SowSpot){ 1, 0 }, "Turns: 15–19\nWin rate: 75.00%");

  cairo_surface_destroy (image);
}

static void
test_plot (void)
{
  g_autoptr (SowPlot) chart =
      sow_plot_new ("Plot", &(SowAxis){ "Games", SOW_UNIT_COUNT, TRUE, 1, 1e4 }, &rate_axis);
  SowSpot spot = { 0, 0 };
  cairo_surface_t *image;
  SowFrame frame;

  sow_plot_add_series (chart, "Empty", SOW_SERIES_LINE);
  sow_plot_add_series (chart, "Ann", SOW_SERIES_POINTS);
  sow_plot_add_point (chart, 1, 10, 0.35);
  sow_plot_add_note (chart, 1, "Lucky");
  sow_plot_add_mark (chart, 10, 0.35, "Best");
  image = draw (chart, &frame);

  g_assert_cmphex (get_pixel (image, sow_frame_get_box (&frame), 0.25, 0.35), ==,
                   sow_palette_get (FALSE, FALSE)->series[1]);
  g_assert_true (sow_chart_move (SOW_CHART (chart), &frame, 0, 0, &spot));
  assert_description (chart, spot, "Ann\nGames: 10\nWin rate: 35.00%\nLucky\nBest");

  cairo_surface_destroy (image);
}

static void
test_heat_map (void)
{
  g_autoptr (SowHeatMap) chart =
      sow_heat_map_new ("Pairs", "Rate", (const char *[]){ "Ann", "Bob", NULL });
  g_autofree char *description = NULL;
  cairo_surface_t *image;
  SowFrame frame;

  sow_heat_map_set (chart, 0, 1, 0.7);
  sow_heat_map_set (chart, 1, 0, 0.3);
  image = draw (chart, &frame);

  g_assert_true (is_blue (get_pixel (image, sow_frame_get_box (&frame), 0.95, 0.95)));
  g_assert_false (is_blue (get_pixel (image, sow_frame_get_box (&frame), 0.05, 0.05)));
  description = sow_chart_describe (SOW_CHART (chart), (SowSpot){ .column = 1, .row = 0 });
  g_assert_true (g_pattern_match_simple ("?Ann? against ?Bob?\nWin rate: 70.00%", description));

  cairo_surface_destroy (image);
}

static void
test_grid_map (void)
{
  g_autoptr (SowGridMap) chart = sow_grid_map_new (
      "Map", "Score", 2, "Turn", 2, (const char *[]){ "Roll", "Hold", NULL }, "Differs");
  SowSpot spot = { 0, 0 };
  cairo_surface_t *image;
  SowFrame frame;

  sow_grid_map_set (chart, 0, 1, 1, FALSE);
  sow_grid_map_set (chart, 1, 0, 0, TRUE);
  image = draw (chart, &frame);

  g_assert_true (is_blue (get_pixel (image, sow_frame_get_box (&frame), 0.25, 0.75)));
  g_assert_cmphex (get_pixel (image, sow_frame_get_box (&frame), 0.75, 0.75), ==, WHITE);
  assert_description (chart, (SowSpot){ 1, 0 }, "Roll\nScore: 1\nTurn: 0\nDiffers");

  /* Up goes up the screen, whichever way the rows are numbered. */
  g_assert_true (sow_chart_move (SOW_CHART (chart), &frame, 0, -1, &spot));
  assert_description (chart, spot, "Hold\nScore: 0\nTurn: 1");

  cairo_surface_destroy (image);
}

/* Wherever the keys go, pointing at that place finds the same place. */
static void
test_keys_and_pointer_agree (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint kind = 0; kind < N_SAMPLE_KINDS; kind++)
    {
      g_autoptr (SowChart) chart = sample_new (kind, 9, FALSE);
      SowSpot spot = { 0, 0 };
      SowSpot found;
      SowFrame frame;

      cairo_surface_destroy (draw (chart, &frame));
      g_assert_false (sow_chart_pick (chart, &frame, 1, 1, &found));

      for (guint i = 0; i < 200; i++)
        {
          SowBox box, found_box;

          g_assert_true (sow_chart_move (chart, &frame, g_rand_int_range (random, -4, 5),
                                         g_rand_int_range (random, -4, 5), &spot));
          box = sow_chart_locate (chart, &frame, spot);
          g_assert_true (sow_chart_pick (chart, &frame, (box.left + box.right) / 2,
                                         (box.top + box.bottom) / 2, &found));
          found_box = sow_chart_locate (chart, &frame, found);
          g_assert_cmpmem (&box, sizeof box, &found_box, sizeof found_box);
        }
    }
}

/* WCAG 2's contrast ratio. */
static double
get_contrast (guint32 a, guint32 b)
{
  static const double weights[] = { 0.0722, 0.7152, 0.2126 };
  double light[2] = { 0.05, 0.05 };

  for (guint i = 0; i < 6; i++)
    light[i / 3] +=
        weights[i % 3] *
        pow (((((i < 3 ? a : b) >> (8 * (i % 3))) & 0xff) / 255.0 + 0.055) / 1.055, 2.4);

  return MAX (light[0], light[1]) / MIN (light[0], light[1]);
}

static void
test_contrast (void)
{
  for (guint i = 0; i < 4; i++)
    {
      const SowPalette *palette = sow_palette_get (i % 2, i >= 2);

      g_assert_cmpfloat (get_contrast (palette->faint_ink, palette->paper), >=, i >= 2 ? 7 : 4.5);
      for (guint j = 0; j < SOW_PALETTE_N_SERIES; j++)
        g_assert_cmpfloat (get_contrast (palette->series[j], palette->paper), >=, 3);

      for (guint percent = 0; percent <= 100; percent++)
        {
          guint32 shade = sow_palette_tint (palette, palette->series[percent % 2], percent / 100.0);

          g_assert_cmpfloat (get_contrast (shade, sow_palette_get_ink_on (shade)), >=, 4.5);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/values/ranking", test_ranking);
  g_test_add_func ("/values/bars", test_bars);
  g_test_add_func ("/values/plot", test_plot);
  g_test_add_func ("/values/heat-map", test_heat_map);
  g_test_add_func ("/values/grid-map", test_grid_map);
  g_test_add_func ("/values/keys-and-pointer-agree", test_keys_and_pointer_agree);
  g_test_add_func ("/values/contrast", test_contrast);

  return g_test_run ();
}
