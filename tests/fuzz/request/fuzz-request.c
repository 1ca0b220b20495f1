/* SPDX-License-Identifier: MIT */

/* Sends each input to a room over a real socket, and checks that the room still serves a guest.
 * In an input, @H stands for the room's address, @C for its code and @A for a guest's header of
 * authorization. A line that begins with @M or @J is the body of a well-formed move or join. */

#include <stdint.h>

#include "artillery/world/sow-world.h"
#include "host.h"
#include "pig/class/sow-class-roster.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static void
start_battle (Host *host)
{
  SowWorldSettings settings = sow_world_settings_default (SOW_MODE_BATTLE);
  g_autoptr (GVariant) data = sow_world_settings_to_data (&settings);
  g_autoptr (GListStore) players = sow_class_roster_parse ("Ann, Ben", NULL);
  g_autoptr (SowRecord) record =
      sow_record_new (SOW_WORLD_KIND, G_LIST_MODEL (players), 0, data, 1);
  g_autoptr (SowGame) game = sow_game_new (SOW_TYPE_WORLD, record, NULL);

  sow_session_start (host->session, game);
}

static Host *
open_room (char game)
{
  Host *host =
      game == 'c' ? host_new_class ("Ann, Ben", NULL) : host_new_pig ("Ann, Ben", "5,4,3,1", NULL);

  if (game == 'c')
    host_roll (host, 5);
  if (game == 'a')
    start_battle (host);

  return host;
}

static void
send_input (Wire *wire, Host *host, Device *ann, const char *text, gsize size)
{
  g_autoptr (GString) input = g_string_new_len (text, (gssize) size);
  g_auto (GStrv) lines = NULL;

  g_string_replace (input, "@H", wire->host, 0);
  g_string_replace (input, "@C", host->code, 0);
  g_string_replace (input, "@A", ann->authorization, 0);
  if (input->str[0] != '@')
    {
      wire_write (wire, input->str, (gssize) input->len);
      return;
    }

  lines = g_strsplit (input->str, "\n", 8);
  for (guint i = 0; lines[i] != NULL; i++)
    if (g_str_has_prefix (lines[i], "@M") || g_str_has_prefix (lines[i], "@J"))
      {
        g_auto (Answer) answer = { 0 };

        wire_ask (wire, lines[i][1] == 'M' ? "/api/move" : "/api/join", ann->authorization,
                  lines[i] + 2);
        answer = wire_read_answer (wire);
        g_assert_cmpuint (answer.status, <, 500);
        g_assert_true (g_utf8_validate (answer.body, -1, NULL));
      }
}

/* The first byte chooses the game. */
int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (Host) host = NULL;
  g_autoptr (Device) ann = NULL;
  g_autoptr (Wire) wire = NULL;

  if (size == 0)
    return 0;

  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  host = open_room ((char) data[0]);
  ann = host_admit (host, "Ann");
  wire = wire_new (host->url);
  send_input (wire, host, ann, (const char *) data + 1, size - 1);
  while (g_main_context_iteration (NULL, FALSE))
    continue;

  device_listen (ann);
  g_assert_cmpstr (json_object_get_string_member (ann->view, "name"), ==, "Ann");

  return 0;
}
