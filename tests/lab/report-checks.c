/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "report-checks.h"

#include "chart/sow-chart-export.h"

static SowTable *
get_table (SowReport *report, const char *figure)
{
  g_assert_nonnull (sow_report_find_figure (report, figure));

  return sow_report_find_figure (report, figure)->table;
}

static void
assert_finite (const char *text)
{
  g_assert_false (g_regex_match_simple ("\\b(nan|inf)\\b|\\(null\\)", text, G_REGEX_CASELESS, 0));
}

static void
assert_drawable (SowChart *chart)
{
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp ("sowitzer-XXXXXX.pdf", &stream, NULL);
  g_autoptr (GError) error = NULL;

  sow_chart_export (chart, file, &error);
  g_file_delete (file, NULL, NULL);
  g_assert_no_error (error);
}

SowPigArena *
new_pig_arena (const char *variant, int goal)
{
  SowPigSettings settings = { sow_pig_variant_find (variant, "variant", NULL), goal };

  return sow_pig_arena_new (&settings, NULL);
}

SowEntries *
new_entries (const SowCatalog *catalog, const char *const *strategies)
{
  SowEntries *entries = sow_entries_new (catalog);

  for (; *strategies != NULL; strategies++)
    g_assert_true (sow_entries_add (entries, NULL, *strategies, NULL));

  return entries;
}

double
get_number (SowReport *report, const char *figure, guint row, const char *key)
{
  SowTable *table = get_table (report, figure);

  return sow_table_get_number (table, row, sow_table_find_column (table, key));
}

const char *
get_text (SowReport *report, const char *figure, guint row, const char *key)
{
  SowTable *table = get_table (report, figure);

  return sow_table_get_text (table, row, sow_table_find_column (table, key));
}

guint
count_rows (SowReport *report, const char *figure)
{
  return sow_table_get_n_rows (get_table (report, figure));
}

void
assert_presentable (SowReport *report)
{
  g_autoptr (GVariant) data = sow_report_to_data (report);
  g_autofree char *printed = g_variant_print (data, FALSE);
  g_autofree char *text = sow_report_to_text (report);
  const SowFigure *figure;

  assert_finite (printed);
  assert_finite (text);

  for (guint i = 0; (figure = sow_report_get_figure (report, i)) != NULL; i++)
    {
      g_autofree char *csv = sow_report_to_csv (report, figure);

      assert_finite (csv);
      if (figure->chart != NULL)
        assert_drawable (figure->chart);
    }
}
