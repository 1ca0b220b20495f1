/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/sow-move.h"
#include "core/sow-catalog.h"

G_BEGIN_DECLS

/* "random", "recruit", "spotter", "veteran" and "ace", from the weakest to the strongest. */
const SowCatalog *sow_gunner_get_catalog (void);

/* The place in the catalog of a @name that it has checked. */
guint sow_gunner_find (const char *name);

/* The legal move that gunner number @gunner of the catalog makes for the current seat. It takes a
 * bounded amount of work, a few milliseconds at most, on any thread. */
SowMove sow_gunner_choose (guint gunner, const SowPosition *position, SowRandom *random);

G_END_DECLS
