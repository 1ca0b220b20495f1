/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "lab/tournament/sow-entries.h"

G_BEGIN_DECLS

/* Reads the list of names and strategies that a class has handed in. */

#define SOW_MAX_CLASS_FILE_SIZE (2 * 1024 * 1024)

/* Adds a class's entries from a spreadsheet saved as CSV, in any of the ways that
 * docs/statistics.md lists. On failure @entries is unchanged, and the SOW_ERROR's message has one
 * printable line for each bad row, such as "Line 4 (Ann): …". */
gboolean sow_class_file_parse (GBytes *bytes, SowEntries *entries, GError **error);

/* The same from a file or a pipe, of which no more than the limit is read. It blocks. */
gboolean sow_class_file_load (GFile *file,
                              SowEntries *entries,
                              GCancellable *cancellable,
                              GError **error);

G_END_DECLS
