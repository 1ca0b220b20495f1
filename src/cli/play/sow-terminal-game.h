/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/options/sow-arguments.h"
#include "core/session/sow-session.h"
#include "store/sow-database.h"

G_BEGIN_DECLS

extern const SowOption sow_option_record;
extern const SowOption sow_option_no_save;
extern const SowOption sow_option_resume;

/* A session for a command that plays a game. It saves into the history, unless --no-save was given,
 * and into the --record file, if there is one. Computers move at once until its speed is set. */
typedef struct _SowTerminalGame SowTerminalGame;

/* Starts @game. One that no person plays might never end, so it is paused after @max_turns. */
SowTerminalGame *sow_terminal_game_new (SowArguments *arguments, SowGame *game, guint max_turns);

/* Starts @game for people who are elsewhere. Each move is written to the --record file as part of
 * saving it, so that they can be told when it is safe. A save that fails is reported at once. */
SowTerminalGame *sow_terminal_game_new_for_room (SowArguments *arguments, SowGame *game);

void sow_terminal_game_free (SowTerminalGame *self);

/* @self owns the session. */
SowSession *sow_terminal_game_get_session (SowTerminalGame *self);

/* The history, which @self owns, or NULL with --no-save. */
SowDatabase *sow_terminal_game_get_database (SowTerminalGame *self);

/* Whether a computer is to move, rather than a person or nobody. */
gboolean sow_terminal_game_awaits_computer (SowTerminalGame *self);

/* Runs the main loop until that computer has moved. */
void sow_terminal_game_wait (SowTerminalGame *self);

/* Waits until all moves are saved. It fails if the --record file cannot be written, or if the game
 * has been stopped by a computer's move that was refused. A history that cannot be written stops no
 * game: that is reported once, and sets the program's exit status. */
gboolean sow_terminal_game_save (SowTerminalGame *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowTerminalGame, sow_terminal_game_free)

G_END_DECLS
