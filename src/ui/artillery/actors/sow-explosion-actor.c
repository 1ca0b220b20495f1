/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/actors/sow-explosion-actor.h"

#include <math.h>

#include "core/sow-random.h"
#include "ui/artillery/drawing/sow-item-look.h"
#include "ui/artillery/drawing/sow-landscape.h"
#include "ui/common/sow-widgets.h"

#define MAX_CHIPS 24
#define CHIP_SIZE 4
#define CHIP_SECONDS 0.6
#define CHIP_GRAVITY 700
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

  /* The velocities of what it throws up. */
  SowPoint chips[MAX_CHIPS];
  guint n_chips;
};

G_DEFINE_FINAL_TYPE (SowExplosionActor, sow_explosion_actor, SOW_TYPE_ACTOR)

static double
ease_out (double fraction)
{
  return adw_easing_ease (ADW_EASE_OUT_CUBIC, MIN (fraction, 1));
}

static guint
count_chips (SowExplosionActor *self)
{
  return self->animated && self->age < CHIP_SECONDS ? self->n_chips : 0;
}

static SowPoint
locate_chip (SowExplosionActor *self, guint index)
{
  return (SowPoint){
    self->blast.place.x + self->chips[index].x * self->age,
    self->blast.place.y + (self->chips[index].y + CHIP_GRAVITY * self->age / 2) * self->age,
  };
}

static gboolean
sow_explosion_actor_update (SowActor *actor, double seconds)
{
  SowExplosionActor *self = SOW_EXPLOSION_ACTOR (actor);
  graphene_rect_t bounds =
      sow_bounds_around (self->blast.place, self->blast.radius * RING_REACH + 4);

  self->animated = sow_widget_may_animate (self);
  self->age = sow_sprite_get_age (SOW_SPRITE (self->sprite));
  self->progress = sow_explosion_get_progress (self->sprite);
  if (seconds == SOW_ALL_THE_REST || self->progress >= 1)
    return FALSE;

  for (guint i = 0; i < count_chips (self); i++)
    sow_bounds_include (&bounds, locate_chip (self, i), CHIP_SIZE);
  sow_actor_redraw (actor, &bounds);

  return TRUE;
}

/* Two in three are earth, and the rest sparks. */
static void
draw_chips (SowExplosionActor *self, cairo_t *cr, guint32 spark_color)
{
  const guint32 colors[] = { 0x63452c, spark_color, 0xb5835a };
  double size = CHIP_SIZE * (1 - pow (self->age / CHIP_SECONDS, 3));

  for (guint kind = 0; kind < G_N_ELEMENTS (colors); kind++)
    {
      for (guint i = kind; i < count_chips (self); i += G_N_ELEMENTS (colors))
        {
          SowPoint place = locate_chip (self, i);

          sow_add_circle (cr, place.x, place.y, size * (0.5 + i % 4 / 6.0));
        }
      sow_set_source_color (cr, colors[kind], 1);
      cairo_fill (cr);
    }
}

static void
draw_ring (SowExplosionActor *self, cairo_t *cr, guint32 color)
{
  double spent = self->age / RING_SECONDS;

  sow_add_circle (cr, 0, 0, self->blast.radius * RING_REACH * ease_out (spent));
  sow_set_source_color (cr, color, 1 - spent * spent);
  cairo_set_line_width (cr, 1 + 7 * (1 - spent));
  cairo_stroke (cr);
}

static void
sow_explosion_actor_draw (SowActor *actor, cairo_t *cr, SowImageCache *images)
{
  SowExplosionActor *self = SOW_EXPLOSION_ACTOR (actor);
  const SowItemLook *look = sow_item_get_look (self->blast.weapon);
  const char *image = SOW_IS_HIT_EXPLOSION (self->sprite) ? "explosion-hit" : "explosion-missed";
  double size = 2 * self->blast.radius;
  double alpha = 1;

  draw_chips (self, cr, look->color);
  cairo_translate (cr, self->blast.place.x, self->blast.place.y);

  if (self->animated)
    {
      double growth = 0.2 + 0.7 * ease_out (self->age / GROW_SECONDS) + 0.2 * self->progress;

      if (self->age < RING_SECONDS)
        draw_ring (self, cr, look->color);

      cairo_translate (cr, 0, -self->blast.radius * 0.25 * self->progress);
      cairo_scale (cr, growth, growth);
      alpha = MIN (2 * (1 - self->progress), 1);
    }

  sow_image_cache_paint (images, cr, look->explosion != NULL ? look->explosion : image,
                         SOW_NO_COLOR, size, size, alpha);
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

static void
throw_chips (SowExplosionActor *self)
{
  SowRandom random;

  /* The place is the seed, so that a replay throws the same chips. */
  sow_random_init (&random,
                   sow_seed_derive ((gint64) self->blast.place.x, (gint64) self->blast.place.y));
  self->n_chips = MIN (self->blast.radius / 2.5, MAX_CHIPS);

  for (guint i = 0; i < self->n_chips; i++)
    {
      SowPoint direction = sow_direction (sow_random_between (&random, 45, 135));
      double speed = sow_random_between (&random, 0.5, 1) * (90 + 4 * self->blast.radius);

      self->chips[i] = (SowPoint){ direction.x * speed, -fabs (direction.y) * speed };
    }
}

SowActor *
sow_explosion_actor_new (SowExplosion *sprite)
{
  SowExplosionActor *self = g_object_new (SOW_TYPE_EXPLOSION_ACTOR, NULL);

  self->sprite = g_object_ref (sprite);
  self->blast = *sow_explosion_get_blast (sprite);
  if (sow_item_get_info (self->blast.weapon)->earth != SOW_EARTH_LEAVE)
    throw_chips (self);

  return SOW_ACTOR (self);
}
