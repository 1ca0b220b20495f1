/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/actors/sow-burst-actor.h"

#include <math.h>

#include "core/sow-color.h"
#include "core/sow-random.h"
#include "ui/artillery/drawing/sow-shapes.h"

#define MAX_BITS 40
/* Bits fade over this share of their life. */
#define FADING_SHARE 0.3

typedef struct
{
  SowPoint velocity;
  double spin;
  double size;
} Bit;

struct _SowBurstActor
{
  SowActor parent_instance;

  SowBurst burst;
  SowPoint place;
  Bit bits[MAX_BITS];
  /* It is negative during the delay. */
  double age;
};

G_DEFINE_FINAL_TYPE (SowBurstActor, sow_burst_actor, SOW_TYPE_ACTOR)

/* How far from the burst's place a bit has come. */
static SowPoint
locate (SowBurstActor *self, const Bit *bit)
{
  const SowBurst *burst = &self->burst;
  double coasted = self->age;
  double pulled = self->age * self->age / 2;

  if (burst->drag > 0)
    {
      coasted = (1 - exp (-burst->drag * self->age)) / burst->drag;
      pulled = (self->age - coasted) / burst->drag;
    }

  return (SowPoint){ bit->velocity.x * coasted + burst->pull.x * pulled,
                     bit->velocity.y * coasted + burst->pull.y * pulled };
}

static gboolean
sow_burst_actor_update (SowActor *actor, double seconds)
{
  SowBurstActor *self = SOW_BURST_ACTOR (actor);
  double magnify = sow_actor_get_camera (actor)->magnify;
  graphene_rect_t bounds = { 0 };

  if (seconds == 0 || seconds == SOW_ALL_THE_REST)
    return TRUE;

  self->age += seconds;
  if (self->age < 0 || self->age >= self->burst.seconds)
    return self->age < 0;

  for (int i = 0; i < self->burst.count; i++)
    {
      SowPoint offset = locate (self, &self->bits[i]);
      SowPoint place = { self->place.x + offset.x * magnify, self->place.y + offset.y * magnify };

      if (i == 0)
        bounds = sow_bounds_around (place, 0);
      sow_bounds_include (&bounds, place, 0);
    }
  sow_actor_redraw (actor, &bounds, self->burst.size * (1 + self->burst.growth) * 0.71);

  return TRUE;
}

static void
sow_burst_actor_draw (SowActor *actor, cairo_t *cr, SowImageCache *images)
{
  SowBurstActor *self = SOW_BURST_ACTOR (actor);
  const SowBurst *burst = &self->burst;
  double spent = self->age / burst->seconds;
  double alpha = MIN ((1 - spent) / FADING_SHARE, 1);
  double growth = 1 + burst->growth * adw_easing_ease (ADW_EASE_OUT_QUINT, spent);
  double full_size = burst->size * (1 + burst->growth);

  sow_actor_move_to (actor, cr, self->place);

  for (int i = 0; i < burst->count; i++)
    {
      const Bit *bit = &self->bits[i];
      SowPoint offset = locate (self, bit);

      if (burst->image == NULL)
        {
          sow_add_circle (cr, offset.x, offset.y, bit->size * growth / 2);
          sow_set_source_color (
              cr, burst->rgb != 0 ? burst->rgb : sow_color_get_rgb (i % (SOW_N_COLORS - 1)), alpha);
          cairo_fill (cr);
          continue;
        }

      cairo_save (cr);
      cairo_translate (cr, offset.x, offset.y);
      cairo_rotate (cr, bit->spin * self->age);
      cairo_scale (cr, burst->size * growth / full_size, burst->size * growth / full_size);
      sow_image_cache_paint (images, cr, burst->image, burst->paint, full_size, full_size, alpha);
      cairo_restore (cr);
    }
}

static void
sow_burst_actor_class_init (SowBurstActorClass *klass)
{
  SowActorClass *actor_class = SOW_ACTOR_CLASS (klass);

  actor_class->layer = SOW_LAYER_EXPLOSIONS;
  actor_class->update = sow_burst_actor_update;
  actor_class->draw = sow_burst_actor_draw;
}

static void
sow_burst_actor_init (SowBurstActor *self)
{
}

SowActor *
sow_burst_actor_new (const SowBurst *burst, SowPoint place)
{
  SowBurstActor *self = g_object_new (SOW_TYPE_BURST_ACTOR, NULL);
  SowRandom random;

  self->burst = *burst;
  self->burst.count = MIN (burst->count, MAX_BITS);
  self->place = place;
  self->age = -burst->delay;

  /* The place is the seed, so that a replay throws the same bits. */
  sow_random_init (&random, sow_seed_derive ((gint64) place.x, (gint64) (place.y + burst->speed)));

  for (int i = 0; i < self->burst.count; i++)
    {
      /* Each bit has a slice of the spread to itself, so that they do not bunch. */
      double share = (i + sow_random_between (&random, 0, 1)) / self->burst.count;
      double angle = (2 * share - 1) * burst->spread * G_PI / 180;
      double speed = sow_random_between (&random, 0.5, 1) * burst->speed;

      self->bits[i].velocity = (SowPoint){ speed * sin (angle), -speed * cos (angle) };
      self->bits[i].spin = sow_random_between (&random, -1, 1) * burst->spin;
      self->bits[i].size = sow_random_between (&random, 0.55, 1) * burst->size;
    }

  return SOW_ACTOR (self);
}
