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
  double gravity = sow_position_get_gravity (position);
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

gboolean
sow_gunnery_solve_for (const SowPosition *position,
                       SowPoint target,
                       double elevation,
                       SowItem weapon,
                       SowAim *aim)
{
  const SowTank *tank = &position->tanks[position->seat];
  SowPoint pivot = sow_tank_get_pivot (tank);
  SowPoint way = { (target.x - pivot.x) * tank->facing, target.y - pivot.y };
  double angle = 90;

  if (weapon != SOW_ITEM_BEAM)
    return sow_gunnery_solve (
        position, target, elevation,
        position->wind - copysign (sow_item_get_info (weapon)->curve, target.x - pivot.x), aim);

  /* Halving finds the angle without the C library's trigonometry, which differs between processors.
   */
  for (int halving = 2; halving < 14; halving++)
    {
      SowPoint along = sow_direction (angle);

      angle += copysign (180.0 / (1 << halving), way.x * along.y - way.y * along.x);
    }

  *aim = sow_aim_snap ((SowAim){ angle, tank->aim.velocity },
                       sow_world_settings_get_max_aim (&position->settings));

  return way.y < tank->size / 2.0;
}

const SowTank *
sow_gunnery_find_target (const SowPosition *position)
{
  guint opponents = sow_position_get_opponents (position, position->seat);
  const SowTank *best = NULL;
  double least = INFINITY;

  for (guint seat = 0; seat < position->n_tanks; seat++)
    {
      const SowTank *tank = &position->tanks[seat];
      double cost = fabs (tank->base.x - position->tanks[position->seat].base.x);

      if (tank->health == 1 && sow_position_is_protected (position, seat))
        cost += position->settings.field.width;
      if ((opponents & 1u << seat) != 0 && cost < least)
        {
          best = tank;
          least = cost;
        }
    }

  g_assert (best != NULL);

  return best;
}

SowMove
sow_gunnery_fire (const SowPosition *position,
                  SowAim aim,
                  SowItem weapon,
                  double error,
                  SowRandom *random)
{
  SowAim max = sow_world_settings_get_max_aim (&position->settings);
  double draw = sow_random_between (random, -1, 1);

  aim.velocity *= 1 + error * copysign (sqrt (fabs (draw)), draw);

  return (SowMove){ SOW_MOVE_FIRE, sow_aim_snap (aim, max), weapon };
}

SowItem
sow_gunnery_prefer (const SowTank *tank, const SowItem *weapons)
{
  while (*weapons != SOW_ITEM_SHELL && !sow_tank_has (tank, *weapons))
    weapons++;

  return sow_tank_has (tank, *weapons) ? *weapons : sow_gunnery_find_dearest (tank->stock);
}

SowItem
sow_gunnery_find_dearest (const int stock[SOW_N_ITEMS])
{
  SowItem best = SOW_ITEM_SHELL;

  for (SowItem weapon = 1; weapon < SOW_N_WEAPONS; weapon++)
    if (stock[weapon] > 0 && sow_item_get_info (weapon)->price > sow_item_get_info (best)->price)
      best = weapon;

  return best;
}

gboolean
sow_gunnery_is_trapped (const SowPosition *position, guint seat)
{
  return sow_position_find_mine (position, seat) >= 0 || sow_position_is_buried (position, seat) ||
         sow_position_is_sunk (position, position->tanks[seat].base.y);
}

double
sow_gunnery_get_leeway (const SowPosition *position)
{
  double leeway = position->settings.field.tank_size;

  if (sow_position_get_rules (position)->blast_damage)
    leeway += sow_item_get_info (SOW_ITEM_SHELL)->radius;

  return leeway;
}

/* A range changes by twice the share that the velocity does. */
double
sow_gunnery_share_error (double miss, double distance)
{
  return miss / (2 * fmax (fabs (distance), SOW_TOO_CLOSE));
}
