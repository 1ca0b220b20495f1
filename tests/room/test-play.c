/* SPDX-License-Identifier: MIT */

/* Playing in a room, and the host's powers. */

#include <sqlite3.h>

#include "core/game/sow-registry.h"
#include "games/sow-games.h"
#include "host.h"
#include "store/sow-history.h"
#include "store/sow-saved-games.h"

static void
await_presence (SowGuest *guest, SowPresence presence)
{
  while (sow_guest_get_presence (guest) != presence)
    g_main_context_iteration (NULL, TRUE);
}

/* The game as another program finds it in @database now. */
static SowGame *
load_game (Host *host, SowDatabase *database)
{
  g_autoptr (SowRecord) record = sow_database_load_game (
      database, sow_record_get_id (sow_session_get_record (host->session)), NULL);

  return sow_registry_open (record, NULL);
}

static void
test_device_keyboard_and_computer (void)
{
  g_autoptr (Host) host = host_new_pig ("Ann\nBen\nHal = hold-at:4", "3,1,5,4,4", NULL);
  g_autoptr (Device) ann = host_admit (host, "ANN ");

  g_assert_cmpstr (ann->name, ==, "Ann");
  device_await (ann, "'moves':['roll']");
  device_move (ann, "roll", 200, NULL);
  device_await (ann, "'moves':['roll','hold']");
  device_move (ann, "hold", 200, NULL);

  g_assert_true (
      sow_session_play (host->session, g_variant_new_parsed ("{'move': <'roll'>}"), NULL));
  device_await (ann, "'scores':[3,0,5]");
  device_move (ann, "roll", 200, NULL);
  device_await (ann, "'total':4");
  device_move (ann, "roll", 200, NULL);
  device_await (ann, "'total':8");
  device_move (ann, "hold", 200, NULL);
  device_await (ann, "'over':true");
  g_assert_cmpint (device_get (ann, "place"), ==, 1);
  device_move (ann, "roll", 409, "game-over");
}

static void
test_a_move_acts_once (void)
{
  g_autoptr (Host) host = host_new_pig ("Ann, Ben", "3,4,5", NULL);
  g_autoptr (Device) ann = host_admit (host, "Ann");

  device_send_move (ann, "roll", NULL);
  device_send_move (ann, "roll", NULL);
  wire_expect (ann->wire, 200, NULL);
  wire_expect (ann->wire, 409, "late");
  g_assert_cmpuint (host_count_events (host), ==, 1);
}

static void
test_whoever_sat_before_the_roll_is_safe (void)
{
  g_autoptr (Host) host = host_new_class ("Ann, Ben, Cy", NULL);
  g_autoptr (Device) ann = host_admit (host, "Ann");
  g_autoptr (Device) ben = host_admit (host, "Ben");
  g_autoptr (Device) cy = host_admit (host, "Cy");

  host_roll (host, 5);
  device_await (ann, "'sit'");
  device_await (ben, "'sit'");
  device_await (cy, "'sit'");
  device_move (ann, "sit", 200, NULL);
  device_move (ann, "sit", 409, "out-of-turn");
  device_move (ben, "sit", 200, NULL);

  host_roll (host, 4);
  device_move (cy, "sit", 409, "late");
  host_roll (host, 1);
  device_await (ben, "'lost':true");
  device_await (cy, "'lost':true");
  g_assert_cmpint (device_get (ben, "score"), ==, 5);
  g_assert_cmpint (device_get (cy, "score"), ==, 0);
}

static void
test_pause (void)
{
  g_autoptr (Host) host = host_new_pig ("Ann, Ben", "3", NULL);
  g_autoptr (Device) ann = host_admit (host, "Ann");

  sow_session_set_paused (host->session, TRUE);
  device_await (ann, "'moves':[]");
  device_move (ann, "roll", 409, "not-listening");
  sow_session_set_paused (host->session, FALSE);
  device_await (ann, "'paused':false");
  device_move (ann, "roll", 200, NULL);
}

static void
test_coming_back (void)
{
  g_autoptr (Host) host = host_new_pig ("Ann, Ben", "3,4", NULL);
  g_autoptr (Device) ann = host_admit (host, "Ann");
  SowGuest *guest = host_find_guest (host, "Ann");

  g_assert_cmpint (sow_guest_get_presence (host_find_guest (host, "Ben")), ==,
                   SOW_PRESENCE_NO_DEVICE);
  g_assert_cmpint (sow_guest_get_presence (guest), ==, SOW_PRESENCE_HERE);
  g_clear_pointer (&ann->stream, wire_free);
  await_presence (guest, SOW_PRESENCE_AWAY);

  device_move (ann, "roll", 200, NULL);
  device_listen (ann);
  g_assert_cmpint (device_get (ann, "total"), ==, 3);
  g_assert_cmpint (sow_guest_get_presence (guest), ==, SOW_PRESENCE_HERE);
}

