/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/sow-game.h"

G_BEGIN_DECLS

/* A new game, of whichever kind, from a record's file or from the database. It refuses a NULL
 * @path, which is what a GFile on another computer has. */
SowGame *sow_open_game_file (const char *path, GError **error);
SowGame *sow_open_saved_game (const char *id, GError **error);

G_END_DECLS
