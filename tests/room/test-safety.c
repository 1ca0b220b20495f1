/* SPDX-License-Identifier: MIT */

/* What a room refuses, and that it goes on for everyone else. */

#include "host.h"
#include "room/http/sow-server.h"

/* In each test, Ann is to roll. This shows that nothing has changed for her. */
static void
assert_undisturbed (Host *host, Device *ann)
{
  g_assert_cmpuint (host_count_events (host), ==, 0);
  device_move (ann, "roll", 200, NULL);
  device_await (ann, "'total':3");
}

static Host *
open_room (void)
{
  return host_new_pig ("Ann, Ben", "3", NULL);
}

static GPtrArray *
make_wires (Host *host, guint n_wires)
{
  GPtrArray *wires = g_ptr_array_new_with_free_func ((GDestroyNotify) wire_free);

  while (wires->len < n_wires)
    {
      g_ptr_array_add (wires, wire_new (host->url));
      g_main_context_iteration (NULL, FALSE);
    }

  return wires;
}

static void
test_closing_closes_the_port (void)
{
  g_autoptr (Host) host = open_room ();
  g_autoptr (Device) ann = host_admit (host, "Ann");

  sow_room_close (host->room);
  g_assert_null (wire_new (host->url));
  device_await (ann, "'kind':'closed'");
  g_assert_false (device_read_view (ann));
  g_assert_false (wire_receive (ann->wire));
}

static void
test_tokens (void)
{
  g_autoptr (Host) host = open_room ();
  g_autoptr (Device) ann = host_admit (host, "Ann");
  g_autoptr (Device) ben = host_admit (host, "Ben");
  const char *const headers[][2] = {
    { "", "no-token" },
    { "Authorization: Basic QW5u\r\n", "no-token" },
    { "Authorization: Bearer 00000000000000000000000000000000\r\n", "bad-token" },
  };

  g_assert_true (g_regex_match_simple ("Bearer [0-9a-f]{32}\r", ann->authorization, 0, 0));
  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      wire_ask (ben->wire, "/api/events", headers[i][0], NULL);
      wire_expect (ben->wire, 401, headers[i][1]);
      wire_ask (ben->wire, "/api/move", headers[i][0], "{'move': 'roll', 'at': 1}");
      wire_expect (ben->wire, 401, headers[i][1]);
    }

  device_send_move (ben, "roll", "'seat': 0, 'name': 'Ann'");
  wire_expect (ben->wire, 409, "out-of-turn");
  device_send_move (ann, "roll", "'faces': [6]");
  wire_expect (ann->wire, 400, "illegal-move");
  assert_undisturbed (host, ann);
}

static void
test_no_powers_of_the_host (void)
{
  g_autoptr (Host) host = host_new_class ("Ann, Ben", NULL);
  g_autoptr (Device) ann = host_admit (host, "Ann");
  const char *const moves[] = { "roll", "sit-all", "stand", "lock", "" };

  host_roll (host, 5);
  device_await (ann, "'sit'");
  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      device_send_move (ann, moves[i], "'faces': [6], 'player': 1");
      wire_expect (ann->wire, 400, "illegal-move");
    }

  g_assert_cmpuint (host_count_events (host), ==, 1);
  g_assert_null (strstr (ann->view_text, "7777777"));
}

static void
test_only_the_page_is_served (void)
{
  g_autoptr (Host) host = open_room ();
  g_autoptr (Wire) wire = wire_new (host->url);
  g_auto (Answer) page = { 0 };
  const char *const paths[] = {
    "/api", "/api/history", "/../meson.build", "/%2e%2e/room/index.html", "//index.html", "/%ff",
  };

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      wire_ask (wire, paths[i], NULL, NULL);
      wire_expect (wire, 404, "not-found");
    }
  wire_ask (wire, "/api/join", NULL, NULL);
  wire_expect (wire, 405, "bad-method");

  wire_ask (wire, "/", NULL, NULL);
  page = wire_read_answer (wire);
  g_assert_cmpuint (page.status, ==, 200);
  g_assert_nonnull (strstr (page.head, "Content-Security-Policy: default-src 'none';"));
  g_assert_null (strstr (page.head, "unsafe"));
  g_assert_null (strstr (page.body, host->code));
}

