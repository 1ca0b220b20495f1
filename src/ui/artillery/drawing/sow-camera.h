/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "artillery/physics/sow-ballistics.h"

G_BEGIN_DECLS

/* Where the world lies in a widget: a place is at @origin + place × @zoom, in logical pixels. */
typedef struct
{
  SowPoint origin;
  double zoom;
} SowCamera;

/* Shows the whole width of @field, as large as fits in @width by @height pixels. */
SowCamera sow_camera_fit (const SowField *field, int width, int height);

/* These convert between world units and the widget's pixels. */
SowPoint sow_camera_to_pixels (const SowCamera *self, SowPoint place);
SowPoint sow_camera_to_world (const SowCamera *self, SowPoint pixels);

/* The whole pixels that cover @bounds. */
GdkRectangle sow_camera_cover (const SowCamera *self, const graphene_rect_t *bounds);

/* Makes @cr, whose own origin is at the pixel @x, @y, draw in world units. */
void sow_camera_apply (const SowCamera *self, cairo_t *cr, int x, int y);

G_END_DECLS
