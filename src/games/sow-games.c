/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "games/sow-games.h"

#include "artillery/world/sow-artillery-info.h"
#include "core/game/sow-registry.h"
#include "pig/class/sow-class-info.h"
#include "pig/game/sow-pig-info.h"

/* Lists and menus offer the games in this order. */
void
sow_games_register (void)
{
  sow_registry_add (&sow_pig_info);
  sow_registry_add (&sow_artillery_info);
  sow_registry_add (&sow_class_info);
}
