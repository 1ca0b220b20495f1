/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "store/sow-saved-players.h"

#include <glib/gi18n.h>

#include "core/sow-color.h"
#include "core/sow-error.h"
#include "core/sow-text.h"
#include "store/sow-database-private.h"

typedef struct
{
  const char *name;
  const char *new_name;
} Edit;

static gboolean
check_found (SowSql *sql, gint64 row, const char *name)
{
  g_autofree char *quoted = sow_text_quote (name);

  return sql->error == NULL &&
         (row != 0 || sow_fail (&sql->error, _ ("There is no saved player called %s"), quoted));
}

/* Refuses @name if anyone has it but the player in the row @owner. */
static gboolean
check_free (SowSql *sql, const char *name, gint64 owner)
{
  gint64 row = sow_sql_find_player (sql, name);

  return row == 0 || row == owner ||
         sow_fail (&sql->error, _ ("Another player is already called “%s”"), name);
}

static gint64
insert_player (SowSql *sql, const char *name, int color)
{
  g_autofree char *key = sow_text_fold (name);

  return sow_sql_run (sql, "INSERT INTO players (name, key, color) VALUES (?, ?, ?) RETURNING id",
                      "ssi", name, key, color);
}

static int
compare_players (gconstpointer a, gconstpointer b, gpointer data)
{
  return sow_text_collate (sow_player_get_name ((SowPlayer *) a),
                           sow_player_get_name ((SowPlayer *) b));
}

static void
list_players (SowSql *sql, gpointer players)
{
  g_autoptr (sqlite3_stmt) rows =
      sow_sql_query (sql, "SELECT name, color FROM players WHERE deleted IS NULL", "");

  g_list_store_remove_all (players);
  while (sow_sql_step (sql, rows))
    {
      g_autofree char *name = sow_text_printable (sow_sql_get_text (rows, 0));
      guint color = sqlite3_column_int (rows, 1);
      g_autoptr (SowPlayer) player = sow_player_new (name, color % SOW_N_COLORS, NULL);

      g_list_store_insert_sorted (players, player, compare_players, NULL);
    }
}

static void
add_player (SowSql *sql, gpointer name)
{
  if (check_free (sql, name, 0))
    insert_player (sql, name,
                   sow_sql_run (sql, "SELECT count (*) FROM players", "") % SOW_N_COLORS);
}

static void
rename_player (SowSql *sql, gpointer data)
{
  const Edit *edit = data;
  g_autofree char *key = sow_text_fold (edit->new_name);
  gint64 row = sow_sql_find_player (sql, edit->name);

  if (!check_found (sql, row, edit->name) || !check_free (sql, edit->new_name, row))
    return;

  sow_sql_run (sql, "UPDATE players SET name = ?, key = ? WHERE id = ?", "ssx", edit->new_name, key,
               row);
  sow_sql_run (sql,
               "UPDATE seats SET name = ?1, key = ?2 WHERE player = ?3 AND NOT EXISTS ("
               "  SELECT 1 FROM seats AS other"
               "  WHERE other.game = seats.game AND other.seat != seats.seat AND other.key = ?2)",
               "ssx", edit->new_name, key, row);
}

static void
delete_player (SowSql *sql, gpointer data)
{
  const Edit *edit = data;
  gint64 row = sow_sql_find_player (sql, edit->name);

  if (check_found (sql, row, edit->name))
    sow_sql_run (sql, "UPDATE players SET deleted = unixepoch () WHERE id = ?", "x", row);
}

static void
restore_player (SowSql *sql, gpointer data)
{
  const Edit *edit = data;
  g_autofree char *key = sow_text_fold (edit->name);
  gint64 row = sow_sql_run (sql,
                            "SELECT id FROM players WHERE key = ? AND deleted IS NOT NULL"
                            " ORDER BY deleted DESC, id DESC",
                            "s", key);

  if (check_found (sql, row, edit->name) && check_free (sql, edit->name, row))
    sow_sql_run (sql, "UPDATE players SET deleted = NULL WHERE id = ?", "x", row);
}

gint64
sow_sql_find_player (SowSql *sql, const char *name)
{
  g_autofree char *key = sow_text_fold (name);

  return sow_sql_run (sql, "SELECT id FROM players WHERE key = ? AND deleted IS NULL", "s", key);
}

gint64
sow_sql_enrol_player (SowSql *sql, SowPlayer *person)
{
  gint64 row = sow_sql_find_player (sql, sow_player_get_name (person));
  int color = sow_player_get_color (person);

  if (row == 0)
    return insert_player (sql, sow_player_get_name (person), color);

  sow_sql_run (sql, "UPDATE players SET color = ? WHERE id = ?", "ix", color, row);
  return row;
}

GListStore *
sow_database_list_players (SowDatabase *self, GError **error)
{
  g_autoptr (GListStore) players = g_list_store_new (SOW_TYPE_PLAYER);

  return sow_database_read (self, list_players, players, error) ? g_steal_pointer (&players) : NULL;
}

gboolean
sow_database_add_player (SowDatabase *self, const char *name, GError **error)
{
  g_autofree char *stripped = g_strstrip (g_strdup (name));

  return sow_check_name (stripped, error) && sow_database_write (self, add_player, stripped, error);
}

gboolean
sow_database_rename_player (SowDatabase *self,
                            const char *name,
                            const char *new_name,
                            GError **error)
{
  /* Copies, since a handler of "changed" may free the caller's strings. */
  g_autofree char *old_name = g_strdup (name);
  g_autofree char *stripped = g_strstrip (g_strdup (new_name));
  Edit edit = { old_name, stripped };

  if (!sow_check_name (stripped, error) || !sow_database_write (self, rename_player, &edit, error))
    return FALSE;

  sow_database_emit_player_renamed (self, old_name, stripped);
  return TRUE;
}

gboolean
sow_database_delete_player (SowDatabase *self, const char *name, GError **error)
{
  return sow_database_write (self, delete_player, &(Edit){ name }, error);
}

gboolean
sow_database_restore_player (SowDatabase *self, const char *name, GError **error)
{
  return sow_database_write (self, restore_player, &(Edit){ name }, error);
}
