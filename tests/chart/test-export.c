/* SPDX-License-Identifier: MIT */

#include <locale.h>

#include "chart/sow-chart-export.h"
#include "samples.h"

static GFile *
get_file (const char *name)
{
  g_assert_cmpint (g_mkdir_with_parents (g_get_user_data_dir (), 0700), ==, 0);
  return g_file_new_build_filename (g_get_user_data_dir (), name, NULL);
}

static char *
export_to (SowChart *chart, const char *name, gsize *length)
{
  g_autoptr (GFile) file = get_file (name);
  g_autoptr (GError) error = NULL;
  char *contents = NULL;

  sow_chart_export (chart, file, &error);
  g_assert_no_error (error);
  g_assert_true (g_file_load_contents (file, NULL, &contents, length, NULL, NULL));

  return contents;
}

static void
assert_well_formed (const char *xml)
{
  static const GMarkupParser parser = { 0 };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, NULL, NULL);

  g_assert_true (g_markup_parse_context_parse (context, xml, -1, NULL));
  g_assert_true (g_markup_parse_context_end_parse (context, NULL));
}

static void
test_formats (void)
{
  for (guint kind = 0; kind < N_SAMPLE_KINDS; kind++)
    {
      g_autoptr (SowChart) chart = sample_new (kind, 6, TRUE);
      gsize length;
      g_autofree char *png = export_to (chart, "chart.PNG", NULL);
      g_autofree char *svg = export_to (chart, "chart.svg", NULL);
      g_autofree char *pdf = export_to (chart, "a.svg.pdf", &length);

      g_assert_true (g_str_has_prefix (png, "\x89PNG"));
      g_assert_true (g_str_has_prefix (pdf, "%PDF-"));
      g_assert_cmpstr (pdf + length - 6, ==, "%%EOF\n");
      g_assert_nonnull (strstr (svg, "<svg"));
      g_assert_null (strstr (svg, "<b>"));
      assert_well_formed (svg);
    }
}

static void
test_decimal_comma (void)
{
  g_autoptr (SowChart) chart = sample_new (0, 3, FALSE);
  g_autofree char *svg = NULL;

  g_assert_nonnull (setlocale (LC_NUMERIC, "de_DE.UTF-8"));
  svg = export_to (chart, "chart.svg", NULL);
  g_assert_nonnull (setlocale (LC_NUMERIC, "C"));

  g_assert_true (g_regex_match_simple (" d=\"M [0-9]+\\.[0-9]", svg, 0, 0));
  g_assert_false (g_regex_match_simple (" d=\"[^\"]*,", svg, 0, 0));
}

static void
test_refusals (void)
{
  static const char *const names[] = { "chart.jpg", "png", "chart.png.txt", "chart." };
  g_autoptr (SowChart) chart = sample_new (0, 2, FALSE);
  g_autoptr (GFile) nowhere = get_file ("missing/chart.png");
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GFile) file = get_file (names[i]);

      g_assert_false (sow_chart_export (chart, file, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME);
      g_assert_false (g_file_query_exists (file, NULL));
      g_clear_error (&error);
    }

  g_assert_false (sow_chart_export (chart, nowhere, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/export/formats", test_formats);
  g_test_add_func ("/export/decimal-comma", test_decimal_comma);
  g_test_add_func ("/export/refusals", test_refusals);

  return g_test_run ();
}
