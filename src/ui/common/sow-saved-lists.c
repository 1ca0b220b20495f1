/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/sow-saved-lists.h"

#include "store/sow-saved-players.h"
#include "ui/common/sow-disk-task.h"

typedef struct
{
  GListStore *players;
  GPtrArray *rules;
} Lists;

struct _SowSavedLists
{
  GObject parent_instance;

  Lists *lists;
  /* One reading goes on at a time, and another follows it if it may have come too early. */
  gboolean reading;
  gboolean stale;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SowSavedLists, sow_saved_lists, G_TYPE_OBJECT)

static void
lists_free (gpointer data)
{
  Lists *lists = data;

  g_clear_object (&lists->players);
  g_clear_pointer (&lists->rules, g_ptr_array_unref);
  g_free (lists);
}

static void
read_lists (SowDiskTask *task)
{
  Lists *lists = task->result = g_new0 (Lists, 1);

  lists->players = sow_database_list_players (task->database, &task->error);
  if (lists->players != NULL)
    lists->rules = sow_database_list_rules (task->database, &task->error);
}

/* After a failure the lists stay as they were, and the window's notice says why. */
static void
on_lists_read (gpointer owner, SowDiskTask *task)
{
  SowSavedLists *self = owner;

  self->reading = FALSE;
  if (self->stale)
    sow_saved_lists_reload (self);

  if (task->error != NULL)
    return;

  lists_free (self->lists);
  self->lists = g_steal_pointer (&task->result);
  g_signal_emit (self, changed_signal, 0);
}

static void
sow_saved_lists_finalize (GObject *object)
{
  lists_free (SOW_SAVED_LISTS (object)->lists);

  G_OBJECT_CLASS (sow_saved_lists_parent_class)->finalize (object);
}

static void
sow_saved_lists_class_init (SowSavedListsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sow_saved_lists_finalize;

  changed_signal = g_signal_new ("changed", SOW_TYPE_SAVED_LISTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
sow_saved_lists_init (SowSavedLists *self)
{
  self->lists = g_new (Lists, 1);
  *self->lists = (Lists){ g_list_store_new (SOW_TYPE_PLAYER), g_ptr_array_new () };
}

SowSavedLists *
sow_saved_lists_new (SowDatabase *database)
{
  SowSavedLists *self = g_object_new (SOW_TYPE_SAVED_LISTS, NULL);

  g_signal_connect_object (database, "changed", G_CALLBACK (sow_saved_lists_reload), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
sow_saved_lists_reload (SowSavedLists *self)
{
  g_return_if_fail (SOW_IS_SAVED_LISTS (self));

  self->stale = self->reading;
  if (self->reading)
    return;

  self->reading = TRUE;
  sow_disk_task_run (self, &(SowDiskTask){ read_lists, on_lists_read, .free_result = lists_free });
}

GListModel *
sow_saved_lists_get_players (SowSavedLists *self)
{
  g_return_val_if_fail (SOW_IS_SAVED_LISTS (self), NULL);

  return G_LIST_MODEL (self->lists->players);
}

GPtrArray *
sow_saved_lists_get_rules (SowSavedLists *self)
{
  g_return_val_if_fail (SOW_IS_SAVED_LISTS (self), NULL);

  return self->lists->rules;
}
