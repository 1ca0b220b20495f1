/* SPDX-License-Identifier: MIT */

#include "probe.h"

#include <stdio.h>

static const char *wanted_page;

static void
turn_page (gpointer window)
{
  gtk_widget_activate_action (window, "win.page", "s", wanted_page);
}

static void
on_painted (GdkFrameClock *clock, GtkWidget *window)
{
  g_signal_handlers_disconnect_by_func (clock, on_painted, window);
  puts ("drawn");
  fflush (stdout);

  if (wanted_page != NULL)
    g_idle_add_once (turn_page, window);
}

static void
on_mapped (GtkWidget *window)
{
  g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", G_CALLBACK (on_painted),
                    window);
}

static void
on_window_added (GtkApplication *application, GtkWindow *window)
{
  g_signal_connect (window, "map", G_CALLBACK (on_mapped), NULL);
}

int
probe_run (GApplication *application, const char *page)
{
  wanted_page = page;
  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);

  return g_application_run (application, 0, NULL);
}
