/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/chart/sow-chart-sharing.h"

#include <glib/gi18n.h>

#include "chart/sow-chart-export.h"
#include "ui/common/sow-disk-task.h"
#include "ui/common/sow-notify.h"

static void
draw_picture (SowDiskTask *task)
{
  g_autoptr (GBytes) png = sow_chart_to_png (task->object, &task->error);

  if (png != NULL)
    task->result = gdk_texture_new_from_bytes (png, &task->error);
}

static void
on_picture_drawn (gpointer widget, SowDiskTask *task)
{
  gdk_clipboard_set_texture (gtk_widget_get_clipboard (widget), task->result);
  sow_show_toast (widget, sow_toast_new (_ ("Chart copied")));
}

void
sow_copy_chart (GtkWidget *widget, SowChart *chart)
{
  sow_disk_task_run (widget, &(SowDiskTask){ draw_picture, on_picture_drawn,
                                             .failure = _ ("Could Not Copy"), .object = chart });
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, SowChart *chart)
{
  sow_chart_draw_to_fit (chart, gtk_print_context_get_cairo_context (context),
                         gtk_print_context_get_width (context),
                         gtk_print_context_get_height (context));
}

static void
on_printed (GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWidget *window)
{
  g_autoptr (GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;

  gtk_print_operation_get_error (operation, &error);
  sow_show_error (window, _ ("Could Not Print"), error->message);
}

void
sow_print_chart (GtkWidget *widget, SowChart *chart)
{
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  GtkRoot *window = gtk_widget_get_root (widget);

  g_object_set (operation, "n-pages", 1, "job-name", sow_chart_get_title (chart), "unit",
                GTK_UNIT_POINTS, "embed-page-setup", TRUE, "allow-async", TRUE, NULL);
  g_object_set_data_full (G_OBJECT (operation), "chart", g_object_ref (chart), g_object_unref);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), chart);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_printed), window, G_CONNECT_DEFAULT);

  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, GTK_WINDOW (window),
                           NULL);
}
