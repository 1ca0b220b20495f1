/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/studies/sow-pair-studies.h"

#include <math.h>

#include "chart/kinds/sow-bar-chart.h"
#include "lab/report/sow-format.h"
#include "lab/studies/sow-pig-study.h"

/* A distribution is an array of doubles: the chance of 0, 1, 2… */

#define MAX_BINS 60

/* The share of a distribution that a chart may leave off at each end: too little to see. */
#define UNSEEN 0.0005

/* The smallest chance that earns a row of a table. */
#define NEGLIGIBLE 1e-9

typedef struct
{
  guint first;
  guint width;
  guint count;
} Bins;

static double
get_chance (GArray *distribution, guint value)
{
  return value < distribution->len ? g_array_index (distribution, double, value) : 0;
}

static double
add_up (GArray *distribution, guint first, guint count)
{
  double sum = 0;

  for (guint i = 0; i < count; i++)
    sum += get_chance (distribution, first + i);

  return sum;
}

static double
get_mean (GArray *distribution)
{
  double mean = 0;

  for (guint i = 0; i < distribution->len; i++)
    mean += i * get_chance (distribution, i);

  return mean;
}

/* The lowest value at or below which @share of what the distribution holds lies. */
static guint
get_quantile (GArray *distribution, double share)
{
  double left = share * add_up (distribution, 0, distribution->len);
  guint value = 0;

  while (value + 1 < distribution->len && (left -= get_chance (distribution, value)) > 0)
    value++;

  return value;
}

static Bins
choose_bins (guint low, guint high)
{
  static const guint widths[] = { 1, 2, 5, 10, 20, 50, 100, 200 };
  guint i = 0;

  while (i + 1 < G_N_ELEMENTS (widths) && (high - low) / widths[i] >= MAX_BINS)
    i++;

  return (Bins){ low - low % widths[i], widths[i], high / widths[i] - low / widths[i] + 1 };
}

static SowBarChart *
new_histogram (const char *title, const char *x_title, Bins bins)
{
  return sow_bar_chart_new_histogram (title, x_title, bins.first, bins.width, bins.count,
                                      &(SowAxis){ _ ("Chance"), SOW_UNIT_PERCENT });
}

static void
add_series (SowBarChart *chart, const char *name, GArray *distribution, Bins bins)
{
  g_autofree double *heights = g_new (double, bins.count);

  for (guint i = 0; i < bins.count; i++)
    heights[i] = add_up (distribution, bins.first + i * bins.width, bins.width);
  sow_bar_chart_add_series (chart, name, heights, NULL);
}

static void
say_lengths (SowReport *report, GArray *lengths)
{
  double longer = 1 - add_up (lengths, 0, lengths->len);
  g_autofree char *share = sow_format_percent (longer, SOW_USUAL_DECIMALS);
  g_autofree char *limit = sow_format_count (SOW_PIG_MAX_TURNS);

  /* Games beyond the limit could be of any length, so the mean is unknown if they matter. */
  if (longer > 1000 * NEGLIGIBLE)
    {
      /* Translators: a percentage, and 10,000. */
      sow_report_say (report, _ ("%s of these games are still unfinished after %s turns."), share,
                      limit);
      return;
    }

  sow_report_say (report, _ ("A game lasts %.1f turns on average, counting both players’."),
                  get_mean (lengths));
  sow_report_say (report,
                  ngettext ("At least nine games in ten last from %u to %u turn.",
                            "At least nine games in ten last from %u to %u turns.",
                            get_quantile (lengths, 0.95)),
                  get_quantile (lengths, 0.05), get_quantile (lengths, 0.95));
}

static SowTable *
tabulate_lengths (GArray *lengths)
{
  static const SowColumn columns[] = {
    { "turns", N_ ("Turns"), SOW_CELL_COUNT },
    { "chance", N_ ("Chance"), SOW_CELL_CHANCE },
    /* Translators: a column title: the chance that a game is over after this many turns. */
    { "cumulative", N_ ("Over by then"), SOW_CELL_CHANCE },
  };
  SowTable *table = sow_table_new ("game_lengths", columns, G_N_ELEMENTS (columns));
  double cumulative = 0;

  for (guint turns = 0; turns < lengths->len; turns++)
    {
      cumulative += get_chance (lengths, turns);
      if (get_chance (lengths, turns) >= NEGLIGIBLE)
        sow_table_add (table, turns, get_chance (lengths, turns), MIN (cumulative, 1));
    }

  return table;
}

