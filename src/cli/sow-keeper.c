/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/sow-keeper.h"

#include <glib/gi18n.h>
#include <string.h>

#include "cli/options/sow-paths.h"
#include "cli/sow-terminal.h"
#include "core/sow-error.h"
#include "core/sow-text.h"
#include "lab/sow-any-game.h"
#include "store/sow-history.h"
#include "store/sow-record-file.h"
#include "store/sow-saved-games.h"

struct _SowKeeper
{
  SowRecord *record;
  /* NULL without --record. */
  char *path;
  /* NULL with --no-save. */
  SowDatabase *database;
  /* The record's length when it was last saved, or -1. */
  int n_saved;
  char *short_id;
  gboolean warned;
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

static void
add_to_history (SowKeeper *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *id = sow_database_add_game (self->database, self->record, &error);
  g_autofree char *warning = NULL;

  g_free (self->short_id);
  self->short_id = g_strndup (id, SOW_SHORT_ID_LENGTH);
  if (id != NULL || self->warned)
    return;

  warning = g_strdup_printf (_ ("The game is not being saved: %s"), error->message);
  sow_terminal_report_failure (warning);
  self->warned = TRUE;
}

static gboolean
may_be_id (const char *name)
{
  return strlen (name) >= SOW_SHORT_ID_LENGTH && name[strspn (name, "0123456789abcdef-")] == '\0' &&
         !g_file_test (name, G_FILE_TEST_EXISTS);
}

static SowRecord *
find_in_history (SowDatabase *database, const char *start_of_id, GError **error)
{
  g_autoptr (SowHistory) history = sow_history_new (database);
  g_autofree char *quoted = sow_text_quote (start_of_id);

  if (!sow_history_select (history, NULL, error))
    return NULL;

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (history)); i++)
    {
      g_autoptr (SowHistoryEntry) entry = g_list_model_get_item (G_LIST_MODEL (history), i);
      SowRecord *heading = sow_history_entry_get_heading (entry);

      if (heading == NULL && !sow_cli_check_database (database, error))
        return NULL;
      if (heading != NULL && g_str_has_prefix (sow_record_get_id (heading), start_of_id))
        return sow_database_load_game (database, sow_record_get_id (heading), error);
    }

  sow_fail (error, _ ("%s is neither a file nor the id of a game in the history"), quoted);
  return NULL;
}

static SowRecord *
load (const char *name, GError **error)
{
  g_autofree char *path = sow_path_from_argument (name);
  g_autoptr (SowDatabase) database = NULL;
  SowRecord *record;

  if (!may_be_id (name))
    return sow_record_load (path, error);

  database = sow_database_new (NULL);
  record = find_in_history (database, name, error);
  sow_cli_report_damage (database);

  return record;
}

SowKeeper *
sow_keeper_new (SowArguments *arguments, SowGame *game)
{
  SowKeeper *self = g_new0 (SowKeeper, 1);
  const char *output = sow_arguments_text (arguments, &sow_option_record);

  self->record = g_object_ref (sow_game_get_record (game));
  self->path = output != NULL ? sow_path_from_argument (output) : NULL;
  self->n_saved = -1;
  if (!sow_arguments_has (arguments, &sow_option_no_save))
    self->database = sow_database_new (NULL);

  return self;
}

void
sow_keeper_free (SowKeeper *self)
{
  if (self->database != NULL)
    sow_cli_report_damage (self->database);

  g_clear_object (&self->database);
  g_object_unref (self->record);
  g_free (self->path);
  g_free (self->short_id);
  g_free (self);
}

gboolean
sow_keeper_save (SowKeeper *self, GError **error)
{
  int n_events = sow_record_get_n_events (self->record);

  if (n_events == self->n_saved)
    return TRUE;

  self->n_saved = n_events;
  if (self->database != NULL && n_events > 0)
    add_to_history (self);

  return self->path == NULL || sow_record_save (self->record, self->path, error);
}

const char *
sow_keeper_get_id (SowKeeper *self)
{
  return self->short_id;
}

SowGame *
sow_cli_open_game (const char *name, GError **error)
{
  g_autoptr (SowRecord) record = load (name, error);

  return record != NULL ? sow_any_game_new (record, error) : NULL;
}

SowPigGame *
sow_cli_open_pig_game (const char *name, GError **error)
{
  g_autoptr (SowRecord) record = load (name, error);

  return record != NULL ? (SowPigGame *) sow_game_new (SOW_TYPE_PIG_GAME, record, error) : NULL;
}

gboolean
sow_cli_check_database (SowDatabase *database, GError **error)
{
  g_autofree char *problem = sow_database_dup_problem (database);

  if (problem != NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, problem);

  return problem == NULL;
}

void
sow_cli_report_damage (SowDatabase *database)
{
  g_autofree char *path = sow_database_dup_set_aside_path (database);
  g_autofree char *warning = NULL;

  if (path == NULL)
    return;

  warning =
      g_strdup_printf (_ ("The saved games were damaged, and have been set aside as %s"), path);
  sow_terminal_print_error (warning);
}
