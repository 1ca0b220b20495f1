/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/match/sow-position.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "core/sow-error.h"

/* How near a tank may stay to a mine without setting it off. */
#define MINE_TRIGGER 55

/* Of the team whose first seat is @first, the tank that has had the fewest turns, or -1. */
static int
find_next_in_team (const SowPosition *self, guint first)
{
  guint team = self->settings.rules.alternate_teams ? self->tanks[first].allies : 1u << first;
  int next = -1;

  if (g_bit_nth_lsf (team, -1) != (int) first)
    return -1;

  for (guint seat = first; seat < self->n_tanks; seat++)
    if ((team & 1u << seat) != 0 && sow_tank_is_active (&self->tanks[seat]) &&
        (next < 0 || self->tanks[seat].memory.shots < self->tanks[next].memory.shots))
      next = seat;

  return next;
}

/* One number that orders teams: by rounds won, and then by damage. */
static gint64
get_team_merit (const SowPosition *self, guint seat)
{
  gint64 merit = self->tanks[seat].score.rounds_won * (gint64) G_MAXINT;

  for (guint ally = 0; ally < self->n_tanks; ally++)
    if ((self->tanks[seat].allies & 1u << ally) != 0)
      merit += self->tanks[ally].score.damage;

  return merit;
}

static int
compare_seats (gconstpointer a, gconstpointer b, gpointer position)
{
  const SowPosition *self = position;
  guint first = *(const guint *) a;
  guint second = *(const guint *) b;
  gint64 lead = get_team_merit (self, second) - get_team_merit (self, first);

  if (lead != 0)
    return lead > 0 ? 1 : -1;

  return self->tanks[second].score.damage - self->tanks[first].score.damage;
}

static gboolean
check_tank (const SowPosition *self, const SowTank *tank, GError **error)
{
  double depth = tank->base.y - sow_position_get_footing (self, tank->base.x).y;
  SowItem weapon = tank->weapon;

  if (!sow_field_holds_tank (&self->settings.field, tank->base.x))
    return sow_fail (error, _ ("A tank is off the field"));
  if (!(depth > -0.01 && (depth < 0.01 || self->settings.rules.firm_ground) &&
        tank->base.y <= sow_field_get_bedrock (&self->settings.field)))
    return sow_fail (error, _ ("A tank does not stand on the ground"));
  if (tank->health < 0 || tank->health > tank->full_health)
    return sow_fail (error, _ ("A tank has more health than it can hold, or less than none"));
  if (ABS (tank->facing) != 1 ||
      !(tank->aim.angle <= sow_world_settings_get_max_aim (&self->settings).angle))
    return sow_fail (error, _ ("A tank aims where it cannot"));
  if (tank->score.rounds_won > self->round || tank->score.hits > tank->score.shots)
    return sow_fail (error, _ ("A player’s score does not fit the game"));

  if (weapon >= SOW_N_WEAPONS || (weapon != SOW_ITEM_SHELL && !sow_tank_has (tank, weapon)))
    return sow_fail (error, _ ("A tank has loaded a weapon that it does not have"));

  for (guint item = 0; item < SOW_N_ITEMS; item++)
    if (tank->stock[item] < 0 || tank->stock[item] > sow_position_get_rules (self)->max_stock)
      return sow_fail (error, _ ("A tank’s stock is impossible"));

  return TRUE;
}

static gboolean
phase_fits (const SowPosition *self)
{
  gboolean contested = sow_position_is_contested (self);
  const SowTank *tank = &self->tanks[self->seat];

  if ((self->phase == SOW_PHASE_DRAFT) == sow_position_is_pool_empty (self))
    return FALSE;

  switch (self->phase)
    {
    case SOW_PHASE_PLAYING:
      return contested && sow_tank_is_active (tank) &&
             sow_tank_has (tank, sow_tank_get_first_weapon (tank));
    case SOW_PHASE_DRAFT:
      return self->settings.supply == SOW_SUPPLY_DRAFT;
    case SOW_PHASE_SHOP:
      return contested && self->settings.supply == SOW_SUPPLY_SHOP;
    case SOW_PHASE_ROUND_OVER:
      return !contested && !sow_position_is_decided (self);
    case SOW_PHASE_OVER:
      return !contested && sow_position_is_decided (self);
    }

  return FALSE;
}

guint
sow_position_get_survivors (const SowPosition *self)
{
  guint seats = 0;

  for (guint seat = 0; seat < self->n_tanks; seat++)
    if (self->tanks[seat].health > 0)
      seats |= 1u << seat;

  return seats;
}

guint
sow_position_get_opponents (const SowPosition *self, guint seat)
{
  return sow_position_get_survivors (self) & ~self->tanks[seat].allies;
}

guint
sow_position_get_next_seat (const SowPosition *self, guint seat)
{
  guint first = self->settings.rules.alternate_teams
                    ? (guint) g_bit_nth_lsf (self->tanks[seat].allies, -1)
                    : seat;

  for (guint i = 1; i <= self->n_tanks; i++)
    {
      int next = find_next_in_team (self, (first + i) % self->n_tanks);

      if (next >= 0)
        return next;
    }

  return seat;
}

guint
sow_position_get_next_shopper (const SowPosition *self)
{
  guint next = (self->seat + 1) % self->n_tanks;

  while (self->tanks[next].passive)
    next = (next + 1) % self->n_tanks;

  return next;
}

