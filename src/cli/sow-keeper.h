/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/options/sow-arguments.h"
#include "pig/sow-pig-game.h"
#include "store/sow-database.h"

G_BEGIN_DECLS

/* The length to which `history` shortens a game's id. */
#define SOW_SHORT_ID_LENGTH 8

extern const SowOption sow_option_record;
extern const SowOption sow_option_no_save;

/* Saves a game as it is played: into the --record file, if there is one, and into the history,
 * unless --no-save was given. */
typedef struct _SowKeeper SowKeeper;

/* Returns a saver for @game that has not saved anything yet. The caller frees it. */
SowKeeper *sow_keeper_new (SowArguments *arguments, SowGame *game);
void sow_keeper_free (SowKeeper *self);

/* Saves the moves that are new, and fails if the --record file cannot be written. A history that
 * cannot be written stops no game: that is reported once, and sets the program's exit status. */
gboolean sow_keeper_save (SowKeeper *self, GError **error);

/* Returns the game's short id in the history, or NULL if it is not there. @self owns it. */
const char *sow_keeper_get_id (SowKeeper *self);

/* Opens a RECORD argument, which names a file or is the beginning of an id in the history. The
 * caller unrefs the game. */
SowGame *sow_cli_open_game (const char *name, GError **error);

/* Does the same, but refuses a game that is not Pig. */
SowPigGame *sow_cli_open_pig_game (const char *name, GError **error);

/* Fails with the cause if the last use of @database failed. A history entry is empty both after a
 * read error and after another program has deleted its game, and this tells the two apart. */
gboolean sow_cli_check_database (SowDatabase *database, GError **error);

/* Tells the user if @database has been found damaged. */
void sow_cli_report_damage (SowDatabase *database);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowKeeper, sow_keeper_free)

G_END_DECLS
