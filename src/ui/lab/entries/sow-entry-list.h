/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "lab/hand-in/sow-hand-in-activity.h"
#include "lab/tournament/sow-entries.h"
#include "pig/model/sow-pig-settings.h"
#include "store/sow-saved-classes.h"

G_BEGIN_DECLS

/* The strategies of a tournament, to add, edit and remove. A long list shows only its first few,
 * those that need mending, and those that are searched for.
 *
 * Signal: "changed". */
#define SOW_TYPE_ENTRY_LIST (sow_entry_list_get_type ())
G_DECLARE_FINAL_TYPE (SowEntryList, sow_entry_list, SOW, ENTRY_LIST, AdwBin)

/* Call it once, before anything else. */
void sow_entry_list_set_catalog (SowEntryList *self, const SowCatalog *catalog);

/* The game that the warnings are about. */
void sow_entry_list_set_settings (SowEntryList *self, const SowPigSettings *settings);

/* Shows the entries of @saved, with nothing to undo; or adds those on show to @saved. */
void sow_entry_list_load (SowEntryList *self, const SowSavedClass *saved);
void sow_entry_list_save (SowEntryList *self, SowSavedClass *saved);

/* Adds the entries of @saved to those on show, or puts them in their place, with a toast that says
 * @message and can undo it. */
void sow_entry_list_import (SowEntryList *self,
                            const SowSavedClass *saved,
                            gboolean replace,
                            const char *message);

/* @name may be NULL. An entry that has the name already takes the new strategy. */
void sow_entry_list_add (SowEntryList *self, const char *name, const char *strategy);

/* These are for the guests of a room, and do not emit "changed". The first adds the entry of
 * @guest, or changes the one that they have. */
void sow_entry_list_receive (SowEntryList *self, const char *guest, const char *text);
void sow_entry_list_rename_guest (SowEntryList *self, const char *old_guest, const char *new_guest);

/* A new array of SowGuestEntry, whose strings the list owns until it changes. */
GArray *sow_entry_list_list_guests (SowEntryList *self);

guint sow_entry_list_get_length (SowEntryList *self);

/* A new list without the entries that need mending, or NULL if there are too many. */
SowEntries *sow_entry_list_read (SowEntryList *self, GError **error);

/* A new sentence about the entries that need mending, or NULL if there are none. */
char *sow_entry_list_describe_drafts (SowEntryList *self);

G_END_DECLS
