/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "room/sow-room.h"

G_BEGIN_DECLS

/* One guest's name and whether they are here. Pressing it opens a menu of what the host can do. */
#define SOW_TYPE_GUEST_TILE (sow_guest_tile_get_type ())
G_DECLARE_FINAL_TYPE (SowGuestTile, sow_guest_tile, SOW, GUEST_TILE, GtkButton)

GtkWidget *sow_guest_tile_new (SowRoom *room, SowGuest *guest);

G_END_DECLS
