/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/commands/sow-commands.h"
#include "cli/options/sow-pig-options.h"
#include "lab/studies/sow-odds.h"

/* A turn total may pass the goal, so this limit only has to be well above the highest goal. */
#define MAX_TURN_TOTAL 10000

static const SowOption score_option = { "score", "N", N_ ("The mover’s score; 0 unless given") };
static const SowOption turn_option = { "turn", "N", N_ ("The turn total; 0 unless given") };

static SowReport *
find_odds (SowArguments *arguments, SowJob *job, GError **error)
{
  g_autoptr (SowPigArena) arena = sow_pig_options_read_arena (arguments, error);
  const SowPigSettings *settings;
  SowPigPosition position = { 0 };

  if (arena == NULL)
    return NULL;

  settings = sow_pig_arena_get_settings (arena);
  position.score = sow_arguments_int (arguments, &score_option, 0, settings->goal - 1, 0);
  position.opponent = sow_arguments_int (arguments, &sow_option_opponent, 0, settings->goal - 1,
                                         settings->head_start);
  position.turn = sow_arguments_int (arguments, &turn_option, 0, MAX_TURN_TOTAL, 0);

  return sow_arguments_check (arguments, error) ? sow_study_odds (arena, position, job, error)
                                                : NULL;
}

const SowCommand sow_pig_odds_command = {
  .game = "pig",
  .name = "odds",
  .usage = "[--score N] [--opponent N] [--turn N] [OPTION...]",
  .summary = N_ ("Tell whether to roll or to hold"),
  .description = N_ ("Gives the exact chance to win after rolling and after holding, in a game of "
                     "two in which both play their best from there."),
  .example = "--score 41 --opponent 49 --turn 22",
  .options = SOW_OPTIONS (&score_option,
                          &sow_option_opponent,
                          &turn_option,
                          SOW_PIG_OPTIONS,
                          &sow_option_format),
  .report = find_odds,
};
