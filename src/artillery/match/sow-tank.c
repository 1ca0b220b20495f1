/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/match/sow-tank.h"

#include <math.h>

/* Narrows the part of a step, from @enter to @leave, that is within @touch of @centre along one
 * axis. */
static gboolean
clip (double from, double to, double centre, double touch, double *enter, double *leave)
{
  double low = centre - touch;
  double high = centre + touch;

  if (MAX (from, to) < low || MIN (from, to) > high)
    return FALSE;

  if (from != to)
    {
      double at_low = (low - from) / (to - from);
      double at_high = (high - from) / (to - from);

      *enter = fmax (*enter, fmin (at_low, at_high));
      *leave = fmin (*leave, fmax (at_low, at_high));
    }

  return *enter <= *leave;
}

gboolean
sow_tank_has (const SowTank *self, SowItem item)
{
  return item == SOW_ITEM_SHELL ? !self->drafted : self->stock[item] > 0;
}

SowItem
sow_tank_get_first_weapon (const SowTank *self)
{
  for (SowItem weapon = 0; weapon < SOW_N_WEAPONS; weapon++)
    if (sow_tank_has (self, weapon))
      return weapon;

  return SOW_ITEM_SHELL;
}

gboolean
sow_tank_is_active (const SowTank *self)
{
  return self->health > 0 && !self->passive;
}

SowPoint
sow_tank_get_centre (const SowTank *self)
{
  return (SowPoint){ self->base.x, self->base.y - self->size / 2.0 };
}

SowPoint
sow_tank_get_pivot (const SowTank *self)
{
  return (SowPoint){ self->base.x, self->base.y - self->size * 4 / 5.0 };
}

SowBody
sow_tank_launch (const SowTank *self, SowAim aim)
{
  SowPoint pivot = sow_tank_get_pivot (self);
  SowPoint along = sow_direction (aim.angle);

  along.x *= self->facing;

  return (SowBody){
    .place = { pivot.x + along.x * self->size, pivot.y + along.y * self->size },
    .velocity = { along.x * aim.velocity, along.y * aim.velocity },
  };
}

gboolean
sow_tank_sweep (const SowTank *self, SowPoint from, SowPoint to, double *fraction)
{
  SowPoint centre = sow_tank_get_centre (self);
  double touch = (self->size + SOW_SHELL_SIZE) / 2.0;
  double leave = 1;

  *fraction = 0;

  return clip (from.x, to.x, centre.x, touch, fraction, &leave) &&
         clip (from.y, to.y, centre.y, touch, fraction, &leave);
}

double
sow_tank_get_distance (const SowTank *self, SowPoint point)
{
  SowPoint centre = sow_tank_get_centre (self);
  double dx = fmax (fabs (point.x - centre.x) - self->size / 2.0, 0);
  double dy = fmax (fabs (point.y - centre.y) - self->size / 2.0, 0);

  return sqrt (dx * dx + dy * dy);
}
