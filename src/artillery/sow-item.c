/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/sow-item.h"

#include <glib/gi18n.h>
#include <math.h>

#include "artillery/sow-shot.h"

/* One more above it and a little faster, and one below it and a little slower. */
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

  /* Clear of the tank, or the bomblets would all go off at once. */
  if (shell->struck >= 0)
    from.y = shot->position->tanks[shell->struck].base.y - SOW_TANK_SIZE - SOW_SHELL_SIZE;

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

      if (from.x >= 0 && from.x <= SOW_WORLD_WIDTH)
        sow_shot_add_shell (shot, shell->weapon, (SowBody){ from, { 0, 520 } });
    }
}

/* clang-format off */
static const SowItemInfo items[SOW_N_ITEMS] = {
  [SOW_ITEM_SHELL] = {
    "shell", N_ ("Shell"), N_ ("A plain shell. You never run out."),
    .radius = 44, .damage = 25,
  },
  [SOW_ITEM_HEAVY] = {
    "heavy", N_ ("Heavy Blast"), N_ ("One huge blast: near is good enough."),
    .price = 450, .loadout = 1, .radius = 80, .damage = 38,
  },
  [SOW_ITEM_SPREAD] = {
    "spread", N_ ("Spread"), N_ ("Three shells in a fan. Deadly from close by."),
    .price = 200, .loadout = 2, .radius = 38, .damage = 15,
    .moment = SOW_MOMENT_LAUNCH, .behave = spread,
  },
  [SOW_ITEM_SPLITTER] = {
    "splitter", N_ ("Splitter"), N_ ("Splits into five at the top of its flight."),
    .price = 300, .loadout = 1, .radius = 34, .damage = 12,
    .moment = SOW_MOMENT_APEX, .tricks = 1, .behave = split,
  },
  [SOW_ITEM_CLUSTER] = {
    "cluster", N_ ("Cluster"), N_ ("Throws six bomblets around where it lands."),
    .price = 300, .loadout = 1, .radius = 30, .damage = 10,
    .moment = SOW_MOMENT_IMPACT, .tricks = 1, .behave = scatter,
  },
  [SOW_ITEM_BOUNCER] = {
    "bouncer", N_ ("Bouncer"), N_ ("Bounces three times, unless it meets a tank."),
    .price = 150, .loadout = 2, .radius = 48, .damage = 32,
    .moment = SOW_MOMENT_GROUND, .tricks = 3, .behave = bounce,
  },
  [SOW_ITEM_ROLLER] = {
    "roller", N_ ("Roller"), N_ ("Rolls downhill until it meets a tank or stops."),
    .price = 200, .loadout = 2, .radius = 44, .damage = 27,
    .moment = SOW_MOMENT_GROUND, .tricks = 1, .behave = start_rolling,
  },
  [SOW_ITEM_BURROWER] = {
    "burrower", N_ ("Burrower"), N_ ("Tunnels on through hills, and blows up under a tank."),
    .price = 250, .loadout = 1, .radius = 48, .damage = 24,
    .moment = SOW_MOMENT_GROUND, .tricks = 2, .behave = start_burrowing,
  },
  [SOW_ITEM_FIRE] = {
    "fire", N_ ("Flowing Fire"), N_ ("Flames that run downhill and creep under shields."),
    .price = 300, .loadout = 1, .radius = 26, .damage = 5, .earth = SOW_EARTH_LEAVE,
    .moment = SOW_MOMENT_IMPACT, .tricks = 1, .behave = spill_fire,
  },
  [SOW_ITEM_BUILDER] = {
    "builder", N_ ("Earth Builder"), N_ ("Heaps up a hill to hide behind."),
    .price = 100, .loadout = 2, .radius = 62, .earth = SOW_EARTH_PILE,
  },
  [SOW_ITEM_REMOVER] = {
    "remover", N_ ("Earth Remover"), N_ ("Clears a hill away, or the ground from under a tank."),
    .price = 100, .loadout = 2, .radius = 100,
  },
  [SOW_ITEM_AIR_STRIKE] = {
    "air-strike", N_ ("Air Strike"), N_ ("A flare that calls five bombs down from the sky."),
    .price = 400, .loadout = 1, .radius = 40, .damage = 16,
    .moment = SOW_MOMENT_IMPACT, .tricks = 1, .behave = call_bombs,
  },
  [SOW_ITEM_SHIELD] = {
    "shield", N_ ("Shield"), N_ ("Raise it before you fire. It takes damage for you until your next turn."),
    .price = 350, .loadout = 1,
  },
  [SOW_ITEM_PARACHUTE] = {
    "parachute", N_ ("Parachute"), N_ ("Opens by itself when a fall would hurt."),
    .price = 100, .loadout = 1,
  },
};
/* clang-format on */

const SowItemInfo *
sow_item_get_info (SowItem item)
{
  g_assert (item < SOW_N_ITEMS);

  return &items[item];
}

const char *const *
sow_item_get_ids (void)
{
  static const char *ids[SOW_N_ITEMS + 1];
  static gsize filled;

  if (g_once_init_enter (&filled))
    {
      for (guint i = 0; i < SOW_N_ITEMS; i++)
        ids[i] = items[i].id;
      g_once_init_leave (&filled, 1);
    }

  return ids;
}
