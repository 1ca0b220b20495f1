/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/career/sow-trend.h"

#include <glib/gi18n.h>

#include "chart/sow-plot.h"
#include "lab/sow-format.h"

#define MAX_POINTS 30

/* The games from @first up to @end as one, on the date of the last. */
static SowTrendGame
add_up (GArray *games, guint first, guint end)
{
  SowTrendGame sum = { 0 };

  for (guint i = first; i < end; i++)
    {
      const SowTrendGame *game = &g_array_index (games, SowTrendGame, i);

      sum.played = game->played;
      sum.trials += game->trials;
      sum.successes += game->successes;
    }

  return sum;
}

static double
get_share (SowTrendGame game)
{
  return (double) game.successes / (double) game.trials;
}

static char *
describe (const SowTrendSubject *subject, guint run)
{
  g_autofree char *note = NULL;

  if (run == 1)
    return g_strdup (_ (subject->caption));

  note = g_strdup_printf (
      ngettext ("Each point covers up to %u game.", "Each point covers up to %u games.", run), run);
  return g_strjoin (" ", _ (subject->caption), note, NULL);
}

void
sow_report_add_trend (SowReport *self, const SowTrendSubject *subject, GArray *games)
{
  const SowColumn columns[] = {
    { "game", N_ ("Game"), SOW_CELL_COUNT },
    { "date", N_ ("Date"), SOW_CELL_TEXT },
    { "trials", subject->trials_title, SOW_CELL_COUNT },
    { "successes", subject->successes_title, SOW_CELL_COUNT },
    { "share", subject->share_title, SOW_CELL_CHANCE },
  };
  guint run = (games->len + MAX_POINTS - 1) / MAX_POINTS;
  g_autofree char *caption = NULL;
  g_autofree char *percent = NULL;
  g_autofree char *label = NULL;
  double overall;
  SowTable *table;
  SowPlot *plot;
  guint series;

  if (games->len == 0)
    return;

  table = sow_table_new (subject->key, columns, G_N_ELEMENTS (columns));
  sow_table_set_decimals (table, 0);
  plot = sow_plot_new (_ (subject->title), &(SowAxis){ _ ("Games played"), SOW_UNIT_COUNT },
                       &(SowAxis){ _ (subject->share_title), SOW_UNIT_PERCENT, .max = 1 });
  series = sow_plot_add_series (plot, NULL, SOW_SERIES_LINE_AND_POINTS);

  for (guint first = 0; first < games->len; first += run)
    {
      guint end = MIN (first + run, games->len);
      SowTrendGame sum = add_up (games, first, end);
      g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (sum.played);
      g_autofree char *date = time != NULL ? g_date_time_format (time, "%F") : NULL;

      sow_table_add_number (table, end);
      sow_table_add_text (table, date);
      sow_table_add (table, sum.trials, sum.successes, get_share (sum));
      sow_plot_add_point (plot, series, end, get_share (sum));
      if (date != NULL)
        sow_plot_add_note (plot, series, date);
    }

  overall = get_share (add_up (games, 0, games->len));
  percent = sow_format_percent (overall, 0);
  /* Translators: labels a level line on a chart. %s is a percentage. */
  label = g_strdup_printf (_ ("Overall %s"), percent);
  sow_plot_add_reference (plot, overall, label);

  caption = describe (subject, run);
  sow_report_add (self, _ (subject->title), caption, table, SOW_CHART (plot), SOW_FIGURE_PLAIN);
}
