/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/weapons/sow-shot.h"

#include <math.h>

static void
blast (SowShot *self, SowShell *shell, const SowItemInfo *info)
{
  SowPosition *position = self->position;
  SowPoint centre = shell->body.place;
  SowTerrainRange touched = { 0 };

  for (guint seat = 0; seat < position->n_tanks; seat++)
    {
      double distance = sow_tank_get_distance (&position->tanks[seat], centre);
      double share = (int) seat == shell->struck ? 1 : 1 - distance / info->radius;

      if (share > 0 && position->tanks[seat].health > 0)
        {
          shell->blast.hit = TRUE;
          sow_shot_strike (self, seat, ceil (info->damage * share));
        }
    }

  if (info->earth == SOW_EARTH_DIG)
    touched = sow_terrain_dig (&position->terrain, centre, info->radius);
  else if (info->earth == SOW_EARTH_PILE)
    touched = sow_terrain_pile (&position->terrain, centre, info->radius);
  self->loose = sow_terrain_range_join (self->loose, touched);
  self->earth_moved |= !sow_terrain_range_is_empty (touched);
}

void
sow_shot_clear (SowShot *self)
{
  g_clear_pointer (&self->shells, g_ptr_array_unref);
}

SowOutcome
sow_shot_get_outcome (const SowShot *self)
{
  for (guint seat = 0; seat < self->position->n_tanks; seat++)
    if (self->damage[seat].lost + self->damage[seat].absorbed > 0)
      return SOW_OUTCOME_HIT;

  return self->landing;
}

SowShell *
sow_shot_add_shell (SowShot *self, SowItem weapon, SowBody body)
{
  SowShell *shell = sow_shell_new (weapon, body);

  shell->fragment = TRUE;
  g_ptr_array_add (self->shells, shell);

  return shell;
}

void
sow_shot_explode (SowShot *self, SowShell *shell)
{
  const SowItemInfo *info = sow_item_get_info (shell->weapon);

  sow_shell_end (shell, info->radius);

  if (sow_position_get_rules (self->position)->blast_damage)
    blast (self, shell, info);
  else if (shell->struck >= 0)
    sow_shot_wound (self, shell->struck, G_MAXINT);
}

void
sow_shot_wound (SowShot *self, guint seat, int damage)
{
  SowTank *tank = &self->position->tanks[seat];
  int lost = MIN (damage, tank->health);

  tank->health -= lost;
  self->damage[seat].lost += lost;
  if (lost == 0 || tank->health > 0)
    return;

  tank->shield = 0;
  self->obstacles &= ~(1u << seat);

  /* A tank is wrecked only once, so a chain of these ends. */
  if (sow_position_get_rules (self->position)->blast_damage)
    {
      SowBody inside = { .place = sow_tank_get_centre (tank) };

      sow_shot_add_shell (self, SOW_ITEM_SHELL, inside)->motion = SOW_MOTION_SMOULDERING;
    }
}

void
sow_shot_strike (SowShot *self, guint seat, int damage)
{
  SowTank *tank = &self->position->tanks[seat];
  int absorbed = MIN (damage, tank->shield);

  tank->shield -= absorbed;
  self->damage[seat].absorbed += absorbed;
  sow_shot_wound (self, seat, damage - absorbed);
}
