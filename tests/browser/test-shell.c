/* SPDX-License-Identifier: MIT */

/* What the page does whatever the game: joining, keeping the seat, and the browser's language. */

#include "browser-test.h"
#include "core/session/sow-game-activity.h"
#include "pig/class/sow-class-roster.h"
#include "pig/game/sow-pig-game.h"

#define PAGE "/org/sowitzer/Sowitzer/room/"
#define AWKWARD_NAME "<b>&\"x"

GResource *sow_room_page_get_resource (void);

static void
start_pig (SowRoom *room, const char *roster)
{
  g_autoptr (GListStore) players = sow_class_roster_parse (roster, NULL);
  SowPigSettings settings = sow_pig_settings_default (NULL);
  g_autoptr (SowPigGame) game = sow_pig_game_new (&settings, G_LIST_MODEL (players), 0, 1, NULL);
  g_autoptr (SowSession) session = sow_session_new (NULL, SOW_SESSION_PLAIN);
  g_autoptr (SowActivity) activity = sow_game_activity_new (session);

  sow_session_start (session, SOW_GAME (game));
  sow_room_set_activity (room, activity);
}

static void
test_join (SowRoom *room)
{
  g_autofree char *code = g_ascii_strdown (sow_room_get_code (room), -1);
  g_autoptr (SowGuest) guest = NULL;

  browser_open (sow_room_get_url (room));
  browser_type ("#code", "x");
  browser_check_screen ("join");
  browser_type ("#own-name", AWKWARD_NAME BROWSER_ENTER);
  browser_wait_for_text ("That is not the code on the big screen.");
  browser_check_screen ("wrong-code");
  browser_type ("#code", BROWSER_BACKSPACE);
  browser_type ("#code", code);
  browser_press ("Join");
  browser_wait_for_text ("You are in!");

  start_pig (room, "Ann\n" AWKWARD_NAME);
  browser_wait_for ("document.querySelector('li:last-child')?.innerText.includes('" AWKWARD_NAME
                    "')");
  browser_wait_for ("document.querySelector('#name').innerText === '" AWKWARD_NAME "'");

  guest = g_list_model_get_item (sow_room_get_guests (room), 0);
  sow_room_remove (room, guest);
  browser_wait_for_text ("The host has taken you out of the room.");
}

static void
test_free_seat (SowRoom *room)
{
  start_pig (room, "Ann, Bob");
  browser_join (room, "Robert");
  browser_check_screen ("lobby");
  browser_press ("Play as Bob");
  browser_wait_for_text ("Goal: 100");
  browser_wait_for ("document.querySelector('#name').innerText === 'Bob'");

  /* Two more streams for the seat stand for two more tabs. */
  browser_wait_for (
      "[1, 2].map(() => fetch('api/events',"
      "{headers: {Authorization: 'Bearer ' + JSON.parse(localStorage.guest).token}}))");
  browser_wait_for_text ("Your seat is open in another tab.");
  browser_check_screen ("replaced");
  browser_press ("Play Here");
  browser_wait_for_text ("Goal: 100");

  sow_room_close (room);
  browser_wait_for_text ("The room has closed.");
  browser_check_screen ("closed");
}

static void
test_lost_link (SowRoom *room)
{
  g_autoptr (GUri) uri = g_uri_parse (sow_room_get_url (room), G_URI_FLAGS_NONE, NULL);
  g_autoptr (GSocketAddress) address =
      g_inet_socket_address_new_from_string ("127.0.0.1", g_uri_get_port (uri));
  g_autoptr (SowRoom) restarted = NULL;

  start_pig (room, "Ann, Bob");
  browser_join (room, "Ann");
  browser_wait_for_text ("Roll");
  browser_set_offline (TRUE);
  browser_wait_for_text ("The link is lost.");
  browser_press ("Roll");
  browser_wait_for_text ("No answer.");
  browser_check_screen ("lost");
  browser_set_offline (FALSE);
  browser_wait_for ("!document.querySelector('.lost')");
  browser_press ("Roll");
  browser_wait_for_text ("Ann gets");

  /* As if the host's app were killed, the page does not hear the room close. */
  browser_set_offline (TRUE);
  browser_wait_for_text ("The link is lost.");
  sow_room_close (room);
  restarted = sow_room_new (G_INET_SOCKET_ADDRESS (address), NULL);
  start_pig (restarted, "Ann, Bob");
  browser_set_offline (FALSE);
  browser_wait_for_text ("This is a new room.");
  browser_type ("#code", sow_room_get_code (restarted));
  browser_press ("Join");
  browser_wait_for_text ("Your turn!");
}

static void
test_languages (SowRoom *room)
{
  start_pig (room, "Ann, Bob");
  browser_set_languages ("fr,de-AT,en");
  browser_join (room, "Ann");
  browser_wait_for_text ("Würfeln");
  browser_wait_for ("document.documentElement.lang === 'de'");
  browser_check_screen ("german");

  browser_set_languages ("zh");
  browser_reload ();
  browser_wait_for ("document.documentElement.lang === 'zh-CN'");
  browser_wait_for ("/^\\p{sc=Han}+$/u.test(document.querySelector('.roll')?.innerText)");

  browser_set_languages ("en-GB,de");
  browser_reload ();
  browser_wait_for_text ("Roll");
}

/* A device fetches each file at most, and one catalogue. */
static void
test_size (void)
{
  GResource *page = sow_room_page_get_resource ();
  g_auto (GStrv) names = g_resource_enumerate_children (page, PAGE, 0, NULL);
  gsize total = 0;
  gsize largest_catalog = 0;

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat (PAGE, names[i], NULL);
      gsize size;

      g_assert_true (g_resource_get_info (page, path, 0, &size, NULL, NULL));
      if (g_str_has_suffix (path, ".mo"))
        largest_catalog = MAX (largest_catalog, size);
      else
        total += size;
    }

  g_test_message ("%zu bytes, and a catalogue of %zu", total, largest_catalog);
  g_assert_cmpuint (total + largest_catalog, <, 100000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  browser_test_add ("/shell/join", test_join);
  browser_test_add ("/shell/free-seat", test_free_seat);
  browser_test_add ("/shell/lost-link", test_lost_link);
  browser_test_add ("/shell/languages", test_languages);
  g_test_add_func ("/shell/size", test_size);

  return browser_test_run ();
}
