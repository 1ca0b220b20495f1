/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/commands/room/sow-room-game.h"
#include "cli/commands/sow-commands.h"
#include "cli/output/sow-recap.h"
#include "cli/output/sow-terminal.h"
#include "cli/play/sow-terminal-game.h"
#include "core/json/sow-json.h"
#include "core/session/sow-game-activity.h"
#include "core/sow-data.h"
#include "core/sow-error.h"
#include "core/sow-text.h"
#include "pig/class/sow-class-game.h"
#include "room/sow-room.h"

static const SowOption listen_option = {
  "listen",
  "ADDRESS:PORT",
  N_ ("Where to listen; this computer alone unless given, and port 0 picks a free one"),
};

static GInetSocketAddress *
read_address (SowArguments *arguments, GError **error)
{
  const char *given = sow_arguments_text (arguments, &listen_option);
  const char *text = given != NULL ? given : "localhost";
  g_autoptr (GSocketConnectable) parsed = g_network_address_parse (text, 0, NULL);
  g_autofree char *quoted = sow_text_quote (text);
  GSocketAddress *address = NULL;

  if (parsed != NULL)
    {
      const char *host = g_network_address_get_hostname (G_NETWORK_ADDRESS (parsed));

      address = g_inet_socket_address_new_from_string (
          g_str_equal (host, "localhost") ? "127.0.0.1" : host,
          g_network_address_get_port (G_NETWORK_ADDRESS (parsed)));
    }

  if (address == NULL)
    sow_fail (error, _ ("--listen must be an address and a port, as in 192.168.1.20:7444, not %s"),
              quoted);

  return (GInetSocketAddress *) address;
}

/* A program is told nothing after the first line, so it cannot stall the room by not reading. */
static void
comment (const char *text)
{
  if (text != NULL && sow_terminal_shows_output ())
    sow_terminal_say ("%s", text);
}

static void
on_played (SowGame *game)
{
  g_autofree char *text =
      sow_terminal_shows_output () ? sow_game_get_info (game)->describe_last_event (game) : NULL;

  comment (text);
}

static void
announce (SowRoom *room)
{
  g_auto (GVariantBuilder) builder = SOW_DATA_OBJECT_INIT;
  g_autoptr (GVariant) data = NULL;
  g_autofree char *line = NULL;

  sow_data_add_string (&builder, "url", sow_room_get_url (room));
  sow_data_add_string (&builder, "code", sow_room_get_code (room));
  data = sow_data_end (&builder);
  line = sow_json_write (data, SOW_JSON_COMPACT);
  sow_terminal_say ("%s", line);
  (void) fflush (stdout);
}

/* Several may join within one turn of the main loop, so the room is locked as the last one does. */
static void
on_joined (SowRoom *room, GParamSpec *pspec, gpointer n_open)
{
  g_auto (GStrv) names = sow_room_list_names (room);
  guint n_joined = g_strv_length (names);
  g_autofree char *text = g_strdup_printf (_ ("%s has joined."), names[n_joined - 1]);

  comment (text);
  if (n_joined == GPOINTER_TO_UINT (n_open))
    sow_room_set_locked (room, TRUE);
}

static guint
count_guests (SowRoom *room, gboolean with_device)
{
  GListModel *guests = sow_room_get_guests (room);
  guint count = 0;

  for (guint i = 0; i < g_list_model_get_n_items (guests); i++)
    {
      g_autoptr (SowGuest) guest = g_list_model_get_item (guests, i);

      count += (sow_guest_get_presence (guest) != SOW_PRESENCE_NO_DEVICE) == with_device;
    }

  return count;
}

/* Gives the guests the first seats. One who has a computer's name is given a number. */
static void
name_seats (SowRoom *room, SowGame *game)
{
  GListModel *guests = sow_room_get_guests (room);
  guint n_guests = g_list_model_get_n_items (guests);

  for (guint seat = 0; seat < n_guests; seat++)
    {
      g_autoptr (SowGuest) guest = g_list_model_get_item (guests, seat);
      g_autofree char *wanted = g_strdup (sow_guest_get_name (guest));

      for (guint other = n_guests, number = 2; other < sow_game_get_n_players (game); other++)
        if (sow_text_alike (sow_guest_get_name (guest),
                            sow_player_get_name (sow_game_get_player (game, other))))
          {
            g_autofree char *numbered = sow_name_fit (wanted, number++);

            sow_room_rename (room, guest, numbered, NULL);
            other = n_guests - 1;
          }

      g_object_set (sow_game_get_player (game, seat), "name", sow_guest_get_name (guest), NULL);
    }
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

/* Serves the room until there is a line of input, and returns whether there is. The last pupil to
 * sit down may end @game first. */
static gboolean
await_line (GDataInputStream *input, SowGame *game)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autofree char *line = NULL;

  g_data_input_stream_read_line_async (input, G_PRIORITY_DEFAULT, cancellable, keep_result,
                                       &result);
  while (result == NULL)
    {
      if (sow_game_get_over (game))
        g_cancellable_cancel (cancellable);
      g_main_context_iteration (NULL, TRUE);
    }

  line = g_data_input_stream_read_line_finish (input, result, NULL, NULL);

  return line != NULL && !sow_game_get_over (game);
}

