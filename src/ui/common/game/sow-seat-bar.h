/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "core/session/sow-session.h"
#include "room/sow-room.h"

G_BEGIN_DECLS

/* A note over a game of turns, for when the person to move is not there. If their device is away it
 * offers to let a computer play, and if a computer does it offers to give the seat back. */
#define SOW_TYPE_SEAT_BAR (sow_seat_bar_get_type ())
G_DECLARE_FINAL_TYPE (SowSeatBar, sow_seat_bar, SOW, SEAT_BAR, AdwBin)

/* Call it again whenever the session has another game. @room is NULL while none is open. */
void sow_seat_bar_follow (SowSeatBar *self, SowSession *session, SowRoom *room);

G_END_DECLS
