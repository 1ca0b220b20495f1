/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/gunners/sow-gunnery.h"

#include <math.h>

/* After n steps, at the time t, a shell has moved t times its velocity at launch and
 * q = n (n - 1) / 2 * SOW_STEP² times the acceleration. Along a given direction that makes two
 * linear equations in q and in the distance u = velocity * t. */
gboolean
sow_gunnery_solve (const SowPosition *position,
                   SowPoint target,
                   double elevation,
                   double wind,
                   SowAim *aim)
{
  const SowTank *tank = &position->tanks[position->seat];
  double gravity = position->settings.gravity;
  double angle = (target.x - tank->base.x) * tank->facing >= 0 ? elevation : 180 - elevation;
  SowBody unit = sow_tank_launch (tank, (SowAim){ angle, 1 });
  SowPoint way = { target.x - unit.place.x, target.y - unit.place.y };
  double determinant = unit.velocity.x * gravity - unit.velocity.y * wind;
  SowAim max = sow_world_settings_get_max_aim (&position->settings);
  double velocity = max.velocity + 1;

  if (determinant != 0)
    {
      double u = (way.x * gravity - way.y * wind) / determinant;
      double q = (unit.velocity.x * way.y - unit.velocity.y * way.x) / determinant;

      if (q > 0)
        velocity = u / (SOW_STEP / 2 + sqrt (SOW_STEP * SOW_STEP / 4 + 2 * q));
    }

  *aim = sow_aim_snap ((SowAim){ angle, velocity }, max);

  return velocity >= SOW_MIN_VELOCITY && velocity <= max.velocity;
}

gboolean
sow_gunnery_is_under_fire (const SowPosition *position, double margin)
{
  guint opponents = sow_position_get_opponents (position, position->seat);
  double x = position->tanks[position->seat].base.x;

  for (guint seat = 0; seat < position->n_tanks; seat++)
    {
      const SowTank *tank = &position->tanks[seat];

      if ((opponents & 1u << seat) != 0 && tank->memory.shots > 0 &&
          fabs (tank->base.x + tank->memory.reach - x) < margin)
        return TRUE;
    }

  return FALSE;
}
