/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/options/sow-arguments.h"
#include "pig/game/sow-pig-game.h"

G_BEGIN_DECLS

/* Plays @game over standard input and output, until it is over or someone quits. Each move is saved
 * before it is shown. With @coach, people see their chances before each choice. */
gboolean sow_pig_console_play (SowPigGame *game,
                               SowArguments *arguments,
                               gboolean coach,
                               GError **error);

G_END_DECLS
