/* SPDX-License-Identifier: MIT */

#include "device.h"

#include <sys/resource.h>

#define PATIENCE_SECONDS 60

static gboolean
on_ready (GSocket *socket, GIOCondition condition, gpointer data)
{
  return G_SOURCE_REMOVE;
}

static void
await_socket (GSocket *socket, GIOCondition condition)
{
  g_autoptr (GSource) source = g_socket_create_source (socket, condition, NULL);
  GMainContext *context = g_main_context_get_thread_default ();

  g_source_set_callback (source, G_SOURCE_FUNC (on_ready), NULL, NULL);
  g_source_attach (source, context);
  while (!g_source_is_destroyed (source))
    g_main_context_iteration (context, TRUE);
}

/* Removes and returns what has come up to the next @end, or NULL if that never comes. */
static char *
take_until (Wire *self, const char *end)
{
  const char *found;
  char *text;

  while ((found = strstr (self->received->str, end)) == NULL)
    if (!wire_receive (self))
      return NULL;

  text = g_strndup (self->received->str, found - self->received->str);
  g_string_erase (self->received, 0, (gssize) (strlen (text) + strlen (end)));

  return text;
}

static JsonObject *
parse_object (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) node = json_from_string (text, &error);

  g_assert_no_error (error);

  return json_node_dup_object (node);
}

void
allow_many_files (void)
{
  struct rlimit files;

  getrlimit (RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit (RLIMIT_NOFILE, &files);
}

Wire *
wire_new (const char *url)
{
  g_autoptr (GUri) uri = g_uri_parse (url, G_URI_FLAGS_NONE, NULL);
  g_autoptr (GSocketAddress) address =
      g_inet_socket_address_new_from_string (g_uri_get_host (uri), g_uri_get_port (uri));
  g_autoptr (Wire) self = g_new0 (Wire, 1);

  self->socket =
      g_socket_new (g_socket_address_get_family (address), G_SOCKET_TYPE_STREAM, 0, NULL);
  self->host = g_strdup (url + strlen ("http://"));
  self->received = g_string_new (NULL);
  g_socket_set_timeout (self->socket, PATIENCE_SECONDS);
  if (!g_socket_connect (self->socket, address, NULL, NULL))
    return NULL;

  g_socket_set_blocking (self->socket, FALSE);

  return g_steal_pointer (&self);
}

void
wire_free (Wire *self)
{
  g_object_unref (self->socket);
  g_free (self->host);
  g_string_free (self->received, TRUE);
  g_free (self);
}

void
wire_write (Wire *self, const char *text, gssize length)
{
  const char *end = text + (length < 0 ? (gssize) strlen (text) : length);

  while (text < end)
    {
      g_autoptr (GError) error = NULL;
      gssize n_sent = g_socket_send (self->socket, text, end - text, NULL, &error);

      if (n_sent >= 0)
        text += n_sent;
      else if (error->code == G_IO_ERROR_WOULD_BLOCK)
        await_socket (self->socket, G_IO_OUT);
      else
        return;
    }
}

void
wire_ask (Wire *self, const char *path, const char *headers, const char *body)
{
  g_autofree char *json = g_strdelimit (g_strdup (body != NULL ? body : ""), "'", '"');
  g_autofree char *request =
      g_strdup_printf ("%s %s HTTP/1.1\r\nHost: %s\r\n%sContent-Length: %zu\r\n\r\n%s",
                       body != NULL ? "POST" : "GET", path, self->host,
                       headers != NULL ? headers : "", strlen (json), json);

  wire_write (self, request, -1);
}

gboolean
wire_receive (Wire *self)
{
  for (;;)
    {
      g_autoptr (GError) error = NULL;
      char buffer[4096];
      gssize n_read = g_socket_receive (self->socket, buffer, sizeof buffer, NULL, &error);

      g_assert_false (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT));
      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
        {
          g_string_append_len (self->received, buffer, MAX (n_read, 0));
          return n_read > 0;
        }

      await_socket (self->socket, G_IO_IN);
    }
}

