/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/weapons/sow-firing.h"

#include <math.h>

#include "artillery/weapons/sow-motion.h"

/* By then the earth and the tanks are at rest too, which leaves time for the last explosion. */
#define MAX_SHOT_STEPS (SOW_MAX_FLIGHT_STEPS + 2 * SOW_STEPS_PER_SECOND)

/* A tank loses a point of health for each FALL_PER_POINT that it falls beyond SAFE_FALL. */
#define SAFE_FALL 30
#define FALL_PER_POINT 2
#define PARACHUTE_SPEED 60

/* A shoved tank slides so far in a step, and follows the ground while it rises or falls by no more
 * than SLIDE_GRADE for each unit. */
#define SLIDE_STRIDE 2
#define SLIDE_GRADE 1.5

/* In a draft nothing is destroyed, so any flood scores this much. */
#define FLOOD_POINTS 20

static void
note_place (SowShot *self)
{
  SowPoint place = sow_shot_get_shell (self, 0)->body.place;
  SowPoint rounded = { sow_quantize (place.x), sow_quantize (place.y) };

  if (self->path != NULL)
    g_array_append_val (self->path, rounded);
}

static gboolean
step_shells (SowShot *self)
{
  gboolean aimed_is_in_play = sow_shot_get_shell (self, 0)->motion != SOW_MOTION_GONE;
  gboolean any = FALSE;

  /* Those that this step adds wait for the next. */
  for (guint i = 0, n_shells = self->shells->len; i < n_shells; i++)
    if (sow_shot_get_shell (self, i)->motion != SOW_MOTION_GONE)
      {
        self->culprit = sow_shot_get_shell (self, i)->seat;
        sow_shell_step (sow_shot_get_shell (self, i), self);
        any = TRUE;
      }

  if (aimed_is_in_play && (self->steps % SOW_PATH_STRIDE == 0 ||
                           sow_shot_get_shell (self, 0)->motion == SOW_MOTION_GONE))
    note_place (self);

  return any;
}

/* Returns whether the tank was sliding. */
static gboolean
slide_tank (SowShot *self, guint seat)
{
  SowTank *tank = &self->position->tanks[seat];
  SowTankDamage *damage = &self->damage[seat];
  int stride = CLAMP (damage->push, -SLIDE_STRIDE, SLIDE_STRIDE);
  SowPoint next;

  if (stride == 0)
    return FALSE;

  next = sow_position_get_footing (self->position, tank->base.x + stride);
  if (tank->base.y - next.y > SLIDE_GRADE * SLIDE_STRIDE || self->steps >= MAX_SHOT_STEPS ||
      !sow_position_has_room (self->position, seat, next.x))
    {
      damage->push = 0;
      return FALSE;
    }

  tank->base.x = next.x;
  if (next.y - tank->base.y <= SLIDE_GRADE * SLIDE_STRIDE)
    tank->base.y = next.y;
  damage->push -= stride;
  damage->exposed = TRUE;

  return TRUE;
}

/* Earth that rises buries a tank or, unless the ground is firm, carries it up. Returns whether the
 * tank was falling. */
static gboolean
drop_tank (SowShot *self, guint seat)
{
  SowTank *tank = &self->position->tanks[seat];
  SowTankDamage *damage = &self->damage[seat];
  double ground = sow_position_get_footing (self->position, tank->base.x).y;
  double gap = ground - tank->base.y;

  if (gap <= 0 && damage->speed == 0)
    {
      if (!self->position->settings.rules.firm_ground)
        tank->base.y = ground;
      return FALSE;
    }

  if (!damage->parachute && damage->fallen + gap >= SAFE_FALL + FALL_PER_POINT &&
      tank->health > 0 && sow_tank_has (tank, SOW_ITEM_PARACHUTE))
    {
      tank->stock[SOW_ITEM_PARACHUTE]--;
      damage->parachute = TRUE;
    }

  damage->speed += sow_position_get_gravity (self->position) * SOW_STEP;
  if (damage->parachute)
    damage->speed = MIN (damage->speed, PARACHUTE_SPEED);

  if (damage->speed * SOW_STEP < gap && self->steps < MAX_SHOT_STEPS)
    {
      tank->base.y += damage->speed * SOW_STEP;
      damage->fallen += damage->speed * SOW_STEP;
      return TRUE;
    }

  sow_position_set_down (self->position, seat, tank->base.x);
  damage->exposed = TRUE;
  if (!damage->parachute)
    sow_shot_wound (self, seat, fmax (damage->fallen + gap - SAFE_FALL, 0) / FALL_PER_POINT);
  damage->speed = damage->fallen = 0;

  return TRUE;
}

