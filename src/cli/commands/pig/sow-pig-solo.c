/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/commands/sow-commands.h"
#include "cli/options/sow-pig-options.h"
#include "lab/studies/sow-solo.h"
#include "pig/strategy/sow-pig-catalog.h"

static SowReport *
count_turns (SowArguments *arguments, SowJob *job, GError **error)
{
  g_auto (SowPigSetup) setup = { 0 };

  if (!sow_pig_setup_read (&setup, arguments, error))
    return NULL;

  return sow_study_solo (setup.arena, setup.entries, setup.simulation, job, error);
}

const SowCommand sow_pig_solo_command = {
  .game = "pig",
  .name = "solo",
  .usage = "[STRATEGY...] [--from FILE] [OPTION...]",
  .summary = N_ ("Count the turns that strategies need alone"),
  .description = N_ ("Lets each strategy play by itself, and gives the turns that it needs to "
                     "reach the goal, both exactly and simulated."),
  .example = "fewest-turns hold-at:20 --chart turns.svg",
  .options = SOW_OPTIONS (&sow_option_from,
                          SOW_CLASS_LIST_OPTIONS,
                          &sow_option_variant,
                          SOW_DIE_OPTIONS,
                          &sow_option_goal,
                          SOW_PIG_SIMULATION_OPTIONS,
                          &sow_option_format,
                          &sow_option_chart),
  .max_operands = G_MAXUINT,
  .get_catalog = sow_pig_get_catalog,
  .report = count_turns,
};
