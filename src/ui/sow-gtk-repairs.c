/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/sow-gtk-repairs.h"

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
    gtk_widget_set_visible (widget, FALSE);

  return TRUE;
}

void
sow_install_gtk_repairs (void)
{
  static gulong hook_id;
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  if (hook_id == 0)
    hook_id = g_signal_add_emission_hook (
        g_signal_lookup ("unmap", G_TYPE_FROM_CLASS (widget_class)), 0, on_unmapped, NULL, NULL);
}
