/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/studies/sow-sweep.h"

#include <math.h>
#include <string.h>

#include "chart/kinds/sow-plot.h"
#include "core/sow-error.h"
#include "core/sow-parse.h"
#include "core/sow-text.h"
#include "lab/report/sow-format.h"
#include "lab/studies/sow-odds.h"
#include "lab/studies/sow-pig-study.h"
#include "pig/strategy/sow-pig-catalog.h"

#define RANGE_MARK ".."

typedef struct
{
  int n;
  char strategy[32];
  SowTally tally;
  SowRate rate;
  double exact;
  GError *error;
} Step;

typedef struct
{
  SowPigArena *arena;
  const SowSweep *sweep;
  const char *against;
  SowSimulation simulation;
  SowJob *job;
  Step *steps;
  guint n_steps;
} Run;

static gboolean
check_range (const SowSweep *self, GError **error)
{
  const SowStrategyKind *kind = self->kind;

  if (self->first < kind->parameter_min || self->first > self->last ||
      self->last > kind->parameter_max)
    return sow_fail (error, _ ("A sweep must rise, and stay within %d to %d"), kind->parameter_min,
                     kind->parameter_max);

  return TRUE;
}

static void
solve_step (guint64 piece, guint worker, gpointer user_data)
{
  Run *run = user_data;
  Step *step = &run->steps[piece];

  sow_rate_strategy (run->arena, step->strategy, run->against, sow_job_get_cancellable (run->job),
                     &step->exact, &step->error);
  sow_job_advance (run->job, sow_pig_arena_get_evaluation_cost (run->arena));
}

static gboolean
solve_steps (Run *run, GError **error)
{
  gboolean solved;

  /* Every step needs the opponent's policy, so it is worked out, or refused, once for all. */
  if (!sow_pig_strategy_is_response (run->against))
    {
      g_autoptr (SowPigPolicy) policy = sow_pig_arena_dup_policy (
          run->arena, run->against, NULL, sow_job_get_cancellable (run->job), error);

      if (policy == NULL)
        return FALSE;
    }

  solved = sow_job_run (run->job, run->n_steps, solve_step, run, error);
  for (Step *step = run->steps; step < run->steps + run->n_steps; step++)
    {
      if (solved && step->error != NULL)
        {
          g_propagate_error (error, g_steal_pointer (&step->error));
          solved = FALSE;
        }
      g_clear_error (&step->error);
    }

  return solved;
}

/* Plays the same games as a comparison of these two strategies would, so that the two agree. */
static gboolean
play_step (const Run *run, Step *step, GError **error)
{
  g_autoptr (SowEntries) entries = sow_entries_new (sow_pig_get_catalog ());

  if (!sow_entries_add (entries, NULL, step->strategy, error) ||
      !sow_entries_add (entries, NULL, run->against, error) ||
      !sow_simulation_play (run->simulation, SOW_ARENA (run->arena), (SowPair){ entries, 0, 1 },
                            run->job, &step->tally, error))
    return FALSE;

  step->rate = sow_rate_estimate (step->tally.wins[0], sow_tally_count_decided (&step->tally));
  return TRUE;
}

static double
get_merit (const Step *step)
{
  return isnan (step->exact) ? step->rate.value : step->exact;
}

/* The step with the best win rate, and the lowest N among equals. NULL if no rate is known. */
static const Step *
find_best (const Run *run)
{
  const Step *best = NULL;

  for (const Step *step = run->steps; step < run->steps + run->n_steps; step++)
    if (get_merit (step) > (best != NULL ? get_merit (best) + SOW_EXACT_TOLERANCE : -1))
      best = step;

  return best;
}

static guint
count_inseparable (const Run *run, const Step *best)
{
  g_autofree double *p_values = g_new (double, run->n_steps);
  guint count = 0;

  for (guint i = 0; i < run->n_steps; i++)
    {
      const SowTally *tally = &run->steps[i].tally;

      p_values[i] = tally == &best->tally
                        ? NAN
                        : sow_p_value_of_difference (
                              best->tally.wins[0], sow_tally_count_decided (&best->tally),
                              tally->wins[0], sow_tally_count_decided (tally));
    }

  sow_holm_adjust (p_values, run->n_steps);
  for (guint i = 0; i < run->n_steps; i++)
    count += p_values[i] > SOW_SIGNIFICANCE;

  return count;
}

