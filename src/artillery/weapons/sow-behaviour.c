/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/weapons/sow-behaviour.h"

#include <math.h>

#define BEAM_SPEED 3600
#define DIVE_SPEED 600
/* The greatest acceleration with which a rocket steers. */
#define STEERING 110
/* A shove moves a tank by the first at its edge, and by both at its centre. */
#define LEAST_PUSH 60
#define EXTRA_PUSH 110
/* How high above their mark a plane and a cloud are, and how far the ground is searched for hills.
 */
#define PLANE_HEIGHT 380
#define CLOUD_HEIGHT 300
#define LOOKOUT 800

/* Where fragments start from: above a tank that was hit, or they would all go off at once. */
static SowPoint
get_clear_place (const SowShot *shot, const SowShell *shell)
{
  SowPoint place = shell->body.place;

  if (shell->struck >= 0)
    place.y = shot->position->tanks[shell->struck].base.y -
              shot->position->settings.field.tank_size - SOW_SHELL_SIZE;

  return place;
}

/* The y that is @height above @mark, or higher if that is needed to clear the hills around. */
static double
get_altitude (const SowShot *shot, SowPoint mark, double height)
{
  double clearance = 2 * shot->position->settings.field.tank_size;
  double y = fmax (mark.y - height, SOW_GROUND_TOP - clearance);

  for (int aside = -LOOKOUT; aside <= LOOKOUT; aside += 20)
    y = fmin (y, sow_terrain_get_y (&shot->position->terrain, mark.x + aside) - clearance);

  return y;
}

/* The seconds in which something that falls at @speed drops by @height. */
static double
get_fall_time (const SowShot *shot, double speed, double height)
{
  double gravity = sow_position_get_gravity (shot->position);

  return (sqrt (speed * speed + 2 * gravity * fmax (height, 0)) - speed) / gravity;
}

/* The standing opponent that is nearest to @x, or NULL. */
static const SowTank *
find_prey (const SowShot *shot, double x)
{
  int seat = sow_position_find_opponent (shot->position, shot->seat, x);

  return seat >= 0 ? &shot->position->tanks[seat] : NULL;
}

/* Adds a shell that is a little higher and faster, and one that is a little lower and slower. */
static void
spread (SowShot *shot, SowShell *shell)
{
  SowPoint aimed = shell->body.velocity;

  for (int side = -1; side <= 1; side += 2)
    {
      SowPoint turn = sow_direction (aimed.x < 0 ? -2 * side : 2 * side);
      SowPoint turned = { aimed.x * turn.x - aimed.y * turn.y,
                          aimed.x * turn.y + aimed.y * turn.x };
      double scale = 1 + 0.05 * side;

      sow_shot_add_shell (shot, shell->weapon,
                          (SowBody){ shell->body.place, { turned.x * scale, turned.y * scale } });
    }
}

static void
split (SowShot *shot, SowShell *shell)
{
  for (int i = -2; i <= 2; i++)
    if (i != 0)
      sow_shot_add_shell (shot, shell->weapon, shell->body)->body.velocity.x += 30 * i;
}

static void
scatter (SowShot *shot, SowShell *shell)
{
  SowPoint from = get_clear_place (shot, shell);

  sow_shot_explode (shot, shell);
  for (int i = -5; i <= 5; i += 2)
    sow_shot_add_shell (shot, shell->weapon,
                        (SowBody){ from, { 14 * i, -200 + 8 * ABS (i) + 3 * i } });
}

static void
bounce (SowShot *shot, SowShell *shell)
{
  const double kept = 0.55;
  const SowTerrain *terrain = &shot->position->terrain;
  SowBody *body = &shell->body;
  double slope = sow_terrain_get_slope (terrain, body->place.x);
  double inward = fmax (body->velocity.y - body->velocity.x * slope, 0) / (1 + slope * slope);

  body->velocity.x = kept * (body->velocity.x + 2 * inward * slope);
  body->velocity.y = kept * (body->velocity.y - 2 * inward);
  body->place.y = sow_terrain_get_y (terrain, body->place.x) - 1;
}

static void
start_rolling (SowShot *shot, SowShell *shell)
{
  shell->body.velocity = (SowPoint){ CLAMP (shell->body.velocity.x * 0.6, -170, 170), 0 };
  sow_shell_set_motion (shell, SOW_MOTION_ROLLING);
}

