/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/commands/sow-commands.h"
#include "cli/options/sow-pig-options.h"
#include "core/sow-error.h"
#include "core/sow-parse.h"
#include "lab/studies/sow-odds.h"

/* A turn total may pass the goal, so this limit only has to be well above the highest goal. */
#define MAX_TURN_TOTAL 10000

static const SowOption score_option = { "score", "N", N_ ("The mover’s score; 0 unless given") };
static const SowOption opponent_option = {
  "opponent",
  "N",
  N_ ("Another player’s score; the head start unless given. Give it once for each, in the order of play"),
};
static const SowOption turn_option = { "turn", "N", N_ ("The turn total; 0 unless given") };

/* Seats an opponent for each --opponent, or else one with the head start. */
static gboolean
read_opponents (SowArguments *arguments, SowPigState *state, GError **error)
{
  const char *const *scores = sow_arguments_get_all (arguments, &opponent_option);
  guint n_opponents = g_strv_length ((GStrv) scores);

  if (n_opponents >= SOW_PIG_MAX_PLAYERS)
    return sow_fail (error, _ ("Give --opponent at most %d times"), SOW_PIG_MAX_PLAYERS - 1);

  state->n_players = 1 + MAX (n_opponents, 1);
  state->scores[1] = state->settings.head_start;
  for (guint i = 0; i < n_opponents; i++)
    {
      gint64 score;

      if (!sow_parse_int (scores[i], "--opponent", 0, state->settings.goal - 1, &score, error))
        return FALSE;
      state->scores[i + 1] = score;
    }

  return TRUE;
}

static SowReport *
find_odds (SowArguments *arguments, SowJob *job, GError **error)
{
  g_autoptr (SowPigArena) arena = sow_pig_options_read_arena (arguments, error);
  SowPigState state = { 0 };

  if (arena == NULL)
    return NULL;

  state.settings = *sow_pig_arena_get_settings (arena);
  state.scores[0] = sow_arguments_int (arguments, &score_option, 0, state.settings.goal - 1, 0);
  state.turn_total = sow_arguments_int (arguments, &turn_option, 0, MAX_TURN_TOTAL, 0);
  if (!sow_arguments_check (arguments, error) || !read_opponents (arguments, &state, error))
    return NULL;

  return state.n_players == 2
             ? sow_study_odds (arena, sow_pig_state_get_position (&state), job, error)
             : sow_study_odds_among (arena, &state, job, error);
}

const SowCommand sow_pig_odds_command = {
  .game = "pig",
  .name = "odds",
  .usage = "[--score N] [--opponent N]... [--turn N] [OPTION...]",
  .summary = N_ ("Tell whether to roll or to hold"),
  .description =
      N_ ("Gives the exact chance to win after rolling and after holding, in a game of "
          "two or three in which all play their best from there. With more players, or three "
          "past a goal of 200, it gives estimates."),
  .example = "--score 41 --opponent 49 --turn 22",
  .options = SOW_OPTIONS (&score_option,
                          &opponent_option,
                          &turn_option,
                          SOW_PIG_OPTIONS,
                          &sow_option_format),
  .report = find_odds,
};
