/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "store/sow-history.h"

#include "core/json/sow-json.h"
#include "core/sow-text.h"
#include "store/sow-database-private.h"
#include "store/sow-heading.h"

struct _SowHistoryEntry
{
  GObject parent_instance;

  SowHeading stored;
  gint64 played;
  /* NULL until it is asked for. */
  SowRecord *heading;
};

typedef struct
{
  const SowHistoryFilter *filter;
  GPtrArray *entries;
} Selection;

G_DEFINE_FINAL_TYPE (SowHistoryEntry, sow_history_entry, G_TYPE_OBJECT)

/* The folded words of @search as a JSON list, or NULL if it has none. */
static char *
write_search_words (const char *search)
{
  g_autofree char *folded = g_strstrip (sow_text_fold (search != NULL ? search : ""));
  g_auto (GStrv) words = g_strsplit_set (folded, " \t\n", -1);
  g_autoptr (GVariant) list = g_variant_ref_sink (g_variant_new_strv ((const char **) words, -1));

  return *folded != '\0' ? sow_json_write (list, SOW_JSON_COMPACT) : NULL;
}

static void
select_entries (SowSql *sql, gpointer data)
{
  Selection *selection = data;
  const SowHistoryFilter *filter = selection->filter;
  g_autofree char *words = write_search_words (filter->search);
  g_autoptr (sqlite3_stmt) rows = sow_sql_query (
      sql,
      "SELECT " SOW_HEADING_COLUMNS ", played FROM games"
      " WHERE deleted IS NULL AND n_events > 0 AND (?2 IS NULL OR kind = ?2)"
      "  AND (?1 < 0 OR EXISTS (SELECT 1 FROM seats WHERE game = games.id AND player = ?1))"
      "  AND (?3 IS NULL OR NOT EXISTS ("
      "   SELECT 1 FROM json_each (?3) AS word"
      "   WHERE NOT instr (words, word.value)"
      "    AND NOT EXISTS ("
      "     SELECT 1 FROM seats WHERE game = games.id AND instr (seats.key, word.value))"
      "    AND (word.value GLOB '*[^0-9-]*'"
      "     OR NOT instr (date (played, 'unixepoch', 'localtime'), word.value))))"
      " ORDER BY played DESC, games.id DESC LIMIT iif (?4 = 0, -1, ?4)",
      "xssx", filter->player != NULL ? sow_sql_find_player (sql, filter->player) : (gint64) -1,
      filter->kind, words, (gint64) filter->limit);

  g_ptr_array_set_size (selection->entries, 0);
  while (sow_sql_step (sql, rows))
    {
      SowHistoryEntry *entry = g_object_new (SOW_TYPE_HISTORY_ENTRY, NULL);

      sow_heading_read (&entry->stored, rows);
      entry->played = sqlite3_column_int64 (rows, SOW_HEADING_N_COLUMNS);
      g_ptr_array_add (selection->entries, entry);
    }
}

static void
sow_history_entry_finalize (GObject *object)
{
  SowHistoryEntry *self = SOW_HISTORY_ENTRY (object);

  sow_heading_clear (&self->stored);
  g_clear_object (&self->heading);

  G_OBJECT_CLASS (sow_history_entry_parent_class)->finalize (object);
}

static void
sow_history_entry_class_init (SowHistoryEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sow_history_entry_finalize;
}

static void
sow_history_entry_init (SowHistoryEntry *self)
{
}

const char *
sow_history_entry_get_id (SowHistoryEntry *self)
{
  g_return_val_if_fail (SOW_IS_HISTORY_ENTRY (self), NULL);

  return self->stored.id;
}

SowRecord *
sow_history_entry_get_heading (SowHistoryEntry *self)
{
  g_return_val_if_fail (SOW_IS_HISTORY_ENTRY (self), NULL);

  if (self->heading == NULL)
    self->heading = sow_heading_parse (&self->stored);

  return self->heading;
}

gint64
sow_history_entry_get_played (SowHistoryEntry *self)
{
  g_return_val_if_fail (SOW_IS_HISTORY_ENTRY (self), 0);

  return self->played;
}

gboolean
sow_history_entry_equal (SowHistoryEntry *a, SowHistoryEntry *b)
{
  return a->played == b->played && a->stored.over == b->stored.over &&
         a->stored.turns == b->stored.turns && g_str_equal (a->stored.id, b->stored.id) &&
         g_str_equal (a->stored.seats, b->stored.seats);
}

GPtrArray *
sow_database_list_games (SowDatabase *self, const SowHistoryFilter *filter, GError **error)
{
  static const SowHistoryFilter everything = { 0 };
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (g_object_unref);
  Selection selection = { filter != NULL ? filter : &everything, entries };

  return sow_database_read (self, select_entries, &selection, error) ? g_steal_pointer (&entries)
                                                                     : NULL;
}

gboolean
sow_database_find_fewest_turns (SowDatabase *self,
                                SowRecord *record,
                                GEqualFunc compares,
                                guint *turns,
                                GError **error)
{
  g_auto (GStrv) names = sow_record_list_names (record, FALSE);
  SowHistoryFilter filter = { .kind = sow_record_get_kind (record), .player = names[0] };
  g_autoptr (GPtrArray) entries = sow_database_list_games (self, &filter, error);

  *turns = 0;
  for (guint i = 0; entries != NULL && i < entries->len; i++)
    {
      SowHistoryEntry *entry = entries->pdata[i];
      SowRecord *other;

      if (!entry->stored.over || (*turns > 0 && entry->stored.turns >= *turns) ||
          g_str_equal (entry->stored.id, sow_record_get_id (record)))
        continue;

      other = sow_history_entry_get_heading (entry);
      if (other != NULL && g_list_model_get_n_items (sow_record_get_players (other)) == 1 &&
          compares (record, other))
        *turns = entry->stored.turns;
    }

  return entries != NULL;
}
