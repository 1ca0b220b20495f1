/* SPDX-License-Identifier: MIT */

/* How smooth the host's window stays while 256 devices, on another thread, play the class game and
 * hand in strategies. */

#include "ui-device.h"
#include "ui/common/game/sow-game-page.h"

#define N_DEVICES 256
#define N_IDLE_FRAMES 120

typedef struct
{
  SowRoom *room;
  /* The rolls after which everyone has sat down or lost, and whether the game is over. */
  int n_rolls;
  int over;
  /* How long it took until every strategy was saved, once it has been. */
  int hand_in_milliseconds;
} Class;

/* The milliseconds from each frame to the next. */
static gboolean
note_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer gaps)
{
  static gint64 last;
  gint64 now = g_get_monotonic_time ();
  double gap = ((GArray *) gaps)->len > 0 ? (double) (now - last) / 1000 : 0;

  g_array_append_val (gaps, gap);
  last = now;

  return G_SOURCE_CONTINUE;
}

static int
compare_gaps (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Prints a line and returns the mean. A @baseline of 0 is the line's own. */
static double
report (const char *title, GArray *gaps, double baseline)
{
  double mean = 0;

  g_array_sort (gaps, compare_gaps);
  for (guint i = 1; i < gaps->len; i++)
    mean += g_array_index (gaps, double, i) / (gaps->len - 1);
  g_print ("%s: %u frames, %.1f ms apart, 95%% within %.1f, worst %.1f; %.2f× the baseline\n",
           title, gaps->len, mean, g_array_index (gaps, double, gaps->len * 95 / 100),
           g_array_index (gaps, double, gaps->len - 1), mean / (baseline > 0 ? baseline : mean));
  g_array_set_size (gaps, 0);

  return mean;
}

static void
await_landing (Device *device, gint64 last_at)
{
  while (device_get (device, "at") <= last_at || !json_object_has_member (device->view, "state") ||
         json_object_get_boolean_member (device->view, "busy") ||
         g_str_equal (json_object_get_string_member (device->view, "state"), "ready"))
    g_assert_true (device_read_view (device));
}

static void
sit_together (Device **devices)
{
  for (guint i = 0; i < N_DEVICES; i++)
    device_send_move (devices[i], "sit", NULL);
  for (guint i = 0; i < N_DEVICES; i++)
    wire_expect (devices[i]->wire, 200, NULL);
  for (guint i = 0; i < N_DEVICES; i++)
    device_await (devices[i], "'seated'");
}

static int
hand_in_together (Device **devices)
{
  gint64 start;

  for (guint i = 0; i < N_DEVICES; i++)
    device_await (devices[i], "'kind':'hand-in'");

  start = g_get_monotonic_time ();
  for (guint i = 0; i < N_DEVICES; i++)
    {
      g_autofree char *text =
          g_strdup_printf ("'text': 'stop at %u or after %u rolls'", 8 + i % 32, 2 + i / 32);

      device_send_move (devices[i], "hand-in", text);
    }
  for (guint i = 0; i < N_DEVICES; i++)
    wire_expect (devices[i]->wire, 200, NULL);

  return (int) ((g_get_monotonic_time () - start) / 1000);
}

static gpointer
play_class (gpointer data)
{
  g_autoptr (GMainContext) context = g_main_context_new ();
  Device *devices[N_DEVICES];
  Class *class = data;
  gint64 at = 0;

  g_main_context_push_thread_default (context);
  for (guint i = 0; i < N_DEVICES; i++)
    {
      g_autofree char *name = g_strdup_printf ("Pupil %u", i + 1);

      devices[i] =
          device_new (sow_room_get_url (class->room), sow_room_get_code (class->room), name);
    }

  while (!g_atomic_int_get (&class->over))
    {
      for (guint i = 0; i < N_DEVICES; i++)
        await_landing (devices[i], at);
      at = device_get (devices[0], "at");
      if (!json_object_get_boolean_member (devices[0]->view, "lost"))
        sit_together (devices);
      g_atomic_int_set (&class->over, json_object_get_boolean_member (devices[0]->view, "over"));
      g_atomic_int_inc (&class->n_rolls);
    }

  g_atomic_int_set (&class->hand_in_milliseconds, hand_in_together (devices));
  for (guint i = 0; i < N_DEVICES; i++)
    device_free (devices[i]);
  g_main_context_pop_thread_default (context);

  return NULL;
}

static guint
count_devices (SowRoom *room)
{
  guint n_devices;

  g_object_get (room, "n-devices", &n_devices, NULL);

  return n_devices;
}

static void
run (void)
{
  g_autoptr (GArray) gaps = g_array_new (FALSE, FALSE, sizeof (double));
  Class class = { 0 };
  GThread *thread;
  double baseline;
  guint tick_id;

  ui_start ();
  ui_resize (1920, 1080);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  class.room = ui_open_room ();
  tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (ui_get_window ()), note_frame, gaps, NULL);
  while (gaps->len < N_IDLE_FRAMES)
    g_main_context_iteration (NULL, TRUE);
  baseline = report ("Baseline, an empty room", gaps, 0);

  thread = g_thread_new ("class", play_class, &class);
  while (count_devices (class.room) < N_DEVICES)
    g_main_context_iteration (NULL, TRUE);
  report ("256 join", gaps, baseline);

  ui_click ("Class Game");
  ui_click ("start_button");
  ui_wait_until (ui_get_top_window () == ui_get_window ());
  ui_settle ();
  g_array_set_size (gaps, 0);
  for (int n_rolls = 0; !g_atomic_int_get (&class.over); n_rolls++)
    {
      SowSession *session =
          sow_game_page_get_session (SOW_GAME_PAGE (ui_find_type (SOW_TYPE_GAME_PAGE)));

      g_assert_true (sow_session_play (session, g_variant_new_parsed ("{'move': <'roll'>}"), NULL));
      while (g_atomic_int_get (&class.n_rolls) == n_rolls)
        g_main_context_iteration (NULL, TRUE);
    }
  report ("Five rounds in which 256 sit at once", gaps, baseline);

  ui_show_page ("lab");
  g_array_set_size (gaps, 0);
  while (g_atomic_int_get (&class.hand_in_milliseconds) == 0 || gaps->len < 2)
    g_main_context_iteration (NULL, TRUE);
  report ("256 hand in at once", gaps, baseline);
  g_print ("All are saved and answered in %d ms\n", class.hand_in_milliseconds);

  g_thread_join (thread);
  gtk_widget_remove_tick_callback (GTK_WIDGET (ui_get_window ()), tick_id);
  ui_stop ();
}

int
main (int argc, char **argv)
{
  ui_test_init (&argc, &argv);
  allow_many_files ();
  ui_test_add ("/room-window", run);

  return ui_test_run ();
}
