/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/gunners/sow-gunner.h"

#include <glib/gi18n.h>
#include <math.h>

#include "artillery/gunners/sow-ace.h"
#include "artillery/gunners/sow-gunnery.h"
#include "artillery/match/sow-flight.h"

/* The most by which each one's velocity is off, as a share of it. */
#define GUESS_ERROR 0.10
#define SPOTTER_ERROR 0.055
#define VETERAN_ERROR 0.058

/* A shot that came down so near has found the range. */
#define NEAR 70
/* On a target so near, a large weapon would reach the gunner too. */
#define TOO_CLOSE 210

#define MAX_WISHES 8

/* It plays for a gunner whose name is not known, being in the middle of the ladder. */
#define STAND_IN "spotter"

typedef struct
{
  SowStrategyKind kind;
  SowMove (*take_turn) (const SowPosition *position, SowRandom *random);
  /* It raises a shield when it is under fire with no more than this percentage of its health. */
  int caution;
  /* What it buys, best first. With no wishes it buys whatever catches its eye. */
  SowItem wishes[MAX_WISHES + 1];
} Gunner;

static SowPoint
find_target (const SowPosition *position)
{
  int seat =
      sow_position_find_opponent (position, position->seat, position->tanks[position->seat].base.x);

  return sow_tank_get_centre (&position->tanks[seat]);
}

/* Fires with the velocity off by up to the share @error. Large errors are likelier than small ones,
 * which makes for near misses rather than for lucky hits and wild shots. */
static SowMove
fire (const SowPosition *position, SowAim aim, SowItem weapon, double error, SowRandom *random)
{
  SowAim max = sow_world_settings_get_max_aim (&position->settings);
  double draw = sow_random_between (random, -1, 1);

  aim.velocity *= 1 + error * copysign (sqrt (fabs (draw)), draw);

  return (SowMove){ SOW_MOVE_FIRE, sow_aim_snap (aim, max), weapon };
}

/* Any weapon in stock, or any that does damage. */
static SowItem
draw_weapon (const SowTank *tank, gboolean harmful, SowRandom *random)
{
  SowItem weapon;

  do
    weapon = sow_random_below (random, SOW_N_WEAPONS);
  while (!sow_tank_has (tank, weapon) || (harmful && sow_item_get_info (weapon)->damage == 0));

  return weapon;
}

/* The first in stock of @weapons, which end with the plain shell. */
static SowItem
prefer (const SowTank *tank, const SowItem *weapons)
{
  while (*weapons != SOW_ITEM_SHELL && !sow_tank_has (tank, *weapons))
    weapons++;

  return *weapons;
}

static SowMove
play_random (const SowPosition *position, SowRandom *random)
{
  SowAim aim;

  aim.angle =
      sow_random_between (random, 0, sow_world_settings_get_max_aim (&position->settings).angle);
  aim.velocity =
      sow_random_between (random, SOW_MIN_VELOCITY, position->settings.field.max_velocity);

  return fire (position, aim, draw_weapon (&position->tanks[position->seat], FALSE, random), 0,
               random);
}

static SowMove
guess (const SowPosition *position, double elevation, SowItem weapon, SowRandom *random)
{
  SowAim aim;

  sow_gunnery_solve (position, find_target (position), round (elevation), 0, &aim);

  return fire (position, aim, weapon, GUESS_ERROR, random);
}

static SowMove
play_recruit (const SowPosition *position, SowRandom *random)
{
  double elevation = sow_random_between (random, 48, 68);
  SowItem weapon = sow_random_below (random, 3) == 0
                       ? draw_weapon (&position->tanks[position->seat], TRUE, random)
                       : SOW_ITEM_SHELL;

  return guess (position, elevation, weapon, random);
}

