/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/studies/sow-compare.h"

#include <math.h>

#include "artillery/gunners/sow-gunner-arena.h"
#include "core/sow-error.h"
#include "lab/report/sow-format.h"
#include "lab/studies/sow-pig-study.h"
#include "lab/studies/sow-tournament-figures.h"
#include "lab/studies/sow-verdict.h"

/* How many entries can play Pig in one game. Two are a tournament, which has exact figures. */
#define MIN_SEATS 3

/* About a second of simulated Pig. */
#define MANY_GAMES 3e7

/* Checks the entries and lists their strategies, which the entries still own. */
static const char **
list_pig_strategies (SowPigArena *arena, SowEntries *entries, GError **error)
{
  g_autofree const char **strategies = g_new0 (const char *, sow_entries_get_length (entries) + 1);

  for (guint i = 0; i < sow_entries_get_length (entries); i++)
    {
      if (!sow_pig_study_check_entry (arena, entries, i, error))
        return NULL;
      strategies[i] = sow_entries_get_strategy (entries, i);
    }

  return g_steal_pointer (&strategies);
}

static gboolean
solve_matchups (SowTournament *tournament, SowPigArena *arena, SowJob *job, GError **error)
{
  g_autofree const char **strategies = list_pig_strategies (arena, tournament->entries, error);
  g_autoptr (GArray) exacts = NULL;

  if (strategies == NULL)
    return FALSE;
  exacts = sow_pig_arena_evaluate_all (arena, strategies, job, error);
  if (exacts == NULL)
    return FALSE;

  tournament->solvable = TRUE;
  for (guint i = 0; i < exacts->len; i++)
    {
      SowPigExact exact = g_array_index (exacts, SowPigExact, i);

      tournament->matchups[i].exact_first = exact.known ? exact.first : NAN;
      tournament->matchups[i].exact_second = exact.known ? exact.second : NAN;
      tournament->matchups[i].exact = sow_pig_study_get_rate (exact);
    }

  return TRUE;
}

/* Takes over @inputs. */
static SowReport *
report_tournament (const SowTournament *tournament, SowReportInputs *inputs)
{
  SowReport *report = sow_report_new (inputs);

  sow_study_note_simulation (inputs, tournament->simulation);
  sow_tournament_give_verdict (tournament, report);
  sow_tournament_add_figures (tournament, report);

  return report;
}

static void
note_choice (SowReportInputs *inputs,
             const char *key,
             const char *title,
             SowWorldChoice choice,
             guint value)
{
  sow_report_inputs_add_text (inputs, key, title, sow_world_choice_get_ids (choice)[value]);
}

static SowReportInputs *
new_artillery_inputs (const SowWorldSettings *settings)
{
  SowReportInputs *inputs = sow_report_inputs_new ();

  note_choice (inputs, "mode", _ ("Mode"), SOW_WORLD_CHOICE_MODE, settings->mode);
  if (sow_mode_get_rules (settings->mode)->adjustable)
    {
      sow_report_inputs_add_int (inputs, "rounds", _ ("Rounds"), settings->rounds);
      note_choice (inputs, "ground", _ ("Ground"), SOW_WORLD_CHOICE_GROUND, settings->ground);
      note_choice (inputs, "wind", _ ("Wind"), SOW_WORLD_CHOICE_WIND, settings->wind);
      sow_report_inputs_add_int (inputs, "gravity", _ ("Gravity"), settings->gravity);
      note_choice (inputs, "sides", _ ("Sides"), SOW_WORLD_CHOICE_SIDES, settings->sides);
      note_choice (inputs, "supply", _ ("Supply"), SOW_WORLD_CHOICE_SUPPLY, settings->supply);

      /* Scripts that know nothing of these two keep their columns where they were. */
      if (sow_field_get_size (&settings->field) > SOW_FIELD_SMALL)
        note_choice (inputs, "field", _ ("Field"), SOW_WORLD_CHOICE_FIELD,
                     sow_field_get_size (&settings->field));
      if (settings->landscape != SOW_LANDSCAPE_FARM)
        note_choice (inputs, "landscape", _ ("Landscape"), SOW_WORLD_CHOICE_LANDSCAPE,
                     settings->landscape);
    }

  if (settings->n_places == 2)
    {
      g_autofree char *tanks =
          g_strdup_printf ("%.0f,%.0f", settings->places[0], settings->places[1]);

      sow_report_inputs_add_text (inputs, "tanks", _ ("Tanks"), tanks);
    }

  return inputs;
}

