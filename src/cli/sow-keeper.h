/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/sow-arguments.h"
#include "pig/sow-pig-game.h"
#include "store/sow-database.h"

G_BEGIN_DECLS

/* The length to which `history` shortens a game's id. */
#define SOW_SHORT_ID_LENGTH 8

extern const SowOption sow_option_record;
extern const SowOption sow_option_no_save;

/* Keeps a game in the --record file and, unless there is --no-save, in the history. */
typedef struct _SowKeeper SowKeeper;

SowKeeper *sow_keeper_new (SowArguments *arguments, SowGame *game);
void sow_keeper_free (SowKeeper *self);

/* Saves the moves that are new, and fails if the --record file cannot be written. A history that
 * cannot be written stops no game: that is reported once, and sets the program's exit status. */
gboolean sow_keeper_save (SowKeeper *self, GError **error);

/* The short id under which the history has the game, or NULL. The keeper owns it. */
const char *sow_keeper_get_id (SowKeeper *self);

/* A new game of either kind from the file @name, or else from the one in the history whose id
 * begins with @name. */
SowGame *sow_keeper_open (const char *name, GError **error);

/* The same, and refuses a game that is not Pig. */
SowPigGame *sow_keeper_open_pig (const char *name, GError **error);

/* Fails with the cause if the last use of @database failed. A history entry is empty both after a
 * read error and after another program has deleted its game, and this tells the two apart. */
gboolean sow_keeper_check_database (SowDatabase *database, GError **error);

/* Tells the user if @database has been found damaged. */
void sow_keeper_report_damage (SowDatabase *database);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowKeeper, sow_keeper_free)

G_END_DECLS
