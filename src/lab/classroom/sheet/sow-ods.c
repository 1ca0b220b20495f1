/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/classroom/sheet/sow-package.h"

/* LibreOffice's workbook. All sheets are in one part, where a run of equal rows or cells is written
 * once, with a count. Each cell has its text as it is shown. */

#define CONTENT_PART "content.xml"

typedef struct
{
  SowPackage *package;
  /* The row that is being read: its number, how often it is repeated, and its cells' texts. */
  guint row;
  guint row_repeats;
  GPtrArray *cells;

  /* The cell that is being read. The depth counts the elements that are open, from the cell's own,
   * and is 0 between cells. */
  guint cell_repeats;
  guint depth;
  gboolean in_paragraph;
  GString *text;
} Reader;

static void
start_in_manifest (gpointer package, const SowElement *element)
{
  if (g_str_equal (element->name, "encryption-data"))
    sow_package_fail_locked (package);
}

/* A cell's text is in the paragraphs directly inside it. Deeper ones belong to comments and
 * drawings. */
static void
start_in_cell (Reader *reader, const char *name)
{
  static const char *const gaps[] = { "p", "s", "tab", "line-break", NULL };

  if (++reader->depth == 2)
    reader->in_paragraph = g_str_equal (name, "p");
  if (reader->in_paragraph && reader->text->len > 0 && g_strv_contains (gaps, name))
    g_string_append_c (reader->text, ' ');
}

static void
start_in_content (gpointer data, const SowElement *element)
{
  Reader *reader = data;

  if (reader->depth > 0)
    start_in_cell (reader, element->name);
  else if (g_str_has_suffix (element->name, "table-cell"))
    {
      reader->cell_repeats = sow_element_get_count (element, "number-columns-repeated", 1);
      reader->depth = 1;
    }
  else if (g_str_equal (element->name, "table-row"))
    reader->row_repeats = sow_element_get_count (element, "number-rows-repeated", 1);
  else if (g_str_equal (element->name, "table"))
    {
      sow_package_add_sheet (reader->package);
      reader->row = 1;
    }
}

static void
add_text (gpointer data, const char *text, gsize length)
{
  Reader *reader = data;

  if (reader->in_paragraph)
    g_string_append_len (reader->text, text, length);
}

static void
end_cell (Reader *reader)
{
  guint first = reader->cells->len;
  guint end = MIN (first + reader->cell_repeats, SOW_SHEET_MAX_COLUMNS);

  g_ptr_array_set_size (reader->cells, end);
  for (guint column = first; column < end && reader->text->len > 0; column++)
    if (sow_package_spend (reader->package, reader->text->len))
      reader->cells->pdata[column] = g_strdup (reader->text->str);

  g_string_truncate (reader->text, 0);
}

static void
end_row (Reader *reader)
{
  GPtrArray *cells = reader->cells;

  while (cells->len > 0 && cells->pdata[cells->len - 1] == NULL)
    g_ptr_array_set_size (cells, cells->len - 1);

  for (guint i = 0; cells->len > 0 && reader->package->error == NULL &&
                    i < MIN (reader->row_repeats, SOW_SHEET_MAX_ROWS);
       i++)
    for (guint column = 0; column < cells->len; column++)
      if (cells->pdata[column] != NULL)
        sow_package_put (reader->package, reader->row + i, column, cells->pdata[column]);

  reader->row += reader->row_repeats;
  g_ptr_array_set_size (cells, 0);
}

static void
end_in_content (gpointer data, const char *name)
{
  Reader *reader = data;

  if (reader->depth == 0 && g_str_equal (name, "table-row"))
    end_row (reader);
  else if (reader->depth == 1)
    end_cell (reader);
  else if (reader->depth == 2)
    reader->in_paragraph = FALSE;

  reader->depth -= reader->depth > 0;
}

void
sow_package_read_ods (SowPackage *self)
{
  static const SowPartReader manifest = { start_in_manifest };
  static const SowPartReader content = { start_in_content, end_in_content, add_text };
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) text = g_string_new (NULL);
  Reader reader = { self, .cells = cells, .text = text };

  sow_package_parse (self, SOW_ODS_MANIFEST, &manifest, self);
  sow_package_parse (self, CONTENT_PART, &content, &reader);
}