/* Finds the entries that the games cannot separate from the leader. Two equally good entries would
 * each win half of the games that either won, which a binomial test checks. Holm's correction
 * counts every pair, and not just the leader's, because the same games picked the leader. An
 * entry whose exact rate is no worse is a rival however the games went. */
static guint
find_close_rivals (const SowStanding *standings, guint n_standings, guint *rivals)
{
  double p_values[SOW_PIG_MAX_PLAYERS * SOW_PIG_MAX_PLAYERS] = { 0 };
  guint n_pairs = 0;
  guint n_rivals = 0;

  for (guint a = 0; a < n_standings; a++)
    for (guint b = a + 1; b < n_standings; b++)
      p_values[n_pairs++] = sow_p_value (standings[a].tally.wins[0],
                                         standings[a].tally.wins[0] + standings[b].tally.wins[0]);
  sow_holm_adjust (p_values, n_pairs);

  for (guint b = 1; b < n_standings; b++)
    if (p_values[b - 1] > SOW_SIGNIFICANCE ||
        standings[b].exact > standings[0].exact - SOW_EXACT_TOLERANCE)
      rivals[n_rivals++] = standings[b].entry;

  return n_rivals;
}

/* The standing whose exact rate is higher than every other, or NULL. */
static const SowStanding *
find_exact_best (const SowStanding *standings, guint n_standings)
{
  for (guint a = 0; a < n_standings; a++)
    {
      guint n_below = 0;

      for (guint b = 0; b < n_standings; b++)
        n_below += standings[b].exact < standings[a].exact - SOW_EXACT_TOLERANCE;
      if (n_below == n_standings - 1)
        return &standings[a];
    }

  return NULL;
}

/* Exact rates decide who is best where there are any, however the games happened to go. */
static void
say_multiplayer_result (SowReport *report,
                        const SowStanding *standings,
                        SowEntries *entries,
                        SowSimulation simulation)
{
  guint n_entries = sow_entries_get_length (entries);
  guint rivals[SOW_PIG_MAX_PLAYERS];
  guint n_rivals = find_close_rivals (standings, n_entries, rivals);
  const SowStanding *exact_best = find_exact_best (standings, n_entries);
  const SowStanding *best = exact_best != NULL ? exact_best : &standings[0];
  g_autofree char *name = sow_study_quote (entries, best->entry);
  g_autofree char *rate = sow_format_percent (best->rate.value, SOW_USUAL_DECIMALS);
  g_autofree char *share = sow_format_percent (1.0 / n_entries, SOW_USUAL_DECIMALS);

  if (exact_best == NULL && n_rivals > 0)
    sow_study_say_too_close (report, entries, standings[0].entry, rivals, n_rivals);
  else
    sow_report_say (report, _ ("%s is the best at this table."), name);
  sow_report_say (report, _ ("%s won %s of the games. An equal share would be %s."), name, rate,
                  share);
  sow_study_say_interval (report, name, best->rate, simulation);
}

/* An entry's exact chance over the three ways to start, or NAN. */
static double
get_exact_rate (const SowPigTrioExact *exact, guint entry)
{
  if (!exact->known)
    return NAN;

  return (exact->chances[0][entry] + exact->chances[1][entry] + exact->chances[2][entry]) / 3;
}

