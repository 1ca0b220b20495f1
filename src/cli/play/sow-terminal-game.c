/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/play/sow-terminal-game.h"

#include <glib/gi18n.h>
#include <math.h>

#include "cli/options/sow-paths.h"
#include "cli/output/sow-terminal.h"
#include "cli/play/sow-file-storage.h"
#include "cli/play/sow-record-argument.h"
#include "core/sow-error.h"
#include "store/sow-record-file.h"

struct _SowTerminalGame
{
  SowSession *session;
  /* NULL without --record. */
  char *path;
  /* NULL with --no-save. */
  SowDatabase *database;
  guint max_turns;
  gboolean warned;
  guint n_awaited_saves;
  /* Why a computer could not move, or NULL. */
  GError *refusal;
};

static gboolean
check_record_file (const char *argument, GError **error)
{
  g_autofree char *path = sow_path_from_argument (argument);
  g_autofree char *name = g_filename_display_name (path);

  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return sow_fail (error, "%s: %s", name, _ ("A record can only be saved as an ordinary file"));

  return sow_path_check_writable (argument, SOW_REPLACE_BY_RENAMING, error);
}

const SowOption sow_option_record = {
  "record",
  "FILE",
  N_ ("Write the game’s record into a file, whose name usually ends in .sowitzer"),
  .check = check_record_file,
};
const SowOption sow_option_no_save = { "no-save", NULL, N_ ("Keep the game out of the history") };
const SowOption sow_option_resume = {
  "resume",
  "RECORD",
  N_ ("Go on with a game from a file, or with an id from the history"),
};

static void
stop_if_endless (SowTerminalGame *self)
{
  SowGame *game = sow_session_get_game (self->session);

  if (sow_record_get_result (sow_game_get_record (game))->turns >= self->max_turns)
    sow_session_set_paused (self->session, TRUE);
}

static void
on_failed (SowTerminalGame *self, const GError *error)
{
  self->refusal = g_error_copy (error);
}

static void
warn_once (SowTerminalGame *self, const GError *fault)
{
  g_autofree char *warning =
      g_strdup_printf (_ ("The game is not being saved: %s"), fault->message);

  if (!self->warned)
    sow_terminal_report_failure (warning);
  self->warned = TRUE;
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  SowTerminalGame *self = data;
  g_autoptr (GError) fault = NULL;

  self->n_awaited_saves--;
  if (!sow_session_await_save_finish (result, &fault))
    warn_once (self, fault);
}

static void
watch_save (SowTerminalGame *self)
{
  self->n_awaited_saves++;
  sow_session_await_save_async (self->session, on_saved, self);
}

static SowTerminalGame *
start (SowArguments *arguments, SowGame *game, guint max_turns, gboolean files_each_move)
{
  g_autoptr (SowStorage) file = NULL;
  SowTerminalGame *self = g_new0 (SowTerminalGame, 1);
  const char *output = sow_arguments_text (arguments, &sow_option_record);

  self->path = output != NULL ? sow_path_from_argument (output) : NULL;
  if (!sow_arguments_has (arguments, &sow_option_no_save))
    self->database = sow_database_new (NULL);

  if (files_each_move && self->path != NULL)
    file = sow_file_storage_new (self->path, SOW_STORAGE (self->database));

  self->session =
      sow_session_new (file != NULL ? file : SOW_STORAGE (self->database), SOW_SESSION_PLAIN);
  g_signal_connect_swapped (self->session, "failed", G_CALLBACK (on_failed), self);
  sow_session_set_speed (self->session, INFINITY);
  sow_session_start (self->session, game);

  if (!sow_game_has_person (game))
    {
      self->max_turns = max_turns;
      g_signal_connect_swapped (game, "played", G_CALLBACK (stop_if_endless), self);
      stop_if_endless (self);
    }

  return self;
}

SowTerminalGame *
sow_terminal_game_new (SowArguments *arguments, SowGame *game, guint max_turns)
{
  return start (arguments, game, max_turns, FALSE);
}

SowTerminalGame *
sow_terminal_game_new_for_room (SowArguments *arguments, SowGame *game)
{
  SowTerminalGame *self = start (arguments, game, SOW_MAX_EVENTS, TRUE);

  g_signal_connect_swapped (game, "played", G_CALLBACK (watch_save), self);

  return self;
}

void
sow_terminal_game_free (SowTerminalGame *self)
{
  if (self->database != NULL)
    sow_cli_report_damage (self->database);

  g_signal_handlers_disconnect_by_data (sow_session_get_game (self->session), self);
  while (self->n_awaited_saves > 0)
    g_main_context_iteration (NULL, TRUE);
  g_object_unref (self->session);
  g_clear_object (&self->database);
  g_clear_error (&self->refusal);
  g_free (self->path);
  g_free (self);
}

SowSession *
sow_terminal_game_get_session (SowTerminalGame *self)
{
  return self->session;
}

SowDatabase *
sow_terminal_game_get_database (SowTerminalGame *self)
{
  return self->database;
}

gboolean
sow_terminal_game_awaits_computer (SowTerminalGame *self)
{
  return !sow_session_get_listening (self->session) && !sow_session_get_paused (self->session) &&
         !sow_game_get_over (sow_session_get_game (self->session));
}

void
sow_terminal_game_wait (SowTerminalGame *self)
{
  SowRecord *record = sow_session_get_record (self->session);
  guint n_events = sow_record_get_n_events (record);

  while (sow_terminal_game_awaits_computer (self) && sow_record_get_n_events (record) == n_events)
    g_main_context_iteration (NULL, TRUE);
}

gboolean
sow_terminal_game_save (SowTerminalGame *self, GError **error)
{
  g_autoptr (GError) fault = NULL;

  if (!sow_session_flush (self->session, &fault))
    warn_once (self, fault);

  if (self->path != NULL &&
      !sow_record_save (sow_session_get_record (self->session), self->path, error))
    return FALSE;

  if (self->refusal == NULL)
    return TRUE;

  g_propagate_error (error, g_error_copy (self->refusal));
  return FALSE;
}
