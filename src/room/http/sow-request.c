/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "room/http/sow-request-private.h"

#include <errno.h>
#include <glib-unix.h>
#include <glib/gi18n.h>

#include "core/json/sow-json.h"
#include "core/sow-data.h"

/* A silent stream sends a comment this often, so that each end learns when the other is lost. */
#define HEARTBEAT_SECONDS 4
#define STREAM_BLOCK_SIZE 4096

#define CONTENT_SECURITY_POLICY                                                                    \
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "  \
  "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

static void
request_clear (gpointer data)
{
  SowRequest *self = data;

  g_free (self->method);
  g_free (self->path);
  g_free (self->peer);
  g_free (self->next);
  g_string_free (self->body, TRUE);
  g_string_free (self->sending, TRUE);
  g_clear_pointer (&self->response, MHD_destroy_response);
}

static void
suspend (SowRequest *self)
{
  self->suspended = TRUE;
  MHD_suspend_connection (self->connection);
}

static void
set_response (SowRequest *self, guint status, const char *type, struct MHD_Response *response)
{
  if (self->response != NULL)
    {
      MHD_destroy_response (response);
      return;
    }

  MHD_add_response_header (response, "Content-Type", type);
  MHD_add_response_header (response, "Cache-Control", "no-store");
  MHD_add_response_header (response, "Content-Security-Policy", CONTENT_SECURITY_POLICY);
  MHD_add_response_header (response, "X-Content-Type-Options", "nosniff");
  if (status == MHD_HTTP_UNAUTHORIZED)
    MHD_add_response_header (response, "WWW-Authenticate", "Bearer");

  self->status = status;
  self->response = response;
  sow_request_resume (self);
}

static void
set_data (SowRequest *self, guint status, GVariant *data)
{
  g_autoptr (GVariant) owned_data = g_variant_ref_sink (data);
  char *json = sow_json_write (owned_data, SOW_JSON_COMPACT);

  set_response (self, status, "application/json",
                MHD_create_response_from_buffer_with_free_callback (strlen (json), json, g_free));
}

static ssize_t
read_stream (void *data, uint64_t position, char *buffer, size_t size)
{
  SowRequest *self = data;

  if (self->sending->len == 0 && self->next != NULL)
    {
      g_string_assign (self->sending, self->next);
      g_clear_pointer (&self->next, g_free);
    }

  size = MIN (size, self->sending->len);
  memcpy (buffer, self->sending->str, size);
  g_string_erase (self->sending, 0, (gssize) size);

  if (size == 0 && self->ending)
    return MHD_CONTENT_READER_END_OF_STREAM;
  if (size == 0)
    suspend (self);

  return (ssize_t) size;
}

static gboolean
on_heartbeat (gpointer data)
{
  SowRequest *self = data;

  if (self->suspended)
    {
      g_string_assign (self->sending, ":\n\n");
      sow_request_resume (self);
    }

  return G_SOURCE_CONTINUE;
}

/* libmicrohttpd does not watch a suspended connection. A client has nothing more to say on a
 * stream, so whatever comes from it is its leaving. */
static gboolean
on_client_left (int fd, GIOCondition condition, gpointer data)
{
  SowRequest *self = data;

  self->watch_id = 0;
  self->ending = TRUE;
  sow_request_resume (self);

  return G_SOURCE_REMOVE;
}

