/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "store/sow-saved-games.h"

#include <glib/gi18n.h>

#include "core/game/sow-registry.h"
#include "core/json/sow-json.h"
#include "core/sow-error.h"
#include "core/sow-text.h"
#include "store/sow-database-private.h"
#include "store/sow-heading.h"

/* Storing a record adds whatever the database lacks of it, so any save makes up for all that
 * failed. */
typedef struct
{
  SowRecord *record;
  const SowBookmark *bookmark;
  /* Whether it is being played now, rather than brought in from elsewhere. */
  gboolean current;
  char *heading;
  char *opening;
  /* The id under which it has been stored. */
  char *id;
  /* Whether the game has ended with this save, and has people whose careers it counts in. */
  gboolean needs_totals;
} Save;

typedef struct
{
  const char *id;
  gboolean deleted;
} Deletion;

static char *
write_event (SowRecord *record, guint index)
{
  return sow_json_write (sow_record_get_event (record, index), SOW_JSON_COMPACT);
}

/* What a search finds a game by, beside its names and its date. */
static char *
write_words (SowRecord *record)
{
  g_autoptr (GString) words = g_string_new (sow_record_get_kind (record));
  GListModel *players = sow_record_get_players (record);
  GVariantIter settings;
  GVariant *value;

  g_variant_iter_init (&settings, sow_record_get_settings (record));
  while (g_variant_iter_loop (&settings, "{sv}", NULL, &value))
    if (g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
      g_string_append_printf (words, " %s", g_variant_get_string (value, NULL));

  for (guint seat = 0; seat < g_list_model_get_n_items (players); seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);

      if (sow_player_get_strategy (player) != NULL)
        g_string_append_printf (words, " %s", sow_player_get_strategy (player));
    }

  return sow_text_fold (words->str);
}

/* The id for another course of the game @id. It is always the same, so that storing that course
 * again finds it again. */
static char *
derive_id (const char *id)
{
  g_autofree char *digits = g_compute_checksum_for_string (G_CHECKSUM_SHA256, id, -1);

  return g_strdup_printf ("%.8s-%.4s-8%.3s-8%.3s-%.12s", digits, digits + 8, digits + 12,
                          digits + 15, digits + 18);
}

/* Whether the game in @row and the record agree for as far as both go. */
static gboolean
has_same_course (SowSql *sql, const Save *save, gint64 row)
{
  const SowBookmark *bookmark = save->bookmark;
  guint n_known =
      g_strcmp0 (save->id, bookmark->id) == 0 ? bookmark->n_events - bookmark->n_taken_back : 0;
  g_autoptr (sqlite3_stmt) game = sow_sql_query (
      sql, "SELECT heading, data FROM games LEFT JOIN openings ON game = id WHERE id = ?", "x",
      row);
  g_autoptr (sqlite3_stmt) events =
      sow_sql_query (sql, "SELECT data FROM events WHERE game = ? AND number >= ? ORDER BY number",
                     "xi", row, n_known);

  if (!sow_sql_step (sql, game) || !sow_json_equal (sow_sql_get_text (game, 0), save->heading) ||
      !sow_json_equal (sow_sql_get_text (game, 1), save->opening != NULL ? save->opening : ""))
    return FALSE;

  for (guint i = n_known; i < sow_record_get_n_events (save->record) && sow_sql_step (sql, events);
       i++)
    {
      g_autofree char *event = write_event (save->record, i);

      if (!sow_json_equal (sow_sql_get_text (events, 0), event))
        return FALSE;
    }

  return TRUE;
}

/* Settles on the id to store the record under, and returns the row that has it, or 0. */
static gint64
find_game (SowSql *sql, Save *save)
{
  g_free (save->id);
  save->id =
      g_strdup (save->bookmark->id != NULL ? save->bookmark->id : sow_record_get_id (save->record));

  for (;;)
    {
      gint64 row = sow_sql_run (sql, "SELECT id FROM games WHERE uuid = ?", "s", save->id);
      g_autofree char *taken = NULL;

      if (row == 0 || has_same_course (sql, save, row))
        return row;

      taken = save->id;
      save->id = derive_id (taken);
    }
}

