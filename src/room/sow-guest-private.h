/* SPDX-License-Identifier: MIT */

#pragma once

#include "room/http/sow-allowance.h"
#include "room/http/sow-request.h"
#include "room/sow-guest.h"

G_BEGIN_DECLS

struct _SowGuest
{
  GObject parent_instance;

  char *name;
  /* The folded name. */
  char *key;
  gboolean seated;
  gboolean stand_in;

  /* NULL while they have no device. */
  char *token;
  SowAllowance allowance;
  /* The moves that have yet to be answered. */
  guint n_moves;
  /* The requests on which their device listens, the oldest first, and the view last sent there. */
  GPtrArray *streams;
  char *view;
};

SowGuest *sow_guest_new (const char *name);

void sow_guest_set_name (SowGuest *self, const char *name);
void sow_guest_set_seat (SowGuest *self, gboolean seated, gboolean stand_in);

/* Gives them a device, with a new token. */
void sow_guest_admit (SowGuest *self);

/* Takes it away again, and tells it why with a last view of @kind at the position @at. */
void sow_guest_dismiss (SowGuest *self, guint at, const char *kind);

/* Answers @request with a stream of their views, of which @view is the first, at the position @at.
 */
void sow_guest_add_stream (SowGuest *self, SowRequest *request, guint at, const char *view);

/* Sends @view, which is JSON, unless it is the one that they have. */
void sow_guest_send (SowGuest *self, const char *view);

G_END_DECLS
