/* SPDX-License-Identifier: MIT */

/* Each game's totals are stored beside it, as a row for each person and measure, so that a career
 * of thousands of games is two queries and not thousands of replays. */

#include "config.h"

#include "store/sow-saved-careers.h"

#include "core/game/sow-registry.h"
#include "core/sow-error.h"
#include "store/sow-database-private.h"
#include "store/sow-saved-games.h"

/* Totals that had to be worked out are stored this often, so that leaving the page loses little. */
#define BATCH_TIME G_TIME_SPAN_SECOND

#define PLAYERS_GAMES                                                                              \
  " FROM seats AS own JOIN games ON id = own.game AND own.player = ?1"                             \
  "  AND deleted IS NULL AND n_events > 0"

/* One game's result and totals, on their way into the database. */
typedef struct
{
  char *id;
  /* NULL if the game is damaged. */
  SowRecord *record;
  /* For each seat an array of SowTotal, which is empty for a computer. */
  GPtrArray *seats;
} Summary;

/* A game of the player's that has no totals yet. */
typedef struct
{
  char *id;
  guint seat;
  gint64 played;
} Gap;

typedef struct
{
  const char *name;
  SowCareer *career;
  GArray *gaps;
} Load;

static void
summary_free (gpointer data)
{
  Summary *summary = data;

  g_free (summary->id);
  g_clear_object (&summary->record);
  g_ptr_array_unref (summary->seats);
  g_free (summary);
}

static Summary *
summarize (const char *id, SowRecord *record, GCancellable *cancellable)
{
  g_autoptr (SowGame) game = record != NULL ? sow_registry_open (record, NULL) : NULL;
  Summary *summary = g_new (Summary, 1);

  *summary = (Summary){ g_strdup (id), NULL,
                        g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref) };
  if (game == NULL)
    return summary;

  summary->record = g_object_ref (sow_game_get_record (game));
  for (guint seat = 0; seat < sow_game_get_n_players (game); seat++)
    {
      g_ptr_array_add (summary->seats, sow_totals_new ());
      if (!sow_game_is_computer (game, seat))
        sow_totals_take (summary->seats->pdata[seat], game, seat, 0, cancellable);
    }

  return summary;
}

static char *
write_values (GArray *values)
{
  GString *text = g_string_new (NULL);
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  for (guint i = 0; i < values->len; i++)
    g_string_append_printf (
        text, "%s%s", i > 0 ? " " : "",
        g_ascii_dtostr (number, sizeof number, g_array_index (values, double, i)));

  return g_string_free (text, FALSE);
}

static GArray *
read_values (const char *text)
{
  GArray *values = g_array_new (FALSE, FALSE, sizeof (double));

  for (char *end;; text = end)
    {
      double value = g_ascii_strtod (text, &end);

      if (end == text)
        return values;
      g_array_append_val (values, value);
    }
}

static void
write_summary (SowSql *sql, gpointer data)
{
  const Summary *summary = data;
  int n_events = summary->record != NULL ? (int) sow_record_get_n_events (summary->record) : -1;

  /* Another program may have played on since the game was read. */
  gint64 row = sow_sql_run (sql,
                            "UPDATE games SET totalled = 1"
                            " WHERE uuid = ?1 AND ?2 IN (n_events, -1) RETURNING id",
                            "si", summary->id, n_events);

  if (row == 0 || summary->record == NULL)
    return;

  /* The first release did not store what came of a move that was still playing out. */
  sow_sql_write_result (sql, row, summary->record);

  for (guint seat = 0; seat < summary->seats->len; seat++)
    {
      GArray *totals = summary->seats->pdata[seat];

      for (guint i = 0; i < totals->len; i++)
        {
          const SowTotal *total = &g_array_index (totals, SowTotal, i);
          g_autofree char *values = write_values (total->values);

          sow_sql_run (sql,
                       "REPLACE INTO totals (game, seat, measure, numbers) VALUES (?, ?, ?, ?)",
                       "xiss", row, seat, total->measure->key, values);
        }
    }
}

static void
write_summaries (SowSql *sql, gpointer data)
{
  GPtrArray *summaries = data;

  for (guint i = 0; i < summaries->len; i++)
    write_summary (sql, summaries->pdata[i]);
}

static void
read_standings (SowSql *sql, gint64 player, GArray *standings)
{
  /* A person's own seat stands for all games. An opponent is shown under their first spelling,
   * which SQLite takes from the row that min() finds. A game alone is neither won nor lost. */
  g_autoptr (sqlite3_stmt) rows = sow_sql_query (
      sql,
      "SELECT kind, iif (other.seat = own.seat, NULL, other.name), count (*), sum (own.place = 1),"
      "  sum (other.place = 1), min (played)" PLAYERS_GAMES
      " CROSS JOIN seats AS other ON other.game = id"
      " WHERE finished AND (other.seat = own.seat OR own.team = 0 OR other.team != own.team)"
      "  AND EXISTS (SELECT 1 FROM seats WHERE seats.game = own.game AND seats.seat > 0)"
      " GROUP BY kind, iif (other.seat = own.seat, NULL, other.key)",
      "x", player);

  while (sow_sql_step (sql, rows))
    {
      SowCareerStanding standing = { sow_registry_find (sow_sql_get_text (rows, 0)), NULL,
                                     sqlite3_column_int (rows, 2), sqlite3_column_int (rows, 3),
                                     sqlite3_column_int (rows, 4) };

      if (standing.game == NULL)
        continue;

      if (sqlite3_column_type (rows, 1) != SQLITE_NULL)
        standing.opponent = g_utf8_make_valid (sow_sql_get_text (rows, 1), -1);
      g_array_append_val (standings, standing);
    }
}

