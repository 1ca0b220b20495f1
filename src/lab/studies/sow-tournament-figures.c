/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/studies/sow-tournament-figures.h"

#include <math.h>

#include "chart/kinds/sow-heat-map.h"
#include "chart/kinds/sow-ranking-chart.h"
#include "lab/report/sow-format.h"
#include "lab/studies/sow-study.h"
#include "lab/studies/sow-verdict.h"

/* How the first seat did in some of the games. */
typedef struct
{
  guint64 wins;
  guint64 decided;
  double exact_sum;
  guint n_solved;
} SeatCount;

static void
add_ranking (const SowTournament *self, SowReport *report)
{
  const char *title =
      self->n_entries == 2 ? _ ("Which is better?") : _ ("Win rate against all the others");
  const char *caption = NULL;

  if (self->ranked_exactly && self->simulation.games > 0)
    caption = _ (
        "The win rate is the share of games won. The exact one is worked out with no dice at all, so luck cannot change the places.");

  sow_report_add (report, _ ("Ranking"), caption,
                  sow_standings_tabulate (self->standings, self->entries, self->simulation),
                  sow_standings_chart (self->standings, self->entries, title, 0.5),
                  SOW_FIGURE_PLAIN);
}

static SowTable *
tabulate_pairs (const SowTournament *self)
{
  static const SowColumn columns[] = {
    { "a", N_ ("Strategy"), SOW_CELL_TEXT },
    { "b", N_ ("Against"), SOW_CELL_TEXT },
    { "games", NULL, SOW_CELL_COUNT },
    { "a_wins", N_ ("Wins"), SOW_CELL_COUNT },
    { "b_wins", N_ ("Losses"), SOW_CELL_COUNT },
    { "draws", N_ ("Draws"), SOW_CELL_COUNT },
    { "unfinished", N_ ("Unfinished"), SOW_CELL_COUNT },
    SOW_RATE_COLUMNS,
    { "p_value", N_ ("p-value"), SOW_CELL_P_VALUE, TRUE },
    /* Translators: a p-value after Holm's correction for many comparisons. */
    { "p_holm", N_ ("Holm p"), SOW_CELL_P_VALUE, TRUE },
  };
  static const SowColumn exact_columns[] = {
    { "exact", N_ ("Exact"), SOW_CELL_CHANCE },
    /* Translators: a short column title: the exact chance to win when going first. */
    { "exact_first", N_ ("As first"), SOW_CELL_CHANCE },
    /* Translators: a short column title: the exact chance to win when going second. */
    { "exact_second", N_ ("As second"), SOW_CELL_CHANCE },
  };
  SowTable *table = sow_table_new ("pairs", columns, G_N_ELEMENTS (columns));

  if (self->solvable)
    sow_table_add_columns (table, exact_columns, G_N_ELEMENTS (exact_columns));

  for (guint i = 0; i < self->n_matchups; i++)
    {
      const SowMatchup *matchup = &self->matchups[i];
      const SowTally *tally = &matchup->tally;

      sow_table_add_text (table, sow_entries_get_name (self->entries, matchup->a));
      sow_table_add_text (table, sow_entries_get_name (self->entries, matchup->b));
      sow_table_add (table, tally->games, tally->wins[0], tally->wins[1], tally->draws,
                     tally->unfinished);
      sow_study_add_rate (table,
                          sow_rate_estimate (tally->wins[0], sow_tally_count_decided (tally)));
      sow_table_add (table, matchup->p_value, matchup->p_holm);
      if (self->solvable)
        sow_table_add (table, matchup->exact, matchup->exact_first, matchup->exact_second);
    }

  sow_study_tidy_table (table, self->simulation);
  sow_table_hide (table, self->n_matchups == 1 ? "p_holm" : "p_value");
  if (self->solvable)
    {
      /* They make room for the exact figures. */
      sow_table_hide (table, "a_wins");
      sow_table_hide (table, "b_wins");
    }

  return table;
}

