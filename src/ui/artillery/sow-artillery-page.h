/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/common/game/sow-game-page.h"

G_BEGIN_DECLS

/* Classic and Battle. Keys, buttons and the pointer all come to its actions, "artillery.*":
 *
 *   aim (dd)              sets the angle and the velocity
 *   angle, velocity (d)   change the aim by so much
 *   drive (d)             toward the right, or the left if negative
 *   weapon, buy, sell (u) take a SowItem
 *   fire, shield, ready   make those moves
 *   skip                  races to the end of a round that has no person left in it
 *   describe              says where everyone is
 */
#define SOW_TYPE_ARTILLERY_PAGE (sow_artillery_page_get_type ())
G_DECLARE_FINAL_TYPE (SowArtilleryPage, sow_artillery_page, SOW, ARTILLERY_PAGE, SowGamePage)

G_END_DECLS
