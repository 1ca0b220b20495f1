/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "room/http/sow-server.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <netinet/in.h>
#include <netinet/tcp.h>

#include "room/http/sow-allowance.h"
#include "room/http/sow-request-private.h"

/* Above this many connections, each new one puts out the one that has been useless for longest. */
#define CROWDED (SOW_MAX_CONNECTIONS - 50)
#define CONNECTION_MEMORY (16 * 1024)
#define SEND_BUFFER (16 * 1024)

/* A body that is too large is read this far, since a client that is cut off while it sends may
 * never see the refusal. */
#define MAX_DISCARDED (16 * SOW_MAX_BODY)

/* libmicrohttpd takes one step with each connection in a run, and an answer takes a few. */
#define FLUSHING_RUNS 8

/* That of GTK's drawing, so that neither a flood nor an animation can starve the other. */
#define PRIORITY (G_PRIORITY_HIGH_IDLE + 20)

struct _SowServer
{
  GSource source;

  struct MHD_Daemon *daemon;
  GInetSocketAddress *address;
  char *url;
  SowRequestFunc func;
  gpointer user_data;

  /* From the one that made a request longest ago. */
  GQueue clients;
};

typedef struct
{
  GList link;
  struct MHD_Connection *connection;
  SowAllowance allowance;
  /* The request in progress, or NULL. */
  SowRequest *request;
  gboolean dropped;
} Client;

