/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/sow-sprite-private.h"
#include "artillery/sow-world.h"

#define RECOIL_STEPS 40

struct _SowTankSprite
{
  SowSprite parent_instance;

  guint seat;
  const SowToll *toll;
  int recoil_steps;
  gboolean parachute;
};

G_DEFINE_FINAL_TYPE (SowTankSprite, sow_tank_sprite, SOW_TYPE_SPRITE)

static void
sow_tank_sprite_advance (SowSprite *sprite)
{
  SowTankSprite *self = SOW_TANK_SPRITE (sprite);
  const SowPosition *position = sow_world_get_position (sow_sprite_get_world (sprite));

  sow_sprite_move (sprite, position->tanks[self->seat].base);
  self->recoil_steps = MAX (self->recoil_steps - 1, 0);
  self->parachute = self->toll->parachute && self->toll->speed > 0;
}

static void
sow_tank_sprite_class_init (SowTankSpriteClass *klass)
{
  SOW_SPRITE_CLASS (klass)->advance = sow_tank_sprite_advance;
}

static void
sow_tank_sprite_init (SowTankSprite *self)
{
}

SowSprite *
sow_tank_sprite_new (guint seat, const SowToll *toll)
{
  SowTankSprite *self = g_object_new (SOW_TYPE_TANK_SPRITE, NULL);

  self->seat = seat;
  self->toll = toll;

  return SOW_SPRITE (self);
}

void
sow_tank_sprite_kick (SowTankSprite *self)
{
  self->recoil_steps = RECOIL_STEPS;
}

void
sow_tank_sprite_rest (SowTankSprite *self, SowPoint base)
{
  self->recoil_steps = 0;
  self->parachute = FALSE;
  sow_sprite_put (SOW_SPRITE (self), base);
}

double
sow_tank_sprite_get_recoil (SowTankSprite *self)
{
  g_return_val_if_fail (SOW_IS_TANK_SPRITE (self), 0);

  return (double) self->recoil_steps / RECOIL_STEPS;
}

gboolean
sow_tank_sprite_get_parachute (SowTankSprite *self)
{
  g_return_val_if_fail (SOW_IS_TANK_SPRITE (self), FALSE);

  return self->parachute;
}