static SowChart *
chart_pairs (const SowTournament *self)
{
  g_autofree const char **names = g_new0 (const char *, self->n_entries + 1);
  SowHeatMap *map;

  for (guint i = 0; i < self->n_entries; i++)
    names[i] = sow_entries_get_name (self->entries, self->standings[i].entry);
  map = sow_heat_map_new (_ ("Head to head"),
                          self->ranked_exactly ? _ ("Row’s exact win rate against column")
                                               : _ ("Row’s win rate against column"),
                          names);

  for (guint row = 0; row < self->n_entries; row++)
    for (guint column = 0; column < self->n_entries; column++)
      if (row != column)
        {
          SowMatchup matchup = sow_tournament_get_matchup (self, self->standings[row].entry,
                                                           self->standings[column].entry);
          SowRate rate =
              sow_rate_estimate (matchup.tally.wins[0], sow_tally_count_decided (&matchup.tally));

          sow_heat_map_set (map, row, column, self->ranked_exactly ? matchup.exact : rate.value);
        }

  return SOW_CHART (map);
}

static void
count_first_seat (SeatCount *count, const SowMatchup *matchup)
{
  count->wins += matchup->tally.first_seat_wins;
  count->decided += sow_tally_count_decided (&matchup->tally);
  if (!isnan (matchup->exact))
    {
      count->exact_sum += (matchup->exact_first + 1 - matchup->exact_second) / 2;
      count->n_solved++;
    }
}

/* The games in which @matchup's first entry went first. A tally does not count them apart, but if
 * every game was won they follow from the entry's wins and the first seat's wins. */
static SeatCount
count_own_starts (const SowMatchup *matchup)
{
  const SowTally *tally = &matchup->tally;
  guint64 sum = tally->wins[0] + tally->first_seat_wins;
  /* The sum is twice its wins as first, plus the other's starts: half the games, give or take. */
  guint64 others = tally->games / 2 + (sum + tally->games / 2) % 2;
  SeatCount count = { .exact_sum = matchup->exact_first, .n_solved = 1 };

  if (sow_tally_count_decided (tally) == tally->games)
    {
      count.wins = (sum - others) / 2;
      count.decided = tally->games - others;
    }

  return count;
}

static void
add_seat_row (SowTable *table,
              SowRankingChart *chart,
              const char *name,
              const char *label,
              SeatCount count)
{
  SowRate rate = sow_rate_estimate (count.wins, count.decided);
  double exact = count.n_solved > 0 ? count.exact_sum / count.n_solved : NAN;

  if (name != NULL && isnan (rate.value) && isnan (exact))
    return;

  sow_table_add_text (table, name);
  sow_table_add_text (table, label);
  sow_table_add (table, count.decided, count.wins);
  sow_study_add_rate (table, rate);
  sow_table_add (table, exact);
  sow_ranking_chart_add (chart,
                         &(SowRankingEntry){ label, rate.value, rate.low, rate.high, exact });
}

/* NULL if nothing is known. */
static char *
describe_first_seat (SeatCount all)
{
  g_autofree char *rate = NULL;

  if (all.n_solved > 0)
    rate = sow_study_describe_exact (all.exact_sum / all.n_solved);
  else if (all.decided > 0)
    rate = sow_format_percent ((double) all.wins / all.decided, SOW_USUAL_DECIMALS);
  else
    return NULL;

  return g_strdup_printf (_ ("Whoever goes first wins %s of the games."), rate);
}

/* The exact chances decide where there are any, and otherwise the games must rule out luck. */
static const char *
judge_first_seat (SeatCount all)
{
  double edge;

  if (all.n_solved > 0)
    edge = all.exact_sum / all.n_solved - 0.5;
  else if (sow_p_value (all.wins, all.decided) <= SOW_SIGNIFICANCE)
    edge = (double) all.wins / all.decided - 0.5;
  else
    return _ ("These games cannot tell whether it helps to go first.");

  if (fabs (edge) <= SOW_EXACT_TOLERANCE)
    return _ ("It makes no difference who goes first.");

  return edge > 0 ? _ ("It helps to go first.") : _ ("It helps to go second.");
}

