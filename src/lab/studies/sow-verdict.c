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
say_games_of_duel (const SowTournament *self, SowReport *report)
{
  guint ahead = self->matchups[0].tally.wins[0] >= self->matchups[0].tally.wins[1] ? 0 : 1;
  SowMatchup matchup = sow_tournament_get_matchup (self, ahead, 1 - ahead);
  SowRate estimate =
      sow_rate_estimate (matchup.tally.wins[0], sow_tally_count_decided (&matchup.tally));
  g_autofree char *a = sow_study_quote (self->entries, matchup.a);
  g_autofree char *b = sow_study_quote (self->entries, matchup.b);
  g_autofree char *rate = sow_study_describe_rate (estimate, self->simulation);
  Edge truth = get_exact_edge (&matchup);

  if (get_simulated_edge (&matchup) == EDGE_NONE)
    {
      sow_report_say (report, _ ("These games cannot separate %s from %s."), a, b);
      sow_report_say (report, _ ("%s had a win rate of %s, which luck alone could explain."), a,
                      rate);
    }
  else if (truth == EDGE_NONE || truth == EDGE_WORSE)
    {
      sow_report_say (report, _ ("%s came out ahead of %s, but only by luck."), a, b);
      sow_report_say (
          report, _ ("%s had a win rate of %s. Up to one run in 20 misleads like this."), a, rate);
    }
  else
    {
      sow_report_say (report, _ ("%s is better than %s."), a, b);
      sow_report_say (report, _ ("%s had a win rate of %s, too high to put down to luck."), a,
                      rate);
    }
}

static void
say_games_needed (const SowTournament *self, double exact, SowReport *report)
{
  double needed = sow_trials_needed (exact);
  double round = pow (10, floor (log10 (needed)) - 1);
  guint64 games = ceil (needed / round) * round;
  g_autofree char *count = sow_format_count (games);

  if (needed > self->simulation.games && needed <= SOW_MAX_GAMES)
    sow_report_say (report,
                    ngettext ("It would take about %s game to show that reliably.",
                              "It would take about %s games to show that reliably.",
                              sow_format_plural (games)),
                    count);
}

static void
say_duel (const SowTournament *self, SowReport *report)
{
  guint best = self->standings[0].entry;
  SowMatchup matchup = sow_tournament_get_matchup (self, best, 1 - best);
  Edge shown = get_simulated_edge (&matchup);
  Edge truth = get_exact_edge (&matchup);
  g_autofree char *a = sow_study_quote (self->entries, matchup.a);
  g_autofree char *b = sow_study_quote (self->entries, matchup.b);
  g_autofree char *exact = NULL;

  if (shown != EDGE_UNKNOWN)
    say_games_of_duel (self, report);
  else if (truth == EDGE_BETTER)
    sow_report_say (report, _ ("%s is better than %s."), a, b);

  if (truth == EDGE_NONE)
    sow_report_say (report, _ ("Worked out exactly, %s and %s are evenly matched."), a, b);
  if (truth != EDGE_BETTER)
    return;

  exact = sow_study_describe_exact (matchup.exact);
  /* Translators: a strategy, a percentage and another strategy. */
  sow_report_say (report, _ ("Worked out exactly, %s wins %s of its games against %s."), a, exact,
                  b);
  if (shown == EDGE_NONE)
    say_games_needed (self, matchup.exact, report);
}

static void
say_first_place (const SowTournament *self, SowReport *report)
{
  const SowStanding *best = &self->standings[0];
  guint leaders[SOW_MAX_ENTRIES] = { best->entry };
  guint n_leaders = 1;
  g_autofree char *names = NULL;
  g_autofree char *rate = self->ranked_exactly
                              ? sow_study_describe_exact (best->exact)
                              : sow_study_describe_rate (best->rate, self->simulation);

  for (; n_leaders < self->n_entries && self->standings[n_leaders].rank == 1; n_leaders++)
    leaders[n_leaders] = self->standings[n_leaders].entry;
  names = sow_study_list_names (self->entries, leaders, n_leaders);

  if (n_leaders > 1)
    sow_report_say (report, _ ("%s share first place, with a win rate of %s."), names, rate);
  else
    sow_report_say (report, _ ("%s comes first, with a win rate of %s."), names, rate);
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

static void
say_head_to_head (const SowTournament *self, SowReport *report)
{
  Edge (*get_edge) (const SowMatchup *) =
      self->ranked_exactly ? get_exact_edge : get_simulated_edge;
  g_autofree char *leader = sow_study_quote (self->entries, self->standings[0].entry);
  guint rivals[SOW_MAX_ENTRIES];
  guint n_rivals;

  if (count_beaten_rivals (self) == self->n_entries - 1)
    sow_report_say (report,
                    self->ranked_exactly
                        ? _ ("Worked out exactly, %s beats each of the others head to head.")
                        : _ ("%s beats each of the others head to head."),
                    leader);

  n_rivals = find_rivals (self, get_edge, EDGE_WORSE, rivals);
  if (n_rivals > 0)
    {
      g_autofree char *names = sow_study_list_names (self->entries, rivals, n_rivals);

      sow_report_say (report,
                      self->ranked_exactly
                          ? _ ("Worked out exactly, however, %s loses to %s head to head.")
                          : _ ("However, %s loses to %s head to head."),
                      leader, names);
    }

  n_rivals = find_rivals (self, get_simulated_edge, EDGE_NONE, rivals);
  if (n_rivals > 0)
    {
      g_autofree char *names = sow_study_list_names (self->entries, rivals, n_rivals);

      sow_report_say (report, _ ("Head to head, these games cannot separate %s from %s."), leader,
                      names);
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
    sow_report_say (
        report, "%s",
        _ ("In every pair the difference is too large to put down to luck, even allowing for the number of pairs (Holm’s correction)."));
  else
    sow_report_say (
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

  if (n_beaten < n_rivals)
    sow_report_say (draft,
                    self->ranked_exactly
                        ? ngettext ("Worked out exactly, %s beats %u of %u rival head to head.",
                                    "Worked out exactly, %s beats %u of %u rivals head to head.",
                                    n_rivals)
                        : ngettext ("%s clearly beats %u of %u rival head to head.",
                                    "%s clearly beats %u of %u rivals head to head.", n_rivals),
                    leader, n_beaten, n_rivals);
  say_head_to_head (self, draft);
  say_separated_pairs (self, draft);
  sow_study_say_left_out (draft, &self->total);

  return g_strdup (sow_report_get_verdict (draft));
}