static void
test_names_and_free_seats (void)
{
  g_autoptr (Host) host = host_new_pig ("Ann, Benjamin", "1", NULL);
  g_autoptr (Device) ann = host_admit (host, "Ann");
  g_autoptr (Device) other = host_admit (host, "ann");

  g_assert_cmpstr (other->name, ==, "ann (2)");
  device_await (other, "'free_seats':['Benjamin']");
  device_move (other, "roll", 409, "out-of-turn");

  device_send_move (other, "take-seat", "'name': 'Ann'");
  wire_expect (other->wire, 400, "illegal-move");
  device_send_move (ann, "take-seat", "'name': 'Benjamin'");
  wire_expect (ann->wire, 400, "illegal-move");
  device_send_move (other, "take-seat", "'name': 'Benjamin'");
  wire_expect (other->wire, 200, NULL);
  device_await (other, "'seat':1");
  g_assert_cmpuint (g_list_model_get_n_items (sow_room_get_guests (host->room)), ==, 2);
}

static void
test_rename (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (Host) host = host_new_class ("Rude\nBen\nHal = hold-at:9", SOW_STORAGE (database));
  g_autoptr (Device) device = host_admit (host, "Rude");
  SowGuest *guest = host_find_guest (host, "Rude");
  g_autoptr (SowGame) saved = NULL;

  host_roll (host, 5);
  g_assert_true (sow_session_flush (host->session, NULL));
  g_assert_false (sow_room_rename (host->room, guest, "ben", NULL));
  g_assert_false (sow_room_rename (host->room, guest, "Hal", NULL));
  g_assert_false (sow_room_rename (host->room, guest, " ", NULL));
  g_assert_true (sow_room_rename (host->room, guest, "Ann", NULL));
  device_await (device, "'name':'Ann','kind':'class','seat':0");

  g_assert_true (sow_session_flush (host->session, NULL));
  saved = load_game (host, database);
  g_assert_cmpstr (sow_player_get_name (sow_game_get_player (saved, 0)), ==, "Ann");
}

static void
test_remove_and_lock (void)
{
  g_autoptr (Host) host = host_new_pig ("Ann, Ben", "3", NULL);
  g_autoptr (Device) first = host_admit (host, "Ann");
  g_autoptr (Device) second = NULL;

  sow_room_remove (host->room, host_find_guest (host, "Ann"));
  device_await (first, "'kind':'removed'");
  g_assert_false (device_read_view (first));
  device_move (first, "roll", 401, "bad-token");

  sow_room_set_locked (host->room, TRUE);
  wire_ask_to_join (first->wire, host->code, "Ann");
  wire_expect (first->wire, 403, "locked");

  sow_room_set_locked (host->room, FALSE);
  second = host_admit (host, "Ann");
  device_move (second, "roll", 200, NULL);
}

static void
test_stand_in (void)
{
  g_autoptr (Host) host = host_new_pig ("Ann, Ben", "2,1,1,3", NULL);
  g_autoptr (Device) ann = host_admit (host, "Ann");

  sow_room_set_stand_in (host->room, host_find_guest (host, "Ann"), TRUE);
  g_assert_true (sow_guest_get_stand_in (host_find_guest (host, "Ann")));
  device_await (ann, "'stand_in':true,'turn':1");
  g_assert_cmpuint (host_count_events (host), ==, 2);

  device_move (ann, "return", 200, NULL);
  g_assert_true (
      sow_session_play (host->session, g_variant_new_parsed ("{'move': <'roll'>}"), NULL));
  device_await (ann, "'moves':['roll']");
  device_move (ann, "roll", 200, NULL);
}

/* The stand-in sits down at 20, and the record replays without knowing of it. */
static void
test_stand_in_for_a_pupil (void)
{
  g_autoptr (Host) host = host_new_class ("Ann, Ben", NULL);
  g_autoptr (SowGame) replayed = NULL;

  sow_room_set_stand_in (host->room, host_find_guest (host, "Ann"), TRUE);
  host_roll (host, 2);
  sow_session_take_back (host->session);
  for (guint i = 0; i < 5; i++)
    host_roll (host, 6);

  replayed = sow_registry_open (sow_session_get_record (host->session), NULL);
  g_assert_cmpint (sow_game_get_info (replayed)->get_score (replayed, 0, 0), ==, 24);
  g_assert_false (sow_game_is_computer (replayed, 0));
}

static void
test_answered_once_saved (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (Host) host = host_new_class ("A, B, C, D, E, F", SOW_STORAGE (database));
  g_autoptr (GPtrArray) devices = g_ptr_array_new_with_free_func ((GDestroyNotify) device_free);

  host_roll (host, 5);
  for (char name[] = "A"; name[0] <= 'F'; name[0]++)
    g_ptr_array_add (devices, host_admit (host, name));
  for (guint i = 0; i < devices->len; i++)
    device_send_move (devices->pdata[i], "sit", NULL);

  for (guint seat = 0; seat < devices->len; seat++)
    {
      g_autoptr (SowGame) saved = NULL;

      wire_expect (((Device *) devices->pdata[seat])->wire, 200, NULL);
      saved = load_game (host, database);
      sow_game_settle (saved);
      g_assert_cmpint (sow_game_get_info (saved)->get_score (saved, seat, 0), ==, 5);
    }
}

