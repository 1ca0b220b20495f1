/* SPDX-License-Identifier: MIT */

#pragma once

#include <sqlite3.h>

#include "core/game/sow-registry.h"
#include "store/sow-database.h"

G_BEGIN_DECLS

/* g_test_init() with folders of its own for each test, and with the games registered. */
void fixture_init (int *argc, char ***argv);

/* Games to store. @players is a list such as "Ann,Bot=hold-at:20", and @settings is JSON. */
SowGame *fixture_new_game (const char *kind,
                           const char *settings,
                           const char *players,
                           guint64 seed);

/* Plain Pig to @goal, after @moves: a digit for each face rolled and an h for each hold. */
SowGame *fixture_new_pig (const char *players, int goal, const char *moves);
void fixture_play_pig (SowGame *game, const char *moves);

/* Has the computer make one move, or all that are left. */
void fixture_play_move (SowGame *game);
void fixture_play_out (SowGame *game);

/* The finished game of computers as if the one in @seat were a person. */
SowRecord *fixture_finish_as_person (SowGame *game, guint seat);

/* Where sow_database_new (NULL) keeps its file, in a folder that exists. The caller frees it. */
char *fixture_dup_database_path (void);

/* Runs @statements behind the store's back, and returns the first value that they give, or NULL. */
char *fixture_run_sql (const char *statements);

/* Locks the database as another program would, until the connection is closed. */
sqlite3 *fixture_lock_database (void);

/* While it is set, this process can write no more than a few bytes to any file. */
void fixture_set_disk_full (gboolean full);

/* Adds @game, which must work and keep its id. */
void fixture_store (SowDatabase *database, SowGame *game);

/* Stores @record as a session does, as the current game of its kind. */
gboolean fixture_save_current (SowDatabase *database, SowRecord *record, GError **error);

/* Adds a new game as fixture_new_pig() makes it, to the goal 20. */
void fixture_store_pig (SowDatabase *database, const char *players, const char *moves);

/* The number of games in the history that @search finds. */
guint fixture_count_games (SowDatabase *database, const char *search);

void fixture_assert_same_record (SowRecord *a, SowRecord *b);

G_END_DECLS
