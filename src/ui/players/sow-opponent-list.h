/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "lab/report/sow-table.h"

G_BEGIN_DECLS

/* Fills @list with a row for each of a career's @opponents. All but the first few are folded away.
 */
void sow_opponent_list_fill (GtkListBox *list, SowTable *opponents);

G_END_DECLS