static void
test_host_and_origin (void)
{
  g_autoptr (Host) host = open_room ();
  const char *port = strrchr (host->url, ':');
  const struct
  {
    const char *host;
    const char *origin;
    const char *code;
  } cases[] = {
    { "127.0.0.1", "http://127.0.0.1", NULL },
    { "localhost", "http://localhost", NULL },
    { "rebound.example", "http://rebound.example", "bad-host" },
    { "127.0.0.1.example", "http://127.0.0.1.example", "bad-host" },
    { "192.0.2.1", "http://192.0.2.1", "bad-host" },
    { "127.0.0.1", "http://other.example", "bad-origin" },
    { "127.0.0.1", "null", "bad-origin" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Wire) wire = wire_new (host->url);
      g_autofree char *origin = g_strdup_printf ("Origin: %s%s\r\n", cases[i].origin, port);

      g_free (wire->host);
      wire->host = g_strconcat (cases[i].host, port, NULL);
      wire_ask (wire, "/", origin, NULL);
      wire_expect (wire, cases[i].code != NULL ? 403 : 200, cases[i].code);
    }
}

static void
test_bad_bodies (void)
{
  g_autoptr (Host) host = open_room ();
  g_autoptr (Device) ann = host_admit (host, "Ann");
  g_autofree char *deep = g_strnfill (2000, '[');
  const char *const bodies[][2] = {
    { "", "bad-json" },
    { "{'move': 'roll', 'at': 1", "bad-json" },
    { "['roll']", "bad-json" },
    { "{'move': '\xff', 'at': 1}", "bad-json" },
    { deep, "bad-json" },
    { "{'move': 'roll'}", "invalid" },
    { "{'move': 'roll', 'at': '1'}", "invalid" },
    { "{'move': null, 'at': 1}", "invalid" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (bodies); i++)
    {
      wire_ask (ann->wire, "/api/move", ann->authorization, bodies[i][0]);
      wire_expect (ann->wire, 400, bodies[i][1]);
      wire_ask (ann->wire, "/api/join", NULL, bodies[i][0]);
      wire_expect (ann->wire, 400, bodies[i][1]);
    }

  assert_undisturbed (host, ann);
}

static void
test_large_bodies (void)
{
  g_autoptr (Host) host = open_room ();
  g_autoptr (Device) ann = host_admit (host, "Ann");
  g_autoptr (Wire) announcing = wire_new (host->url);
  g_autoptr (Wire) endless = wire_new (host->url);
  g_autofree char *padded = g_strdup_printf ("%4097s", "{'move': 'hold', 'at': 0}");
  g_autofree char *head =
      g_strdup_printf ("POST /api/join HTTP/1.1\r\nHost: %s\r\n", endless->host);
  g_autofree char *chunk = g_strdup_printf ("1000\r\n%4096s\r\n", "");

  wire_ask (ann->wire, "/api/move", ann->authorization, padded + 1);
  wire_expect (ann->wire, 409, "late");
  wire_ask (ann->wire, "/api/move", ann->authorization, padded);
  wire_expect (ann->wire, 413, "too-large");

  wire_write (announcing, head, -1);
  wire_write (announcing, "Content-Length: 9000000000\r\n\r\n", -1);
  wire_expect (announcing, 413, "too-large");

  wire_write (endless, head, -1);
  wire_write (endless, "Transfer-Encoding: chunked\r\n\r\n", -1);
  for (guint i = 0; i < 20; i++)
    wire_write (endless, chunk, -1);
  g_assert_false (wire_receive (endless));

  assert_undisturbed (host, ann);
}

static void
test_names (void)
{
  g_autoptr (Host) host = open_room ();
  g_autofree char *too_long = g_strnfill (65, 'x');
  g_autoptr (Device) markup = host_admit (host, "<b>&\\\"x");
  g_autoptr (Device) first = host_admit (host, too_long + 1);
  g_autoptr (Device) second = host_admit (host, too_long + 1);
  const char *const unfit[] = { "", "  ", "a\\n\\ndata: {}", "\\u001b[2J", "\\ufffe", too_long };

  g_assert_cmpstr (json_object_get_string_member (markup->view, "name"), ==, "<b>&\"x");
  g_assert_cmpint (g_utf8_strlen (second->name, -1), ==, 64);
  g_assert_true (g_str_has_suffix (second->name, "… (2)"));
  for (guint i = 0; i < G_N_ELEMENTS (unfit); i++)
    {
      wire_ask_to_join (first->wire, host->code, unfit[i]);
      wire_expect (first->wire, 400, "bad-name");
    }
}

static gboolean
has_answer (Wire *wire)
{
  return g_socket_condition_check (wire->socket, G_IO_IN) != 0;
}

/* Guesses are made to wait, so they pile up until more are turned away unread. A pupil at the same
 * address still gets in. */
static void
test_wrong_codes (void)
{
  g_autoptr (Host) host = open_room ();
  g_autoptr (Device) ann = host_admit (host, "Ann");
  g_autoptr (GPtrArray) wires = make_wires (host, 700);
  g_autoptr (Wire) ben = wire_new (host->url);
  g_autofree char *typed = g_ascii_strdown (host->code, -1);
  guint n_turned_away = 0;

  for (guint i = 0; i < 100; i++)
    wire_ask_to_join (wires->pdata[i], "AEIOUY", "Eve");
  wire_ask_to_join (ben, typed, "Ben");
  wire_expect (ben, 200, NULL);
  for (guint i = 0; i < 100; i++)
    wire_expect (wires->pdata[i], 403, "wrong-code");

  for (guint i = 0; i < wires->len; i++)
    wire_ask_to_join (wires->pdata[i], "AEIOUY", "Eve");
  assert_undisturbed (host, ann);
  for (guint i = 0; i < wires->len; i++)
    {
      g_auto (Answer) answer = wire_read_answer (wires->pdata[i]);

      n_turned_away += answer.status == 429;
    }
  g_assert_cmpuint (n_turned_away, >, 0);
}

/* She asks amid so many wrong guesses that she has to wait, and hangs up. */
static void
test_giving_up_a_held_join (void)
{
  g_autoptr (Host) host = open_room ();
  g_autoptr (GPtrArray) wires = make_wires (host, 60);
  g_autoptr (Wire) impatient = NULL;
  g_autoptr (Device) ann = NULL;

  for (guint i = 0; i < wires->len; i++)
    wire_ask_to_join (wires->pdata[i], "AEIOUY", "Eve");
  impatient = wire_new (host->url);
  wire_ask_to_join (impatient, host->code, "Ann");
  g_socket_shutdown (impatient->socket, FALSE, TRUE, NULL);
  wire_receive (impatient);

  ann = host_admit (host, "Ann");
  g_assert_cmpstr (ann->name, ==, "Ann");
}

static void
test_full (void)
{
  g_autoptr (Host) host = open_room ();
  g_autoptr (Wire) wire = wire_new (host->url);

  for (guint i = 0; i <= 256; i++)
    {
      g_autofree char *name = g_strdup_printf ("Pupil %u", i);

      wire_ask_to_join (wire, host->code, name);
      wire_expect (wire, i < 256 ? 200 : 403, i < 256 ? NULL : "full");
    }
}

/* Asks on each of @wires in turn until it is refused for asking too much, and says how often. */
static guint
flood (GPtrArray *wires, const char *path, const char *headers, const char *body)
{
  for (guint count = 0;; count++)
    {
      g_auto (Answer) answer = { 0 };

      g_assert_cmpuint (count, <, 10 * SOW_REQUEST_BURST);
      wire_ask (wires->pdata[count % wires->len], path, headers, body);
      answer = wire_read_answer (wires->pdata[count % wires->len]);
      if (answer.status == 429)
        return count;
    }
}

static void
test_floods (void)
{
  g_autoptr (Host) host = open_room ();
  g_autoptr (Device) ann = host_admit (host, "Ann");
  g_autoptr (Device) ben = host_admit (host, "Ben");
  g_autoptr (GPtrArray) one = make_wires (host, 1);
  g_autoptr (GPtrArray) many = make_wires (host, 20);

  g_assert_cmpuint (flood (one, "/nothing", NULL, NULL), >=, 300);
  g_assert_cmpuint (flood (many, "/api/move", ben->authorization, "{}"), >=, 300);
  assert_undisturbed (host, ann);
}

static void
test_silent_connections (void)
{
  g_autoptr (Host) host = open_room ();
  g_autoptr (Device) ann = host_admit (host, "Ann");
  g_autoptr (GPtrArray) wires = make_wires (host, 1);

  wire_write (wires->pdata[0], "GET / HTTP/1.1\r\nHo", -1);
  g_ptr_array_extend_and_steal (wires, make_wires (host, SOW_MAX_CONNECTIONS + 100));
  g_assert_false (wire_receive (wires->pdata[0]));

  /* Her idle connection has gone too, as a browser expects, but her stream has not. */
  wire_free (ann->wire);
  ann->wire = wire_new (host->url);
  assert_undisturbed (host, ann);
}

static void
test_third_stream (void)
{
  g_autoptr (Host) host = open_room ();
  g_autoptr (Device) ann = host_admit (host, "Ann");
  g_autoptr (Wire) first = g_steal_pointer (&ann->stream);
  g_autoptr (Wire) second = NULL;

  device_listen (ann);
  second = g_steal_pointer (&ann->stream);
  device_listen (ann);
  while (wire_receive (first))
    continue;

  g_assert_nonnull (strstr (first->received->str, "\"replaced\""));
  g_assert_false (has_answer (second));
  assert_undisturbed (host, ann);
}

/* Nothing piles up for Ben: when at last he reads, most views have been left out. */
static void
test_device_that_never_reads (void)
{
  g_autoptr (Host) host = open_room ();
  g_autoptr (Device) ann = host_admit (host, "Ann");
  g_autoptr (Device) ben = host_admit (host, "Ben");
  SowGuest *guest = host_find_guest (host, "Ann");
  const guint n_views = 2000;
  guint n_read = 0;

  for (guint i = 1; i <= n_views; i++)
    {
      g_autofree char *name = g_strdup_printf ("Ann %u", i);

      g_assert_true (sow_room_rename (host->room, guest, name, NULL));
      device_await (ann, name);
    }
  assert_undisturbed (host, ann);

  for (; device_get (ben, "total") == 0; n_read++)
    g_assert_true (device_read_view (ben));
  g_assert_cmpuint (n_read, <, n_views / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  allow_many_files ();

  g_test_add_func ("/safety/closing-closes-the-port", test_closing_closes_the_port);
  g_test_add_func ("/safety/tokens", test_tokens);
  g_test_add_func ("/safety/no-powers-of-the-host", test_no_powers_of_the_host);
  g_test_add_func ("/safety/only-the-page-is-served", test_only_the_page_is_served);
  g_test_add_func ("/safety/host-and-origin", test_host_and_origin);
  g_test_add_func ("/safety/bad-bodies", test_bad_bodies);
  g_test_add_func ("/safety/large-bodies", test_large_bodies);
  g_test_add_func ("/safety/names", test_names);
  g_test_add_func ("/safety/wrong-codes", test_wrong_codes);
  g_test_add_func ("/safety/giving-up-a-held-join", test_giving_up_a_held_join);
  g_test_add_func ("/safety/full", test_full);
  g_test_add_func ("/safety/floods", test_floods);
  g_test_add_func ("/safety/silent-connections", test_silent_connections);
  g_test_add_func ("/safety/third-stream", test_third_stream);
  g_test_add_func ("/safety/device-that-never-reads", test_device_that_never_reads);

  return g_test_run ();
}