/* The host of the whole-class game rolls once for each line, with @faces if they are given. */
static gboolean
roll_for_class (SowSession *session, GByteArray *faces, GError **error)
{
  SowGame *game = sow_session_get_game (session);
  guint n_dice = sow_class_game_get_state (SOW_CLASS_GAME (game))->rules.dice->n_dice;
  g_autoptr (GInputStream) bytes = g_unix_input_stream_new (STDIN_FILENO, FALSE);
  g_autoptr (GDataInputStream) input = g_data_input_stream_new (bytes);

  comment (_ ("Press Enter to roll."));
  for (guint used = 0; await_line (input, game); used += n_dice)
    {
      if (faces != NULL && used + n_dice > faces->len)
        return sow_fail (error, _ ("The faces that were given have run out"));
      if (!sow_session_play (session,
                             faces != NULL ? sow_class_move_roll (faces->data + used, n_dice)
                                           : sow_class_move_roll (NULL, 0),
                             error))
        return FALSE;
    }

  return sow_game_get_over (game) || sow_fail (error, _ ("The input ended before the game did"));
}

static gboolean
play (SowRoom *room, SowSession *session, GByteArray *faces, GError **error)
{
  g_autoptr (SowActivity) activity = sow_game_activity_new (session);
  SowGame *game = sow_session_get_game (session);

  sow_room_set_activity (room, activity);
  sow_session_set_paused (session, count_guests (room, FALSE) > 0);
  while (count_guests (room, FALSE) > 0)
    g_main_context_iteration (NULL, TRUE);

  sow_room_set_locked (room, TRUE);
  if (sow_terminal_shows_output ())
    sow_session_set_speed (session, 1);
  sow_session_set_paused (session, FALSE);
  if (SOW_IS_CLASS_GAME (game))
    return roll_for_class (session, faces, error);

  while (!sow_game_get_over (game) && !sow_session_get_paused (session))
    g_main_context_iteration (NULL, TRUE);

  return TRUE;
}

static gboolean
set_true (gpointer flag)
{
  *(gboolean *) flag = TRUE;

  return G_SOURCE_REMOVE;
}

/* The answers to moves that have been saved are still on their way through the main loop. They rank
 * above this idle call, and new requests rank below it. */
static void
answer_last_moves (void)
{
  gboolean done = FALSE;

  g_idle_add_full (G_PRIORITY_HIGH_IDLE, set_true, &done, NULL);
  while (!done)
    g_main_context_iteration (NULL, TRUE);
}

static gboolean
host (SowRoom *room, SowGame *game, GByteArray *faces, SowArguments *arguments, GError **error)
{
  g_autoptr (SowTerminalGame) terminal = sow_terminal_game_new_for_room (arguments, game);
  gboolean played = play (room, sow_terminal_game_get_session (terminal), faces, error);
  gboolean saved = sow_terminal_game_save (terminal, played ? error : NULL);
  g_autofree char *result = sow_recap_describe_result (sow_game_get_record (game));

  comment (result);
  answer_last_moves ();

  return played && saved;
}

static gboolean
run (SowArguments *arguments, GError **error)
{
  const char *dice = sow_arguments_text (arguments, &sow_option_dice);
  g_autoptr (GInetSocketAddress) address = read_address (arguments, error);
  guint n_open = 0;
  g_autoptr (SowGame) game =
      address != NULL ? sow_room_game_read (arguments, &n_open, error) : NULL;
  g_autoptr (GByteArray) faces = NULL;
  g_autoptr (SowRoom) room = NULL;
  gulong joined_id;
  gboolean hosted;

  if (game == NULL)
    return FALSE;

  if (dice != NULL && SOW_IS_CLASS_GAME (game))
    {
      faces = sow_pig_variant_parse_faces (
          sow_class_game_get_state (SOW_CLASS_GAME (game))->rules.dice, dice, error);
      if (faces == NULL)
        return FALSE;
    }

  room = sow_room_new (address, error);
  if (room == NULL)
    return FALSE;

  joined_id = g_signal_connect (room, "notify::n-devices", G_CALLBACK (on_joined),
                                GUINT_TO_POINTER (n_open));
  g_signal_connect (game, "played", G_CALLBACK (on_played), NULL);
  announce (room);
  while (count_guests (room, TRUE) < n_open)
    g_main_context_iteration (NULL, TRUE);

  name_seats (room, game);
  hosted = host (room, game, faces, arguments, error);
  g_signal_handler_disconnect (room, joined_id);
  sow_room_close (room);

  return hosted;
}

const SowCommand sow_room_command = {
  .name = "room",
  .usage = "[--listen ADDRESS:PORT] [--game GAME] [--players N] [OPTION...]",
  .summary = N_ ("Host a game that people play from their phones"),
  .description =
      N_ ("Opens a room, and prints its url and code as a line of JSON. The game starts when "
          "everyone has joined, and the room closes when it is over. In the class game each line "
          "of input is a roll. Give --listen an address on your network to let other devices in."),
  .example = "--game class --players 30 --rules skunk",
  .options = SOW_OPTIONS (&listen_option,
                          SOW_ROOM_GAME_OPTIONS,
                          &sow_option_record,
                          &sow_option_resume,
                          &sow_option_no_save),
  .run = run,
};
