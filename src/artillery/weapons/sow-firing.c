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
        sow_shell_step (sow_shot_get_shell (self, i), self);
        any = TRUE;
      }

  if (aimed_is_in_play && (self->steps % SOW_PATH_STRIDE == 0 ||
                           sow_shot_get_shell (self, 0)->motion == SOW_MOTION_GONE))
    note_place (self);

  return any;
}

/* Earth that rises carries a tank up with it. Returns whether the tank was falling. */
static gboolean
step_tank (SowShot *self, guint seat)
{
  SowTank *tank = &self->position->tanks[seat];
  SowTankDamage *damage = &self->damage[seat];
  double ground = sow_terrain_get_y (&self->position->terrain, tank->base.x);
  double gap = ground - tank->base.y;

  if (gap <= 0 && damage->speed == 0)
    {
      tank->base.y = ground;
      return FALSE;
    }

  if (!damage->parachute && damage->fallen + gap >= SAFE_FALL + FALL_PER_POINT &&
      tank->health > 0 && sow_tank_has (tank, SOW_ITEM_PARACHUTE))
    {
      tank->stock[SOW_ITEM_PARACHUTE]--;
      damage->parachute = TRUE;
    }

  damage->speed += self->position->settings.gravity * SOW_STEP;
  if (damage->parachute)
    damage->speed = MIN (damage->speed, PARACHUTE_SPEED);

  if (damage->speed * SOW_STEP < gap && self->steps < MAX_SHOT_STEPS)
    {
      tank->base.y += damage->speed * SOW_STEP;
      damage->fallen += damage->speed * SOW_STEP;
      return TRUE;
    }

  tank->base.y = ground;
  if (!damage->parachute)
    sow_shot_wound (self, seat, fmax (damage->fallen + gap - SAFE_FALL, 0) / FALL_PER_POINT);
  damage->speed = damage->fallen = 0;

  return TRUE;
}

void
sow_shot_begin (SowShot *self, SowPosition *position, SowAim aim, SowItem weapon, GArray *path)
{
  SowTank *tank = &position->tanks[position->seat];
  SowShell *shell;

  *self = (SowShot){ .position = position,
                     .seat = position->seat,
                     .obstacles = sow_flight_get_obstacles (position, position->seat),
                     .shells = g_ptr_array_new_with_free_func (g_rc_box_release),
                     .landing = SOW_OUTCOME_OUT,
                     .path = path };

  if (weapon != SOW_ITEM_SHELL)
    tank->stock[weapon]--;
  tank->aim = aim;
  tank->weapon = sow_tank_has (tank, weapon) ? weapon : SOW_ITEM_SHELL;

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
  if (!self->earth_moved)
    return moving;

  if (self->steps < MAX_SHOT_STEPS)
    self->loose = sow_terrain_slide (&self->position->terrain, self->loose);
  else
    self->loose = (SowTerrainRange){ 0 };

  for (guint seat = 0; seat < self->position->n_tanks; seat++)
    moving |= step_tank (self, seat);

  return moving || !sow_terrain_range_is_empty (self->loose);
}

void
sow_shot_finish (SowShot *self)
{
  while (sow_shot_step (self))
    continue;
}
