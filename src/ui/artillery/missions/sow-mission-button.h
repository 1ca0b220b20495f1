/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "artillery/missions/sow-mission.h"

G_BEGIN_DECLS

/* A mission's picture, title, par and stars, as a button for "artillery.mission". */
#define SOW_TYPE_MISSION_BUTTON (sow_mission_button_get_type ())
G_DECLARE_FINAL_TYPE (SowMissionButton, sow_mission_button, SOW, MISSION_BUTTON, GtkButton)

/* A floating reference. @mission is one of the game's own. */
SowMissionButton *sow_mission_button_new (const SowMission *mission);

/* Draws the mission's ground and tanks, which takes some milliseconds. */
void sow_mission_button_load_picture (SowMissionButton *self, SowPlayer *person);

void sow_mission_button_set_stars (SowMissionButton *self, int n_stars);

G_END_DECLS
