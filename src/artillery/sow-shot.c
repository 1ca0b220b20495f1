/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/sow-shot.h"

#include <math.h>

/* A tank loses a point of health for each FALL_PER_POINT that it falls beyond SAFE_FALL. */
#define SAFE_FALL 30
#define FALL_PER_POINT 2
#define PARACHUTE_SPEED 60

static void
note_place (SowShot *self)
{
  SowPoint place = self->shells[0].body.place;
  SowPoint rounded = { sow_quantize (place.x), sow_quantize (place.y) };

  if (self->path != NULL)
    g_array_append_val (self->path, rounded);
}

static gboolean
step_shells (SowShot *self)
{
  gboolean aimed_is_in_play = self->shells[0].motion != SOW_MOTION_GONE;
  gboolean any = FALSE;

  /* Those that this step adds wait for the next. */
  for (guint i = 0, n_shells = self->n_shells; i < n_shells; i++)
    if (self->shells[i].motion != SOW_MOTION_GONE)
      {
        sow_shell_step (&self->shells[i], self);
        any = TRUE;
      }

  if (aimed_is_in_play &&
      (self->steps % SOW_PATH_STRIDE == 0 || self->shells[0].motion == SOW_MOTION_GONE))
    note_place (self);

  return any;
}

/* Earth that rises carries a tank up with it. Returns whether the tank was falling. */
static gboolean
step_tank (SowShot *self, guint seat)
{
  SowTank *tank = &self->position->tanks[seat];
  SowToll *toll = &self->tolls[seat];
  double ground = sow_terrain_get_y (&self->position->terrain, tank->base.x);
  double gap = ground - tank->base.y;

  if (gap <= 0 && toll->speed == 0)
    {
      tank->base.y = ground;
      return FALSE;
    }

  if (!toll->parachute && toll->fallen + gap >= SAFE_FALL + FALL_PER_POINT && tank->health > 0 &&
      sow_tank_has (tank, SOW_ITEM_PARACHUTE))
    {
      tank->stock[SOW_ITEM_PARACHUTE]--;
      toll->parachute = TRUE;
    }

  toll->speed += self->position->settings.gravity * SOW_STEP;
  if (toll->parachute)
    toll->speed = MIN (toll->speed, PARACHUTE_SPEED);

  if (toll->speed * SOW_STEP < gap && self->steps < SOW_MAX_SHOT_STEPS)
    {
      tank->base.y += toll->speed * SOW_STEP;
      toll->fallen += toll->speed * SOW_STEP;
      return TRUE;
    }

  tank->base.y = ground;
  if (!toll->parachute)
    sow_shot_wound (self, seat, fmax (toll->fallen + gap - SAFE_FALL, 0) / FALL_PER_POINT);
  toll->speed = toll->fallen = 0;

  return TRUE;
}

static void
blast (SowShot *self, SowShell *shell, const SowItemInfo *info)
{
  SowPosition *position = self->position;
  SowPoint centre = shell->body.place;
  SowStretch touched = { 0 };

  for (guint seat = 0; seat < position->n_tanks; seat++)
    {
      double distance = sow_distance_to_tank (centre, position->tanks[seat].base);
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
  self->loose = sow_stretch_join (self->loose, touched);
  self->earth_moved |= !sow_stretch_is_empty (touched);
}

void
sow_shot_begin (SowShot *self, SowPosition *position, SowAim aim, SowItem weapon, GArray *path)
{
  const SowItemInfo *info = sow_item_get_info (weapon);
  SowTank *tank = &position->tanks[position->seat];
  SowShell *shell;

  *self = (SowShot){ .position = position,
                     .seat = position->seat,
                     .obstacles = sow_flight_get_obstacles (position, position->seat),
                     .path = path };

  if (weapon != SOW_ITEM_SHELL)
    tank->stock[weapon]--;
  tank->aim = aim;
  tank->weapon = sow_tank_has (tank, weapon) ? weapon : SOW_ITEM_SHELL;

  shell = sow_shot_add_shell (self, weapon, sow_body_launch (tank->base, tank->facing, aim));
  shell->fragment = FALSE;
  shell->tricks = info->tricks;
  note_place (self);

  if (info->moment == SOW_MOMENT_LAUNCH)
    info->behave (self, shell);
}

gboolean
sow_shot_step (SowShot *self)
{
  gboolean moving;

  self->steps++;
  moving = step_shells (self);
  if (!self->earth_moved)
    return moving;

  if (self->steps < SOW_MAX_SHOT_STEPS)
    self->loose = sow_terrain_slide (&self->position->terrain, self->loose);
  else
    self->loose = (SowStretch){ 0 };

  for (guint seat = 0; seat < self->position->n_tanks; seat++)
    moving |= step_tank (self, seat);

  return moving || !sow_stretch_is_empty (self->loose);
}

void
sow_shot_finish (SowShot *self)
{
  while (sow_shot_step (self))
    continue;
}

SowOutcome
sow_shot_get_outcome (const SowShot *self)
{
  for (guint seat = 0; seat < self->position->n_tanks; seat++)
    if (self->tolls[seat].lost + self->tolls[seat].absorbed > 0)
      return SOW_OUTCOME_HIT;

  return self->landing;
}

SowShell *
sow_shot_add_shell (SowShot *self, SowItem weapon, SowBody body)
{
  g_assert (self->n_shells < SOW_MAX_SHELLS);

  self->shells[self->n_shells] =
      (SowShell){ .weapon = weapon, .body = body, .fragment = TRUE, .struck = -1 };

  return &self->shells[self->n_shells++];
}

void
sow_shot_explode (SowShot *self, SowShell *shell)
{
  const SowItemInfo *info = sow_item_get_info (shell->weapon);

  sow_shell_end (shell, info->radius);

  if (self->position->settings.mode == SOW_MODE_BATTLE)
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
  self->tolls[seat].lost += lost;
  if (lost == 0 || tank->health > 0)
    return;

  tank->shield = 0;
  self->obstacles &= ~(1u << seat);

  /* A tank is wrecked only once, so a chain of these ends. */
  if (self->position->settings.mode == SOW_MODE_BATTLE)
    {
      SowBody inside = { .place = sow_tank_centre (tank->base) };

      sow_shot_add_shell (self, SOW_ITEM_SHELL, inside)->motion = SOW_MOTION_SMOULDERING;
    }
}

void
sow_shot_strike (SowShot *self, guint seat, int damage)
{
  SowTank *tank = &self->position->tanks[seat];
  int absorbed = MIN (damage, tank->shield);

  tank->shield -= absorbed;
  self->tolls[seat].absorbed += absorbed;
  sow_shot_wound (self, seat, damage - absorbed);
}
