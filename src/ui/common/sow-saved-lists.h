/* SPDX-License-Identifier: MIT */

#pragma once

#include "store/sow-kept-rules.h"

G_BEGIN_DECLS

/* The saved players and the kept rules, as they were last read. Dialogs and menus need them at
 * once, so they are kept in memory and read again on another thread whenever the database changes.
 *
 * Signal: "changed", after each reading. */
#define SOW_TYPE_SAVED_LISTS (sow_saved_lists_get_type ())
G_DECLARE_FINAL_TYPE (SowSavedLists, sow_saved_lists, SOW, SAVED_LISTS, GObject)

SowSavedLists *sow_saved_lists_new (SowDatabase *database);

/* Reads them again, since another program may have changed them. */
void sow_saved_lists_reload (SowSavedLists *self);

/* SowPlayers and SowKeptRules. Neither list ever changes: a reading replaces it, so take a
 * reference to keep one. */
GListModel *sow_saved_lists_get_players (SowSavedLists *self);
GPtrArray *sow_saved_lists_get_rules (SowSavedLists *self);

G_END_DECLS
