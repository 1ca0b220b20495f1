/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/session/sow-activity.h"
#include "room/sow-guest.h"

G_BEGIN_DECLS

/* A web server on the main loop, through which people's devices take part in an activity. It serves
 * the page, lets in whoever has the code, sends each guest their view and passes on their moves. It
 * knows no game. Guests stay from one activity to the next, and have the seats with their names.
 *
 * Properties:
 *   url        read-only, such as "http://192.168.1.20:7444"
 *   locked     nobody else may join
 *   n-devices  read-only; the guests who have joined, whether they are here or away
 */
#define SOW_TYPE_ROOM (sow_room_get_type ())
G_DECLARE_FINAL_TYPE (SowRoom, sow_room, SOW, ROOM, GObject)

/* Opens a room at @address, which is one of this computer's. Port 0 picks a free one. */
SowRoom *sow_room_new (GInetSocketAddress *address, GError **error);

/* Moves to another address, with the same code. Devices cannot follow, so it is unlocked for them
 * to join again. If it fails, the room stays as it was. */
gboolean sow_room_move (SowRoom *self, GInetSocketAddress *address, GError **error);

/* Tells the devices that the room has closed, and closes the port. Dropping the room does too. */
void sow_room_close (SowRoom *self);

/* The room owns both. The code is six capitals and digits. */
const char *sow_room_get_url (SowRoom *self);
const char *sow_room_get_code (SowRoom *self);

/* The address that opens the page with the code filled in, as a new string for a QR code. */
char *sow_room_dup_link (SowRoom *self);

/* What the guests take part in from now on. With NULL they wait. */
void sow_room_set_activity (SowRoom *self, SowActivity *activity);

/* A list of SowGuest, which the room owns: whoever has joined, and the people in the activity's
 * seats who have not. */
GListModel *sow_room_get_guests (SowRoom *self);

/* The names of those who have joined, in that order, as a new list. */
GStrv sow_room_list_names (SowRoom *self);

/* The host's powers, which no device has. */

void sow_room_set_locked (SowRoom *self, gboolean locked);

/* Renames @guest together with their seat. It refuses a name that is unfit or taken, except that a
 * guest without a seat takes the free seat of that name. */
gboolean sow_room_rename (SowRoom *self, SowGuest *guest, const char *name, GError **error);

/* Puts out the device of @guest. Their seat stays in the game, free for another device. */
void sow_room_remove (SowRoom *self, SowGuest *guest);

/* Has a computer play for a seated @guest, or gives them their seat back. */
void sow_room_set_stand_in (SowRoom *self, SowGuest *guest, gboolean stand_in);

G_END_DECLS