static gboolean
step_earth (SowShot *self)
{
  gboolean moving = FALSE;

  if (self->steps < MAX_SHOT_STEPS)
    self->loose = sow_terrain_slide (&self->position->terrain, self->loose, self->firm);
  else
    self->loose = (SowTerrainRange){ 0 };

  for (guint seat = 0; seat < self->position->n_tanks; seat++)
    {
      moving |= slide_tank (self, seat);
      moving |= drop_tank (self, seat);
    }

  return moving || !sow_terrain_range_is_empty (self->loose);
}

/* Once all is at rest, the flood and the mines get the tanks that have moved or fired. Returns
 * whether that has set anything going. */
static gboolean
spring_traps (SowShot *self)
{
  SowPosition *position = self->position;
  int flood_damage = sow_position_get_landscape (position)->flood_damage;
  guint n_shells = self->shells->len;

  self->culprit = self->seat;

  for (guint seat = 0; seat < position->n_tanks; seat++)
    {
      const SowTank *tank = &position->tanks[seat];
      SowTankDamage *damage = &self->damage[seat];

      if (!damage->exposed || tank->health == 0)
        continue;

      damage->exposed = FALSE;
      for (int mine; (mine = sow_position_find_mine (position, seat)) >= 0;)
        sow_shot_trip_mine (self, mine);

      if (!damage->sunk && sow_position_is_sunk (position, tank->base.y))
        {
          damage->sunk = TRUE;
          sow_shot_wound (self, seat, tank->drafted ? FLOOD_POINTS : flood_damage);
        }
    }

  return self->shells->len > n_shells;
}

void
sow_shot_begin (SowShot *self, SowPosition *position, SowAim aim, SowItem weapon, GArray *path)
{
  SowTank *tank = &position->tanks[position->seat];
  SowShell *shell;

  *self = (SowShot){ .position = position,
                     .seat = position->seat,
                     .culprit = position->seat,
                     .obstacles = sow_flight_get_obstacles (position, position->seat),
                     .shells = g_ptr_array_new_with_free_func (g_rc_box_release),
                     .landing = SOW_OUTCOME_OUT,
                     .path = path };

  if (weapon != SOW_ITEM_SHELL)
    tank->stock[weapon]--;
  tank->aim = aim;
  tank->weapon = sow_tank_has (tank, weapon) ? weapon : sow_tank_get_first_weapon (tank);
  self->damage[self->seat].exposed = !sow_item_has_trait (weapon, SOW_TRAIT_FREE);

  shell = sow_shot_add_shell (self, weapon, sow_tank_launch (tank, aim));
  shell->fragment = FALSE;
  shell->behaviours_left = sow_weapon_get_behaviour (weapon)->times;
  note_place (self);

  sow_shell_try_behaviour (shell, self, SOW_MOMENT_LAUNCH);
}

gboolean
sow_shot_step (SowShot *self)
{
  gboolean moving;

  self->steps++;
  moving = step_shells (self);
  if (self->earth_moved)
    moving |= step_earth (self);

  return moving || spring_traps (self);
}

void
sow_shot_finish (SowShot *self)
{
  while (sow_shot_step (self))
    continue;
}
