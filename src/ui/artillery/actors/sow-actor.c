/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/actors/sow-actor.h"

typedef struct
{
  const SowCamera *camera;
  SowImageCache *images;

  graphene_rect_t bounds;
  double margin;
  GdkRectangle area;
} SowActorPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SowActor, sow_actor, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  SowActor *self = SOW_ACTOR (area);
  SowActorPrivate *priv = sow_actor_get_instance_private (self);

  /* GTK draws even an area of no size. */
  if (width == 0 || height == 0)
    return;

  sow_camera_apply (priv->camera, cr, priv->area.x, priv->area.y);
  SOW_ACTOR_GET_CLASS (self)->draw (self, cr, priv->images);
}

static GdkRectangle
cover (SowActorPrivate *priv)
{
  double margin = priv->margin * priv->camera->magnify;
  graphene_rect_t bounds;

  graphene_rect_inset_r (&priv->bounds, -margin, -margin, &bounds);
  if (graphene_rect_get_area (&bounds) == 0)
    return (GdkRectangle){ 0 };

  return sow_camera_cover (priv->camera, &bounds);
}

static void
sow_actor_class_init (SowActorClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sow_actor_init (SowActor *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}

void
sow_actor_redraw (SowActor *self, const graphene_rect_t *bounds, double margin)
{
  SowActorPrivate *priv = sow_actor_get_instance_private (self);
  GdkRectangle before = cover (priv);
  GdkRectangle after;

  priv->bounds = *bounds;
  priv->margin = margin;

  after = cover (priv);
  if (!gdk_rectangle_equal (&before, &after))
    gtk_widget_queue_allocate (gtk_widget_get_parent (GTK_WIDGET (self)));
  if (after.width > 0)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sow_actor_hide (SowActor *self)
{
  sow_actor_redraw (self, graphene_rect_zero (), 0);
}

const SowCamera *
sow_actor_get_camera (SowActor *self)
{
  SowActorPrivate *priv = sow_actor_get_instance_private (self);

  return priv->camera;
}

void
sow_actor_move_to (SowActor *self, cairo_t *cr, SowPoint place)
{
  double magnify = sow_actor_get_camera (self)->magnify;

  cairo_translate (cr, place.x, place.y);
  cairo_scale (cr, magnify, magnify);
}

double
sow_actor_get_ceiling (SowActor *self)
{
  SowActorPrivate *priv = sow_actor_get_instance_private (self);

  return sow_camera_to_world (priv->camera, (SowPoint){ 0, 0 }).y;
}

void
sow_actor_enter (SowActor *self, const SowCamera *camera, SowImageCache *images)
{
  SowActorPrivate *priv = sow_actor_get_instance_private (self);

  priv->camera = camera;
  priv->images = images;
}

void
sow_actor_allocate (SowActor *self, const GdkRectangle *view)
{
  SowActorPrivate *priv = sow_actor_get_instance_private (self);
  GdkRectangle area = cover (priv);

  if (!gdk_rectangle_intersect (&area, view, &priv->area))
    priv->area = (GdkRectangle){ 0 };

  gtk_widget_measure (GTK_WIDGET (self), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (GTK_WIDGET (self), &priv->area, -1);
}

graphene_rect_t
sow_bounds_around (SowPoint centre, double radius)
{
  return GRAPHENE_RECT_INIT (centre.x - radius, centre.y - radius, 2 * radius, 2 * radius);
}

void
sow_bounds_include (graphene_rect_t *bounds, SowPoint centre, double radius)
{
  graphene_rect_t square = sow_bounds_around (centre, radius);

  graphene_rect_union (bounds, &square, bounds);
}
