/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-player.h"
#include "pig/model/sow-pig-state.h"

G_BEGIN_DECLS

/* A player's place in a game of Pig. Its properties are read-only:
 *
 *   player   a SowPlayer
 *   score    banked points
 *   at-risk  the turn total, while it is their turn
 *   active   whether it is their turn
 *   winner   whether they have won
 */
#define SOW_TYPE_PIG_SEAT (sow_pig_seat_get_type ())
G_DECLARE_FINAL_TYPE (SowPigSeat, sow_pig_seat, SOW, PIG_SEAT, GObject)

/* The seat owns the player. */
SowPlayer *sow_pig_seat_get_player (SowPigSeat *self);
int sow_pig_seat_get_score (SowPigSeat *self);
int sow_pig_seat_get_at_risk (SowPigSeat *self);
gboolean sow_pig_seat_get_active (SowPigSeat *self);
gboolean sow_pig_seat_get_winner (SowPigSeat *self);

/* For SowPigGame, which keeps its seats up to date. */
SowPigSeat *sow_pig_seat_new (SowPlayer *player, guint index);
void sow_pig_seat_update (SowPigSeat *self, const SowPigState *state);

G_END_DECLS
