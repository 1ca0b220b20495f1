/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "room/sow-room.h"

G_BEGIN_DECLS

/* How to get into a room: its QR code, address and code, as large as the window allows. */
#define SOW_TYPE_INVITATION (sow_invitation_get_type ())
G_DECLARE_FINAL_TYPE (SowInvitation, sow_invitation, SOW, INVITATION, GtkWidget)

void sow_invitation_update (SowInvitation *self, SowRoom *room);

G_END_DECLS
