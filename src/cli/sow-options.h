/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/sow-arguments.h"
#include "core/sow-player.h"
#include "lab/sow-entries.h"

G_BEGIN_DECLS

/* What commands of both games share. */

extern const SowOption sow_option_seed;
extern const SowOption sow_option_player;
extern const SowOption sow_option_bonus;
extern const SowOption sow_option_team;

/* The one given, or a fresh one. */
guint64 sow_options_read_seed (SowArguments *arguments);

/* Seats one more player, written as NAME or NAME=STRATEGY, unless they are refused. */
gboolean sow_options_add_player (GListStore *players,
                                 const char *text,
                                 const SowCatalog *catalog,
                                 GError **error);

/* A new list of those whom --player names. It may be too short for a game. */
GListStore *sow_options_read_players (SowArguments *arguments,
                                      const SowCatalog *catalog,
                                      GError **error);

/* Gives @players what --bonus and --team say. */
gboolean sow_options_equip_players (SowArguments *arguments, GListModel *players, GError **error);

/* A new list of the operands, each a strategy of @catalog. */
SowEntries *sow_options_read_entries (SowArguments *arguments,
                                      const SowCatalog *catalog,
                                      GError **error);

G_END_DECLS
