/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/weapons/sow-motion.h"

#include <math.h>

/* What a direct hit does with a weapon that would otherwise do nothing on the spot. */
#define KNOCK 5

#define ROLL_STEPS (4 * SOW_STEPS_PER_SECOND)
#define ROLL_FRICTION 45

#define BURROW_STEPS (3 * SOW_STEPS_PER_SECOND / 2)
/* How much of its dive a burrower keeps from one step to the next, as it levels out. */
#define BURROW_DIVE 0.95
#define BURROW_TRIGGER 8

/* A flame takes a point of health from each tank within its reach, once in every pulse. */
#define FLAME_PULSE (SOW_STEPS_PER_SECOND / 2)
#define FLAME_STEPS (5 * FLAME_PULSE)
#define FLAME_REACH 16
#define FLAME_DRAG 1.6

#define SMOULDER_STEPS (SOW_STEPS_PER_SECOND / 2)

gboolean
sow_shell_try_behaviour (SowShell *self, SowShot *shot, SowMoment moment)
{
  const SowBehaviour *behaviour = sow_weapon_get_behaviour (self->weapon);

  if (self->behaviours_left == 0 || behaviour->moment != moment)
    return FALSE;

  self->behaviours_left--;
  behaviour->run (shot, self);

  return TRUE;
}

static void
meet (SowShell *self, SowShot *shot, const SowContact *contact)
{
  if (!self->fragment && shot->landing_step == 0)
    {
      shot->landing = contact->outcome;
      shot->landing_step = shot->steps;
    }

  self->struck = contact->target;

  if (contact->outcome == SOW_OUTCOME_OUT &&
      !sow_position_get_rules (shot->position)->explodes_at_sides)
    sow_shell_end (self, 0);
  else if (!sow_shell_try_behaviour (self, shot, SOW_MOMENT_IMPACT) &&
           (contact->outcome != SOW_OUTCOME_GROUND ||
            !sow_shell_try_behaviour (self, shot, SOW_MOMENT_GROUND)))
    sow_shot_explode (shot, self);

  if (self->struck >= 0 &&
      shot->damage[self->struck].lost + shot->damage[self->struck].absorbed == 0)
    sow_shot_strike (shot, self->struck, KNOCK);
}

static void
fly (SowShell *self, SowShot *shot)
{
  SowContact contact;

  if (sow_flight_step (shot->position, shot->obstacles, &self->body, &contact))
    meet (self, shot, &contact);
  else if (self->body.velocity.y >= 0)
    sow_shell_try_behaviour (self, shot, SOW_MOMENT_APEX);
}

/* Gravity's pull along the ground, toward the right. */
static double
downhill (SowShell *self, SowShot *shot)
{
  double slope = sow_terrain_get_slope (&shot->position->terrain, self->body.place.x);

  return shot->position->settings.gravity * slope / (1 + slope * slope);
}

/* Takes a step along the ground, and returns whether the way was clear. */
static gboolean
follow_ground (SowShell *self, SowShot *shot, double acceleration, guint obstacles)
{
  SowPoint from = self->body.place;
  SowPoint *place = &self->body.place;
  SowContact contact;

  sow_body_step (&self->body, (SowPoint){ acceleration, 0 });
  place->y = sow_terrain_get_y (&shot->position->terrain, place->x) - SOW_SHELL_SIZE / 2.0;

  if (!sow_flight_collide (shot->position, obstacles, from, &self->body, &contact))
    return TRUE;

  meet (self, shot, &contact);

  return FALSE;
}

static void
roll (SowShell *self, SowShot *shot)
{
  double pull = downhill (self, shot);
  double speed = self->body.velocity.x;
  gboolean at_rest = fabs (speed) < 2 && fabs (pull) <= ROLL_FRICTION;

  if (at_rest || self->steps >= ROLL_STEPS)
    sow_shot_explode (shot, self);
  else
    follow_ground (self, shot, pull - copysign (ROLL_FRICTION, speed), shot->obstacles);
}

static gboolean
is_under_tank (SowShell *self, SowShot *shot)
{
  for (guint seat = 0; seat < shot->position->n_tanks; seat++)
    if ((shot->obstacles & 1u << seat) != 0 &&
        fabs (shot->position->tanks[seat].base.x - self->body.place.x) < BURROW_TRIGGER)
      return TRUE;

  return FALSE;
}

static void
burrow (SowShell *self, SowShot *shot)
{
  const SowField *field = &shot->position->settings.field;
  SowPoint *place = &self->body.place;
  double x;

  sow_body_step (&self->body, (SowPoint){ 0, 0 });
  self->body.velocity.y *= BURROW_DIVE;
  x = place->x;
  *place = (SowPoint){ CLAMP (x, 0, field->width), MIN (place->y, sow_field_get_bedrock (field)) };

  if (self->steps >= BURROW_STEPS || place->x != x || is_under_tank (self, shot))
    sow_shot_explode (shot, self);
  else if (place->y < sow_terrain_get_y (&shot->position->terrain, x) - SOW_SHELL_SIZE)
    sow_shell_set_motion (self, SOW_MOTION_FLYING);
}

static void
burn (SowShell *self, SowShot *shot)
{
  if (!follow_ground (self, shot, downhill (self, shot) - FLAME_DRAG * self->body.velocity.x, 0))
    return;

  if (self->steps % FLAME_PULSE == FLAME_PULSE / 2)
    for (guint seat = 0; seat < shot->position->n_tanks; seat++)
      if (sow_tank_get_distance (&shot->position->tanks[seat], self->body.place) < FLAME_REACH)
        sow_shot_wound (shot, seat, 1);

  if (self->steps >= FLAME_STEPS)
    sow_shell_end (self, 0);
}

void
sow_shell_step (SowShell *self, SowShot *shot)
{
  self->steps++;

  if (shot->steps >= SOW_MAX_FLIGHT_STEPS)
    {
      if (self->motion == SOW_MOTION_BURNING)
        sow_shell_end (self, 0);
      else
        sow_shot_explode (shot, self);
      return;
    }

  switch (self->motion)
    {
    case SOW_MOTION_FLYING:
      fly (self, shot);
      break;
    case SOW_MOTION_ROLLING:
      roll (self, shot);
      break;
    case SOW_MOTION_BURROWING:
      burrow (self, shot);
      break;
    case SOW_MOTION_BURNING:
      burn (self, shot);
      break;
    case SOW_MOTION_SMOULDERING:
      if (self->steps >= SMOULDER_STEPS)
        sow_shot_explode (shot, self);
      break;
    case SOW_MOTION_GONE:
      break;
    }
}
