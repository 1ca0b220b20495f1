/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/classes/sow-classes.h"

#include "ui/common/sow-disk-task.h"
#include "ui/common/sow-services.h"

struct _SowClasses
{
  GObject parent_instance;

  /* SowSavedClass items by their ids. */
  GHashTable *classes;
  /* The ids that are still to be written, or to be deleted if they are no longer in @classes. */
  GHashTable *unwritten;
  /* While it is set, no write is begun. */
  gboolean busy;
  gboolean was_read;
  /* The tasks that wait for a write still to come, each with an id as its data, and those that wait
   * for the one under way. */
  GPtrArray *awaiting_later;
  GPtrArray *awaiting;
};

enum
{
  LOADED,
  RENAMED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SowClasses, sow_classes, G_TYPE_OBJECT)

static void write_next (SowClasses *self);

static void
write_class (SowDiskTask *task)
{
  if (task->result != NULL)
    sow_database_save_class (task->database, task->result, &task->error);
  else
    sow_database_delete_class (task->database, g_variant_get_string (task->arguments, NULL),
                               &task->error);
}

static void
answer (GPtrArray *tasks, const GError *error)
{
  while (tasks->len > 0)
    {
      g_autoptr (GTask) task = g_ptr_array_steal_index (tasks, 0);

      if (error != NULL)
        g_task_return_error (task, g_error_copy (error));
      else
        g_task_return_boolean (task, TRUE);
    }
}

/* The window tells of a failure by itself, from the database's "problem". */
static void
on_written (gpointer owner, SowDiskTask *task)
{
  SowClasses *self = owner;

  answer (self->awaiting, task->error);
  self->busy = FALSE;
  if (task->error == NULL)
    {
      write_next (self);
      return;
    }

  g_hash_table_add (self->unwritten, g_variant_dup_string (task->arguments, NULL));
  answer (self->awaiting_later, task->error);
}

static void
write_next (SowClasses *self)
{
  const SowSavedClass *saved;
  GHashTableIter iter;
  gpointer id;

  g_hash_table_iter_init (&iter, self->unwritten);
  if (self->busy || !g_hash_table_iter_next (&iter, &id, NULL))
    return;

  for (guint i = self->awaiting_later->len; i-- > 0;)
    if (g_str_equal (g_task_get_task_data (self->awaiting_later->pdata[i]), id))
      g_ptr_array_add (self->awaiting, g_ptr_array_steal_index (self->awaiting_later, i));

  self->busy = TRUE;
  saved = sow_classes_find (self, id);
  sow_disk_task_run (self, &(SowDiskTask){
                               .work = write_class,
                               .done = on_written,
                               .arguments = g_variant_new_string (id),
                               .result = saved != NULL ? sow_saved_class_copy (saved) : NULL,
                               .free_result = (GDestroyNotify) sow_saved_class_free,
                           });
  g_hash_table_iter_remove (&iter);
}

static void
write_later (SowClasses *self, const char *id)
{
  g_hash_table_add (self->unwritten, g_strdup (id));
  write_next (self);
}

/* A damaged file has been set aside, and what is in memory goes into the new one. */
static void
on_emptied (SowClasses *self)
{
  GHashTableIter iter;
  gpointer id;

  g_hash_table_iter_init (&iter, self->classes);
  while (self->was_read && g_hash_table_iter_next (&iter, &id, NULL))
    write_later (self, id);
}

static void
load (SowDiskTask *task)
{
  g_autoptr (GPtrArray) named = sow_database_list_classes (task->database, &task->error);

  if (named != NULL)
    task->result = sow_database_list_unnamed_classes (task->database, &task->error);
  if (task->result != NULL)
    g_ptr_array_extend_and_steal (task->result, g_steal_pointer (&named));
}

static void
on_loaded (gpointer owner, SowDiskTask *task)
{
  SowClasses *self = owner;
  GPtrArray *classes = task->result;

  while (classes != NULL && classes->len > 0)
    {
      SowSavedClass *saved = g_ptr_array_steal_index_fast (classes, 0);

      g_hash_table_replace (self->classes, saved->id, saved);
    }

  self->was_read = classes != NULL;
  self->busy = TRUE;
  g_signal_emit (self, signals[RENAMED], 0);
  g_signal_emit (self, signals[LOADED], 0);
  self->busy = FALSE;
}

static void
sow_classes_finalize (GObject *object)
{
  SowClasses *self = SOW_CLASSES (object);

  g_hash_table_unref (self->classes);
  g_hash_table_unref (self->unwritten);
  g_ptr_array_unref (self->awaiting_later);
  g_ptr_array_unref (self->awaiting);

  G_OBJECT_CLASS (sow_classes_parent_class)->finalize (object);
}

static void
sow_classes_class_init (SowClassesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sow_classes_finalize;

  signals[LOADED] = g_signal_new ("loaded", SOW_TYPE_CLASSES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  signals[RENAMED] = g_signal_new ("renamed", SOW_TYPE_CLASSES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
sow_classes_init (SowClasses *self)
{
  self->classes =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) sow_saved_class_free);
  self->unwritten = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->awaiting_later = g_ptr_array_new ();
  self->awaiting = g_ptr_array_new ();
}

SowClasses *
sow_classes_new (void)
{
  SowClasses *self = g_object_new (SOW_TYPE_CLASSES, NULL);

  g_signal_connect_object (sow_get_database (), "emptied", G_CALLBACK (on_emptied), self,
                           G_CONNECT_SWAPPED);
  sow_disk_task_run (self, &(SowDiskTask){ .work = load,
                                           .done = on_loaded,
                                           .free_result = (GDestroyNotify) g_ptr_array_unref });

  return self;
}

const SowSavedClass *
sow_classes_find (SowClasses *self, const char *id)
{
  return g_hash_table_lookup (self->classes, id);
}

GPtrArray *
sow_classes_list_named (SowClasses *self)
{
  GPtrArray *named = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer saved;

  g_hash_table_iter_init (&iter, self->classes);
  while (g_hash_table_iter_next (&iter, NULL, &saved))
    if (((SowSavedClass *) saved)->name != NULL)
      g_ptr_array_add (named, saved);

  sow_saved_classes_sort (named);
  return named;
}

void
sow_classes_keep (SowClasses *self, SowSavedClass *saved)
{
  const SowSavedClass *before = sow_classes_find (self, saved->id);
  gboolean changed = before == NULL || !sow_saved_class_equal (before, saved);
  gboolean renamed = g_strcmp0 (before != NULL ? before->name : NULL, saved->name) != 0;

  g_hash_table_replace (self->classes, saved->id, saved);
  if (changed && (saved->name != NULL || self->was_read))
    write_later (self, saved->id);
  if (renamed)
    g_signal_emit (self, signals[RENAMED], 0);
}

void
sow_classes_delete (SowClasses *self, const char *id)
{
  g_autofree char *copy = g_strdup (id);

  g_hash_table_remove (self->classes, copy);
  write_later (self, copy);
  g_signal_emit (self, signals[RENAMED], 0);
}

void
sow_classes_await (SowClasses *self, const char *id, GTask *task)
{
  g_task_set_task_data (task, g_strdup (id), g_free);
  g_ptr_array_add (self->awaiting_later, g_object_ref (task));
  write_later (self, id);
}
