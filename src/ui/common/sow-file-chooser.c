/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/sow-file-chooser.h"

#include <glib/gi18n.h>

#include "ui/common/sow-disk-task.h"
#include "ui/common/sow-notify.h"

#define REQUEST_KEY "sow-file-request"

/* The asking widget owns this, so the chooser closes if the widget goes first. */
typedef struct
{
  GtkNativeDialog *dialog;
  SowFileChosenFunc func;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  gtk_native_dialog_destroy (request->dialog);
  g_object_unref (request->dialog);
  g_free (request);
}

static void
on_response (GtkWidget *widget, int response)
{
  Request *request = g_object_steal_data (G_OBJECT (widget), REQUEST_KEY);
  g_autoptr (GFile) file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (request->dialog));
  SowFileChosenFunc func = request->func;

  request_free (request);
  if (response == GTK_RESPONSE_ACCEPT && file != NULL && gtk_widget_get_root (widget) != NULL)
    func (widget, file);
}

static GtkFileChooser *
start_request (GtkWidget *widget,
               const char *title,
               GtkFileChooserAction action,
               SowFileChosenFunc func)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  Request *request = g_new (Request, 1);

  request->dialog =
      GTK_NATIVE_DIALOG (gtk_file_chooser_native_new (title, window, action, NULL, NULL));
  request->func = func;
  g_object_set_data_full (G_OBJECT (widget), REQUEST_KEY, request, request_free);

  gtk_native_dialog_set_modal (request->dialog, TRUE);
  g_signal_connect_swapped (request->dialog, "response", G_CALLBACK (on_response), widget);

  return GTK_FILE_CHOOSER (request->dialog);
}

void
sow_choose_file_to_open (GtkWidget *widget,
                         const char *title,
                         const char *filter_name,
                         const char *const *suffixes,
                         SowFileChosenFunc func)
{
  GtkFileChooser *chooser = start_request (widget, title, GTK_FILE_CHOOSER_ACTION_OPEN, func);
  g_autoptr (GtkFileFilter) fitting = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) any = gtk_file_filter_new ();

  gtk_file_filter_set_name (fitting, filter_name);
  for (guint i = 0; suffixes[i] != NULL; i++)
    gtk_file_filter_add_suffix (fitting, suffixes[i]);
  gtk_file_chooser_add_filter (chooser, fitting);

  gtk_file_filter_set_name (any, _ ("All Files"));
  gtk_file_filter_add_pattern (any, "*");
  gtk_file_chooser_add_filter (chooser, any);

  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
sow_choose_file_to_save (GtkWidget *widget,
                         const char *title,
                         const char *name,
                         SowFileChosenFunc func)
{
  GtkFileChooser *chooser = start_request (widget, title, GTK_FILE_CHOOSER_ACTION_SAVE, func);

  gtk_file_chooser_set_current_name (chooser, name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
writer_free (gpointer data)
{
  SowFileWriter *writer = data;

  writer->free_data (writer->data);
  g_free (writer);
}

static void
write_file (SowDiskTask *task)
{
  const SowFileWriter *writer = task->result;

  writer->write (writer->data, task->object, &task->error);
}

static void
on_written (gpointer widget, SowDiskTask *task)
{
  AdwToast *toast = sow_toast_new (((const SowFileWriter *) task->result)->success_toast);

  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  sow_show_toast (widget, toast);
}

void
sow_write_chosen_file (GtkWidget *widget, GFile *file, const SowFileWriter *writer)
{
  sow_disk_task_run (widget,
                     &(SowDiskTask){ write_file, on_written, writer->failure_heading,
                                     .object = file, .result = g_memdup2 (writer, sizeof *writer),
                                     .free_result = writer_free });
}
