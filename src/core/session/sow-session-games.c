/* SPDX-License-Identifier: MIT */

/* The half of a session that chooses which game is on show: a new one, the one that was left
 * unfinished, an earlier position of the same one, or a replay. */

#include "config.h"

#include <glib/gi18n.h>

#include "core/session/sow-session-private.h"
#include "core/sow-error.h"
#include "core/sow-text.h"

/* What the other thread needs in order to find the unfinished game. */
typedef struct
{
  SowStorage *storage;
  const SowGameInfo *info;
} Search;

static void
search_free (gpointer data)
{
  Search *search = data;

  g_object_unref (search->storage);
  g_free (search);
}

/* A new game at the position after the first @n_events of @record. */
static SowGame *
rewind_game (GType type, SowRecord *record, guint n_events)
{
  g_autoptr (SowRecord) beginning = sow_record_copy (record, n_events);
  SowGame *game = sow_game_new (type, beginning, NULL);

  /* The record came from a game, so every beginning of it is legal. */
  g_assert (game != NULL);

  return game;
}

static void
on_live_game_changed (SowSession *self)
{
  if (self->autosave != NULL && self->resuming == NULL)
    sow_autosave_save (self->autosave);
}

/* This handler is connected before sow_session_show() connects its own, so a move is on its way to
 * the disk by the time that the session decides whether to show it. */
static void
set_live_game (SowSession *self, SowGame *game)
{
  if (self->live_game != NULL)
    g_signal_handlers_disconnect_by_func (self->live_game, on_live_game_changed, self);

  g_set_object (&self->live_game, game);
  g_signal_connect_object (game, "notify::busy", G_CALLBACK (on_live_game_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
follow_live_game (SowSession *self)
{
  g_cancellable_cancel (self->resuming);
  g_clear_object (&self->resuming);

  if (self->autosave != NULL)
    sow_autosave_follow (self->autosave, sow_game_get_record (self->live_game));
}

static gboolean
start_record (SowSession *self, SowRecord *record, GError **error)
{
  g_autoptr (SowGame) game = sow_game_new (G_OBJECT_TYPE (self->game), record, error);

  if (game != NULL)
    sow_session_start (self, game);

  return game != NULL;
}

static void
search_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Search *search = data;
  GError *error = NULL;
  g_autoptr (SowRecord) record = SOW_STORAGE_GET_IFACE (search->storage)
                                     ->load_current (search->storage, search->info->kind, &error);
  SowGame *game = NULL;

  /* A game whose winning move nobody has seen is not finished for them. */
  if (record != NULL &&
      (!sow_record_get_result (record)->over || sow_record_get_result (record)->unseen))
    game = sow_game_new (search->info->get_type (), record, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, game, game != NULL ? g_object_unref : NULL);
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SowGame) game = g_task_propagate_pointer (G_TASK (result), &error);
  SowSession *self = data;

  /* The session may be gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (game != NULL)
    set_live_game (self, game);
  follow_live_game (self);
  if (self->script == NULL)
    sow_session_show (self, self->live_game, NULL, self->paused);

  if (error != NULL)
    {
      /* Translators: the reason follows. */
      g_prefix_error_literal (&error, _ ("The last game could not be resumed: "));
      sow_session_emit_failed (self, error);
    }
}

/* The number of events before the last one that a person made, or -1 if there is none. */
static int
find_persons_last_move (SowGame *game)
{
  int index = (int) sow_record_get_n_events (sow_game_get_record (game)) - 1;

  while (index >= 0 && sow_game_is_computer (game, sow_game_get_event_seat (game, index)))
    index--;

  return index;
}

void
sow_session_stop_resuming (SowSession *self)
{
  if (self->resuming != NULL)
    follow_live_game (self);
}

void
sow_session_start (SowSession *self, SowGame *game)
{
  g_return_if_fail (SOW_IS_SESSION (self));
  g_return_if_fail (SOW_IS_GAME (game));

  set_live_game (self, game);
  follow_live_game (self);
  sow_session_show (self, game, NULL, FALSE);
}

