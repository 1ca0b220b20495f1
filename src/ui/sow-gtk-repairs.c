/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/sow-gtk-repairs.h"

#define HELD_BY_KEY "sow-held-by"
#define WINDOW_SIZE_KEY "sow-window-size"

static GdkSurface *
get_window_surface (GtkWidget *widget)
{
  return gtk_native_get_surface (GTK_NATIVE (gtk_widget_get_root (widget)));
}

static graphene_size_t
get_window_size (GtkWidget *widget)
{
  GdkSurface *surface = get_window_surface (widget);

  return GRAPHENE_SIZE_INIT (gdk_surface_get_width (surface), gdk_surface_get_height (surface));
}

/* A new size can move a popover's button off the screen, where GTK cannot follow it. */
static void
on_window_configured (GtkWidget *popover)
{
  graphene_size_t size = get_window_size (popover);

  if (!graphene_size_equal (&size, g_object_get_data (G_OBJECT (popover), WINDOW_SIZE_KEY)))
    gtk_widget_set_visible (popover, FALSE);
}

/* A page would scroll after the focus in a popover's list, and carry the popover off with it. */
static void
hold_pages_still (GtkWidget *popover, gboolean hold)
{
  for (GtkWidget *page = popover; page != NULL; page = gtk_widget_get_parent (page))
    if (GTK_IS_VIEWPORT (page) &&
        (hold ? gtk_viewport_get_scroll_to_focus (GTK_VIEWPORT (page))
              : g_object_get_data (G_OBJECT (page), HELD_BY_KEY) == popover))
      {
        g_object_set_data (G_OBJECT (page), HELD_BY_KEY, hold ? popover : NULL);
        gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (page), !hold);
      }
}

static gboolean
on_mapped (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (GTK_IS_POPOVER (widget))
    {
      graphene_size_t size = get_window_size (widget);

      g_object_set_data_full (G_OBJECT (widget), WINDOW_SIZE_KEY, g_memdup2 (&size, sizeof size),
                              g_free);
      g_signal_connect_swapped (get_window_surface (widget), "notify",
                                G_CALLBACK (on_window_configured), widget);
      hold_pages_still (widget, TRUE);
    }

  /* A drag that begins on an entry's placeholder reaches the entry twice over, and leaks. */
  if (GTK_IS_LABEL (widget) && GTK_IS_TEXT (gtk_widget_get_parent (widget)))
    gtk_widget_set_can_target (widget, FALSE);

  return TRUE;
}

static void
reset_controllers (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      gtk_event_controller_reset (controller);
    }
}

static gboolean
on_unmapped (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  /* Until the next frame, GTK keeps a reference to whatever was hidden with the focus in it, and
   * leaks it if a second such widget is hidden. It still moves the focus on after this. */
  if (gtk_widget_is_focus (widget))
    gtk_root_set_focus (gtk_widget_get_root (widget), NULL);

  /* A popover that goes with its row or window keeps its grab, and all input is lost for good. */
  if (GTK_IS_POPOVER (widget))
    {
      g_signal_handlers_disconnect_by_func (get_window_surface (widget), on_window_configured,
                                            widget);
      hold_pages_still (widget, FALSE);
      gtk_widget_set_visible (widget, FALSE);
    }

  /* A gesture that sees no release holds on to what was pressed. Its own widget is then never
   * freed, and if a part of a view switcher's tab outlives the tab, libadwaita 1.2 touches freed
   * memory. */
  reset_controllers (widget);

  return TRUE;
}

static void
watch_all_widgets (const char *signal, GSignalEmissionHook hook)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup (signal, G_TYPE_FROM_CLASS (widget_class)), 0, hook,
                              NULL, NULL);
}

void
sow_install_gtk_repairs (void)
{
  static gboolean installed;

  if (installed)
    return;

  watch_all_widgets ("map", on_mapped);
  watch_all_widgets ("unmap", on_unmapped);
  installed = TRUE;
}
