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

/* The share of its speed with which a deflector throws a shell back. */
#define REBOUND 0.8

/* A drill goes so far in a step. Its passage is so high, with the floor so far below it. */
#define BORE_STRIDE 2
#define BORE_STEPS (3 * SOW_STEPS_PER_SECOND / 2)
#define BORE_HEIGHT 90
#define BORE_FLOOR 30

/* The percentage of its damage that a beam loses in each step through earth, and in all. */
#define BEAM_LOSS 3
#define BEAM_MAX_LOSS 75

/* The steps between a plane's bombs, and between a cloud's stones. */
#define BOMB_INTERVAL 12
#define HAIL_INTERVAL 10
#define HAIL_SPACING 12
#define HAIL_SPEED 420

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

/* Lets the deflector of the tank at @seat throw the shell back if it can, and returns whether it
 * did. */
static gboolean
deflect (SowShell *self, SowShot *shot, guint seat)
{
  SowTank *tank = &shot->position->tanks[seat];

  if (!tank->deflector || self->motion != SOW_MOTION_FLYING || sow_shot_smashes (shot, self) ||
      sow_item_has_trait (self->weapon, SOW_TRAIT_FREE))
    return FALSE;

  tank->deflector = FALSE;
  shot->damage[seat].deflected = TRUE;
  self->body.velocity =
      (SowPoint){ -REBOUND * self->body.velocity.x, -REBOUND * self->body.velocity.y };
  sow_body_step (&self->body, (SowPoint){ 0, 0 });
  if (sow_weapon_get_behaviour (self->weapon)->moment == SOW_MOMENT_FLIGHT)
    self->behaviours_left = 0;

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

  if (contact->target >= 0 && deflect (self, shot, contact->target))
    return;

  self->struck = contact->target;

  if (contact->outcome == SOW_OUTCOME_OUT &&
      !sow_position_get_rules (shot->position)->explodes_at_sides)
    sow_shell_end (self, 0);
  else if (!sow_shell_try_behaviour (self, shot, SOW_MOMENT_IMPACT) &&
           (contact->outcome != SOW_OUTCOME_GROUND ||
            !sow_shell_try_behaviour (self, shot, SOW_MOMENT_GROUND)))
    sow_shot_explode (shot, self);

  if (self->struck >= 0 && !sow_item_has_trait (self->weapon, SOW_TRAIT_FREE) &&
      shot->damage[self->struck].lost + shot->damage[self->struck].absorbed == 0)
    sow_shot_strike (shot, self->struck, KNOCK);
}

static void
fly (SowShell *self, SowShot *shot)
{
  SowContact contact;

  if (sow_flight_step (shot->position, shot->obstacles, &self->body, &contact))
    meet (self, shot, &contact);
  else if (!sow_shell_try_behaviour (self, shot, SOW_MOMENT_FLIGHT) && self->body.velocity.y >= 0)
    sow_shell_try_behaviour (self, shot, SOW_MOMENT_APEX);
}

/* Gravity's pull along the ground, toward the right. */
static double
downhill (SowShell *self, SowShot *shot)
{
  double slope = sow_terrain_get_slope (&shot->position->terrain, self->body.place.x);

  return sow_position_get_gravity (shot->position) * slope / (1 + slope * slope);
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
  double friction = ROLL_FRICTION * sow_position_get_landscape (shot->position)->grip / 100.0;
  gboolean at_rest = fabs (speed) < 2 && fabs (pull) <= friction;

  if (at_rest || self->steps >= ROLL_STEPS)
    sow_shot_explode (shot, self);
  else
    follow_ground (self, shot, pull - copysign (friction, speed), shot->obstacles);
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

  if (self->steps >= FLAME_STEPS ||
      (sow_position_get_landscape (shot->position)->flood == SOW_FLOOD_WATER &&
       self->body.place.y > sow_position_get_flood_level (shot->position)))
    sow_shell_end (self, 0);
}