static void
say_best (const Run *run, const Step *best, SowReport *report)
{
  const SowSweep *sweep = run->sweep;
  g_autofree char *name = sow_text_quote (best->strategy);
  g_autofree char *against = sow_text_quote (run->against);
  g_autofree char *rate = isnan (best->exact)
                              ? sow_format_percent (best->rate.value, SOW_USUAL_DECIMALS)
                              : sow_study_describe_exact (best->exact);
  guint n_close = count_inseparable (run, best);
  gboolean at_bottom = best->n == sweep->first && best->n > sweep->kind->parameter_min;
  gboolean at_top = best->n == sweep->last && best->n < sweep->kind->parameter_max;

  if (isnan (best->exact) && n_close > 0)
    sow_report_say (report, _ ("Several numbers do about as well as %s against %s."), name,
                    against);
  else
    sow_report_say (report, _ ("%s does best against %s."), name, against);
  sow_report_say (report, _ ("It wins %s of the games."), rate);

  sow_study_say_interval (report, name, best->rate, run->simulation);
  if (n_close > 0)
    sow_report_say_detail (
        report,
        ngettext ("The simulated games alone cannot separate it from %u other value of N.",
                  "The simulated games alone cannot separate it from %u other values of N.",
                  n_close),
        n_close);
  if (at_bottom || at_top)
    sow_report_say (report, "%s",
                    _ ("Its number is at the end of the range, so try a wider range too."));
}

static SowTable *
tabulate_steps (const Run *run, const Step *best)
{
  static const SowColumn columns[] = {
    { "n", N_ ("N"), SOW_CELL_COUNT },
    { "strategy", NULL, SOW_CELL_TEXT },
    { "games", NULL, SOW_CELL_COUNT },
    { "wins", N_ ("Wins"), SOW_CELL_COUNT },
    { "unfinished", N_ ("Unfinished"), SOW_CELL_COUNT },
    SOW_RATE_COLUMNS,
    { "exact", N_ ("Exact"), SOW_CELL_CHANCE },
    { "best", NULL, SOW_CELL_BOOLEAN },
    { NULL, N_ ("Note"), SOW_CELL_TEXT },
  };
  SowTable *table = sow_table_new ("sweep", columns, G_N_ELEMENTS (columns));

  for (const Step *step = run->steps; step < run->steps + run->n_steps; step++)
    {
      sow_table_add (table, step->n);
      sow_table_add_text (table, step->strategy);
      sow_table_add (table, step->tally.games, step->tally.wins[0], step->tally.unfinished);
      sow_study_add_rate (table, step->rate);
      sow_table_add (table, step->exact, step == best);
      /* Translators: marks the row of a table with the highest win rate. */
      sow_table_add_text (table, step == best ? _ ("best") : "");
    }
  sow_study_tidy_table (table, run->simulation);

  return table;
}

static SowChart *
chart_steps (const Run *run, const Step *best)
{
  g_autofree char *usage = sow_strategy_kind_get_usage (run->sweep->kind);
  g_autofree char *name = sow_text_quote (usage);
  g_autofree char *against = sow_text_quote (run->against);
  g_autofree char *title = g_strdup_printf (_ ("%s against %s"), name, against);
  /* Translators: an axis title, such as "N (Turn Total)". */
  g_autofree char *x_title = g_strdup_printf (_ ("N (%s)"), _ (run->sweep->kind->parameter_title));
  SowPlot *plot = sow_plot_new (title, &(SowAxis){ x_title, SOW_UNIT_COUNT },
                                &(SowAxis){ _ ("Win rate"), SOW_UNIT_PERCENT });
  guint series = sow_plot_add_series (
      plot, _ ("Exact"), run->simulation.games > 0 ? SOW_SERIES_LINE : SOW_SERIES_LINE_AND_POINTS);

  for (const Step *step = run->steps; step < run->steps + run->n_steps; step++)
    sow_plot_add_point (plot, series, step->n, step->exact);

  if (run->simulation.games > 0)
    {
      series = sow_plot_add_series (plot, _ ("Games played"), SOW_SERIES_POINTS);
      for (const Step *step = run->steps; step < run->steps + run->n_steps; step++)
        sow_plot_add_estimate (plot, series, step->n, step->rate.value, step->rate.low,
                               step->rate.high);
    }

  sow_plot_add_reference (plot, 0.5, _ ("Even"));
  if (best != NULL)
    {
      g_autofree char *label = g_strdup_printf (_ ("Best: N = %d"), best->n);

      sow_plot_add_mark (plot, best->n, get_merit (best), label);
    }

  return SOW_CHART (plot);
}

