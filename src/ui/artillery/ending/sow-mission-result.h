/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "artillery/missions/sow-mission.h"

G_BEGIN_DECLS

/* How a mission ended: its stars, what the next star would take, and the ways to go on. */
#define SOW_TYPE_MISSION_RESULT (sow_mission_result_get_type ())
G_DECLARE_FINAL_TYPE (SowMissionResult, sow_mission_result, SOW, MISSION_RESULT, AdwBin)

/* Shows the end of @mission, which has been played in @world. */
void sow_mission_result_update (SowMissionResult *self, const SowMission *mission, SowWorld *world);

/* The result in words, to be announced. The caller frees it. */
char *sow_mission_result_dup_headline (SowMissionResult *self);

G_END_DECLS
