/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/stage/sow-anchor.h"

#include <math.h>

static const GdkRectangle *
find_obstacle (const GdkRectangle *area, GArray *taken)
{
  for (guint i = 0; i < taken->len; i++)
    if (gdk_rectangle_intersect (area, &g_array_index (taken, GdkRectangle, i), NULL))
      return &g_array_index (taken, GdkRectangle, i);

  return NULL;
}

/* What hangs moves further down, and what stands further up, so that neither covers its tank. */
static int
find_clear_y (const SowAnchor *self,
              const GdkRectangle *wanted,
              const GdkRectangle *view,
              GArray *taken)
{
  GdkRectangle area = *wanted;
  const GdkRectangle *obstacle;

  while ((obstacle = find_obstacle (&area, taken)) != NULL)
    area.y =
        self->yalign < 0.5 ? obstacle->y + obstacle->height + 1 : obstacle->y - area.height - 1;

  return area.y >= 0 && area.y + area.height <= view->height ? area.y : wanted->y;
}

void
sow_anchor_allocate (const SowAnchor *self,
                     GtkWidget *widget,
                     const SowCamera *camera,
                     const GdkRectangle *view,
                     GArray *taken)
{
  SowPoint at = sow_camera_to_pixels (
      camera, (SowPoint){ self->place.x, self->place.y - self->rise * camera->magnify });
  /* It grows with a large picture, but never shrinks below the system's size of text. */
  double scale = MAX (camera->zoom, 1);
  GdkRectangle area;
  int least, width, height;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &least, &width, NULL, NULL);
  width = MAX (MIN (width, self->max_width * camera->zoom / scale), least);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);

  area.width = width * scale;
  area.height = height * scale;
  area.x = round (CLAMP (at.x - area.width / 2.0, 0, view->width - area.width));
  area.y = round (CLAMP (at.y - area.height * self->yalign, 0, view->height - area.height));
  area.y = find_clear_y (self, &area, view, taken);
  g_array_append_val (taken, area);

  gtk_widget_allocate (
      widget, width, height, -1,
      gsk_transform_scale (gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT (area.x, area.y)),
                           scale, scale));
}
