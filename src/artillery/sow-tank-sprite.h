/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/sow-position.h"
#include "artillery/sow-sprite.h"

G_BEGIN_DECLS

/* A tank or its wreck. Its aim, health and shield are in the world's position, under its seat. */
#define SOW_TYPE_TANK_SPRITE (sow_tank_sprite_get_type ())
G_DECLARE_FINAL_TYPE (SowTankSprite, sow_tank_sprite, SOW, TANK_SPRITE, SowSprite)

guint sow_tank_sprite_get_seat (SowTankSprite *self);

/* 1 as it fires, and back to 0 soon after. */
double sow_tank_sprite_get_recoil (SowTankSprite *self);

/* Whether it hangs from a parachute. */
gboolean sow_tank_sprite_get_parachute (SowTankSprite *self);

G_END_DECLS
