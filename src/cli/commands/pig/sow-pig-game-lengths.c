/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/commands/sow-commands.h"
#include "cli/options/sow-pig-options.h"
#include "lab/studies/sow-pair-studies.h"
#include "pig/strategy/sow-pig-catalog.h"

static SowReport *
study (SowArguments *arguments, SowJob *job, GError **error)
{
  g_auto (SowPigSetup) setup = { 0 };

  if (!sow_pig_setup_read (&setup, arguments, error))
    return NULL;

  return sow_study_game_lengths (setup.arena, (SowPair){ setup.entries, 0, 1 }, job, error);
}

const SowCommand sow_pig_game_lengths_command = {
  .game = "pig",
  .name = "game-lengths",
  .usage = "STRATEGY STRATEGY [OPTION...]",
  .summary = N_ ("Show how many turns a game takes"),
  .description = N_ ("Gives the exact chance that a game between two strategies lasts each "
                     "number of turns."),
  .example = "hold-at:20 optimal --chart lengths.svg",
  .options = SOW_OPTIONS (SOW_PIG_OPTIONS, &sow_option_format, &sow_option_chart),
  .min_operands = 2,
  .max_operands = 2,
  .get_catalog = sow_pig_get_catalog,
  .report = study,
};
