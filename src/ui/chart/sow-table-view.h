/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "lab/report/sow-table.h"

G_BEGIN_DECLS

/* Shows a table in a GtkColumnView, whole if it is short and scrolling if it is long. Tab stops in
 * it once, and the arrow keys go on from there. A screen reader is given each row with its columns'
 * titles. */
#define SOW_TYPE_TABLE_VIEW (sow_table_view_get_type ())
G_DECLARE_FINAL_TYPE (SowTableView, sow_table_view, SOW, TABLE_VIEW, AdwBin)

/* Keeps a reference to @table, which may be NULL. Its intervals and tests show if @detailed. */
void sow_table_view_set_table (SowTableView *self, SowTable *table, gboolean detailed);

G_END_DECLS
