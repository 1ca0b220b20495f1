/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/class-game/sow-class-comparison.h"

#include <math.h>

#include "chart/kinds/sow-ranking-chart.h"
#include "core/sow-error.h"
#include "lab/report/sow-format.h"
#include "lab/studies/sow-pig-study.h"
#include "pig/class/sow-class-exact.h"
#include "pig/class/sow-class-simulator.h"

/* The normal distribution's 97.5th percentile. */
#define Z_95 1.959963984540054

typedef struct
{
  guint index;
  SowClassOutcome outcome;
  /* Half the width of the mean's 95% interval. */
  double margin;
  double exact;
} Row;

typedef struct
{
  const SowClassRules *rules;
  SowClassOptimum *optimum;
  SowEntries *entries;
  SowJob *job;
  guint n_rows;
  Row rows[SOW_MAX_ENTRIES];
} Comparison;

static double
expect (const Comparison *self, const char *text)
{
  g_autoptr (SowClassStrategy) strategy = sow_class_strategy_new (text, self->optimum, NULL);

  return sow_class_expect_total (self->rules, strategy, sow_job_get_cancellable (self->job));
}

static void
expect_row (guint64 index, guint worker, gpointer data)
{
  Comparison *self = data;

  self->rows[index].exact = expect (self, sow_entries_get_strategy (self->entries, index));
}

static gboolean
fill_rows (Comparison *self, SowSimulation simulation, GError **error)
{
  const char *strategies[SOW_MAX_ENTRIES + 1] = { NULL };
  SowClassOutcome outcomes[SOW_MAX_ENTRIES];

  for (guint i = 0; i < self->n_rows; i++)
    {
      strategies[i] = sow_entries_get_strategy (self->entries, i);
      outcomes[i] = (SowClassOutcome){ NAN, NAN, NAN };
      if (!sow_class_get_catalog ()->check (strategies[i], error))
        return FALSE;
    }

  sow_job_expect (self->job, simulation.games);
  if (simulation.games > 0 && !sow_class_simulate (self->rules, strategies, simulation.games,
                                                   simulation.seed, self->job, outcomes, error))
    return FALSE;

  for (guint i = 0; i < self->n_rows; i++)
    self->rows[i] =
        (Row){ i, outcomes[i], Z_95 * outcomes[i].deviation / sqrt ((double) simulation.games) };

  return sow_job_run (self->job, self->n_rows, expect_row, self, error) &&
         !g_cancellable_set_error_if_cancelled (sow_job_get_cancellable (self->job), error);
}

/* What a row is ranked by. A row that has neither figure comes last. */
static double
get_merit (const Row *row)
{
  return !isnan (row->outcome.mean) ? row->outcome.mean : fmax (row->exact, -1);
}

static int
compare_rows (gconstpointer a, gconstpointer b, gpointer data)
{
  double lead = get_merit (b) - get_merit (a);

  return fabs (lead) < SOW_EXACT_TOLERANCE ? 0 : lead > 0 ? 1 : -1;
}

