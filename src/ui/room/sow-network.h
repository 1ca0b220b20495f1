/* SPDX-License-Identifier: MIT */

#pragma once

#include "room/sow-room.h"

G_BEGIN_DECLS

/* Where on the network a room is opened. The settings key "room-address" remembers the choice. */

typedef struct
{
  GInetAddress *address;
  /* The name of its network interface, such as "wlan0". */
  char *interface;
} SowAddress;

/* Orders two SowAddress so that the one which a class's phones can likeliest reach comes first. */
int sow_address_compare (const SowAddress *a, const SowAddress *b);

/* This computer's addresses in that order, as a new array of SowAddress. The last is 127.0.0.1. */
GArray *sow_network_list_addresses (void);

/* Opens a room at the remembered address if the computer still has it, or else at the first. Its
 * address is put into @address, which the caller unrefs. */
SowRoom *sow_network_open_room (GInetAddress **address, GError **error);

/* Moves @room to @address, and remembers that. */
gboolean sow_network_move_room (SowRoom *room, GInetAddress *address, GError **error);

G_END_DECLS
