/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/commands/sow-commands.h"
#include "cli/options/sow-pig-options.h"
#include "lab/studies/sow-compare.h"
#include "pig/strategy/sow-pig-catalog.h"

static SowReport *
compare_at_one_table (SowArguments *arguments, SowJob *job, GError **error)
{
  g_auto (SowPigSetup) setup = { 0 };

  if (!sow_pig_setup_read (&setup, arguments, error))
    return NULL;

  return sow_compare_pig_multiplayer (setup.arena, setup.entries, setup.simulation, job, error);
}

const SowCommand sow_pig_table_command = {
  .game = "pig",
  .name = "table",
  .usage = "[STRATEGY...] [--from FILE] [OPTION...]",
  .summary = N_ ("Rank 3 to 8 strategies that play in one game"),
  .description = N_ ("Seats 3 to 8 strategies at one table, with the seats rotating, and ranks "
                     "them. With three, the exact chances stand beside the "
                     "simulated ones."),
  .example = "hold-at:20 hold-at:25 rolls:5 keep-pace",
  .options = SOW_OPTIONS (&sow_option_from,
                          SOW_CLASS_LIST_OPTIONS,
                          SOW_PIG_OPTIONS,
                          SOW_PIG_SIMULATION_OPTIONS,
                          &sow_option_format,
                          &sow_option_chart),
  .max_operands = G_MAXUINT,
  .get_catalog = sow_pig_get_catalog,
  .report = compare_at_one_table,
};
