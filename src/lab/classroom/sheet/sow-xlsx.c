/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <string.h>

#include "lab/classroom/sheet/sow-package.h"

/* Excel's workbook. Its main part lists the sheets by ids, a second part says which file each id
 * stands for, and most cells hold only a number in a third part, which is a list of strings. */

#define RELATIONSHIPS_PART "xl/_rels/workbook.xml.rels"

typedef struct
{
  SowPackage *package;
  GHashTable *paths_by_id;
  GPtrArray *sheet_ids;
  char *strings_path;
  GPtrArray *strings;

  /* The cell or shared string that is being read. Rows and columns count from 1. */
  guint row;
  guint column;
  gboolean is_shared;
  GString *text;
  gboolean in_text;
  /* Japanese names come with a guide to saying them, which is no part of the name. */
  gboolean in_guide;
} Reader;

static void
start_in_relationships (gpointer data, const SowElement *element)
{
  Reader *reader = data;
  g_autofree char *id = sow_element_dup (element, "Id");
  g_autofree char *type = sow_element_dup (element, "Type");
  g_autofree char *target = sow_element_dup (element, "Target");
  g_autofree char *path = NULL;

  if (id == NULL || type == NULL || target == NULL)
    return;

  path = *target == '/' ? g_strdup (target + 1) : g_strconcat ("xl/", target, NULL);
  if (g_str_has_suffix (type, "/worksheet"))
    g_hash_table_insert (reader->paths_by_id, g_steal_pointer (&id), g_steal_pointer (&path));
  else if (g_str_has_suffix (type, "/sharedStrings") && reader->strings_path == NULL)
    reader->strings_path = g_steal_pointer (&path);
}

static void
start_in_workbook (gpointer data, const SowElement *element)
{
  Reader *reader = data;
  char *id = g_str_equal (element->name, "sheet") ? sow_element_dup (element, "id") : NULL;

  if (id != NULL)
    g_ptr_array_add (reader->sheet_ids, id);
}

/* Returns the column of a reference such as "AB12", or @fallback. */
static guint
read_column (const char *reference, guint fallback)
{
  guint column = 0;

  for (; reference != NULL && g_ascii_isupper (*reference); reference++)
    column = MIN (column * 26 + (*reference - 'A' + 1), SOW_SHEET_MAX_COLUMNS + 1);

  return column > 0 ? column : fallback;
}

static void
start_cell (Reader *reader, const SowElement *element)
{
  g_autofree char *reference = sow_element_dup (element, "r");
  g_autofree char *type = sow_element_dup (element, "t");

  reader->column = read_column (reference, reader->column + 1);
  reader->is_shared = g_strcmp0 (type, "s") == 0;
}

/* Sheets and the list of strings write their text alike, so one set of functions reads both. */
static void
start_in_cells (gpointer data, const SowElement *element)
{
  Reader *reader = data;

  reader->in_text = g_str_equal (element->name, "t") || g_str_equal (element->name, "v");
  reader->in_guide |= g_str_equal (element->name, "rPh");

  if (g_str_equal (element->name, "c"))
    start_cell (reader, element);
  else if (g_str_equal (element->name, "row"))
    {
      reader->row = sow_element_get_count (element, "r", reader->row + 1);
      reader->column = 0;
    }
}

static void
add_text (gpointer data, const char *text, gsize length)
{
  Reader *reader = data;

  if (reader->in_text && !reader->in_guide)
    g_string_append_len (reader->text, text, length);
}

static void
end_cell (Reader *reader)
{
  const char *text = reader->text->str;
  guint64 index;

  if (*text == '\0')
    return;

  if (!reader->is_shared)
    sow_package_put (reader->package, reader->row, reader->column - 1, text);
  else if (g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT, &index, NULL) &&
           index < reader->strings->len)
    sow_package_put (reader->package, reader->row, reader->column - 1,
                     reader->strings->pdata[index]);
  else
    sow_package_fail_damaged (reader->package);
}

static void
end_in_cells (gpointer data, const char *name)
{
  Reader *reader = data;
  gboolean is_string = g_str_equal (name, "si");

  reader->in_text = FALSE;
  reader->in_guide &= !g_str_equal (name, "rPh");
  if (!is_string && !g_str_equal (name, "c"))
    return;

  /* This is how Excel writes a carriage return. */
  if (strstr (reader->text->str, "_x000D_") != NULL)
    {
      g_auto (GStrv) lines = g_strsplit (reader->text->str, "_x000D_", -1);
      g_autofree char *joined = g_strjoinv (" ", lines);

      g_string_assign (reader->text, joined);
    }

  if (!is_string)
    end_cell (reader);
  else if (sow_package_spend (reader->package, reader->text->len + sizeof (GString)))
    g_ptr_array_add (reader->strings, g_strdup (reader->text->str));
  g_string_truncate (reader->text, 0);
}

void
sow_package_read_xlsx (SowPackage *self)
{
  static const SowPartReader relationships = { start_in_relationships };
  static const SowPartReader workbook = { start_in_workbook };
  static const SowPartReader cells = { start_in_cells, end_in_cells, add_text };
  g_autoptr (GHashTable) paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GPtrArray) sheet_ids = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) text = g_string_new (NULL);
  Reader reader = { self, paths, sheet_ids, .strings = strings, .text = text };

  sow_package_parse (self, RELATIONSHIPS_PART, &relationships, &reader);
  sow_package_parse (self, SOW_XLSX_MAIN_PART, &workbook, &reader);
  if (reader.strings_path != NULL)
    sow_package_parse (self, reader.strings_path, &cells, &reader);

  for (guint i = 0; i < sheet_ids->len; i++)
    {
      const char *path = g_hash_table_lookup (paths, sheet_ids->pdata[i]);

      /* A tab may hold a chart instead of cells. */
      if (path == NULL)
        continue;

      reader.row = 0;
      sow_package_add_sheet (self);
      sow_package_parse (self, path, &cells, &reader);
    }

  g_free (reader.strings_path);
}
