/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/actors/sow-arrow-actor.h"

#include <math.h>

/* The arrow starts this far beyond the muzzle, and grows with each unit of velocity. */
#define GAP 6
#define LENGTH_PER_VELOCITY 0.2
#define HEAD_SIZE 8

struct _SowArrowActor
{
  SowActor parent_instance;

  SowPoint pivot;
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

  cairo_translate (cr, self->pivot.x, self->pivot.y);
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
  SowPoint tip;

  g_return_if_fail (SOW_IS_ARROW_ACTOR (self));

  if (tank == NULL)
    {
      sow_actor_redraw (SOW_ACTOR (self), NULL);
      return;
    }

  self->color = color;
  self->pivot = sow_tank_get_pivot (tank);
  self->heading = -(tank->facing > 0 ? tank->aim.angle : 180 - tank->aim.angle) * G_PI / 180;
  self->start = tank->size + GAP;
  self->length = self->start + tank->aim.velocity * LENGTH_PER_VELOCITY;
  tip = (SowPoint){ self->pivot.x + cos (self->heading) * self->length,
                    self->pivot.y + sin (self->heading) * self->length };

  bounds = sow_bounds_around (self->pivot, HEAD_SIZE);
  sow_bounds_include (&bounds, tip, 2 * HEAD_SIZE);
  sow_actor_redraw (SOW_ACTOR (self), &bounds);
}

SowAim
sow_arrow_aim_at (const SowTank *tank, SowPoint point)
{
  SowPoint pivot = sow_tank_get_pivot (tank);
  double ahead = (point.x - pivot.x) * tank->facing;
  double above = point.y < pivot.y ? pivot.y - point.y : 0;

  return (SowAim){
    .angle = round (atan2 (above, ahead) * 180 / G_PI),
    .velocity = (hypot (ahead, above) - (tank->size + GAP)) / LENGTH_PER_VELOCITY,
  };
}
