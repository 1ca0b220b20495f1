/* SPDX-License-Identifier: MIT */

/* A full room: the room command in a process of its own, and 256 devices on real sockets. */

#include <fcntl.h>
#include <glib/gstdio.h>

#include "command.h"

#define N_DEVICES 256
#define N_ROUNDS 15
#define N_RECONNECTIONS 10000

static double
milliseconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / 1000;
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
report (const char *job, double *times, const char *baseline, double *baseline_times)
{
  qsort (times, N_ROUNDS, sizeof *times, compare_doubles);
  qsort (baseline_times, N_ROUNDS, sizeof *times, compare_doubles);
  g_test_message ("%s: median %.1f ms, worst %.1f ms; %.2f times %s, %.1f ms", job,
                  times[N_ROUNDS / 2], times[N_ROUNDS - 1],
                  times[N_ROUNDS / 2] / baseline_times[N_ROUNDS / 2], baseline,
                  baseline_times[N_ROUNDS / 2]);
}

static double
read_resident_kilobytes (Room *room)
{
  g_autofree char *path =
      g_strdup_printf ("/proc/%s/status", g_subprocess_get_identifier (room->process));
  g_autofree char *status = cli_read (path);

  return g_ascii_strtod (strstr (status, "VmRSS:") + strlen ("VmRSS:"), NULL);
}

/* The least that any server must do for a roll: one write to each connection. */
static void
time_plain_writes (const char *view, double *times)
{
  g_autoptr (GSocketAddress) any = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketListener) listener = g_socket_listener_new ();
  g_autoptr (GPtrArray) wires = g_ptr_array_new_with_free_func ((GDestroyNotify) wire_free);
  g_autoptr (GPtrArray) ends = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GSocketAddress) bound = NULL;
  g_autofree char *url = NULL;

  g_socket_listener_add_address (listener, any, G_SOCKET_TYPE_STREAM, 0, NULL, &bound, NULL);
  url = g_strdup_printf ("http://127.0.0.1:%u",
                         g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound)));
  for (guint i = 0; i < N_DEVICES; i++)
    {
      g_ptr_array_add (wires, wire_new (url));
      g_ptr_array_add (ends, g_socket_listener_accept_socket (listener, NULL, NULL, NULL));
    }

  for (guint round = 0; round < N_ROUNDS; round++)
    {
      gint64 start = g_get_monotonic_time ();

      for (guint i = 0; i < N_DEVICES; i++)
        g_socket_send (ends->pdata[i], view, strlen (view), NULL, NULL);
      for (guint i = 0; i < N_DEVICES; i++)
        wire_receive (wires->pdata[i]);
      times[round] = milliseconds_since (start);
    }
}

/* The plainest way to make moves safe: a line of a file for each, synced to the disk. */
static double
time_plain_saves (void)
{
  static const char line[] = "{\"seat\":100,\"move\":\"sit\"}\n";
  int fd = g_open ("plain", O_WRONLY | O_CREAT | O_TRUNC, 0600);
  gint64 start = g_get_monotonic_time ();

  for (guint i = 0; i < N_DEVICES; i++)
    g_assert_true (write (fd, line, strlen (line)) > 0 && g_fsync (fd) == 0);
  g_close (fd, NULL);

  return milliseconds_since (start);
}

/* Only the arrival is timed: real devices each read their view on a processor of their own. */
static double
time_roll (Room *room, Device **devices)
{
  gint64 start = g_get_monotonic_time ();
  double time;

  room_press_enter (room);
  for (guint i = 0; i < N_DEVICES; i++)
    while (strstr (devices[i]->stream->received->str, "\"sit\"") == NULL)
      g_assert_true (wire_receive (devices[i]->stream));
  time = milliseconds_since (start);

  for (guint i = 0; i < N_DEVICES; i++)
    device_await (devices[i], "'sit'");

  return time;
}

static double
time_sitting (Device **devices)
{
  gint64 start = g_get_monotonic_time ();
  double time;

  for (guint i = 0; i < N_DEVICES; i++)
    device_send_move (devices[i], "sit", NULL);
  for (guint i = 0; i < N_DEVICES; i++)
    wire_expect (devices[i]->wire, 200, NULL);
  time = milliseconds_since (start);

  for (guint i = 0; i < N_DEVICES; i++)
    device_await (devices[i], "'seated'");

  return time;
}

static void
reconnect (Device **devices, guint count)
{
  for (guint i = 0; i < count; i++)
    device_listen (devices[i % N_DEVICES]);
}

/* Every roll is a 2, and ends its round as everyone sits down. */
static void
bench_room (void)
{
  g_autoptr (GString) options = g_string_new ("--game class --players 256 --rounds 20 --dice 2");
  g_autoptr (GPtrArray) list = g_ptr_array_new_with_free_func ((GDestroyNotify) device_free);
  double rolls[N_ROUNDS], writes[N_ROUNDS], moves[N_ROUNDS], saves[N_ROUNDS];
  g_auto (Room) room = { 0 };
  double empty, full, warm;
  Device **devices;

  for (guint round = 1; round < N_ROUNDS; round++)
    g_string_append (options, ",2");
  room = room_start (options->str);
  empty = read_resident_kilobytes (&room);

  for (guint i = 0; i < N_DEVICES; i++)
    {
      g_autofree char *name = g_strdup_printf ("Pupil %u", i + 1);

      g_ptr_array_add (list, device_new (room.url, room.code, name));
    }
  devices = (Device **) list->pdata;

  for (guint round = 0; round < N_ROUNDS; round++)
    {
      rolls[round] = time_roll (&room, devices);
      moves[round] = time_sitting (devices);
      saves[round] = time_plain_saves ();
    }
  time_plain_writes (devices[0]->view_text, writes);
  report ("A roll reaches 256 devices", rolls, "a plain write to each", writes);
  report ("256 moves are saved and answered", moves, "a synced line for each", saves);

  full = read_resident_kilobytes (&room);
  g_test_message ("Memory: %.0f KB a device, the game included; %.2f times the empty room, %.0f KB",
                  (full - empty) / N_DEVICES, full / empty, empty);
  reconnect (devices, N_DEVICES);
  warm = read_resident_kilobytes (&room);
  reconnect (devices, N_RECONNECTIONS);
  g_test_message ("Memory after %d reconnections: %.3f times that before", N_RECONNECTIONS,
                  read_resident_kilobytes (&room) / warm);
}

int
main (int argc, char **argv)
{
  cli_test_init (&argc, &argv);
  allow_many_files ();
  cli_test_add ("/room", bench_room);

  return g_test_run ();
}
