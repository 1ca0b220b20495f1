/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "pig/class/sow-class-game.h"

G_BEGIN_DECLS

/* With more players than this, tiles are so small that names may be cut short. */
#define SOW_CLASS_CROWD 48

/* One player on the board: a figure that stands, sits or has fallen, with a name and a score. */
#define SOW_TYPE_CLASS_TILE (sow_class_tile_get_type ())
G_DECLARE_FINAL_TYPE (SowClassTile, sow_class_tile, SOW, CLASS_TILE, GtkButton)

/* Shows the player at @seat as they are now. */
void sow_class_tile_update (SowClassTile *self, SowClassGame *game, guint seat);

G_END_DECLS