int
sow_connection_get_fd (struct MHD_Connection *connection)
{
  return MHD_get_connection_info (connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

SowRequest *
sow_request_new (struct MHD_Connection *connection,
                 GSource *source,
                 const char *method,
                 const char *path)
{
  SowRequest *self = g_rc_box_new0 (SowRequest);
  g_autoptr (GSocketAddress) peer = g_socket_address_new_from_native (
      MHD_get_connection_info (connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr,
      sizeof (struct sockaddr_storage));

  self->connection = connection;
  self->source = source;
  self->method = g_strdup (method);
  self->path = g_strdup (path);
  self->peer =
      g_inet_address_to_string (g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (peer)));
  self->body = g_string_new (NULL);
  self->sending = g_string_new (NULL);

  return self;
}

enum MHD_Result
sow_request_respond (SowRequest *self)
{
  if (self->response != NULL)
    return MHD_queue_response (self->connection, self->status, self->response);

  suspend (self);

  return MHD_YES;
}

void
sow_request_resume (SowRequest *self)
{
  if (!self->suspended)
    return;

  self->suspended = FALSE;
  MHD_resume_connection (self->connection);
  g_source_set_ready_time (self->source, 0);
}

void
sow_request_complete (SowRequest *self)
{
  self->connection = NULL;
  g_clear_handle_id (&self->heartbeat_id, g_source_remove);
  g_clear_handle_id (&self->watch_id, g_source_remove);
  if (self->ended != NULL)
    self->ended (self, self->ended_data);
}

SowRequest *
sow_request_ref (SowRequest *self)
{
  return g_rc_box_acquire (self);
}

void
sow_request_unref (SowRequest *self)
{
  g_rc_box_release_full (self, request_clear);
}

const char *
sow_request_get_method (SowRequest *self)
{
  return self->method;
}

const char *
sow_request_get_path (SowRequest *self)
{
  return self->path;
}

const char *
sow_request_get_peer (SowRequest *self)
{
  return self->peer;
}

const char *
sow_request_get_header (SowRequest *self, const char *name)
{
  return MHD_lookup_connection_value (self->connection, MHD_HEADER_KIND, name);
}

gboolean
sow_request_is_abandoned (SowRequest *self)
{
  char byte;
  ssize_t n_read =
      recv (sow_connection_get_fd (self->connection), &byte, 1, MSG_PEEK | MSG_DONTWAIT);

  return n_read == 0 || (n_read < 0 && errno != EAGAIN);
}

GVariant *
sow_request_read_object (SowRequest *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) data = sow_json_read (self->body->str, self->body->len, &error);

  if (data != NULL && g_variant_is_of_type (data, G_VARIANT_TYPE_VARDICT))
    return g_steal_pointer (&data);

  sow_request_refuse (self, MHD_HTTP_BAD_REQUEST, "bad-json",
                      error != NULL ? error->message : _ ("The body must be a JSON object"));

  return NULL;
}

void
sow_request_answer (SowRequest *self, const char *content_type, GBytes *content)
{
  set_response (self, MHD_HTTP_OK, content_type,
                MHD_create_response_from_buffer_with_free_callback_cls (
                    g_bytes_get_size (content), (void *) g_bytes_get_data (content, NULL),
                    (MHD_ContentReaderFreeCallback) g_bytes_unref, g_bytes_ref (content)));
}

void
sow_request_answer_data (SowRequest *self, GVariant *data)
{
  set_data (self, MHD_HTTP_OK, data);
}

void
sow_request_refuse (SowRequest *self, guint status, const char *code, const char *message)
{
  g_auto (GVariantBuilder) refusal = SOW_DATA_OBJECT_INIT;
  g_autofree char *valid = g_utf8_make_valid (message, -1);

  sow_data_add_string (&refusal, "error", code);
  sow_data_add_string (&refusal, "message", valid);
  set_data (self, status, g_variant_builder_end (&refusal));
}

void
sow_request_refuse_flood (SowRequest *self)
{
  sow_request_refuse (self, MHD_HTTP_TOO_MANY_REQUESTS, "too-many-requests",
                      _ ("Too much at once: wait a moment and try again"));
}

void
sow_request_start_stream (SowRequest *self, SowStreamEndedFunc ended, gpointer user_data)
{
  struct MHD_Response *response = MHD_create_response_from_callback (
      MHD_SIZE_UNKNOWN, STREAM_BLOCK_SIZE, read_stream, self, NULL);

  self->ended = ended;
  self->ended_data = user_data;
  self->heartbeat_id = g_timeout_add_seconds (HEARTBEAT_SECONDS, on_heartbeat, self);
  self->watch_id = g_unix_fd_add (sow_connection_get_fd (self->connection),
                                  G_IO_IN | G_IO_ERR | G_IO_HUP, on_client_left, self);
  MHD_add_response_header (response, "Connection", "close");
  set_response (self, MHD_HTTP_OK, "text/event-stream", response);
}

void
sow_request_send_event (SowRequest *self, const char *line)
{
  g_free (self->next);
  self->next = g_strconcat ("data: ", line, "\n\n", NULL);
  sow_request_resume (self);
}

void
sow_request_end_stream (SowRequest *self)
{
  self->ended = NULL;
  self->ending = TRUE;
  sow_request_resume (self);
}