static Client *
get_client (struct MHD_Connection *connection)
{
  return MHD_get_connection_info (connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

/* Those that are waiting for an answer or an event are limited by whoever keeps them waiting. */
static void
drop_idle_client (SowServer *self)
{
  for (GList *link = self->clients.head; link != NULL; link = link->next)
    {
      Client *client = link->data;
      SowRequest *request = client->request;

      if (!client->dropped && (request == NULL || (!request->suspended && request->ended == NULL)))
        {
          client->dropped = TRUE;
          shutdown (sow_connection_get_fd (client->connection), SHUT_RDWR);
          return;
        }
    }
}

static void
on_connection (void *data,
               struct MHD_Connection *connection,
               void **context,
               enum MHD_ConnectionNotificationCode code)
{
  SowServer *self = data;
  Client *client = *context;

  if (code == MHD_CONNECTION_NOTIFY_CLOSED)
    {
      g_queue_unlink (&self->clients, &client->link);
      g_free (client);

      /* A daemon that has run out of connections listens again only in its next run. */
      g_source_set_ready_time (&self->source, 0);
      return;
    }

  if (self->clients.length >= CROWDED)
    drop_idle_client (self);

  *context = client = g_new0 (Client, 1);
  client->link.data = client;
  client->connection = connection;
  g_queue_push_tail_link (&self->clients, &client->link);
}

static void
on_completed (void *data,
              struct MHD_Connection *connection,
              void **context,
              enum MHD_RequestTerminationCode code)
{
  g_autoptr (SowRequest) request = g_steal_pointer (&get_client (connection)->request);

  if (request != NULL)
    sow_request_complete (request);
}

/* Whether @host is the address that the client has reached. A name other than localhost could be
 * another site's, made to lead here so that its pages may read the answers. */
static gboolean
is_own_host (SowServer *self, SowRequest *request, const char *host)
{
  g_autoptr (GSocketConnectable) named = g_network_address_parse (host, 80, NULL);
  g_autoptr (GSocketAddress) reached = NULL;
  g_autoptr (GInetAddress) address = NULL;
  struct sockaddr_storage native;
  socklen_t size = sizeof native;
  GInetAddress *own;
  const char *name;

  if (named == NULL ||
      g_network_address_get_port (G_NETWORK_ADDRESS (named)) !=
          g_inet_socket_address_get_port (self->address) ||
      getsockname (sow_connection_get_fd (request->connection), (void *) &native, &size) != 0)
    return FALSE;

  reached = g_socket_address_new_from_native (&native, size);
  own = g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (reached));
  name = g_network_address_get_hostname (G_NETWORK_ADDRESS (named));
  address = g_inet_address_new_from_string (name);
  if (address == NULL)
    return g_inet_address_get_is_loopback (own) && g_ascii_strcasecmp (name, "localhost") == 0;

  return g_inet_address_equal (address, own) ||
         g_inet_address_equal (address, g_inet_socket_address_get_address (self->address));
}

static void
hand_on (SowServer *self, Client *client)
{
  SowRequest *request = client->request;
  const char *host = sow_request_get_header (request, "Host");
  const char *origin = sow_request_get_header (request, "Origin");
  g_autofree char *own_origin = g_strconcat ("http://", host, NULL);

  request->handed_on = TRUE;
  if (!sow_allowance_spend (&client->allowance, SOW_REQUESTS_PER_SECOND, SOW_REQUEST_BURST))
    sow_request_refuse_flood (request);
  else if (request->length > SOW_MAX_BODY)
    sow_request_refuse (request, 413, "too-large", _ ("That is too long to send to the room"));
  else if (host == NULL || !is_own_host (self, request, host))
    sow_request_refuse (request, MHD_HTTP_FORBIDDEN, "bad-host",
                        _ ("Open the room at the address on the host’s screen"));
  else if (origin != NULL && g_ascii_strcasecmp (origin, own_origin) != 0)
    sow_request_refuse (request, MHD_HTTP_FORBIDDEN, "bad-origin",
                        _ ("Only the room’s own page may use it"));
  else
    self->func (request, self->user_data);
}

/* libmicrohttpd calls this for the headers, for each piece of the body, at its end, and again after
 * the connection has been resumed. */
static enum MHD_Result
on_request (void *data,
            struct MHD_Connection *connection,
            const char *path,
            const char *method,
            const char *version,
            const char *piece,
            size_t *size,
            void **context)
{
  SowServer *self = data;
  Client *client = get_client (connection);
  SowRequest *request = client->request;

  if (request == NULL)
    {
      const char *announced;
      guint64 length;

      client->request = request = sow_request_new (connection, &self->source, method, path);
      g_queue_unlink (&self->clients, &client->link);
      g_queue_push_tail_link (&self->clients, &client->link);

      announced = sow_request_get_header (request, "Content-Length");
      length = announced != NULL ? g_ascii_strtoull (announced, NULL, 10) : 0;
      if (length <= MAX_DISCARDED)
        return MHD_YES;
      request->length = length;
    }

  if (*size > 0)
    {
      request->length += *size;
      if (request->length <= SOW_MAX_BODY)
        g_string_append_len (request->body, piece, (gssize) *size);
      *size = 0;

      return request->length <= MAX_DISCARDED ? MHD_YES : MHD_NO;
    }

  if (!request->handed_on)
    hand_on (self, client);

  return sow_request_respond (request);
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  SowServer *self = (SowServer *) source;
  MHD_UNSIGNED_LONG_LONG milliseconds;

  g_source_set_ready_time (source, -1);
  MHD_run (self->daemon);
  if (g_source_get_ready_time (source) < 0 && MHD_get_timeout (self->daemon, &milliseconds))
    g_source_set_ready_time (source, g_get_monotonic_time () + (gint64) milliseconds * 1000);

  return G_SOURCE_CONTINUE;
}

/* Connections inherit these options. They bound what the system holds for a client that does not
 * read, and how long it keeps trying one that has left the network. */
static GSocket *
listen_at (GSocketAddress *address, GError **error)
{
  g_autoptr (GSocket) listener = g_socket_new (g_socket_address_get_family (address),
                                               G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, error);

  if (listener == NULL)
    return NULL;

  g_socket_set_listen_backlog (listener, SOW_MAX_CONNECTIONS);
  if (!g_socket_set_option (listener, SOL_SOCKET, SO_SNDBUF, SEND_BUFFER, error) ||
      !g_socket_set_option (listener, IPPROTO_TCP, TCP_USER_TIMEOUT, SOW_IDLE_SECONDS * 1000,
                            error) ||
      !g_socket_bind (listener, address, TRUE, error) || !g_socket_listen (listener, error))
    return NULL;

  return g_steal_pointer (&listener);
}

SowServer *
sow_server_new (GInetSocketAddress *address,
                SowRequestFunc func,
                gpointer user_data,
                GError **error)
{
  static GSourceFuncs funcs = { .dispatch = dispatch };
  g_autoptr (GSocket) listener = listen_at (G_SOCKET_ADDRESS (address), error);
  g_autoptr (GSocketAddress) bound =
      listener != NULL ? g_socket_get_local_address (listener, error) : NULL;
  g_autofree char *authority = NULL;
  SowServer *self;

  if (bound == NULL)
    return NULL;

  /* The daemon closes the socket that it is given. */
  self = (SowServer *) g_source_new (&funcs, sizeof (SowServer));
  self->daemon = MHD_start_daemon (
      MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, on_request, self,
      MHD_OPTION_LISTEN_SOCKET, fcntl (g_socket_get_fd (listener), F_DUPFD_CLOEXEC, 0),
      MHD_OPTION_CONNECTION_LIMIT, SOW_MAX_CONNECTIONS, MHD_OPTION_CONNECTION_TIMEOUT,
      SOW_IDLE_SECONDS, MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t) CONNECTION_MEMORY,
      MHD_OPTION_NOTIFY_CONNECTION, on_connection, self, MHD_OPTION_NOTIFY_COMPLETED, on_completed,
      self, MHD_OPTION_END);
  if (self->daemon == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (errno), g_strerror (errno));
      g_source_unref (&self->source);
      return NULL;
    }

  authority = g_socket_connectable_to_string (G_SOCKET_CONNECTABLE (bound));
  self->url = g_strconcat ("http://", authority, NULL);
  self->address = G_INET_SOCKET_ADDRESS (g_steal_pointer (&bound));
  self->func = func;
  self->user_data = user_data;

  g_source_set_static_name (&self->source, "[sowitzer] room");
  g_source_set_priority (&self->source, PRIORITY);
  g_source_add_unix_fd (&self->source,
                        MHD_get_daemon_info (self->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd,
                        G_IO_IN);
  g_source_attach (&self->source, NULL);

  return self;
}

void
sow_server_flush (SowServer *self)
{
  for (guint i = 0; i < FLUSHING_RUNS; i++)
    MHD_run (self->daemon);
}

static void
refuse_when_closing (SowRequest *request, gpointer user_data)
{
  sow_request_refuse (request, MHD_HTTP_GONE, "closed", _ ("The room has closed"));
}

void
sow_server_free (SowServer *self)
{
  /* The daemon cannot be stopped while any connection is suspended. */
  self->func = refuse_when_closing;
  for (GList *link = self->clients.head; link != NULL; link = link->next)
    {
      Client *client = link->data;

      if (client->request != NULL && client->request->handed_on)
        {
          refuse_when_closing (client->request, NULL);
          sow_request_end_stream (client->request);
        }
    }
  sow_server_flush (self);

  g_source_destroy (&self->source);
  MHD_stop_daemon (self->daemon);
  g_object_unref (self->address);
  g_free (self->url);
  g_source_unref (&self->source);
}

const char *
sow_server_get_url (SowServer *self)
{
  return self->url;
}
