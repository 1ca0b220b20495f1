/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/gunners/sow-ace.h"

#include <math.h>

#include "artillery/gunners/sow-gunnery.h"
#include "artillery/rules/sow-rules.h"
#include "artillery/weapons/sow-firing.h"

/* The search has two stages. Plain flights, which are cheap, find the ways to reach each opponent.
 * Then the best few ways are tried with every weapon, in whole shots on a copy of the position.
 * Both counts are fixed, so the work is bounded and no clock is needed. */
#define MAX_WAYS 4
#define BANK_CORRECTIONS 3

/* In points of damage. */
#define KILL_WORTH 60
#define OWN_DAMAGE_COST 1.5
#define PRICE_PER_POINT 80.0
#define DODGE_WORTH 10
#define DRIVE_COST 4
/* An opponent that is buried, or left beside a mine, loses a turn or some of its means. */
#define TRAP_WORTH 16

/* How far it drives to get away from where shells are falling, or to find a way. */
#define DRIVE_DISTANCE 60

/* A way to reach an opponent: directly, off a bouncing side or through a wrapping one. */
typedef struct
{
  SowPoint target;
  double elevation;
  SowAim aim;
  /* Lower is better: mostly the miss, and then a fit target and a short flight. */
  double cost;
} Way;

typedef struct
{
  Way ways[MAX_WAYS];
  guint n_ways;
} Shortlist;

typedef struct
{
  SowMove move;
  double worth;
} Choice;

static void
shortlist_add (Shortlist *self, Way way)
{
  guint i;

  if (self->n_ways == MAX_WAYS && way.cost >= self->ways[MAX_WAYS - 1].cost)
    return;

  self->n_ways = MIN (self->n_ways + 1, MAX_WAYS);
  for (i = self->n_ways - 1; i > 0 && way.cost < self->ways[i - 1].cost; i--)
    self->ways[i] = self->ways[i - 1];
  self->ways[i] = way;
}

/* Where a tank at @x seems to be through the left (-1) or the right (1) side, or directly (0). */
static double
get_image (const SowPosition *position, double x, int side)
{
  if (side != 0 && position->settings.sides == SOW_SIDES_BOUNCING)
    return (side + 1) * position->settings.field.width - x;

  return x + side * position->settings.field.width;
}

static Way
find_way (const SowPosition *position, guint seat, int side, double elevation)
{
  const SowTank *tank = &position->tanks[seat];
  gboolean bank = side != 0 && position->settings.sides == SOW_SIDES_BOUNCING;
  Way way = { sow_tank_get_centre (tank), elevation, .cost = INFINITY };

  way.target.x = get_image (position, tank->base.x, side);

  /* A mirror turns the wind around, so a bank shot is corrected by where it comes down. */
  for (int attempt = 0; attempt <= (bank ? BANK_CORRECTIONS : 0); attempt++)
    {
      SowFlight flight;

      if (!sow_gunnery_solve (position, way.target, elevation, position->wind, &way.aim))
        break;

      flight = sow_flight_predict (position, position->seat, way.aim, NULL);
      way.cost = sow_tank_get_distance (tank, flight.end) + flight.time +
                 4.0 * (tank->health + tank->shield) / SOW_FULL_HEALTH;
      if (flight.target == (int) seat)
        break;
      if (bank)
        way.target.x += flight.end.x - tank->base.x;
    }

  return way;
}

/* Each target and side offers its best low way and its best high one, so that the list is varied.
 */
static Shortlist
find_ways (const SowPosition *position, int lowest)
{
  guint opponents = sow_position_get_opponents (position, position->seat);
  int sides = position->settings.sides != SOW_SIDES_OPEN;
  Shortlist list = { 0 };

  for (guint seat = 0; seat < position->n_tanks; seat++)
    for (int side = -sides; side <= sides && (opponents & 1u << seat) != 0; side++)
      for (int band = lowest; band < 90; band += 40)
        {
          Way best = { .cost = INFINITY };

          for (int elevation = band; elevation < MIN (band + 40, 90); elevation += 8)
            {
              Way way = find_way (position, seat, side, elevation);

              if (way.cost < best.cost)
                best = way;
            }

          if (best.cost < INFINITY)
            shortlist_add (&list, best);
        }

  return list;
}

