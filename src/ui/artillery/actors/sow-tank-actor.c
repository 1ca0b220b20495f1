/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/actors/sow-tank-actor.h"

#include <math.h>

#include "artillery/world/sow-tank-sprite.h"
#include "ui/artillery/drawing/sow-shapes.h"
#include "ui/artillery/drawing/sow-team-look.h"
#include "ui/common/sow-widgets.h"

/* A tank is drawn with these measures, and the drawing is then scaled to the size of the tank. */
#define BODY_SIZE 50
#define PIVOT_HEIGHT 40
#define MUZZLE_LENGTH 50
#define MUZZLE_WIDTH 5
#define RECOIL_LENGTH 12
#define FLASH_SIZE 30
#define HALO_RADIUS 62
#define HOP_HEIGHT 24
#define HOP_SECONDS 0.45
/* How far all of it reaches from a point that is as high as the pivot. */
#define REACH (MUZZLE_LENGTH + FLASH_SIZE)

/* The shares of its health under which it looks dented, and battered. */
#define DENTED 0.67
#define BATTERED 0.34

/* The yes-or-no parts of a pose. */
enum
{
  SHIELDED = 1 << 0,
  DEFLECTING = 1 << 1,
  PARACHUTING = 1 << 2,
  BOOSTING = 1 << 3,
  /* Under the earth or the flood. */
  HIDDEN = 1 << 4,
  CURRENT = 1 << 5,
  CROWNED = 1 << 6,
};

/* All that the picture depends on. */
typedef struct
{
  SowPoint base;
  double tilt;
  double angle;
  double recoil;
  double hop;
  double health;
  int facing;
  guint flags;
} Pose;

struct _SowTankActor
{
  SowActor parent_instance;

  const SowPosition *position;
  GListModel *sprites;
  guint seat;
  int color;
  /* NULL if it is in no team. */
  const char *badge;
  double scale;

  double cheer_left;
  double boost_left;
  Pose pose;
};

G_DEFINE_FINAL_TYPE (SowTankActor, sow_tank_actor, SOW_TYPE_ACTOR)

static gboolean
pose_equal (const Pose *a, const Pose *b)
{
  return a->base.x == b->base.x && a->base.y == b->base.y && a->tilt == b->tilt &&
         a->angle == b->angle && a->recoil == b->recoil && a->hop == b->hop &&
         a->health == b->health && a->facing == b->facing && a->flags == b->flags;
}

static guint
find_flags (SowTankActor *self)
{
  const SowPosition *position = self->position;
  const SowTank *tank = &position->tanks[self->seat];
  gboolean ended = position->phase == SOW_PHASE_ROUND_OVER || position->phase == SOW_PHASE_OVER;
  guint flags = 0;

  if (tank->shield > 0)
    flags |= SHIELDED;
  if (tank->deflector)
    flags |= DEFLECTING;
  if (self->boost_left > 0)
    flags |= BOOSTING;
  if (sow_position_is_buried (position, self->seat) ||
      sow_position_is_sunk (position, tank->base.y))
    flags |= HIDDEN;
  if (self->sprites != NULL && position->phase == SOW_PHASE_PLAYING && position->seat == self->seat)
    flags |= CURRENT;
  if (ended && (sow_position_get_round_winners (position) & 1U << self->seat) != 0)
    flags |= CROWNED;

  return flags;
}

static gboolean
sow_tank_actor_update (SowActor *actor, double seconds)
{
  SowTankActor *self = SOW_TANK_ACTOR (actor);
  const SowTank *tank = &self->position->tanks[self->seat];
  graphene_rect_t bounds;
  Pose pose;

  self->boost_left = MAX (self->boost_left - seconds, 0);
  if (seconds != SOW_ALL_THE_REST)
    self->cheer_left = MAX (self->cheer_left - seconds, 0);

  pose = (Pose){
    .base = tank->base,
    .tilt = atan (sow_position_get_lean (self->position, self->seat)),
    .angle = tank->aim.angle,
    .hop = HOP_HEIGHT * fabs (sin (self->cheer_left * G_PI / HOP_SECONDS)),
    .health = (double) tank->health / tank->full_health,
    .facing = tank->facing,
    .flags = find_flags (self),
  };

  if (self->sprites != NULL)
    {
      g_autoptr (SowTankSprite) sprite = g_list_model_get_item (self->sprites, self->seat);

      pose.base = sow_sprite_get_place (SOW_SPRITE (sprite));
      if (sow_tank_sprite_get_parachute (sprite))
        pose.flags |= PARACHUTING;
      if (sow_widget_may_animate (self))
        pose.recoil = sow_tank_sprite_get_recoil (sprite);
    }

  if (!pose_equal (&pose, &self->pose))
    {
      self->pose = pose;
      bounds = sow_bounds_around (pose.base, 0);
      sow_actor_redraw (actor, &bounds, (PIVOT_HEIGHT + REACH) * self->scale);
    }

  return TRUE;
}

/* Paints a square image with its centre at @x, @y. */
static void
paint_part (SowTankActor *self,
            cairo_t *cr,
            SowImageCache *images,
            const char *name,
            double x,
            double y,
            double size)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  sow_image_cache_paint (images, cr, name, self->color, size, size, 1);
  cairo_restore (cr);
}

