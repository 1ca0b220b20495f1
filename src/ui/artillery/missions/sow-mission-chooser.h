/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "core/game/sow-player.h"

G_BEGIN_DECLS

/* Every mission, by chapter, with the stars that one of the saved players has won. */
#define SOW_TYPE_MISSION_CHOOSER (sow_mission_chooser_get_type ())
G_DECLARE_FINAL_TYPE (SowMissionChooser, sow_mission_chooser, SOW, MISSION_CHOOSER, AdwBin)

/* A floating reference. It begins with the stars of @person, who need not be saved yet. */
SowMissionChooser *sow_mission_chooser_new (SowPlayer *person);

/* Whose stars are shown, and who is to play. The chooser owns the result. */
SowPlayer *sow_mission_chooser_get_player (SowMissionChooser *self);

G_END_DECLS
