/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/common/game/sow-game-page.h"

G_BEGIN_DECLS

/* The ways to play Artillery, over a SowBattleView of the game, the list of missions or the
 * practice range. Beside the actions of every game's page it has:
 *
 *   game.way (s)           turns to a way to play, and goes on with its game if that is unfinished
 *   game.practice          turns to the practice range
 *   artillery.mission (s)  plays the mission that has this id
 *   artillery.deal         gives up a draft's picking for weapons that are dealt at random
 *   artillery.best-shot    replays the best shot of the game on show, and comes back
 */
#define SOW_TYPE_ARTILLERY_PAGE (sow_artillery_page_get_type ())
G_DECLARE_FINAL_TYPE (SowArtilleryPage, sow_artillery_page, SOW, ARTILLERY_PAGE, SowGamePage)

G_END_DECLS
