/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-game.h"
#include "pig/game/sow-pig-arena.h"
#include "pig/game/sow-pig-seat.h"
#include "pig/model/sow-pig-move.h"

G_BEGIN_DECLS

#define SOW_PIG_KIND "pig"

/* A game of Pig. Its events are {seat, move: "roll", faces: [5]} and {seat, move: "hold"}.
 * A player's bonus is their starting points. Nothing that it shows changes until a move has played
 * out; then SowGame emits "played", and the log is one entry longer.
 *
 * Read-only properties, beside SowGame's:
 *   turn-total
 *   rolling   whether the dice are in the air
 *   progress  how far the move has played out, from 0 to 1; notified on every advance
 */
#define SOW_TYPE_PIG_GAME (sow_pig_game_get_type ())
G_DECLARE_FINAL_TYPE (SowPigGame, sow_pig_game, SOW, PIG_GAME, SowGame)

/* A new game among copies of @players, whose strategies must be known. sow_game_new() opens one
 * from a record, whatever strategies that names. */
SowPigGame *sow_pig_game_new (const SowPigSettings *settings,
                              GListModel *players,
                              guint first_seat,
                              guint64 seed,
                              GError **error);

/* Gives the faces of everybody's rolls from now on, in order, as sow_pig_variant_parse_faces()
 * reads them. A roll is refused once they have run out. */
gboolean sow_pig_game_load_dice (SowPigGame *self, const char *faces, GError **error);

/* The game owns what these return. Copy the state to keep it or to use it on another thread. */
const SowPigSettings *sow_pig_game_get_settings (SowPigGame *self);
const SowPigState *sow_pig_game_get_state (SowPigGame *self);
const SowPigState *sow_pig_game_get_opening_state (SowPigGame *self);

/* A list of SowPigSeat. */
GListModel *sow_pig_game_get_seats (SowPigGame *self);

/* An arena with the game's settings. Computer players share its solution, as can a coach. */
SowPigArena *sow_pig_game_get_arena (SowPigGame *self);

/* An entry for each move that has played out, valid until the next one does. */
const SowPigLogEntry *sow_pig_game_get_log (SowPigGame *self, guint *n_entries);

/* The end of the log: this turn's rolls, or until it has any, the whole of the turn before. */
const SowPigLogEntry *sow_pig_game_get_latest_turn (SowPigGame *self, guint *n_entries);

int sow_pig_game_get_turn_total (SowPigGame *self);
gboolean sow_pig_game_get_rolling (SowPigGame *self);
double sow_pig_game_get_progress (SowPigGame *self);

G_END_DECLS
