/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "artillery/world/sow-world.h"

G_BEGIN_DECLS

/* A tank's stock as a grid of buttons, over a line that explains the item that has the focus
 * or is under the pointer. */
#define SOW_TYPE_ITEM_GRID (sow_item_grid_get_type ())
G_DECLARE_FINAL_TYPE (SowItemGrid, sow_item_grid, SOW, ITEM_GRID, GtkBox)

/* A grid of the weapons, whose buttons activate "artillery.weapon". */
GtkWidget *sow_item_grid_new_picker (void);

/* A grid of all that has a price, whose buttons activate "artillery.buy" and "artillery.sell". */
GtkWidget *sow_item_grid_new_shop (void);

/* Lays the buttons out again, @n_columns to a row. */
void sow_item_grid_set_columns (SowItemGrid *self, int n_columns);

/* Shows what @tank has and can afford. */
void sow_item_grid_update (SowItemGrid *self, const SowTank *tank);

/* Shows plain @text in place of the explanation, until another item is explained. */
void sow_item_grid_remark (SowItemGrid *self, const char *text);

/* Writes how many of @item there are, as the grid does. */
void sow_item_grid_write_stock (GtkLabel *label, const SowTank *tank, SowItem item);

G_END_DECLS
