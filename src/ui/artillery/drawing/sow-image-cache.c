/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/drawing/sow-image-cache.h"

#include <math.h>

struct _SowImageCache
{
  GHashTable *images;
  double zoom;
  int scale;
};

SowImageCache *
sow_image_cache_new (void)
{
  SowImageCache *self = g_new0 (SowImageCache, 1);

  self->images = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                        (GDestroyNotify) cairo_surface_destroy);

  return self;
}

void
sow_image_cache_free (SowImageCache *self)
{
  g_hash_table_unref (self->images);
  g_free (self);
}

void
sow_image_cache_set_resolution (SowImageCache *self, double zoom, int scale)
{
  if (zoom != self->zoom || scale != self->scale)
    g_hash_table_remove_all (self->images);

  self->zoom = zoom;
  self->scale = scale;
}

static cairo_surface_t *
look_up (SowImageCache *self, const char *name, int color, int width, int height)
{
  g_autofree char *key = g_strdup_printf ("%s %d %d %d", name, color, width, height);
  cairo_surface_t *image = g_hash_table_lookup (self->images, key);

  if (image == NULL)
    {
      image = sow_art_render (name, width, height, self->scale, color);
      g_hash_table_insert (self->images, g_steal_pointer (&key), image);
    }

  return image;
}

/* An upright image at its own size is sharpest on whole pixels. */
static void
snap_to_pixels (cairo_t *cr)
{
  cairo_matrix_t m;

  cairo_get_matrix (cr, &m);
  if (fabs (fabs (m.xx) - 1) + fabs (m.yy - 1) + fabs (m.xy) > 1e-6)
    return;

  cairo_matrix_init (&m, round (m.xx), 0, 0, 1, round (m.x0), round (m.y0));
  cairo_set_matrix (cr, &m);
}

void
sow_image_cache_paint (SowImageCache *self,
                       cairo_t *cr,
                       const char *name,
                       int color,
                       double width,
                       double height,
                       double alpha)
{
  int pixel_width = MAX (round (width * self->zoom), 1);
  int pixel_height = MAX (ceil (pixel_width * height / width), 1);

  cairo_save (cr);
  cairo_scale (cr, 1 / self->zoom, 1 / self->zoom);
  cairo_translate (cr, -pixel_width / 2.0, -pixel_height / 2.0);
  snap_to_pixels (cr);

  cairo_set_source_surface (cr, look_up (self, name, color, pixel_width, pixel_height), 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint_with_alpha (cr, alpha);
  cairo_restore (cr);
}
