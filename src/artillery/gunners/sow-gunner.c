/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/gunners/sow-gunner.h"

#include <glib/gi18n.h>
#include <math.h>

#include "artillery/gunners/sow-ace.h"
#include "artillery/gunners/sow-gunnery.h"
#include "artillery/gunners/sow-supplies.h"
#include "artillery/gunners/sow-veteran.h"

/* The most by which each one's velocity is off, as a share of it. */
#define GUESS_ERROR 0.10
#define SPOTTER_ERROR 0.055
/* However near its target, the spotter is off by up to so many times the leeway. */
#define SPOTTER_LEEWAYS 1.3

typedef struct
{
  SowStrategyKind kind;
  SowMove (*take_turn) (const SowPosition *position, SowRandom *random);
  SowHabits habits;
} Gunner;

static SowPoint
find_target (const SowPosition *position)
{
  return sow_tank_get_centre (sow_gunnery_find_target (position));
}

static gboolean
is_simple (SowItem weapon)
{
  const SowItemInfo *info = sow_item_get_info (weapon);

  return info->damage > 0 && info->curve == 0 && weapon != SOW_ITEM_BEAM;
}

/* Any weapon in stock. If it is to be @harmful it does damage and flies like a plain shell, except
 * in a draft, where all must be fired. */
static SowItem
draw_weapon (const SowTank *tank, gboolean harmful, SowRandom *random)
{
  SowItem weapon;

  do
    weapon = sow_random_below (random, SOW_N_WEAPONS);
  while (!sow_tank_has (tank, weapon) || (harmful && !tank->drafted && !is_simple (weapon)));

  return weapon;
}

static SowMove
play_random (const SowPosition *position, SowRandom *random)
{
  SowAim aim;

  aim.angle =
      sow_random_between (random, 0, sow_world_settings_get_max_aim (&position->settings).angle);
  aim.velocity =
      sow_random_between (random, SOW_MIN_VELOCITY, position->settings.field.max_velocity);

  return sow_gunnery_fire (
      position, aim, draw_weapon (&position->tanks[position->seat], FALSE, random), 0, random);
}

static SowMove
guess (const SowPosition *position, double elevation, SowItem weapon, SowRandom *random)
{
  SowAim aim;

  sow_gunnery_solve (position, find_target (position), round (elevation), 0, &aim);

  return sow_gunnery_fire (position, aim, weapon, GUESS_ERROR, random);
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
  static const SowItem on_target[] = { SOW_ITEM_NUKE, SOW_ITEM_HEAVY,  SOW_ITEM_CLUSTER,
                                       SOW_ITEM_HAIL, SOW_ITEM_HOMING, SOW_ITEM_SHELL };
  const SowTank *tank = &position->tanks[position->seat];
  double wanted = find_target (position).x - tank->base.x;
  double elevation = MIN (tank->aim.angle, 180 - tank->aim.angle);
  double time =
      -2 * tank->aim.velocity * sow_direction (elevation).y / sow_position_get_gravity (position);
  /* Where the same shot would come down now, with half an eye on the wind. */
  double reach = tank->memory.reach + (position->wind - tank->memory.wind) * time * time / 4;
  SowAim aim = tank->aim;
  SowItem weapon = SOW_ITEM_SHELL;
  double error;

  if (tank->memory.shots == 0 || reach * wanted <= 0)
    return guess (position, 52, SOW_ITEM_SHELL, random);

  /* A shot that fell so far short means that a hill was in the way. */
  if (fabs (reach) < 0.55 * fabs (wanted) && elevation < 75)
    return guess (position, MIN (elevation + 12, 78), SOW_ITEM_SHELL, random);

  aim.velocity *= sqrt (wanted / reach);
  if (fabs (reach - wanted) < SOW_NEAR && fabs (wanted) > SOW_TOO_CLOSE)
    weapon = sow_gunnery_prefer (tank, on_target);

  error = sow_gunnery_share_error (SPOTTER_LEEWAYS * sow_gunnery_get_leeway (position), wanted);

  return sow_gunnery_fire (position, aim, weapon, fmax (error, SPOTTER_ERROR), random);
}

static const Gunner gunners[] = {
  { .kind = { "random", N_ ("Random"), N_ ("Fires anything, anywhere.") },
    .take_turn = play_random },
  { .kind = { "recruit", N_ ("Recruit"), N_ ("Makes a rough guess, and forgets the wind.") },
    .take_turn = play_recruit },
  { .kind = { "spotter", N_ ("Spotter"), N_ ("Corrects each shot by where the last one fell.") },
    .take_turn = play_spotter,
    .habits = { 35,
                { SOW_ITEM_HEAVY, SOW_ITEM_CLUSTER, SOW_ITEM_PARACHUTE, SOW_ITEM_HOMING,
                  SOW_ITEM_SHIELD, SOW_ITEM_NUKE } } },
  { .kind = { "veteran", N_ ("Veteran"),
              N_ ("Allows for wind and hills, and walks its shots in.") },
    .take_turn = sow_veteran_choose,
    .habits = { 70,
                { SOW_ITEM_HEAVY, SOW_ITEM_HOPPER, SOW_ITEM_ROLLER, SOW_ITEM_PARACHUTE,
                  SOW_ITEM_TRACER, SOW_ITEM_SHIELD, SOW_ITEM_NUKE, SOW_ITEM_LEECH,
                  SOW_ITEM_AIR_STRIKE, SOW_ITEM_FIRE, SOW_ITEM_JUMP, SOW_ITEM_SHOVE } } },
  { .kind = { "ace", N_ ("Ace"),
              N_ ("Weighs every weapon, target and bank shot, dodges, and hardly ever misses.") },
    .take_turn = sow_ace_choose,
    .habits = { 100,
                { SOW_ITEM_SPLITTER, SOW_ITEM_PINPOINT, SOW_ITEM_SPREAD, SOW_ITEM_BOOMERANG,
                  SOW_ITEM_PARACHUTE, SOW_ITEM_REPAIR, SOW_ITEM_DEFLECTOR, SOW_ITEM_NUKE,
                  SOW_ITEM_HEAVY, SOW_ITEM_LEECH, SOW_ITEM_JUMP } } },
};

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
    look_up (SOW_GUNNER_STAND_IN, &index, NULL);

  return index;
}

SowMove
sow_gunner_choose (guint gunner, const SowPosition *position, SowRandom *random)
{
  const Gunner *self = &gunners[gunner];
  const SowTank *tank = &position->tanks[position->seat];
  SowMove move;

  if (position->phase == SOW_PHASE_SHOP)
    return sow_supplies_shop (&self->habits, position, random);
  if (position->phase == SOW_PHASE_DRAFT)
    return sow_supplies_pick (&self->habits, position, random);
  if (position->phase != SOW_PHASE_PLAYING)
    return (SowMove){ .kind = SOW_MOVE_READY };
  if (sow_supplies_defend (&self->habits, position, &move))
    return move;

  /* A draft has no plain shells to fall back on. */
  move = self->take_turn (position, random);
  if (move.kind == SOW_MOVE_FIRE && !sow_tank_has (tank, move.item))
    move.item = sow_tank_get_first_weapon (tank);

  return move;
}
