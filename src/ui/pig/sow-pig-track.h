/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "pig/game/sow-pig-game.h"

G_BEGIN_DECLS

/* A player's way to the goal: banked points, then those at risk hatched, and a pig at the front. */
#define SOW_TYPE_PIG_TRACK (sow_pig_track_get_type ())
G_DECLARE_FINAL_TYPE (SowPigTrack, sow_pig_track, SOW, PIG_TRACK, GtkDrawingArea)

/* The first call jumps to these points, and later ones run there. */
void sow_pig_track_show (SowPigTrack *self, guint color, int goal, int score, int at_risk);

G_END_DECLS
