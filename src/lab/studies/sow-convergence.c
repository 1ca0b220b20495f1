/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/studies/sow-pair-studies.h"

#include <math.h>

#include "chart/kinds/sow-plot.h"
#include "lab/report/sow-format.h"
#include "lab/studies/sow-odds.h"
#include "lab/studies/sow-pig-study.h"

/* Round numbers of games, about evenly spaced on a logarithmic axis, and then @games itself. */
static GArray *
choose_checkpoints (guint64 games)
{
  static const guint steps[] = { 10, 12, 15, 20, 25, 30, 40, 50, 60, 80 };
  GArray *checkpoints = g_array_new (FALSE, FALSE, sizeof (guint64));

  for (guint64 scale = 1; scale < games; scale *= 10)
    for (guint i = 0; i < G_N_ELEMENTS (steps) && steps[i] * scale < games; i++)
      g_array_append_vals (checkpoints, &(guint64){ steps[i] * scale }, 1);

  return g_array_append_val (checkpoints, games);
}

/* Fills @tallies, in which wins[0] are the wins of the pair's a. */
static gboolean
trace (SowPigArena *arena,
       SowPair pair,
       SowSimulation simulation,
       GArray *checkpoints,
       SowJob *job,
       SowTally *tallies,
       GError **error)
{
  /* A tournament plays a pair in the order of its list. */
  SowPair played = { pair.entries, MIN (pair.a, pair.b), MAX (pair.a, pair.b) };
  const char *strategies[] = {
    sow_entries_get_strategy (pair.entries, played.a),
    sow_entries_get_strategy (pair.entries, played.b),
    NULL,
  };

  sow_job_expect (job, simulation.games);
  if (!sow_pig_arena_trace (arena, strategies, &g_array_index (checkpoints, guint64, 0),
                            checkpoints->len, sow_simulation_get_seed (simulation, played), job,
                            tallies, error))
    return FALSE;

  for (guint i = 0; i < checkpoints->len; i++)
    tallies[i].wins[0] = tallies[i].wins[pair.a == played.a ? 0 : 1];

  return TRUE;
}

static SowRate
estimate (const SowTally *tally)
{
  return sow_rate_estimate (tally->wins[0], sow_tally_count_decided (tally));
}

static void
say_outcome (SowReport *report, SowPair pair, SowSimulation simulation, SowRate last, double exact)
{
  g_autofree char *name = sow_study_quote (pair.entries, pair.a);
  g_autofree char *games = sow_format_count (simulation.games);
  g_autofree char *rate =
      sow_format_percent (last.value, sow_format_decimals_for (simulation.games));
  g_autofree char *truth = sow_format_percent (exact, sow_format_decimals_for (simulation.games));

  if (isnan (last.value))
    {
      sow_study_say_no_result (report);
      return;
    }

  sow_report_say (report,
                  ngettext ("After %s game, %s had won %s of them.",
                            "After %s games, %s had won %s of them.",
                            sow_format_plural (simulation.games)),
                  games, name, rate);
  if (!isnan (exact))
    sow_report_say (report, _ ("With more and more games, that closes in on %s."), truth);

  sow_study_say_interval (report, name, last, simulation);
  if (exact >= last.low && exact <= last.high)
    sow_report_say_detail (report, _ ("The exact rate, %s, lies inside that interval."), truth);
  else if (!isnan (exact))
    sow_report_say_detail (
        report,
        _ ("The exact rate, %s, lies outside that interval, as it does in about one run in 20."),
        truth);
}

static void
add_figure (SowReport *report,
            SowPair pair,
            SowSimulation simulation,
            const SowTally *tallies,
            guint n_tallies,
            double exact)
{
  static const SowColumn columns[] = {
    { "games", N_ ("Games"), SOW_CELL_COUNT },           { "wins", N_ ("Wins"), SOW_CELL_COUNT },
    { "unfinished", N_ ("Unfinished"), SOW_CELL_COUNT }, SOW_RATE_COLUMNS,
    { "exact", N_ ("Exact"), SOW_CELL_CHANCE },
  };
  g_autofree char *a = sow_study_quote (pair.entries, pair.a);
  g_autofree char *b = sow_study_quote (pair.entries, pair.b);
  g_autofree char *title = g_strdup_printf (_ ("Win rate of %s against %s"), a, b);
  SowTable *table = sow_table_new ("convergence", columns, G_N_ELEMENTS (columns));
  SowPlot *plot =
      sow_plot_new (title, &(SowAxis){ _ ("Games played"), SOW_UNIT_COUNT, .logarithmic = TRUE },
                    &(SowAxis){ _ ("Win rate so far"), SOW_UNIT_PERCENT });
  guint series =
      sow_plot_add_series (plot, NULL, n_tallies > 1 ? SOW_SERIES_LINE : SOW_SERIES_POINTS);

  for (guint i = 0; i < n_tallies; i++)
    {
      SowRate rate = estimate (&tallies[i]);

      sow_table_add (table, tallies[i].games, tallies[i].wins[0], tallies[i].unfinished);
      sow_study_add_rate (table, rate);
      sow_table_add (table, exact);
      sow_plot_add_estimate (plot, series, tallies[i].games, rate.value, rate.low, rate.high);
    }

  if (!isnan (exact))
    {
      g_autofree char *rate = sow_study_describe_exact (exact);
      g_autofree char *label = g_strdup_printf (_ ("Exact: %s"), rate);

      sow_plot_add_reference (plot, exact, label);
    }

  sow_study_tidy_table (table, simulation);
  sow_report_add (
      report, _ ("More Games"),
      _ ("The band shows how far luck may have pushed the result. A hundred times as many games make it ten times as narrow."),
      table, SOW_CHART (plot), SOW_FIGURE_PLAIN);
}

SowReport *
sow_study_convergence (SowPigArena *arena,
                       SowPair pair,
                       SowSimulation simulation,
                       SowJob *job,
                       GError **error)
{
  g_autoptr (GArray) checkpoints = NULL;
  g_autofree SowTally *tallies = NULL;
  const SowTally *last;
  SowReport *report;
  double exact;

  if (!sow_simulation_check (simulation, 1, error) ||
      !sow_rate_strategy (arena, sow_entries_get_strategy (pair.entries, pair.a),
                          sow_entries_get_strategy (pair.entries, pair.b),
                          sow_job_get_cancellable (job), &exact, error))
    return NULL;

  checkpoints = choose_checkpoints (simulation.games);
  tallies = g_new0 (SowTally, checkpoints->len);
  if (!trace (arena, pair, simulation, checkpoints, job, tallies, error))
    return NULL;
  last = &tallies[checkpoints->len - 1];

  report = sow_pig_study_new_pair_report (arena, pair);
  sow_study_note_simulation (sow_report_get_inputs (report), simulation);
  say_outcome (report, pair, simulation, estimate (last), exact);
  sow_study_say_left_out (report, last);
  add_figure (report, pair, simulation, tallies, checkpoints->len, exact);

  return report;
}
