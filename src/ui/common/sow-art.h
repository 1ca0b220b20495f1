/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* For art that belongs to no player. */
#define SOW_NO_COLOR (-1)

/* Rasterises the SVG resource @name, such as "sprites/shell", to fit a new surface of @width by
 * @height logical pixels at @scale. That is slow: keep the result for as long as the size holds.
 * Parts in the classes "paint", "paint-dark" and "paint-light" take the player's @color.
 * Several names, apart by spaces, are laid over each other. */
cairo_surface_t *sow_art_render (const char *name, int width, int height, int scale, int color);

/* The same, into @bounds of @cr. */
void sow_art_draw (cairo_t *cr, const char *name, const graphene_rect_t *bounds, int color);

/* A player's @color, mixed toward white by a positive @shade or black by a negative one. */
GdkRGBA sow_art_get_paint (guint color, double shade);

/* Adds a rectangle with round corners to the path. */
void sow_art_rounded_rectangle (cairo_t *cr,
                                double x,
                                double y,
                                double width,
                                double height,
                                double radius);

G_END_DECLS
