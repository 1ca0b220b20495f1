/* SPDX-License-Identifier: MIT */

#include "ui-device.h"

#include "ui/sow-window.h"

static SowRoom *
get_room (void)
{
  return sow_window_get_room (SOW_WINDOW (ui_get_window ()));
}

SowRoom *
ui_open_room (void)
{
  ui_press ("<Control>j");
  ui_find ("qr_code");
  g_assert_true (g_str_has_prefix (sow_room_get_url (get_room ()), "http://127.0.0.1:"));

  return get_room ();
}

guint
ui_try_to_join (const char *name)
{
  g_autoptr (Wire) wire = wire_new (sow_room_get_url (get_room ()));
  g_auto (Answer) answer = { 0 };

  wire_ask_to_join (wire, sow_room_get_code (get_room ()), name);
  answer = wire_read_answer (wire);

  return answer.status;
}

Device *
ui_device_new (const char *name)
{
  return device_new (sow_room_get_url (get_room ()), sow_room_get_code (get_room ()), name);
}

gboolean
ui_device_sees (Device *self, const char *text)
{
  while (g_socket_get_available_bytes (self->stream->socket) > 0)
    wire_receive (self->stream);
  while (g_regex_match_simple ("^data: .*\n\n", self->stream->received->str, G_REGEX_MULTILINE, 0))
    device_read_view (self);

  return strstr (self->view_text, text) != NULL;
}

static gboolean
may_make (Device *self, const char *move)
{
  return ui_device_sees (self, "\"moves\"") &&
         strstr (strstr (self->view_text, "\"moves\""), move) != NULL;
}

void
ui_device_move (Device *self, const char *move)
{
  ui_settle ();
  ui_wait_until (may_make (self, move));

  /* The room may have closed the last connection for being idle. */
  wire_free (self->wire);
  self->wire = wire_new (self->url);
  device_move (self, move, 200, NULL);
}
