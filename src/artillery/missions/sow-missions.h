/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/missions/sow-mission.h"

G_BEGIN_DECLS

/* The game's own missions, from data/missions, in the order of their files' names. They are read
 * when they are first wanted, and last as long as the program. */

/* Mission number @index, counted from 0, or NULL past the last. */
const SowMission *sow_missions_get (guint index);

/* The number that people know @mission by, counted from 1. */
guint sow_missions_get_number (const SowMission *mission);

/* The mission that has @id, or that @game was started as. NULL if there is none. */
const SowMission *sow_missions_find (const char *id);
const SowMission *sow_missions_find_for_game (SowGame *game);

G_END_DECLS
