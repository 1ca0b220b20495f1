/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-record.h"
#include "store/sow-database.h"

G_BEGIN_DECLS

/* Stores a record that sow_game_new() has accepted, such as an import, and returns the id to load
 * it by. What is stored already is never overwritten: a longer record of a known game adds its new
 * events, and one that took another course is stored under another id. People who have played in it
 * become saved players. */
char *sow_database_add_game (SowDatabase *self, SowRecord *record, GError **error);

/* These return a new record, with its players' present names, for sow_game_new() to check. The
 * current game is the one that a resumable session saved last. It may be over; if there is none,
 * the result is NULL and @error is not set. */
SowRecord *sow_database_load_game (SowDatabase *self, const char *id, GError **error);
SowRecord *sow_database_load_current_game (SowDatabase *self, const char *kind, GError **error);

/* A deleted game can be restored for a day. */
gboolean sow_database_delete_game (SowDatabase *self, const char *id, GError **error);
gboolean sow_database_restore_game (SowDatabase *self, const char *id, GError **error);

G_END_DECLS