static GArray *
find_turn_scores (SowPigArena *arena, SowPair pair, SowJob *job, GError **error)
{
  g_autoptr (SowPigPolicy) policy = sow_pig_arena_dup_policy (
      arena, sow_entries_get_strategy (pair.entries, pair.a),
      sow_entries_get_strategy (pair.entries, pair.b), sow_job_get_cancellable (job), error);

  return policy != NULL ? sow_pig_policy_get_turn_scores (
                              policy, 0, sow_pig_arena_get_settings (arena)->head_start)
                        : NULL;
}

static void
describe_turn_scores (SowReport *report,
                      SowTable *table,
                      SowEntries *entries,
                      guint entry,
                      GArray *scores)
{
  g_autofree char *name = sow_study_quote (entries, entry);
  g_autofree char *nothing = sow_format_percent (get_chance (scores, 0), SOW_USUAL_DECIMALS);

  sow_report_say (report,
                  _ ("%s banks %.2f points on average, and nothing at all in %s of first turns."),
                  name, get_mean (scores), nothing);

  for (guint points = 0; points < scores->len; points++)
    if (get_chance (scores, points) >= NEGLIGIBLE)
      {
        sow_table_add_text (table, sow_entries_get_name (entries, entry));
        sow_table_add (table, points, get_chance (scores, points));
      }
}

SowReport *
sow_study_game_lengths (SowPigArena *arena, SowPair pair, SowJob *job, GError **error)
{
  g_autoptr (GArray) lengths = sow_pig_arena_get_game_lengths (
      arena, sow_entries_get_strategy (pair.entries, pair.a),
      sow_entries_get_strategy (pair.entries, pair.b), sow_job_get_cancellable (job), error);
  g_autofree char *a = sow_study_quote (pair.entries, pair.a);
  g_autofree char *b = sow_study_quote (pair.entries, pair.b);
  g_autofree char *title = g_strdup_printf (_ ("Length of a game between %s and %s"), a, b);
  SowBarChart *chart;
  SowReport *report;
  Bins bins;

  if (lengths == NULL)
    return NULL;

  bins = choose_bins (get_quantile (lengths, UNSEEN), get_quantile (lengths, 1 - UNSEEN));
  chart = new_histogram (title, _ ("Turns of both players"), bins);
  add_series (chart, NULL, lengths, bins);

  report = sow_pig_study_new_pair_report (arena, pair);
  say_lengths (report, lengths);
  sow_report_add (report, _ ("Game Length"),
                  _ ("Exact chances, with each side starting half of the games."),
                  tabulate_lengths (lengths), SOW_CHART (chart), SOW_FIGURE_PLAIN);

  return report;
}

SowReport *
sow_study_turn_scores (SowPigArena *arena, SowPair pair, SowJob *job, GError **error)
{
  static const SowColumn columns[] = {
    { "name", N_ ("Name"), SOW_CELL_TEXT },
    { "points", N_ ("Points"), SOW_CELL_COUNT },
    { "chance", N_ ("Chance"), SOW_CELL_CHANCE },
  };
  g_autoptr (GArray) a = find_turn_scores (arena, pair, job, error);
  g_autoptr (GArray) b =
      a != NULL ? find_turn_scores (arena, (SowPair){ pair.entries, pair.b, pair.a }, job, error)
                : NULL;
  SowBarChart *chart;
  SowReport *report;
  SowTable *table;
  Bins bins;

  if (b == NULL)
    return NULL;

  bins = choose_bins (0, MAX (get_quantile (a, 1 - UNSEEN), get_quantile (b, 1 - UNSEEN)));
  chart = new_histogram (_ ("What a first turn scores"), _ ("Points banked"), bins);
  add_series (chart, sow_entries_get_name (pair.entries, pair.a), a, bins);
  add_series (chart, sow_entries_get_name (pair.entries, pair.b), b, bins);

  report = sow_pig_study_new_pair_report (arena, pair);
  table = sow_table_new ("turn_scores", columns, G_N_ELEMENTS (columns));
  describe_turn_scores (report, table, pair.entries, pair.a, a);
  describe_turn_scores (report, table, pair.entries, pair.b, b);
  sow_report_add (report, _ ("Turn Scores"), _ ("Exact chances for the first turn of a game."),
                  table, SOW_CHART (chart), SOW_FIGURE_PLAIN);

  return report;
}
