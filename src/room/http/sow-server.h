/* SPDX-License-Identifier: MIT */

#pragma once

#include "room/http/sow-request.h"

G_BEGIN_DECLS

/* With the files that a window has open, this stays below the usual limit of 1,024. */
#define SOW_MAX_CONNECTIONS 900
#define SOW_IDLE_SECONDS 15

/* How many requests one connection, or one guest, may make. */
#define SOW_REQUESTS_PER_SECOND 100
#define SOW_REQUEST_BURST 300

/* A web server for untrusted clients on the main loop, with no thread. It hands on only requests
 * that are whole, within the limits, addressed to it and not made by another site's page. */
typedef struct _SowServer SowServer;

/* Answers @request, or takes a reference and answers it later. It may not free the server. */
typedef void (*SowRequestFunc) (SowRequest *request, gpointer user_data);

SowServer *sow_server_new (GInetSocketAddress *address,
                           SowRequestFunc func,
                           gpointer user_data,
                           GError **error);

/* Sends what can be sent without waiting, and drops every connection. */
void sow_server_free (SowServer *self);

/* Sends what can be sent without waiting. */
void sow_server_flush (SowServer *self);

/* Such as "http://127.0.0.1:7444". The server owns it. */
const char *sow_server_get_url (SowServer *self);

G_END_DECLS
