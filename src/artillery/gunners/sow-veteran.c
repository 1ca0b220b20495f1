/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/gunners/sow-veteran.h"

#include <math.h>

#include "artillery/gunners/sow-gunnery.h"
#include "artillery/match/sow-flight.h"

/* The most by which it misjudges a range: at first this share of the distance, then this share of
 * its last miss, but never less than the leeway, or at first than so many times the leeway. */
#define FIRST_ERROR 0.17
#define KEPT_ERROR 0.7
#define FIRST_LEEWAYS 1.6

/* A list of weapons for sow_gunnery_prefer(). */
#define WEAPONS(...) ((const SowItem[]){ __VA_ARGS__, SOW_ITEM_SHELL })

/* What it makes of its target. */
typedef struct
{
  const SowTank *target;
  double distance;
  /* How far from the target its last shot came down, or INFINITY. */
  double miss;
  /* The flattest lob that reaches it, and whether that clears the hills. */
  int elevation;
  gboolean clear;
} Survey;

/* A lob must still clear the hills when it is a little too slow. */
static void
find_lob (const SowPosition *position, Survey *survey, SowRandom *random)
{
  SowPoint centre = sow_tank_get_centre (survey->target);
  double least = INFINITY;

  for (int elevation = 42 + sow_random_below (random, 8); elevation < 88 && least > SOW_NEAR;
       elevation += 6)
    {
      SowAim aim;
      double miss;

      sow_gunnery_solve (position, centre, elevation, position->wind, &aim);
      aim.velocity *= 1 - sow_gunnery_share_error (SOW_NEAR, survey->distance);
      miss = fabs (sow_flight_predict (position, position->seat, aim, NULL).end.x - centre.x);
      if (miss < least)
        {
          least = miss;
          survey->elevation = elevation;
        }
    }

  survey->clear = least <= 2 * SOW_NEAR;
}

/* How far the ground at @aside from @tank is below it. */
static double
get_drop (const SowPosition *position, const SowTank *tank, double aside)
{
  return sow_terrain_get_y (&position->terrain, tank->base.x + aside) - tank->base.y;
}

/* Whether a boomerang would come back to the target without leaving the field on its way. */
static gboolean
has_room_to_curve (const SowPosition *position, const Survey *survey)
{
  SowPosition curved = *position;
  SowPoint centre = sow_tank_get_centre (survey->target);
  SowAim aim;

  curved.wind -= copysign (sow_item_get_info (SOW_ITEM_BOOMERANG)->curve,
                           centre.x - position->tanks[position->seat].base.x);

  return sow_gunnery_solve (position, centre, survey->elevation, curved.wind, &aim) &&
         sow_flight_predict (&curved, curved.seat, aim, NULL).outcome == SOW_OUTCOME_HIT;
}

