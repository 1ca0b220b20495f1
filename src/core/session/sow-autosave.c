/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/session/sow-autosave.h"

/* A locked or distant disk can take many seconds to answer. Play waits no longer than this. */
#define MAX_WAIT_MILLISECONDS 1000

/* A game that is being played, or that was left before all of it could be saved. */
typedef struct
{
  SowRecord *record;
  gboolean changed;
  /* The number of its latest change. */
  guint change;
  SowBookmark bookmark;
  /* The fewest events that the record has had since the last good save began. */
  guint n_kept;
} Game;

/* One save. It holds copies, so that the other thread shares nothing with the game. */
typedef struct
{
  SowStorage *storage;
  SowRecord *record;
  gboolean current;
  SowBookmark bookmark;
  guint n_kept;
  guint change;
} Save;

struct _SowAutosave
{
  GObject parent_instance;

  SowStorage *storage;
  gboolean current;

  /* The last of them is being played. The first is being saved, while @saving is set. */
  GQueue games;
  gboolean saving;

  /* Changes are numbered. Each waiting task has the number that it waits for as its data. */
  guint n_changes;
  GQueue waiting;

  guint patience_id;
  gboolean slow;
  /* Why the last save failed, or NULL. */
  GError *error;
};

static guint progressed_signal;

G_DEFINE_FINAL_TYPE (SowAutosave, sow_autosave, G_TYPE_OBJECT)

static void save_next (SowAutosave *self);

static void
game_free (gpointer data)
{
  Game *game = data;

  g_object_unref (game->record);
  g_free (game->bookmark.id);
  g_free (game);
}

static void
save_free (gpointer data)
{
  Save *save = data;

  g_object_unref (save->record);
  g_free (save->bookmark.id);
  g_free (save);
}

