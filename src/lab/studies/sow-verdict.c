/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/studies/sow-verdict.h"

#include <math.h>

#include "lab/report/sow-format.h"
#include "lab/studies/sow-study.h"

/* What is known of one side of a matchup. */
typedef enum
{
  EDGE_UNKNOWN,
  EDGE_WORSE,
  EDGE_NONE,
  EDGE_BETTER,
} Edge;

static Edge
get_simulated_edge (const SowMatchup *matchup)
{
  if (isnan (matchup->p_holm))
    return EDGE_UNKNOWN;
  if (matchup->p_holm > SOW_SIGNIFICANCE)
    return EDGE_NONE;

  return matchup->tally.wins[0] > matchup->tally.wins[1] ? EDGE_BETTER : EDGE_WORSE;
}

static Edge
get_exact_edge (const SowMatchup *matchup)
{
  if (isnan (matchup->exact))
    return EDGE_UNKNOWN;
  if (fabs (matchup->exact - 0.5) <= SOW_EXACT_TOLERANCE)
    return EDGE_NONE;

  return matchup->exact > 0.5 ? EDGE_BETTER : EDGE_WORSE;
}

static void
say_games_needed (const SowTournament *self, double exact, SowReport *report)
{
  double needed = sow_trials_needed (exact);
  double round = pow (10, floor (log10 (needed)) - 1);
  guint64 games = ceil (needed / round) * round;
  g_autofree char *count = sow_format_count (games);

  if (needed > self->simulation.games && needed <= SOW_MAX_GAMES)
    sow_report_say_detail (
        report,
        ngettext ("It would take about %s game to show the difference reliably.",
                  "It would take about %s games to show the difference reliably.",
                  sow_format_plural (games)),
        count);
}

/* The exact chances have the last word where there are any, so a lucky run is never called a win.
 */
static void
say_duel (const SowTournament *self, SowReport *report)
{
  const SowStanding *best = &self->standings[0];
  SowMatchup matchup = sow_tournament_get_matchup (self, best->entry, 1 - best->entry);
  Edge shown = get_simulated_edge (&matchup);
  Edge truth = get_exact_edge (&matchup);
  g_autofree char *a = sow_study_quote (self->entries, matchup.a);
  g_autofree char *b = sow_study_quote (self->entries, matchup.b);
  g_autofree char *rate = truth != EDGE_UNKNOWN
                              ? sow_study_describe_exact (matchup.exact)
                              : sow_format_percent (best->rate.value, SOW_USUAL_DECIMALS);

  if (truth == EDGE_NONE)
    sow_report_say (report, _ ("%s and %s are equally good."), a, b);
  else if (truth == EDGE_BETTER || shown == EDGE_BETTER)
    sow_report_say (report, _ ("%s is better than %s."), a, b);
  else
    sow_study_say_too_close (report, self->entries, matchup.a, &matchup.b, 1);

  if (truth == EDGE_BETTER)
    sow_report_say (report, _ ("In the long run, %s wins %s of their games."), a, rate);
  else if (truth == EDGE_UNKNOWN)
    sow_report_say (report, _ ("%s won %s of the games."), a, rate);
  if (truth == EDGE_BETTER && matchup.tally.wins[0] < matchup.tally.wins[1])
    sow_report_say (report, _ ("This time the dice were kinder to %s."), b);

  sow_study_say_interval (report, a, best->rate, self->simulation);
  if (shown == EDGE_NONE)
    sow_report_say_detail (report, "%s", _ ("Luck alone could explain a result like that."));
  else if (shown != EDGE_UNKNOWN)
    sow_report_say_detail (
        report, "%s",
        truth == EDGE_UNKNOWN || truth == shown
            ? _ ("That is too uneven to put down to luck.")
            : _ ("That looks too uneven for luck, but up to one run in 20 misleads like this."));
  if (shown == EDGE_NONE && truth == EDGE_BETTER)
    say_games_needed (self, matchup.exact, report);
}

/* Finds the entries that are level with the leader: exactly, or as far as the games can tell. */
static guint
find_level_rivals (const SowTournament *self, guint *rivals)
{
  const SowStanding *best = &self->standings[0];
  guint n_rivals = 0;

  for (const SowStanding *other = best + 1; other < best + self->n_entries; other++)
    if (self->ranked_exactly ? other->rank == 1 : other->rate.high >= best->rate.low)
      rivals[n_rivals++] = other->entry;

  return n_rivals;
}

static char *
describe_merit (const SowTournament *self, const SowStanding *standing)
{
  return self->ranked_exactly ? sow_study_describe_exact (standing->exact)
                              : sow_format_percent (standing->rate.value, SOW_USUAL_DECIMALS);
}

static void
say_first_place (const SowTournament *self, SowReport *report)
{
  const SowStanding *best = &self->standings[0];
  guint leaders[SOW_MAX_ENTRIES] = { best->entry };
  guint n_level = find_level_rivals (self, leaders + 1);
  g_autofree char *names = sow_study_list_names (self->entries, leaders, n_level + 1);
  g_autofree char *leader = sow_study_quote (self->entries, best->entry);
  g_autofree char *rate = describe_merit (self, best);

  if (n_level == 0)
    {
      sow_report_say (report, _ ("%s comes first."), leader);
      sow_report_say (report, _ ("Against all the others, %s wins %s of the games."), leader, rate);
    }
  else if (self->ranked_exactly)
    {
      sow_report_say (report, _ ("%s share first place."), names);
      sow_report_say (report, _ ("Against all the others, each wins %s of the games."), rate);
    }
  else
    sow_study_say_too_close (report, self->entries, best->entry, leaders + 1, n_level);

  sow_study_say_interval (report, leader, best->rate, self->simulation);
}