/* Plays a shot out on a copy of @position, and makes it the @best if it is worth more. */
static void
weigh (const SowPosition *position, SowAim aim, SowItem weapon, Choice *best)
{
  /* In a draft every weapon is fired in the end, so none is dearer than another. */
  double worth = position->tanks[position->seat].drafted
                     ? 0
                     : -sow_item_get_info (weapon)->price / PRICE_PER_POINT;
  SowPosition after = *position;
  g_auto (SowShot) shot = { 0 };

  sow_shot_begin (&shot, &after, aim, weapon, NULL);
  sow_shot_finish (&shot);

  for (guint seat = 0; seat < position->n_tanks; seat++)
    {
      const SowTankDamage *damage = &shot.damage[seat];
      gboolean ally = (position->tanks[position->seat].allies & 1u << seat) != 0;
      /* A shield drops anyway, so what it takes counts for little. */
      double harm = damage->lost + damage->absorbed / 8.0;

      if (damage->lost > 0 && after.tanks[seat].health == 0)
        harm += KILL_WORTH;
      else if (after.tanks[seat].health > 0)
        harm += TRAP_WORTH *
                (sow_gunnery_is_trapped (&after, seat) - sow_gunnery_is_trapped (position, seat));
      worth += damage->healed + (ally ? -OWN_DAMAGE_COST * harm : harm);
    }

  if (worth > best->worth)
    *best = (Choice){ { SOW_MOVE_FIRE, aim, weapon }, worth };
}

/* Weapons that work from the ground do best when they come down beside the tank. */
static void
weigh_beside (const SowPosition *position, const Way *way, SowItem weapon, Choice *best)
{
  for (int side = -1; side <= 1; side += 2)
    {
      SowPoint beside = { way->target.x + side * position->settings.field.tank_size,
                          way->target.y + position->settings.field.tank_size / 2.0 };
      SowAim aim;

      if (sow_gunnery_solve_for (position, beside, way->elevation, weapon, &aim))
        weigh (position, aim, weapon, best);
    }
}

static void
weigh_way (const SowPosition *position, const Way *way, SowItem weapon, Choice *best)
{
  SowAim aim = way->aim;

  if ((weapon != SOW_ITEM_BEAM && sow_item_get_info (weapon)->curve == 0) ||
      sow_gunnery_solve_for (position, way->target, way->elevation, weapon, &aim))
    weigh (position, aim, weapon, best);
}

/* The best shot with the first @n_weapons. It has no use for a tracer. */
static Choice
search (const SowPosition *position, int lowest, guint n_weapons)
{
  const SowTank *tank = &position->tanks[position->seat];
  Shortlist list = find_ways (position, lowest);
  Choice best = { { SOW_MOVE_FIRE, { 60, position->settings.field.max_velocity } }, -INFINITY };

  for (guint i = 0; i < list.n_ways; i++)
    for (SowItem weapon = 0; weapon < n_weapons; weapon++)
      if ((sow_tank_has (tank, weapon) || n_weapons == 1) &&
          !sow_item_has_trait (weapon, SOW_TRAIT_FREE))
        {
          weigh_way (position, &list.ways[i], weapon, &best);
          if (i == 0 && weapon != SOW_ITEM_SHELL)
            weigh_beside (position, &list.ways[i], weapon, &best);
        }

  return best;
}

/* How good a place the tank is in: what it can hit from there, and whether it is being hit. */
static double
weigh_stand (const SowPosition *position, int lowest)
{
  return search (position, lowest, 1).worth -
         KILL_WORTH * sow_gunnery_is_trapped (position, position->seat) -
         DODGE_WORTH * sow_gunnery_is_under_fire (position, position->settings.field.tank_size);
}

/* The drive after which it stands best, if that beats staying. */
static gboolean
find_drive (const SowPosition *position, int lowest, SowMove *move)
{
  double best = weigh_stand (position, lowest) + DRIVE_COST;
  gboolean found = FALSE;

  for (int way = -1; way <= 1; way += 2)
    {
      SowMove drive = { .kind = SOW_MOVE_DRIVE, .distance = way * DRIVE_DISTANCE };
      SowPosition after = *position;
      double worth;

      if (!sow_move_check (&drive, position, NULL))
        continue;

      sow_rules_apply (&after, &drive, NULL, NULL);
      worth = weigh_stand (&after, lowest);
      if (worth > best)
        {
          best = worth;
          *move = drive;
          found = TRUE;
        }
    }

  return found;
}

SowMove
sow_ace_choose (const SowPosition *position, SowRandom *random)
{
  /* It tries other angles on each turn, so that it is never stuck on a bad one. */
  int lowest = 10 + sow_random_below (random, 8);
  SowMove drive;

  if (!position->driven && position->tanks[position->seat].fuel > 0 &&
      find_drive (position, lowest, &drive))
    return drive;

  return search (position, lowest, SOW_N_WEAPONS).move;
}
