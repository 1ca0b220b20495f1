/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/gunners/sow-supplies.h"

#include "artillery/gunners/sow-gunnery.h"
#include "artillery/rules/sow-rules.h"

/* The distances that it tries as it drives or jumps out of a trap are multiples of this. */
#define ESCAPE_STRIDE 30

/* Tries @move with ever greater distances to either side, until one ends in a safe place. */
static gboolean
find_way_out (const SowPosition *position, SowMove *move)
{
  for (int far = ESCAPE_STRIDE; far <= SOW_JUMP_RANGE; far += ESCAPE_STRIDE)
    for (move->distance = -far; move->distance <= far; move->distance += 2 * far)
      if (sow_move_check (move, position, NULL))
        {
          SowPosition after = *position;

          sow_rules_apply (&after, move, NULL, NULL);
          if (!sow_gunnery_is_trapped (&after, after.seat))
            return TRUE;
        }

  return FALSE;
}

static gboolean
escape (const SowPosition *position, SowMove *move)
{
  const SowTank *tank = &position->tanks[position->seat];
  gboolean buried = sow_position_is_buried (position, position->seat);

  *move = (SowMove){ .kind = SOW_MOVE_DRIVE };
  if (find_way_out (position, move))
    return TRUE;

  *move = sow_move_for_defence (SOW_ITEM_JUMP, 0);
  if (find_way_out (position, move))
    return TRUE;

  /* A teleport toward the middle gets it out of any trap. Otherwise a shot upward digs it out. */
  *move = (SowMove){ SOW_MOVE_FIRE, { 70, 380 }, SOW_ITEM_TELEPORT };
  if (sow_tank_has (tank, move->item))
    return TRUE;

  *move = (SowMove){ SOW_MOVE_FIRE, { 90, SOW_MIN_VELOCITY }, SOW_ITEM_REMOVER };

  return buried && sow_tank_has (tank, move->item) &&
         sow_tank_get_pivot (tank).y - tank->size >
             sow_terrain_get_y (&position->terrain, tank->base.x);
}

static gboolean
try_defence (const SowPosition *position, SowItem item, SowMove *move)
{
  *move = sow_move_for_defence (item, 0);

  return sow_tank_has (&position->tanks[position->seat], item) &&
         sow_move_check (move, position, NULL);
}

/* It buys one of each wish before a second of any, and no more than a round can use. */
SowMove
sow_supplies_shop (const SowHabits *habits, const SowPosition *position, SowRandom *random)
{
  const SowTank *tank = &position->tanks[position->seat];
  SowMove move = { .kind = SOW_MOVE_BUY, .item = 1 + sow_random_below (random, SOW_N_ITEMS - 1) };

  if (habits->wishes[0] == SOW_ITEM_SHELL && sow_move_check (&move, position, NULL))
    return move;

  for (int wanted = 1; wanted <= 3; wanted++)
    for (const SowItem *wish = habits->wishes; *wish != SOW_ITEM_SHELL; wish++)
      {
        move.item = *wish;
        if (tank->stock[*wish] < wanted && sow_move_check (&move, position, NULL))
          return move;
      }

  return (SowMove){ .kind = SOW_MOVE_READY };
}

/* Prices follow what weapons are worth, so a gunner with any taste takes the dearest. */
SowMove
sow_supplies_pick (const SowHabits *habits, const SowPosition *position, SowRandom *random)
{
  SowMove move = { SOW_MOVE_PICK, .item = sow_gunnery_find_dearest (position->pool) };

  if (habits->wishes[0] == SOW_ITEM_SHELL)
    do
      move.item = sow_random_below (random, SOW_N_WEAPONS);
    while (position->pool[move.item] == 0);

  return move;
}

gboolean
sow_supplies_defend (const SowHabits *habits, const SowPosition *position, SowMove *move)
{
  const SowTank *tank = &position->tanks[position->seat];

  if (habits->caution == 0)
    return FALSE;
  if (sow_gunnery_is_trapped (position, position->seat) && escape (position, move))
    return TRUE;
  if (tank->health * 100 > tank->full_health * habits->caution)
    return FALSE;
  if (tank->full_health - tank->health >= SOW_REPAIR_HEALTH &&
      try_defence (position, SOW_ITEM_REPAIR, move))
    return TRUE;

  /* One heavy blast would smash both, so it raises one guard at a time. */
  return tank->shield == 0 && !tank->deflector &&
         sow_gunnery_is_under_fire (position, 2 * SOW_NEAR) &&
         (try_defence (position, SOW_ITEM_SHIELD, move) ||
          try_defence (position, SOW_ITEM_DEFLECTOR, move));
}
