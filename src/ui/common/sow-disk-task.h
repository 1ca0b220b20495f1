/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "store/sow-database.h"

G_BEGIN_DECLS

/* Work with the database or a file. A disk can be locked, far away or failing, so the window does
 * all such work on another thread and goes on meanwhile. */
typedef struct _SowDiskTask SowDiskTask;

struct _SowDiskTask
{
  /* Runs on the other thread, where it may touch nothing but the task. It sets @result or @error.
   */
  void (*work) (SowDiskTask *task);

  /* Optional. It runs afterwards, unless the task was cancelled or its owner has been closed. */
  void (*done) (gpointer owner, SowDiskTask *task);

  /* Optional: the heading of a dialog that tells of a failure, in which case @done does not run. */
  const char *failure;

  /* What @work needs, all optional. The task takes references, and sinks a floating one. */
  GVariant *arguments;
  gpointer object;
  GCancellable *cancellable;

  /* The application's database, which the task fills in. */
  SowDatabase *database;

  /* What @work makes, or fills in. The task frees it with @free_result, or with g_object_unref() if
   * that is not set. */
  gpointer result;
  GDestroyNotify free_result;
  GError *error;
};

/* Runs a copy of @task for @owner, which is a widget or any other object. */
void sow_disk_task_run (gpointer owner, const SowDiskTask *task);

/* Runs the main loop until no task is left, so that nothing is half done as the program ends. */
void sow_disk_tasks_wait (void);

G_END_DECLS
