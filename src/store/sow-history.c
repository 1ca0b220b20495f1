/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "store/sow-history.h"

#include "core/sow-text.h"
#include "store/sow-database-private.h"
#include "store/sow-json.h"

/* Entries are read this many at a time, which shares the cost of opening the file. */
#define PAGE_LENGTH 16

struct _SowHistoryEntry
{
  GObject parent_instance;

  SowRecord *heading;
  guint n_events;
  gint64 played;
  guint seat;
};

typedef struct
{
  gint64 row;
  guint seat;
  /* It changes whenever the game goes on. */
  gint64 progress;
  /* NULL until it is asked for. */
  SowHistoryEntry *entry;
} Item;

struct _SowHistory
{
  GObject parent_instance;

  SowDatabase *database;
  GArray *items;
  /* Those of all saved players, in the order of their coming. When one changes, any entry may be
   * out of date. */
  char *names;
};

typedef struct
{
  const SowHistoryFilter *filter;
  GArray *items;
  char *names;
} Selection;

typedef struct
{
  Item *items;
  guint length;
} Page;

static void sow_history_list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE (SowHistoryEntry, sow_history_entry, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE_WITH_CODE (SowHistory,
                               sow_history,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL,
                                                      sow_history_list_model_init))

static void
sow_history_entry_finalize (GObject *object)
{
  g_clear_object (&SOW_HISTORY_ENTRY (object)->heading);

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

SowRecord *
sow_history_entry_get_heading (SowHistoryEntry *self)
{
  g_return_val_if_fail (SOW_IS_HISTORY_ENTRY (self), NULL);

  return self->heading;
}

guint
sow_history_entry_get_n_events (SowHistoryEntry *self)
{
  g_return_val_if_fail (SOW_IS_HISTORY_ENTRY (self), 0);

  return self->n_events;
}

gint64
sow_history_entry_get_played (SowHistoryEntry *self)
{
  g_return_val_if_fail (SOW_IS_HISTORY_ENTRY (self), 0);

  return self->played;
}

guint
sow_history_entry_get_seat (SowHistoryEntry *self)
{
  g_return_val_if_fail (SOW_IS_HISTORY_ENTRY (self), 0);

  return self->seat;
}

static void
clear_item (gpointer item)
{
  g_clear_object (&((Item *) item)->entry);
}

static GArray *
items_new (void)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (Item));

  g_array_set_clear_func (items, clear_item);

  return items;
}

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
select_items (SowSql *sql, gpointer data)
{
  Selection *selection = data;
  const SowHistoryFilter *filter = selection->filter;
  g_autofree char *words = write_search_words (filter->search);
  g_autoptr (sqlite3_stmt) rows = sow_sql_query (
      sql,
      "SELECT games.id, n_events * 2 + finished,"
      "  iif (?1 < 0, 0, (SELECT seat FROM seats WHERE game = games.id AND player = ?1)) AS seat"
      " FROM games"
      " WHERE deleted IS NULL AND n_events > 0 AND seat IS NOT NULL AND (?2 IS NULL OR kind = ?2)"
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
  g_autoptr (sqlite3_stmt) names =
      sow_sql_query (sql, "SELECT group_concat (name || char (10), '') FROM players", "");

  g_free (selection->names);
  selection->names = g_strdup (sow_sql_step (sql, names) ? sow_sql_get_text (names, 0) : "");

  g_array_set_size (selection->items, 0);
  while (sow_sql_step (sql, rows))
    {
      Item item = { .row = sqlite3_column_int64 (rows, 0),
                    .progress = sqlite3_column_int64 (rows, 1),
                    .seat = sqlite3_column_int (rows, 2) };

      g_array_append_val (selection->items, item);
    }
}

static void
read_page (SowSql *sql, gpointer data)
{
  const Page *page = data;

  for (guint i = 0; i < page->length; i++)
    {
      SowHistoryEntry *entry = page->items[i].entry;
      g_autoptr (sqlite3_stmt) game = sow_sql_query (
          sql, "SELECT n_events, played FROM games WHERE id = ?", "x", page->items[i].row);

      g_clear_object (&entry->heading);
      if (!sow_sql_step (sql, game))
        continue;

      entry->n_events = sqlite3_column_int (game, 0);
      entry->played = sqlite3_column_int64 (game, 1);
      entry->heading = sow_sql_read_heading (sql, page->items[i].row);
    }
}

/* Reads the run of unread entries around @position. A game that cannot be read keeps its place, as
 * an entry without a heading. */
static void
load_page (SowHistory *self, guint position)
{
  Item *items = (Item *) self->items->data;
  guint first = position, end;

  while (first % PAGE_LENGTH != 0 && items[first - 1].entry == NULL)
    first--;

  for (end = first; end < MIN (first + PAGE_LENGTH, self->items->len) && items[end].entry == NULL;
       end++)
    {
      items[end].entry = g_object_new (SOW_TYPE_HISTORY_ENTRY, NULL);
      items[end].entry->seat = items[end].seat;
    }

  sow_database_read (self->database, read_page, &(Page){ items + first, end - first }, NULL);
}

/* If the items stand for the same, moves the entry of the old one to the new one. */
static gboolean
carry_over (GArray *old_items, guint old_index, GArray *items, guint index)
{
  Item *old = &g_array_index (old_items, Item, old_index);
  Item *item = &g_array_index (items, Item, index);

  if (old->row != item->row || old->seat != item->seat || old->progress != item->progress ||
      (old->entry != NULL && old->entry->heading == NULL))
    return FALSE;

  item->entry = g_steal_pointer (&old->entry);
  return TRUE;
}

/* Reports only the stretch that differs, so that a view keeps its other rows and its place. */
static void
replace_items (SowHistory *self, GArray *items, gboolean may_keep)
{
  g_autoptr (GArray) old = g_steal_pointer (&self->items);
  guint most = may_keep ? MIN (old->len, items->len) : 0;
  guint head = 0, tail = 0;

  while (head < most && carry_over (old, head, items, head))
    head++;
  while (head + tail < most && carry_over (old, old->len - tail - 1, items, items->len - tail - 1))
    tail++;

  self->items = g_array_ref (items);
  if (head + tail < MAX (old->len, items->len))
    g_list_model_items_changed (G_LIST_MODEL (self), head, old->len - head - tail,
                                items->len - head - tail);
}

static GType
sow_history_get_item_type (GListModel *model)
{
  return SOW_TYPE_HISTORY_ENTRY;
}

static guint
sow_history_get_n_items (GListModel *model)
{
  return SOW_HISTORY (model)->items->len;
}

static gpointer
sow_history_get_item (GListModel *model, guint position)
{
  SowHistory *self = SOW_HISTORY (model);

  if (position >= self->items->len)
    return NULL;

  if (g_array_index (self->items, Item, position).entry == NULL)
    load_page (self, position);

  return g_object_ref (g_array_index (self->items, Item, position).entry);
}

static void
sow_history_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = sow_history_get_item_type;
  iface->get_n_items = sow_history_get_n_items;
  iface->get_item = sow_history_get_item;
}

