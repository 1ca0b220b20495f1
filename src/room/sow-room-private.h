/* SPDX-License-Identifier: MIT */

#pragma once

#include "room/http/sow-server.h"
#include "room/sow-guest-private.h"
#include "room/sow-room.h"

G_BEGIN_DECLS

#define SOW_CODE_LENGTH 6
#define SOW_TAKE_SEAT_MOVE "take-seat"

/* sow-room.c keeps the guests, sow-room-views.c sends them their views, sow-room-door.c lets them
 * in, and sow-room-routes.c answers all other requests. */
struct _SowRoom
{
  GObject parent_instance;

  /* NULL once the room is closed. */
  SowServer *server;
  char *url;
  char code[SOW_CODE_LENGTH + 1];
  gboolean locked;

  GListStore *guests;
  /* Those of them who have a device, in the order in which they joined. */
  GPtrArray *joined;

  SowActivity *activity;
  /* The number of the position, which a move has to name. */
  guint at;
  guint refresh_id;
  gint64 next_refresh;

  SowAllowance wrong_codes;
  /* The joins that have been made to wait. */
  GQueue held;
};

/* The guest whose name is like @name, or NULL. The room owns them. */
SowGuest *sow_room_find_guest (SowRoom *self, const char *name);

/* Gives a device to the guest called @name, who has none or is new. The room owns the result. */
SowGuest *sow_room_admit (SowRoom *self, const char *name);

/* Gives @guest the name, and so the seat, of the guest @name who has no device. */
gboolean sow_room_take_seat (SowRoom *self, SowGuest *guest, const char *name, GError **error);

/* Brings the list of guests into line with the activity's seats. */
void sow_room_match_seats (SowRoom *self);

/* What @guest is shown now, as new JSON. */
char *sow_room_write_view (SowRoom *self, SowGuest *guest);

/* Sends everyone their view if it has changed: now, or soon. */
void sow_room_refresh (SowRoom *self);
void sow_room_queue_refresh (SowRoom *self, gboolean new_position);

void sow_room_choose_code (SowRoom *self);
void sow_room_answer_join (SowRoom *self, SowRequest *request);
void sow_room_drop_held_joins (SowRoom *self);

/* The server's function. */
void sow_room_route (SowRequest *request, gpointer room);

G_END_DECLS
