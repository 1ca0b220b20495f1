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

  return sow_study_convergence (setup.arena, (SowPair){ setup.entries, 0, 1 }, setup.simulation,
                                job, error);
}

const SowCommand sow_pig_convergence_command = {
  .game = "pig",
  .name = "convergence",
  .usage = "STRATEGY STRATEGY [OPTION...]",
  .summary = N_ ("Watch a win rate close in on its exact value"),
  .description = N_ ("Follows the first strategy’s win rate against the second as the games "
                     "go by, beside its exact value."),
  .example = "hold-at:20 hold-at:25 --chart convergence.svg",
  .options = SOW_OPTIONS (SOW_PIG_OPTIONS,
                          SOW_PIG_SIMULATION_OPTIONS,
                          &sow_option_format,
                          &sow_option_chart),
  .min_operands = 2,
  .max_operands = 2,
  .get_catalog = sow_pig_get_catalog,
  .report = study,
};
