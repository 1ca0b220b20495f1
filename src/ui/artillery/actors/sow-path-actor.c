/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/actors/sow-path-actor.h"

#include "ui/artillery/drawing/sow-shapes.h"

#define DOT_RADIUS 3.4
#define RIM_WIDTH 1.4
#define CROSS_REACH 9

struct _SowPathActor
{
  SowActor parent_instance;

  GArray *dots;
  guint color;
  double opacity;
  gboolean marks_end;
};

G_DEFINE_FINAL_TYPE (SowPathActor, sow_path_actor, SOW_TYPE_ACTOR)

static void
fill_dots (SowPathActor *self, cairo_t *cr, double radius, double shade)
{
  GdkRGBA paint = sow_art_get_paint (self->color, shade);

  cairo_set_source_rgba (cr, paint.red, paint.green, paint.blue, self->opacity);
  for (guint i = 0; i < self->dots->len; i++)
    {
      SowPoint dot = g_array_index (self->dots, SowPoint, i);

      sow_add_circle (cr, dot.x, dot.y, radius * sow_actor_get_camera (SOW_ACTOR (self))->magnify);
      cairo_fill (cr);
    }
}

static void
draw_cross (SowPathActor *self, cairo_t *cr)
{
  GdkRGBA paint = sow_art_get_paint (self->color, 0);

  sow_actor_move_to (SOW_ACTOR (self), cr,
                     g_array_index (self->dots, SowPoint, self->dots->len - 1));
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, side * CROSS_REACH, -CROSS_REACH);
      cairo_line_to (cr, -side * CROSS_REACH, CROSS_REACH);
    }

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  sow_stroke_color (cr, SOW_INK, 1, 12);
  sow_stroke_color (cr, 0xffffff, 1, 9);
  gdk_cairo_set_source_rgba (cr, &paint);
  cairo_set_line_width (cr, 5);
  cairo_stroke (cr);
}

/* A pale rim keeps every colour visible against every sky. */
static void
sow_path_actor_draw (SowActor *actor, cairo_t *cr, SowImageCache *images)
{
  fill_dots (SOW_PATH_ACTOR (actor), cr, DOT_RADIUS + RIM_WIDTH, 0.85);
  fill_dots (SOW_PATH_ACTOR (actor), cr, DOT_RADIUS, -0.2);
  if (SOW_PATH_ACTOR (actor)->marks_end)
    draw_cross (SOW_PATH_ACTOR (actor), cr);
}

static void
sow_path_actor_finalize (GObject *object)
{
  g_array_unref (SOW_PATH_ACTOR (object)->dots);

  G_OBJECT_CLASS (sow_path_actor_parent_class)->finalize (object);
}

static void
sow_path_actor_class_init (SowPathActorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sow_path_actor_finalize;

  SOW_ACTOR_CLASS (klass)->layer = SOW_LAYER_PATHS;
  SOW_ACTOR_CLASS (klass)->draw = sow_path_actor_draw;
}

static void
sow_path_actor_init (SowPathActor *self)
{
  self->dots = g_array_new (FALSE, FALSE, sizeof (SowPoint));
}

SowActor *
sow_path_actor_new (double opacity)
{
  SowPathActor *self = g_object_new (SOW_TYPE_PATH_ACTOR, NULL);

  self->opacity = opacity;

  return SOW_ACTOR (self);
}

void
sow_path_actor_set (SowPathActor *self,
                    const SowPoint *points,
                    guint n_points,
                    guint stride,
                    guint color)
{
  graphene_rect_t bounds;

  g_return_if_fail (SOW_IS_PATH_ACTOR (self));

  self->color = color;
  g_array_set_size (self->dots, 0);
  if (n_points == 0)
    {
      sow_actor_hide (SOW_ACTOR (self));
      return;
    }

  bounds = sow_bounds_around (points[0], 0);
  for (guint i = 0; i < n_points; i += stride)
    {
      g_array_append_val (self->dots, points[i]);
      sow_bounds_include (&bounds, points[i], 0);
    }

  sow_actor_redraw (SOW_ACTOR (self), &bounds, 2 * CROSS_REACH);
}

void
sow_path_actor_mark_end (SowPathActor *self)
{
  self->marks_end = TRUE;
}
