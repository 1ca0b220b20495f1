/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/weapons/sow-shot.h"

G_BEGIN_DECLS

/* When in its flight a weapon does what is special to it. */
typedef enum
{
  SOW_MOMENT_NEVER,
  SOW_MOMENT_LAUNCH,
  SOW_MOMENT_APEX,
  /* It meets the ground; on a tank it explodes like any other. */
  SOW_MOMENT_GROUND,
  /* It meets the ground or a tank. */
  SOW_MOMENT_IMPACT,
} SowMoment;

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
