/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/commands/sow-commands.h"
#include "cli/options/sow-class-game-options.h"
#include "cli/options/sow-options.h"
#include "lab/class-game/sow-class-comparison.h"
#include "pig/class/sow-class-strategy.h"

#define DEFAULT_GAMES 100000

static const SowOption games_option = {
  "games",
  "N",
  N_ ("Games to simulate, up to 1e12; 100000 unless given, and 0 gives the exact totals alone"),
};

static SowReport *
compare (SowArguments *arguments, SowJob *job, GError **error)
{
  SowSimulation simulation = {
    .games = sow_arguments_int (arguments, &games_option, 0, SOW_MAX_GAMES, DEFAULT_GAMES),
    .seed = sow_options_read_seed (arguments),
  };
  SowClassRules rules;
  g_autoptr (SowEntries) entries = sow_class_game_options_read (arguments, &rules, error);

  return entries != NULL ? sow_class_compare (&rules, entries, simulation, job, error) : NULL;
}

const SowCommand sow_class_compare_command = {
  .game = "class",
  .name = "compare",
  .usage = "[STRATEGY...] [--from FILE] [OPTION...]",
  .summary = N_ ("Rank strategies in the whole-class game"),
  .description = N_ ("Lets 1 to 256 strategies play Greedy Pig or SKUNK together many times. It "
                     "gives each one’s mean total beside the exact one, and its share of first "
                     "places."),
  .example = "hold-at:15 hold-at:30 rolls:4 optimal --rules skunk",
  .options = SOW_OPTIONS (SOW_CLASS_GAME_OPTIONS,
                          &games_option,
                          &sow_option_seed,
                          &sow_option_threads,
                          &sow_option_format,
                          &sow_option_chart),
  .max_operands = G_MAXUINT,
  .get_catalog = sow_class_get_catalog,
  .report = compare,
};
