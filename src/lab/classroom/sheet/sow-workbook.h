/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/classroom/sheet/sow-sheet.h"

G_BEGIN_DECLS

/* Reading the values in an .xlsx or .ods file. No formula is run, and nothing outside the file is
 * ever loaded. */

/* What a workbook's parts and the text of its cells may come to together. */
#define SOW_MAX_UNPACKED_SIZE (32 * 1024 * 1024)

/* Whether @bytes begin as a workbook does, even one that cannot be read. */
gboolean sow_is_workbook (GBytes *bytes);

/* A new array that owns its SowSheets, in the order of their tabs. A workbook that is damaged,
 * locked, too large or of another kind is refused with a SOW_ERROR. */
GPtrArray *sow_workbook_read (GBytes *bytes, GError **error);

G_END_DECLS