static void
start_burrowing (SowShot *shot, SowShell *shell)
{
  shell->body.velocity = (SowPoint){ copysign (130, shell->body.velocity.x), 130 };
  sow_shell_set_motion (shell, SOW_MOTION_BURROWING);
}

static void
spill_fire (SowShot *shot, SowShell *shell)
{
  SowPoint from = shell->body.place;

  sow_shot_explode (shot, shell);
  for (int i = -7; i <= 7; i += 2)
    sow_shot_add_shell (shot, shell->weapon, (SowBody){ from, { 16 * i, 0 } })->motion =
        SOW_MOTION_BURNING;
}

/* The pilot allows for the wind, so that the middle bomb falls on the flare. */
static void
send_plane (SowShot *shot, const SowShell *flare)
{
  SowPoint mark = flare->body.place;
  double way = copysign (1, flare->body.velocity.x);
  double y = get_altitude (shot, mark, PLANE_HEIGHT);
  double time = get_fall_time (shot, SOW_BOMB_SPEED, mark.y - y);
  double lead = (way * SOW_BOMB_SPEED + shot->position->wind * time / 2) * time;
  double x = mark.x - lead - way * SOW_PLANE_SPEED * SOW_PLANE_APPROACH * SOW_STEP;

  sow_shot_add_shell (shot, flare->weapon, (SowBody){ { x, y }, { way * SOW_PLANE_SPEED, 0 } })
      ->motion = SOW_MOTION_CRUISING;
}

/* The shell is only a flare. Without a plane, the bombs come down in a row from above the field. */
static void
call_bombs (SowShot *shot, SowShell *shell)
{
  sow_shell_end (shell, 12);

  if (shot->position->settings.rules.planes)
    {
      send_plane (shot, shell);
      return;
    }

  for (int i = -2; i <= 2; i++)
    {
      SowPoint from = { shell->body.place.x + copysign (46, shell->body.velocity.x) * i,
                        -220 - 80 * i };

      if (from.x >= 0 && from.x <= shot->position->settings.field.width)
        sow_shot_add_shell (shot, shell->weapon, (SowBody){ from, { 0, 520 } });
    }
}

static void
call_cloud (SowShot *shot, SowShell *shell)
{
  SowPoint place = { shell->body.place.x, get_altitude (shot, shell->body.place, CLOUD_HEIGHT) };

  sow_shell_end (shell, 12);
  sow_shot_add_shell (shot, shell->weapon, (SowBody){ place })->motion = SOW_MOTION_HOVERING;
}

static void
start_beam (SowShot *shot, SowShell *shell)
{
  double scale = BEAM_SPEED / shot->position->tanks[shot->seat].aim.velocity;

  shell->body.velocity.x *= scale;
  shell->body.velocity.y *= scale;
  sow_shell_set_motion (shell, SOW_MOTION_BEAMING);
}

/* As it falls, it steers for the opponent that is nearest to where it is heading. */
static void
home (SowShot *shot, SowShell *shell)
{
  SowBody *body = &shell->body;
  double ground = sow_terrain_get_y (&shot->position->terrain, body->place.x);
  const SowTank *prey;
  SowPoint centre;
  double time;
  double needed;

  if (body->velocity.y < 0)
    return;

  prey =
      find_prey (shot, body->place.x + body->velocity.x * get_fall_time (shot, body->velocity.y,
                                                                         ground - body->place.y));
  if (prey == NULL)
    return;

  centre = sow_tank_get_centre (prey);
  time = fmax (get_fall_time (shot, body->velocity.y, centre.y - body->place.y), SOW_STEP);
  needed = 2 * (centre.x - body->place.x - body->velocity.x * time) / (time * time) -
           shot->position->wind;
  body->velocity.x += CLAMP (needed, -STEERING, STEERING) * SOW_STEP;
}

static void
dive (SowShot *shot, SowShell *shell)
{
  SowBody *body = &shell->body;
  const SowTank *prey = find_prey (shot, body->place.x);

  if (prey == NULL || fabs (prey->base.x - body->place.x) > fabs (body->velocity.x) * SOW_STEP)
    return;

  body->velocity = (SowPoint){ 0, DIVE_SPEED };
  shell->behaviours_left = 0;
}

static void
curve_back (SowShot *shot, SowShell *shell)
{
  shell->body.velocity.x -= shell->way * sow_item_get_info (shell->weapon)->curve * SOW_STEP;
}

