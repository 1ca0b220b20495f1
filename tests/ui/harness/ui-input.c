/* SPDX-License-Identifier: MIT */

#include "ui-test.h"

#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>
#include <math.h>

static Display *
get_display (void)
{
  return GDK_DISPLAY_XDISPLAY (gdk_display_get_default ());
}

static void
send_keysym (KeySym keysym, gboolean down)
{
  KeyCode code = XKeysymToKeycode (get_display (), keysym);

  if (code == 0)
    g_error ("The keyboard has no key for %s", gdk_keyval_name (keysym));

  XTestFakeKeyEvent (get_display (), code, down, CurrentTime);
}

static void
send_key (guint keyval, GdkModifierType modifiers, gboolean down)
{
  KeyCode code = XKeysymToKeycode (get_display (), keyval);

  if (XkbKeycodeToKeysym (get_display (), code, 0, 0) != keyval)
    modifiers |= GDK_SHIFT_MASK;

  if (!down)
    send_keysym (keyval, FALSE);
  if (modifiers & GDK_CONTROL_MASK)
    send_keysym (GDK_KEY_Control_L, down);
  if (modifiers & GDK_ALT_MASK)
    send_keysym (GDK_KEY_Alt_L, down);
  if (modifiers & GDK_SHIFT_MASK)
    send_keysym (GDK_KEY_Shift_L, down);
  if (down)
    send_keysym (keyval, TRUE);
}

static void
send_accelerator (const char *accelerator, gboolean down)
{
  GdkModifierType modifiers;
  guint keyval;

  if (!gtk_accelerator_parse (accelerator, &keyval, &modifiers))
    g_error ("\"%s\" is not a key", accelerator);

  send_key (keyval, modifiers, down);
}

/* A dialog may have come or gone during a wait, and the keyboard has to follow it. */
static void
wait_for_keyboard (void)
{
  if (!gtk_window_is_active (ui_get_top_window ()))
    ui_settle ();
}

void
ui_set_key (const char *key, gboolean down)
{
  wait_for_keyboard ();
  send_accelerator (key, down);
  ui_settle ();
}

void
ui_press (const char *keys)
{
  g_auto (GStrv) accelerators = g_strsplit (keys, " ", -1);

  for (guint i = 0; accelerators[i] != NULL; i++)
    {
      wait_for_keyboard ();
      send_accelerator (accelerators[i], TRUE);
      send_accelerator (accelerators[i], FALSE);
      ui_settle ();
    }
}

void
ui_set_layout (const char *layouts)
{
  const char *argv[] = { "setxkbmap", "-layout", layouts, NULL };
  g_autoptr (GError) error = NULL;
  int status;

  if (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL,
                    &status, &error))
    g_spawn_check_wait_status (status, &error);
  g_assert_no_error (error);
  ui_settle ();
}

void
ui_press_keycode (guint modifier, guint keycode)
{
  wait_for_keyboard ();
  if (modifier != 0)
    send_keysym (modifier, TRUE);
  XTestFakeKeyEvent (get_display (), keycode, TRUE, CurrentTime);
  XTestFakeKeyEvent (get_display (), keycode, FALSE, CurrentTime);
  if (modifier != 0)
    send_keysym (modifier, FALSE);
  ui_settle ();
}

void
ui_type (const char *text)
{
  wait_for_keyboard ();

  for (const char *p = text; *p != '\0'; p++)
    {
      g_assert_true (g_ascii_isprint (*p));
      send_key (*p, 0, TRUE);
      send_key (*p, 0, FALSE);
    }

  ui_settle ();
}

static graphene_point_t
to_native (GtkWidget *widget, double x, double y)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  graphene_point_t point;

  g_assert_true (gtk_widget_compute_point (widget, native, &GRAPHENE_POINT_INIT (x, y), &point));

  return point;
}

static void
send_motion (GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = gtk_native_get_surface (native);
  graphene_point_t point = to_native (widget, x, y);
  int scale = gdk_surface_get_scale_factor (surface);
  double margin_x, margin_y;
  int screen_x, screen_y;
  Window child;

  gtk_native_get_surface_transform (native, &margin_x, &margin_y);
  XTranslateCoordinates (get_display (), GDK_SURFACE_XID (surface),
                         DefaultRootWindow (get_display ()), lround ((point.x + margin_x) * scale),
                         lround ((point.y + margin_y) * scale), &screen_x, &screen_y, &child);
  XTestFakeMotionEvent (get_display (), -1, screen_x, screen_y, CurrentTime);
}

void
ui_move_pointer (GtkWidget *widget, double x, double y)
{
  send_motion (widget, x, y);
  ui_settle ();
}

void
ui_set_button (guint button, gboolean down)
{
  XTestFakeButtonEvent (get_display (), button, down, CurrentTime);
  ui_settle ();
}

void
ui_scroll_to (GtkWidget *widget)
{
  for (GtkWidget *view = gtk_widget_get_parent (widget); view != NULL && !GTK_IS_NATIVE (view);
       view = gtk_widget_get_parent (view))
    {
      GtkAdjustment *adjustment;
      graphene_rect_t bounds;
      double middle;

      if (!GTK_IS_SCROLLED_WINDOW (view) || !gtk_widget_compute_bounds (widget, view, &bounds))
        continue;

      adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (view));
      middle = bounds.origin.y + bounds.size.height / 2;
      if (middle < 1 || middle >= gtk_widget_get_height (view) - 1)
        gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + middle -
                                                  gtk_widget_get_height (view) / 2.0);
    }
}

static gboolean
can_be_hit (GtkWidget *widget)
{
  graphene_point_t middle;
  GtkWidget *hit;

  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) ||
      gtk_widget_get_width (widget) == 0)
    return FALSE;

  ui_scroll_to (widget);
  middle =
      to_native (widget, gtk_widget_get_width (widget) / 2.0, gtk_widget_get_height (widget) / 2.0);
  hit = gtk_widget_pick (GTK_WIDGET (gtk_widget_get_native (widget)), middle.x, middle.y,
                         gtk_widget_get_can_target (widget) ? GTK_PICK_DEFAULT
                                                            : GTK_PICK_NON_TARGETABLE);

  return hit != NULL && (hit == widget || gtk_widget_is_ancestor (hit, widget));
}

void
ui_click_widget (GtkWidget *widget)
{
  g_autoptr (GtkWidget) target = g_object_ref (widget);
  gint64 began = g_get_monotonic_time ();

  for (ui_settle (); !can_be_hit (target); ui_settle ())
    ui_keep_waiting (began, G_OBJECT_TYPE_NAME (target), "it to be sensitive and uncovered");

  send_motion (target, gtk_widget_get_width (target) / 2.0, gtk_widget_get_height (target) / 2.0);
  XTestFakeButtonEvent (get_display (), GDK_BUTTON_PRIMARY, TRUE, CurrentTime);
  ui_set_button (GDK_BUTTON_PRIMARY, FALSE);
}

void
ui_click (const char *name)
{
  ui_click_widget (ui_find (name));
}

void
ui_resize (int width, int height)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (ui_get_window ()));

  gtk_window_set_default_size (ui_get_window (), width, height);
  ui_settle ();
  ui_wait_until (gdk_surface_get_width (surface) >= width &&
                 gdk_surface_get_height (surface) >= height);
  ui_settle ();
}
