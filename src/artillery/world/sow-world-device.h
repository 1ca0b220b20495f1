/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-move.h"
#include "artillery/world/sow-world.h"

G_BEGIN_DECLS

/* Commanding a tank from a device: the members of SowGameInfo that a room needs. */

#define SOW_WORLD_AIM_MOVE "aim"

void sow_world_write_view (SowGame *game, guint seat, GVariantBuilder *view);
void sow_world_list_moves (SowGame *game, guint seat, GStrvBuilder *moves);

/* The move "aim", which has the keys of a shot. It changes all that it names, or nothing. */
gboolean sow_world_prepare (SowGame *game, guint seat, GVariant *data, GError **error);

/* Reads an untrusted move of the current seat. Unlike one in a record, a shot may leave out its
 * angle, velocity or weapon, which stay as the tank has them, and may call its velocity "power". */
gboolean sow_world_read_move (SowWorld *self, GVariant *data, SowMove *move, GError **error);

G_END_DECLS