static void
draw_halo (cairo_t *cr)
{
  sow_add_circle (cr, 0, -BODY_SIZE / 2.0, HALO_RADIUS);
  sow_set_source_color (cr, 0xffffff, 0.2);
  cairo_fill (cr);
  sow_add_circle (cr, 0, -BODY_SIZE / 2.0, HALO_RADIUS * 0.75);
  sow_set_source_color (cr, 0xffffff, 0.3);
  cairo_fill (cr);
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
  sow_image_cache_paint (images, cr, "sprites/muzzle", self->color, MUZZLE_LENGTH, MUZZLE_WIDTH, 1);

  if (recoil > 0.4)
    {
      cairo_translate (cr, (MUZZLE_LENGTH + FLASH_SIZE) / 2.0, 0);
      sow_image_cache_paint (images, cr, "sprites/explosion-hit", SOW_NO_COLOR, FLASH_SIZE,
                             FLASH_SIZE, (recoil - 0.4) / 0.6);
    }
  cairo_restore (cr);
}

/* This and the next draw around the centre of the body, which faces right. */
static void
draw_crewed_body (SowTankActor *self, cairo_t *cr, SowImageCache *images)
{
  const Pose *pose = &self->pose;

  if (pose->health < BATTERED)
    paint_part (self, cr, images, "sprites/smoke", -22, -30, 56);
  if (self->badge != NULL)
    {
      cairo_move_to (cr, -20, 8);
      cairo_line_to (cr, -24, -34);
      sow_stroke_color (cr, SOW_INK, 1, 2.5);
      cairo_new_path (cr);
      paint_part (self, cr, images, self->badge, -24, -40, 30);
    }
  if ((pose->flags & BOOSTING) != 0)
    paint_part (self, cr, images, "sprites/jet", 0, 38, 32);

  paint_part (self, cr, images, "sprites/tank-base", 0, 0, BODY_SIZE);
  if (pose->health < DENTED)
    paint_part (self, cr, images, "sprites/tank-dented", 0, 0, BODY_SIZE);
  if (pose->health < BATTERED)
    paint_part (self, cr, images, "sprites/tank-battered", 0, 0, BODY_SIZE);
  if ((pose->flags & CROWNED) != 0)
    paint_part (self, cr, images, "sprites/crown", 0, -32, 30);
}

static void
draw_body (SowTankActor *self, cairo_t *cr, SowImageCache *images)
{
  gboolean wrecked = self->pose.health == 0;

  if (self->position->tanks[self->seat].passive)
    paint_part (self, cr, images, wrecked ? "sprites/target-wreck" : "sprites/target", 0, 0,
                BODY_SIZE);
  else if (wrecked)
    paint_part (self, cr, images, "sprites/tank-wreck", 0, 0, BODY_SIZE);
  else
    draw_crewed_body (self, cr, images);
}

static void
sow_tank_actor_draw (SowActor *actor, cairo_t *cr, SowImageCache *images)
{
  SowTankActor *self = SOW_TANK_ACTOR (actor);
  const Pose *pose = &self->pose;
  double kick = pose->recoil * 3 * pose->facing * sow_direction (pose->angle).x;

  sow_actor_move_to (actor, cr, pose->base);
  cairo_scale (cr, self->scale, self->scale);
  if ((pose->flags & CURRENT) != 0)
    draw_halo (cr);
  cairo_translate (cr, -kick, -pose->hop);

  if ((pose->flags & HIDDEN) != 0)
    cairo_push_group (cr);
  if ((pose->flags & PARACHUTING) != 0)
    paint_part (self, cr, images, "sprites/parachute", 0, -PIVOT_HEIGHT - 32, 64);
  if (sow_tank_is_active (&self->position->tanks[self->seat]))
    draw_muzzle (self, cr, images);

  /* On a slope its centre is higher, so that its tracks lie on the ground. */
  cairo_translate (cr, 0, -BODY_SIZE / 2.0 / cos (pose->tilt));
  cairo_save (cr);
  cairo_rotate (cr, pose->tilt);
  cairo_scale (cr, pose->facing, 1);
  draw_body (self, cr, images);
  cairo_restore (cr);

  if ((pose->flags & SHIELDED) != 0)
    paint_part (self, cr, images, "sprites/shield", 0, 0, 84);
  if ((pose->flags & DEFLECTING) != 0)
    paint_part (self, cr, images, "sprites/deflector-dome", 0, 0, 100);

  if ((pose->flags & HIDDEN) != 0)
    {
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, 0.55);
    }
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
sow_tank_actor_new (const SowPosition *position, guint seat, SowPlayer *player, GListModel *sprites)
{
  SowTankActor *self = g_object_new (SOW_TYPE_TANK_ACTOR, NULL);

  self->position = position;
  self->seat = seat;
  self->color = sow_player_get_color (player);
  if (sow_player_get_team (player) != 0 && sow_position_get_rules (position)->teams)
    self->badge = sow_team_get_badge (sow_player_get_team (player));
  self->scale = (double) position->tanks[seat].size / BODY_SIZE;
  g_set_object (&self->sprites, sprites);

  return SOW_ACTOR (self);
}

void
sow_tank_actor_cheer (SowTankActor *self, double seconds)
{
  /* A whole number of hops begins and ends on the ground. */
  self->cheer_left = floor (seconds / HOP_SECONDS) * HOP_SECONDS;
}

void
sow_tank_actor_boost (SowTankActor *self, double seconds)
{
  self->boost_left = seconds;
}
