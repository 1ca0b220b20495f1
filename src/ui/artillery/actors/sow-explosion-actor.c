/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/actors/sow-explosion-actor.h"

#include "ui/artillery/drawing/sow-item-look.h"
#include "ui/artillery/drawing/sow-shapes.h"
#include "ui/common/sow-widgets.h"

/* Before it is magnified, no blast is drawn smaller than this. */
#define LEAST_RADIUS 17
#define STAR_RADIUS 24
#define GROW_SECONDS 0.16
#define RING_SECONDS 0.3
#define RING_REACH 1.35

struct _SowExplosionActor
{
  SowActor parent_instance;

  SowExplosion *sprite;
  SowBlast blast;
  gboolean animated;
  double age;
  double progress;
};

G_DEFINE_FINAL_TYPE (SowExplosionActor, sow_explosion_actor, SOW_TYPE_ACTOR)

static double
ease_out (double fraction)
{
  return adw_easing_ease (ADW_EASE_OUT_CUBIC, MIN (fraction, 1));
}

static gboolean
sow_explosion_actor_update (SowActor *actor, double seconds)
{
  SowExplosionActor *self = SOW_EXPLOSION_ACTOR (actor);
  graphene_rect_t bounds = sow_bounds_around (self->blast.place, self->blast.radius * RING_REACH);

  self->animated = sow_widget_may_animate (self);
  self->age = sow_sprite_get_age (SOW_SPRITE (self->sprite));
  self->progress = sow_explosion_get_progress (self->sprite);
  if (seconds == SOW_ALL_THE_REST || self->progress >= 1)
    return FALSE;

  sow_actor_redraw (actor, &bounds, STAR_RADIUS);

  return TRUE;
}

static void
draw_ring (cairo_t *cr, guint32 color, double radius, double spent)
{
  sow_add_circle (cr, 0, 0, radius * RING_REACH * ease_out (spent));
  sow_stroke_color (cr, color, 1 - spent * spent, 1 + 7 * (1 - spent));
  cairo_new_path (cr);
}

static void
sow_explosion_actor_draw (SowActor *actor, cairo_t *cr, SowImageCache *images)
{
  SowExplosionActor *self = SOW_EXPLOSION_ACTOR (actor);
  const SowItemLook *look = sow_item_get_look (self->blast.weapon);
  const SowItemInfo *info = sow_item_get_info (self->blast.weapon);
  gboolean hit = SOW_IS_HIT_EXPLOSION (self->sprite) && info->damage > 0;
  const char *usual = hit ? "sprites/explosion-hit" : "sprites/explosion-missed";
  double radius = MAX (self->blast.radius / sow_actor_get_camera (actor)->magnify, LEAST_RADIUS);
  double alpha = 1;

  sow_actor_move_to (actor, cr, self->blast.place);

  if (self->animated)
    {
      if (self->age < RING_SECONDS && info->earth != SOW_EARTH_SHAKE)
        draw_ring (cr, look->color, radius, self->age / RING_SECONDS);

      /* At its full size an image is copied and need not be filtered, so it grows only at first. */
      if (self->age < GROW_SECONDS)
        {
          double growth = 0.2 + 0.8 * adw_easing_ease (ADW_EASE_OUT_BACK, self->age / GROW_SECONDS);

          cairo_scale (cr, growth, growth);
        }
      cairo_translate (cr, 0, -MIN (radius * 0.25, 14) * self->progress);
      alpha = MIN (2 * (1 - self->progress), 1);
    }

  sow_image_cache_paint (images, cr, look->explosion != NULL ? look->explosion : usual,
                         SOW_NO_COLOR, 2 * radius, 2 * radius, alpha);

  /* Whatever the weapon, a hit begins with the same star. */
  if (hit && look->explosion != NULL && radius > STAR_RADIUS && self->age < RING_SECONDS)
    sow_image_cache_paint (images, cr, usual, SOW_NO_COLOR, 2 * STAR_RADIUS, 2 * STAR_RADIUS, 1);
}

static void
sow_explosion_actor_finalize (GObject *object)
{
  g_object_unref (SOW_EXPLOSION_ACTOR (object)->sprite);

  G_OBJECT_CLASS (sow_explosion_actor_parent_class)->finalize (object);
}

static void
sow_explosion_actor_class_init (SowExplosionActorClass *klass)
{
  SowActorClass *actor_class = SOW_ACTOR_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_explosion_actor_finalize;

  actor_class->layer = SOW_LAYER_EXPLOSIONS;
  actor_class->update = sow_explosion_actor_update;
  actor_class->draw = sow_explosion_actor_draw;
}

static void
sow_explosion_actor_init (SowExplosionActor *self)
{
}

SowActor *
sow_explosion_actor_new (SowExplosion *sprite)
{
  SowExplosionActor *self = g_object_new (SOW_TYPE_EXPLOSION_ACTOR, NULL);

  self->sprite = g_object_ref (sprite);
  self->blast = *sow_explosion_get_blast (sprite);

  return SOW_ACTOR (self);
}
