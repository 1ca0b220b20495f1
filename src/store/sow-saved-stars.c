/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "store/sow-saved-stars.h"

#include "core/sow-text.h"
#include "store/sow-database-private.h"

typedef struct
{
  /* The player's folded name, or NULL for everyone. */
  const char *key;
  GHashTable *stars;
} Listing;

typedef struct
{
  SowPlayer *person;
  const char *mission;
  int stars;
} Award;

static void
list_stars (SowSql *sql, gpointer data)
{
  Listing *listing = data;
  g_autoptr (sqlite3_stmt) rows =
      sow_sql_query (sql,
                     "SELECT mission, max (stars) FROM stars JOIN players ON id = player"
                     " WHERE deleted IS NULL AND key = ifnull (?, key) GROUP BY mission",
                     "s", listing->key);

  g_hash_table_remove_all (listing->stars);
  while (sow_sql_step (sql, rows))
    g_hash_table_insert (listing->stars, g_strdup (sow_sql_get_text (rows, 0)),
                         GINT_TO_POINTER (sqlite3_column_int (rows, 1)));
}

static void
award_stars (SowSql *sql, gpointer data)
{
  const Award *award = data;
  gint64 player = sow_sql_enrol_player (sql, award->person);

  sow_sql_run (sql,
               "INSERT INTO stars (player, mission, stars) VALUES (?, ?, ?)"
               " ON CONFLICT DO UPDATE SET stars = max (stars, excluded.stars)",
               "xsi", player, award->mission, award->stars);
}

GHashTable *
sow_database_list_stars (SowDatabase *self, const char *name, GError **error)
{
  g_autoptr (GHashTable) stars = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *key = name != NULL ? sow_text_fold (name) : NULL;

  if (!sow_database_read (self, list_stars, &(Listing){ key, stars }, error))
    return NULL;

  return g_steal_pointer (&stars);
}

gboolean
sow_database_award_stars (SowDatabase *self,
                          SowPlayer *person,
                          const char *mission,
                          int stars,
                          GError **error)
{
  return sow_database_write (self, award_stars, &(Award){ person, mission, stars }, error);
}
