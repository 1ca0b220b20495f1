/* SPDX-License-Identifier: MIT */

/* The host's side of a room. */

#include <sys/socket.h>

#include "ui-device.h"
#include "ui/common/game/sow-game-page.h"
#include "ui/common/sow-services.h"
#include "ui/room/sow-network.h"
#include "ui/sow-window.h"

#define MAX_DESCRIPTOR 1024
#define SHORT_SEEDS 1000000000

/* How many of this process's sockets take connections. */
static guint
count_open_ports (void)
{
  guint n_ports = 0;

  for (int descriptor = 0; descriptor < MAX_DESCRIPTOR; descriptor++)
    {
      int listening = 0;

      getsockopt (descriptor, SOL_SOCKET, SO_ACCEPTCONN, &listening,
                  &(socklen_t){ sizeof listening });
      n_ports += listening != 0;
    }

  return n_ports;
}

static SowGame *
get_game (void)
{
  return sow_game_page_get_game (SOW_GAME_PAGE (ui_find_type (SOW_TYPE_GAME_PAGE)));
}

static guint64
get_seed (void)
{
  return sow_record_get_seed (sow_game_get_record (get_game ()));
}

static gboolean
is_described_as (const char *name, const char *start)
{
  g_autofree char *description = ui_dup_accessible_description (ui_find (name));

  return g_str_has_prefix (description, start);
}

static void
choose_for (const char *guest, const char *item)
{
  ui_click (guest);
  ui_click (item);
}

/* Starts the game that has been set up, and checks who is in it. */
static void
start_with (const char *expected)
{
  g_autoptr (GString) names = g_string_new (NULL);

  g_assert_true (gtk_widget_is_focus (ui_find ("start_button")));
  ui_press ("Return");
  ui_wait_until (ui_get_top_window () == ui_get_window ());
  for (guint seat = 0; seat < sow_game_get_n_players (get_game ()); seat++)
    g_string_append_printf (names, "%s%s;",
                            sow_player_get_name (sow_game_get_player (get_game (), seat)),
                            sow_game_is_computer (get_game (), seat) ? "*" : "");
  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_open_and_close (void)
{
  g_autoptr (Device) ann = NULL;

  ui_start ();
  g_assert_cmpuint (count_open_ports (), ==, 0);
  g_assert_null (ui_lookup ("room_button"));

  ui_press ("F10");
  ui_click ("*Open a Room");
  ui_find ("Nobody has joined yet");
  ui_find ("This computer is not on a network*");
  g_assert_cmpuint (count_open_ports (), ==, 1);
  ann = ui_device_new ("Ann");
  ui_find ("1 here · 1 seat without a device");

  ui_press ("Escape");
  ui_find ("Roll");
  ui_click ("A room is open, with 1 device");
  ui_click ("close_button");
  ui_wait_until (ui_get_top_window () != ui_get_window ());
  ui_click ("Close Room");
  ui_wait_until (ui_device_sees (ann, "\"kind\":\"closed\""));
  g_assert_cmpuint (count_open_ports (), ==, 0);
  ui_find ("Roll");
  g_assert_null (ui_lookup ("room_button"));

  ui_open_room ();
  ui_close_dialog ();
  g_assert_cmpuint (count_open_ports (), ==, 0);
  ui_stop ();
}

/* The scanner is given the whole window, in the dark style and at a phone's size too. */
static void
test_qr_code (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "room.png", NULL);
  const char *command[] = { "zbarimg",   "--quiet",     "--raw", "--nodbus",
                            "-Sdisable", "-Sqr.enable", path,    NULL };
  g_autoptr (GInetAddress) loopback = g_inet_address_new_from_string ("127.0.0.1");
  SowRoom *room;

  ui_start ();
  room = ui_open_room ();
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      ADW_COLOR_SCHEME_FORCE_DARK);
  g_mkdir_with_parents (g_get_user_data_dir (), 0700);

  for (guint narrow = 0; narrow < 2; narrow++)
    {
      g_autofree char *link =
          g_strdup_printf ("%s/#%s\n", sow_room_get_url (room), sow_room_get_code (room));
      g_autofree char *scanned = NULL;

      ui_resize (narrow ? 360 : 1024, narrow ? 600 : 768);
      ui_screenshot (path);
      g_assert_true (g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                                   &scanned, NULL, NULL, NULL));
      g_assert_cmpstr (scanned, ==, link);

      /* The port that it has is taken, so the room moves to another. */
      g_assert_true (sow_network_move_room (room, loopback, NULL));
      g_assert_cmpuint (count_open_ports (), ==, 1);
    }

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), ADW_COLOR_SCHEME_DEFAULT);
  ui_stop ();
}

