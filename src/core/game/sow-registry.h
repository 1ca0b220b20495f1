/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-game.h"

G_BEGIN_DECLS

/* The kinds of game that this program knows. They are added as it starts, before there is a second
 * thread, and adding one again does nothing. */
void sow_registry_add (const SowGameInfo *info);

/* Game number @index in the order in which they were added, or NULL past the last. */
const SowGameInfo *sow_registry_get (guint index);

/* The game that records call @kind, or NULL. */
const SowGameInfo *sow_registry_find (const char *kind);

/* sow_game_new() for whichever game @record is of. It refuses a kind that is not registered. */
SowGame *sow_registry_open (SowRecord *record, GError **error);

G_END_DECLS
