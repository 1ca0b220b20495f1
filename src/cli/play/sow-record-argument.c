/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/play/sow-record-argument.h"

#include <glib/gi18n.h>

#include "cli/options/sow-paths.h"
#include "cli/output/sow-terminal.h"
#include "core/game/sow-registry.h"
#include "core/sow-error.h"
#include "core/sow-text.h"
#include "store/sow-history.h"
#include "store/sow-record-file.h"
#include "store/sow-saved-games.h"

static gboolean
may_be_id (const char *name)
{
  return strlen (name) >= SOW_SHORT_ID_LENGTH && name[strspn (name, "0123456789abcdef-")] == '\0' &&
         !g_file_test (name, G_FILE_TEST_EXISTS);
}

static SowRecord *
find_in_history (SowDatabase *database, const char *start_of_id, GError **error)
{
  g_autoptr (GPtrArray) entries = sow_database_list_games (database, NULL, error);
  g_autofree char *quoted = sow_text_quote (start_of_id);

  if (entries == NULL)
    return NULL;

  for (guint i = 0; i < entries->len; i++)
    if (g_str_has_prefix (sow_history_entry_get_id (entries->pdata[i]), start_of_id))
      return sow_database_load_game (database, sow_history_entry_get_id (entries->pdata[i]), error);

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

SowGame *
sow_cli_open_game (const char *name, const SowGameInfo *kind, GError **error)
{
  g_autoptr (SowRecord) record = load (name, error);

  if (record == NULL)
    return NULL;

  return kind != NULL ? sow_game_new (kind->get_type (), record, error)
                      : sow_registry_open (record, error);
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
