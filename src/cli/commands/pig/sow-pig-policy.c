/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/commands/sow-commands.h"
#include "cli/options/sow-pig-options.h"
#include "lab/studies/sow-policy-map.h"
#include "pig/strategy/sow-pig-catalog.h"

static SowReport *
map_policy (SowArguments *arguments, SowJob *job, GError **error)
{
  g_autoptr (SowPigArena) arena = sow_pig_options_read_arena (arguments, error);
  const SowPigSettings *settings;
  int opponent;

  if (arena == NULL)
    return NULL;

  settings = sow_pig_arena_get_settings (arena);
  opponent = sow_arguments_int (arguments, &sow_option_opponent, 0, settings->goal - 1,
                                settings->head_start);
  if (!sow_arguments_check (arguments, error))
    return NULL;

  return sow_study_policy (arena, sow_arguments_get_operands (arguments)[0],
                           sow_arguments_text (arguments, &sow_option_against), opponent, job,
                           error);
}

const SowCommand sow_pig_policy_command = {
  .game = "pig",
  .name = "policy",
  .usage = "STRATEGY [--opponent N] [OPTION...]",
  .summary = N_ ("Map where a strategy rolls and where it holds"),
  .description = N_ ("Maps a strategy’s choice for each score and turn total, and marks where it "
                     "differs from optimal play. Only best-response needs --against."),
  .example = "hold-at:20 --opponent 50 --chart policy.png",
  .options = SOW_OPTIONS (&sow_option_opponent,
                          &sow_option_against,
                          SOW_PIG_OPTIONS,
                          &sow_option_format,
                          &sow_option_chart),
  .min_operands = 1,
  .max_operands = 1,
  .get_catalog = sow_pig_get_catalog,
  .report = map_policy,
};
