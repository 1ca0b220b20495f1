/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/career/sow-trend.h"

#include <glib/gi18n.h>

#include "chart/kinds/sow-plot.h"
#include "lab/report/sow-format.h"

#define MAX_POINTS 30

/* An axis that fitted tiny costs would make nearly perfect play look erratic. */
#define LEAST_COST_RANGE 0.05
#define HEADROOM 1.2

/* Several games in a row, added up. */
typedef struct
{
  guint n_games;
  /* When the last of them was played. */
  gint64 played;
  double trials;
  double successes;
  double cost;
} Run;

static double
get_value (const SowTotal *total, guint index)
{
  return index < total->values->len ? g_array_index (total->values, double, index) : 0;
}

/* Up to @length games from number @first on. */
static Run
add_up (GPtrArray *totals, guint first, guint length)
{
  guint end = MIN (first + length, totals->len);
  Run run = { end - first };

  for (guint i = first; i < end; i++)
    {
      const SowTotal *total = totals->pdata[i];

      run.played = total->played;
      run.trials += get_value (total, 0);
      run.successes += get_value (total, 1);
      run.cost += get_value (total, 2);
    }

  return run;
}

static double
get_share (Run run)
{
  return run.successes / MAX (run.trials, 1);
}

/* Many harmless slips are better play than one blunder, so a cost says more than a share. */
static double
get_plotted (const SowMeasure *measure, Run run)
{
  return measure->cost_title != NULL ? run.cost / run.n_games : get_share (run);
}

static double
find_highest_cost (const SowMeasure *measure, GPtrArray *totals, guint run)
{
  double highest = LEAST_COST_RANGE;

  for (guint first = 0; first < totals->len; first += run)
    highest = MAX (highest, get_plotted (measure, add_up (totals, first, run)));

  return highest;
}

static char *
describe (const SowMeasure *measure, guint run)
{
  g_autofree char *note = NULL;

  if (run == 1)
    return g_strdup (_ (measure->caption));

  note = g_strdup_printf (
      ngettext ("Each point covers up to %u game.", "Each point covers up to %u games.", run), run);
  return g_strjoin (" ", _ (measure->caption), note, NULL);
}

void
sow_report_add_trend (SowReport *self, const SowMeasure *measure, GPtrArray *totals)
{
  const SowColumn columns[] = {
    { "game", N_ ("Game"), SOW_CELL_COUNT },
    { "date", N_ ("Date"), SOW_CELL_TEXT },
    { "trials", measure->trials_title, SOW_CELL_COUNT },
    { "successes", measure->successes_title, SOW_CELL_COUNT },
    { "share", measure->share_title, SOW_CELL_CHANCE },
    { "cost", measure->cost_title, SOW_CELL_CHANCE },
  };
  guint run = (totals->len + MAX_POINTS - 1) / MAX_POINTS;
  gboolean has_cost = measure->cost_title != NULL;
  SowAxis axis = { _ (has_cost ? measure->cost_title : measure->share_title), SOW_UNIT_PERCENT,
                   .max = has_cost ? HEADROOM * find_highest_cost (measure, totals, run) : 1 };
  g_autofree char *caption = NULL;
  g_autofree char *percent = NULL;
  g_autofree char *label = NULL;
  double overall;
  SowTable *table;
  SowPlot *plot;
  guint series;

  table = sow_table_new (measure->key, columns, G_N_ELEMENTS (columns) - !has_cost);
  sow_table_set_decimals (table, has_cost);
  plot = sow_plot_new (_ (measure->title), &(SowAxis){ _ ("Games played"), SOW_UNIT_COUNT }, &axis);
  series = sow_plot_add_series (plot, NULL, SOW_SERIES_LINE_AND_POINTS);

  for (guint first = 0; first < totals->len; first += run)
    {
      Run sum = add_up (totals, first, run);
      guint end = first + sum.n_games;
      g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (sum.played);
      g_autofree char *date = time != NULL ? g_date_time_format (time, "%F") : NULL;

      sow_table_add_number (table, end);
      sow_table_add_text (table, date);
      sow_table_add (table, sum.trials, sum.successes, get_share (sum));
      if (has_cost)
        sow_table_add_number (table, get_plotted (measure, sum));
      sow_plot_add_point (plot, series, end, get_plotted (measure, sum));
      if (date != NULL)
        sow_plot_add_note (plot, series, date);
    }

  overall = get_plotted (measure, add_up (totals, 0, totals->len));
  percent = sow_format_percent (overall, has_cost);
  /* Translators: labels a level line on a chart. %s is a percentage. */
  label = g_strdup_printf (_ ("Overall %s"), percent);
  sow_plot_add_reference (plot, overall, label);

  caption = describe (measure, run);
  sow_report_add (self, _ (measure->title), caption, table, SOW_CHART (plot), SOW_FIGURE_PLAIN);
}
