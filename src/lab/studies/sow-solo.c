/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/studies/sow-solo.h"

#include <math.h>

#include "chart/kinds/sow-bar-chart.h"
#include "chart/kinds/sow-ranking-chart.h"
#include "core/sow-error.h"
#include "core/sow-random.h"
#include "lab/report/sow-format.h"
#include "lab/studies/sow-pig-study.h"
#include "pig/simulator/sow-pig-simulator.h"
#include "pig/solo/sow-pig-solo.h"

/* More distributions, or more bars, than these could not be told apart in one chart. */
#define MAX_CHARTED 3
#define MAX_BARS 40

/* The chart ends where fewer games than this are still going. */
#define UNSEEN 0.002

/* A 95% interval reaches this many standard errors from the mean. */
#define Z_95 1.959963984540054

/* How one entry does. */
typedef struct
{
  guint entry;
  SowPigSoloTurns exact;
  /* Doubles, by the number of turns: the exact chance, and the share of the simulated games. */
  GArray *chances;
  GArray *shares;
  /* Of the simulated games that came to an end. */
  guint64 n_finished;
  double sample_mean;
  double margin;
} Runner;

static void
clear_runner (gpointer data)
{
  Runner *runner = data;

  g_clear_pointer (&runner->chances, g_array_unref);
  g_clear_pointer (&runner->shares, g_array_unref);
}

static void
sum_up_sample (Runner *runner, GArray *counts, guint64 n_games)
{
  double total = 0, squares = 0;

  runner->shares = g_array_new (FALSE, FALSE, sizeof (double));
  for (guint turns = 0; turns < counts->len; turns++)
    {
      guint64 count = g_array_index (counts, guint64, turns);
      double share = n_games > 0 ? (double) count / n_games : NAN;

      g_array_append_val (runner->shares, share);
      runner->n_finished += count;
      total += (double) count * turns;
    }

  runner->sample_mean = runner->n_finished > 0 ? total / runner->n_finished : NAN;
  for (guint turns = 0; turns < counts->len; turns++)
    squares += g_array_index (counts, guint64, turns) * pow (turns - runner->sample_mean, 2);
  runner->margin = runner->n_finished > 1
                       ? Z_95 * sqrt (squares / (runner->n_finished - 1) / runner->n_finished)
                       : NAN;
}

static gboolean
run (Runner *runner,
     SowPigArena *arena,
     SowEntries *entries,
     SowSimulation simulation,
     SowJob *job,
     GError **error)
{
  const SowPigSettings *settings = sow_pig_arena_get_settings (arena);
  guint64 seed = sow_seed_derive (simulation.seed, sow_entries_get_stream (entries, runner->entry));
  g_autoptr (SowPigPolicy) policy =
      sow_pig_arena_dup_policy (arena, sow_entries_get_strategy (entries, runner->entry), NULL,
                                sow_job_get_cancellable (job), error);
  g_autoptr (GArray) counts =
      policy != NULL ? sow_pig_simulate_alone (settings, policy, simulation.games, seed, job, error)
                     : NULL;

  if (counts == NULL)
    return FALSE;

  runner->exact = sow_pig_solo_evaluate (settings, policy);
  runner->chances = sow_pig_solo_find_lengths (settings, policy);
  sum_up_sample (runner, counts, simulation.games);

  return TRUE;
}

/* A mean that is too large to be known comes last. */
static int
compare_runners (gconstpointer a, gconstpointer b)
{
  double first = fmin ((*(Runner *const *) a)->exact.mean, INFINITY);
  double second = fmin ((*(Runner *const *) b)->exact.mean, INFINITY);

  return (first > second + SOW_EXACT_TOLERANCE) - (second > first + SOW_EXACT_TOLERANCE);
}

/* The number of turns by which all but UNSEEN of the games are over, or else the last known. */
static guint
find_last_seen (const Runner *runner)
{
  double left = 1;
  guint turns = 0;

  while (left > UNSEEN && turns + 1 < runner->chances->len)
    left -= g_array_index (runner->chances, double, ++turns);

  return turns;
}

