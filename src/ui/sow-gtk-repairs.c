/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/sow-gtk-repairs.h"

#define HELD_BY_KEY "sow-held-by"

/* A popover that disappears with its row keeps its grab, so the window takes no more input. Hiding
 * it releases the grab. */
static void
release_grab (GtkWidget *widget)
{
  if (GTK_IS_POPOVER (widget))
    gtk_widget_set_visible (widget, FALSE);
}

/* When the focus moves through a list in a popover, the page beneath scrolls after it and carries
 * the popover away. So the page does not follow the focus while the popover is open. */
static void
hold_page_still (GtkWidget *widget)
{
  if (!GTK_IS_POPOVER (widget))
    return;

  for (GtkWidget *page = widget; page != NULL; page = gtk_widget_get_parent (page))
    if (GTK_IS_VIEWPORT (page) && gtk_viewport_get_scroll_to_focus (GTK_VIEWPORT (page)))
      {
        g_object_set_data (G_OBJECT (page), HELD_BY_KEY, widget);
        gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (page), FALSE);
      }
}

static void
release_page (GtkWidget *widget)
{
  if (!GTK_IS_POPOVER (widget))
    return;

  for (GtkWidget *page = widget; page != NULL; page = gtk_widget_get_parent (page))
    if (g_object_get_data (G_OBJECT (page), HELD_BY_KEY) == widget)
      {
        g_object_set_data (G_OBJECT (page), HELD_BY_KEY, NULL);
        gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (page), TRUE);
      }
}

/* A gesture keeps the widget that was last pressed alive for longer than that widget's parent. If
 * it is part of a view switcher's tab, libadwaita 1.2 touches freed memory as the window closes. */
static void
reset_gestures (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      gtk_event_controller_reset (controller);
    }
}

typedef struct
{
  /* The signal of GtkWidget on which it is applied, to every widget. */
  const char *signal;
  void (*apply) (GtkWidget *widget);
  /* The first minor version of GTK 4 on which its test is known to pass without it. */
  guint mended_in;
} Repair;

static const Repair repairs[] = {
  { "unmap", release_grab, 12 },
  { "map", hold_page_still, 20 },
  { "unmap", release_page, 20 },
  { "unmap", reset_gestures, 22 },
};

static gboolean
apply_repair (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  const Repair *repair = data;

  repair->apply (g_value_get_object (&values[0]));
  return TRUE;
}

void
sow_install_gtk_repairs (void)
{
  /* A type's signals exist only once its class has been made. */
  G_GNUC_UNUSED g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);
  static gboolean installed;

  if (installed)
    return;

  for (guint i = 0; i < G_N_ELEMENTS (repairs); i++)
    if (gtk_get_minor_version () < repairs[i].mended_in)
      g_signal_add_emission_hook (g_signal_lookup (repairs[i].signal, GTK_TYPE_WIDGET), 0,
                                  apply_repair, (gpointer) &repairs[i], NULL);
  installed = TRUE;
}
