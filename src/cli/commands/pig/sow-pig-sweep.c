/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/commands/sow-commands.h"
#include "cli/options/sow-pig-options.h"
#include "lab/studies/sow-sweep.h"
#include "pig/strategy/sow-pig-catalog.h"

static SowReport *
sweep (SowArguments *arguments, SowJob *job, GError **error)
{
  SowSimulation simulation = sow_pig_options_read_simulation (arguments);
  g_autoptr (SowPigArena) arena = sow_pig_options_read_arena (arguments, error);
  SowSweep range;

  if (arena == NULL ||
      !sow_sweep_parse (&range, sow_arguments_get_operands (arguments)[0], error) ||
      !sow_arguments_require (arguments, &sow_option_against, error))
    return NULL;

  return sow_study_sweep (arena, &range, sow_arguments_text (arguments, &sow_option_against),
                          simulation, job, error);
}

const SowCommand sow_pig_sweep_command = {
  .game = "pig",
  .name = "sweep",
  .usage = "hold-at:N..M|rolls:N..M --against STRATEGY [OPTION...]",
  .summary = N_ ("Find the best N for hold-at:N or rolls:N"),
  .description = N_ ("Gives the win rate of each N in a range against one strategy, and marks the "
                     "best. --games 0 gives the exact values alone."),
  .example = "hold-at:10..35 --against optimal --chart sweep.svg",
  .options = SOW_OPTIONS (&sow_option_against,
                          SOW_PIG_OPTIONS,
                          SOW_PIG_SIMULATION_OPTIONS,
                          &sow_option_format,
                          &sow_option_chart),
  .min_operands = 1,
  .max_operands = 1,
  .get_catalog = sow_pig_get_catalog,
  .report = sweep,
};