static void
say_exact_rates (SowReport *report, const SowPigTrioExact *exact, SowEntries *entries)
{
  g_autoptr (GPtrArray) words = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < 3; i++)
    {
      g_ptr_array_add (words, sow_study_quote (entries, i));
      g_ptr_array_add (words, sow_format_percent (get_exact_rate (exact, i), SOW_USUAL_DECIMALS));
    }

  /* Translators: three names, each with a percentage. */
  sow_report_say (report, _ ("Worked out exactly, %s wins %s, %s %s and %s %s."),
                  (char *) words->pdata[0], (char *) words->pdata[1], (char *) words->pdata[2],
                  (char *) words->pdata[3], (char *) words->pdata[4], (char *) words->pdata[5]);
}

static void
add_seats (SowReport *report, const SowPigTrioExact *exact, SowEntries *entries)
{
  static const SowColumn columns[] = {
    { "name", N_ ("Name"), SOW_CELL_TEXT },
    { "exact", N_ ("As seated"), SOW_CELL_CHANCE },
    { "exact_first", N_ ("As first"), SOW_CELL_CHANCE },
    { "exact_second", N_ ("As second"), SOW_CELL_CHANCE },
    { "exact_third", N_ ("As third"), SOW_CELL_CHANCE },
  };
  SowTable *table = sow_table_new ("seats", columns, G_N_ELEMENTS (columns));

  for (guint i = 0; i < 3; i++)
    {
      guint starters[] = { 0, i, (i + 2) % 3, (i + 1) % 3 };

      sow_table_add_text (table, sow_entries_get_name (entries, i));
      for (guint column = 0; column < G_N_ELEMENTS (starters); column++)
        sow_table_add_number (table, exact->known ? exact->chances[starters[column]][i] : NAN);
    }

  sow_report_add (
      report, _ ("Seats"),
      exact->known
          ? _ ("Exact chances to win: when they play in the order of this list, and from each place in the round.")
          : _ ("These chances cannot be worked out exactly. For three players, that takes a goal of 200 or less."),
      table, NULL, SOW_FIGURE_PLAIN);
}

static SowReport *
report_multiplayer (const SowTally *tally,
                    const SowPigTrioExact *exact,
                    SowEntries *entries,
                    SowSimulation simulation,
                    SowReportInputs *inputs)
{
  guint n_entries = sow_entries_get_length (entries);
  SowStanding standings[SOW_PIG_MAX_PLAYERS] = { 0 };
  SowReport *report = sow_report_new (inputs);

  sow_report_inputs_add_int (inputs, "games_per_table", _ ("Games"), simulation.games);
  sow_report_inputs_add_int (inputs, "seed", _ ("Seed"), simulation.seed);

  for (guint i = 0; i < n_entries; i++)
    {
      standings[i] =
          (SowStanding){ .entry = i, .tally = *tally, .exact = get_exact_rate (exact, i) };
      standings[i].tally.wins[0] = tally->wins[i];
      standings[i].rate = sow_rate_estimate (tally->wins[i], sow_tally_count_decided (tally));
    }
  sow_standings_rank (standings, n_entries, FALSE);

  if (standings[0].rank > 0)
    say_multiplayer_result (report, standings, entries, simulation);
  else if (!exact->known)
    sow_study_say_no_result (report);
  if (exact->known)
    say_exact_rates (report, exact, entries);
  sow_study_say_left_out (report, tally);

  sow_report_add (
      report, _ ("Ranking"),
      exact->known
          ? _ ("All play in one game and take turns to start. The ranks are those of the simulated games.")
          : _ ("All play in one game and take turns to start. These rates are estimates from simulated games, and “optimal” is only a rule of thumb."),
      sow_standings_tabulate (standings, entries, simulation),
      sow_standings_chart (standings, entries, _ ("Win rate at one table"), 1.0 / n_entries),
      SOW_FIGURE_PLAIN);
  if (n_entries == 3)
    add_seats (report, exact, entries);

  return report;
}

