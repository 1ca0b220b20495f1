/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The searchable list of games. It reads the database only while it is on show. */
#define SOW_TYPE_HISTORY_VIEW (sow_history_view_get_type ())
G_DECLARE_FINAL_TYPE (SowHistoryView, sow_history_view, SOW, HISTORY_VIEW, AdwBin)

/* Lists the games of the saved player @name, or with NULL every game, as they are now. */
void sow_history_view_load (SowHistoryView *self, const char *name);

G_END_DECLS
