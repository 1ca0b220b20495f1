/* SPDX-License-Identifier: MIT */

#include "ui-test.h"

#include <X11/Xutil.h>
#include <gdk/x11/gdkx.h>

/* Only a failing test waits this long, so it can allow for sanitizers on a busy machine. */
#define DEFAULT_PATIENCE_SECONDS 120
#define POLL_MILLISECONDS 5

void
ui_screenshot (const char *path)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (ui_get_top_window ()));
  int scale = gdk_surface_get_scale_factor (surface);
  XImage *image = XGetImage (GDK_SURFACE_XDISPLAY (surface), GDK_SURFACE_XID (surface), 0, 0,
                             gdk_surface_get_width (surface) * scale,
                             gdk_surface_get_height (surface) * scale, AllPlanes, ZPixmap);
  cairo_surface_t *picture =
      cairo_image_surface_create_for_data ((guchar *) image->data, CAIRO_FORMAT_RGB24, image->width,
                                           image->height, image->bytes_per_line);

  g_assert_cmpint (cairo_surface_write_to_png (picture, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (picture);
  XDestroyImage (image);
}

static void
describe_screen (void)
{
  g_autoptr (GPtrArray) widgets = ui_list_widgets (GTK_WIDGET (ui_get_top_window ()));
  g_autofree char *path = g_test_build_filename (G_TEST_BUILT, "timed-out.png", NULL);

  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = widgets->pdata[i];
      g_autofree char *name = ui_dup_accessible_name (widget);

      if (*name != '\0')
        g_printerr ("  %s \"%s\"%s\n", G_OBJECT_TYPE_NAME (widget), name,
                    gtk_widget_is_sensitive (widget) ? "" : " (insensitive)");
    }

  if (widgets->len > 0)
    {
      ui_screenshot (path);
      g_printerr ("The window is pictured in %s\n", path);
    }
}

static gboolean
wake (gpointer user_data)
{
  return G_SOURCE_CONTINUE;
}

void
ui_keep_waiting (gint64 began, const char *place, const char *what)
{
  const char *setting = g_getenv ("UI_TEST_PATIENCE");
  double patience = setting != NULL ? g_ascii_strtod (setting, NULL) : DEFAULT_PATIENCE_SECONDS;
  guint timer;

  if (g_get_monotonic_time () - began > patience * G_USEC_PER_SEC)
    {
      g_printerr ("%s: timed out waiting for %s\n", place, what);
      describe_screen ();
      g_error ("Timed out");
    }

  /* Another thread can make a condition true without waking the main loop. */
  timer = g_timeout_add (POLL_MILLISECONDS, wake, NULL);
  g_main_context_iteration (NULL, TRUE);
  g_source_remove (timer);
}

/* No window manager runs, so the harness hands the keyboard to the window in front. */
static void
give_focus (GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  GdkDisplay *display = gdk_surface_get_display (surface);

  gdk_x11_display_error_trap_push (display);
  XSetInputFocus (GDK_DISPLAY_XDISPLAY (display), GDK_SURFACE_XID (surface), RevertToPointerRoot,
                  CurrentTime);
  gdk_x11_display_error_trap_pop_ignored (display);
}

/* Returns whether @window is still in front after its next frame. */
static gboolean
wait_for_frame (GtkWindow *window)
{
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (GTK_WIDGET (window)));
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_UPDATE);
  ui_wait_until (ui_get_top_window () != window ||
                 gdk_frame_clock_get_frame_counter (clock) > frame);

  return ui_get_top_window () == window;
}

void
ui_settle (void)
{
  GtkWindow *window;
  guint frames = 0;

  /* GDK holds events back during a frame, so one that has already begun does not count. */
  while (frames < 2 && (window = ui_get_top_window ()) != NULL)
    {
      give_focus (window);
      gdk_display_sync (gdk_display_get_default ());
      frames = wait_for_frame (window) ? frames + 1 : 0;
    }
}
