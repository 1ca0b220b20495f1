/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "store/sow-saved-games.h"

#include <glib/gi18n.h>

#include "core/sow-error.h"
#include "core/sow-text.h"
#include "store/sow-database-private.h"
#include "store/sow-json.h"

typedef struct
{
  /* Selects the game's row by @key. */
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

static gboolean
read_names (SowSql *sql, gint64 row, GListModel *players)
{
  g_autoptr (sqlite3_stmt) seats =
      sow_sql_query (sql, "SELECT name FROM seats WHERE game = ? ORDER BY seat", "x", row);

  for (guint seat = 0; seat < g_list_model_get_n_items (players); seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);
      g_autofree char *name = NULL;

      if (!sow_sql_step (sql, seats))
        return FALSE;

      name = sow_text_printable (sow_sql_get_text (seats, 0));
      g_object_set (player, "name", name, NULL);
    }

  return TRUE;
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
  gint64 row = sow_sql_run (sql, load->query, "s", load->key);

  g_clear_object (&load->record);
  if (row == 0)
    return;

  load->record = sow_sql_read_heading (sql, row);
  if ((load->record == NULL || !read_course (sql, row, load->record)) && sql->error == NULL)
    sow_fail (&sql->error, _ ("The saved game is damaged"));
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
sow_sql_read_heading (SowSql *sql, gint64 row)
{
  g_autoptr (sqlite3_stmt) game = sow_sql_query (
      sql, "SELECT heading, uuid, finished, winners, turns FROM games WHERE id = ?", "x", row);
  g_autoptr (GVariant) heading = sow_sql_step (sql, game) ? read_object (game, 0) : NULL;
  g_autoptr (GVariantDict) members = NULL;
  g_autoptr (GVariant) data = NULL;
  g_autoptr (SowRecord) record = NULL;
  guint every_seat;

  if (heading == NULL || !g_uuid_string_is_valid (sow_sql_get_text (game, 1)))
    return NULL;

  members = g_variant_dict_new (heading);
  g_variant_dict_insert (members, "id", "s", sow_sql_get_text (game, 1));
  data = g_variant_ref_sink (g_variant_dict_end (members));
  record = sow_record_new_from_data (data, NULL);
  if (record == NULL || !read_names (sql, row, sow_record_get_players (record)))
    return NULL;

  every_seat = (1U << g_list_model_get_n_items (sow_record_get_players (record))) - 1;
  sow_record_set_result (record, (SowResult){ .over = sqlite3_column_int (game, 2) != 0,
                                              .winners = sqlite3_column_int (game, 3) & every_seat,
                                              .turns = sqlite3_column_int (game, 4) });

  return g_steal_pointer (&record);
}

SowRecord *
sow_database_load_game (SowDatabase *self, const char *id, GError **error)
{
  Load load = { "SELECT id FROM games WHERE uuid = ? AND deleted IS NULL", id };

  if (run_load (self, &load, error) && load.record == NULL)
    sow_fail (error, _ ("That game is not in the history"));

  return load.record;
}

SowRecord *
sow_database_load_current_game (SowDatabase *self, const char *kind, GError **error)
{
  Load load = { "SELECT id FROM current_games JOIN games ON id = game"
                " WHERE current_games.kind = ? AND deleted IS NULL",
                kind };

  run_load (self, &load, error);

  return load.record;
}
