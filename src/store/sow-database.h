/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/session/sow-storage.h"

G_BEGIN_DECLS

/* The user's saved games (sow-saved-games.h, sow-history.h), players (sow-saved-players.h) and
 * rules (sow-kept-rules.h), in one SQLite file. Any number of threads and programs may use it at
 * once, and what a function has written survives a power cut by the time that it returns.
 *
 * The file is made by the first write. One that is proved damaged is set aside and a new one begun.
 * One that cannot be reached, or is from a newer version, is left alone, and reading or writing it
 * fails with a G_IO_ERROR that names the cause.
 *
 * Read-only properties:
 *   problem         why the file cannot be read or written, as a sentence, or NULL. A failed read
 *                   stands until anything succeeds, and a failed write until a write does.
 *   set-aside-path  where a damaged file has been moved to, or NULL. Tell the user.
 * Signals:
 *   changed         this program has written something
 *   and those of SowStorage, which it implements
 *
 * Signals and notifications come in the main context of the thread that made the database. */
#define SOW_TYPE_DATABASE (sow_database_get_type ())
G_DECLARE_FINAL_TYPE (SowDatabase, sow_database, SOW, DATABASE, GObject)

/* Returns a new database, without touching the disk. A @path of NULL is the usual place, in the
 * user's data folder. */
SowDatabase *sow_database_new (const char *path);

/* The properties of these names, for any thread. The caller frees the result. */
char *sow_database_dup_problem (SowDatabase *self);
char *sow_database_dup_set_aside_path (SowDatabase *self);

G_END_DECLS
