/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/drawing/sow-camera.h"

#include <math.h>

/* Figures get at least this many pixels to a unit, unless the view has room for fewer than this
 * many units of them. */
#define LEGIBLE_ZOOM 0.54
#define LEAST_UNITS_ACROSS 900.0

/* Of the height that a tall window has to spare, the share that goes to the ground. */
#define GROUND_SHARE 0.25

SowCamera
sow_camera_fit (const SowField *field, double top, int width, int height)
{
  double zoom = MIN (MAX (width, 1) / (field->width + 2.0 * SOW_SIDE_WIDTH),
                     (double) MAX (height, 1) / (field->height - top));
  double spare = height - field->height * zoom;

  return (SowCamera){
    .origin = { round ((width - field->width * zoom) / 2),
                round (spare - MAX (spare, 0) * GROUND_SHARE) },
    .zoom = zoom,
    .magnify = MAX (MIN (LEGIBLE_ZOOM, width / LEAST_UNITS_ACROSS) / zoom, 1),
  };
}

SowPoint
sow_camera_to_pixels (const SowCamera *self, SowPoint place)
{
  return (SowPoint){ self->origin.x + place.x * self->zoom, self->origin.y + place.y * self->zoom };
}

SowPoint
sow_camera_to_world (const SowCamera *self, SowPoint pixels)
{
  return (SowPoint){ (pixels.x - self->origin.x) / self->zoom,
                     (pixels.y - self->origin.y) / self->zoom };
}

GdkRectangle
sow_camera_cover (const SowCamera *self, const graphene_rect_t *bounds)
{
  SowPoint corner = sow_camera_to_pixels (self, (SowPoint){ bounds->origin.x, bounds->origin.y });

  return (GdkRectangle){
    floor (corner.x),
    floor (corner.y),
    ceil (bounds->size.width * self->zoom) + 1,
    ceil (bounds->size.height * self->zoom) + 1,
  };
}

void
sow_camera_apply (const SowCamera *self, cairo_t *cr, int x, int y)
{
  cairo_translate (cr, self->origin.x - x, self->origin.y - y);
  cairo_scale (cr, self->zoom, self->zoom);
}
