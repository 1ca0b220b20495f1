/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/pig/sow-review-dialog.h"

#include "lab/studies/sow-review-report.h"
#include "ui/chart/sow-report-view.h"

struct _SowReviewDialog
{
  AdwWindow parent_instance;

  GtkStack *stack;
  SowReportView *report_view;
  GtkLabel *fault_label;

  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (SowReviewDialog, sow_review_dialog, ADW_TYPE_WINDOW)

static void
review_in_thread (GTask *task, gpointer record, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (SowGame) game = sow_game_new (SOW_TYPE_PIG_GAME, record, &error);
  SowReport *report =
      game != NULL ? sow_review_report_new (SOW_PIG_GAME (game), cancellable, &error) : NULL;

  if (report != NULL)
    g_task_return_pointer (task, report, g_object_unref);
  else
    g_task_return_error (task, error);
}

static void
on_reviewed (GObject *record, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SowReport) report = g_task_propagate_pointer (G_TASK (result), &error);
  SowReviewDialog *self = data;

  /* The dialog is gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (report != NULL)
    sow_report_view_set_report (self->report_view, report);
  else
    gtk_label_set_text (self->fault_label, error->message);
  gtk_stack_set_visible_child_name (self->stack, report != NULL ? "report" : "fault");
}

static void
sow_review_dialog_dispose (GObject *object)
{
  SowReviewDialog *self = SOW_REVIEW_DIALOG (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);

  G_OBJECT_CLASS (sow_review_dialog_parent_class)->dispose (object);
}

static void
sow_review_dialog_class_init (SowReviewDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_review_dialog_dispose;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (SOW_TYPE_REPORT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/pig/sow-review-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SowReviewDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, SowReviewDialog, report_view);
  gtk_widget_class_bind_template_child (widget_class, SowReviewDialog, fault_label);
}

static void
sow_review_dialog_init (SowReviewDialog *self)
{
  self->cancellable = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
sow_review_dialog_new (SowRecord *record)
{
  SowReviewDialog *self = g_object_new (SOW_TYPE_REVIEW_DIALOG, NULL);
  g_autoptr (SowRecord) copy = sow_record_copy (record, sow_record_get_n_events (record));
  g_autoptr (GTask) task = g_task_new (copy, self->cancellable, on_reviewed, self);

  g_task_run_in_thread (task, review_in_thread);
  return GTK_WINDOW (self);
}
