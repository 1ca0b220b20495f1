/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "core/game/sow-catalog.h"
#include "pig/model/sow-pig-settings.h"
#include "store/sow-saved-classes.h"

G_BEGIN_DECLS

/* A name and a strategy in a list, with the strategy read back in words. It opens to be edited.
 *
 * Signals: "changed", and "remove" when its button is pressed. */
#define SOW_TYPE_ENTRY_ROW (sow_entry_row_get_type ())
G_DECLARE_FINAL_TYPE (SowEntryRow, sow_entry_row, SOW, ENTRY_ROW, GtkListBoxRow)

/* @text is the strategy as it was typed, right or wrong. With an empty @name it goes by that.
 * The row is hidden at first, since showing it is what takes time. */
SowEntryRow *sow_entry_row_new (const SowCatalog *catalog, const char *name, const char *text);

/* The row of @list at @index, or NULL past the last. */
SowEntryRow *sow_entry_row_at (GtkListBox *list, int index);

/* The row owns what these return, none of which holds an e-mail address. The strategy is what the
 * text means, and is NULL while the row needs mending. */
const char *sow_entry_row_get_name (SowEntryRow *self);
const char *sow_entry_row_get_text (SowEntryRow *self);
const char *sow_entry_row_get_strategy (SowEntryRow *self);

/* The guest of a room whose entry it is, or NULL. The row owns its copy. */
const char *sow_entry_row_get_guest (SowEntryRow *self);

/* If the row goes by the name of its guest, it goes by the new one's from now on. */
void sow_entry_row_set_guest (SowEntryRow *self, const char *guest);

/* Replaces the text, even under the hands of someone who is editing it. */
void sow_entry_row_set_text (SowEntryRow *self, const char *text);

/* Adds the name, text, strategy and guest to @saved. */
void sow_entry_row_save (SowEntryRow *self, SowSavedClass *saved);

/* The name, or else the text. */
const char *sow_entry_row_get_title (SowEntryRow *self);

/* The game that its warnings are about. */
void sow_entry_row_set_settings (SowEntryRow *self, const SowPigSettings *settings);

/* Makes it a row of a preview, with a tick in place of its Remove button. @note stands beside the
 * name, and @remark, unless that is NULL, below it. */
void sow_entry_row_offer (SowEntryRow *self, const char *note, const char *remark, gboolean ticked);
gboolean sow_entry_row_get_ticked (SowEntryRow *self);

gboolean sow_entry_row_get_open (SowEntryRow *self);

/* For a row that is open. */
void sow_entry_row_focus_name (SowEntryRow *self);

/* Opens or closes @row, and closes the others of @list. It fits "row-activated". */
void sow_entry_row_toggle_alone (GtkListBox *list, SowEntryRow *row);

G_END_DECLS
