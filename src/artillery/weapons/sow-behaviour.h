/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/weapons/sow-shot.h"

G_BEGIN_DECLS

/* When in its flight a weapon does what is special to it. */
typedef enum
{
  SOW_MOMENT_NEVER,
  SOW_MOMENT_LAUNCH,
  /* After every step in the air. */
  SOW_MOMENT_FLIGHT,
  SOW_MOMENT_APEX,
  /* It meets the ground; on a tank it explodes like any other. */
  SOW_MOMENT_GROUND,
  /* It meets the ground or a tank. */
  SOW_MOMENT_IMPACT,
} SowMoment;

/* A plane flies at this speed, and drops the middle one of its bombs after so many steps. Its bombs
 * leave it at SOW_BOMB_SPEED, forward and downward. */
#define SOW_PLANE_SPEED 460
#define SOW_PLANE_APPROACH 156
#define SOW_BOMB_SPEED 120

/* What a weapon does besides flying and exploding. At @moment, for the first @times times, @run is
 * called, and the shell does not explode unless @run makes it. */
typedef struct
{
  SowMoment moment;
  int times;
  void (*run) (SowShot *shot, SowShell *shell);
} SowBehaviour;

/* The result is static. For a weapon that only explodes, its moment is SOW_MOMENT_NEVER. */
const SowBehaviour *sow_weapon_get_behaviour (SowItem weapon);

G_END_DECLS