SowReport *
sow_compare_pig (SowPigArena *arena,
                 SowEntries *entries,
                 SowSimulation simulation,
                 SowJob *job,
                 GError **error)
{
  g_autoptr (SowTournament) tournament = sow_tournament_new (entries, simulation, error);

  if (tournament == NULL || !sow_simulation_check (simulation, 0, error))
    return NULL;

  sow_job_expect (job, tournament->n_matchups * simulation.games);
  if (!solve_matchups (tournament, arena, job, error) ||
      !sow_tournament_play (tournament, SOW_ARENA (arena), job, error))
    return NULL;

  return report_tournament (tournament,
                            sow_pig_study_new_inputs (sow_pig_arena_get_settings (arena)));
}

SowTournament *
sow_compare_pig_rank (SowPigArena *arena,
                      SowEntries *entries,
                      SowSimulation simulation,
                      SowJob *job,
                      GError **error)
{
  g_autoptr (SowTournament) tournament = sow_tournament_new (entries, (SowSimulation){ 0 }, error);

  if (tournament == NULL || !sow_simulation_check (simulation, 0, error) ||
      !solve_matchups (tournament, arena, job, error))
    return NULL;

  for (guint i = 0; i < tournament->n_matchups; i++)
    if (isnan (tournament->matchups[i].exact))
      tournament->simulation = simulation;
  sow_job_expect (job, tournament->n_matchups * tournament->simulation.games);

  return sow_tournament_play (tournament, SOW_ARENA (arena), job, error)
             ? g_steal_pointer (&tournament)
             : NULL;
}

gboolean
sow_compare_pig_is_slow (SowEntries *entries, SowSimulation simulation)
{
  double n_entries = sow_entries_get_length (entries);

  return n_entries * (n_entries - 1) / 2 * simulation.games > MANY_GAMES;
}

SowReport *
sow_compare_gunners (const SowWorldSettings *settings,
                     SowEntries *entries,
                     SowSimulation simulation,
                     SowJob *job,
                     GError **error)
{
  g_autoptr (SowTournament) tournament = sow_tournament_new (entries, simulation, error);
  g_autoptr (SowArena) arena = sow_gunner_arena_new (settings);

  if (tournament == NULL || !sow_simulation_check (simulation, 1, error))
    return NULL;

  sow_job_expect (job, tournament->n_matchups * simulation.games);
  if (!sow_tournament_play (tournament, arena, job, error))
    return NULL;

  return report_tournament (tournament, new_artillery_inputs (settings));
}

SowReport *
sow_compare_pig_multiplayer (SowPigArena *arena,
                             SowEntries *entries,
                             SowSimulation simulation,
                             SowJob *job,
                             GError **error)
{
  guint n_entries = sow_entries_get_length (entries);
  g_autofree const char **strategies = NULL;
  GCancellable *cancellable = sow_job_get_cancellable (job);
  g_autoptr (SowReport) report = NULL;
  SowPigTrioExact exact = { .known = FALSE };
  SowTally tally;

  if (n_entries < MIN_SEATS || n_entries > SOW_PIG_MAX_PLAYERS)
    {
      sow_fail (error, _ ("One table seats from %d to %d strategies, not %u"), MIN_SEATS,
                SOW_PIG_MAX_PLAYERS, n_entries);
      return NULL;
    }

  strategies = list_pig_strategies (arena, entries, error);
  if (strategies == NULL || !sow_simulation_check (simulation, 1, error))
    return NULL;

  sow_job_expect (job, simulation.games);
  if ((n_entries == 3 &&
       !sow_pig_arena_evaluate_three (arena, strategies, cancellable, &exact, error)) ||
      !sow_arena_play (SOW_ARENA (arena), strategies, simulation.games, simulation.seed, job,
                       &tally, error))
    return NULL;

  report = report_multiplayer (&tally, &exact, entries, simulation,
                               sow_pig_study_new_inputs (sow_pig_arena_get_settings (arena)));
  if (n_entries == 3 && sow_pig_strategies_solve_three (strategies) &&
      !sow_pig_study_say_largest_gain (report, arena, cancellable, error))
    return NULL;

  return g_steal_pointer (&report);
}