static void
add_ranking (SowReport *report, const Comparison *self)
{
  static const SowColumn columns[] = {
    { "rank", N_ ("Rank"), SOW_CELL_COUNT },
    { "name", N_ ("Name"), SOW_CELL_TEXT },
    { "strategy", N_ ("Strategy"), SOW_CELL_TEXT },
    { "mean", N_ ("Mean total"), SOW_CELL_NUMBER },
    /* xgettext:no-c-format */
    { "ci_low", N_ ("95% low"), SOW_CELL_NUMBER, TRUE },
    /* xgettext:no-c-format */
    { "ci_high", N_ ("95% high"), SOW_CELL_NUMBER, TRUE },
    { "exact", N_ ("Exact"), SOW_CELL_NUMBER },
    { "first", N_ ("First places"), SOW_CELL_CHANCE },
  };
  SowTable *table = sow_table_new ("ranking", columns, G_N_ELEMENTS (columns));
  SowRankingChart *chart = sow_ranking_chart_new (_ ("Totals in the whole-class game"),
                                                  &(SowAxis){ _ ("Mean total"), SOW_UNIT_NUMBER });

  for (guint i = 0, rank = 1; i < self->n_rows; i++)
    {
      const Row *row = &self->rows[i];
      SowRankingEntry entry = { sow_entries_get_name (self->entries, row->index), row->outcome.mean,
                                row->outcome.mean - row->margin, row->outcome.mean + row->margin,
                                row->exact };

      if (i > 0 && compare_rows (row - 1, row, NULL) != 0)
        rank = i + 1;

      sow_table_add_number (table, rank);
      sow_table_add_text (table, entry.name);
      sow_table_add_text (table, sow_entries_get_strategy (self->entries, row->index));
      sow_table_add (table, entry.value, entry.low, entry.high, entry.exact, row->outcome.first);
      sow_ranking_chart_add (chart, &entry);
    }

  for (guint i = 0; i < G_N_ELEMENTS (columns); i++)
    if (columns[i].type == SOW_CELL_NUMBER || columns[i].type == SOW_CELL_CHANCE)
      sow_table_hide_if_blank (table, columns[i].key);
  if (!sow_entries_are_named (self->entries))
    sow_table_hide (table, "strategy");

  sow_report_add (report, _ ("Ranking"),
                  _ ("All play with the same dice. Those who tie for first place each get an equal "
                     "part of it. A rule that reads “opponent” has no exact total."),
                  table, SOW_CHART (chart), SOW_FIGURE_MAIN);
}

static void
say_verdict (SowReport *report, const Comparison *self)
{
  const Row *top = &self->rows[0], *winner = top;
  g_autofree char *name = sow_study_quote (self->entries, top->index);

  for (guint i = 1; i < self->n_rows; i++)
    if (self->rows[i].outcome.first > winner->outcome.first)
      winner = &self->rows[i];

  if (!isnan (top->outcome.mean))
    sow_report_say (report, _ ("%s scored most in these games: %.2f points on average."), name,
                    top->outcome.mean);
  else if (!isnan (top->exact))
    sow_report_say (report, _ ("%s can expect most: %.2f points on average."), name, top->exact);

  if (self->n_rows > 1 && !isnan (winner->outcome.first))
    {
      g_autofree char *first = sow_study_quote (self->entries, winner->index);
      g_autofree char *share = sow_format_percent (winner->outcome.first, SOW_USUAL_DECIMALS);

      sow_report_say (report, _ ("%s took the largest share of first places: %s."), first, share);
    }

  sow_report_say (report, _ ("No strategy can expect more than %.2f points."),
                  expect (self, "optimal"));
}

SowReportInputs *
sow_class_inputs_new (const SowClassRules *rules)
{
  SowReportInputs *inputs = sow_report_inputs_new ();

  sow_report_inputs_add_text (inputs, "rules", _ ("Rules"), rules->kind->id);
  sow_report_inputs_add_int (inputs, "rounds", _ ("Rounds"), rules->rounds);
  sow_pig_study_note_die (inputs, rules->dice);

  return inputs;
}

SowReport *
sow_class_compare (const SowClassRules *rules,
                   SowEntries *entries,
                   SowSimulation simulation,
                   SowJob *job,
                   GError **error)
{
  g_autoptr (SowClassOptimum) optimum = sow_class_optimum_new (rules);
  Comparison self = { rules, optimum, entries, job, sow_entries_get_length (entries) };
  SowReportInputs *inputs;
  SowReport *report;

  g_return_val_if_fail (self.n_rows > 0, NULL);

  if (!sow_simulation_check (simulation, 0, error) || !fill_rows (&self, simulation, error))
    return NULL;
  g_qsort_with_data (self.rows, (int) self.n_rows, sizeof (Row), compare_rows, NULL);

  inputs = sow_class_inputs_new (rules);
  sow_report_inputs_add_int (inputs, "games", _ ("Games"), (gint64) simulation.games);
  sow_report_inputs_add_int (inputs, "seed", _ ("Seed"), (gint64) simulation.seed);

  report = sow_report_new (inputs);
  say_verdict (report, &self);
  add_ranking (report, &self);

  return report;
}
