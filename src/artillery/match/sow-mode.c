/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/match/sow-mode.h"

#include "artillery/match/sow-item.h"
#include "artillery/physics/sow-ballistics.h"

static const SowModeRules modes[] = {
  [SOW_MODE_CLASSIC] = {
    .max_tanks = 2,
    .duel = TRUE,
    .max_angle = 90,
    .explodes_at_sides = TRUE,
    .explosion_steps = 2 * SOW_STEPS_PER_SECOND,
  },
  [SOW_MODE_BATTLE] = {
    .max_tanks = SOW_MAX_TANKS,
    .adjustable = TRUE,
    .teams = TRUE,
    .max_angle = 180,
    .fuel = 120,
    .max_stock = SOW_MAX_STOCK,
    .blast_damage = TRUE,
    .sudden_death = TRUE,
    .explosion_steps = 9 * SOW_STEPS_PER_SECOND / 10,
  },
};

const SowModeRules *
sow_mode_get_rules (SowMode mode)
{
  return &modes[mode];
}
