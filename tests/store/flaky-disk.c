/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "flaky-disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-object.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

static FlakyCall armed_call;
static int armed_error;
static guint calls_until_failure;

static gboolean
fails (FlakyCall call)
{
  if (call != armed_call || calls_until_failure == 0 || --calls_until_failure > 0)
    return FALSE;

  errno = armed_error;
  return TRUE;
}

static int
flaky_open (const char *path, int flags, int mode)
{
  return fails (FLAKY_OPEN) ? -1 : open (path, flags, mode);
}

static int
flaky_stat (const char *path, struct stat *status)
{
  return fails (FLAKY_STAT) ? -1 : stat (path, status);
}

static int
flaky_lstat (const char *path, struct stat *status)
{
  return fails (FLAKY_STAT) ? -1 : lstat (path, status);
}

static int
flaky_fstat (int file, struct stat *status)
{
  return fails (FLAKY_STAT) ? -1 : fstat (file, status);
}

/* SQLite uses fcntl() for nothing but locks. */
static int
flaky_fcntl (int file, int command, ...)
{
  struct flock *lock;
  va_list arguments;

  va_start (arguments, command);
  lock = va_arg (arguments, struct flock *);
  va_end (arguments);

  return fails (FLAKY_LOCK) ? -1 : fcntl (file, command, lock);
}

static ssize_t
flaky_pread (int file, void *buffer, size_t size, off_t offset)
{
  return fails (FLAKY_READ) ? -1 : pread (file, buffer, size, offset);
}

static ssize_t
flaky_pwrite (int file, const void *buffer, size_t size, off_t offset)
{
  return fails (FLAKY_WRITE) ? -1 : pwrite (file, buffer, size, offset);
}

static int
flaky_ftruncate (int file, off_t size)
{
  return fails (FLAKY_TRUNCATE) ? -1 : ftruncate (file, size);
}

static int
flaky_unlink (const char *path)
{
  return fails (FLAKY_UNLINK) ? -1 : unlink (path);
}

/* SQLite has no hook for these two, so they take the place of the C library's in the whole program.
 * They flush nothing, which keeps thousands of transactions quick. */
int
fsync (int file) /* NOLINT(readability-inconsistent-declaration-parameter-name) */
{
  return fails (FLAKY_SYNC) ? -1 : 0;
}

int
fdatasync (int file) /* NOLINT(readability-inconsistent-declaration-parameter-name) */
{
  return fsync (file);
}

void
flaky_disk_arm (FlakyCall call, guint position, int error_number)
{
  static const struct
  {
    const char *name;
    GCallback function;
  } hooks[] = {
    { "open", G_CALLBACK (flaky_open) },       { "stat", G_CALLBACK (flaky_stat) },
    { "lstat", G_CALLBACK (flaky_lstat) },     { "fstat", G_CALLBACK (flaky_fstat) },
    { "fcntl", G_CALLBACK (flaky_fcntl) },     { "pread", G_CALLBACK (flaky_pread) },
    { "pread64", G_CALLBACK (flaky_pread) },   { "pwrite", G_CALLBACK (flaky_pwrite) },
    { "pwrite64", G_CALLBACK (flaky_pwrite) }, { "ftruncate", G_CALLBACK (flaky_ftruncate) },
    { "unlink", G_CALLBACK (flaky_unlink) },
  };
  sqlite3_vfs *vfs = sqlite3_vfs_find (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (hooks); i++)
    g_assert_cmpint (vfs->xSetSystemCall (vfs, hooks[i].name, hooks[i].function), ==, SQLITE_OK);

  armed_call = call;
  armed_error = error_number;
  calls_until_failure = position;
}

gboolean
flaky_disk_disarm (void)
{
  gboolean failed = calls_until_failure == 0;

  calls_until_failure = 0;

  return failed;
}
