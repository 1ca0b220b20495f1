/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "store/sow-kept-rules.h"

#include "core/sow-text.h"
#include "store/sow-database-private.h"

typedef struct
{
  const char *name;
  const char *text;
} Edit;

static void
kept_rule_free (gpointer data)
{
  SowKeptRule *rule = data;

  g_free (rule->name);
  g_free (rule->text);
  g_free (rule);
}

static int
compare_rules (gconstpointer a, gconstpointer b)
{
  return sow_text_collate ((*(SowKeptRule *const *) a)->name, (*(SowKeptRule *const *) b)->name);
}

static void
list_rules (SowSql *sql, gpointer rules)
{
  g_autoptr (sqlite3_stmt) rows = sow_sql_query (sql, "SELECT name, text FROM rules", "");

  g_ptr_array_set_size (rules, 0);
  while (sow_sql_step (sql, rows))
    {
      SowKeptRule *rule = g_new (SowKeptRule, 1);

      rule->name = sow_text_printable (sow_sql_get_text (rows, 0));
      rule->text = g_utf8_make_valid (sow_sql_get_text (rows, 1), -1);
      g_ptr_array_add (rules, rule);
    }
}

static void
keep_rule (SowSql *sql, gpointer data)
{
  const Edit *edit = data;
  g_autofree char *key = sow_text_fold (edit->name);

  sow_sql_run (sql, "REPLACE INTO rules (key, name, text) VALUES (?, ?, ?)", "sss", key, edit->name,
               edit->text);
}

static void
delete_rule (SowSql *sql, gpointer key)
{
  sow_sql_run (sql, "DELETE FROM rules WHERE key = ?", "s", key);
}

GPtrArray *
sow_database_list_rules (SowDatabase *self, GError **error)
{
  g_autoptr (GPtrArray) rules = g_ptr_array_new_with_free_func (kept_rule_free);

  if (!sow_database_read (self, list_rules, rules, error))
    return NULL;

  g_ptr_array_sort (rules, compare_rules);
  return g_steal_pointer (&rules);
}

gboolean
sow_database_keep_rule (SowDatabase *self, const char *name, const char *text, GError **error)
{
  g_autofree char *stripped = g_strstrip (g_strdup (name));
  Edit edit = { stripped, text };

  return sow_check_name (stripped, error) && sow_database_write (self, keep_rule, &edit, error);
}

gboolean
sow_database_delete_rule (SowDatabase *self, const char *name, GError **error)
{
  g_autofree char *key = sow_text_fold (name);

  return sow_database_write (self, delete_rule, key, error);
}
