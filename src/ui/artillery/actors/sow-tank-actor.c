/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/actors/sow-tank-actor.h"

#include <math.h>

#include "artillery/world/sow-tank-sprite.h"
#include "ui/common/sow-widgets.h"

#define MAX_TILT 0.35

/* A tank is drawn with these measures, and the drawing is then scaled to the size of the tank. */
#define BODY_SIZE 50
#define PIVOT_HEIGHT 40
#define MUZZLE_LENGTH 50
#define MUZZLE_WIDTH 5
#define RECOIL_LENGTH 12
#define SHIELD_SIZE 84
#define PARACHUTE_SIZE 64
#define FLASH_SIZE 30
#define REACH (MUZZLE_LENGTH + FLASH_SIZE)

/* All that the picture depends on. */
typedef struct
{
  SowPoint base;
  double tilt;
  double angle;
  double recoil;
  int facing;
  gboolean wrecked;
  gboolean shielded;
  gboolean parachute;
} Pose;

struct _SowTankActor
{
  SowActor parent_instance;

  const SowPosition *position;
  GListModel *sprites;
  guint seat;
  int color;
  double scale;
  Pose pose;
};

G_DEFINE_FINAL_TYPE (SowTankActor, sow_tank_actor, SOW_TYPE_ACTOR)

static gboolean
pose_equal (const Pose *a, const Pose *b)
{
  return a->base.x == b->base.x && a->base.y == b->base.y && a->tilt == b->tilt &&
         a->angle == b->angle && a->recoil == b->recoil && a->facing == b->facing &&
         a->wrecked == b->wrecked && a->shielded == b->shielded && a->parachute == b->parachute;
}

/* It leans with the ground under its tracks, and not while it is in the air. */
static double
find_tilt (const SowTerrain *terrain, SowPoint base)
{
  double reach = terrain->field.tank_size * 0.4;
  double rise =
      sow_terrain_get_y (terrain, base.x + reach) - sow_terrain_get_y (terrain, base.x - reach);
  double contact = 1 - (sow_terrain_get_y (terrain, base.x) - base.y) / reach;

  return CLAMP (atan2 (rise, 2 * reach), -MAX_TILT, MAX_TILT) * CLAMP (contact, 0, 1);
}

static gboolean
sow_tank_actor_update (SowActor *actor, double seconds)
{
  SowTankActor *self = SOW_TANK_ACTOR (actor);
  const SowTank *tank = &self->position->tanks[self->seat];
  Pose pose = {
    .base = tank->base,
    .angle = tank->aim.angle,
    .facing = tank->facing,
    .wrecked = tank->health == 0,
    .shielded = tank->shield > 0,
  };
  graphene_rect_t bounds;

  if (self->sprites != NULL)
    {
      g_autoptr (SowTankSprite) sprite = g_list_model_get_item (self->sprites, self->seat);

      pose.base = sow_sprite_get_place (SOW_SPRITE (sprite));
      pose.parachute = sow_tank_sprite_get_parachute (sprite);
      if (sow_widget_may_animate (self))
        pose.recoil = sow_tank_sprite_get_recoil (sprite);
    }
  pose.tilt = find_tilt (&self->position->terrain, pose.base);

  if (!pose_equal (&pose, &self->pose))
    {
      self->pose = pose;
      bounds =
          GRAPHENE_RECT_INIT (-REACH, -PIVOT_HEIGHT - REACH, 2 * REACH, REACH + PIVOT_HEIGHT + 20);
      graphene_rect_scale (&bounds, self->scale, self->scale, &bounds);
      graphene_rect_offset (&bounds, pose.base.x, pose.base.y);
      sow_actor_redraw (actor, &bounds);
    }

  return TRUE;
}

static void
draw_muzzle (SowTankActor *self, cairo_t *cr, SowImageCache *images)
{
  double recoil = self->pose.recoil;

  cairo_save (cr);
  cairo_translate (cr, 0, -PIVOT_HEIGHT);
  cairo_scale (cr, self->pose.facing, 1);
  cairo_rotate (cr, -self->pose.angle * G_PI / 180);
  cairo_translate (cr, MUZZLE_LENGTH / 2.0 - recoil * RECOIL_LENGTH, 0);
  sow_image_cache_paint (images, cr, "muzzle", self->color, MUZZLE_LENGTH, MUZZLE_WIDTH, 1);

  if (recoil > 0.4)
    {
      cairo_translate (cr, (MUZZLE_LENGTH + FLASH_SIZE) / 2.0, 0);
      sow_image_cache_paint (images, cr, "explosion-hit", SOW_NO_COLOR, FLASH_SIZE, FLASH_SIZE,
                             (recoil - 0.4) / 0.6);
    }
  cairo_restore (cr);
}

static void
sow_tank_actor_draw (SowActor *actor, cairo_t *cr, SowImageCache *images)
{
  SowTankActor *self = SOW_TANK_ACTOR (actor);
  const Pose *pose = &self->pose;
  double kick = pose->recoil * 3 * pose->facing * sow_direction (pose->angle).x;

  cairo_translate (cr, pose->base.x - kick, pose->base.y);
  cairo_scale (cr, self->scale, self->scale);

  if (pose->parachute)
    {
      cairo_save (cr);
      cairo_translate (cr, 0, -PIVOT_HEIGHT - PARACHUTE_SIZE / 2.0);
      sow_image_cache_paint (images, cr, "parachute", self->color, PARACHUTE_SIZE, PARACHUTE_SIZE,
                             1);
      cairo_restore (cr);
    }

  if (!pose->wrecked)
    draw_muzzle (self, cr, images);

  cairo_translate (cr, 0, -BODY_SIZE / 2.0);
  cairo_save (cr);
  cairo_rotate (cr, pose->tilt);
  cairo_scale (cr, pose->facing, 1);
  sow_image_cache_paint (images, cr, pose->wrecked ? "tank-wreck" : "tank-base", self->color,
                         BODY_SIZE, BODY_SIZE, 1);
  cairo_restore (cr);

  if (pose->shielded)
    sow_image_cache_paint (images, cr, "shield", SOW_NO_COLOR, SHIELD_SIZE, SHIELD_SIZE, 1);
}

static void
sow_tank_actor_finalize (GObject *object)
{
  g_clear_object (&SOW_TANK_ACTOR (object)->sprites);

  G_OBJECT_CLASS (sow_tank_actor_parent_class)->finalize (object);
}

static void
sow_tank_actor_class_init (SowTankActorClass *klass)
{
  SowActorClass *actor_class = SOW_ACTOR_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_tank_actor_finalize;

  actor_class->layer = SOW_LAYER_TANKS;
  actor_class->update = sow_tank_actor_update;
  actor_class->draw = sow_tank_actor_draw;
}

static void
sow_tank_actor_init (SowTankActor *self)
{
}

SowActor *
sow_tank_actor_new (const SowPosition *position, guint seat, guint color, GListModel *sprites)
{
  SowTankActor *self = g_object_new (SOW_TYPE_TANK_ACTOR, NULL);

  self->position = position;
  self->seat = seat;
  self->color = color;
  self->scale = (double) position->tanks[seat].size / BODY_SIZE;
  g_set_object (&self->sprites, sprites);

  return SOW_ACTOR (self);
}
