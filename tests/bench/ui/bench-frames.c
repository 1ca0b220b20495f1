/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <time.h>

#include "artillery-table.h"

#define WIDTH 1920
#define HEIGHT 1080
#define N_BASELINE_FRAMES 120

/* The processor time of each frame, in milliseconds: all that the process did since the last. */
typedef struct
{
  GdkFrameClock *clock;
  GArray *costs;
  double last;
} Meter;

static double
read_processor_time (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);

  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static void
on_painted (Meter *meter)
{
  double now = read_processor_time ();
  double cost = now - meter->last;

  g_array_append_val (meter->costs, cost);
  meter->last = now;
}

static void
meter_start (Meter *meter)
{
  if (meter->costs == NULL)
    meter->costs = g_array_new (FALSE, FALSE, sizeof (double));

  meter->clock = gtk_widget_get_frame_clock (GTK_WIDGET (ui_get_window ()));
  meter->last = read_processor_time ();
  g_signal_connect_swapped (meter->clock, "after-paint", G_CALLBACK (on_painted), meter);
}

static void
meter_stop (Meter *meter)
{
  g_signal_handlers_disconnect_by_data (meter->clock, meter);
}

static int
compare_costs (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Prints a line, frees the costs and returns their mean. A @baseline of 0 is the line's own. */
static double
meter_report (Meter *meter, const char *title, double baseline)
{
  g_autoptr (GArray) costs = g_steal_pointer (&meter->costs);
  double mean = 0;
  double slow;

  g_array_sort (costs, compare_costs);
  for (guint i = 0; i < costs->len; i++)
    mean += g_array_index (costs, double, i) / costs->len;

  if (baseline == 0)
    baseline = mean;
  slow = g_array_index (costs, double, costs->len * 95 / 100);
  g_print ("%-34s %6u %7.2f %7.2f %7.2f %7.2f× %7.2f×\n", title, costs->len, mean, slow,
           g_array_index (costs, double, costs->len - 1), mean / baseline, slow / baseline);

  return mean;
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer picture)
{
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_paint (cr);
}

static gboolean
redraw (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_draw (widget);

  return G_SOURCE_CONTINUE;
}

/* The plain way to animate: one drawing area, which copies a ready picture on every frame. */
static double
measure_baseline (void)
{
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  GtkOverlay *overlay = GTK_OVERLAY (gtk_widget_get_parent (ui_find ("Battlefield")));
  GtkWidget *area = gtk_drawing_area_new ();
  Meter meter = { 0 };

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_picture, picture,
                                  (GDestroyNotify) cairo_surface_destroy);
  gtk_widget_add_tick_callback (area, redraw, NULL, NULL);
  gtk_widget_hide (gtk_overlay_get_child (overlay));
  gtk_overlay_add_overlay (overlay, area);
  ui_settle ();

  meter_start (&meter);
  while (meter.costs->len < N_BASELINE_FRAMES)
    g_main_context_iteration (NULL, TRUE);
  meter_stop (&meter);

  gtk_overlay_remove_overlay (overlay, area);
  gtk_widget_show (gtk_overlay_get_child (overlay));
  ui_settle ();

  return meter_report (&meter, "Baseline: one area redrawn whole", 0);
}

/* From the shell's leaving the muzzle to the end of its last explosion. The frame after that, which
 * sets the controls up for the next player, goes to @turns. */
static void
measure_shot (Meter *meter, Meter *turns, SowItem weapon)
{
  gtk_widget_activate_action (ui_find ("Battlefield"), "artillery.weapon", "u", weapon);
  ui_press ("space");
  ui_wait_until (table_get_state () == SOW_WORLD_SHELL_IN_AIR);
  ui_settle ();

  meter_start (meter);
  while (sow_game_get_busy (table_get_game ()))
    g_main_context_iteration (NULL, TRUE);
  meter_stop (meter);

  g_array_append_val (turns->costs, g_array_index (meter->costs, double, meter->costs->len - 1));
  g_array_set_size (meter->costs, meter->costs->len - 1);
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static guint
count_frames (guint milliseconds)
{
  gboolean passed = FALSE;
  Meter meter = { 0 };
  guint n_frames;

  g_timeout_add_once (milliseconds, set_flag, &passed);
  meter_start (&meter);
  while (!passed)
    g_main_context_iteration (NULL, TRUE);
  meter_stop (&meter);

  n_frames = meter.costs->len;
  g_array_unref (meter.costs);

  return n_frames;
}

static void
open_game (const SowWorldSettings *settings, const char *gunners)
{
  table_start (settings, gunners, 1);
  ui_resize (WIDTH, HEIGHT);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
}

static void
run (void)
{
  static const SowItem weapons[] = { SOW_ITEM_HAIL, SOW_ITEM_CLUSTER, SOW_ITEM_AIR_STRIKE,
                                     SOW_ITEM_NUKE };
  SowWorldSettings classic = field_get_settings (SOW_MODE_CLASSIC);
  SowWorldSettings battle = sow_world_settings_default (SOW_MODE_BATTLE);
  Meter meter = { 0 };
  Meter turns = { .costs = g_array_new (FALSE, FALSE, sizeof (double)) };
  double baseline;

  g_print (
      "Processor ms a frame at %d×%d. The targets are 1× the baseline, and 2× for 95%%.\n%-34s %6s %7s %7s %7s %8s %8s\n",
      WIDTH, HEIGHT, "", "frames", "mean", "95%", "worst", "mean ÷", "95% ÷");

  open_game (&classic, "person person");
  baseline = measure_baseline ();
  measure_shot (&meter, &turns, SOW_ITEM_SHELL);
  measure_shot (&meter, &turns, SOW_ITEM_SHELL);
  meter_report (&meter, "Classic shot", baseline);
  ui_stop ();

  battle.field = sow_field_for_size (SOW_FIELD_WIDE);
  for (guint seat = 0; seat < SOW_MAX_TANKS; seat++)
    {
      battle.setups[seat].has_stock = TRUE;
      for (guint i = 0; i < G_N_ELEMENTS (weapons); i++)
        battle.setups[seat].stock[weapons[i]] = 1;
    }

  open_game (&battle, "person person person person person person person person");
  for (guint i = 0; i < G_N_ELEMENTS (weapons); i++)
    {
      const SowPosition *position = table_get_position ();
      g_autofree char *title =
          g_strdup_printf ("8 tanks on wide, %s", sow_item_get_info (weapons[i])->id);

      for (int shot = 0; shot < 2; shot++)
        {
          table_aim_at (
              sow_position_find_opponent (position, position->seat, battle.field.width / 2.0));
          measure_shot (&meter, &turns, weapons[i]);
        }
      meter_report (&meter, title, baseline);
    }

  meter_report (&turns, "Change of turn", baseline);

  /* A pig that has bailed out may still be floating down. */
  count_frames (2500);
  g_print ("Frames in 3 s while a person aims (target 0): %u\n", count_frames (3000));
  ui_stop ();
}

int
main (int argc, char **argv)
{
  ui_test_init (&argc, &argv);
  ui_test_add ("/frames", run);

  return ui_test_run ();
}
