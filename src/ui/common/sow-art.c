/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/sow-art.h"

#include <librsvg/rsvg.h>
#include <math.h>

#include "core/sow-color.h"

static void
append_paint (GString *sheet, const char *class_name, guint color, double shade)
{
  GdkRGBA rgba = sow_art_get_paint (color, shade);
  g_autofree char *fill = gdk_rgba_to_string (&rgba);

  g_string_append_printf (sheet, ".%s { fill: %s; }\n", class_name, fill);
}

static gboolean
draw (cairo_t *cr, const char *name, const RsvgRectangle *viewport, int color, GError **error)
{
  g_autofree char *uri = g_strdup_printf ("/org/sowitzer/Sowitzer/%s.svg", name);
  g_autoptr (GInputStream) stream = g_resources_open_stream (uri, 0, error);
  RsvgHandle *handle;
  gboolean drawn;
  g_autoptr (GString) sheet = g_string_new (NULL);

  if (stream == NULL)
    return FALSE;

  handle = rsvg_handle_new_from_stream_sync (stream, NULL, RSVG_HANDLE_FLAGS_NONE, NULL, error);
  if (handle == NULL)
    return FALSE;

  if (color != SOW_NO_COLOR)
    {
      append_paint (sheet, "paint", color, 0);
      append_paint (sheet, "paint-dark", color, -0.3);
      append_paint (sheet, "paint-light", color, 0.4);
    }

  drawn = rsvg_handle_set_stylesheet (handle, (const guint8 *) sheet->str, sheet->len, error) &&
          rsvg_handle_render_document (handle, cr, viewport, error);
  g_object_unref (handle);

  return drawn;
}

void
sow_art_draw (cairo_t *cr, const char *name, const graphene_rect_t *bounds, int color)
{
  RsvgRectangle viewport = { bounds->origin.x, bounds->origin.y, bounds->size.width,
                             bounds->size.height };
  g_auto (GStrv) layers = g_strsplit (name, " ", -1);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; layers[i] != NULL && error == NULL; i++)
    if (!draw (cr, layers[i], &viewport, color, &error))
      g_critical ("Cannot draw %s: %s", layers[i], error->message);
}

cairo_surface_t *
sow_art_render (const char *name, int width, int height, int scale, int color)
{
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, MAX (width, 1) * scale, MAX (height, 1) * scale);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, bounds.size.width, bounds.size.height);
  cairo_t *cr = cairo_create (surface);

  sow_art_draw (cr, name, &bounds, color);
  cairo_destroy (cr);
  cairo_surface_set_device_scale (surface, scale, scale);

  return surface;
}

static float
mix_channel (guint32 channel, double shade)
{
  return (channel & 0xff) / 255.0 * (1 - fabs (shade)) + MAX (shade, 0);
}

GdkRGBA
sow_art_get_paint (guint color, double shade)
{
  guint32 rgb = sow_color_get_rgb (color);

  return (GdkRGBA){ mix_channel (rgb >> 16, shade), mix_channel (rgb >> 8, shade),
                    mix_channel (rgb, shade), 1 };
}

void
sow_art_rounded_rectangle (cairo_t *cr,
                           double x,
                           double y,
                           double width,
                           double height,
                           double radius)
{
  radius = MIN (radius, MIN (width, height) / 2);

  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}
