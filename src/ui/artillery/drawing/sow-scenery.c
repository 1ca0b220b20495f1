/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/drawing/sow-scenery.h"

#include <adwaita.h>
#include <math.h>

#include "ui/artillery/drawing/sow-landscape.h"
#include "ui/artillery/drawing/sow-sides.h"

#define TILE_SIZE 128

/* The size of the sky's image, and the y in it that goes level with the ground. */
#define SKY_WIDTH 1920.0
#define SKY_HEIGHT 1080.0
#define SKY_GROUND 850.0

/* Further than any window reaches beyond a side. */
#define FAR_AWAY 30000

typedef struct
{
  GdkRectangle area;
  /* NULL until it is next shown. */
  GskRenderNode *node;
} Tile;

struct _SowScenery
{
  GtkWidget parent_instance;

  SowLandscape landscape;
  /* The mean y of the original ground. */
  double horizon;

  cairo_surface_t *sky;
  GArray *tiles;
};

G_DEFINE_FINAL_TYPE (SowScenery, sow_scenery, GTK_TYPE_WIDGET)

static void
tile_clear (gpointer data)
{
  g_clear_pointer (&((Tile *) data)->node, gsk_render_node_unref);
}

static void
forget_picture (SowScenery *self)
{
  g_clear_pointer (&self->sky, cairo_surface_destroy);
  g_clear_pointer (&self->landscape.earth, cairo_surface_destroy);
  g_array_set_size (self->tiles, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static cairo_surface_t *
create_surface (SowScenery *self, int width, int height)
{
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * scale, height * scale);

  cairo_surface_set_device_scale (surface, scale, scale);

  return surface;
}

/* The image covers the view down to the ground, and only the part in view is rasterised. Tiles
 * below it repeat its edge. */
static void
paint_sky (SowScenery *self, int width, int height)
{
  const SowLandscape *landscape = &self->landscape;
  double ground = sow_camera_to_pixels (&landscape->camera, (SowPoint){ 0, self->horizon }).y;
  double zoom = MAX (ground / SKY_GROUND, width / SKY_WIDTH);
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT ((width - SKY_WIDTH * zoom) / 2, ground - SKY_GROUND * zoom,
                          SKY_WIDTH * zoom, SKY_HEIGHT * zoom);
  cairo_t *cr;

  self->sky = create_surface (self, MAX (width, 1),
                              MAX (MIN ((int) (bounds.origin.y + bounds.size.height), height), 1));

  cr = cairo_create (self->sky);
  sow_art_draw (cr, landscape->night ? landscape->look->night : landscape->look->day, &bounds,
                SOW_NO_COLOR);
  cairo_destroy (cr);
}

static void
prepare_foreground (SowScenery *self)
{
  SowLandscape *landscape = &self->landscape;
  double zoom = landscape->camera.zoom * landscape->camera.magnify;
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  /* The image must fill whole pixels both ways, or it would repeat with seams. */
  int height = ceil (SOW_GROUND_IMAGE_HEIGHT * zoom);

  landscape->earth = sow_art_render (landscape->look->ground,
                                     height * SOW_GROUND_IMAGE_WIDTH / SOW_GROUND_IMAGE_HEIGHT,
                                     height, scale, SOW_NO_COLOR);
  sow_image_cache_set_resolution (landscape->images, zoom, scale);
}

static void
lay_tiles (SowScenery *self, int width, int height)
{
  for (int y = 0; y < height; y += TILE_SIZE)
    for (int x = 0; x < width; x += TILE_SIZE)
      {
        Tile tile = { { x, y, MIN (TILE_SIZE, width - x), MIN (TILE_SIZE, height - y) } };

        g_array_append_val (self->tiles, tile);
      }
}

/* A texture is the cheapest still picture, but for older cairo renderers, which convert all of it
 * on every frame. */
static gboolean
prefers_textures (SowScenery *self)
{
  GskRenderer *renderer = gtk_native_get_renderer (gtk_widget_get_native (GTK_WIDGET (self)));

  return !GSK_IS_CAIRO_RENDERER (renderer) || gtk_check_version (4, 22, 0) == NULL;
}

static GskRenderNode *
create_texture_node (cairo_surface_t *surface, const graphene_rect_t *bounds)
{
  int height = cairo_image_surface_get_height (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = g_bytes_new (cairo_image_surface_get_data (surface), stride * height);
  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (
      cairo_image_surface_get_width (surface), height, GDK_MEMORY_DEFAULT, pixels, stride);

  return gsk_texture_node_new (texture, bounds);
}

static GskRenderNode *
create_cairo_node (cairo_surface_t *surface, const graphene_rect_t *bounds)
{
  GskRenderNode *node = gsk_cairo_node_new (bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_surface (cr, surface, bounds->origin.x, bounds->origin.y);
  cairo_paint (cr);
  cairo_destroy (cr);

  return node;
}

static GskRenderNode *
paint_tile (SowScenery *self, const GdkRectangle *area)
{
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (area->x, area->y, area->width, area->height);
  cairo_surface_t *surface = create_surface (self, area->width, area->height);
  cairo_t *cr = cairo_create (surface);
  GskRenderNode *node;

  cairo_save (cr);
  sow_camera_apply (&self->landscape.camera, cr, area->x, area->y);
  sow_landscape_draw (&self->landscape, cr);
  sow_sides_draw (&self->landscape.position, cr);
  cairo_restore (cr);

  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OVER);
  cairo_set_source_surface (cr, self->sky, -area->x, -area->y);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  node = prefers_textures (self) ? create_texture_node (surface, &bounds)
                                 : create_cairo_node (surface, &bounds);
  cairo_surface_destroy (surface);

  return node;
}

static void
sow_scenery_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SowScenery *self = SOW_SCENERY (widget);

  if (self->landscape.look == NULL)
    return;

  if (self->sky == NULL)
    {
      self->landscape.night = adw_style_manager_get_dark (adw_style_manager_get_default ());
      paint_sky (self, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
      prepare_foreground (self);
      lay_tiles (self, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
    }

  for (guint i = 0; i < self->tiles->len; i++)
    {
      Tile *tile = &g_array_index (self->tiles, Tile, i);

      if (tile->node == NULL)
        tile->node = paint_tile (self, &tile->area);
      gtk_snapshot_append_node (snapshot, tile->node);
    }
}

static void
sow_scenery_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SowScenery *self = SOW_SCENERY (widget);
  const GdkRectangle *last;

  if (self->tiles->len == 0)
    return;

  last = &g_array_index (self->tiles, Tile, self->tiles->len - 1).area;
  if (last->x + last->width != width || last->y + last->height != height)
    forget_picture (self);
}

static void
sow_scenery_unmap (GtkWidget *widget)
{
  forget_picture (SOW_SCENERY (widget));

  GTK_WIDGET_CLASS (sow_scenery_parent_class)->unmap (widget);
}

static void
sow_scenery_finalize (GObject *object)
{
  SowScenery *self = SOW_SCENERY (object);

  g_array_unref (self->tiles);
  g_array_unref (self->landscape.scorches);
  sow_image_cache_free (self->landscape.images);

  G_OBJECT_CLASS (sow_scenery_parent_class)->finalize (object);
}

static void
sow_scenery_class_init (SowSceneryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_scenery_finalize;

  widget_class->snapshot = sow_scenery_snapshot;
  widget_class->size_allocate = sow_scenery_size_allocate;
  widget_class->unmap = sow_scenery_unmap;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sow_scenery_init (SowScenery *self)
{
  self->landscape.camera = (SowCamera){ .zoom = 1, .magnify = 1 };
  self->landscape.images = sow_image_cache_new ();
  self->landscape.scorches = g_array_new (FALSE, FALSE, sizeof (SowScorch));
  self->tiles = g_array_new (FALSE, FALSE, sizeof (Tile));
  g_array_set_clear_func (self->tiles, tile_clear);

  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (forget_picture), NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (forget_picture), self, G_CONNECT_SWAPPED);
}

GtkWidget *
sow_scenery_new (void)
{
  return g_object_new (SOW_TYPE_SCENERY, NULL);
}

void
sow_scenery_set_camera (SowScenery *self, const SowCamera *camera)
{
  g_return_if_fail (SOW_IS_SCENERY (self));

  self->landscape.camera = *camera;
  forget_picture (self);
}

static void
repaint (SowScenery *self, const graphene_rect_t *bounds)
{
  GdkRectangle damage = sow_camera_cover (&self->landscape.camera, bounds);

  for (guint i = 0; i < self->tiles->len; i++)
    if (gdk_rectangle_intersect (&g_array_index (self->tiles, Tile, i).area, &damage, NULL))
      tile_clear (&g_array_index (self->tiles, Tile, i));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sow_scenery_reset (SowScenery *self, const SowPosition *position, const SowTerrain *original)
{
  const SowLandscapeLook *look = sow_landscape_get_look (position->settings.landscape);
  double horizon = 0;

  g_return_if_fail (SOW_IS_SCENERY (self));

  for (int i = 0; i < original->n_points; i++)
    horizon += original->y[i] / original->n_points;

  /* A replay that jumps about keeps its sky. */
  if (look != self->landscape.look || horizon != self->horizon)
    forget_picture (self);
  else
    repaint (self, &GRAPHENE_RECT_INIT (-FAR_AWAY, -FAR_AWAY, 2 * FAR_AWAY, 2 * FAR_AWAY));

  self->horizon = horizon;
  self->landscape.look = look;
  self->landscape.position = *position;
  self->landscape.original = *original;
  g_array_set_size (self->landscape.scorches, 0);
}

void
sow_scenery_reshape (SowScenery *self, const SowTerrain *terrain)
{
  SowTerrain *shown = &self->landscape.position.terrain;
  SowTerrainRange changed = sow_terrain_compare (shown, terrain);
  double magnify = self->landscape.camera.magnify;
  double top = terrain->field.height, bottom = 0;
  /* At a side the ground beyond follows. */
  double left = changed.first > 0 ? changed.first * SOW_TERRAIN_SPACING : -FAR_AWAY;
  double right = changed.end < terrain->n_points ? changed.end * SOW_TERRAIN_SPACING : FAR_AWAY;

  if (sow_terrain_range_is_empty (changed))
    return;

  for (int i = MAX (changed.first - 2, 0); i < MIN (changed.end + 2, terrain->n_points); i++)
    {
      top = MIN (top, MIN (shown->y[i], terrain->y[i]));
      bottom = MAX (bottom, MAX (shown->y[i], terrain->y[i]));
      bottom = MAX (bottom, self->landscape.original.y[i]);
    }

  left -= SOW_PROP_SIZE * 0.6 * magnify;
  right += SOW_PROP_SIZE * 0.6 * magnify;
  top -= MAX (SOW_PROP_SIZE * magnify, SOW_POST_HEIGHT);
  bottom += SOW_SURFACE_REACH * magnify;

  *shown = *terrain;
  repaint (self, &GRAPHENE_RECT_INIT (left, top, right - left, bottom - top));
}

void
sow_scenery_scorch (SowScenery *self, SowPoint place, double radius)
{
  SowScorch scorch = { place, radius };

  g_array_append_val (self->landscape.scorches, scorch);
  repaint (self, &GRAPHENE_RECT_INIT (place.x - radius, place.y - radius, 2 * radius, 2 * radius));
}
