/* SPDX-License-Identifier: MIT */

#pragma once

#include <microhttpd.h>

#include "room/http/sow-request.h"

G_BEGIN_DECLS

struct _SowRequest
{
  /* NULL once the request is over. */
  struct MHD_Connection *connection;
  /* The server's source, which has to run after a connection is resumed. */
  GSource *source;
  gboolean suspended;

  char *method;
  char *path;
  char *peer;
  /* The beginning of the body, and how long all of it is so far. */
  GString *body;
  guint64 length;
  gboolean handed_on;

  guint status;
  struct MHD_Response *response;

  /* For a stream: what is left of the event that is being sent, and the next one. */
  GString *sending;
  char *next;
  gboolean ending;
  guint heartbeat_id;
  guint watch_id;
  SowStreamEndedFunc ended;
  gpointer ended_data;
};

SowRequest *sow_request_new (struct MHD_Connection *connection,
                             GSource *source,
                             const char *method,
                             const char *path);

/* Gives libmicrohttpd the answer, or has it put the connection aside until there is one. */
enum MHD_Result sow_request_respond (SowRequest *self);

/* Takes the connection up again, if it was put aside. */
void sow_request_resume (SowRequest *self);

/* The connection has finished with the request, or is lost. */
void sow_request_complete (SowRequest *self);

/* The socket of @connection, which libmicrohttpd owns. */
int sow_connection_get_fd (struct MHD_Connection *connection);

G_END_DECLS
