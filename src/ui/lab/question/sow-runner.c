/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/question/sow-runner.h"

#define PROGRESS_INTERVAL_MS 200

struct _SowRunner
{
  GObject parent_instance;

  /* The job that a thread has, even if it has been cancelled, and the question that is next. */
  SowJob *job;
  SowQuestion *waiting;
  guint progress_id;
};

typedef struct
{
  /* A weak pointer, for the main thread alone. */
  SowRunner *runner;
  SowQuestion *question;
  SowJob *job;
} Work;

enum
{
  PROGRESSED,
  ANSWERED,
  FAILED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SowRunner, sow_runner, G_TYPE_OBJECT)

static void start_waiting_question (SowRunner *self);

static void
work_free (gpointer data)
{
  Work *work = data;

  sow_question_free (work->question);
  g_object_unref (work->job);
  g_free (work);
}

static void
answer_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Work *work = data;
  GError *error = NULL;
  SowReport *report = sow_question_answer (work->question, work->job, &error);

  if (report != NULL)
    g_task_return_pointer (task, report, g_object_unref);
  else
    g_task_return_error (task, error);
}

static void
on_thread_done (GObject *source, GAsyncResult *result, gpointer data)
{
  Work *work = data;
  SowRunner *self = work->runner;
  g_autoptr (GError) error = NULL;
  g_autoptr (SowReport) report = g_task_propagate_pointer (G_TASK (result), &error);

  if (self == NULL)
    return;

  g_clear_weak_pointer (&work->runner);
  g_clear_object (&self->job);

  if (self->waiting != NULL)
    {
      start_waiting_question (self);
      return;
    }

  g_clear_handle_id (&self->progress_id, g_source_remove);
  if (report != NULL)
    g_signal_emit (self, signals[ANSWERED], 0, work->question, report);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_signal_emit (self, signals[FAILED], 0, error->message);
}

static void
start_waiting_question (SowRunner *self)
{
  Work *work = g_new0 (Work, 1);
  g_autoptr (GTask) task = NULL;

  self->job = sow_job_new (0, NULL);
  work->job = g_object_ref (self->job);
  work->question = g_steal_pointer (&self->waiting);
  g_set_weak_pointer (&work->runner, self);

  task = g_task_new (NULL, sow_job_get_cancellable (self->job), on_thread_done, work);
  g_task_set_task_data (task, work, work_free);
  g_task_run_in_thread (task, answer_in_thread);
}

static gboolean
report_progress (gpointer data)
{
  SowRunner *self = data;

  g_signal_emit (self, signals[PROGRESSED], 0,
                 self->waiting != NULL ? 0.0 : sow_job_get_fraction (self->job),
                 self->waiting != NULL ? -1.0 : sow_job_get_seconds_left (self->job));
  return G_SOURCE_CONTINUE;
}

static void
sow_runner_finalize (GObject *object)
{
  SowRunner *self = SOW_RUNNER (object);

  sow_runner_cancel (self);
  g_clear_object (&self->job);

  G_OBJECT_CLASS (sow_runner_parent_class)->finalize (object);
}

static void
sow_runner_class_init (SowRunnerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sow_runner_finalize;

  signals[PROGRESSED] = g_signal_new ("progressed", SOW_TYPE_RUNNER, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
  signals[ANSWERED] = g_signal_new ("answered", SOW_TYPE_RUNNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, SOW_TYPE_REPORT);
  signals[FAILED] = g_signal_new ("failed", SOW_TYPE_RUNNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
sow_runner_init (SowRunner *self)
{
}

SowRunner *
sow_runner_new (void)
{
  return g_object_new (SOW_TYPE_RUNNER, NULL);
}

void
sow_runner_ask (SowRunner *self, SowQuestion *question)
{
  sow_runner_cancel (self);

  self->waiting = question;
  self->progress_id = g_timeout_add (PROGRESS_INTERVAL_MS, report_progress, self);
  if (self->job == NULL)
    start_waiting_question (self);
}

void
sow_runner_cancel (SowRunner *self)
{
  g_clear_pointer (&self->waiting, sow_question_free);
  g_clear_handle_id (&self->progress_id, g_source_remove);

  if (self->job != NULL)
    g_cancellable_cancel (sow_job_get_cancellable (self->job));
}
