/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/session/sow-activity.h"
#include "core/session/sow-session.h"

G_BEGIN_DECLS

/* The live game of a session, whichever that is at the time, as people's devices take part in it.
 * Each has the seat of the person with their name. A view has these members, and the game's own:
 *
 *   kind      the game's
 *   seat      from 0
 *   color     the seat's, such as "blue"
 *   paused    the game is paused, or the screen shows something else
 *   busy      a move is playing out on the screen
 *   over      the game has ended, and then "place" is the seat's, from 1, or 0 in a draw
 *   stand_in  a computer plays for the seat, until its person makes the move "return"
 *
 * A game without a host has few players, and adds "turn", the seat to move, and "players", each
 * with "name", "color", "computer" and, at the end, "place". */
#define SOW_TYPE_GAME_ACTIVITY (sow_game_activity_get_type ())
G_DECLARE_FINAL_TYPE (SowGameActivity, sow_game_activity, SOW, GAME_ACTIVITY, GObject)

SowActivity *sow_game_activity_new (SowSession *session);

G_END_DECLS
