/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/sow-keeper.h"

G_BEGIN_DECLS

/* Plays @game on, over standard input and output, until it is over or is quit. With @coach,
 * people see their odds before each choice. */
gboolean sow_pig_console_play (SowPigGame *game, SowKeeper *keeper, gboolean coach, GError **error);

G_END_DECLS