static void
add_turns (SowReport *report, GPtrArray *ranked, SowEntries *entries, SowSimulation simulation)
{
  static const SowColumn columns[] = {
    { "name", N_ ("Name"), SOW_CELL_TEXT },
    { "turns", N_ ("Turns"), SOW_CELL_COUNT },
    { "chance", N_ ("Exact"), SOW_CELL_CHANCE },
    { "share", N_ ("Simulated"), SOW_CELL_CHANCE },
  };
  SowTable *table = sow_table_new ("turns", columns, G_N_ELEMENTS (columns));
  guint n_charted = MIN (ranked->len, MAX_CHARTED);
  guint last = 1, width;
  SowBarChart *chart;

  for (guint i = 0; i < n_charted; i++)
    last = MAX (last, find_last_seen (ranked->pdata[i]));
  width = (last - 1) / MAX_BARS + 1;
  chart = sow_bar_chart_new_histogram (_ ("Turns to reach the goal alone"), _ ("Turns"), 1, width,
                                       (last - 1) / width + 1,
                                       &(SowAxis){ _ ("Chance"), SOW_UNIT_PERCENT });
  sow_bar_chart_set_expected_name (chart, _ ("Simulated"));

  for (guint i = 0; i < n_charted; i++)
    {
      const Runner *runner = ranked->pdata[i];
      const char *name = sow_entries_get_name (entries, runner->entry);
      double bars[MAX_BARS] = { 0 }, marks[MAX_BARS] = { 0 };

      for (guint turns = 1; turns < runner->chances->len; turns++)
        {
          double chance = g_array_index (runner->chances, double, turns);
          double share = g_array_index (runner->shares, double, turns);

          sow_table_add_text (table, name);
          sow_table_add (table, turns, chance, share);
          if ((turns - 1) / width < MAX_BARS)
            {
              bars[(turns - 1) / width] += chance;
              marks[(turns - 1) / width] += share;
            }
        }
      sow_bar_chart_add_series (chart, name, bars, simulation.games > 0 ? marks : NULL);
    }

  sow_report_add (
      report, _ ("Turns"),
      ranked->len > n_charted
          ? _ ("The bars are the exact chances of the three fastest, and the marks their simulated games.")
          : _ ("The bars are the exact chances, and the marks the simulated games."),
      table, SOW_CHART (chart), SOW_FIGURE_CHART_DATA);
}

static SowTable *
tabulate_entries (GArray *runners, SowEntries *entries, SowSimulation simulation)
{
  static const SowColumn columns[] = {
    { "name", N_ ("Name"), SOW_CELL_TEXT },
    { "strategy", NULL, SOW_CELL_TEXT },
    { "mean", N_ ("Exact average"), SOW_CELL_NUMBER },
    { "sd", N_ ("Standard deviation"), SOW_CELL_NUMBER },
    { "sample_mean", N_ ("Simulated"), SOW_CELL_NUMBER },
    /* xgettext:no-c-format */
    { "ci_low", N_ ("95% low"), SOW_CELL_NUMBER },
    /* xgettext:no-c-format */
    { "ci_high", N_ ("95% high"), SOW_CELL_NUMBER },
    { "unfinished", N_ ("Unfinished"), SOW_CELL_COUNT },
  };
  SowTable *table = sow_table_new ("entries", columns, G_N_ELEMENTS (columns));

  for (guint i = 0; i < runners->len; i++)
    {
      const Runner *runner = &g_array_index (runners, Runner, i);

      sow_table_add_text (table, sow_entries_get_name (entries, i));
      sow_table_add_text (table, sow_entries_get_strategy (entries, i));
      sow_table_add (table, runner->exact.mean, runner->exact.deviation, runner->sample_mean,
                     runner->sample_mean - runner->margin, runner->sample_mean + runner->margin,
                     simulation.games - runner->n_finished);
    }

  sow_study_tidy_table (table, simulation);
  sow_table_hide_if_blank (table, "sample_mean");

  return table;
}

