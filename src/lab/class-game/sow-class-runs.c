/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/class-game/sow-class-runs.h"

#include <math.h>

#include "chart/kinds/sow-bar-chart.h"
#include "chart/kinds/sow-ranking-chart.h"
#include "lab/report/sow-format.h"
#include "lab/studies/sow-study.h"
#include "pig/model/sow-pig-dice-odds.h"

#define N_ROLLS 1000000

/* The chart reaches no further than this, nor to runs that came up too seldom for a steady share.
 */
#define LONGEST_RUN 15
#define LEAST_RUNS 2000

/* A class has so few rolls that they are only told apart as before and after a run this long. */
#define LONG_RUN 3

/* For each number of safe rolls in a row, how often the dice were rolled after it and how often
 * that roll lost. The last stands for all longer runs. */
typedef struct
{
  guint64 rolled[LONGEST_RUN + 2];
  guint64 lost[LONGEST_RUN + 2];
  guint run;
} Runs;

static const SowColumn columns[] = {
  { "run", N_ ("Safe rolls in a row"), SOW_CELL_TEXT },
  { "rolls", N_ ("Next rolls"), SOW_CELL_COUNT },
  { "lost", N_ ("Lost"), SOW_CELL_COUNT },
  { "share", N_ ("Share that lost"), SOW_CELL_CHANCE },
};

static void
count_roll (Runs *self, int outcome, guint longest)
{
  gboolean lost = outcome >= SOW_PIG_BUST;

  self->rolled[self->run]++;
  self->lost[self->run] += lost;
  self->run = lost ? 0 : MIN (self->run + 1, longest);
}

/* Dice know nothing of rounds, so a run goes on from one into the next. */
static void
count_game (Runs *self, SowClassGame *game)
{
  const SowPigVariant *dice = sow_class_game_get_state (game)->rules.dice;
  guint n_rolls;
  const SowClassRoll *rolls = sow_class_game_get_rolls (game, &n_rolls);

  self->run = 0;
  for (guint i = 0; i < n_rolls; i++)
    count_roll (self, sow_pig_variant_score (dice, rolls[i].faces), LONG_RUN);
}

static SowRate
add_row (SowTable *table, const char *run, guint64 rolled, guint64 lost)
{
  SowRate rate = sow_rate_estimate (lost, rolled);

  sow_table_add_text (table, run);
  sow_table_add (table, rolled, lost, rate.value);

  return rate;
}

static void
add_many_rolls (SowReport *report, const SowPigVariant *dice, guint64 seed)
{
  double chance = sow_pig_dice_odds_for_variant (dice).failure;
  g_autofree char *percent = sow_format_percent (chance, 1);
  g_autofree char *caption = g_strdup_printf (
      _ ("No: dice have no memory. The computer has rolled them a million times. However many safe "
         "rolls came first, the next one lost about %s of the time."),
      percent);
  SowTable *table = sow_table_new ("runs", columns, G_N_ELEMENTS (columns));
  double shares[LONGEST_RUN + 1], exact[LONGEST_RUN + 1];
  guint n_outcomes = sow_pig_variant_count_outcomes (dice), n_bars;
  Runs runs = { 0 };
  SowBarChart *chart;
  SowRandom random;

  sow_random_init (&random, seed);
  for (guint i = 0; i < N_ROLLS; i++)
    count_roll (&runs, dice->outcomes[sow_random_below (&random, n_outcomes)], LONGEST_RUN + 1);

  for (n_bars = 0; n_bars <= LONGEST_RUN && runs.rolled[n_bars] >= LEAST_RUNS; n_bars++)
    {
      g_autofree char *run = g_strdup_printf ("%u", n_bars);

      shares[n_bars] = add_row (table, run, runs.rolled[n_bars], runs.lost[n_bars]).value;
      exact[n_bars] = chance;
    }

  chart = sow_bar_chart_new_histogram (
      _ ("After a long run, is a losing roll due?"), _ ("Safe rolls in a row"), 0, 1, n_bars,
      &(SowAxis){ _ ("The next roll lost"), SOW_UNIT_PERCENT, FALSE, 0, MIN (2 * chance, 1) });
  sow_bar_chart_add_series (chart, NULL, shares, exact);
  sow_report_add (report, _ ("Long Runs"), caption, table, SOW_CHART (chart),
                  SOW_FIGURE_CHART_DATA);
}

static void
add_own_rolls (SowReport *report, const SowPigVariant *dice, const Runs *runs)
{
  SowTable *table = sow_table_new ("own_runs", columns, G_N_ELEMENTS (columns));
  SowRankingChart *chart =
      sow_ranking_chart_new (_ ("What followed your own runs"),
                             &(SowAxis){ _ ("The next roll lost"), SOW_UNIT_PERCENT, FALSE, 0, 1 });
  g_autofree char *short_run = g_strdup_printf (_ ("After fewer than %d safe rolls"), LONG_RUN);
  g_autofree char *long_run = g_strdup_printf (_ ("After %d or more safe rolls"), LONG_RUN);
  guint64 rolled[2] = { 0 }, lost[2] = { 0 };

  for (guint run = 0; run <= LONG_RUN; run++)
    {
      rolled[run == LONG_RUN] += runs->rolled[run];
      lost[run == LONG_RUN] += runs->lost[run];
    }

  for (guint i = 0; i < G_N_ELEMENTS (rolled); i++)
    {
      const char *name = i == 0 ? short_run : long_run;
      SowRate rate = add_row (table, name, rolled[i], lost[i]);

      sow_ranking_chart_add (chart,
                             &(SowRankingEntry){ name, rate.value, rate.low, rate.high, NAN });
    }

  sow_ranking_chart_set_reference (chart, sow_pig_dice_odds_for_variant (dice).failure,
                                   _ ("Exact"));
  sow_report_add (report, _ ("Your Runs"),
                  _ ("A class rolls so few times that luck alone can put these two far apart. The "
                     "bars show how far."),
                  table, SOW_CHART (chart), SOW_FIGURE_PLAIN);
}

void
sow_report_add_class_runs (SowReport *self, SowClassGame *game, SowClassGame *earlier)
{
  const SowPigVariant *dice = sow_class_game_get_state (game)->rules.dice;
  Runs runs = { 0 };

  count_game (&runs, game);
  if (earlier != NULL && sow_class_game_get_state (earlier)->rules.dice == dice)
    count_game (&runs, earlier);

  add_many_rolls (self, dice, sow_record_get_seed (sow_game_get_record (SOW_GAME (game))));
  add_own_rolls (self, dice, &runs);
}
