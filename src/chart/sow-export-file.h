/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Writes an exported chart or table to @file. A file that is there already keeps its permissions,
 * and keeps its contents if the writing fails. The error names @file. It blocks. */
gboolean sow_export_file_write (GFile *file, gconstpointer data, gsize size, GError **error);

G_END_DECLS