static gint64
insert_game (SowSql *sql, const Save *save)
{
  g_autofree char *words = write_words (save->record);
  gint64 row;

  /* As good a time as any to forget what can no longer be restored. */
  sow_sql_run_script (sql, "DELETE FROM games WHERE deleted < unixepoch ('now', '-1 day');"
                           "DELETE FROM players WHERE deleted < unixepoch ('now', '-1 day')");

  row = sow_sql_run (sql,
                     "INSERT INTO games (uuid, kind, played, words, heading) VALUES (?, ?, ?, ?, ?)"
                     " RETURNING id",
                     "ssxss", save->id, sow_record_get_kind (save->record),
                     sow_record_get_started (save->record), words, save->heading);
  if (save->opening != NULL)
    sow_sql_run (sql, "INSERT INTO openings (game, data) VALUES (?, ?)", "xs", row, save->opening);

  return row;
}

/* Sitting down at a game that the window offers makes nobody a saved player; playing it does,
 * except as one of a host's crowd. */
static void
write_seats (SowSql *sql, SowRecord *record, gint64 row)
{
  GListModel *players = sow_record_get_players (record);
  const SowGameInfo *info = sow_registry_find (sow_record_get_kind (record));
  gboolean enrols = sow_record_get_n_events (record) > 0 && (info == NULL || !info->has_host);

  for (guint seat = 0; seat < g_list_model_get_n_items (players); seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);
      const char *name = sow_player_get_name (player);
      g_autofree char *key = sow_text_fold (name);
      gint64 saved = 0;

      if (sow_player_get_strategy (player) == NULL)
        saved = enrols ? sow_sql_enrol_player (sql, player) : sow_sql_find_player (sql, name);
      sow_sql_run (sql,
                   "REPLACE INTO seats (game, seat, player, name, key, team)"
                   " VALUES (?, ?, nullif (?, 0), ?, ?, ?)",
                   "xixssi", row, seat, saved, name, key, sow_player_get_team (player));
    }
}

static void
set_length (SowSql *sql, gint64 row, guint n_events)
{
  sow_sql_run (sql, "UPDATE games SET n_events = ?, totalled = 0 WHERE id = ?", "ix", n_events,
               row);
  sow_sql_run (sql, "DELETE FROM totals WHERE game = ?", "x", row);
}

/* If another program has played on from the moves that are taken back, they stay, and the game that
 * goes on without them is stored as another course. */
static void
take_back (SowSql *sql, const SowBookmark *bookmark)
{
  guint n_kept = bookmark->n_events - bookmark->n_taken_back;
  gint64 row = sow_sql_run (sql, "SELECT id FROM games WHERE uuid = ? AND n_events = ?", "si",
                            bookmark->id, bookmark->n_events);

  sow_sql_run (sql, "DELETE FROM events WHERE game = ? AND number >= ?", "xi", row, n_kept);
  set_length (sql, row, n_kept);
}

static void
write_progress (SowSql *sql, const Save *save, gint64 row)
{
  guint n_stored = sow_sql_run (sql, "SELECT n_events FROM games WHERE id = ?", "x", row);
  guint n_events = sow_record_get_n_events (save->record);

  if (n_stored == 0 || save->bookmark->renamed)
    write_seats (sql, save->record, row);

  for (guint i = n_stored; i < n_events && sql->error == NULL; i++)
    {
      g_autofree char *event = write_event (save->record, i);

      sow_sql_run (sql, "INSERT INTO events (game, number, data) VALUES (?, ?, ?)", "xis", row, i,
                   event);
    }

  if (n_events > n_stored || save->bookmark->renamed)
    set_length (sql, row, MAX (n_events, n_stored));
  if (n_events > n_stored && save->current)
    sow_sql_run (sql, "UPDATE games SET played = unixepoch () WHERE id = ?", "x", row);

  /* A record that has come less far than the stored one changes nothing. */
  if (n_events >= n_stored)
    sow_sql_write_result (sql, row, save->record);
  sow_sql_run (sql, "UPDATE games SET deleted = NULL WHERE id = ? AND deleted IS NOT NULL", "x",
               row);
}

