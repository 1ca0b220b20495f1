/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-game.h"

G_BEGIN_DECLS

/* The smallest game that uses all of SowGame and SowGameInfo, and the proof that a game needs
 * nothing outside its own file but to be registered.
 *
 * Up to 256 players add 1 to 3 to a shared total, and whoever takes it to the goal wins. With the
 * setting "together", they each move once instead, in any order, and are placed by their numbers.
 * Every event takes a second to play out, and holds a number drawn by chance that changes nothing.
 */
#define TOY_TYPE_GAME (toy_game_get_type ())
G_DECLARE_FINAL_TYPE (ToyGame, toy_game, TOY, GAME, SowGame)

extern const SowGameInfo toy_game_info;

/* The total that is on show. */
guint toy_game_get_total (SowGame *game);

/* The seconds of the current event that have played out. */
double toy_game_get_elapsed (SowGame *game);

/* A floating move. */
GVariant *toy_move_new (int steps);

/* Plays each digit of @steps as a move, and settles it. */
void toy_game_play (SowGame *game, const char *steps);

G_END_DECLS