gboolean
sow_position_is_pool_empty (const SowPosition *self)
{
  for (SowItem weapon = 1; weapon < SOW_N_WEAPONS; weapon++)
    if (self->pool[weapon] > 0)
      return FALSE;

  return TRUE;
}

gboolean
sow_position_is_protected (const SowPosition *self, guint seat)
{
  const SowTank *tank = &self->tanks[seat];

  return self->settings.rules.second_shot && sow_tank_is_active (tank) && !tank->drafted &&
         tank->memory.shots < 2;
}

SowPoint
sow_position_get_mine_place (const SowPosition *self, guint index)
{
  double x = self->mines[index].x;

  return (SowPoint){ x, sow_terrain_get_y (&self->terrain, x) };
}

void
sow_position_remove_mine (SowPosition *self, guint index)
{
  self->n_mines--;
  memmove (&self->mines[index], &self->mines[index + 1],
           (self->n_mines - index) * sizeof (SowMine));
}

int
sow_position_find_mine (const SowPosition *self, guint seat)
{
  const SowTank *tank = &self->tanks[seat];

  for (guint i = 0; i < self->n_mines; i++)
    if ((tank->allies & 1u << self->mines[i].seat) == 0 &&
        sow_tank_get_distance (tank, sow_position_get_mine_place (self, i)) < MINE_TRIGGER)
      return i;

  return -1;
}

int
sow_position_find_opponent (const SowPosition *self, guint seat, double x)
{
  guint opponents = sow_position_get_opponents (self, seat);
  int nearest = -1;

  for (guint other = 0; other < self->n_tanks; other++)
    if ((opponents & 1u << other) != 0 &&
        (nearest < 0 ||
         fabs (self->tanks[other].base.x - x) < fabs (self->tanks[nearest].base.x - x)))
      nearest = other;

  return nearest;
}

gboolean
sow_position_is_contested (const SowPosition *self)
{
  for (guint seat = 0; seat < self->n_tanks; seat++)
    {
      const SowTank *tank = &self->tanks[seat];

      if (sow_tank_is_active (tank) && sow_position_get_opponents (self, seat) != 0 &&
          sow_tank_has (tank, sow_tank_get_first_weapon (tank)))
        return TRUE;
    }

  return self->phase == SOW_PHASE_DRAFT;
}

guint
sow_position_get_round_winners (const SowPosition *self)
{
  int survivor = g_bit_nth_lsf (sow_position_get_survivors (self), -1);
  int lead = self->tanks[0].points - self->tanks[1].points;

  if (survivor < 0 || sow_position_is_contested (self))
    return 0;
  if (sow_world_settings_is_draft (&self->settings))
    return lead == 0 ? 0 : self->tanks[lead < 0].allies;

  return self->tanks[survivor].allies;
}

guint
sow_position_get_leaders (const SowPosition *self)
{
  guint seats[SOW_MAX_TANKS] = { 0 };
  const SowTank *best;

  sow_position_rank (self, seats);
  best = &self->tanks[seats[0]];

  for (guint seat = 0; seat < self->n_tanks; seat++)
    if ((best->allies & 1u << seat) == 0 &&
        get_team_merit (self, seat) == get_team_merit (self, seats[0]))
      return 0;

  return best->score.rounds_won > 0 ? best->allies : 0;
}

gboolean
sow_position_is_decided (const SowPosition *self)
{
  int left = self->settings.rounds - self->round;
  guint leaders = sow_position_get_leaders (self);

  if (left == 0 || leaders == 0 || !self->settings.rules.ends_when_decided)
    return left == 0;

  for (guint seat = 0; seat < self->n_tanks; seat++)
    if ((leaders & 1u << seat) == 0 &&
        self->tanks[seat].score.rounds_won + left >=
            self->tanks[g_bit_nth_lsf (leaders, -1)].score.rounds_won)
      return FALSE;

  return TRUE;
}

void
sow_position_rank (const SowPosition *self, guint seats[SOW_MAX_TANKS])
{
  for (guint seat = 0; seat < self->n_tanks; seat++)
    seats[seat] = seat;

  g_qsort_with_data (seats, self->n_tanks, sizeof *seats, compare_seats, (gpointer) self);
}

gboolean
sow_position_check (const SowPosition *self, GError **error)
{
  const SowField *field = &self->settings.field;
  gboolean flat =
      !sow_position_get_rules (self)->blast_damage && self->settings.ground == SOW_GROUND_FLAT;
  int highest = flat ? sow_field_get_ground_level (field) : SOW_GROUND_TOP;
  int lowest = flat ? highest : sow_field_get_bedrock (field);

  for (int i = 0; i < self->terrain.n_points; i++)
    if (!(self->terrain.y[i] >= highest && self->terrain.y[i] <= lowest))
      return sow_fail (error, _ ("The ground has an impossible shape"));

  for (guint seat = 0; seat < self->n_tanks; seat++)
    if (!check_tank (self, &self->tanks[seat], error))
      return FALSE;

  if (ABS (self->wind) > (self->settings.wind == SOW_WIND_NONE ? 0 : SOW_MAX_WIND))
    return sow_fail (error, _ ("The wind does not fit the settings"));
  if (self->seat >= self->n_tanks || self->round > self->settings.rounds || !phase_fits (self))
    return sow_fail (error, _ ("The turn does not fit the tanks that are left"));

  return TRUE;
}
