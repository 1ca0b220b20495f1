/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-game.h"
#include "store/sow-database.h"

G_BEGIN_DECLS

/* The length to which a game's id is shortened for people. */
#define SOW_SHORT_ID_LENGTH 8

/* Opens a RECORD argument, which names a file or is the beginning of an id in the history. It
 * refuses any game but @kind, unless that is NULL. The caller unrefs the game. */
SowGame *sow_cli_open_game (const char *name, const SowGameInfo *kind, GError **error);

/* Tells the user if @database has been found damaged. */
void sow_cli_report_damage (SowDatabase *database);

G_END_DECLS