static void
test_powers (void)
{
  g_autoptr (Device) ann = NULL;
  g_autoptr (Device) rude = NULL;

  ui_start ();
  ui_open_room ();
  ann = ui_device_new ("Ann");
  rude = ui_device_new ("<b>Boo");
  ui_wait_until (is_described_as ("Ann", "Here") && is_described_as ("Player 1", "No device"));

  choose_for ("<b>Boo", "Rename…");
  ui_find ("entry");
  ui_type ("ann");
  ui_find ("error_label");
  ui_press ("<Control>a");
  ui_type ("Bob");
  ui_press ("Return");
  ui_wait_until (ui_device_sees (rude, "\"name\":\"Bob\""));

  choose_for ("Bob", "Remove From the Room");
  ui_wait_until (ui_device_sees (rude, "\"kind\":\"removed\"") && ui_lookup ("Bob") == NULL);

  ui_click ("lock_button");
  ui_find ("Locked: *");
  g_assert_cmpint (ui_try_to_join ("Bob"), ==, 403);
  ui_click ("lock_button");
  g_assert_cmpint (ui_try_to_join ("Bob"), ==, 200);
  ui_find ("1 here · 1 away*");
  g_assert_true (ui_device_sees (ann, "\"name\":\"Ann\""));
  ui_check_screen ();
  ui_stop ();
}

static void
test_pig (void)
{
  g_autoptr (Device) ann = NULL;
  g_autoptr (Device) bob = NULL;

  sow_set_launch_seed (1);
  ui_start ();
  ui_open_room ();
  ann = ui_device_new ("Ann");
  ui_click ("pig_button");
  start_with ("Ann;Truffle*;");

  bob = ui_device_new ("Bob");
  ui_press ("<Control>n");
  ui_find ("Bob is in the room, but has no seat");
  ui_check_screen ();
  ui_click ("guests_button");
  ui_settle ();
  start_with ("Ann;Truffle*;Bob;");
  ui_device_move (ann, "roll");
  ui_find ("Ann rolls *");

  /* After a restart, the name is all that it takes. */
  ui_stop ();
  ui_start ();
  ui_open_room ();
  g_clear_pointer (&bob, device_free);
  bob = ui_device_new ("bob");
  ui_wait_until (ui_device_sees (bob, "\"seat\":2"));
  ui_stop ();
}

static void
test_stand_in (void)
{
  g_autoptr (Device) ann = NULL;

  sow_set_launch_seed (1);
  g_settings_set_double (ui_get_settings (), "pace", 4);
  ui_start ();
  ui_open_room ();
  g_assert_cmpint (ui_try_to_join ("Bob"), ==, 200);
  ann = ui_device_new ("Ann");
  ui_click ("pig_button");
  start_with ("Bob;Ann;");

  ui_find ("Bob is away");
  ui_click ("Let a Computer Play");
  ui_find ("Ann’s turn");

  ui_open_room ();
  ui_wait_until (is_described_as ("Bob", "A computer plays"));
  choose_for ("Bob", "Give the Seat Back");
  ui_wait_until (is_described_as ("Bob", "Away"));
  choose_for ("Ann", "Let a Computer Play");
  ui_wait_until (ui_device_sees (ann, "\"stand_in\":true"));

  sow_window_close_room (SOW_WINDOW (ui_get_window ()));
  g_assert_false (sow_game_is_computer (get_game (), 1));
  g_assert_true (gtk_widget_is_sensitive (ui_find ("Roll")));
  ui_stop ();
}