/* Finds, in the order of the ranking, the entries against which the leader has @edge. */
static guint
find_rivals (const SowTournament *self,
             Edge (*get_edge) (const SowMatchup *),
             Edge edge,
             guint *rivals)
{
  guint n_rivals = 0;

  for (guint i = 1; i < self->n_entries; i++)
    {
      SowMatchup matchup =
          sow_tournament_get_matchup (self, self->standings[0].entry, self->standings[i].entry);

      if (get_edge (&matchup) == edge)
        rivals[n_rivals++] = matchup.b;
    }

  return n_rivals;
}

static guint
count_beaten_rivals (const SowTournament *self)
{
  guint rivals[SOW_MAX_ENTRIES];

  return find_rivals (self, self->ranked_exactly ? get_exact_edge : get_simulated_edge, EDGE_BETTER,
                      rivals);
}

/* The details of how the leader does against each of the others alone. */
static void
say_head_to_head (const SowTournament *self, SowReport *report)
{
  g_autofree char *leader = sow_study_quote (self->entries, self->standings[0].entry);
  guint rivals[SOW_MAX_ENTRIES];
  guint n_rivals = find_rivals (self, self->ranked_exactly ? get_exact_edge : get_simulated_edge,
                                EDGE_WORSE, rivals);

  if (n_rivals > 0)
    {
      g_autofree char *names = sow_study_list_names (self->entries, rivals, n_rivals);

      sow_report_say_detail (
          report,
          _ ("Places go by the average against everyone. One against one, %s is weaker than %s."),
          leader, names);
    }

  n_rivals = find_rivals (self, get_simulated_edge, EDGE_NONE, rivals);
  if (n_rivals > 0)
    {
      g_autofree char *names = sow_study_list_names (self->entries, rivals, n_rivals);

      sow_report_say_detail (report, _ ("Head to head, these games cannot separate %s from %s."),
                             leader, names);
    }
}

static void
say_separated_pairs (const SowTournament *self, SowReport *report)
{
  g_autofree char *separated = NULL;
  g_autofree char *all = sow_format_count (self->n_matchups);
  guint n_separated = 0;

  if (sow_tally_count_decided (&self->total) == 0)
    return;

  for (guint i = 0; i < self->n_matchups; i++)
    n_separated += self->matchups[i].p_holm <= SOW_SIGNIFICANCE;
  separated = sow_format_count (n_separated);

  if (n_separated == self->n_matchups)
    sow_report_say_detail (
        report, "%s",
        _ ("In every pair the difference is too large to put down to luck, even allowing for the number of pairs (Holm’s correction)."));
  else
    sow_report_say_detail (
        report,
        ngettext (
            "The games separate %s of %s pair, allowing for the number of pairs (Holm’s correction).",
            "The games separate %s of the %s pairs, allowing for the number of pairs (Holm’s correction).",
            self->n_matchups),
        separated, all);
}

void
sow_tournament_give_verdict (const SowTournament *self, SowReport *report)
{
  if (self->standings[0].rank == 0)
    sow_study_say_no_result (report);
  else if (self->n_entries == 2)
    say_duel (self, report);
  else
    {
      say_first_place (self, report);
      say_head_to_head (self, report);
      say_separated_pairs (self, report);
    }

  sow_study_say_left_out (report, &self->total);
  if (self->solvable && self->n_unsolved > 0)
    sow_report_say (
        report,
        ngettext ("The exact rates leave out %u pair, whose games are too long to work out.",
                  "The exact rates leave out %u pairs, whose games are too long to work out.",
                  self->n_unsolved),
        self->n_unsolved);
}

char *
sow_tournament_judge_pairs (const SowTournament *self)
{
  /* It only collects the sentences. */
  g_autoptr (SowReport) draft = sow_report_new (sow_report_inputs_new ());
  g_autofree char *leader = sow_study_quote (self->entries, self->standings[0].entry);
  guint n_rivals = self->n_entries - 1;
  guint n_beaten = count_beaten_rivals (self);

  if (self->standings[0].rank == 0 || n_rivals == 1)
    return NULL;

  if (n_beaten == n_rivals)
    sow_report_say (draft, _ ("One against one, %s beats each of the others."), leader);
  else
    sow_report_say (draft,
                    ngettext ("One against one, %s beats %u of the %u other.",
                              "One against one, %s beats %u of the %u others.", n_rivals),
                    leader, n_beaten, n_rivals);
  say_head_to_head (self, draft);
  say_separated_pairs (self, draft);
  if (sow_tally_count_decided (&self->total) > 0)
    sow_report_say_detail (
        draft, "%s",
        _ ("A p-value of 0.05 or less means that luck alone would seldom give so uneven a result."));
  sow_study_say_left_out (draft, &self->total);

  return g_strdup (sow_report_get_verdict (draft));
}