void
sow_session_resume (SowSession *self, SowGame *fresh)
{
  g_autoptr (GTask) task = NULL;
  Search *search;

  g_return_if_fail (SOW_IS_SESSION (self));
  g_return_if_fail (self->storage != NULL && self->live_game == NULL);

  search = g_new (Search, 1);
  *search = (Search){ g_object_ref (self->storage), sow_game_get_info (fresh) };
  self->resuming = g_cancellable_new ();
  task = g_task_new (NULL, self->resuming, on_searched, self);
  g_task_set_source_tag (task, sow_session_resume);
  g_task_set_task_data (task, search, search_free);
  g_task_run_in_thread (task, search_in_thread);

  set_live_game (self, fresh);
  sow_session_show (self, fresh, NULL, FALSE);
}

gboolean
sow_session_is_resuming (SowSession *self)
{
  g_return_val_if_fail (SOW_IS_SESSION (self), FALSE);

  return self->resuming != NULL;
}

gboolean
sow_session_play_again (SowSession *self, guint64 seed, GError **error)
{
  g_autoptr (SowRecord) rematch = sow_record_new_rematch (sow_game_get_record (self->game), seed);

  return start_record (self, rematch, error);
}

gboolean
sow_session_play_on (SowSession *self, guint64 seed, GError **error)
{
  SowRecord *shown = sow_game_get_record (self->game);
  g_autoptr (SowRecord) branch = sow_record_branch (shown, sow_record_get_n_events (shown), seed);

  return start_record (self, branch, error);
}

gboolean
sow_session_rename (SowSession *self, guint seat, const char *name, GError **error)
{
  if (!sow_check_name (name, error))
    return FALSE;

  for (guint other = 0; other < sow_game_get_n_players (self->live_game); other++)
    {
      const char *taken = sow_player_get_name (sow_game_get_player (self->live_game, other));

      if (other != seat && sow_text_alike (taken, name))
        return sow_fail (error, _ ("Another player is already called “%s”"), taken);
    }

  sow_session_stop_resuming (self);
  g_object_set (sow_game_get_player (self->live_game, seat), "name", name, NULL);
  if (self->autosave != NULL)
    sow_autosave_rename (self->autosave);

  return TRUE;
}

void
sow_session_await_save_async (SowSession *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_task_set_source_tag (task, sow_session_await_save_async);
  if (self->autosave != NULL)
    sow_autosave_await (self->autosave, task);
  else
    g_task_return_boolean (task, TRUE);
}

gboolean
sow_session_await_save_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

gboolean
sow_session_can_take_back (SowSession *self)
{
  g_return_val_if_fail (SOW_IS_SESSION (self), FALSE);

  return self->game != NULL && self->script == NULL && !self->paused &&
         sow_game_allows_taking_back (self->game) && find_persons_last_move (self->game) >= 0;
}

void
sow_session_take_back (SowSession *self)
{
  g_autoptr (SowGame) game = NULL;

  g_return_if_fail (sow_session_can_take_back (self));

  game = rewind_game (G_OBJECT_TYPE (self->game), sow_game_get_record (self->game),
                      find_persons_last_move (self->game));
  for (guint seat = 0; seat < sow_game_get_n_players (game); seat++)
    sow_game_set_stand_in (game, seat, sow_game_is_computer (self->game, seat));
  set_live_game (self, game);
  if (self->autosave != NULL)
    sow_autosave_take_back (self->autosave, sow_game_get_record (game));
  sow_session_show (self, game, NULL, FALSE);
}

void
sow_session_start_replay (SowSession *self, SowGame *game)
{
  g_autoptr (SowRecord) script = NULL;
  g_autoptr (SowGame) beginning = NULL;

  g_return_if_fail (SOW_IS_SESSION (self));
  g_return_if_fail (SOW_IS_GAME (game));

  /* It is a copy, because @game may be played on later. */
  script = sow_record_dup (sow_game_get_record (game));
  beginning = rewind_game (G_OBJECT_TYPE (game), script, 0);
  sow_session_show (self, beginning, script, TRUE);
}

void
sow_session_close_replay (SowSession *self)
{
  g_return_if_fail (SOW_IS_SESSION (self));
  g_return_if_fail (self->live_game != NULL);

  sow_session_show (self, self->live_game, NULL, FALSE);
}

void
sow_session_seek (SowSession *self, guint n_events)
{
  g_autoptr (SowGame) game = NULL;

  g_return_if_fail (SOW_IS_SESSION (self));
  g_return_if_fail (self->script != NULL);

  game = rewind_game (G_OBJECT_TYPE (self->game), self->script,
                      MIN (n_events, sow_record_get_n_events (self->script)));
  sow_session_show (self, game, self->script, self->paused);
}
