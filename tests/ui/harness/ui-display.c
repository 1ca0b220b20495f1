/* SPDX-License-Identifier: MIT */

#include "ui-display.h"

#include <glib/gstdio.h>
#include <gtk/gtk.h>
#include <signal.h>
#include <sys/prctl.h>

static char *home;

/* A failed assertion must not leave a server behind. */
static void
end_with_parent (gpointer user_data)
{
  prctl (PR_SET_PDEATHSIG, SIGTERM);
}

/* The server picks a free display, and writes its number once it is ready for clients. */
static char *
start_server (void)
{
  const char *argv[] = {
    "Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-noreset", NULL,
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (GIOChannel) channel = NULL;
  g_autofree char *number = NULL;
  int output;

  if (!g_spawn_async_with_pipes (NULL, (char **) argv, NULL,
                                 G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                                     G_SPAWN_STDERR_TO_DEV_NULL,
                                 end_with_parent, NULL, NULL, NULL, &output, NULL, &error))
    g_error ("Could not start Xvfb: %s", error->message);

  channel = g_io_channel_unix_new (output);
  g_io_channel_set_close_on_unref (channel, TRUE);
  if (g_io_channel_read_line (channel, &number, NULL, NULL, NULL) != G_IO_STATUS_NORMAL)
    g_error ("Xvfb ended before it was ready");

  return g_strconcat (":", g_strchomp (number), NULL);
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder = NULL;
  const char *name;

  if (!g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    folder = g_dir_open (path, 0, NULL);

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }

  g_remove (path);
}

static void
make_home (void)
{
  static const char *const folders[][2] = {
    { "XDG_CACHE_HOME", "cache" },
    { "XDG_CONFIG_HOME", "config" },
    { "XDG_DATA_HOME", "data" },
    { "XDG_STATE_HOME", "state" },
    { "XDG_RUNTIME_DIR", "runtime" },
    /* Without modules, GTK loads no print or media back end. */
    { "GTK_EXE_PREFIX", "modules" },
  };
  g_autoptr (GError) error = NULL;

  home = g_dir_make_tmp ("sowitzer-test-XXXXXX", &error);
  g_assert_no_error (error);
  g_setenv ("HOME", home, TRUE);

  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_autofree char *path = g_build_filename (home, folders[i][1], NULL);

      g_assert_no_errno (g_mkdir (path, 0700));
      g_setenv (folders[i][0], path, TRUE);
    }
}

void
ui_display_start (void)
{
  static const char *const variables[][2] = {
    { "ADW_DISABLE_PORTAL", "1" },
    { "DBUS_SESSION_BUS_ADDRESS", "disabled:" },
    { "DBUS_SYSTEM_BUS_ADDRESS", "disabled:" },
    { "GDK_BACKEND", "x11" },
    { "GIO_USE_VFS", "local" },
    { "GIO_USE_VOLUME_MONITOR", "unix" },
    { "GSETTINGS_BACKEND", "memory" },
    { "GSETTINGS_SCHEMA_DIR", SCHEMA_DIR },
    { "GSK_RENDERER", "cairo" },
    { "GTK_A11Y", "test" },
    { "GTK_IM_MODULE", "simple" },
    { "GTK_MEDIA", "none" },
  };
  g_autofree char *display = start_server ();

  g_setenv ("DISPLAY", display, TRUE);
  make_home ();
  for (guint i = 0; i < G_N_ELEMENTS (variables); i++)
    g_setenv (variables[i][0], variables[i][1], TRUE);

  /* The switch that keeps the GL sessions out moved in GTK 4.16. */
  if (gtk_get_minor_version () < 16)
    g_setenv ("GDK_DEBUG", "gl-disable", TRUE);
  else
    g_setenv ("GDK_DISABLE", "gl,vulkan", TRUE);
}

void
ui_display_forget_data (void)
{
  remove_tree (g_get_user_data_dir ());
  g_assert_no_errno (g_mkdir (g_get_user_data_dir (), 0700));
}

void
ui_display_stop (void)
{
  remove_tree (home);
  g_clear_pointer (&home, g_free);
}