/* The weapon that suits a target whose range it has, or the plain shell if none does. */
static SowItem
find_special (const SowPosition *position, const Survey *survey)
{
  const SowTank *tank = &position->tanks[position->seat];
  const SowTank *target = survey->target;
  double behind = copysign (2 * SOW_NEAR, target->base.x - tank->base.x);
  const struct
  {
    gboolean suits;
    const SowItem *weapons;
  } cases[] = {
    { sow_position_is_buried (position, target - position->tanks),
      WEAPONS (SOW_ITEM_QUAKE, SOW_ITEM_BURROWER) },
    { target->shield > 0 || target->deflector, WEAPONS (SOW_ITEM_HEAVY, SOW_ITEM_FIRE) },
    { sow_position_is_sunk (position, target->base.y + get_drop (position, target, behind)),
      WEAPONS (SOW_ITEM_SHOVE) },
    { tank->full_health - tank->health > SOW_REPAIR_HEALTH, WEAPONS (SOW_ITEM_LEECH) },
    { 2 * tank->health < target->health, WEAPONS (SOW_ITEM_BUILDER, SOW_ITEM_WALL) },
    { get_drop (position, target, -SOW_NEAR) < -20 && get_drop (position, target, SOW_NEAR) < -20,
      WEAPONS (SOW_ITEM_FIRE, SOW_ITEM_ROLLER) },
    { get_drop (position, target, -behind) < -SOW_NEAR && has_room_to_curve (position, survey),
      WEAPONS (SOW_ITEM_BOOMERANG) },
    { get_drop (position, target, -behind) > SOW_NEAR, WEAPONS (SOW_ITEM_TUNNEL) },
    { target->fuel < SOW_NEAR && !sow_tank_has (target, SOW_ITEM_JUMP), WEAPONS (SOW_ITEM_MINE) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (const SowItem *weapon = cases[i].weapons; cases[i].suits && *weapon != SOW_ITEM_SHELL;
         weapon++)
      if (sow_tank_has (tank, *weapon))
        return *weapon;

  return SOW_ITEM_SHELL;
}

static SowItem
pick_weapon (const SowPosition *position, const Survey *survey)
{
  const SowTank *tank = &position->tanks[position->seat];
  SowItem special;

  if (!survey->clear)
    return sow_gunnery_prefer (tank,
                               WEAPONS (SOW_ITEM_BURROWER, SOW_ITEM_TUNNEL, SOW_ITEM_REMOVER));
  if (survey->distance < SOW_TOO_CLOSE)
    return sow_gunnery_prefer (tank,
                               WEAPONS (SOW_ITEM_PINPOINT, SOW_ITEM_SPREAD, SOW_ITEM_BOUNCER));

  /* It finds the range with what costs least, or with what forgives a miss. */
  if (survey->miss > 2 * SOW_NEAR && tank->drafted)
    return sow_gunnery_prefer (
        tank, WEAPONS (SOW_ITEM_QUAKE, SOW_ITEM_DIVER, SOW_ITEM_HOMING, SOW_ITEM_HAIL));
  if (survey->miss > 2 * SOW_NEAR)
    return tank->memory.shots < 2
               ? SOW_ITEM_SHELL
               : sow_gunnery_prefer (tank,
                                     WEAPONS (SOW_ITEM_TRACER, SOW_ITEM_HOMING, SOW_ITEM_DIVER));

  special = find_special (position, survey);
  if (special != SOW_ITEM_SHELL)
    return special;

  return sow_gunnery_prefer (tank, WEAPONS (SOW_ITEM_NUKE, SOW_ITEM_HEAVY, SOW_ITEM_AIR_STRIKE,
                                            SOW_ITEM_CLUSTER, SOW_ITEM_SPLITTER, SOW_ITEM_HOPPER,
                                            SOW_ITEM_HAIL, SOW_ITEM_SPREAD, SOW_ITEM_BURROWER,
                                            SOW_ITEM_ROLLER));
}

/* The most by which its shot is off, in units of range. */
static double
get_error (const SowPosition *position, const Survey *survey)
{
  double leeway = sow_gunnery_get_leeway (position);
  double first = fmax (FIRST_ERROR * survey->distance, FIRST_LEEWAYS * leeway);

  return CLAMP (KEPT_ERROR * survey->miss, leeway, first);
}

SowMove
sow_veteran_choose (const SowPosition *position, SowRandom *random)
{
  const SowTank *tank = &position->tanks[position->seat];
  Survey survey = { sow_gunnery_find_target (position), .miss = INFINITY };
  SowPoint centre = sow_tank_get_centre (survey.target);
  SowItem weapon;
  SowAim aim;

  survey.distance = fabs (centre.x - tank->base.x);
  if (tank->memory.shots > 0)
    survey.miss = fabs (tank->base.x + tank->memory.reach - centre.x);
  find_lob (position, &survey, random);

  weapon = pick_weapon (position, &survey);
  if (!survey.clear && sow_tank_has (tank, SOW_ITEM_BEAM) &&
      sow_gunnery_solve_for (position, centre, 0, SOW_ITEM_BEAM, &aim))
    weapon = SOW_ITEM_BEAM;
  sow_gunnery_solve_for (position, centre, survey.elevation, weapon, &aim);

  return sow_gunnery_fire (position, aim, weapon,
                           sow_gunnery_share_error (get_error (position, &survey), survey.distance),
                           random);
}
