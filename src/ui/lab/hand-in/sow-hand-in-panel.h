/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "lab/hand-in/sow-hand-in-activity.h"
#include "room/sow-room.h"

G_BEGIN_DECLS

/* Shows who in a room has handed in and who has not, with a switch that closes handing in. It shows
 * no strategies, so it is fit for the projector. */
#define SOW_TYPE_HAND_IN_PANEL (sow_hand_in_panel_get_type ())
G_DECLARE_FINAL_TYPE (SowHandInPanel, sow_hand_in_panel, SOW, HAND_IN_PANEL, AdwBin)

/* Call it once, before anything else. */
void sow_hand_in_panel_set_activity (SowHandInPanel *self, SowHandInActivity *hand_in);

/* It is hidden while @room is NULL. */
void sow_hand_in_panel_set_room (SowHandInPanel *self, SowRoom *room);

G_END_DECLS
