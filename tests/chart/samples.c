/* SPDX-License-Identifier: MIT */

#include "samples.h"

#include "chart/kinds/sow-bar-chart.h"
#include "chart/kinds/sow-grid-map.h"
#include "chart/kinds/sow-heat-map.h"
#include "chart/kinds/sow-plot.h"
#include "chart/kinds/sow-ranking-chart.h"

static const SowAxis rate_axis = { "Win rate", SOW_UNIT_PERCENT };

static double
get_rate (guint entry, guint n_entries)
{
  return 0.62 - 0.3 * entry / n_entries + 0.01 * sin (entry);
}

static gpointer
make_ranking (const char *const *names, guint n)
{
  SowRankingChart *chart = sow_ranking_chart_new ("Win rate against all the others", &rate_axis);

  sow_ranking_chart_set_reference (chart, 0.5, "Even");
  for (guint i = 0; i < n; i++)
    {
      double rate = get_rate (i, n);

      sow_ranking_chart_add (
          chart, &(SowRankingEntry){ names[i], rate, rate - 0.02, rate + 0.02, rate + 0.004 });
    }

  return chart;
}

static gpointer
make_heat_map (const char *const *names, guint n)
{
  SowHeatMap *chart = sow_heat_map_new ("Head to head", "Row’s win rate against column", names);

  for (guint row = 0; row < n; row++)
    for (guint column = 0; column < n; column++)
      if (row != column)
        sow_heat_map_set (chart, row, column, 0.5 + get_rate (row, n) - get_rate (column, n));

  return chart;
}

static gpointer
make_convergence (const char *const *names, guint n)
{
  SowPlot *chart =
      sow_plot_new ("Convergence", &(SowAxis){ "Games", SOW_UNIT_COUNT, TRUE }, &rate_axis);
  guint series = sow_plot_add_series (chart, names[0], SOW_SERIES_LINE);

  for (guint i = 0; i < n; i++)
    {
      double games = round (pow (1.29, i + 9));
      double error = 1 / sqrt (games);
      double rate = 0.53 + 0.4 * error * sin (i);

      sow_plot_add_estimate (chart, series, games, rate, rate - error, rate + error);
    }
  sow_plot_add_reference (chart, 0.53, "Exact: 53.00%");

  return chart;
}

static gpointer
make_scores (const char *const *names, guint n)
{
  SowPlot *chart = sow_plot_new ("Scores", &(SowAxis){ "Turn", SOW_UNIT_COUNT },
                                 &(SowAxis){ "Points", SOW_UNIT_COUNT });

  for (guint i = 0; i < MIN (n, 8); i++)
    {
      sow_plot_add_series (chart, names[i], SOW_SERIES_STEPS);
      for (guint turn = 0; turn <= 30; turn++)
        sow_plot_add_point (chart, i, turn, 10 * floor (turn * (0.34 - 0.02 * i)));
    }

  for (guint i = 0; i < MIN (n, 30); i++)
    sow_plot_add_mark (chart, i, 10 * floor (i * 0.34), "A mistake");

  return chart;
}

static gpointer
make_histogram (const char *const *names, guint n)
{
  SowBarChart *chart = sow_bar_chart_new_histogram ("Game lengths", "Turns", 1, 2, n, &rate_axis);
  g_autofree double *values = g_new (double, n);

  for (guint i = 0; i < n; i++)
    values[i] = 0.2 * exp (-pow (4.0 * i / n - 1.5, 2));
  sow_bar_chart_add_series (chart, names[0], values, values);

  return chart;
}

static gpointer
make_bars (const char *const *names, guint n)
{
  SowBarChart *chart =
      sow_bar_chart_new ("Wins", "Opponent", names, &(SowAxis){ "Games", SOW_UNIT_COUNT });
  g_autofree double *values = g_new (double, n);

  for (guint series = 0; series < MIN (n, 3); series++)
    {
      for (guint i = 0; i < n; i++)
        values[i] = round (3000 * get_rate (i + series, n));
      sow_bar_chart_add_series (chart, names[series], values, NULL);
    }

  return chart;
}

static gpointer
make_grid_map (const char *const *names, guint n)
{
  SowGridMap *chart =
      sow_grid_map_new (names[0], "Score", n, "Turn total", n,
                        (const char *[]){ "Roll", "Hold", NULL }, "Differs from optimal");

  for (guint x = 0; x < n; x++)
    for (guint y = 0; x + y < n; y++)
      sow_grid_map_set (chart, x, y, y >= n / 5, (y >= n / 5) != (y >= (n - x) / 3));

  return chart;
}

SowChart *
sample_new (guint kind, guint n_entries, gboolean awkward)
{
  static gpointer (*const makers[N_SAMPLE_KINDS]) (const char *const *names, guint n) = {
    make_ranking,   make_heat_map, make_convergence, make_scores,
    make_histogram, make_bars,     make_grid_map,
  };
  static const char *const awkward_names[] = {
    "rule:turn >= 21 + round((opponent - score) / 8) and opponent < 71 and score < 71",
    "عبد الرحمن بن محمد بن خلدون الحضرمي",
    "王小明",
    "🐷 <b>&",
    "שרה",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
  };
  g_auto (GStrv) names = g_new0 (char *, n_entries + 1);
  SowChart *chart;

  for (guint i = 0; i < n_entries; i++)
    names[i] = g_strdup_printf (
        "%s%u", awkward ? awkward_names[i % G_N_ELEMENTS (awkward_names)] : "hold-at:", i + 1);

  chart = makers[kind]((const char *const *) names, n_entries);
  sow_chart_set_footnote (chart, "Variant: pig · Goal: 100 · Games a pair: 100,000 · Seed: 42");

  return chart;
}

SowChartStyle
sample_style (double font_size)
{
  return (SowChartStyle){ sow_palette_get (FALSE, FALSE), "Cantarell, Sans", font_size };
}

cairo_surface_t *
sample_draw (gpointer chart, const SowChartStyle *style, int width, SowFrame *frame)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width,
                                                       sow_chart_get_height (chart, style, width));
  cairo_t *cr = cairo_create (image);
  SowFrame drawn;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  drawn = sow_chart_draw (chart, cr, style, width);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (image);

  if (frame != NULL)
    *frame = drawn;
  return image;
}
