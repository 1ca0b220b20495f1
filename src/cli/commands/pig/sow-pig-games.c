/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "cli/commands/sow-commands.h"
#include "cli/options/sow-pig-options.h"
#include "cli/output/sow-progress.h"
#include "cli/output/sow-terminal.h"
#include "core/json/sow-json.h"
#include "lab/raw/sow-raw-games.h"
#include "pig/strategy/sow-pig-catalog.h"

#define DEFAULT_GAMES 1000

static const char *
get_level (guint index)
{
  static const char *const levels[] = { "games", "turns", "rolls", NULL };

  return levels[index];
}

static const SowOption level_option = {
  "level",
  "LEVEL",
  N_ ("What a row stands for"),
  get_level,
};
static const SowOption games_option = {
  "games",
  "N",
  N_ ("Games to play, up to 1e12; 1000 unless given"),
};

static char *
to_json (GVariant *value)
{
  return sow_json_write (value, SOW_JSON_COMPACT);
}

static gboolean
run (SowArguments *arguments, GError **error)
{
  static const SowRowFormat formats[] = {
    [SOW_FORMAT_TABLE] = SOW_ROWS_AS_TEXT,
    [SOW_FORMAT_CSV] = SOW_ROWS_AS_CSV,
    [SOW_FORMAT_JSON] = SOW_ROWS_AS_JSON,
  };
  SowFormat format = sow_arguments_choice (arguments, &sow_option_format, SOW_FORMAT_CSV);
  SowRawLevel level = sow_arguments_choice (arguments, &level_option, SOW_RAW_GAMES);
  guint64 n_games = sow_arguments_int (arguments, &games_option, 1, SOW_MAX_GAMES, DEFAULT_GAMES);
  guint n_threads = sow_arguments_int (arguments, &sow_option_threads, 1, SOW_MAX_THREADS, 0);
  guint64 seed = sow_options_read_seed (arguments);
  g_autoptr (GOutputStream) stream = g_unix_output_stream_new (STDOUT_FILENO, FALSE);
  g_autoptr (SowJob) job = sow_job_new (n_threads, NULL);
  G_GNUC_UNUSED g_autoptr (SowProgress) progress = NULL;
  g_auto (SowPigSetup) setup = { .arena = sow_pig_options_read_arena (arguments, error) };

  if (setup.arena == NULL)
    return FALSE;

  setup.entries = sow_options_read_entries (arguments, sow_pig_get_catalog (), error);
  if (setup.entries == NULL || !sow_class_options_add_from (arguments, setup.entries, error))
    return FALSE;

  /* On a terminal the rows show the progress, and a bar would be drawn in among them. */
  if (!sow_terminal_shows_output ())
    progress = sow_progress_new (job);

  return sow_raw_games_write (
      &(SowRawGames){ setup.arena, setup.entries, { n_games, seed }, level },
      &(SowRowTarget){ stream, formats[format], to_json }, job, error);
}

const SowCommand sow_pig_games_command = {
  .game = "pig",
  .name = "games",
  .usage = "STRATEGY... [--games N] [--level LEVEL] [OPTION...]",
  .summary = N_ ("Write a row for each game, turn or roll"),
  .description = N_ ("Plays games among 2 to 8 strategies, which take turns to begin, and writes "
                     "them down for a spreadsheet, as CSV unless told otherwise. With one seed, "
                     "the three levels are the same games."),
  .example = "'stop at 20' 'roll 4 times' --games 5 --level turns",
  .options = SOW_OPTIONS (&level_option,
                          &games_option,
                          &sow_option_from,
                          SOW_CLASS_LIST_OPTIONS,
                          SOW_PIG_OPTIONS,
                          &sow_option_seed,
                          &sow_option_threads,
                          &sow_option_format),
  .max_operands = G_MAXUINT,
  .get_catalog = sow_pig_get_catalog,
  .run = run,
};