Answer
wire_read_answer (Wire *self)
{
  Answer answer = { .head = take_until (self, "\r\n\r\n") };
  const char *announced;
  gsize length;

  g_assert_nonnull (answer.head);
  answer.status = g_ascii_strtoull (answer.head + strlen ("HTTP/1.1 "), NULL, 10);
  announced = strstr (answer.head, "Content-Length: ");
  length = announced != NULL ? g_ascii_strtoull (strchr (announced, ' '), NULL, 10) : 0;
  while (self->received->len < length)
    g_assert_true (wire_receive (self));

  answer.body = g_strndup (self->received->str, length);
  g_string_erase (self->received, 0, (gssize) length);

  return answer;
}

void
answer_clear (Answer *self)
{
  g_free (self->head);
  g_free (self->body);
}

void
wire_expect (Wire *self, guint status, const char *code)
{
  g_auto (Answer) answer = wire_read_answer (self);
  g_autoptr (JsonObject) refusal = code != NULL ? parse_object (answer.body) : NULL;

  if (answer.status != status)
    g_error ("Expected %u, but got %u: %s", status, answer.status, answer.body);
  if (code == NULL)
    return;

  g_assert_cmpstr (json_object_get_string_member (refusal, "error"), ==, code);
  g_assert_cmpstr (json_object_get_string_member (refusal, "message"), !=, "");
}

void
wire_ask_to_join (Wire *self, const char *code, const char *name)
{
  g_autofree char *body = g_strdup_printf ("{'code': '%s', 'name': '%s'}", code, name);

  wire_ask (self, "/api/join", NULL, body);
}

Device *
device_new (const char *url, const char *code, const char *name)
{
  Device *self = g_new0 (Device, 1);
  g_auto (Answer) answer = { 0 };
  g_autoptr (JsonObject) welcome = NULL;

  self->url = g_strdup (url);
  self->wire = wire_new (url);
  wire_ask_to_join (self->wire, code, name);
  answer = wire_read_answer (self->wire);
  g_assert_cmpuint (answer.status, ==, 200);

  welcome = parse_object (answer.body);
  self->name = g_strdup (json_object_get_string_member (welcome, "name"));
  self->authorization = g_strdup_printf ("Authorization: Bearer %s\r\n",
                                         json_object_get_string_member (welcome, "token"));
  device_listen (self);

  return self;
}

void
device_free (Device *self)
{
  g_free (self->url);
  g_free (self->name);
  g_free (self->authorization);
  g_clear_pointer (&self->wire, wire_free);
  g_clear_pointer (&self->stream, wire_free);
  g_clear_pointer (&self->view, json_object_unref);
  g_free (self->view_text);
  g_free (self);
}

/* In HTTP 1.0 the stream does not come in chunks. */
void
device_listen (Device *self)
{
  g_autofree char *request = g_strdup_printf ("GET /api/events HTTP/1.0\r\nHost: %s\r\n%s\r\n",
                                              self->wire->host, self->authorization);

  g_clear_pointer (&self->stream, wire_free);
  self->stream = wire_new (self->url);
  wire_write (self->stream, request, -1);
  wire_expect (self->stream, 200, NULL);
  g_assert_true (device_read_view (self));
}

gboolean
device_read_view (Device *self)
{
  for (;;)
    {
      g_autofree char *event = take_until (self->stream, "\n\n");

      if (event == NULL)
        return FALSE;
      if (event[0] == ':')
        continue;

      g_assert_true (g_str_has_prefix (event, "data: "));
      g_free (self->view_text);
      g_clear_pointer (&self->view, json_object_unref);
      self->view_text = g_strdup (event + strlen ("data: "));
      self->view = parse_object (self->view_text);

      return TRUE;
    }
}

void
device_await (Device *self, const char *part)
{
  g_autofree char *json = g_strdelimit (g_strdup (part), "'", '"');

  while (strstr (self->view_text, json) == NULL)
    if (!device_read_view (self))
      g_error ("The stream ended without %s, after %s", json, self->view_text);
}

gint64
device_get (Device *self, const char *key)
{
  return json_object_get_int_member (self->view, key);
}

void
device_send_move (Device *self, const char *name, const char *members)
{
  g_autofree char *body =
      g_strdup_printf ("{'move': '%s', 'at': %d%s%s}", name, (int) device_get (self, "at"),
                       members != NULL ? ", " : "", members != NULL ? members : "");

  wire_ask (self->wire, "/api/move", self->authorization, body);
}

void
device_move (Device *self, const char *name, guint status, const char *code)
{
  device_send_move (self, name, NULL);
  wire_expect (self->wire, status, code);
}