static Save *
save_new (SowAutosave *self, const Game *game)
{
  Save *save = g_new (Save, 1);
  guint n_stored = game->bookmark.n_events;

  *save = (Save){
    .storage = self->storage,
    .record = sow_record_dup (game->record),
    .current = self->current,
    .bookmark = { g_strdup (game->bookmark.id), n_stored, n_stored - MIN (game->n_kept, n_stored),
                  game->bookmark.renamed },
    .n_kept = game->n_kept,
    .change = game->change,
  };

  return save;
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Save *save = data;
  GError *error = NULL;

  if (SOW_STORAGE_GET_IFACE (save->storage)
          ->save (save->storage, save->record, save->current, &save->bookmark, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* Tells the tasks that wait for @change or an earlier one how the last save went. */
static void
answer_waiting (SowAutosave *self, guint change)
{
  g_autoptr (GError) error = self->error != NULL ? g_error_copy (self->error) : NULL;

  while (self->waiting.length > 0 &&
         GPOINTER_TO_UINT (g_task_get_task_data (g_queue_peek_head (&self->waiting))) <= change)
    {
      g_autoptr (GTask) task = g_queue_pop_head (&self->waiting);

      if (error != NULL)
        g_task_return_error (task, g_error_copy (error));
      else
        g_task_return_boolean (task, TRUE);
    }
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SowAutosave) self = data;
  Save *save = g_task_get_task_data (G_TASK (result));
  Game *game = g_queue_peek_head (&self->games);

  self->saving = FALSE;
  self->slow = FALSE;
  g_clear_handle_id (&self->patience_id, g_source_remove);
  g_clear_error (&self->error);

  if (g_task_propagate_boolean (G_TASK (result), &self->error))
    {
      g_free (game->bookmark.id);
      game->bookmark = (SowBookmark){ g_strdup (save->bookmark.id), save->bookmark.n_events,
                                      .renamed = game->bookmark.renamed };
      save_next (self);
    }
  else
    {
      /* The next move brings the next attempt. */
      game->changed = TRUE;
      game->n_kept = MIN (game->n_kept, save->n_kept);
      game->bookmark.renamed |= save->bookmark.renamed;
    }

  answer_waiting (self, self->saving ? save->change : self->n_changes);
  g_signal_emit (self, progressed_signal, 0);
}

static void
on_patience_over (gpointer data)
{
  SowAutosave *self = data;

  self->patience_id = 0;
  self->slow = TRUE;
  g_signal_emit (self, progressed_signal, 0);
}

static void
save_next (SowAutosave *self)
{
  g_autoptr (GTask) task = NULL;
  Game *game;

  if (self->saving)
    return;

  while ((game = g_queue_peek_head (&self->games)) != NULL && !game->changed &&
         self->games.length > 1)
    game_free (g_queue_pop_head (&self->games));

  if (game == NULL || !game->changed)
    return;

  /* It is not the task's source, since the other thread might be the last to let go of that. */
  task = g_task_new (NULL, NULL, on_saved, g_object_ref (self));
  g_task_set_source_tag (task, save_next);
  g_task_set_task_data (task, save_new (self, game), save_free);

  game->changed = FALSE;
  game->bookmark.renamed = FALSE;
  game->n_kept = sow_record_get_n_events (game->record);
  self->saving = TRUE;
  self->patience_id = g_timeout_add_once (MAX_WAIT_MILLISECONDS, on_patience_over, self);
  g_task_run_in_thread (task, save_in_thread);
}

static void
wait_for_saves (SowAutosave *self)
{
  while (self->saving)
    g_main_context_iteration (NULL, TRUE);
}

/* A save keeps the object alive, so none is under way here. */
static void
sow_autosave_finalize (GObject *object)
{
  SowAutosave *self = SOW_AUTOSAVE (object);

  g_queue_clear_full (&self->games, game_free);
  g_object_unref (self->storage);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (sow_autosave_parent_class)->finalize (object);
}

static void
sow_autosave_class_init (SowAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sow_autosave_finalize;

  progressed_signal = g_signal_new ("progressed", SOW_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
}

static void
sow_autosave_init (SowAutosave *self)
{
}

SowAutosave *
sow_autosave_new (SowStorage *storage, gboolean current)
{
  SowAutosave *self = g_object_new (SOW_TYPE_AUTOSAVE, NULL);

  self->storage = g_object_ref (storage);
  self->current = current;

  /* There may never be another move to bring the game into the new file. */
  g_signal_connect_object (storage, "emptied", G_CALLBACK (sow_autosave_save), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
sow_autosave_follow (SowAutosave *self, SowRecord *record)
{
  Game *game = g_new0 (Game, 1);

  game->record = g_object_ref (record);
  g_queue_push_tail (&self->games, game);
  sow_autosave_save (self);
}

void
sow_autosave_take_back (SowAutosave *self, SowRecord *record)
{
  Game *game = g_queue_peek_tail (&self->games);

  g_set_object (&game->record, record);
  game->n_kept = MIN (game->n_kept, sow_record_get_n_events (record));
  sow_autosave_save (self);
}

void
sow_autosave_save (SowAutosave *self)
{
  Game *game = g_queue_peek_tail (&self->games);

  if (game == NULL)
    return;

  /* A game with no move is worth storing only as the one to open on. */
  game->changed =
      self->current || game->bookmark.id != NULL || sow_record_get_n_events (game->record) > 0;
  game->change = ++self->n_changes;
  save_next (self);
}

void
sow_autosave_rename (SowAutosave *self)
{
  Game *game = g_queue_peek_tail (&self->games);

  if (game != NULL)
    game->bookmark.renamed = TRUE;
  sow_autosave_save (self);
}

void
sow_autosave_await (SowAutosave *self, GTask *task)
{
  g_task_set_task_data (task, GUINT_TO_POINTER (self->n_changes), NULL);
  g_queue_push_tail (&self->waiting, g_object_ref (task));
  if (!self->saving)
    answer_waiting (self, self->n_changes);
}

gboolean
sow_autosave_is_awaited (SowAutosave *self)
{
  const Game *game = g_queue_peek_tail (&self->games);

  return self->saving && !self->slow && self->error == NULL &&
         game->bookmark.n_events < sow_record_get_n_events (game->record);
}

gboolean
sow_autosave_flush (SowAutosave *self, GError **error)
{
  /* Whatever has failed before gets one more attempt. */
  save_next (self);
  wait_for_saves (self);

  if (self->error != NULL)
    g_propagate_error (error, g_error_copy (self->error));

  return self->error == NULL;
}

const char *
sow_autosave_get_id (SowAutosave *self)
{
  const Game *game = g_queue_peek_tail (&self->games);

  return game != NULL ? game->bookmark.id : NULL;
}