static void
sow_history_finalize (GObject *object)
{
  SowHistory *self = SOW_HISTORY (object);

  g_clear_object (&self->database);
  g_array_unref (self->items);
  g_free (self->names);

  G_OBJECT_CLASS (sow_history_parent_class)->finalize (object);
}

static void
sow_history_class_init (SowHistoryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sow_history_finalize;
}

static void
sow_history_init (SowHistory *self)
{
  self->items = items_new ();
}

SowHistory *
sow_history_new (SowDatabase *database)
{
  SowHistory *self = g_object_new (SOW_TYPE_HISTORY, NULL);

  self->database = g_object_ref (database);

  return self;
}

gboolean
sow_history_select (SowHistory *self, const SowHistoryFilter *filter, GError **error)
{
  static const SowHistoryFilter everything = { 0 };
  g_autoptr (GArray) items = items_new ();
  Selection selection = { filter != NULL ? filter : &everything, items };
  g_autofree char *old_names = NULL;

  g_return_val_if_fail (SOW_IS_HISTORY (self), FALSE);

  if (!sow_database_read (self->database, select_items, &selection, error))
    {
      g_free (selection.names);
      return FALSE;
    }

  old_names = self->names;
  self->names = selection.names;
  replace_items (self, items, old_names != NULL && g_str_has_prefix (self->names, old_names));

  return TRUE;
}
