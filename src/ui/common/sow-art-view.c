/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/sow-art-view.h"

#include "core/sow-color.h"

struct _SowArtView
{
  GtkDrawingArea parent_instance;

  char *art;
  int color;
  cairo_surface_t *cache;
};

enum
{
  PROP_ART = 1,
  PROP_COLOR,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (SowArtView, sow_art_view, GTK_TYPE_DRAWING_AREA)

static void
drop_cache (SowArtView *self)
{
  g_clear_pointer (&self->cache, cairo_surface_destroy);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  SowArtView *self = SOW_ART_VIEW (area);
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));

  if (self->art == NULL)
    return;

  if (self->cache != NULL && (cairo_image_surface_get_width (self->cache) != width * scale ||
                              cairo_image_surface_get_height (self->cache) != height * scale))
    g_clear_pointer (&self->cache, cairo_surface_destroy);
  if (self->cache == NULL)
    self->cache = sow_art_render (self->art, width, height, scale, self->color);

  cairo_set_source_surface (cr, self->cache, 0, 0);
  cairo_paint (cr);
}

static void
sow_art_view_finalize (GObject *object)
{
  SowArtView *self = SOW_ART_VIEW (object);

  g_free (self->art);
  g_clear_pointer (&self->cache, cairo_surface_destroy);

  G_OBJECT_CLASS (sow_art_view_parent_class)->finalize (object);
}

static void
sow_art_view_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  SowArtView *self = SOW_ART_VIEW (object);

  switch (prop_id)
    {
    case PROP_ART:
      g_value_set_string (value, self->art);
      break;
    case PROP_COLOR:
      g_value_set_int (value, self->color);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
sow_art_view_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  SowArtView *self = SOW_ART_VIEW (object);

  switch (prop_id)
    {
    case PROP_ART:
      if (g_strcmp0 (self->art, g_value_get_string (value)) != 0)
        drop_cache (self);
      g_free (self->art);
      self->art = g_value_dup_string (value);
      break;
    case PROP_COLOR:
      if (self->color != g_value_get_int (value))
        drop_cache (self);
      self->color = g_value_get_int (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
sow_art_view_class_init (SowArtViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->finalize = sow_art_view_finalize;
  object_class->get_property = sow_art_view_get_property;
  object_class->set_property = sow_art_view_set_property;

  properties[PROP_ART] = g_param_spec_string ("art", NULL, NULL, NULL, flags);
  properties[PROP_COLOR] =
      g_param_spec_int ("color", NULL, NULL, SOW_NO_COLOR, SOW_N_COLORS - 1, SOW_NO_COLOR, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sow_art_view_init (SowArtView *self)
{
  self->color = SOW_NO_COLOR;
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}

GtkWidget *
sow_art_view_new (const char *art, int width, int height)
{
  return g_object_new (SOW_TYPE_ART_VIEW, "art", art, "content-width", width, "content-height",
                       height, NULL);
}