static void
test_other_games (void)
{
  g_autoptr (Device) ann = NULL;

  sow_set_launch_seed (1);
  ui_start ();
  ui_open_room ();
  ann = ui_device_new ("Ann");
  g_assert_cmpint (ui_try_to_join ("Bob"), ==, 200);
  g_assert_cmpint (ui_try_to_join ("optimal"), ==, 200);

  ui_click ("artillery_button");
  start_with ("Ann;Bob;optimal;");
  ui_wait_until (ui_device_sees (ann, "\"kind\":\"artillery\""));

  ui_open_room ();
  ui_click ("class_button");
  start_with ("Ann;Bob;optimal;");
  ui_press ("space");
  ui_device_move (ann, "sit");
  ui_wait_until (is_described_as ("Ann", "Seated"));

  ui_open_room ();
  choose_for ("Bob", "Rename…");
  ui_find ("entry");
  ui_type ("Robert");
  ui_press ("Return");
  ui_click ("Back");
  ui_wait_until (is_described_as ("Robert", "Standing"));
  ui_stop ();
}

static void
test_secret_luck (void)
{
  guint64 seed;

  sow_set_launch_seed (1);
  ui_start ();
  ui_click ("Roll");
  ui_find ("Player 1 rolls *");
  ui_stop ();

  ui_start ();
  g_assert_cmpuint (get_seed (), ==, 1);
  ui_open_room ();
  ui_press ("Escape");
  ui_wait_until (get_seed () >= SHORT_SEEDS);
  ui_find ("Player 1 rolls *");

  ui_show_page ("artillery");
  g_assert_cmpuint (get_seed (), >=, SHORT_SEEDS);
  ui_click ("missions_way");
  ui_click ("*First Shot*");
  seed = get_seed ();
  ui_settle ();
  g_assert_cmpuint (get_seed (), ==, seed);
  g_assert_cmpuint (seed, <, SHORT_SEEDS);
  ui_stop ();
}

static void
test_address_order (void)
{
  static const char *const best_first[][2] = {
    { "192.168.1.20", "wlan0" }, { "198.51.100.7", "eth0" }, { "169.254.3.4", "eth1" },
    { "172.17.0.1", "docker0" }, { "2001:db8::1", "wlan0" }, { "127.0.0.1", "lo" },
  };

  for (guint i = 1; i < G_N_ELEMENTS (best_first); i++)
    {
      g_autoptr (GInetAddress) better = g_inet_address_new_from_string (best_first[i - 1][0]);
      g_autoptr (GInetAddress) worse = g_inet_address_new_from_string (best_first[i][0]);

      g_assert_cmpint (sow_address_compare (&(SowAddress){ better, (char *) best_first[i - 1][1] },
                                            &(SowAddress){ worse, (char *) best_first[i][1] }),
                       <, 0);
    }
}

int
main (int argc, char *argv[])
{
  ui_test_init (&argc, &argv);

  ui_test_add ("/room/open-and-close", test_open_and_close);
  ui_test_add ("/room/qr-code", test_qr_code);
  ui_test_add ("/room/powers", test_powers);
  ui_test_add ("/room/pig", test_pig);
  ui_test_add ("/room/stand-in", test_stand_in);
  ui_test_add ("/room/other-games", test_other_games);
  ui_test_add ("/room/secret-luck", test_secret_luck);
  ui_test_add ("/room/address-order", test_address_order);

  return ui_test_run ();
}
