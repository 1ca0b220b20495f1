/* SPDX-License-Identifier: MIT */

/* The room command, as a real process. */

#include "command.h"

static void
assert_exit (Room *room, int status)
{
  g_subprocess_wait (room->process, NULL, NULL);
  g_assert_cmpint (g_subprocess_get_exit_status (room->process), ==, status);
}

static void
test_pig (void)
{
  g_auto (Room) room = room_start ("--players 1 --player Hal=hold-at:20 --goal 5 --dice 1,1,6");
  g_autoptr (Device) hal = device_new (room.url, room.code, "Hal");
  g_autofree char *history = NULL;

  g_assert_true (g_str_has_prefix (room.url, "http://127.0.0.1:"));
  device_await (hal, "'name':'Hal (2)','kind':'pig'");
  wire_ask_to_join (hal->wire, room.code, "Late");
  wire_expect (hal->wire, 403, "locked");

  device_move (hal, "roll", 200, NULL);
  device_await (hal, "'turns':2");
  device_move (hal, "roll", 200, NULL);
  device_await (hal, "'hold'");
  device_move (hal, "hold", 200, NULL);
  device_await (hal, "'over':true");
  assert_exit (&room, 0);

  history = cli_output ("history", NULL);
  cli_assert_contains (history, "Hal (2), Hal");
}

static void
test_class (void)
{
  g_auto (Room) room = room_start ("--game class --rounds 1 --dice 5,4,1 --record game.sowitzer");
  g_autoptr (Device) ann = device_new (room.url, room.code, "Ann");
  g_autoptr (Device) ben = device_new (room.url, room.code, "Ben");
  g_autofree char *replay = NULL;

  room_press_enter (&room);
  room_press_enter (&room);
  device_await (ben, "'total':9");
  device_move (ben, "sit", 200, NULL);
  room_press_enter (&room);
  device_await (ann, "'over':true");
  g_assert_cmpint (device_get (ann, "place"), ==, 2);
  assert_exit (&room, 0);

  replay = cli_output ("replay game.sowitzer", NULL);
  cli_assert_contains (replay, "Ben sits down with 9.");
}

static void
test_last_move_is_answered (void)
{
  g_auto (Room) room = room_start ("--game class --players 1 --rounds 1 --dice 5 --no-save");
  g_autoptr (Device) ann = device_new (room.url, room.code, "Ann");

  room_press_enter (&room);
  device_await (ann, "'sit'");
  device_move (ann, "sit", 200, NULL);
  assert_exit (&room, 0);
}

static void
test_host_is_told_of_a_failed_save (void)
{
  g_auto (Room) room = { 0 };
  g_autoptr (Device) ann = NULL;
  g_autoptr (GDataInputStream) errors = NULL;
  g_autofree char *line = NULL;

  cli_write (g_get_user_data_dir (), "A file in place of the folder");
  room = room_start ("--players 1");
  ann = device_new (room.url, room.code, "Ann");
  device_await (ann, "'roll'");
  device_move (ann, "roll", 503, "not-saved");

  errors = g_data_input_stream_new (g_subprocess_get_stderr_pipe (room.process));
  line = g_data_input_stream_read_line (errors, NULL, NULL, NULL);
  cli_assert_contains (line, "The game is not being saved");
}

static void
test_input_ends (void)
{
  g_auto (Room) room = room_start ("--game class --players 1");
  g_autoptr (Device) ann = device_new (room.url, room.code, "Ann");

  g_output_stream_close (g_subprocess_get_stdin_pipe (room.process), NULL, NULL);
  device_await (ann, "'kind':'closed'");
  assert_exit (&room, 2);
}

static void
roll_and_be_killed (void)
{
  g_auto (Room) room = room_start ("--dice 4 --record game.sowitzer");
  g_autoptr (Device) ann = device_new (room.url, room.code, "Ann");
  g_autoptr (Device) ben = device_new (room.url, room.code, "Ben");

  device_await (ben, "'pig'");
  device_await (ann, "'roll'");
  device_move (ann, "roll", 200, NULL);
  g_subprocess_force_exit (room.process);
}

static void
resume_after_the_roll (const char *record)
{
  g_autofree char *options = g_strconcat ("--no-save --resume ", record, NULL);
  g_auto (Room) room = room_start (options);
  g_autoptr (Device) ben = device_new (room.url, room.code, "Ben");
  g_autoptr (Device) ann = NULL;

  device_await (ben, "'paused':true");
  ann = device_new (room.url, room.code, "Ann");
  device_await (ann, "'hold'");
  g_assert_cmpint (device_get (ann, "total"), ==, 4);
}

static void
test_kill (void)
{
  g_autoptr (JsonObject) history = NULL;
  g_autofree char *record = NULL;

  roll_and_be_killed ();
  history = cli_json ("history");
  resume_after_the_roll (json_object_get_string_member (cli_item (history, "games", 0), "id"));
  resume_after_the_roll ("game.sowitzer");

  /* One seed in 90 million has fewer digits. */
  record = cli_read ("game.sowitzer");
  g_assert_true (g_regex_match_simple ("\"seed\": \"?[0-9]{12}", record, 0, 0));
}

static void
test_refusals (void)
{
  g_auto (Room) room = room_start ("");
  g_autofree char *same_port = g_strconcat ("room --listen ", room.url + strlen ("http://"), NULL);
  g_auto (CliRun) run = cli_run (same_port, NULL);

  g_assert_cmpint (run.status, ==, 1);
  cli_assert_contains (run.err, "already in use");

  cli_assert_refused ("room --listen 127.0.0.1:70000", "--listen");
  cli_assert_refused ("room --listen nowhere", "--listen");
  cli_assert_refused ("room --game chess", "pig, artillery or class");
  cli_assert_refused ("room --players 9", "--players");
  cli_assert_refused ("room --game class --players 257", "256");
  cli_assert_refused ("room --game artillery --players 1", "players");
  cli_assert_refused ("room --game class --goal 20", "--goal");
  cli_assert_refused ("room --game class --dice 7", "7");
  cli_assert_refused ("room --player Ann --players 2", "--players");
  cli_assert_refused ("room --resume game.sowitzer --goal 20", "--goal");
}

int
main (int argc, char **argv)
{
  cli_test_init (&argc, &argv);

  cli_test_add ("/room-command/pig", test_pig);
  cli_test_add ("/room-command/class", test_class);
  cli_test_add ("/room-command/last-move-is-answered", test_last_move_is_answered);
  cli_test_add ("/room-command/host-is-told-of-a-failed-save", test_host_is_told_of_a_failed_save);
  cli_test_add ("/room-command/input-ends", test_input_ends);
  cli_test_add ("/room-command/kill", test_kill);
  cli_test_add ("/room-command/refusals", test_refusals);

  return g_test_run ();
}