static SowMove
play_spotter (const SowPosition *position, SowRandom *random)
{
  static const SowItem on_target[] = { SOW_ITEM_HEAVY, SOW_ITEM_CLUSTER, SOW_ITEM_SHELL };
  const SowTank *tank = &position->tanks[position->seat];
  double wanted = find_target (position).x - tank->base.x;
  double elevation = MIN (tank->aim.angle, 180 - tank->aim.angle);
  double time = -2 * tank->aim.velocity * sow_direction (elevation).y / position->settings.gravity;
  /* Where the same shot would come down now, with half an eye on the wind. */
  double reach = tank->memory.reach + (position->wind - tank->memory.wind) * time * time / 4;
  SowAim aim = tank->aim;
  SowItem weapon = SOW_ITEM_SHELL;

  if (tank->memory.shots == 0 || reach * wanted <= 0)
    return guess (position, 52, SOW_ITEM_SHELL, random);

  /* A shot that fell so far short means that a hill was in the way. */
  if (fabs (reach) < 0.55 * fabs (wanted) && elevation < 75)
    return guess (position, MIN (elevation + 12, 78), SOW_ITEM_SHELL, random);

  aim.velocity *= sqrt (wanted / reach);
  if (fabs (reach - wanted) < NEAR && fabs (wanted) > TOO_CLOSE)
    weapon = prefer (tank, on_target);

  return fire (position, aim, weapon, SPOTTER_ERROR, random);
}

static SowItem
pick_weapon (const SowPosition *position, SowPoint target, gboolean clear)
{
  static const SowItem blocked[] = { SOW_ITEM_BURROWER, SOW_ITEM_REMOVER, SOW_ITEM_SHELL };
  static const SowItem close[] = { SOW_ITEM_SPREAD, SOW_ITEM_BOUNCER, SOW_ITEM_SHELL };
  static const SowItem hollow[] = { SOW_ITEM_FIRE, SOW_ITEM_ROLLER, SOW_ITEM_HEAVY,
                                    SOW_ITEM_CLUSTER, SOW_ITEM_SHELL };
  static const SowItem open[] = { SOW_ITEM_HEAVY,   SOW_ITEM_AIR_STRIKE, SOW_ITEM_SPLITTER,
                                  SOW_ITEM_CLUSTER, SOW_ITEM_SPREAD,     SOW_ITEM_BURROWER,
                                  SOW_ITEM_ROLLER,  SOW_ITEM_SHELL };
  const SowTank *tank = &position->tanks[position->seat];
  double floor = sow_terrain_get_y (&position->terrain, target.x);

  if (!clear)
    return prefer (tank, blocked);
  if (fabs (target.x - tank->base.x) < TOO_CLOSE)
    return prefer (tank, close);
  if (sow_terrain_get_y (&position->terrain, target.x - NEAR) < floor &&
      sow_terrain_get_y (&position->terrain, target.x + NEAR) < floor)
    return prefer (tank, hollow);

  return prefer (tank, open);
}

/* It takes the flattest lob that still clears the hills when it is a little too slow. */
static SowMove
play_veteran (const SowPosition *position, SowRandom *random)
{
  SowPoint target = find_target (position);
  double least = INFINITY;
  SowAim best = position->tanks[position->seat].aim;

  for (int elevation = 42 + sow_random_below (random, 8); elevation < 88 && least > NEAR;
       elevation += 6)
    {
      SowAim aim;
      SowAim slow;
      double miss;

      sow_gunnery_solve (position, target, elevation, position->wind, &aim);
      slow = (SowAim){ aim.angle, aim.velocity * (1 - VETERAN_ERROR / 2) };
      miss = fabs (sow_flight_predict (position, position->seat, slow, NULL).end.x - target.x);
      if (miss < least)
        {
          least = miss;
          best = aim;
        }
    }

  return fire (position, best, pick_weapon (position, target, least <= 2 * NEAR), VETERAN_ERROR,
               random);
}