static void
hop (SowShot *shot, SowShell *shell)
{
  SowBody next = { get_clear_place (shot, shell), { copysign (60, shell->body.velocity.x), -170 } };

  sow_shot_explode (shot, shell);
  sow_shot_add_shell (shot, shell->weapon, next)->behaviours_left = shell->behaviours_left;
}

static void
shove (SowShot *shot, SowShell *shell)
{
  SowPosition *position = shot->position;

  sow_shot_explode (shot, shell);
  shot->earth_moved = TRUE;

  for (guint seat = 0; seat < position->n_tanks; seat++)
    {
      const SowTank *tank = &position->tanks[seat];
      double share = 1 - sow_tank_get_distance (tank, shell->body.place) / shell->blast.radius;
      double away =
          (int) seat == shell->struck ? shell->body.velocity.x : tank->base.x - shell->body.place.x;

      if (share > 0 && tank->health > 0)
        shot->damage[seat].push = copysign (LEAST_PUSH + EXTRA_PUSH * share, away) * 100 /
                                  sow_position_get_landscape (position)->grip;
    }
}

static void
lay_mine (SowShot *shot, SowShell *shell)
{
  SowPosition *position = shot->position;

  if (position->n_mines == SOW_MAX_MINES)
    sow_position_remove_mine (position, 0);
  position->mines[position->n_mines++] =
      (SowMine){ sow_quantize (shell->body.place.x), shot->seat };
  sow_shell_end (shell, 0);
}

static void
start_boring (SowShot *shot, SowShell *shell)
{
  shell->body.place = (SowPoint){ round (shell->body.place.x), shell->body.place.y + 24 };
  shell->body.velocity = (SowPoint){ copysign (240, shell->body.velocity.x), 0 };
  sow_shell_set_motion (shell, SOW_MOTION_BORING);
}

static void
teleport (SowShot *shot, SowShell *shell)
{
  SowTankDamage *damage = &shot->damage[shot->seat];

  sow_shot_explode (shot, shell);
  damage->teleported = TRUE;
  damage->from = shot->position->tanks[shot->seat].base;
  sow_position_set_down (shot->position, shot->seat,
                         sow_position_find_room (shot->position, shot->seat, shell->body.place.x));
  shot->earth_moved = TRUE;
}

static const SowBehaviour behaviours[SOW_N_WEAPONS] = {
  [SOW_ITEM_SPREAD] = { SOW_MOMENT_LAUNCH, 1, spread },
  [SOW_ITEM_SPLITTER] = { SOW_MOMENT_APEX, 1, split },
  [SOW_ITEM_CLUSTER] = { SOW_MOMENT_IMPACT, 1, scatter },
  [SOW_ITEM_BOUNCER] = { SOW_MOMENT_GROUND, 3, bounce },
  [SOW_ITEM_ROLLER] = { SOW_MOMENT_GROUND, 1, start_rolling },
  [SOW_ITEM_BURROWER] = { SOW_MOMENT_GROUND, 2, start_burrowing },
  [SOW_ITEM_FIRE] = { SOW_MOMENT_IMPACT, 1, spill_fire },
  [SOW_ITEM_AIR_STRIKE] = { SOW_MOMENT_IMPACT, 1, call_bombs },
  [SOW_ITEM_BEAM] = { SOW_MOMENT_LAUNCH, 1, start_beam },
  [SOW_ITEM_HOMING] = { SOW_MOMENT_FLIGHT, G_MAXINT, home },
  [SOW_ITEM_SHOVE] = { SOW_MOMENT_IMPACT, 1, shove },
  [SOW_ITEM_HAIL] = { SOW_MOMENT_IMPACT, 1, call_cloud },
  [SOW_ITEM_MINE] = { SOW_MOMENT_IMPACT, 1, lay_mine },
  [SOW_ITEM_TUNNEL] = { SOW_MOMENT_GROUND, 1, start_boring },
  [SOW_ITEM_BOOMERANG] = { SOW_MOMENT_FLIGHT, G_MAXINT, curve_back },
  [SOW_ITEM_TELEPORT] = { SOW_MOMENT_IMPACT, 1, teleport },
  [SOW_ITEM_DIVER] = { SOW_MOMENT_FLIGHT, G_MAXINT, dive },
  [SOW_ITEM_HOPPER] = { SOW_MOMENT_IMPACT, 2, hop },
};

const SowBehaviour *
sow_weapon_get_behaviour (SowItem weapon)
{
  return &behaviours[weapon];
}
