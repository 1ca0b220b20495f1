/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "room/sow-room.h"

G_BEGIN_DECLS

/* The header bar's sign that a room is open, with the number of devices in it. */
#define SOW_TYPE_ROOM_BUTTON (sow_room_button_get_type ())
G_DECLARE_FINAL_TYPE (SowRoomButton, sow_room_button, SOW, ROOM_BUTTON, GtkButton)

/* With NULL it is hidden. */
void sow_room_button_set_room (SowRoomButton *self, SowRoom *room);

G_END_DECLS
