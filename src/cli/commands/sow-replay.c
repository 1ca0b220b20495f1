/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/commands/sow-commands.h"
#include "cli/options/sow-paths.h"
#include "cli/output/sow-recap.h"
#include "cli/play/sow-record-argument.h"
#include "cli/play/sow-terminal-game.h"
#include "store/sow-record-file.h"

static gboolean
replay (SowArguments *arguments, GError **error)
{
  SowFormat format = sow_output_read_format (arguments);
  const char *output = sow_arguments_text (arguments, &sow_option_record);
  g_autofree char *path = output != NULL ? sow_path_from_argument (output) : NULL;
  g_autoptr (SowGame) game = NULL;

  if (!sow_arguments_check (arguments, error))
    return FALSE;

  game = sow_cli_open_game (sow_arguments_get_operands (arguments)[0], NULL, error);

  return game != NULL && sow_recap_print (game, format, error) &&
         (path == NULL || sow_record_save (sow_game_get_record (game), path, error));
}

const SowCommand sow_replay_command = {
  .name = "replay",
  .usage = "RECORD [OPTION...]",
  .summary = N_ ("Go through a game that was played"),
  .description = N_ ("Checks every move of a game of any kind, and tells what happened. "
                     "RECORD is a file, or an id from the history, which --record then exports."),
  .example = "game.sowitzer",
  .options = SOW_OPTIONS (&sow_option_format, &sow_option_record),
  .min_operands = 1,
  .max_operands = 1,
  .run = replay,
};
