/* SPDX-License-Identifier: MIT */

#pragma once

#include "room/sow-room.h"
#include "ui-test.h"

G_BEGIN_DECLS

/* A phone in the window's room, which speaks to it over a real socket on the loopback address. */
typedef struct UiDevice UiDevice;

/* Opens a room as a person does, and waits for its screen. The window owns the room. */
SowRoom *ui_open_room (void);

/* The status with which the room answers someone who asks to join. */
int ui_try_to_join (const char *name);

/* Joins, and waits for the first view. */
UiDevice *ui_device_new (const char *name);

/* Drops the connection without a word, as a phone does that is put away. */
void ui_device_free (UiDevice *self);

/* Whether the latest view holds @text, such as "\"kind\":\"pig\"". */
gboolean ui_device_sees (UiDevice *self, const char *text);

/* Waits until @move is on offer, and makes it. */
void ui_device_move (UiDevice *self, const char *move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UiDevice, ui_device_free)

G_END_DECLS
