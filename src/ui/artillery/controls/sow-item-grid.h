/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "artillery/world/sow-world.h"

G_BEGIN_DECLS

/* The items that the current seat can choose from, as a grid of SowItemTiles: all that has a price
 * in the shop, the pool in a draft, and otherwise the weapons in stock. A card beside the grid
 * tells of the item that has the focus or is under the pointer. */
#define SOW_TYPE_ITEM_GRID (sow_item_grid_get_type ())
G_DECLARE_FINAL_TYPE (SowItemGrid, sow_item_grid, SOW, ITEM_GRID, GtkBox)

void sow_item_grid_update (SowItemGrid *self, SowWorld *world);

/* Puts the card under the grid if @narrow. The grid scrolls once it is @max_height pixels high. */
void sow_item_grid_set_layout (SowItemGrid *self, gboolean narrow, int n_columns, int max_height);

/* Shows plain @text in place of the item's description, until the next update or item. */
void sow_item_grid_remark (SowItemGrid *self, const char *text);

G_END_DECLS
