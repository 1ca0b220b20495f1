/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "artillery/world/sow-world.h"

G_BEGIN_DECLS

/* One item's button in a SowItemGrid. What it does depends on the phase of the match: it activates
 * "artillery.buy" in the shop, with a second button for "artillery.sell", "artillery.pick" in a
 * draft, and "artillery.weapon" during play. */
#define SOW_TYPE_ITEM_TILE (sow_item_tile_get_type ())
G_DECLARE_FINAL_TYPE (SowItemTile, sow_item_tile, SOW, ITEM_TILE, AdwBin)

/* A floating reference. */
GtkWidget *sow_item_tile_new (SowItem item);

SowItem sow_item_tile_get_item (SowItemTile *self);

/* Shows the item as the current seat of @world sees it. */
void sow_item_tile_update (SowItemTile *self, SowWorld *world);

G_END_DECLS
