/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "store/sow-schema.h"

#include <glib/gi18n.h>

/* "Sowz", which tells our file from any other SQLite database. */
#define APPLICATION_ID 0x536f777a

/* Migration number N takes the schema from version N to N + 1. Add to the end, and never change one
 * that has been released. Times are seconds since 1970, and a "key" is a folded name. */
static const char *const migrations[] = {
  "CREATE TABLE players ("
  "  id INTEGER PRIMARY KEY,"
  "  name TEXT NOT NULL,"
  "  key TEXT NOT NULL,"
  "  color INTEGER NOT NULL,"
  "  deleted INTEGER);"
  "CREATE UNIQUE INDEX players_by_key ON players (key) WHERE deleted IS NULL;"

  "CREATE TABLE rules ("
  "  key TEXT PRIMARY KEY,"
  "  name TEXT NOT NULL,"
  "  text TEXT NOT NULL) WITHOUT ROWID;"

  "CREATE TABLE games ("
  "  id INTEGER PRIMARY KEY,"
  "  uuid TEXT NOT NULL UNIQUE,"
  "  kind TEXT NOT NULL,"
  "  played INTEGER NOT NULL,"
  "  deleted INTEGER,"
  "  n_events INTEGER NOT NULL DEFAULT 0,"
  "  finished INTEGER NOT NULL DEFAULT 0,"
  "  winners INTEGER NOT NULL DEFAULT 0,"
  "  turns INTEGER NOT NULL DEFAULT 0,"
  "  words TEXT NOT NULL,"
  "  heading TEXT NOT NULL);"
  "CREATE INDEX games_by_time ON games (played) WHERE deleted IS NULL AND n_events > 0;"
  "CREATE INDEX deleted_games ON games (deleted) WHERE deleted IS NOT NULL;"

  "CREATE TABLE seats ("
  "  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,"
  "  seat INTEGER NOT NULL,"
  "  player INTEGER REFERENCES players ON DELETE SET NULL,"
  "  name TEXT NOT NULL,"
  "  key TEXT NOT NULL,"
  "  PRIMARY KEY (game, seat)) WITHOUT ROWID;"
  "CREATE INDEX seats_by_player ON seats (player) WHERE player IS NOT NULL;"

  "CREATE TABLE openings ("
  "  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,"
  "  data TEXT NOT NULL);"

  "CREATE TABLE events ("
  "  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,"
  "  number INTEGER NOT NULL,"
  "  data TEXT NOT NULL,"
  "  PRIMARY KEY (game, number));"

  "CREATE TABLE current_games ("
  "  kind TEXT PRIMARY KEY,"
  "  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE) WITHOUT ROWID;",

  /* A bit for each winner would not do for more than 64 players, so each seat has its place. */
  "ALTER TABLE seats ADD COLUMN team INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE seats ADD COLUMN place INTEGER NOT NULL DEFAULT 0;"
  "UPDATE seats SET place = winners >> seat & 1,"
  "  team = ifnull (iif (json_valid (heading), heading ->> ('$.players[' || seat || '].team'), 0), 0)"
  "  FROM games WHERE id = game;"
  "ALTER TABLE games DROP COLUMN winners;"

  "ALTER TABLE games ADD COLUMN totalled INTEGER NOT NULL DEFAULT 0;"
  "CREATE TABLE totals ("
  "  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,"
  "  seat INTEGER NOT NULL,"
  "  measure TEXT NOT NULL,"
  "  numbers TEXT NOT NULL,"
  "  PRIMARY KEY (game, seat, measure)) WITHOUT ROWID;"

  "ALTER TABLE current_games ADD COLUMN unseen INTEGER NOT NULL DEFAULT 0;"

  "CREATE TABLE classes ("
  "  id TEXT PRIMARY KEY,"
  "  name TEXT,"
  "  data TEXT NOT NULL);"

  "CREATE TABLE stars ("
  "  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
  "  mission TEXT NOT NULL,"
  "  stars INTEGER NOT NULL CHECK (stars BETWEEN 1 AND 3),"
  "  PRIMARY KEY (player, mission)) WITHOUT ROWID;",
};

guint
sow_schema_get_version (SowSql *sql)
{
  gint64 application = sow_sql_run (sql, "PRAGMA application_id", "");
  gint64 version = sow_sql_run (sql, "PRAGMA user_version", "");

  if (sql->error != NULL)
    return 0;

  if (application == APPLICATION_ID && version > (gint64) G_N_ELEMENTS (migrations))
    g_set_error (&sql->error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 _ ("The saved games are from a newer version of Sowitzer"));
  else if (application == APPLICATION_ID && version > 0)
    return version;
  else if (version != 0 || sow_sql_run (sql, "SELECT count (*) FROM sqlite_schema", "") > 0)
    sow_sql_fail_damaged (sql);

  return 0;
}

void
sow_schema_migrate (SowSql *sql, guint version)
{
  for (; version < G_N_ELEMENTS (migrations); version++)
    {
      g_autofree char *stamp = g_strdup_printf (
          "PRAGMA application_id = %d; PRAGMA user_version = %u", APPLICATION_ID, version + 1);

      sow_sql_run_script (sql, migrations[version]);
      sow_sql_run_script (sql, stamp);
    }
}

void
sow_schema_check (SowSql *sql)
{
  guint version = sow_schema_get_version (sql);
  g_auto (SowSql) model = { 0 };
  g_autoptr (sqlite3_stmt) parts = NULL;
  gboolean sound =
      sow_sql_run (sql, "SELECT integrity_check = 'ok' FROM pragma_integrity_check", "");

  sow_sql_open (&model, ":memory:", TRUE);
  for (guint i = 0; i < version; i++)
    sow_sql_run_script (&model, migrations[i]);

  parts = sow_sql_query (&model, "SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL", "");
  while (sound && sow_sql_step (&model, parts))
    sound = sow_sql_run (sql, "SELECT 1 FROM sqlite_schema WHERE sql = ?", "s",
                         sow_sql_get_text (parts, 0));

  if (!sound)
    sow_sql_fail_damaged (sql);
}
