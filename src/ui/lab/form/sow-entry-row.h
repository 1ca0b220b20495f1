/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "core/game/sow-catalog.h"

G_BEGIN_DECLS

/* One entry of SowEntryList, which opens to be edited.
 *
 * Signals: "changed", and "remove" when its button is pressed. */
#define SOW_TYPE_ENTRY_ROW (sow_entry_row_get_type ())
G_DECLARE_FINAL_TYPE (SowEntryRow, sow_entry_row, SOW, ENTRY_ROW, GtkListBoxRow)

/* With a NULL @name it goes by its strategy. */
SowEntryRow *sow_entry_row_new (const SowCatalog *catalog, const char *name, const char *strategy);

/* The row owns what these return. */
const char *sow_entry_row_get_name (SowEntryRow *self);
const char *sow_entry_row_get_strategy (SowEntryRow *self);

gboolean sow_entry_row_get_open (SowEntryRow *self);
void sow_entry_row_set_open (SowEntryRow *self, gboolean open);

G_END_DECLS
