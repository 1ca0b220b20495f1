/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define SOW_MAX_BODY 4096

/* A request, which is answered at once or later, in one piece or with a stream of events. Answering
 * does nothing if it has been answered before, or if the client has gone. */
typedef struct _SowRequest SowRequest;

SowRequest *sow_request_ref (SowRequest *self);
void sow_request_unref (SowRequest *self);

/* The request owns what these return. The peer is the client's address. A header is NULL if it was
 * not sent, and can be asked for only until the server's function returns. */
const char *sow_request_get_method (SowRequest *self);
const char *sow_request_get_path (SowRequest *self);
const char *sow_request_get_peer (SowRequest *self);
const char *sow_request_get_header (SowRequest *self, const char *name);

/* Whether the client has hung up on a request that has yet to be answered. */
gboolean sow_request_is_abandoned (SowRequest *self);

/* The body as an object of data, which the caller unrefs. Anything else is refused, and is NULL. */
GVariant *sow_request_read_object (SowRequest *self);

/* Answers with @content, with @data as JSON, or with a refusal that has the stable @code. The
 * second consumes @data if it is floating. */
void sow_request_answer (SowRequest *self, const char *content_type, GBytes *content);
void sow_request_answer_data (SowRequest *self, GVariant *data);
void sow_request_refuse (SowRequest *self, guint status, const char *code, const char *message);
void sow_request_refuse_flood (SowRequest *self);

/* Answers with a stream of Server-Sent Events. @ended is called once it has ended for any reason,
 * but never from within the calls below. */
typedef void (*SowStreamEndedFunc) (SowRequest *stream, gpointer user_data);
void sow_request_start_stream (SowRequest *self, SowStreamEndedFunc ended, gpointer user_data);

/* Sends @line as an event's data. It replaces an event that is still waiting to be sent, so a
 * client that does not read costs two events at most. */
void sow_request_send_event (SowRequest *self, const char *line);

/* Ends the stream after what is waiting, without calling its function. */
void sow_request_end_stream (SowRequest *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowRequest, sow_request_unref)

G_END_DECLS
