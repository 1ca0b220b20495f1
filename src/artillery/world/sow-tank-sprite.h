/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/weapons/sow-shot.h"
#include "artillery/world/sow-sprite.h"

G_BEGIN_DECLS

/* A tank or its wreck. Its place in the world's sprites is its seat in the world's position. */
#define SOW_TYPE_TANK_SPRITE (sow_tank_sprite_get_type ())
G_DECLARE_FINAL_TYPE (SowTankSprite, sow_tank_sprite, SOW, TANK_SPRITE, SowSprite)

/* For the world, which owns @tank and @damage. They are read at each step. */
SowSprite *sow_tank_sprite_new (const SowTank *tank, const SowTankDamage *damage);

/* For the world: starts the recoil, or ends all movement and puts the sprite where its tank is. */
void sow_tank_sprite_kick (SowTankSprite *self);
void sow_tank_sprite_rest (SowTankSprite *self);

/* 1 as it fires, and back to 0 soon after. */
double sow_tank_sprite_get_recoil (SowTankSprite *self);

/* Whether it hangs from a parachute. */
gboolean sow_tank_sprite_get_parachute (SowTankSprite *self);

G_END_DECLS