static SowReport *
report_run (const Run *run)
{
  SowReportInputs *inputs = sow_pig_study_new_inputs (sow_pig_arena_get_settings (run->arena));
  SowReport *report = sow_report_new (inputs);
  const Step *best = find_best (run);
  SowTally total = { 0 };

  sow_report_inputs_add_text (inputs, "against", _ ("Against"), run->against);
  sow_study_note_simulation (inputs, run->simulation);

  for (guint i = 0; i < run->n_steps; i++)
    sow_tally_add (&total, &run->steps[i].tally);

  if (best != NULL)
    say_best (run, best, report);
  else
    sow_study_say_no_result (report);
  sow_study_say_left_out (report, &total);
  sow_report_add (report, _ ("Best Number"), NULL, tabulate_steps (run, best),
                  chart_steps (run, best), SOW_FIGURE_PLAIN);

  return report;
}

gboolean
sow_sweep_parse (SowSweep *self, const char *text, GError **error)
{
  const SowCatalog *catalog = sow_pig_get_catalog ();
  g_autofree char *quoted = sow_text_quote (text);
  g_auto (GStrv) ends = NULL;
  const SowStrategyKind *kind = NULL;
  const char *range;
  gint64 first, last;
  guint index;

  if (sow_catalog_look_up (catalog, text, &index, &range, NULL))
    kind = catalog->get_kind (index);
  if (kind == NULL || kind->parameter != SOW_PARAMETER_NUMBER || strstr (range, RANGE_MARK) == NULL)
    return sow_fail (error, _ ("A sweep is a range such as hold-at:10..35 or rolls:1..10, not %s"),
                     quoted);

  ends = g_strsplit (range, RANGE_MARK, 2);
  if (!sow_parse_int (ends[0], _ ("The start of a sweep"), kind->parameter_min, kind->parameter_max,
                      &first, error) ||
      !sow_parse_int (ends[1], _ ("The end of a sweep"), first, kind->parameter_max, &last, error))
    return FALSE;

  *self = (SowSweep){ kind, first, last };
  return TRUE;
}

SowReport *
sow_study_sweep (SowPigArena *arena,
                 const SowSweep *sweep,
                 const char *against,
                 SowSimulation simulation,
                 SowJob *job,
                 GError **error)
{
  g_autofree Step *steps = NULL;
  Run run = { arena, sweep, against, simulation, job };

  if (!check_range (sweep, error) || !sow_simulation_check (simulation, 0, error))
    return NULL;

  run.n_steps = sweep->last - sweep->first + 1;
  run.steps = steps = g_new (Step, run.n_steps);
  for (guint i = 0; i < run.n_steps; i++)
    {
      steps[i] = (Step){ .n = sweep->first + (int) i, .exact = NAN };
      g_snprintf (steps[i].strategy, sizeof steps[i].strategy, "%s:%d", sweep->kind->id,
                  steps[i].n);
    }

  sow_job_expect (job,
                  run.n_steps * (simulation.games + sow_pig_arena_get_evaluation_cost (arena)));
  if (!solve_steps (&run, error))
    return NULL;
  for (guint i = 0; i < run.n_steps; i++)
    if (!play_step (&run, &steps[i], error))
      return NULL;

  return report_run (&run);
}
