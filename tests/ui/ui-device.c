/* SPDX-License-Identifier: MIT */

#include "ui-device.h"

#include "ui/sow-window.h"

struct UiDevice
{
  char *token;
  GSocket *stream;
  GString *received;
};

static SowRoom *
get_room (void)
{
  return sow_window_get_room (SOW_WINDOW (ui_get_window ()));
}

/* HTTP/1.0 has no chunks to take apart. Without a @body it is a GET. */
static GSocket *
send_request (const char *path, const char *token, const char *body)
{
  const char *host = sow_room_get_url (get_room ()) + strlen ("http://");
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new_from_string (
      "127.0.0.1", g_ascii_strtoull (strchr (host, ':') + 1, NULL, 10));
  GSocket *socket =
      g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%s %s HTTP/1.0\r\nHost: %s\r\n", body != NULL ? "POST" : "GET", path,
                   host);
  if (token != NULL)
    g_string_append_printf (text, "Authorization: Bearer %s\r\n", token);
  if (body != NULL)
    g_string_append_printf (text, "Content-Type: application/json\r\nContent-Length: %zu\r\n",
                            strlen (body));
  g_string_append_printf (text, "\r\n%s", body != NULL ? body : "");

  g_assert_true (g_socket_connect (socket, address, NULL, NULL));
  g_assert_cmpint (g_socket_send (socket, text->str, text->len, NULL, NULL), ==, text->len);

  return socket;
}

/* Takes what has arrived, and tells whether the room has ended the answer. */
static gboolean
receive (GSocket *socket, GString *text)
{
  char buffer[4096];
  gssize length;

  while ((length = g_socket_receive_with_blocking (socket, buffer, sizeof buffer, FALSE, NULL,
                                                   NULL)) > 0)
    g_string_append_len (text, buffer, length);

  return length == 0;
}

static int
post (const char *path, const char *token, const char *body, GString *answer)
{
  g_autoptr (GSocket) socket = send_request (path, token, body);

  ui_wait_until (receive (socket, answer));

  return (int) g_ascii_strtoll (answer->str + strlen ("HTTP/1.0"), NULL, 10);
}

static int
join (const char *name, GString *answer)
{
  g_autofree char *body =
      g_strdup_printf ("{\"code\":\"%s\",\"name\":\"%s\"}", sow_room_get_code (get_room ()), name);

  return post ("/api/join", NULL, body, answer);
}

/* What the brackets in @pattern match in @text, as a new string, or "". */
static char *
extract (const char *text, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, text, 0, &match) ? g_match_info_fetch (match, 1) : g_strdup ("");
}

static char *
dup_view (UiDevice *self)
{
  receive (self->stream, self->received);

  return extract (self->received->str, "^.*data:([^\n]*)\n");
}

/* The number of the position in which @move is on offer now, as a new string, or "". */
static char *
find_offer (UiDevice *self, const char *move)
{
  g_autofree char *view = dup_view (self);
  g_autofree char *moves = extract (view, "\"moves\":\\[(.*?)\\]");

  return strstr (moves, move) != NULL ? extract (view, "\"at\":(\\d+)") : g_strdup ("");
}

SowRoom *
ui_open_room (void)
{
  ui_press ("<Control>j");
  ui_find ("qr_code");
  g_assert_true (g_str_has_prefix (sow_room_get_url (get_room ()), "http://127.0.0.1:"));

  return get_room ();
}

int
ui_try_to_join (const char *name)
{
  g_autoptr (GString) answer = g_string_new (NULL);

  return join (name, answer);
}

UiDevice *
ui_device_new (const char *name)
{
  g_autoptr (GString) answer = g_string_new (NULL);
  UiDevice *self = g_new (UiDevice, 1);

  g_assert_cmpint (join (name, answer), ==, 200);
  self->token = extract (answer->str, "\"token\":\"(.*?)\"");
  self->stream = send_request ("/api/events", self->token, NULL);
  self->received = g_string_new (NULL);
  ui_wait_until (ui_device_sees (self, "\"kind\""));

  return self;
}

void
ui_device_free (UiDevice *self)
{
  g_free (self->token);
  g_object_unref (self->stream);
  g_string_free (self->received, TRUE);
  g_free (self);
}

gboolean
ui_device_sees (UiDevice *self, const char *text)
{
  g_autofree char *view = dup_view (self);

  return strstr (view, text) != NULL;
}

void
ui_device_move (UiDevice *self, const char *move)
{
  g_autoptr (GString) answer = g_string_new (NULL);
  g_autofree char *at = NULL;
  g_autofree char *body = NULL;

  ui_settle ();
  ui_wait_until ((g_free (at), at = find_offer (self, move), *at != '\0'));
  body = g_strdup_printf ("{\"move\":\"%s\",\"at\":%s}", move, at);
  g_assert_cmpint (post ("/api/move", self->token, body, answer), ==, 200);
}
