/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "artillery/physics/sow-ballistics.h"

G_BEGIN_DECLS

/* The room that the marks of the sides need outside the world. */
#define SOW_SIDE_WIDTH 14

/* Where the world lies in a widget: a place is at @origin + place × @zoom, in logical pixels. */
typedef struct
{
  SowPoint origin;
  double zoom;
  /* How many times larger than life tanks, marks and props are drawn, so that they can still be
   * made out when a wide field is in a small window. It is 1 if there is room enough. */
  double magnify;
} SowCamera;

/* Shows the whole width of @field, as large as fits in @width by @height pixels. A wide view may
 * leave out the sky above @top. */
SowCamera sow_camera_fit (const SowField *field, double top, int width, int height);

/* These convert between world units and the widget's pixels. */
SowPoint sow_camera_to_pixels (const SowCamera *self, SowPoint place);
SowPoint sow_camera_to_world (const SowCamera *self, SowPoint pixels);

/* The whole pixels that cover @bounds. */
GdkRectangle sow_camera_cover (const SowCamera *self, const graphene_rect_t *bounds);

/* Makes @cr, whose own origin is at the pixel @x, @y, draw in world units. */
void sow_camera_apply (const SowCamera *self, cairo_t *cr, int x, int y);

G_END_DECLS
