/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-move.h"
#include "core/game/sow-catalog.h"

G_BEGIN_DECLS

/* The middle of the ladder, who plays for an unknown gunner or for a person who has gone away. */
#define SOW_GUNNER_STAND_IN "spotter"

/* "random", "recruit", "spotter", "veteran" and "ace", from the weakest to the strongest. */
const SowCatalog *sow_gunner_get_catalog (void);

/* Refuses @players if one of them has a gunner that the catalog does not know. */
gboolean sow_gunner_check_players (GListModel *players, GError **error);

/* The place in the catalog of the gunner called @name. A stored game may name one that this version
 * does not have, and must still be playable, so for such a name the spotter stands in. */
guint sow_gunner_find (const char *name);

/* The legal move that gunner number @gunner of the catalog makes for the current seat. It takes a
 * bounded amount of work, a few milliseconds at most, on any thread. */
SowMove sow_gunner_choose (guint gunner, const SowPosition *position, SowRandom *random);

G_END_DECLS