/* The refusal names none of the host's files, and play goes on. */
static void
test_disk_fails (void)
{
  g_autoptr (SowDatabase) database = sow_database_new ("/dev/null/secret/history.db");
  g_autoptr (Host) host = host_new_pig ("Ann, Ben", "3", SOW_STORAGE (database));
  g_autoptr (Device) ann = host_admit (host, "Ann");
  g_auto (Answer) answer = { 0 };

  device_send_move (ann, "roll", NULL);
  answer = wire_read_answer (ann->wire);
  g_assert_cmpuint (answer.status, ==, 503);
  g_assert_null (strstr (answer.body, "secret"));
  device_await (ann, "'total':3");
}

/* Another program holds the history's lock, so every move waits. */
static void
test_slow_disk (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "history.db", NULL);
  g_autoptr (SowDatabase) database = sow_database_new (path);
  g_autoptr (Host) host = host_new_pig ("Ann, Ben", "2,2,2,2,2,2", SOW_STORAGE (database));
  g_autoptr (Device) ann = host_admit (host, "Ann");
  g_autoptr (GPtrArray) waiting = g_ptr_array_new_with_free_func ((GDestroyNotify) wire_free);
  sqlite3 *other;

  device_move (ann, "roll", 200, NULL);
  g_assert_cmpint (sqlite3_open (path, &other), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (other, "BEGIN IMMEDIATE", NULL, NULL, NULL), ==, SQLITE_OK);
  for (int total = 2; total <= 10; total += 2)
    {
      while (device_get (ann, "total") < total)
        device_read_view (ann);
      g_ptr_array_add (waiting, g_steal_pointer (&ann->wire));
      ann->wire = wire_new (host->url);
      device_send_move (ann, "roll", NULL);
    }
  wire_expect (ann->wire, 429, "too-many-requests");

  sow_room_close (host->room);
  wire_expect (waiting->pdata[1], 410, "closed");
  sqlite3_close (other);
}

static void
test_next_game (void)
{
  g_autoptr (Host) host = host_new_pig ("Ann, Ben", "3", NULL);
  g_autoptr (Device) ann = host_admit (host, "Ann");

  g_assert_true (sow_session_play_again (host->session, 1, NULL));
  device_move (ann, "roll", 409, "late");
  device_await (ann, "'turn':1");

  sow_room_set_activity (host->room, NULL);
  device_await (ann, "'kind':'lobby'");
  device_move (ann, "roll", 409, "out-of-turn");
  g_assert_null (host_find_guest (host, "Ben"));
}

static void
test_moving (void)
{
  g_autoptr (Host) host = host_new_pig ("Ann, Ben", "3", NULL);
  g_autoptr (GSocketAddress) any = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (Device) before = host_admit (host, "Ann");
  g_autoptr (GSocketAddress) taken = g_socket_get_remote_address (before->wire->socket, NULL);
  g_autoptr (Device) after = NULL;

  g_assert_false (sow_room_move (host->room, G_INET_SOCKET_ADDRESS (taken), NULL));
  device_move (before, "roll", 200, NULL);

  sow_room_set_locked (host->room, TRUE);
  g_assert_true (sow_room_move (host->room, G_INET_SOCKET_ADDRESS (any), NULL));
  device_await (before, "'kind':'closed'");
  g_assert_null (wire_new (before->url));
  after = device_new (sow_room_get_url (host->room), host->code, "Ann");
  g_assert_cmpint (device_get (after, "total"), ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  sow_games_register ();

  g_test_add_func ("/room/device-keyboard-and-computer", test_device_keyboard_and_computer);
  g_test_add_func ("/room/a-move-acts-once", test_a_move_acts_once);
  g_test_add_func ("/room/whoever-sat-before-the-roll-is-safe",
                   test_whoever_sat_before_the_roll_is_safe);
  g_test_add_func ("/room/pause", test_pause);
  g_test_add_func ("/room/coming-back", test_coming_back);
  g_test_add_func ("/room/names-and-free-seats", test_names_and_free_seats);
  g_test_add_func ("/room/rename", test_rename);
  g_test_add_func ("/room/remove-and-lock", test_remove_and_lock);
  g_test_add_func ("/room/stand-in", test_stand_in);
  g_test_add_func ("/room/stand-in-for-a-pupil", test_stand_in_for_a_pupil);
  g_test_add_func ("/room/answered-once-saved", test_answered_once_saved);
  g_test_add_func ("/room/disk-fails", test_disk_fails);
  g_test_add_func ("/room/slow-disk", test_slow_disk);
  g_test_add_func ("/room/next-game", test_next_game);
  g_test_add_func ("/room/moving", test_moving);

  return g_test_run ();
}
