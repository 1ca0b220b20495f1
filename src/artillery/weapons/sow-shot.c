/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/weapons/sow-shot.h"

/* Counts @damage to the tank at @seat for whoever is doing it. */
static void
credit (SowShot *self, guint seat, int damage)
{
  if ((self->position->tanks[self->culprit].allies & 1u << seat) == 0)
    self->dealt[self->culprit] += damage;
}

void
sow_shot_clear (SowShot *self)
{
  g_clear_pointer (&self->shells, g_ptr_array_unref);
  g_clear_pointer (&self->firm, g_free);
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
  shell->seat = self->culprit;
  g_ptr_array_add (self->shells, shell);

  return shell;
}

void
sow_shot_trip_mine (SowShot *self, guint index)
{
  SowPosition *position = self->position;
  SowBody body = { .place = sow_position_get_mine_place (position, index) };
  SowShell *shell = sow_shot_add_shell (self, SOW_ITEM_MINE, body);

  shell->motion = SOW_MOTION_SMOULDERING;
  shell->seat = position->mines[index].seat;
  sow_position_remove_mine (position, index);
}

void
sow_shot_wound (SowShot *self, guint seat, int damage)
{
  SowTank *tank = &self->position->tanks[seat];
  int lost = MIN (damage, tank->health);

  if (lost == tank->health && sow_position_is_protected (self->position, seat))
    {
      lost--;
      self->damage[seat].spared++;
    }

  self->damage[seat].lost += lost;
  credit (self, seat, lost);
  if (tank->drafted)
    {
      self->position->tanks[1 - seat].points =
          MIN (self->position->tanks[1 - seat].points + lost, SOW_MAX_COUNT);
      return;
    }

  tank->health -= lost;
  if (lost == 0 || tank->health > 0)
    return;

  tank->shield = 0;
  tank->deflector = FALSE;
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
  credit (self, seat, absorbed);
  sow_shot_wound (self, seat, damage - absorbed);
}
