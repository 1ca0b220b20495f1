/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef enum
{
  /* A person's seat that no device has taken. They may be at the keyboard. */
  SOW_PRESENCE_NO_DEVICE,
  /* Their device has joined, and is not listening now. */
  SOW_PRESENCE_AWAY,
  SOW_PRESENCE_HERE,
} SowPresence;

/* Someone whom a room knows, as its host sees them. The room alone changes the properties:
 *
 *   name
 *   presence  a SowPresence, as a guint
 *   seated    they have a seat in the game, which can be handed to a computer
 *   stand-in  a computer plays for them
 */
#define SOW_TYPE_GUEST (sow_guest_get_type ())
G_DECLARE_FINAL_TYPE (SowGuest, sow_guest, SOW, GUEST, GObject)

const char *sow_guest_get_name (SowGuest *self);
SowPresence sow_guest_get_presence (SowGuest *self);
gboolean sow_guest_get_seated (SowGuest *self);
gboolean sow_guest_get_stand_in (SowGuest *self);

G_END_DECLS
