/* SPDX-License-Identifier: MIT */

#include "chart/kinds/sow-bar-chart.h"
#include "chart/kinds/sow-heat-map.h"
#include "chart/kinds/sow-plot.h"
#include "chart/kinds/sow-ranking-chart.h"
#include "samples.h"

typedef struct
{
  char *text;
  SowBox box;
} Text;

static void
clear_text (gpointer data)
{
  g_free (((Text *) data)->text);
}

/* A line's box has room above and below its letters, which depends on the script's font. */
static void
note_text (const char *text, const SowBox *box, gpointer texts)
{
  double room = 0.2 * MIN (box->bottom - box->top, 30);
  Text noted = { g_strdup (text), { box->left, box->top + room, box->right, box->bottom - room } };

  if (*text != '\0')
    g_array_append_val (texts, noted);
  else
    clear_text (&noted);
}

/* Returns the texts, having checked that none is cut off or lies on another. */
static GArray *
check_layout (gpointer chart, int width, double font_size)
{
  GArray *texts = g_array_new (FALSE, FALSE, sizeof (Text));
  SowChartStyle style = sample_style (font_size);
  SowBox page = { 0, 0, width, sow_chart_get_height (chart, &style, width) };

  g_array_set_clear_func (texts, clear_text);
  style.watch_text = note_text;
  style.user_data = texts;
  cairo_surface_destroy (sample_draw (chart, &style, width, NULL));

  for (guint i = 0; i < texts->len; i++)
    {
      const Text *text = &g_array_index (texts, Text, i);

      if (!sow_box_contains (&page, &text->box))
        g_error ("“%s” leaves “%s” at width %d", text->text, sow_chart_get_title (chart), width);
      g_assert_null (strstr (text->text, "nan"));

      for (guint j = 0; j < i; j++)
        if (sow_box_overlaps (&text->box, &g_array_index (texts, Text, j).box))
          g_error ("“%s” lies on “%s” in “%s” at width %d", text->text,
                   g_array_index (texts, Text, j).text, sow_chart_get_title (chart), width);
    }

  return texts;
}

static gboolean
has_text (GArray *texts, const char *wanted)
{
  for (guint i = 0; i < texts->len; i++)
    if (g_str_equal (g_array_index (texts, Text, i).text, wanted))
      return TRUE;

  return FALSE;
}

static void
test_nothing_overlaps (gconstpointer kind)
{
  static const guint sizes[] = { 1, 2, 9, 40, 100 };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (int awkward = FALSE; awkward <= TRUE; awkward++)
      {
        g_autoptr (SowChart) chart = sample_new (GPOINTER_TO_UINT (kind), sizes[i], awkward);

        g_array_unref (check_layout (chart, SOW_CHART_MIN_WIDTH * 15, 15));
        g_array_unref (check_layout (chart, 640, 15));
        g_array_unref (check_layout (chart, 1040, 22));
      }
}

static void
test_every_name_is_shown (void)
{
  for (guint kind = 0; kind < 2; kind++)
    {
      g_autoptr (SowChart) chart = sample_new (kind, 100, FALSE);
      g_autoptr (GArray) texts = check_layout (chart, 336, 15);

      g_assert_true (has_text (texts, "hold-at:1"));
      g_assert_true (has_text (texts, "hold-at:57"));
      g_assert_true (has_text (texts, "hold-at:100"));
    }
}

static void
test_names_stay_text (void)
{
  g_autoptr (SowChart) chart = sample_new (0, 4, TRUE);
  g_autoptr (GArray) texts = check_layout (chart, 640, 15);

  g_assert_true (has_text (texts, "🐷 <b>&4"));
}

static void
test_missing_data (void)
{
  const SowAxis axis = { "Rate", SOW_UNIT_PERCENT };
  const char *const names[] = { "a", "b\xff", NULL };
  g_autoptr (SowRankingChart) ranking = sow_ranking_chart_new ("Ranking", &axis);
  g_autoptr (SowPlot) plot =
      sow_plot_new ("Plot", &(SowAxis){ "Games", SOW_UNIT_COUNT, TRUE }, &axis);
  g_autoptr (SowBarChart) bars = sow_bar_chart_new ("Bars", NULL, names, &axis);
  g_autoptr (SowHeatMap) heat_map = sow_heat_map_new ("Heat map", "Rate", names);
  gpointer charts[] = { ranking, plot, bars, heat_map };

  for (guint i = 0; i < G_N_ELEMENTS (charts); i++)
    g_array_unref (check_layout (charts[i], 500, 15));

  sow_ranking_chart_add (ranking, &(SowRankingEntry){ "a", NAN, NAN, NAN, NAN });
  sow_plot_add_point (plot, sow_plot_add_series (plot, "a", SOW_SERIES_LINE), 1, NAN);
  sow_plot_add_reference (plot, NAN, "Exact");
  sow_bar_chart_add_series (bars, NULL, (double[]){ NAN, 0 }, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (charts); i++)
    g_array_unref (check_layout (charts[i], 500, 15));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint kind = 0; kind < N_SAMPLE_KINDS; kind++)
    {
      g_autofree char *path = g_strdup_printf ("/layout/nothing-overlaps/%u", kind);

      g_test_add_data_func (path, GUINT_TO_POINTER (kind), test_nothing_overlaps);
    }

  g_test_add_func ("/layout/every-name-is-shown", test_every_name_is_shown);
  g_test_add_func ("/layout/names-stay-text", test_names_stay_text);
  g_test_add_func ("/layout/missing-data", test_missing_data);

  return g_test_run ();
}
