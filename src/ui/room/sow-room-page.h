/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "room/sow-room.h"

G_BEGIN_DECLS

/* The host's screen of an open room: how to join, who has, and what to play with them. */
#define SOW_TYPE_ROOM_PAGE (sow_room_page_get_type ())
G_DECLARE_FINAL_TYPE (SowRoomPage, sow_room_page, SOW, ROOM_PAGE, AdwBin)

/* For a @room that has been opened at @address. */
GtkWidget *sow_room_page_new (SowRoom *room, GInetAddress *address);

G_END_DECLS
