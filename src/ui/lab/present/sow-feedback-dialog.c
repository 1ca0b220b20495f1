/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/present/sow-feedback-dialog.h"

#include <glib/gi18n.h>

#include "lab/handouts/sow-handouts.h"
#include "lab/report/sow-format.h"
#include "ui/common/sow-file-chooser.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"

#define PROGRESS_INTERVAL_MS 200

struct _SowFeedbackDialog
{
  AdwWindow parent_instance;

  GtkStack *stack;
  AdwStatusPage *status_page;
  GtkProgressBar *progress_bar;
  GtkWidget *pages;
  GtkDropDown *pupil_drop_down;
  GtkBox *notes_box;
  GtkLabel *note_labels[SOW_N_NOTES];
  GtkDropDown *paper_drop_down;
  GtkWidget *send_button;

  char *title;
  SowEntries *entries;
  SowHandInActivity *hand_in;
  SowJob *job;
  guint progress_id;
  SowClassFeedback *feedback;
};

/* What the other thread needs to work out the feedback, and to save it. */
typedef struct
{
  SowPigArena *arena;
  SowEntries *entries;
  SowSimulation simulation;
  SowJob *job;
} Request;

typedef struct
{
  SowClassFeedback *feedback;
  char *title;
  SowPaper paper;
} Order;

G_DEFINE_FINAL_TYPE (SowFeedbackDialog, sow_feedback_dialog, ADW_TYPE_WINDOW)

static void
request_free (gpointer data)
{
  Request *request = data;

  g_object_unref (request->arena);
  sow_entries_free (request->entries);
  g_object_unref (request->job);
  g_free (request);
}

static void
order_free (gpointer data)
{
  Order *order = data;

  g_object_unref (order->feedback);
  g_free (order->title);
  g_free (order);
}

static void
show_pupil (SowFeedbackDialog *self)
{
  guint selected = gtk_drop_down_get_selected (self->pupil_drop_down);

  if (self->feedback == NULL)
    return;

  for (SowNote note = 0; note < SOW_N_NOTES; note++)
    gtk_label_set_text (self->note_labels[note],
                        sow_class_feedback_get (self->feedback, selected)->notes[note]);
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Request *request = data;
  GError *error = NULL;
  SowClassFeedback *feedback = sow_class_feedback_new (request->arena, request->entries,
                                                       request->simulation, request->job, &error);

  if (feedback != NULL)
    g_task_return_pointer (task, feedback, g_object_unref);
  else
    g_task_return_error (task, error);
}

static void
show_status (SowFeedbackDialog *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text != NULL ? text : "", -1);

  adw_status_page_set_description (self->status_page, markup);
}

static void
on_worked_out (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  SowClassFeedback *feedback = g_task_propagate_pointer (G_TASK (result), &error);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  SowFeedbackDialog *self = data;

  /* The dialog cancels the work as it goes away. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_handle_id (&self->progress_id, g_source_remove);
  if (feedback == NULL)
    {
      g_object_set (self->status_page, "title", _ ("No Feedback"), "child", NULL, NULL);
      show_status (self, error->message);
      return;
    }

  self->feedback = feedback;
  for (guint i = 0; i < sow_class_feedback_get_length (feedback); i++)
    gtk_string_list_append (names, sow_class_feedback_get (feedback, i)->name);
  gtk_drop_down_set_model (self->pupil_drop_down, G_LIST_MODEL (names));
  show_pupil (self);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "feedback.send", self->hand_in != NULL);
  gtk_stack_set_visible_child (self->stack, self->pages);
  gtk_widget_grab_focus (GTK_WIDGET (self->pupil_drop_down));
}

static gboolean
show_progress (gpointer data)
{
  SowFeedbackDialog *self = data;
  g_autofree char *left = sow_format_time_left (sow_job_get_seconds_left (self->job));

  gtk_progress_bar_set_fraction (self->progress_bar, sow_job_get_fraction (self->job));
  show_status (self, left);

  return G_SOURCE_CONTINUE;
}

static void
turn_page (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowFeedbackDialog *self = SOW_FEEDBACK_DIALOG (widget);
  guint length = sow_class_feedback_get_length (self->feedback);
  guint step = g_str_equal (action, "feedback.next") ? 1 : length - 1;

  gtk_drop_down_set_selected (self->pupil_drop_down,
                              (gtk_drop_down_get_selected (self->pupil_drop_down) + step) % length);
}

static gboolean
write_handouts (gpointer data, GFile *file, GError **error)
{
  Order *order = data;

  return sow_handouts_write (order->feedback, order->title, order->paper, file, error);
}

static void
on_file_chosen (GtkWidget *widget, GFile *file)
{
  SowFeedbackDialog *self = SOW_FEEDBACK_DIALOG (widget);
  Order order = { g_object_ref (self->feedback), g_strdup (self->title),
                  gtk_drop_down_get_selected (self->paper_drop_down) };

  sow_write_chosen_file (GTK_WIDGET (self->notes_box), file,
                         &(SowFileWriter){ write_handouts, g_memdup2 (&order, sizeof order),
                                           order_free, _ ("Handouts saved"),
                                           _ ("Could Not Save the Handouts") });
}

static void
save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  /* Translators: the name of a file. */
  sow_choose_file_to_save (widget, _ ("Save Handouts"), _ ("handouts.pdf"), on_file_chosen);
}

