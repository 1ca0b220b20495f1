/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "store/sow-sql-vfs.h"

#include <errno.h>
#include <sqlite3.h>

/* The methods that an open file is given in place of its own. They lie behind SQLite's structure
 * for the file, in the same block of memory. */
typedef struct
{
  sqlite3_io_methods watched;
  const sqlite3_io_methods *real;
} Methods;

static sqlite3_vfs *real_vfs;
static _Thread_local int first_error;

/* Passes @status on. SQLite expects files to end early and to be missing, and deals with both. */
static int
note (int status)
{
  if (status != SQLITE_OK && status != SQLITE_IOERR_SHORT_READ && errno != ENOENT &&
      first_error == 0)
    first_error = errno;

  return status;
}

/* Also clears errno, so that what it holds afterwards comes from the one call that follows. */
static const sqlite3_io_methods *
begin_call (sqlite3_file *file)
{
  errno = 0;

  return ((const Methods *) file->pMethods)->real;
}

static int
watch_read (sqlite3_file *file, void *buffer, int size, sqlite3_int64 offset)
{
  return note (begin_call (file)->xRead (file, buffer, size, offset));
}

static int
watch_write (sqlite3_file *file, const void *buffer, int size, sqlite3_int64 offset)
{
  return note (begin_call (file)->xWrite (file, buffer, size, offset));
}

static int
watch_truncate (sqlite3_file *file, sqlite3_int64 size)
{
  return note (begin_call (file)->xTruncate (file, size));
}

static int
watch_sync (sqlite3_file *file, int flags)
{
  return note (begin_call (file)->xSync (file, flags));
}

static int
watch_size (sqlite3_file *file, sqlite3_int64 *size)
{
  return note (begin_call (file)->xFileSize (file, size));
}

static int
watch_lock (sqlite3_file *file, int level)
{
  int status = begin_call (file)->xLock (file, level);

  if (status != SQLITE_BUSY)
    return note (status);

  /* POSIX has two numbers for a lock that another program holds. One that another thread holds is
   * refused without a call to the system. */
  if (errno == EAGAIN || errno == EACCES || errno == EINTR || errno == 0)
    return SQLITE_BUSY;

  return note (SQLITE_IOERR_LOCK);
}

static int
watch_unlock (sqlite3_file *file, int level)
{
  return note (begin_call (file)->xUnlock (file, level));
}

static int
watch_lock_test (sqlite3_file *file, int *reserved)
{
  return note (begin_call (file)->xCheckReservedLock (file, reserved));
}

static int
watch_open (sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags, int *out_flags)
{
  Methods *methods = (Methods *) ((char *) file + real_vfs->szOsFile);
  int granted = 0, status;

  errno = 0;
  status = real_vfs->xOpen (real_vfs, name, file, flags, &granted);
  if (status != SQLITE_OK)
    return status == SQLITE_READONLY_DIRECTORY ? status : note (status);

  if (out_flags != NULL)
    *out_flags = granted;
  methods->real = file->pMethods;
  methods->watched = *file->pMethods;
  methods->watched.xRead = watch_read;
  methods->watched.xWrite = watch_write;
  methods->watched.xTruncate = watch_truncate;
  methods->watched.xSync = watch_sync;
  methods->watched.xFileSize = watch_size;
  methods->watched.xLock = watch_lock;
  methods->watched.xUnlock = watch_unlock;
  methods->watched.xCheckReservedLock = watch_lock_test;
  file->pMethods = &methods->watched;

  /* A file may be read-only for want of permission, but not because of a fault. SQLite closes it,
   * since it has methods. */
  if ((flags & ~granted & SQLITE_OPEN_READWRITE) && errno != EACCES && errno != EPERM &&
      errno != EROFS)
    return note (SQLITE_CANTOPEN);

  return SQLITE_OK;
}

static int
watch_delete (sqlite3_vfs *vfs, const char *name, int sync_folder)
{
  errno = 0;

  return note (real_vfs->xDelete (real_vfs, name, sync_folder));
}

static int
watch_access (sqlite3_vfs *vfs, const char *name, int flags, int *granted)
{
  int status;

  errno = 0;
  status = real_vfs->xAccess (real_vfs, name, flags, granted);
  if (flags == SQLITE_ACCESS_EXISTS && !*granted && errno != 0 && errno != ENOENT)
    status = SQLITE_IOERR_ACCESS;

  return note (status);
}

static gpointer
register_vfs (gpointer data)
{
  static sqlite3_vfs vfs;

  real_vfs = sqlite3_vfs_find (NULL);
  vfs = *real_vfs;
  vfs.zName = "sowitzer";
  vfs.szOsFile += sizeof (Methods);
  vfs.xOpen = watch_open;
  vfs.xDelete = watch_delete;
  vfs.xAccess = watch_access;
  sqlite3_vfs_register (&vfs, FALSE);

  return &vfs;
}

const char *
sow_sql_vfs_get_name (void)
{
  static GOnce once = G_ONCE_INIT;
  const sqlite3_vfs *vfs = g_once (&once, register_vfs, NULL);

  return vfs->zName;
}

int
sow_sql_vfs_take_error (void)
{
  int error_number = first_error;

  first_error = 0;

  return error_number;
}