static const Gunner gunners[] = {
  { .kind = { "random", N_ ("Random"), N_ ("Fires anything, anywhere.") },
    .take_turn = play_random },
  { .kind = { "recruit", N_ ("Recruit"), N_ ("Makes a rough guess, and forgets the wind.") },
    .take_turn = play_recruit },
  { .kind = { "spotter", N_ ("Spotter"), N_ ("Corrects each shot by where the last one fell.") },
    .take_turn = play_spotter,
    .caution = 35,
    .wishes = { SOW_ITEM_HEAVY, SOW_ITEM_CLUSTER, SOW_ITEM_PARACHUTE, SOW_ITEM_SHIELD } },
  { .kind = { "veteran", N_ ("Veteran"),
              N_ ("Allows for wind and hills, but has an unsteady hand.") },
    .take_turn = play_veteran,
    .caution = 70,
    .wishes = { SOW_ITEM_HEAVY, SOW_ITEM_SPLITTER, SOW_ITEM_ROLLER, SOW_ITEM_SHIELD,
                SOW_ITEM_PARACHUTE, SOW_ITEM_FIRE, SOW_ITEM_AIR_STRIKE, SOW_ITEM_SPREAD } },
  { .kind = { "ace", N_ ("Ace"),
              N_ ("Weighs every weapon, target and bank shot, dodges, and hardly ever misses.") },
    .take_turn = sow_ace_choose,
    .caution = 100,
    .wishes = { SOW_ITEM_SPLITTER, SOW_ITEM_SHIELD, SOW_ITEM_SPREAD, SOW_ITEM_BOUNCER,
                SOW_ITEM_FIRE, SOW_ITEM_HEAVY, SOW_ITEM_PARACHUTE } },
};

/* Buys one of each wish before a second of any, and no more than a round can use. */
static SowMove
shop (const Gunner *gunner, const SowPosition *position, SowRandom *random)
{
  const SowTank *tank = &position->tanks[position->seat];
  SowMove move = { .kind = SOW_MOVE_BUY, .item = 1 + sow_random_below (random, SOW_N_ITEMS - 1) };

  if (gunner->wishes[0] == SOW_ITEM_SHELL && sow_move_check (&move, position, NULL))
    return move;

  for (int wanted = 1; wanted <= 3; wanted++)
    for (const SowItem *wish = gunner->wishes; *wish != SOW_ITEM_SHELL; wish++)
      {
        move.item = *wish;
        if (tank->stock[*wish] < wanted && sow_move_check (&move, position, NULL))
          return move;
      }

  return (SowMove){ .kind = SOW_MOVE_READY };
}

static gboolean
wants_shield (const Gunner *gunner, const SowPosition *position)
{
  const SowTank *tank = &position->tanks[position->seat];

  return tank->shield == 0 && sow_tank_has (tank, SOW_ITEM_SHIELD) &&
         tank->health * 100 <= tank->full_health * gunner->caution &&
         sow_gunnery_is_under_fire (position, 2 * NEAR);
}

static const SowStrategyKind *
get_kind (guint index)
{
  return index < G_N_ELEMENTS (gunners) ? &gunners[index].kind : NULL;
}

static gboolean
look_up (const char *name, guint *index, GError **error)
{
  const char *parameter;

  return sow_catalog_look_up (sow_gunner_get_catalog (), name, index, &parameter, error);
}

static gboolean
check (const char *name, GError **error)
{
  guint index;

  return look_up (name, &index, error);
}

const SowCatalog *
sow_gunner_get_catalog (void)
{
  static const SowCatalog catalog = { get_kind, check };

  return &catalog;
}

gboolean
sow_gunner_check_players (GListModel *players, GError **error)
{
  for (guint seat = 0; seat < g_list_model_get_n_items (players); seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);
      const char *name = sow_player_get_strategy (player);

      if (name != NULL && !check (name, error))
        return FALSE;
    }

  return TRUE;
}

guint
sow_gunner_find (const char *name)
{
  guint index = 0;

  g_return_val_if_fail (name != NULL, 0);

  if (!look_up (name, &index, NULL))
    look_up (STAND_IN, &index, NULL);

  return index;
}

SowMove
sow_gunner_choose (guint gunner, const SowPosition *position, SowRandom *random)
{
  const Gunner *self = &gunners[gunner];

  if (position->phase == SOW_PHASE_SHOP)
    return shop (self, position, random);
  if (position->phase != SOW_PHASE_PLAYING)
    return (SowMove){ .kind = SOW_MOVE_READY };
  if (wants_shield (self, position))
    return (SowMove){ .kind = SOW_MOVE_SHIELD };

  return self->take_turn (position, random);
}
