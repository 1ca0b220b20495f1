/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "store/sow-saved-classes.h"

#include <string.h>

#include "core/json/sow-json.h"
#include "core/sow-data.h"
#include "core/sow-reader.h"
#include "core/sow-text.h"
#include "store/sow-database-private.h"

/* Pupils' names must not linger in the file, so SQLite is told to overwrite whatever it frees. */
#define OVERWRITE_FREED_SPACE "PRAGMA secure_delete = ON;"

typedef struct
{
  gboolean named;
  GPtrArray *classes;
} Listing;

static void
entry_free (gpointer data)
{
  SowSavedEntry *entry = data;

  g_free (entry->name);
  g_free (entry->text);
  g_free (entry->strategy);
  g_free (entry->guest);
  g_free (entry);
}

static char *
write_data (const SowSavedClass *saved)
{
  GVariantBuilder object = SOW_DATA_OBJECT_INIT;
  GVariantBuilder entries = SOW_DATA_LIST_INIT;
  g_autoptr (GVariant) data = NULL;

  for (guint i = 0; i < saved->entries->len; i++)
    {
      const SowSavedEntry *entry = saved->entries->pdata[i];
      GVariantBuilder item = SOW_DATA_OBJECT_INIT;

      sow_data_add_string (&item, "name", entry->name);
      sow_data_add_string (&item, "text", entry->text);
      if (entry->strategy != NULL)
        sow_data_add_string (&item, "strategy", entry->strategy);
      if (entry->guest != NULL)
        sow_data_add_boolean (&item, "handed_in", TRUE);
      g_variant_builder_add (&entries, "v", g_variant_builder_end (&item));
    }

  sow_data_add (&object, "settings", saved->settings);
  sow_data_add (&object, "entries", g_variant_builder_end (&entries));
  data = sow_data_end (&object);

  return sow_json_write (data, SOW_JSON_COMPACT);
}

/* A row that has been spoilt gives as much as can be read of it, and costs no other class. */
static SowSavedClass *
read_class (const char *id, const char *name, const char *json)
{
  g_autoptr (GVariant) data = sow_json_read (json, strlen (json), NULL);
  g_auto (SowReader) reader = sow_reader_open (data);
  g_auto (SowReader) settings = sow_reader_open_member (&reader, "settings");
  SowSavedClass *saved = sow_saved_class_new (id, name, settings.object);
  gsize length = sow_reader_length (&reader, "entries", 0, SOW_JSON_MAX_ITEMS);

  for (gsize i = 0; i < length; i++)
    {
      g_auto (SowReader) item = sow_reader_open_item (&reader, "entries", i);
      g_autofree char *pupil = sow_reader_string (&item, "name");
      g_autofree char *text = sow_reader_string (&item, "text");
      g_autofree char *strategy =
          sow_reader_has (&item, "strategy") ? sow_reader_string (&item, "strategy") : NULL;
      SowSavedEntry *entry = sow_saved_class_add (saved, pupil, text, strategy);

      if (sow_reader_has (&item, "handed_in") && sow_reader_boolean (&item, "handed_in"))
        entry->guest = g_strdup (pupil);
    }

  return saved;
}

static void
list_classes (SowSql *sql, gpointer data)
{
  Listing *listing = data;
  g_autoptr (sqlite3_stmt) rows = sow_sql_query (
      sql, "SELECT id, name, data FROM classes WHERE (name IS NOT NULL) = ?", "i", listing->named);

  g_ptr_array_set_size (listing->classes, 0);
  while (sow_sql_step (sql, rows))
    {
      g_autofree char *id = sow_text_printable (sow_sql_get_text (rows, 0));
      g_autofree char *name = sow_text_printable (sow_sql_get_text (rows, 1));

      g_ptr_array_add (listing->classes,
                       read_class (id, listing->named ? name : NULL, sow_sql_get_text (rows, 2)));
    }
}

static GPtrArray *
list (SowDatabase *self, gboolean named, GError **error)
{
  g_autoptr (GPtrArray) classes =
      g_ptr_array_new_with_free_func ((GDestroyNotify) sow_saved_class_free);
  Listing listing = { named, classes };

  return sow_database_read (self, list_classes, &listing, error) ? g_steal_pointer (&classes)
                                                                 : NULL;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return sow_text_collate ((*(SowSavedClass *const *) a)->name,
                           (*(SowSavedClass *const *) b)->name);
}

