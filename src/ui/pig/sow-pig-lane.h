/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "pig/game/sow-pig-game.h"

G_BEGIN_DECLS

/* One player's line in the race: who they are, their track and their score. */
#define SOW_TYPE_PIG_LANE (sow_pig_lane_get_type ())
G_DECLARE_FINAL_TYPE (SowPigLane, sow_pig_lane, SOW, PIG_LANE, GtkBox)

/* Lanes that share the size groups @names and @scores line up. */
GtkWidget *sow_pig_lane_new (SowPigSeat *seat, int goal, GtkSizeGroup *names, GtkSizeGroup *scores);

/* The player's chance to win, beside their score. If @brief, only its tooltip says what it is. */
void sow_pig_lane_show_chance (SowPigLane *self, double chance, gboolean estimate, gboolean brief);
void sow_pig_lane_hide_chance (SowPigLane *self);

G_END_DECLS
