/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/match/sow-position.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/sow-error.h"

/* The most that the ground may rise or fall under a tank in one unit of driving. */
#define MAX_GRADE 2

/* Whether a tank may stand at @x, as far as the sides go. NaN is not on the field. */
static gboolean
is_on_field (const SowField *field, double x)
{
  return x >= field->tank_size && x <= field->width - field->tank_size;
}

static gboolean
is_free (const SowPosition *self, double x)
{
  if (!is_on_field (&self->settings.field, x))
    return FALSE;

  for (guint seat = 0; seat < self->n_tanks; seat++)
    if (seat != self->seat && self->tanks[seat].health > 0 &&
        fabs (self->tanks[seat].base.x - x) < self->settings.field.tank_size)
      return FALSE;

  return TRUE;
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
  if (!is_on_field (&self->settings.field, tank->base.x))
    return sow_fail (error, _ ("A tank is off the field"));
  if (!(fabs (tank->base.y - sow_terrain_get_y (&self->terrain, tank->base.x)) < 0.01))
    return sow_fail (error, _ ("A tank does not stand on the ground"));
  if (tank->health < 0 || tank->health > tank->full_health)
    return sow_fail (error, _ ("A tank has more health than it can hold, or less than none"));
  if (ABS (tank->facing) != 1 ||
      !(tank->aim.angle <= sow_world_settings_get_max_aim (&self->settings).angle))
    return sow_fail (error, _ ("A tank aims where it cannot"));
  if (tank->score.rounds_won > self->round || tank->score.hits > tank->score.shots)
    return sow_fail (error, _ ("A player’s score does not fit the game"));

  if (tank->weapon >= SOW_N_WEAPONS || !sow_tank_has (tank, tank->weapon))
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

  switch (self->phase)
    {
    case SOW_PHASE_PLAYING:
      return contested && self->tanks[self->seat].health > 0;
    case SOW_PHASE_SHOP:
      return contested && self->settings.supply == SOW_SUPPLY_SHOP;
    case SOW_PHASE_ROUND_OVER:
      return !contested && self->round < self->settings.rounds;
    case SOW_PHASE_OVER:
      return !contested && self->round == self->settings.rounds;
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
  guint next = (seat + 1) % self->n_tanks;

  while (next != seat && self->tanks[next].health == 0)
    next = (next + 1) % self->n_tanks;

  return next;
}

double
sow_position_plan_drive (const SowPosition *self, int distance)
{
  const SowTank *tank = &self->tanks[self->seat];
  int way = distance < 0 ? -1 : 1;
  double x = tank->base.x;

  for (int left = MIN (ABS (distance), tank->fuel); left > 0; left--)
    {
      double drop =
          sow_terrain_get_y (&self->terrain, x + way) - sow_terrain_get_y (&self->terrain, x);

      if (fabs (drop) > MAX_GRADE || !is_free (self, x + way))
        break;
      x += way;
    }

  return x;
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
  int survivor = g_bit_nth_lsf (sow_position_get_survivors (self), -1);

  return survivor >= 0 && sow_position_get_opponents (self, survivor) != 0;
}

guint
sow_position_get_round_winners (const SowPosition *self)
{
  int survivor = g_bit_nth_lsf (sow_position_get_survivors (self), -1);

  return survivor < 0 || sow_position_is_contested (self) ? 0 : self->tanks[survivor].allies;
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