static const SowMeasure *
find_measure (const char *kind, const char *key)
{
  const SowGameInfo *info = sow_registry_find (kind);

  for (guint i = 0; info != NULL && info->measures[i].key != NULL; i++)
    if (g_str_equal (info->measures[i].key, key))
      return &info->measures[i];

  return NULL;
}

static void
read_career (SowSql *sql, gpointer data)
{
  Load *load = data;
  gint64 player = sow_sql_find_player (sql, load->name);
  g_autoptr (sqlite3_stmt) rows =
      sow_sql_query (sql,
                     "SELECT totalled, played, uuid, own.seat, kind, measure, numbers" PLAYERS_GAMES
                     " LEFT JOIN totals ON totals.game = id AND totals.seat = own.seat",
                     "x", player);

  g_array_set_size (load->career->standings, 0);
  g_array_set_size (load->career->totals, 0);
  g_array_set_size (load->gaps, 0);
  read_standings (sql, player, load->career->standings);

  while (sow_sql_step (sql, rows))
    {
      const SowMeasure *measure =
          find_measure (sow_sql_get_text (rows, 4), sow_sql_get_text (rows, 5));
      gint64 played = sqlite3_column_int64 (rows, 1);

      if (!sqlite3_column_int (rows, 0))
        {
          Gap gap = { g_strdup (sow_sql_get_text (rows, 2)), sqlite3_column_int (rows, 3), played };

          g_array_append_val (load->gaps, gap);
        }
      else if (measure != NULL)
        {
          SowTotal total = { measure, played, read_values (sow_sql_get_text (rows, 6)) };

          g_array_append_val (load->career->totals, total);
        }
    }
}

/* Replays the game of @gap, adds the player's totals to @career, and returns everyone's. */
static Summary *
fill_gap (SowDatabase *self,
          const Gap *gap,
          SowCareer *career,
          GCancellable *cancellable,
          GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (SowRecord) record = sow_database_load_game (self, gap->id, &fault);
  Summary *summary;
  GArray *totals;

  /* A damaged game counts for nothing, but a failing disk must not pass for one. */
  if (fault != NULL && fault->domain != SOW_ERROR)
    {
      g_propagate_error (error, g_steal_pointer (&fault));
      return NULL;
    }

  summary = summarize (gap->id, record, cancellable);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    {
      summary_free (summary);
      return NULL;
    }

  totals = gap->seat < summary->seats->len ? summary->seats->pdata[gap->seat] : NULL;
  for (guint i = 0; totals != NULL && i < totals->len; i++)
    {
      const SowTotal *total = &g_array_index (totals, SowTotal, i);
      SowTotal copy = { total->measure, gap->played, g_array_ref (total->values) };

      g_array_append_val (career->totals, copy);
    }

  return summary;
}

static gboolean
fill_gaps (SowDatabase *self, const Load *load, GCancellable *cancellable, GError **error)
{
  gboolean writable = TRUE;

  for (guint next = 0; next < load->gaps->len;)
    {
      g_autoptr (GPtrArray) batch = g_ptr_array_new_with_free_func (summary_free);
      gint64 deadline = g_get_monotonic_time () + BATCH_TIME;

      while (next < load->gaps->len && g_get_monotonic_time () < deadline)
        {
          Summary *summary = fill_gap (self, &g_array_index (load->gaps, Gap, next++), load->career,
                                       cancellable, error);

          if (summary == NULL)
            return FALSE;
          g_ptr_array_add (batch, summary);
        }

      /* The career is whole even on a full disk. It only takes as long again the next time. */
      writable = writable && sow_database_write (self, write_summaries, batch, NULL);
    }

  return TRUE;
}

static void
clear_gap (gpointer gap)
{
  g_free (((Gap *) gap)->id);
}

static int
compare_totals (gconstpointer a, gconstpointer b)
{
  gint64 first = ((const SowTotal *) a)->played, second = ((const SowTotal *) b)->played;

  return (first > second) - (first < second);
}

void
sow_database_store_totals (SowDatabase *self, const char *id, SowRecord *record)
{
  Summary *summary = summarize (id, record, NULL);

  /* If this fails, the first look at a career makes up for it. */
  sow_database_write (self, write_summary, summary, NULL);
  summary_free (summary);
}

SowCareer *
sow_database_load_career (SowDatabase *self,
                          const char *name,
                          GCancellable *cancellable,
                          GError **error)
{
  g_autoptr (SowCareer) career = sow_career_new ();
  g_autoptr (GArray) gaps = g_array_new (FALSE, FALSE, sizeof (Gap));
  Load load = { name, career, gaps };

  g_array_set_clear_func (gaps, clear_gap);
  if (!sow_database_read (self, read_career, &load, error) ||
      !fill_gaps (self, &load, cancellable, error))
    return NULL;

  g_array_sort (career->totals, compare_totals);

  return g_steal_pointer (&career);
}