static void
bore (SowShell *self, SowShot *shot)
{
  SowTerrain *terrain = &shot->position->terrain;
  SowPoint *place = &self->body.place;
  double floor = place->y + BORE_FLOOR;
  double next = place->x + copysign (BORE_STRIDE, self->body.velocity.x);
  double ahead = next + copysign (SOW_TERRAIN_SPACING, self->body.velocity.x);

  if (self->steps >= BORE_STEPS || next < 0 || next > terrain->field.width ||
      sow_terrain_get_y (terrain, ahead) > floor)
    {
      sow_shot_explode (shot, self);
      return;
    }

  sow_terrain_bore (terrain, place->x, next, floor, BORE_HEIGHT);
  place->x = next;
  shot->earth_moved = TRUE;
}

static void
shine (SowShell *self, SowShot *shot)
{
  const SowPosition *position = shot->position;
  SowPoint *place = &self->body.place;
  SowPoint from = *place;
  SowContact contact = { .fraction = INFINITY };

  sow_body_step (&self->body, (SowPoint){ 0, 0 });
  sow_flight_find_tank (position, shot->obstacles, from, *place, &contact);

  if (contact.fraction <= 1)
    {
      *place = sow_point_between (from, *place, contact.fraction);
      meet (self, shot, &contact);
    }
  else if (place->x < 0 || place->x > position->settings.field.width || place->y < 0)
    sow_shell_end (self, 0);
  else if (place->y > sow_terrain_get_y (&position->terrain, place->x))
    self->weakened = MIN (self->weakened + BEAM_LOSS, BEAM_MAX_LOSS);
}

/* Lets a fragment fall from @self, @aside to its right, unless that is beyond the sides. */
static void
let_fall (SowShell *self, SowShot *shot, double aside, SowPoint velocity)
{
  SowPoint from = { self->body.place.x + aside, self->body.place.y };

  if (from.x >= 0 && from.x <= shot->position->settings.field.width)
    sow_shot_add_shell (shot, self->weapon, (SowBody){ from, velocity });
}

static void
cruise (SowShell *self, SowShot *shot)
{
  int from_middle = ABS (self->steps - SOW_PLANE_APPROACH);

  sow_body_step (&self->body, (SowPoint){ 0, 0 });
  if (from_middle % BOMB_INTERVAL == 0 &&
      from_middle / BOMB_INTERVAL <= sow_item_get_info (self->weapon)->blasts / 2)
    let_fall (self, shot, 0, (SowPoint){ self->way * SOW_BOMB_SPEED, SOW_BOMB_SPEED });
  if (self->steps >= 2 * SOW_PLANE_APPROACH)
    sow_shell_end (self, 0);
}

static void
hover (SowShell *self, SowShot *shot)
{
  int n_stones = sow_item_get_info (self->weapon)->blasts;
  int stone = self->steps / HAIL_INTERVAL;

  /* Going seven places on each time reaches every place once, in an order that looks like chance.
   */
  if (stone > n_stones)
    sow_shell_end (self, 0);
  else if (self->steps % HAIL_INTERVAL == 0)
    let_fall (self, shot, (stone * 7 % n_stones - (n_stones - 1) / 2.0) * HAIL_SPACING,
              (SowPoint){ 0, HAIL_SPEED });
}

void
sow_shell_step (SowShell *self, SowShot *shot)
{
  self->steps++;

  if (shot->steps >= SOW_MAX_FLIGHT_STEPS)
    {
      if (self->motion == SOW_MOTION_BURNING || self->motion == SOW_MOTION_CRUISING ||
          self->motion == SOW_MOTION_HOVERING)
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
    case SOW_MOTION_BORING:
      bore (self, shot);
      break;
    case SOW_MOTION_BEAMING:
      shine (self, shot);
      break;
    case SOW_MOTION_CRUISING:
      cruise (self, shot);
      break;
    case SOW_MOTION_HOVERING:
      hover (self, shot);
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
