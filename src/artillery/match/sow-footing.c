/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>

#include "artillery/match/sow-position.h"

/* Where tanks can stand, and how they get there. */

/* The most that the ground may rise or fall under a tank in one unit of driving. */
#define MAX_GRADE 2
/* The steepest that a tank leans. On steeper ground its upper track digs in. */
#define MAX_LEAN 0.6
/* From the bottom of the field to the surface of a flood. */
#define FLOOD_DEPTH 110

/* From a tank's middle to where the ends of its tracks bear on the ground. */
static double
get_track_reach (const SowPosition *self)
{
  return self->settings.rules.firm_ground ? self->settings.field.tank_size * 2 / 5.0 : 0;
}

static double
get_track_slope (const SowPosition *self, double x)
{
  double reach = self->settings.field.tank_size * 2 / 5.0;
  double drop =
      sow_terrain_get_y (&self->terrain, x + reach) - sow_terrain_get_y (&self->terrain, x - reach);

  return CLAMP (drop / (2 * reach), -MAX_LEAN, MAX_LEAN);
}

/* Whether the current tank can drive one unit further from @x, to the right if @way is 1. */
static gboolean
is_way_clear (const SowPosition *self, double x, int way)
{
  double front = x + way * get_track_reach (self);
  double drop =
      sow_terrain_get_y (&self->terrain, front + way) - sow_terrain_get_y (&self->terrain, front);

  for (guint i = 0; i < self->n_mines; i++)
    {
      double ahead = (self->mines[i].x - x) * way;

      if (ahead > self->settings.field.tank_size / 2.0 &&
          ahead < self->settings.field.tank_size * 0.75)
        return FALSE;
    }

  /* A tank does not drive into a flood, but it may drive out. */
  if (drop > 0 &&
      sow_terrain_get_y (&self->terrain, front + way) > sow_position_get_flood_level (self))
    return FALSE;

  return fabs (drop) <= MAX_GRADE && sow_position_has_room (self, self->seat, x + way);
}

double
sow_position_get_flood_level (const SowPosition *self)
{
  if (sow_position_get_landscape (self)->flood == SOW_FLOOD_NONE)
    return INFINITY;

  return self->settings.field.height - FLOOD_DEPTH;
}

gboolean
sow_position_is_sunk (const SowPosition *self, double y)
{
  return y - self->settings.field.tank_size / 2.0 > sow_position_get_flood_level (self);
}

SowPoint
sow_position_get_footing (const SowPosition *self, double x)
{
  double reach = get_track_reach (self);
  double left = sow_terrain_get_y (&self->terrain, x - reach);
  double right = sow_terrain_get_y (&self->terrain, x + reach);

  return (SowPoint){ x, MAX ((left + right) / 2, MAX (left, right) - MAX_LEAN * reach) };
}

double
sow_position_get_lean (const SowPosition *self, guint seat)
{
  const SowTank *tank = &self->tanks[seat];
  double gap = fabs (sow_position_get_footing (self, tank->base.x).y - tank->base.y);

  return get_track_slope (self, tank->base.x) * fmax (1 - gap / (tank->size / 2.0), 0);
}

gboolean
sow_position_is_buried (const SowPosition *self, guint seat)
{
  const SowTank *tank = &self->tanks[seat];

  return tank->base.y - sow_position_get_footing (self, tank->base.x).y > tank->size / 4.0;
}

void
sow_position_set_down (SowPosition *self, guint seat, double x)
{
  if (self->settings.rules.firm_ground)
    sow_terrain_crush (&self->terrain, sow_position_get_footing (self, x),
                       get_track_slope (self, x), self->tanks[seat].size / 2.0);

  self->tanks[seat].base = sow_position_get_footing (self, x);
}

gboolean
sow_position_has_room (const SowPosition *self, guint seat, double x)
{
  if (!sow_field_holds_tank (&self->settings.field, x))
    return FALSE;

  for (guint other = 0; other < self->n_tanks; other++)
    if (other != seat && self->tanks[other].health > 0 &&
        fabs (self->tanks[other].base.x - x) < self->settings.field.tank_size)
      return FALSE;

  return TRUE;
}

double
sow_position_find_room (const SowPosition *self, guint seat, double x)
{
  int homeward = self->tanks[seat].base.x < x ? -1 : 1;

  for (int away = 0; away < self->settings.field.width; away++)
    for (int side = 1; side >= -1; side -= 2)
      if (sow_position_has_room (self, seat, round (x) + side * homeward * away))
        return round (x) + side * homeward * away;

  return self->tanks[seat].base.x;
}

double
sow_position_plan_jump (const SowPosition *self, int distance)
{
  double x = self->tanks[self->seat].base.x;
  int left = CLAMP (distance, -SOW_JUMP_RANGE, SOW_JUMP_RANGE);

  while (left != 0 && !sow_position_has_room (self, self->seat, x + left))
    left -= left < 0 ? -1 : 1;

  return x + left;
}

double
sow_position_plan_drive (const SowPosition *self, int distance)
{
  const SowTank *tank = &self->tanks[self->seat];
  int way = distance < 0 ? -1 : 1;
  double x = tank->base.x;

  if (sow_position_is_buried (self, self->seat))
    return x;

  for (int left = MIN (ABS (distance), tank->fuel); left > 0 && is_way_clear (self, x, way); left--)
    x += way;

  return x;
}
