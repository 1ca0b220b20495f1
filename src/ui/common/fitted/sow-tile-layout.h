/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Sets a widget's children out as equal tiles, in as many columns as make them largest. It asks for
 * more height only when they would be too small to read. */
#define SOW_TYPE_TILE_LAYOUT (sow_tile_layout_get_type ())
G_DECLARE_FINAL_TYPE (SowTileLayout, sow_tile_layout, SOW, TILE_LAYOUT, GtkLayoutManager)

/* Sizes are in pixels, with the gap between tiles. */
typedef struct
{
  int min_width;
  int min_height;
  int max_width;
  int max_height;
  /* How many times as wide as it is high a tile reads best. */
  double shape;
} SowTileSize;

/* For a @widget that has this layout, at first and again whenever its tiles come or go. */
void sow_tile_layout_set_size (GtkWidget *widget, const SowTileSize *size);

G_END_DECLS
