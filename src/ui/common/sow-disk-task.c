/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/sow-disk-task.h"

#include "ui/common/sow-notify.h"
#include "ui/common/sow-services.h"

static guint n_running;

static void
work_in_thread (GTask *thread_task, gpointer source, gpointer data, GCancellable *cancellable)
{
  SowDiskTask *task = data;

  task->work (task);
  g_task_return_boolean (thread_task, TRUE);
}

static gboolean
is_closed (GObject *owner)
{
  GtkWidget *window;

  if (!GTK_IS_WIDGET (owner))
    return FALSE;

  window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (owner)));
  return window == NULL || !gtk_widget_get_visible (window);
}

static void
finish (GObject *owner, SowDiskTask *task)
{
  if (g_cancellable_is_cancelled (task->cancellable) || is_closed (owner))
    return;

  if (task->error != NULL && task->failure != NULL)
    sow_show_error (GTK_WIDGET (owner), task->failure, task->error->message);
  else if (task->done != NULL)
    task->done (owner, task);
}

/* Everything is let go of here, since a widget must not be finalized on the other thread. */
static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GObject) owner = data;
  g_autofree SowDiskTask *task = g_task_get_task_data (G_TASK (result));

  n_running--;
  finish (owner, task);

  if (task->result != NULL)
    (task->free_result != NULL ? task->free_result : g_object_unref) (task->result);
  g_clear_pointer (&task->arguments, g_variant_unref);
  g_clear_object (&task->object);
  g_clear_object (&task->cancellable);
  g_clear_object (&task->database);
  g_clear_error (&task->error);
}

void
sow_disk_task_run (gpointer owner, const SowDiskTask *task)
{
  g_autoptr (GTask) thread_task = g_task_new (NULL, NULL, on_finished, g_object_ref (owner));
  SowDiskTask *copy = g_memdup2 (task, sizeof *task);

  copy->database = g_object_ref (sow_get_database ());
  if (copy->arguments != NULL)
    g_variant_ref_sink (copy->arguments);
  if (copy->object != NULL)
    g_object_ref (copy->object);
  if (copy->cancellable != NULL)
    g_object_ref (copy->cancellable);

  n_running++;
  g_task_set_source_tag (thread_task, sow_disk_task_run);
  g_task_set_task_data (thread_task, copy, NULL);
  g_task_run_in_thread (thread_task, work_in_thread);
}

void
sow_disk_tasks_wait (void)
{
  while (n_running > 0)
    g_main_context_iteration (NULL, TRUE);
}
