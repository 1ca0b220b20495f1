/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "lab/tournament/sow-entries.h"

G_BEGIN_DECLS

/* The strategies of a tournament, to add, edit and remove.
 *
 * Signal: "changed". */
#define SOW_TYPE_ENTRY_LIST (sow_entry_list_get_type ())
G_DECLARE_FINAL_TYPE (SowEntryList, sow_entry_list, SOW, ENTRY_LIST, AdwBin)

/* Call it once, with the NULL-terminated @strategies that the list begins with. */
void sow_entry_list_set_up (SowEntryList *self,
                            const SowCatalog *catalog,
                            const char *const *strategies);

/* @name may be NULL. An entry that has the name already takes the new strategy. */
void sow_entry_list_add (SowEntryList *self, const char *name, const char *strategy);

/* Replaces every entry, with a toast that says @message and can undo it. */
void sow_entry_list_replace (SowEntryList *self, SowEntries *entries, const char *message);

/* A new list, or NULL while an entry is wrong. */
SowEntries *sow_entry_list_read (SowEntryList *self, GError **error);

G_END_DECLS
