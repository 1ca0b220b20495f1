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

  return sow_study_turn_scores (setup.arena, (SowPair){ setup.entries, 0, 1 }, job, error);
}

const SowCommand sow_pig_turn_scores_command = {
  .game = "pig",
  .name = "turn-scores",
  .usage = "STRATEGY STRATEGY [OPTION...]",
  .summary = N_ ("Show what a turn scores"),
  .description = N_ ("Gives the exact chance that each of two strategies banks each number "
                     "of points in the first turn of a game."),
  .example = "hold-at:20 rolls:5 --chart turns.svg",
  .options = SOW_OPTIONS (SOW_PIG_OPTIONS, &sow_option_format, &sow_option_chart),
  .min_operands = 2,
  .max_operands = 2,
  .get_catalog = sow_pig_get_catalog,
  .report = study,
};
