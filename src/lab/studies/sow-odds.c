/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/studies/sow-odds.h"

#include <math.h>

#include "core/sow-error.h"
#include "lab/report/sow-format.h"
#include "lab/studies/sow-pig-study.h"
#include "pig/game/sow-pig-advice.h"

static gboolean
check_position (SowPigPosition position, const SowPigSettings *settings, GError **error)
{
  if (position.turn < 0)
    return sow_fail (error, _ ("A turn total cannot be negative"));

  return sow_pig_study_check_score (settings, position.score, error) &&
         sow_pig_study_check_score (settings, position.opponent, error);
}

static SowTable *
tabulate_odds (SowPigOdds odds)
{
  static const SowColumn columns[] = {
    { "roll", N_ ("After rolling"), SOW_CELL_CHANCE },
    { "hold", N_ ("After holding"), SOW_CELL_CHANCE },
    { "best", NULL, SOW_CELL_TEXT },
  };
  SowTable *table = sow_table_new ("odds", columns, G_N_ELEMENTS (columns));

  sow_table_add (table, odds.roll, odds.can_hold ? odds.hold : NAN);
  sow_table_add_text (table, odds.should_hold ? "hold" : "roll");
  /* Close calls are the interesting ones. */
  sow_table_set_decimals (table, 2 * SOW_USUAL_DECIMALS);

  return table;
}

static void
say_odds (SowReport *report, SowPigOdds odds)
{
  g_autofree char *roll = sow_format_percent (odds.roll, SOW_USUAL_DECIMALS);
  g_autofree char *hold = sow_format_percent (odds.hold, SOW_USUAL_DECIMALS);

  if (!odds.can_hold)
    sow_report_say (report, "%s", _ ("Roll: there is nothing to hold yet."));
  else if (odds.should_hold)
    sow_report_say (report, _ ("Hold: that wins %s of the time, and rolling %s."), hold, roll);
  else
    sow_report_say (report, _ ("Roll: that wins %s of the time, and holding %s."), roll, hold);
}

static SowTable *
tabulate_seats (const SowPigState *state, const SowPigAdvice *advice)
{
  static const SowColumn columns[] = {
    { "seat", N_ ("Player"), SOW_CELL_COUNT },
    { "score", N_ ("Score"), SOW_CELL_COUNT },
    { "roll", N_ ("After rolling"), SOW_CELL_CHANCE },
    { "hold", N_ ("After holding"), SOW_CELL_CHANCE },
  };
  SowTable *table = sow_table_new ("seats", columns, G_N_ELEMENTS (columns));

  for (guint seat = 0; seat < state->n_players; seat++)
    sow_table_add (table, seat + 1, state->scores[seat], advice->roll[seat],
                   advice->can_hold ? advice->hold[seat] : NAN);
  sow_table_set_decimals (table, advice->kind == SOW_PIG_ADVICE_EXACT ? 2 * SOW_USUAL_DECIMALS : 1);

  return table;
}

static SowReport *
new_report (const SowPigSettings *settings, int score, int opponent, int turn)
{
  SowReportInputs *inputs = sow_pig_study_new_inputs (settings);

  sow_report_inputs_add_int (inputs, "score", _ ("Score"), score);
  sow_report_inputs_add_int (inputs, "opponent", _ ("Opponent’s score"), opponent);
  sow_report_inputs_add_int (inputs, "turn", _ ("Turn total"), turn);

  return sow_report_new (inputs);
}

SowReport *
sow_study_odds (SowPigArena *arena, SowPigPosition position, SowJob *job, GError **error)
{
  const SowPigSettings *settings = sow_pig_arena_get_settings (arena);
  g_autoptr (SowPigSolution) solution = NULL;
  SowReport *report;
  SowPigOdds odds;

  if (!check_position (position, settings, error))
    return NULL;
  solution = sow_pig_arena_dup_solution (arena, sow_job_get_cancellable (job), error);
  if (solution == NULL)
    return NULL;

  odds = sow_pig_solution_get_odds (solution, position);
  report = new_report (settings, position.score, position.opponent, position.turn);
  say_odds (report, odds);
  sow_report_add (report, _ ("Chance to Win"), _ ("With best play by both sides from there on."),
                  tabulate_odds (odds), NULL, SOW_FIGURE_FLAT);

  return report;
}

SowReport *
sow_study_odds_among (SowPigArena *arena, const SowPigState *state, SowJob *job, GError **error)
{
  GCancellable *cancellable = sow_job_get_cancellable (job);
  g_autoptr (SowReport) report =
      new_report (&state->settings, state->scores[0], state->scores[1], state->turn_total);
  g_autofree char *games = sow_format_count (SOW_PIG_ADVICE_GAMES);
  SowPigAdvice advice;
  SowPigOdds odds;
  SowTable *table;
  gboolean exact;

  if (!sow_pig_advise (arena, state, cancellable, &advice, error))
    return NULL;
  if (advice.kind == SOW_PIG_ADVICE_GUESS)
    {
      sow_fail (error, _ ("These games take too long to be simulated, so there is no estimate"));
      return NULL;
    }

  exact = advice.kind == SOW_PIG_ADVICE_EXACT;
  odds = (SowPigOdds){ advice.roll[0], advice.hold[0], advice.can_hold, advice.should_hold };
  sow_report_inputs_add (sow_report_get_inputs (report), "estimate", NULL,
                         g_variant_new_boolean (!exact));
  say_odds (report, odds);
  if (!exact)
    sow_report_say (report, _ ("These are estimates, from %s simulated games for each move."),
                    games);
  else if (!sow_pig_study_say_largest_gain (report, arena, cancellable, error))
    return NULL;

  table = tabulate_odds (odds);
  if (!exact)
    sow_table_set_decimals (table, 1);
  sow_report_add (report, _ ("Chance to Win"),
                  exact ? _ ("With everyone playing “equilibrium” from there on.")
                        : _ ("With everyone playing “optimal” from there on."),
                  table, NULL, SOW_FIGURE_FLAT);
  sow_report_add (report, _ ("Everyone’s Chances"),
                  _ ("In the order of play. Player 1 is to move."), tabulate_seats (state, &advice),
                  NULL, SOW_FIGURE_PLAIN);

  return g_steal_pointer (&report);
}

gboolean
sow_rate_strategy (SowPigArena *arena,
                   const char *strategy,
                   const char *against,
                   GCancellable *cancellable,
                   double *rate,
                   GError **error)
{
  SowPigExact exact;

  if (!sow_pig_arena_evaluate (arena, strategy, against, cancellable, &exact, error))
    return FALSE;

  *rate = sow_pig_study_get_rate (exact);
  return TRUE;
}
