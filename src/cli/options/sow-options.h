/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/options/sow-arguments.h"
#include "core/game/sow-game-info.h"
#include "core/game/sow-player.h"
#include "lab/tournament/sow-entries.h"

G_BEGIN_DECLS

/* The options that the commands of all games share, and the reading of players and strategies. */

extern const SowOption sow_option_seed;
extern const SowOption sow_option_player;
extern const SowOption sow_option_bonus;
extern const SowOption sow_option_team;

/* Returns the value of --seed, or a random seed if none was given. */
guint64 sow_options_read_seed (SowArguments *arguments);

/* Appends the player whom @text describes as NAME or NAME=STRATEGY. If that fails, @players is
 * left as it was. */
gboolean sow_options_add_player (GListStore *players,
                                 const char *text,
                                 const SowGameInfo *game,
                                 GError **error);

/* Returns the players that --player names, who may be too few for a game. The caller unrefs the
 * list. */
GListStore *sow_options_read_players (SowArguments *arguments,
                                      const SowGameInfo *game,
                                      GError **error);

/* Checks that @players can play together, and applies --bonus and --team to them. */
gboolean sow_options_apply_to_players (SowArguments *arguments,
                                       const SowGameInfo *game,
                                       GListModel *players,
                                       GError **error);

/* Reads each operand as a strategy of @catalog. The caller frees the result. */
SowEntries *sow_options_read_entries (SowArguments *arguments,
                                      const SowCatalog *catalog,
                                      GError **error);

G_END_DECLS
