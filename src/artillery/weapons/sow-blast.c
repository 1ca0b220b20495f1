/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>

#include "artillery/weapons/sow-shot.h"

/* What a blast does to the tanks, the mines and the ground, as its weapon's row says. */

#define WALL_HEIGHT 170
/* How far a quake lowers the ground at its centre. */
#define QUAKE_DEPTH 25

static void
hurt_tank (SowShot *self, const SowShell *shell, guint seat, int damage)
{
  SowTank *tank = &self->position->tanks[seat];

  if (sow_shot_smashes (self, shell))
    {
      tank->shield = 0;
      tank->deflector = FALSE;
    }

  if (sow_item_has_trait (shell->weapon, SOW_TRAIT_PIERCING))
    sow_shot_wound (self, seat, damage);
  else
    sow_shot_strike (self, seat, damage);
}

static void
hurt_tanks (SowShot *self, SowShell *shell, const SowItemInfo *info)
{
  SowPosition *position = self->position;
  SowTank *owner = &position->tanks[shell->seat];
  int full = info->damage * (100 - shell->weakened) / 100;
  int drained = 0;

  for (guint seat = 0; seat < position->n_tanks; seat++)
    {
      double distance = sow_tank_get_distance (&position->tanks[seat], shell->body.place);
      double share = (int) seat == shell->struck ? 1 : 1 - distance / info->radius;
      int lost_before = self->damage[seat].lost;

      if (share <= 0 || position->tanks[seat].health == 0)
        continue;

      shell->blast.hit = TRUE;
      hurt_tank (self, shell, seat,
                 (info->traits & SOW_TRAIT_EVEN) != 0 ? full : ceil (full * share));
      if ((info->traits & SOW_TRAIT_DRAINING) != 0 && (owner->allies & 1u << seat) == 0)
        drained += self->damage[seat].lost - lost_before;
    }

  drained = owner->health > 0 ? MIN (drained, owner->full_health - owner->health) : 0;
  owner->health += drained;
  self->damage[shell->seat].healed += drained;
}

static void
trip_mines (SowShot *self, SowPoint centre, double radius)
{
  for (guint i = self->position->n_mines; i-- > 0;)
    {
      SowPoint place = sow_position_get_mine_place (self->position, i);
      SowPoint way = { place.x - centre.x, place.y - centre.y };

      if (way.x * way.x + way.y * way.y < radius * radius)
        sow_shot_trip_mine (self, i);
    }
}

/* A wall that would rise through a tank rises beside it. */
static double
find_wall_place (const SowPosition *position, double x)
{
  for (guint seat = 0; seat < position->n_tanks; seat++)
    {
      const SowTank *tank = &position->tanks[seat];

      if (tank->health > 0 && fabs (x - tank->base.x) < tank->size)
        return tank->base.x + copysign (tank->size, x - tank->base.x);
    }

  return x;
}

static void
move_earth (SowShot *self, SowPoint centre, const SowItemInfo *info)
{
  SowTerrain *terrain = &self->position->terrain;
  gboolean firm = self->position->settings.rules.firm_ground;
  double radius = info->crater > 0 ? info->crater : info->radius;
  SowTerrainRange touched = { 0 };
  gboolean loose = TRUE;

  switch (info->earth)
    {
    case SOW_EARTH_DIG:
      touched = sow_terrain_dig (terrain, centre, radius);
      loose = !firm;
      break;
    case SOW_EARTH_PILE:
      if (firm && self->firm == NULL)
        self->firm = g_memdup2 (terrain, sizeof *terrain);
      touched = sow_terrain_pile (terrain, centre, radius);
      break;
    case SOW_EARTH_SHAKE:
      touched =
          sow_terrain_hollow (terrain, (SowPoint){ centre.x, centre.y + QUAKE_DEPTH }, radius);
      break;
    case SOW_EARTH_WALL:
      touched = sow_terrain_build (terrain, find_wall_place (self->position, centre.x), radius,
                                   WALL_HEIGHT);
      loose = FALSE;
      break;
    case SOW_EARTH_LEAVE:
      break;
    }

  if (loose)
    self->loose = sow_terrain_range_join (self->loose, touched);
  self->earth_moved |= !sow_terrain_range_is_empty (touched);
}

gboolean
sow_shot_smashes (const SowShot *self, const SowShell *shell)
{
  return self->position->settings.rules.shield_breaking &&
         sow_item_has_trait (shell->weapon, SOW_TRAIT_SMASHING);
}

void
sow_shot_explode (SowShot *self, SowShell *shell)
{
  const SowItemInfo *info = sow_item_get_info (shell->weapon);

  sow_shell_end (shell, info->radius);

  if (sow_position_get_rules (self->position)->blast_damage)
    {
      hurt_tanks (self, shell, info);
      if (info->damage > 0)
        trip_mines (self, shell->body.place, info->radius);
      move_earth (self, shell->body.place, info);
    }
  else if (shell->struck >= 0)
    sow_shot_wound (self, shell->struck, G_MAXINT);
}
