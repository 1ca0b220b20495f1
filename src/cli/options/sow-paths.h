/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Returns the path that @argument names, which the caller frees. An argument is a file: URI or a
 * path. No other scheme is known, so a name such as “pig-10:30.sowitzer” is a path. */
char *sow_path_from_argument (const char *argument);

/* How an output takes the place of a file that exists, which decides the permission it needs. */
typedef enum
{
  SOW_REPLACE_CONTENTS,
  SOW_REPLACE_BY_RENAMING,
} SowReplace;

/* Checks that the file which @argument names could be written, and leaves the disk as it was. The
 * error names the file and the cause. */
gboolean sow_path_check_writable (const char *argument, SowReplace how, GError **error);

G_END_DECLS
