/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/studies/sow-odds.h"

#include <math.h>

#include "core/sow-error.h"
#include "lab/report/sow-format.h"
#include "lab/studies/sow-pig-study.h"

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

SowReport *
sow_study_odds (SowPigArena *arena, SowPigPosition position, SowJob *job, GError **error)
{
  const SowPigSettings *settings = sow_pig_arena_get_settings (arena);
  g_autoptr (SowPigSolution) solution = NULL;
  SowReportInputs *inputs;
  SowReport *report;
  SowPigOdds odds;

  if (!check_position (position, settings, error))
    return NULL;
  solution = sow_pig_arena_dup_solution (arena, sow_job_get_cancellable (job), error);
  if (solution == NULL)
    return NULL;

  inputs = sow_pig_study_new_inputs (settings);
  sow_report_inputs_add_int (inputs, "score", _ ("Score"), position.score);
  sow_report_inputs_add_int (inputs, "opponent", _ ("Opponent’s score"), position.opponent);
  sow_report_inputs_add_int (inputs, "turn", _ ("Turn total"), position.turn);

  odds = sow_pig_solution_get_odds (solution, position);
  report = sow_report_new (inputs);
  say_odds (report, odds);
  sow_report_add (report, _ ("Chance to Win"), _ ("With best play by both sides from there on."),
                  tabulate_odds (odds), NULL, SOW_FIGURE_FLAT);

  return report;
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
