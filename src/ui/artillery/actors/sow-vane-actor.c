/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/actors/sow-vane-actor.h"

#include <math.h>

#include "ui/artillery/drawing/sow-landscape-look.h"
#include "ui/common/sow-widgets.h"

#define STAND_SIZE 120
/* This much of the stand is in the ground. */
#define STAND_FOOT 6
#define STREAMER_LENGTH 76
/* It flutters in so many jerks a second, which spares most frames the drawing of it. */
#define FLUTTER_RATE 15

struct _SowVaneActor
{
  SowActor parent_instance;

  const SowPosition *position;
  double time;

  /* What is shown. */
  SowPoint foot;
  int wind;
  int flutter;
};

G_DEFINE_FINAL_TYPE (SowVaneActor, sow_vane_actor, SOW_TYPE_ACTOR)

static gboolean
sow_vane_actor_update (SowActor *actor, double seconds)
{
  SowVaneActor *self = SOW_VANE_ACTOR (actor);
  double y = MIN (sow_terrain_get_y (&self->position->terrain, self->foot.x),
                  sow_position_get_flood_level (self->position));
  graphene_rect_t bounds;
  int flutter;

  if (seconds != SOW_ALL_THE_REST && sow_widget_may_animate (self))
    self->time += seconds;
  flutter = self->time * FLUTTER_RATE;

  if (y != self->foot.y || self->position->wind != self->wind || flutter != self->flutter)
    {
      self->foot.y = y;
      self->wind = self->position->wind;
      self->flutter = flutter;
      bounds = sow_bounds_around (self->foot, 0);
      sow_actor_redraw (actor, &bounds, STAND_SIZE);
    }

  return TRUE;
}

static void
sow_vane_actor_draw (SowActor *actor, cairo_t *cr, SowImageCache *images)
{
  SowVaneActor *self = SOW_VANE_ACTOR (actor);
  const SowLandscapeLook *look = sow_landscape_get_look (self->position->settings.landscape);
  /* The root lets a light wind show, too. */
  double strength = sqrt (MIN ((double) ABS (self->wind) / SOW_MAX_WIND, 1));

  sow_actor_move_to (actor, cr, self->foot);

  cairo_save (cr);
  cairo_translate (cr, 0, -look->tie_height);
  cairo_scale (cr, self->wind < 0 ? -1 : 1, 1);
  cairo_rotate (cr, look->calm_angle * G_PI / 180 * (1 - strength) +
                        0.09 * strength * sin (self->flutter * 1.1));
  cairo_scale (cr, 0.7 + 0.3 * strength, 0.55 + 0.45 * strength);
  cairo_translate (cr, STREAMER_LENGTH / 2.0, 0);
  sow_image_cache_paint (images, cr, look->streamer, SOW_NO_COLOR, STREAMER_LENGTH,
                         STREAMER_LENGTH / 2.0, 1);
  cairo_restore (cr);

  cairo_translate (cr, 0, STAND_FOOT - STAND_SIZE / 2.0);
  sow_image_cache_paint (images, cr, look->stand, SOW_NO_COLOR, STAND_SIZE, STAND_SIZE, 1);
}

static void
sow_vane_actor_class_init (SowVaneActorClass *klass)
{
  SowActorClass *actor_class = SOW_ACTOR_CLASS (klass);

  actor_class->layer = SOW_LAYER_PROPS;
  actor_class->update = sow_vane_actor_update;
  actor_class->draw = sow_vane_actor_draw;
}

static void
sow_vane_actor_init (SowVaneActor *self)
{
}

/* A place is better the further it is from any tank, and the higher and the more level. */
static double
rate_place (const SowPosition *position, double x)
{
  double room = 4 * STREAMER_LENGTH;

  if (sow_terrain_get_y (&position->terrain, x) > sow_position_get_flood_level (position))
    return -INFINITY;

  for (guint seat = 0; seat < position->n_tanks; seat++)
    room = MIN (room, fabs (position->tanks[seat].base.x - x));

  return room - 0.6 * sow_terrain_get_y (&position->terrain, x) -
         100 * fabs (sow_terrain_get_slope (&position->terrain, x));
}

SowActor *
sow_vane_actor_new (const SowPosition *position)
{
  SowVaneActor *self = g_object_new (SOW_TYPE_VANE_ACTOR, NULL);
  int width = position->settings.field.width;

  self->position = position;
  self->foot.x = width / 2.0;
  for (int x = width / 8; x < width * 7 / 8; x += 16)
    if (rate_place (position, x) > rate_place (position, self->foot.x))
      self->foot.x = x;

  return SOW_ACTOR (self);
}
