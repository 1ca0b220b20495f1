/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/world/sow-tank-sprite.h"

#include "artillery/world/sow-sprite-private.h"

#define RECOIL_STEPS 40

struct _SowTankSprite
{
  SowSprite parent_instance;

  const SowTank *tank;
  const SowTankDamage *damage;
  int recoil_steps;
  gboolean parachute;
};

G_DEFINE_FINAL_TYPE (SowTankSprite, sow_tank_sprite, SOW_TYPE_SPRITE)

static void
sow_tank_sprite_advance (SowSprite *sprite)
{
  SowTankSprite *self = SOW_TANK_SPRITE (sprite);

  sow_sprite_move (sprite, self->tank->base);
  self->recoil_steps = MAX (self->recoil_steps - 1, 0);
  self->parachute = self->damage->parachute && self->damage->speed > 0;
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
sow_tank_sprite_new (const SowTank *tank, const SowTankDamage *damage)
{
  SowTankSprite *self = g_object_new (SOW_TYPE_TANK_SPRITE, NULL);

  self->tank = tank;
  self->damage = damage;

  return SOW_SPRITE (self);
}

void
sow_tank_sprite_kick (SowTankSprite *self)
{
  self->recoil_steps = RECOIL_STEPS;
}

void
sow_tank_sprite_rest (SowTankSprite *self)
{
  self->recoil_steps = 0;
  self->parachute = FALSE;
  sow_sprite_put (SOW_SPRITE (self), self->tank->base);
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
