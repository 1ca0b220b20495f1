/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "store/sow-history.h"

G_BEGIN_DECLS

/* A game in the history, with a menu of what can be done with it. The list reuses its rows. */
#define SOW_TYPE_HISTORY_ROW (sow_history_row_get_type ())
G_DECLARE_FINAL_TYPE (SowHistoryRow, sow_history_row, SOW, HISTORY_ROW, GtkBox)

void sow_history_row_set_entry (SowHistoryRow *self, SowHistoryEntry *entry);

G_END_DECLS
