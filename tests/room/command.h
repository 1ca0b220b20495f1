/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli-test.h"
#include "device.h"

G_BEGIN_DECLS

/* The room command, running as a real process. */
typedef struct
{
  GSubprocess *process;
  char *url;
  char *code;
} Room;

Room room_start (const char *options);
void room_press_enter (Room *self);

/* Kills it, if it still runs. */
void room_clear (Room *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Room, room_clear)

G_END_DECLS
