/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/match/sow-flight.h"

#include <math.h>

static void
keep_first (SowContact *contact, SowOutcome outcome, int target, double fraction)
{
  if (fraction < contact->fraction)
    *contact = (SowContact){ outcome, target, fraction };
}

void
sow_flight_find_tank (const SowPosition *position,
                      guint obstacles,
                      SowPoint from,
                      SowPoint to,
                      SowContact *contact)
{
  double near = position->settings.field.tank_size + fabs (to.x - from.x);

  for (guint seat = 0; seat < position->n_tanks; seat++)
    {
      const SowTank *tank = &position->tanks[seat];
      double fraction;

      if (fabs (to.x - tank->base.x) < near && (obstacles & 1u << seat) != 0 &&
          sow_tank_sweep (tank, from, to, &fraction))
        keep_first (contact, SOW_OUTCOME_HIT, seat, fraction);
    }
}

static void
find_ground (const SowTerrain *terrain, SowPoint from, SowPoint to, SowContact *contact)
{
  double depth = to.y - sow_terrain_get_y (terrain, to.x);
  double height;

  if (depth < 0)
    return;

  height = sow_terrain_get_y (terrain, from.x) - from.y;
  keep_first (contact, SOW_OUTCOME_GROUND, -1, height > 0 ? height / (height + depth) : 0);
}

const char *const *
sow_outcome_get_ids (void)
{
  static const char *const ids[] = { "hit", "ground", "out", NULL };

  return ids;
}

guint
sow_flight_get_obstacles (const SowPosition *position, guint seat)
{
  return sow_position_get_rules (position)->blast_damage
             ? sow_position_get_survivors (position)
             : sow_position_get_opponents (position, seat);
}

gboolean
sow_flight_collide (const SowPosition *position,
                    guint obstacles,
                    SowPoint from,
                    SowBody *body,
                    SowContact *contact)
{
  SowSides sides = position->settings.sides;
  int width = position->settings.field.width;
  SowPoint to = body->place;
  double side = CLAMP (to.x, 0, width);

  /* Most of a long flight is above all that it could meet. */
  if (to.x == side &&
      MAX (from.y, to.y) < SOW_GROUND_TOP - position->settings.field.tank_size - SOW_SHELL_SIZE)
    return FALSE;

  *contact = (SowContact){ .fraction = INFINITY };
  sow_flight_find_tank (position, obstacles, from, to, contact);
  find_ground (&position->terrain, from, to, contact);
  if (to.x != side && sides == SOW_SIDES_OPEN)
    keep_first (contact, SOW_OUTCOME_OUT, -1,
                to.x != from.x ? (side - from.x) / (to.x - from.x) : 0);

  if (contact->fraction <= 1)
    {
      body->place = sow_point_between (from, to, contact->fraction);
      body->place.x = CLAMP (body->place.x, 0, width);
      return TRUE;
    }

  if (to.x != side && sides == SOW_SIDES_BOUNCING)
    {
      body->place.x = 2 * side - to.x;
      body->velocity.x = copysign (body->velocity.x, side - to.x);
    }
  else if (to.x != side)
    body->place.x += copysign (width, side - to.x);

  return FALSE;
}

gboolean
sow_flight_step (const SowPosition *position, guint obstacles, SowBody *body, SowContact *contact)
{
  SowPoint from = body->place;

  sow_body_step (body, sow_position_get_pull (position));

  return sow_flight_collide (position, obstacles, from, body, contact);
}

SowFlight
sow_flight_predict (const SowPosition *position, guint seat, SowAim aim, GArray *path)
{
  const SowTank *tank = &position->tanks[seat];
  guint obstacles = sow_flight_get_obstacles (position, seat);
  SowBody body = sow_tank_launch (tank, aim);
  SowFlight flight = { .outcome = SOW_OUTCOME_OUT,
                       .target = -1,
                       .time = SOW_MAX_FLIGHT_STEPS * SOW_STEP,
                       .apex = body.place };

  for (int step = 0; step < SOW_MAX_FLIGHT_STEPS; step++)
    {
      SowContact contact;
      gboolean ended;

      if (path != NULL)
        g_array_append_val (path, body.place);

      ended = sow_flight_step (position, obstacles, &body, &contact);
      if (body.place.y < flight.apex.y)
        flight.apex = body.place;

      if (ended)
        {
          flight.outcome = contact.outcome;
          flight.target = contact.target;
          flight.time = (step + contact.fraction) * SOW_STEP;
          break;
        }
    }

  flight.end = body.place;
  flight.range = fabs (flight.end.x - tank->base.x);

  return flight;
}
