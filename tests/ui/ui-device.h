/* SPDX-License-Identifier: MIT */

#pragma once

#include "device.h"
#include "room/sow-room.h"
#include "ui-test.h"

G_BEGIN_DECLS

/* Phones in the window's room. */

/* Opens a room as a person does, and waits for its screen. The window owns the room. */
SowRoom *ui_open_room (void);

/* The status with which the room answers someone who asks to join. */
guint ui_try_to_join (const char *name);

/* Joins, and waits for the first view. */
Device *ui_device_new (const char *name);

/* Whether the latest view holds @text, such as "\"kind\":\"pig\"". */
gboolean ui_device_sees (Device *self, const char *text);

/* Waits until @move is on offer, and makes it. */
void ui_device_move (Device *self, const char *move);

G_END_DECLS