static void
add_first_seat (const SowTournament *self, SowReport *report)
{
  static const SowColumn columns[] = {
    { "name", NULL, SOW_CELL_TEXT },
    { NULL, N_ ("Games"), SOW_CELL_TEXT },
    { "games", N_ ("Played"), SOW_CELL_COUNT },
    { "wins", N_ ("Wins"), SOW_CELL_COUNT },
    SOW_RATE_COLUMNS,
    { "exact", N_ ("Exact"), SOW_CELL_CHANCE },
  };
  SowTable *table = sow_table_new ("first_seat", columns, G_N_ELEMENTS (columns));
  SowRankingChart *chart =
      sow_ranking_chart_new (_ ("What going first is worth"),
                             &(SowAxis){ _ ("Win rate of whoever goes first"), SOW_UNIT_PERCENT });
  g_autofree char *caption = NULL;
  SeatCount all = { 0 };

  for (guint i = 0; i < self->n_matchups; i++)
    count_first_seat (&all, &self->matchups[i]);
  add_seat_row (table, chart, NULL, _ ("All games"), all);
  caption = describe_first_seat (all);

  for (guint i = 0; i < self->n_entries; i++)
    {
      guint entry = self->standings[i].entry;
      const char *name = sow_entries_get_name (self->entries, entry);
      g_autofree char *label =
          g_strdup_printf (self->n_entries == 2 ? _ ("%s goes first") : _ ("Games of %s"), name);
      SeatCount count = { 0 };

      for (guint other = 0; other < self->n_entries; other++)
        if (other != entry)
          {
            SowMatchup matchup = sow_tournament_get_matchup (self, entry, other);

            if (self->n_entries == 2)
              count = count_own_starts (&matchup);
            else
              count_first_seat (&count, &matchup);
          }
      add_seat_row (table, chart, name, label, count);
    }

  sow_ranking_chart_set_reference (chart, 0.5, _ ("Even"));
  sow_study_tidy_table (table, self->simulation);
  sow_report_add (report, _ ("Going First"), caption, table, SOW_CHART (chart),
                  SOW_FIGURE_CHART_DATA);
  sow_report_set_figure_verdict (report, "first_seat", judge_first_seat (all));
}

static void
add_pairs (const SowTournament *self, SowReport *report)
{
  g_autofree char *verdict = sow_tournament_judge_pairs (self);

  sow_report_add (
      report, _ ("Head to Head"),
      _ ("A win rate above half means that the first of the two usually beats the second."),
      tabulate_pairs (self), chart_pairs (self), SOW_FIGURE_MAIN);
  sow_report_set_figure_verdict (report, "pairs", verdict);
}

void
sow_tournament_add_figures (const SowTournament *self, SowReport *report)
{
  add_ranking (self, report);
  add_pairs (self, report);
  add_first_seat (self, report);
}

SowTable *
sow_standings_tabulate (const SowStanding *standings, SowEntries *entries, SowSimulation simulation)
{
  static const SowColumn columns[] = {
    { "rank", N_ ("Rank"), SOW_CELL_COUNT },
    { "name", N_ ("Name"), SOW_CELL_TEXT },
    { "strategy", N_ ("Strategy"), SOW_CELL_TEXT },
    { "games", N_ ("Games"), SOW_CELL_COUNT },
    { "wins", N_ ("Wins"), SOW_CELL_COUNT },
    { "draws", N_ ("Draws"), SOW_CELL_COUNT },
    { "unfinished", N_ ("Unfinished"), SOW_CELL_COUNT },
    SOW_RATE_COLUMNS,
    { "exact", N_ ("Exact"), SOW_CELL_CHANCE },
  };
  SowTable *table = sow_table_new ("ranking", columns, G_N_ELEMENTS (columns));

  for (guint i = 0; i < sow_entries_get_length (entries); i++)
    {
      const SowStanding *standing = &standings[i];
      const SowTally *tally = &standing->tally;

      sow_table_add (table, standing->rank > 0 ? (double) standing->rank : NAN);
      sow_table_add_text (table, sow_entries_get_name (entries, standing->entry));
      sow_table_add_text (table, sow_entries_get_strategy (entries, standing->entry));
      sow_table_add (table, tally->games, tally->wins[0], tally->draws, tally->unfinished);
      sow_study_add_rate (table, standing->rate);
      sow_table_add (table, standing->exact);
    }

  sow_study_tidy_table (table, simulation);
  if (!sow_entries_are_named (entries))
    sow_table_hide (table, "strategy");

  return table;
}

SowChart *
sow_standings_chart (const SowStanding *standings,
                     SowEntries *entries,
                     const char *title,
                     double even_share)
{
  SowRankingChart *chart =
      sow_ranking_chart_new (title, &(SowAxis){ _ ("Win rate"), SOW_UNIT_PERCENT });

  for (guint i = 0; i < sow_entries_get_length (entries); i++)
    {
      const char *name = sow_entries_get_name (entries, standings[i].entry);
      SowRate rate = standings[i].rate;

      sow_ranking_chart_add (
          chart, &(SowRankingEntry){ name, rate.value, rate.low, rate.high, standings[i].exact });
    }
  /* Translators: labels the win rate that equally good players would have. */
  sow_ranking_chart_set_reference (chart, even_share, _ ("Even"));

  return SOW_CHART (chart);
}
