/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/options/sow-artillery-options.h"
#include "cli/options/sow-class-game-options.h"
#include "cli/options/sow-pig-options.h"
#include "cli/play/sow-record-argument.h"

G_BEGIN_DECLS

/* The options of the room command that say what is played, and the reading of them. */

extern const SowOption sow_option_room_game;
extern const SowOption sow_option_room_players;

#define SOW_ROOM_GAME_OPTIONS                                                                      \
  &sow_option_room_game, &sow_option_room_players, &sow_option_player, &sow_option_bonus,          \
      &sow_option_team, &sow_option_seed, SOW_PIG_OPTIONS, &sow_option_dice,                       \
      &sow_option_class_rules, SOW_ARTILLERY_OPTIONS

/* The game to be played, new or resumed, which the caller unrefs. Its first @n_open seats are for
 * whoever joins first, and have yet to get their names. Its other people are waited for by name. */
SowGame *sow_room_game_read (SowArguments *arguments, guint *n_open, GError **error);

G_END_DECLS
