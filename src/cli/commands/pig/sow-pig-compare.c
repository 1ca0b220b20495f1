/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/commands/sow-commands.h"
#include "cli/options/sow-pig-options.h"
#include "lab/studies/sow-compare.h"
#include "pig/strategy/sow-pig-catalog.h"

static SowReport *
compare (SowArguments *arguments, SowJob *job, GError **error)
{
  g_auto (SowPigSetup) setup = { 0 };

  if (!sow_pig_setup_read (&setup, arguments, error))
    return NULL;

  return sow_compare_pig (setup.arena, setup.entries, setup.simulation, job, error);
}

const SowCommand sow_pig_compare_command = {
  .game = "pig",
  .name = "compare",
  .usage = "[STRATEGY...] [--from FILE] [OPTION...]",
  .summary = N_ ("Rank two or more strategies"),
  .description = N_ ("Plays every strategy against every other, and tells which is better and by "
                     "how much. Each simulated win rate has its exact value beside it, and "
                     "--games 0 gives the exact values alone."),
  .example = "hold-at:20 optimal 'rule:turn >= 25' --chart ranking.png",
  .options = SOW_OPTIONS (&sow_option_from,
                          SOW_CLASS_LIST_OPTIONS,
                          SOW_PIG_OPTIONS,
                          SOW_PIG_SIMULATION_OPTIONS,
                          &sow_option_format,
                          &sow_option_chart,
                          &sow_option_tournament_figure),
  .max_operands = G_MAXUINT,
  .get_catalog = sow_pig_get_catalog,
  .report = compare,
};
