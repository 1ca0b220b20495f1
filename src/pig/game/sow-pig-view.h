/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/game/sow-pig-game.h"

G_BEGIN_DECLS

/* What a device is shown of a game of Pig, for SowGameInfo. Every seat is shown the same:
 *
 *   dice, faces  see sow_pig_view_write_dice()
 *   real_dice    a roll must name its faces
 *   goal
 *   scores       by seat
 *   total        the turn total
 *   turns        the turns that are complete
 *   rolling      the dice are in the air
 *   last         the last move that has played out, if any: its "seat", its "outcome" ("roll",
 *                "bust", "wipe-out", "bank" or "win") and the "points" added, lost or banked
 */
void sow_pig_view_write (SowGame *game, guint seat, GVariantBuilder *view);
void sow_pig_view_list_moves (SowGame *game, guint seat, GStrvBuilder *moves);

/* Adds "dice", which has their "count", their number of "faces" and whether they are a "coin", and
 * "faces", the list of what they show. That is empty if @faces is NULL. */
void sow_pig_view_write_dice (const SowPigVariant *variant,
                              const guint8 *faces,
                              GVariantBuilder *view);

G_END_DECLS
