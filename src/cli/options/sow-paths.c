/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/options/sow-paths.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Making the file is the only test that finds every obstacle, such as a name that is too long.
 * Returns an errno, or 0. */
static int
try_creating (const char *path)
{
  g_autofree char *link = g_file_read_link (path, NULL);
  int fd;

  if (link != NULL)
    {
      g_autofree char *folder = g_path_get_dirname (path);
      g_autofree char *target =
          g_build_filename (g_path_is_absolute (link) ? "" : folder, link, NULL);

      return try_creating (target);
    }

  fd = g_open (path, O_WRONLY | O_CREAT | O_EXCL, 0600);
  if (fd < 0)
    return errno;

  close (fd);
  g_unlink (path);
  return 0;
}

/* Returns the errno that writing @path would meet, or 0. */
static int
find_obstacle (const char *path, SowReplace how)
{
  g_autofree char *target = realpath (path, NULL);
  g_autofree char *folder = NULL;

  if (target == NULL)
    return errno == ENOENT ? try_creating (path) : errno;
  if (!g_file_test (target, G_FILE_TEST_IS_REGULAR))
    return g_file_test (target, G_FILE_TEST_IS_DIR) ? EISDIR : ENOTSUP;

  folder = g_path_get_dirname (target);
  return g_access (how == SOW_REPLACE_BY_RENAMING ? folder : target, W_OK) == 0 ? 0 : errno;
}

char *
sow_path_from_argument (const char *argument)
{
  char *path = g_filename_from_uri (argument, NULL, NULL);

  return path != NULL ? path : g_strdup (argument);
}

gboolean
sow_path_check_writable (const char *argument, SowReplace how, GError **error)
{
  g_autofree char *path = sow_path_from_argument (argument);
  g_autofree char *name = g_filename_display_name (path);
  int cause = find_obstacle (path, how);

  if (cause == 0)
    return TRUE;

  /* Translators: The first %s is a file’s name, and the second says why. */
  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause), _ ("%s cannot be written: %s"),
               name, g_strerror (cause));
  return FALSE;
}
