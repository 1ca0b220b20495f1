/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* SQLite's own way to reach files (its VFS), watched so that no fault of the disk is mistaken for
 * something else. By itself, SQLite
 *
 *   - reports a read that fails with EIO as SQLITE_CORRUPT, or as a finding of an integrity check;
 *   - reports a disk that has no locks as SQLITE_BUSY;
 *   - takes a journal that it cannot look at for none, and goes on with a half-written file;
 *   - takes a file that fails to open once for a read-only one. */

/* The name to give sqlite3_open_v2(). */
const char *sow_sql_vfs_get_name (void);

/* The errno of the first call to the disk that has failed on this thread since this was last asked,
 * or 0. */
int sow_sql_vfs_take_error (void);

G_END_DECLS
