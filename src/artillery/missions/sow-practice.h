/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/missions/sow-mission.h"

G_BEGIN_DECLS

/* A new game for the practice range, in which @person has a full stock of everything and faces
 * targets. It takes the landscape, the ground, the fixed wind and the gravity from @choices. */
SowGame *sow_practice_start (const SowWorldSettings *choices, SowPlayer *person, guint64 seed);

G_END_DECLS
