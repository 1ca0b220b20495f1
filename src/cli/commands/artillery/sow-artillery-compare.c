/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "artillery/gunners/sow-gunner.h"
#include "cli/commands/sow-commands.h"
#include "cli/options/sow-artillery-options.h"
#include "lab/studies/sow-compare.h"

#define DEFAULT_MATCHES 200

static const SowOption games_option = {
  "games",
  "N",
  N_ ("Matches for each pair, up to 1e12; 200 unless given"),
};

static SowReport *
compare (SowArguments *arguments, SowJob *job, GError **error)
{
  SowSimulation simulation = {
    .games = sow_arguments_int (arguments, &games_option, 1, SOW_MAX_GAMES, DEFAULT_MATCHES),
    .seed = sow_options_read_seed (arguments),
  };
  g_autoptr (SowEntries) entries = NULL;
  SowWorldSettings settings;

  if (!sow_artillery_options_read_settings (arguments, &settings, error))
    return NULL;

  entries = sow_options_read_entries (arguments, sow_gunner_get_catalog (), error);

  return entries != NULL ? sow_compare_gunners (&settings, entries, simulation, job, error) : NULL;
}

const SowCommand sow_artillery_compare_command = {
  .game = "artillery",
  .name = "compare",
  .usage = "GUNNER GUNNER... [OPTION...]",
  .summary = N_ ("Rank two or more gunners"),
  .description = N_ ("Plays every gunner against every other, and tells which is better and by "
                     "how much."),
  .example = "recruit spotter veteran --mode battle --games 100",
  .options = SOW_OPTIONS (SOW_ARTILLERY_OPTIONS,
                          &games_option,
                          &sow_option_seed,
                          &sow_option_threads,
                          &sow_option_format,
                          &sow_option_chart,
                          &sow_option_tournament_figure),
  .min_operands = 2,
  .max_operands = G_MAXUINT,
  .get_catalog = sow_gunner_get_catalog,
  .report = compare,
};
