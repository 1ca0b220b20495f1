/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "room/sow-room.h"

G_BEGIN_DECLS

/* A tile for each of a room's guests.
 *
 * Signal: "changed", at most once a frame, when any of them has come, gone or changed. */
#define SOW_TYPE_GUEST_BOARD (sow_guest_board_get_type ())
G_DECLARE_FINAL_TYPE (SowGuestBoard, sow_guest_board, SOW, GUEST_BOARD, GtkWidget)

/* Call it once. */
void sow_guest_board_set_room (SowGuestBoard *self, SowRoom *room);

G_END_DECLS
