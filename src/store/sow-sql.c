/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "store/sow-sql.h"

#include <errno.h>
#include <glib/gi18n.h>

#include "store/sow-sql-vfs.h"

/* Another program's lock is given about five seconds to end. */
#define LOCK_POLL_MICROSECONDS 1000
#define MAX_LOCK_POLLS 5000

static void
fail (SowSql *self, GIOErrorEnum code, const char *message)
{
  if (self->error == NULL)
    g_set_error_literal (&self->error, G_IO_ERROR, code, message);
}

static void
fail_to_reach (SowSql *self, GIOErrorEnum code, const char *reason)
{
  /* Translators: %s is the system's reason, such as "Input/output error". */
  g_autofree char *message = g_strdup_printf (_ ("The saved games cannot be reached: %s"), reason);

  fail (self, code, message);
}

static void
fail_with_status (SowSql *self, int status)
{
  int error_number = sqlite3_system_errno (self->connection);

  /* The low byte of an extended result code is its primary code. */
  switch (status & 0xff)
    {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      sow_sql_fail_damaged (self);
      break;
    case SQLITE_ERROR:
    case SQLITE_CONSTRAINT:
    case SQLITE_MISMATCH:
      fail_to_reach (self, G_IO_ERROR_INVALID_ARGUMENT, sqlite3_errmsg (self->connection));
      break;
    case SQLITE_BUSY:
    case SQLITE_PROTOCOL:
      fail (self, G_IO_ERROR_BUSY, _ ("Another program has locked the saved games"));
      break;
    case SQLITE_FULL:
    case SQLITE_NOLFS:
      sow_sql_fail_system (self, ENOSPC);
      break;
    case SQLITE_READONLY:
      /* A file that has been moved while it was open is not read-only, but gone. */
      sow_sql_fail_system (self, status == SQLITE_READONLY_DBMOVED ? ESTALE : EROFS);
      break;
    case SQLITE_PERM:
      sow_sql_fail_system (self, EPERM);
      break;
    case SQLITE_NOMEM:
      sow_sql_fail_system (self, ENOMEM);
      break;
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
      /* When SQLite cannot create a file it tries to read it, and ENOENT then hides the cause. */
      sow_sql_fail_system (self, error_number != 0 && error_number != ENOENT ? error_number : EIO);
      break;
    default:
      /* The rest, such as SQLITE_MISUSE and SQLITE_TOOBIG, say nothing about the file or disk. */
      fail_to_reach (self, G_IO_ERROR_FAILED, sqlite3_errstr (status));
    }
}

/* A fault of the disk comes before whatever SQLite has made of it, even success. */
static gboolean
check (SowSql *self, int status)
{
  int error_number = sow_sql_vfs_take_error ();

  if (error_number != 0)
    sow_sql_fail_system (self, error_number);
  else if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE)
    fail_with_status (self, status);

  return self->error == NULL;
}

/* SQLite's own handler sleeps for longer and longer, which lets a busy program starve another. */
static int
wait_for_lock (void *data, int n_polls)
{
  g_usleep (g_random_int_range (1, 2 * LOCK_POLL_MICROSECONDS));

  return n_polls < MAX_LOCK_POLLS;
}

static sqlite3_stmt *
prepare (SowSql *self, const char *statement, const char *types, va_list values)
{
  sqlite3_stmt *rows = NULL;

  if (self->error != NULL ||
      !check (self, sqlite3_prepare_v2 (self->connection, statement, -1, &rows, NULL)))
    return NULL;

  for (int i = 0; types[i] != '\0'; i++)
    {
      if (types[i] == 's')
        check (self, sqlite3_bind_text (rows, i + 1, va_arg (values, const char *), -1,
                                        SQLITE_TRANSIENT));
      else if (types[i] == 'i')
        check (self, sqlite3_bind_int (rows, i + 1, va_arg (values, int)));
      else
        check (self, sqlite3_bind_int64 (rows, i + 1, va_arg (values, gint64)));
    }

  return rows;
}

void
sow_sql_open (SowSql *self, const char *path, gboolean create)
{
  int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_EXRESCODE |
              (create ? SQLITE_OPEN_CREATE : 0);

  if (self->error == NULL &&
      check (self, sqlite3_open_v2 (path, &self->connection, flags, sow_sql_vfs_get_name ())))
    sqlite3_busy_handler (self->connection, wait_for_lock, NULL);
}

void
sow_sql_copy_to_memory (SowSql *self)
{
  sqlite3 *file = g_steal_pointer (&self->connection);
  sqlite3_backup *backup = NULL;

  sow_sql_open (self, ":memory:", TRUE);
  if (self->error == NULL)
    {
      backup = sqlite3_backup_init (self->connection, "main", file, "main");
      check (self, backup != NULL ? sqlite3_backup_step (backup, -1) : SQLITE_NOMEM);
    }

  sqlite3_backup_finish (backup);
  sqlite3_close (file);
}

void
sow_sql_clear (SowSql *self)
{
  g_clear_pointer (&self->connection, sqlite3_close);
  g_clear_error (&self->error);

  /* A rollback that fails leaves its journal, from which the next connection finishes it. */
  sow_sql_vfs_take_error ();
}

void
sow_sql_run_script (SowSql *self, const char *script)
{
  if (self->error == NULL)
    check (self, sqlite3_exec (self->connection, script, NULL, NULL, NULL));
}

sqlite3_stmt *
sow_sql_query (SowSql *self, const char *statement, const char *types, ...)
{
  sqlite3_stmt *rows;
  va_list values;

  va_start (values, types);
  rows = prepare (self, statement, types, values);
  va_end (values);

  return rows;
}

gint64
sow_sql_run (SowSql *self, const char *statement, const char *types, ...)
{
  g_autoptr (sqlite3_stmt) rows = NULL;
  va_list values;

  va_start (values, types);
  rows = prepare (self, statement, types, values);
  va_end (values);

  return sow_sql_step (self, rows) ? sqlite3_column_int64 (rows, 0) : 0;
}

gboolean
sow_sql_step (SowSql *self, sqlite3_stmt *rows)
{
  int status;

  if (self->error != NULL)
    return FALSE;

  status = sqlite3_step (rows);
  return check (self, status) && status == SQLITE_ROW;
}

const char *
sow_sql_get_text (sqlite3_stmt *row, int column)
{
  const char *text = (const char *) sqlite3_column_text (row, column);

  return text != NULL ? text : "";
}

void
sow_sql_fail_damaged (SowSql *self)
{
  fail (self, G_IO_ERROR_INVALID_DATA, _ ("The file of saved games is damaged"));
}

void
sow_sql_fail_system (SowSql *self, int error_number)
{
  if (error_number == ENOSPC || error_number == EDQUOT || error_number == EFBIG)
    fail (self, G_IO_ERROR_NO_SPACE, _ ("The disk is full"));
  else if (error_number == EROFS)
    fail (self, G_IO_ERROR_READ_ONLY, _ ("The place where games are saved is read-only"));
  else
    fail_to_reach (self, G_IO_ERROR_FAILED, g_strerror (error_number));
}
