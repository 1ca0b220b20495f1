/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/commands/sow-commands.h"
#include "cli/play/sow-record-argument.h"
#include "lab/studies/sow-review-report.h"
#include "pig/game/sow-pig-info.h"

static SowReport *
review (SowArguments *arguments, SowJob *job, GError **error)
{
  g_autoptr (SowPigGame) game = (SowPigGame *) sow_cli_open_game (
      sow_arguments_get_operands (arguments)[0], &sow_pig_info, error);

  return game != NULL ? sow_review_report_new (game, NULL, error) : NULL;
}

const SowCommand sow_pig_review_command = {
  .game = "pig",
  .name = "review",
  .usage = "RECORD [OPTION...]",
  .summary = N_ ("Tell luck from skill in a game that was played"),
  .description = N_ ("Lists each mistake in a game of two with its cost, and totals each player’s "
                     "luck and mistakes. With more players it follows the scores. RECORD is a "
                     "file, or an id from the history."),
  .example = "game.sowitzer --chart review.png",
  .options = SOW_OPTIONS (&sow_option_format, &sow_option_chart, &sow_option_review_figure),
  .min_operands = 1,
  .max_operands = 1,
  .report = review,
};
