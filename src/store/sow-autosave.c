/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "store/sow-autosave.h"

#include "store/sow-database-private.h"

/* A game that is being played, or has been left before all of it could be saved. */
typedef struct
{
  SowRecord *record;
  gboolean changed;
  guint n_saved;

  /* While a save is under way, these are the other thread's. */
  SowDatabase *database;
  SowRecord *snapshot;
  SowBookmark bookmark;
} Slot;

struct _SowAutosave
{
  GObject parent_instance;

  SowDriver *driver;
  SowDatabase *database;

  /* Saved in order, one at a time, so that the last game to be played ends up as the current one.
   */
  GQueue slots;
  /* The last slot, or NULL during a replay. */
  Slot *playing;

  gboolean saving;
  gboolean failing;
  gboolean holding;
};

G_DEFINE_FINAL_TYPE (SowAutosave, sow_autosave, G_TYPE_OBJECT)

static void save_next (SowAutosave *self);

static void
slot_free (gpointer data)
{
  Slot *slot = data;

  g_object_unref (slot->record);
  g_free (slot->bookmark.id);
  g_free (slot);
}

/* While saving fails nothing waits for it, since each attempt may take seconds. */
static void
update_hold (SowAutosave *self)
{
  gboolean hold = self->playing != NULL && !self->failing &&
                  self->playing->n_saved < sow_record_get_n_events (self->playing->record);

  if (hold == self->holding)
    return;

  self->holding = hold;
  if (hold)
    sow_driver_hold (self->driver);
  else
    sow_driver_release (self->driver);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Slot *slot = data;

  g_task_return_boolean (task, sow_database_save_from_bookmark (slot->database, slot->snapshot,
                                                                &slot->bookmark, NULL));
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SowAutosave) self = data;
  Slot *slot = g_task_get_task_data (G_TASK (result));

  self->saving = FALSE;
  self->failing = !g_task_propagate_boolean (G_TASK (result), NULL);
  slot->n_saved = slot->bookmark.n_events;
  g_clear_object (&slot->snapshot);

  /* After a failure, the next move brings the next attempt. */
  if (self->failing)
    slot->changed = TRUE;
  else
    save_next (self);

  update_hold (self);
}

static void
save_next (SowAutosave *self)
{
  g_autoptr (GTask) task = NULL;
  Slot *slot;

  if (self->saving)
    return;

  while ((slot = g_queue_peek_head (&self->slots)) != NULL && slot != self->playing &&
         !slot->changed)
    slot_free (g_queue_pop_head (&self->slots));

  if (slot == NULL || !slot->changed)
    return;

  slot->changed = FALSE;
  slot->snapshot = sow_record_copy (slot->record, sow_record_get_n_events (slot->record));
  sow_record_set_result (slot->snapshot, sow_record_get_result (slot->record));

  /* Not as the task's source, which the other thread might be the last to let go of. */
  task = g_task_new (NULL, NULL, on_saved, g_object_ref (self));
  self->saving = TRUE;
  g_task_set_source_tag (task, save_next);
  g_task_set_task_data (task, slot, NULL);
  g_task_run_in_thread (task, save_in_thread);
}

static void
on_record_changed (SowAutosave *self)
{
  self->playing->changed = TRUE;
  save_next (self);
  update_hold (self);
}

static void
follow_driver (SowAutosave *self)
{
  SowGame *game = sow_driver_get_game (self->driver);
  gboolean live = game != NULL && sow_driver_get_script (self->driver) == NULL;
  SowRecord *record = live ? sow_game_get_record (game) : NULL;

  if (self->playing != NULL)
    {
      if (self->playing->record == record)
        return;
      g_signal_handlers_disconnect_by_data (self->playing->record, self);
      self->playing = NULL;
    }

  if (record == NULL)
    {
      update_hold (self);
      return;
    }

  self->playing = g_new0 (Slot, 1);
  self->playing->record = g_object_ref (record);
  self->playing->database = self->database;
  g_queue_push_tail (&self->slots, self->playing);
  g_signal_connect_object (record, "changed", G_CALLBACK (on_record_changed), self,
                           G_CONNECT_SWAPPED);
  on_record_changed (self);
}

/* The new file knows nothing of the game, and there may never be another move. */
static void
on_set_aside (SowAutosave *self)
{
  if (self->playing != NULL)
    on_record_changed (self);
}

static void
on_player_renamed (SowAutosave *self, const char *old_name, const char *new_name)
{
  if (self->playing != NULL)
    sow_players_rename (sow_record_get_players (self->playing->record), old_name, new_name);
}

static void
wait_for_saves (SowAutosave *self)
{
  while (self->saving)
    g_main_context_iteration (g_main_context_get_thread_default (), TRUE);
}

/* A save keeps the object alive, so none is under way here, and the driver is not held. */
static void
sow_autosave_finalize (GObject *object)
{
  SowAutosave *self = SOW_AUTOSAVE (object);

  g_queue_clear_full (&self->slots, slot_free);
  g_object_unref (self->driver);
  g_object_unref (self->database);

  G_OBJECT_CLASS (sow_autosave_parent_class)->finalize (object);
}

static void
sow_autosave_class_init (SowAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sow_autosave_finalize;
}

static void
sow_autosave_init (SowAutosave *self)
{
}

SowAutosave *
sow_autosave_new (SowDriver *driver, SowDatabase *database)
{
  SowAutosave *self = g_object_new (SOW_TYPE_AUTOSAVE, NULL);

  self->driver = g_object_ref (driver);
  self->database = g_object_ref (database);

  g_signal_connect_object (driver, "notify::game", G_CALLBACK (follow_driver), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (driver, "notify::script", G_CALLBACK (follow_driver), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (database, "player-renamed", G_CALLBACK (on_player_renamed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (database, "notify::set-aside-path", G_CALLBACK (on_set_aside), self,
                           G_CONNECT_SWAPPED);
  follow_driver (self);

  return self;
}

void
sow_autosave_flush (SowAutosave *self)
{
  g_return_if_fail (SOW_IS_AUTOSAVE (self));

  wait_for_saves (self);

  /* One more attempt at whatever has failed. */
  save_next (self);
  wait_for_saves (self);
}