static SowChart *
chart_means (GPtrArray *ranked, SowEntries *entries)
{
  SowRankingChart *chart = sow_ranking_chart_new (_ ("Average turns to reach the goal alone"),
                                                  &(SowAxis){ _ ("Turns"), SOW_UNIT_NUMBER });

  for (guint i = 0; i < ranked->len; i++)
    {
      const Runner *runner = ranked->pdata[i];

      sow_ranking_chart_add (
          chart, &(SowRankingEntry){
                     sow_entries_get_name (entries, runner->entry), runner->sample_mean,
                     runner->sample_mean - runner->margin, runner->sample_mean + runner->margin,
                     runner->exact.mean <= SOW_PIG_MAX_TURNS ? runner->exact.mean : NAN });
    }

  return SOW_CHART (chart);
}

static void
give_verdict (SowReport *report, GPtrArray *ranked, SowEntries *entries, SowSimulation simulation)
{
  const Runner *best = ranked->pdata[0];
  g_autofree char *name = sow_study_quote (entries, best->entry);
  g_autofree char *limit = sow_format_count (SOW_PIG_MAX_TURNS);
  gboolean any_unfinished = FALSE;

  if (!(best->exact.mean <= SOW_PIG_MAX_TURNS))
    sow_report_say (report, _ ("%s needs more than %s turns on average."), name, limit);
  else if (ranked->len > 1 && compare_runners (&ranked->pdata[0], &ranked->pdata[1]) < 0)
    sow_report_say (report, _ ("%s is the fastest: it needs %.2f turns on average."), name,
                    best->exact.mean);
  else
    sow_report_say (report, _ ("%s needs %.2f turns on average."), name, best->exact.mean);

  if (ranked->len > 1 && ((Runner *) ranked->pdata[1])->exact.mean <= SOW_PIG_MAX_TURNS)
    {
      const Runner *second = ranked->pdata[1];
      g_autofree char *other = sow_study_quote (entries, second->entry);

      sow_report_say (report, _ ("%s needs %.2f turns on average."), other, second->exact.mean);
    }

  for (guint i = 0; i < ranked->len; i++)
    any_unfinished |= ((Runner *) ranked->pdata[i])->n_finished < simulation.games;
  if (any_unfinished)
    sow_report_say (report,
                    _ ("The simulated averages leave out games that were stopped after %s turns."),
                    limit);
}

SowReport *
sow_study_solo (SowPigArena *arena,
                SowEntries *entries,
                SowSimulation simulation,
                SowJob *job,
                GError **error)
{
  guint n_entries = sow_entries_get_length (entries);
  SowPigSettings settings = *sow_pig_arena_get_settings (arena);
  g_autoptr (GArray) runners =
      g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Runner)), n_entries);
  g_autoptr (GPtrArray) ranked = g_ptr_array_new ();
  SowReportInputs *inputs;
  SowReport *report;

  if (n_entries == 0)
    {
      sow_fail (error, _ ("Name at least one strategy to play alone"));
      return NULL;
    }
  if (!sow_simulation_check (simulation, 0, error))
    return NULL;
  for (guint i = 0; i < n_entries; i++)
    if (!sow_pig_study_check_entry (arena, entries, i, error))
      return NULL;

  g_array_set_clear_func (runners, clear_runner);
  sow_job_expect (job, n_entries * simulation.games);
  for (guint i = 0; i < n_entries; i++)
    {
      Runner *runner = &g_array_index (runners, Runner, i);

      runner->entry = i;
      if (!run (runner, arena, entries, simulation, job, error))
        return NULL;
      g_ptr_array_add (ranked, runner);
    }
  g_ptr_array_sort (ranked, compare_runners);

  /* A player alone is the first player, who gets no head start. */
  settings.head_start = 0;
  inputs = sow_pig_study_new_inputs (&settings);
  sow_report_inputs_add_int (inputs, "games_per_entry", _ ("Games"), simulation.games);
  sow_report_inputs_add_int (inputs, "seed", _ ("Seed"), simulation.seed);

  report = sow_report_new (inputs);
  give_verdict (report, ranked, entries, simulation);
  add_turns (report, ranked, entries, simulation);
  sow_report_add (report, _ ("Averages"),
                  _ ("Each plays by itself, and counts its turns to the goal. Fewer is better."),
                  tabulate_entries (runners, entries, simulation), chart_means (ranked, entries),
                  SOW_FIGURE_MAIN);

  return report;
}
