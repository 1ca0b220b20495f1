/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>
#include <sqlite3.h>

G_BEGIN_DECLS

/* One transaction on a connection of its own. The first fault is kept and turns every later call
 * into nothing, so that a caller runs its statements in turn and the fault is checked once. */
typedef struct
{
  sqlite3 *connection;
  /* A SOW_ERROR refuses what was asked. A G_IO_ERROR is a fault of the file or the disk:
   * G_IO_ERROR_INVALID_DATA means that the file seems damaged, and G_IO_ERROR_INVALID_ARGUMENT that
   * a statement did not suit it, which may be the fault of either. A call to the disk that fails
   * never gives those two. */
  GError *error;
} SowSql;

/* Connects a zeroed @self to the file @path, or to ":memory:". The file must exist unless @create
 * is set. */
void sow_sql_open (SowSql *self, const char *path, gboolean create);

/* Goes on with a copy of the database in memory, outside any transaction, and closes the file. */
void sow_sql_copy_to_memory (SowSql *self);

/* Rolls back whatever has not been committed, closes the connection and frees the fault. */
void sow_sql_clear (SowSql *self);

/* Runs statements that take no values. */
void sow_sql_run_script (SowSql *self, const char *script);

/* In these, @types has a letter for each value that follows it: "s" for text or NULL, "i" for an
 * int and "x" for a gint64. */

/* The caller steps through the rows, and frees the statement, which is NULL after a fault. */
sqlite3_stmt *sow_sql_query (SowSql *self, const char *statement, const char *types, ...);

/* Returns the first column of the first row, or 0 if there is none. */
gint64 sow_sql_run (SowSql *self, const char *statement, const char *types, ...);

/* Moves on to the next row, and returns whether there is one. */
gboolean sow_sql_step (SowSql *self, sqlite3_stmt *rows);

/* Never NULL, and valid until the next step. */
const char *sow_sql_get_text (sqlite3_stmt *row, int column);

/* Reports damage that SQLite itself cannot see. */
void sow_sql_fail_damaged (SowSql *self);

/* Reports a fault of the disk, from the system's @error_number. */
void sow_sql_fail_system (SowSql *self, int error_number);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SowSql, sow_sql_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)

G_END_DECLS
