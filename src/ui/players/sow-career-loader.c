/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/players/sow-career-loader.h"

#include "lab/career/sow-career.h"
#include "store/sow-history.h"
#include "store/sow-saved-games.h"

static void
add_entry (SowCareer *career,
           SowDatabase *database,
           SowHistoryEntry *entry,
           GCancellable *cancellable)
{
  SowRecord *heading = sow_history_entry_get_heading (entry);
  g_autoptr (SowRecord) record =
      heading != NULL ? sow_database_load_game (database, sow_record_get_id (heading), NULL) : NULL;

  if (record != NULL)
    sow_career_add_game (career, record, sow_history_entry_get_seat (entry),
                         sow_history_entry_get_played (entry), cancellable, NULL);
}

static void
load_in_thread (GTask *task, gpointer database, gpointer name, GCancellable *cancellable)
{
  g_autoptr (SowHistory) history = sow_history_new (database);
  g_autoptr (SowCareer) career = sow_career_new ();
  GError *error = NULL;

  if (!sow_history_select (history, &(SowHistoryFilter){ .player = name }, &error))
    {
      g_task_return_error (task, error);
      return;
    }

  for (guint i = g_list_model_get_n_items (G_LIST_MODEL (history)); i-- > 0;)
    {
      g_autoptr (SowHistoryEntry) entry = g_list_model_get_item (G_LIST_MODEL (history), i);

      if (g_task_return_error_if_cancelled (task))
        return;
      add_entry (career, database, entry, cancellable);
    }

  g_task_return_pointer (task, sow_career_to_report (career), g_object_unref);
}

void
sow_career_load_async (SowDatabase *database,
                       const char *name,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (database, cancellable, callback, user_data);

  g_task_set_source_tag (task, sow_career_load_async);
  g_task_set_task_data (task, g_strdup (name), g_free);
  g_task_run_in_thread (task, load_in_thread);
}

SowReport *
sow_career_load_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, sow_career_load_async), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
