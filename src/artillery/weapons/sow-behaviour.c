/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/weapons/sow-behaviour.h"

#include <math.h>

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
  SowPoint from = shell->body.place;

  /* The bomblets start above a tank that was hit, or they would all go off at once. */
  if (shell->struck >= 0)
    from.y = shot->position->tanks[shell->struck].base.y -
             shot->position->settings.field.tank_size - SOW_SHELL_SIZE;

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

/* The shell is only a flare. The bombs come down in a row, as if from a plane that flew its way. */
static void
call_bombs (SowShot *shot, SowShell *shell)
{
  sow_shell_end (shell, 12);

  for (int i = -2; i <= 2; i++)
    {
      SowPoint from = { shell->body.place.x + copysign (46, shell->body.velocity.x) * i,
                        -220 - 80 * i };

      if (from.x >= 0 && from.x <= shot->position->settings.field.width)
        sow_shot_add_shell (shot, shell->weapon, (SowBody){ from, { 0, 520 } });
    }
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
};

const SowBehaviour *
sow_weapon_get_behaviour (SowItem weapon)
{
  return &behaviours[weapon];
}
