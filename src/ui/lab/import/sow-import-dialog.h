/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/lab/classes/sow-class-bar.h"
#include "ui/lab/entries/sow-entry-list.h"

G_BEGIN_DECLS

/* The preview of a class list, in which each row can be mended or left out before it is imported. A
 * row that is imported with a slip in it can still be mended afterwards. */
#define SOW_TYPE_IMPORT_DIALOG (sow_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SowImportDialog, sow_import_dialog, SOW, IMPORT_DIALOG, AdwWindow)

/* Shows the preview of @file, or of the clipboard if that is NULL, over the window of @entries,
 * which the rows go into. With a @class_bar they can go into a new class. */
void sow_import_dialog_show (SowEntryList *entries, SowClassBar *class_bar, GFile *file);

G_END_DECLS
