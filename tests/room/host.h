/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/session/sow-session.h"
#include "device.h"
#include "room/sow-room.h"

G_BEGIN_DECLS

/* A room in the test's own process, with a session whose moves play out at once. */
typedef struct
{
  SowRoom *room;
  SowSession *session;
  const char *url;
  const char *code;
} Host;

/* @players are written as for a class game's roster. Pig is to 10, and rolls @dice. @storage may be
 * NULL. */
Host *host_new_pig (const char *players, const char *dice, SowStorage *storage);

/* Greedy Pig with real dice. */
Host *host_new_class (const char *players, SowStorage *storage);
void host_free (Host *self);

Device *host_admit (Host *self, const char *name);
void host_roll (Host *self, guint8 face);
guint host_count_events (Host *self);

/* The guest called just @name, whom the room owns, or NULL. */
SowGuest *host_find_guest (Host *self, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Host, host_free)

G_END_DECLS
