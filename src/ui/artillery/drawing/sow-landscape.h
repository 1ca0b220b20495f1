/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "artillery/match/sow-world-settings.h"

G_BEGIN_DECLS

/* The room that the marks of the sides need outside the world. */
#define SOW_SIDE_WIDTH 14

/* How far above and below the surface a change to it shows. */
#define SOW_SURFACE_REACH 26

/* All that the ground and the sides are drawn from. */
typedef struct
{
  SowTerrain terrain;
  /* The ground before any blast. Grass grows where the two agree. */
  SowTerrain original;
  SowSides sides;
  gboolean night;
} SowLandscape;

/* Draws the part that @cr's clip shows, in world units. @cr's source is the sky. */
void sow_landscape_draw (const SowLandscape *self, cairo_t *cr);

/* Sets the source to the colour 0xRRGGBB. */
void sow_set_source_color (cairo_t *cr, guint32 rgb, double alpha);

/* Adds a circle to the path. */
void sow_add_circle (cairo_t *cr, double x, double y, double radius);

G_END_DECLS
