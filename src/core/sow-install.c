/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/sow-install.h"

#include <glib/gi18n.h>
#include <locale.h>

static char *
find_above (const char *home, const char *way_up, const char *name)
{
  g_autofree char *folder = g_build_filename (home, way_up, name, NULL);

  return g_file_test (folder, G_FILE_TEST_IS_DIR) ? g_steal_pointer (&folder) : NULL;
}

char *
sow_install_find_folder (const char *in_build, const char *in_prefix)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *home = NULL;
  g_autofree char *meson_folder = NULL;

  if (program == NULL)
    return NULL;

  home = g_path_get_dirname (program);
  meson_folder = find_above (home, "../..", "meson-info");

  return meson_folder != NULL ? find_above (home, "../..", in_build)
                              : find_above (home, "..", in_prefix);
}

void
sow_install_set_up_locale (void)
{
  g_autofree char *folder = sow_install_find_folder ("po", "share/locale");

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
