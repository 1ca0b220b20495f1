/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/class/sow-class-game.h"

G_BEGIN_DECLS

/* What a pupil's device is shown of the whole-class game, for SowGameInfo:
 *
 *   dice, faces    the round's last roll; see sow_pig_view_write_dice()
 *   rolling        the dice are in the air
 *   round, rounds
 *   total          the round's
 *   lost           a roll has lost the round
 *   state          "ready" before the round's first roll, "standing", "seated", or "bust" or
 *                  "wipe-out" for one who was caught standing
 *   gain           what they banked in this round; below 0, what a wipe-out took
 *   score          with that gain
 *   rank           their place when the last round ended, from 1; 0 until one has
 *   n_players
 *
 * So when a pupil sits down, no other view changes and has to be sent, unless that ends the round.
 */
void sow_class_view_write (SowGame *game, guint seat, GVariantBuilder *view);
void sow_class_view_list_moves (SowGame *game, guint seat, GStrvBuilder *moves);

/* The one player of a game that is scored on paper is the whole class, which has no device. */
gboolean sow_class_view_refuses_devices (SowGame *game);

G_END_DECLS
