/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/world/sow-world.h"

G_BEGIN_DECLS

/* The ways to play that the page offers. The first three can be set up in New Game. */
typedef enum
{
  SOW_WAY_CLASSIC,
  SOW_WAY_BATTLE,
  SOW_WAY_DRAFT,
  SOW_WAY_MISSIONS,
  SOW_WAY_PRACTICE,
  SOW_N_WAYS
} SowWay;

/* Its name in the action "game.way" and in the settings. The result is static. */
const char *sow_way_get_id (SowWay way);

/* The way called @id, or SOW_N_WAYS. */
SowWay sow_way_find (const char *id);

SowWay sow_way_of_settings (const SowWorldSettings *settings);
SowWay sow_way_of_game (SowGame *game);

/* A new game of one of the first three ways. It keeps as much of the players and the settings of
 * @last_setup as that way allows, and has its seed. */
SowGame *sow_way_create_game (SowWay way, SowGame *last_setup);

/* A new game under @settings, among those of @players who fit. */
SowGame *sow_way_seat_players (const SowWorldSettings *settings, GListModel *players, guint64 seed);

G_END_DECLS
