/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/actors/sow-arrow-actor.h"

#include <math.h>

/* The arrow starts this far beyond the muzzle, and grows with the root of the velocity, so that
 * it is neither lost at a low one nor in the way at a high one. */
#define GAP 6
#define GROWTH 4.5
#define HEAD_SIZE 10

struct _SowArrowActor
{
  SowActor parent_instance;

  SowPoint base;
  double pivot_height;
  double heading;
  double start;
  double length;
  guint color;
};

G_DEFINE_FINAL_TYPE (SowArrowActor, sow_arrow_actor, SOW_TYPE_ACTOR)

static void
sow_arrow_actor_draw (SowActor *actor, cairo_t *cr, SowImageCache *images)
{
  SowArrowActor *self = SOW_ARROW_ACTOR (actor);
  GdkRGBA paint = sow_art_get_paint (self->color, 0);
  double neck = self->length - HEAD_SIZE;

  sow_actor_move_to (actor, cr, self->base);
  cairo_translate (cr, 0, -self->pivot_height);
  cairo_rotate (cr, self->heading);

  cairo_move_to (cr, self->start, 0);
  cairo_line_to (cr, neck, -HEAD_SIZE * 0.4);
  cairo_line_to (cr, neck - 2, -HEAD_SIZE);
  cairo_line_to (cr, self->length + HEAD_SIZE / 2.0, 0);
  cairo_line_to (cr, neck - 2, HEAD_SIZE);
  cairo_line_to (cr, neck, HEAD_SIZE * 0.4);
  cairo_close_path (cr);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 3);
  cairo_stroke_preserve (cr);
  gdk_cairo_set_source_rgba (cr, &paint);
  cairo_fill (cr);
}

static void
sow_arrow_actor_class_init (SowArrowActorClass *klass)
{
  SOW_ACTOR_CLASS (klass)->layer = SOW_LAYER_SHELLS;
  SOW_ACTOR_CLASS (klass)->draw = sow_arrow_actor_draw;
}

static void
sow_arrow_actor_init (SowArrowActor *self)
{
}

SowActor *
sow_arrow_actor_new (void)
{
  return g_object_new (SOW_TYPE_ARROW_ACTOR, NULL);
}

void
sow_arrow_actor_set (SowArrowActor *self, const SowTank *tank, guint color)
{
  graphene_rect_t bounds;

  g_return_if_fail (SOW_IS_ARROW_ACTOR (self));

  if (tank == NULL)
    {
      sow_actor_hide (SOW_ACTOR (self));
      return;
    }

  self->color = color;
  self->base = tank->base;
  self->pivot_height = tank->base.y - sow_tank_get_pivot (tank).y;
  self->heading = -(tank->facing > 0 ? tank->aim.angle : 180 - tank->aim.angle) * G_PI / 180;
  self->start = tank->size + GAP;
  self->length = self->start + sqrt (tank->aim.velocity) * GROWTH;

  bounds = sow_bounds_around (self->base, 0);
  sow_actor_redraw (SOW_ACTOR (self), &bounds, self->pivot_height + self->length + HEAD_SIZE);
}