static void
save_class (SowSql *sql, gpointer data)
{
  const SowSavedClass *saved = data;
  g_autofree char *json = write_data (saved);

  sow_sql_run_script (sql, OVERWRITE_FREED_SPACE);
  sow_sql_run (sql, "REPLACE INTO classes (id, name, data) VALUES (?, ?, ?)", "sss", saved->id,
               saved->name, json);
}

/* SQLite leaves copies of a row behind when it moves rows between pages. Emptying the table wipes
 * all of its pages, so the other classes wait in memory meanwhile. */
static void
delete_class (SowSql *sql, gpointer id)
{
  sow_sql_run_script (sql, OVERWRITE_FREED_SPACE "PRAGMA temp_store = MEMORY");
  sow_sql_run (sql, "CREATE TEMP TABLE others AS SELECT * FROM classes WHERE id != ?", "s", id);
  sow_sql_run_script (sql, "DELETE FROM classes; INSERT INTO classes SELECT * FROM others");
}

SowSavedClass *
sow_saved_class_new (const char *id, const char *name, GVariant *settings)
{
  SowSavedClass *self = g_new (SowSavedClass, 1);

  self->id = g_strdup (id);
  self->name = g_strdup (name);
  self->settings = g_variant_ref_sink (settings != NULL ? settings : g_variant_new ("a{sv}", NULL));
  self->entries = g_ptr_array_new_with_free_func (entry_free);

  return self;
}

SowSavedClass *
sow_saved_class_copy (const SowSavedClass *self)
{
  SowSavedClass *copy = sow_saved_class_new (self->id, self->name, self->settings);

  for (guint i = 0; i < self->entries->len; i++)
    {
      const SowSavedEntry *entry = self->entries->pdata[i];

      sow_saved_class_add (copy, entry->name, entry->text, entry->strategy)->guest =
          g_strdup (entry->guest);
    }

  return copy;
}

void
sow_saved_class_free (SowSavedClass *self)
{
  g_free (self->id);
  g_free (self->name);
  g_variant_unref (self->settings);
  g_ptr_array_unref (self->entries);
  g_free (self);
}

gboolean
sow_saved_class_equal (const SowSavedClass *self, const SowSavedClass *other)
{
  if (!g_str_equal (self->id, other->id) || g_strcmp0 (self->name, other->name) != 0 ||
      !g_variant_equal (self->settings, other->settings) ||
      self->entries->len != other->entries->len)
    return FALSE;

  for (guint i = 0; i < self->entries->len; i++)
    {
      const SowSavedEntry *a = self->entries->pdata[i];
      const SowSavedEntry *b = other->entries->pdata[i];

      if (!g_str_equal (a->name, b->name) || !g_str_equal (a->text, b->text) ||
          g_strcmp0 (a->strategy, b->strategy) != 0 || g_strcmp0 (a->guest, b->guest) != 0)
        return FALSE;
    }

  return TRUE;
}

void
sow_saved_classes_sort (GPtrArray *classes)
{
  g_ptr_array_sort (classes, compare_names);
}

SowSavedEntry *
sow_saved_class_add (SowSavedClass *self, const char *name, const char *text, const char *strategy)
{
  SowSavedEntry *entry = g_new (SowSavedEntry, 1);

  *entry = (SowSavedEntry){ g_strdup (name), g_strdup (text), g_strdup (strategy) };
  g_ptr_array_add (self->entries, entry);

  return entry;
}

GPtrArray *
sow_database_list_classes (SowDatabase *self, GError **error)
{
  GPtrArray *classes = list (self, TRUE, error);

  if (classes != NULL)
    sow_saved_classes_sort (classes);

  return classes;
}

GPtrArray *
sow_database_list_unnamed_classes (SowDatabase *self, GError **error)
{
  return list (self, FALSE, error);
}

gboolean
sow_database_save_class (SowDatabase *self, const SowSavedClass *saved, GError **error)
{
  return sow_database_write (self, save_class, (gpointer) saved, error);
}

gboolean
sow_database_delete_class (SowDatabase *self, const char *id, GError **error)
{
  return sow_database_write (self, delete_class, (gpointer) id, error);
}
