/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The programs run from their build folder and from any prefix, so they look for their files from
 * where they stand. This returns the folder @in_build of the build folder, or else @in_prefix of
 * the prefix, if it exists. The caller frees it. */
char *sow_install_find_folder (const char *in_build, const char *in_prefix);

/* Takes up the user's locale and language. Call it first. */
void sow_install_set_up_locale (void);

G_END_DECLS