static void
send_to_devices (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowFeedbackDialog *self = SOW_FEEDBACK_DIALOG (widget);
  guint n_sent = sow_hand_in_activity_send_feedback (self->hand_in, self->feedback, self->entries);
  g_autofree char *message =
      g_strdup_printf (ngettext ("%u pupil can now read their feedback",
                                 "%u pupils can now read their feedback", n_sent),
                       n_sent);

  sow_show_toast (GTK_WIDGET (self->notes_box), sow_toast_new (message));
}

static void
sow_feedback_dialog_dispose (GObject *object)
{
  SowFeedbackDialog *self = SOW_FEEDBACK_DIALOG (object);

  if (self->job != NULL)
    g_cancellable_cancel (sow_job_get_cancellable (self->job));
  g_clear_object (&self->job);
  g_clear_handle_id (&self->progress_id, g_source_remove);
  g_clear_object (&self->feedback);
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->entries, sow_entries_free);
  g_clear_object (&self->hand_in);

  G_OBJECT_CLASS (sow_feedback_dialog_parent_class)->dispose (object);
}

static void
sow_feedback_dialog_class_init (SowFeedbackDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_feedback_dialog_dispose;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/lab/present/sow-feedback-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SowFeedbackDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, SowFeedbackDialog, status_page);
  gtk_widget_class_bind_template_child (widget_class, SowFeedbackDialog, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, SowFeedbackDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, SowFeedbackDialog, pupil_drop_down);
  gtk_widget_class_bind_template_child (widget_class, SowFeedbackDialog, notes_box);
  gtk_widget_class_bind_template_child (widget_class, SowFeedbackDialog, paper_drop_down);
  gtk_widget_class_bind_template_child (widget_class, SowFeedbackDialog, send_button);
  gtk_widget_class_bind_template_callback (widget_class, show_pupil);

  gtk_widget_class_install_action (widget_class, "feedback.previous", NULL, turn_page);
  gtk_widget_class_install_action (widget_class, "feedback.next", NULL, turn_page);
  gtk_widget_class_install_action (widget_class, "feedback.save", NULL, save);
  gtk_widget_class_install_action (widget_class, "feedback.send", NULL, send_to_devices);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static GtkLabel *
append_label (SowFeedbackDialog *self)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, NULL);

  gtk_box_append (self->notes_box, GTK_WIDGET (label));

  return label;
}

static void
sow_feedback_dialog_init (SowFeedbackDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sow_drop_down_allow_shrinking (self->pupil_drop_down);
  if (g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER))
    gtk_drop_down_set_selected (self->paper_drop_down, SOW_PAPER_LETTER);

  for (SowNote note = 0; note < SOW_N_NOTES; note++)
    {
      g_object_set (append_label (self), "label", sow_note_get_heading (note), "margin-top", 15,
                    "css-classes", (const char *[]){ "title-4", "accent", NULL }, NULL);
      self->note_labels[note] = append_label (self);
    }
}

void
sow_feedback_dialog_open (GtkWidget *widget,
                          const char *title,
                          SowPigArena *arena,
                          SowEntries *entries,
                          SowSimulation simulation,
                          SowHandInActivity *hand_in)
{
  SowFeedbackDialog *self = g_object_new (SOW_TYPE_FEEDBACK_DIALOG, NULL);
  SowJob *job = sow_job_new (0, NULL);
  Request request = { g_object_ref (arena), sow_entries_copy (entries), simulation, job };
  g_autoptr (GTask) task = g_task_new (NULL, sow_job_get_cancellable (job), on_worked_out, self);

  self->title = g_strdup (title);
  self->entries = sow_entries_copy (entries);
  g_set_object (&self->hand_in, hand_in);
  gtk_widget_set_visible (self->send_button, hand_in != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "feedback.send", FALSE);
  self->job = g_object_ref (job);
  self->progress_id = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress, self);
  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), request_free);
  g_task_run_in_thread (task, work_in_thread);

  sow_present_dialog (widget, GTK_WINDOW (self));
}
