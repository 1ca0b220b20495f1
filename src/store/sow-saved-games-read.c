/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "store/sow-saved-games.h"

#include <glib/gi18n.h>

#include "core/json/sow-json.h"
#include "core/sow-error.h"
#include "store/sow-database-private.h"
#include "store/sow-heading.h"

typedef struct
{
  /* Selects, by @key, the game's heading, its row, and whether its last event is unseen. */
  const char *query;
  const char *key;
  SowRecord *record;
} Load;

/* The JSON object in a column as a full reference, or NULL if it is something else. */
static GVariant *
read_object (sqlite3_stmt *row, int column)
{
  const char *text = sow_sql_get_text (row, column);
  g_autoptr (GVariant) data = sow_json_read (text, strlen (text), NULL);

  if (data == NULL || !g_variant_is_of_type (data, G_VARIANT_TYPE_VARDICT))
    return NULL;

  return g_steal_pointer (&data);
}

/* A game of Pig repeats a handful of events, so each text is parsed once. @known owns the result.
 */
static GVariant *
read_event (sqlite3_stmt *row, GHashTable *known)
{
  const char *text = sow_sql_get_text (row, 0);
  GVariant *event = g_hash_table_lookup (known, text);

  if (event == NULL && (event = read_object (row, 0)) != NULL)
    g_hash_table_insert (known, g_strdup (text), event);

  return event;
}

static gboolean
read_course (SowSql *sql, gint64 row, SowRecord *record)
{
  gint64 n_events = sow_sql_run (sql, "SELECT n_events FROM games WHERE id = ?", "x", row);
  g_autoptr (sqlite3_stmt) openings =
      sow_sql_query (sql, "SELECT data FROM openings WHERE game = ?", "x", row);
  g_autoptr (sqlite3_stmt) events =
      sow_sql_query (sql, "SELECT data FROM events WHERE game = ? ORDER BY number", "x", row);
  g_autoptr (GHashTable) known =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_variant_unref);

  if (sow_sql_step (sql, openings))
    {
      g_autoptr (GVariant) opening = read_object (openings, 0);

      if (opening == NULL)
        return FALSE;
      sow_record_set_opening (record, opening);
    }

  while (sow_sql_step (sql, events))
    {
      GVariant *event = read_event (events, known);

      if (event == NULL)
        return FALSE;
      sow_record_append (record, event);
    }

  return sow_record_get_n_events (record) == n_events;
}

/* One spoilt game is no reason to set all the others aside, so it is only refused. */
static void
load_game (SowSql *sql, gpointer data)
{
  Load *load = data;
  g_autoptr (sqlite3_stmt) game = sow_sql_query (sql, load->query, "s", load->key);
  g_auto (SowHeading) heading = { 0 };
  SowResult result;

  g_clear_object (&load->record);
  if (!sow_sql_step (sql, game))
    return;

  sow_heading_read (&heading, game);
  load->record = sow_heading_parse (&heading);
  if (load->record == NULL ||
      !read_course (sql, sqlite3_column_int64 (game, SOW_HEADING_N_COLUMNS), load->record))
    {
      if (sql->error == NULL)
        sow_fail (&sql->error, _ ("The saved game is damaged"));
      return;
    }

  result = *sow_record_get_result (load->record);
  result.unseen = sqlite3_column_int (game, SOW_HEADING_N_COLUMNS + 1) != 0;
  sow_record_set_result (load->record, &result);
}

static gboolean
run_load (SowDatabase *self, Load *load, GError **error)
{
  if (sow_database_read (self, load_game, load, error))
    return TRUE;

  g_clear_object (&load->record);
  return FALSE;
}

SowRecord *
sow_database_load_game (SowDatabase *self, const char *id, GError **error)
{
  Load load = { "SELECT " SOW_HEADING_COLUMNS
                ", id, 0 FROM games WHERE uuid = ? AND deleted IS NULL",
                id };

  if (run_load (self, &load, error) && load.record == NULL)
    sow_fail (error, _ ("That game is not in the history"));

  return load.record;
}

SowRecord *
sow_database_load_current_game (SowDatabase *self, const char *kind, GError **error)
{
  Load load = { "SELECT " SOW_HEADING_COLUMNS
                ", id, unseen FROM current_games JOIN games ON id = game"
                " WHERE current_games.kind = ? AND deleted IS NULL",
                kind };

  run_load (self, &load, error);

  return load.record;
}