static void
make_current (SowSql *sql, SowRecord *record, gint64 row)
{
  const char *kind = sow_record_get_kind (record);
  gint64 before = sow_sql_run (sql, "SELECT game FROM current_games WHERE kind = ?", "s", kind);

  sow_sql_run (sql, "REPLACE INTO current_games (kind, game, unseen) VALUES (?, ?, ?)", "sxi", kind,
               row, sow_record_get_result (record)->unseen);
  if (before != row)
    sow_sql_run (sql, "DELETE FROM games WHERE id = ? AND n_events = 0", "x", before);
}

static void
save_game (SowSql *sql, gpointer data)
{
  Save *save = data;
  gint64 row;

  if (save->bookmark->n_taken_back > 0)
    take_back (sql, save->bookmark);

  row = find_game (sql, save);
  if (row == 0)
    row = insert_game (sql, save);
  write_progress (sql, save, row);
  if (save->current)
    make_current (sql, save->record, row);

  save->needs_totals =
      sow_sql_run (sql,
                   "SELECT 1 FROM games JOIN seats ON game = id"
                   " WHERE id = ? AND finished AND NOT totalled AND player NOT NULL",
                   "x", row);
}

static void
mark_deleted (SowSql *sql, gpointer data)
{
  const Deletion *deletion = data;
  gint64 row = sow_sql_run (
      sql, "UPDATE games SET deleted = iif (?, unixepoch (), NULL) WHERE uuid = ? RETURNING id",
      "is", deletion->deleted, deletion->id);

  if (row == 0 && sql->error == NULL)
    sow_fail (&sql->error, _ ("That game is not in the history"));
}

void
sow_sql_write_result (SowSql *sql, gint64 row, SowRecord *record)
{
  const SowResult *result = sow_record_get_result (record);

  sow_sql_run (sql, "UPDATE games SET finished = ?, turns = ? WHERE id = ?", "iix", result->over,
               result->turns, row);
  sow_sql_run (sql, "UPDATE seats SET place = 0 WHERE game = ? AND place != 0", "x", row);
  for (guint seat = 0; seat < SOW_MAX_PLAYERS; seat++)
    if (result->places[seat] != 0)
      sow_sql_run (sql, "UPDATE seats SET place = ? WHERE game = ? AND seat = ?", "ixi",
                   result->places[seat], row, seat);
}

gboolean
sow_database_save (SowStorage *self,
                   SowRecord *record,
                   gboolean current,
                   SowBookmark *bookmark,
                   GError **error)
{
  GVariant *position = sow_record_get_opening (record);
  g_autofree char *heading = sow_heading_write_json (record);
  g_autofree char *opening = position != NULL ? sow_json_write (position, SOW_JSON_COMPACT) : NULL;
  Save save = { record, bookmark, current, heading, opening };

  if (!sow_database_write (SOW_DATABASE (self), save_game, &save, error))
    {
      g_free (save.id);
      return FALSE;
    }

  g_free (bookmark->id);
  *bookmark = (SowBookmark){ save.id, sow_record_get_n_events (record) };

  /* Totals can take seconds to work out, which a move that waits to be shown cannot spare. */
  if (save.needs_totals && !sow_record_get_result (record)->unseen)
    sow_database_store_totals (SOW_DATABASE (self), save.id, record);

  return TRUE;
}

char *
sow_database_add_game (SowDatabase *self, SowRecord *record, GError **error)
{
  SowBookmark bookmark = { 0 };

  sow_database_save (SOW_STORAGE (self), record, FALSE, &bookmark, error);

  return bookmark.id;
}

gboolean
sow_database_delete_game (SowDatabase *self, const char *id, GError **error)
{
  return sow_database_write (self, mark_deleted, &(Deletion){ id, TRUE }, error);
}

gboolean
sow_database_restore_game (SowDatabase *self, const char *id, GError **error)
{
  return sow_database_write (self, mark_deleted, &(Deletion){ id, FALSE }, error);
}
