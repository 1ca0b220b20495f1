/* SPDX-License-Identifier: MIT */

#include <glib/gstdio.h>
#include <locale.h>
#include <signal.h>
#include <sys/resource.h>

#include "chart/kinds/sow-ranking-chart.h"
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

static SowChart *
new_chart_saying (const char *text)
{
  SowRankingChart *chart = sow_ranking_chart_new (text, &(SowAxis){ text });

  sow_ranking_chart_add (chart, &(SowRankingEntry){ text, 0.5, 0.4, 0.6, 0.5 });
  sow_ranking_chart_set_reference (chart, 0.5, text);
  sow_chart_set_footnote (SOW_CHART (chart), text);

  return SOW_CHART (chart);
}

/* The window draws on a recording surface, which is as strict about text as a PDF is. */
static void
test_any_text (void)
{
  static const char *const texts[] = { "A\xef\xbf\xbe", "\xef\xb7\x90", "\xf4\x8f\xbf\xbf",
                                       "\xed\xa0\x80",  "caf\xe9",      "\1\t\n\u2028" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (SowChart) chart = new_chart_saying (texts[i]);
      g_autofree char *pdf = export_to (chart, "chart.pdf", NULL);
      g_autofree char *svg = export_to (chart, "chart.svg", NULL);
      cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR, NULL);
      cairo_t *cr = cairo_create (surface);
      SowChartStyle style = sample_style (14);

      g_assert_true (g_str_has_prefix (pdf, "%PDF-"));
      assert_well_formed (svg);
      sow_chart_draw (chart, cr, &style, 400);
      g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
      cairo_destroy (cr);
      cairo_surface_destroy (surface);
    }
}

static void
test_keeps_permissions (void)
{
  g_autoptr (SowChart) chart = sample_new (0, 2, FALSE);
  g_autoptr (GFile) file = get_file ("private.svg");
  GStatBuf status;

  g_assert_true (g_file_set_contents_full (g_file_peek_path (file), "old", -1, 0, 0600, NULL));
  g_assert_true (sow_chart_export (chart, file, NULL));
  g_assert_cmpint (g_stat (g_file_peek_path (file), &status), ==, 0);
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
  g_assert_cmpint (status.st_size, >, 3);
}

/* A limit on the size of files stands in for a full disk. */
static void
test_full_disk (void)
{
  g_autoptr (SowChart) chart = sample_new (0, 2, FALSE);
  g_autoptr (GFile) old = get_file ("old.svg");
  g_autoptr (GFile) fresh = get_file ("fresh.svg");
  g_autofree char *before = export_to (chart, "old.svg", NULL);
  g_autofree char *after = NULL;
  g_autoptr (GError) error = NULL;
  struct rlimit limit;
  gboolean written;

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_cmpint (getrlimit (RLIMIT_FSIZE, &limit), ==, 0);
  g_assert_cmpint (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 100, limit.rlim_max }), ==, 0);
  written = sow_chart_export (chart, old, &error) || sow_chart_export (chart, fresh, NULL);
  g_assert_cmpint (setrlimit (RLIMIT_FSIZE, &limit), ==, 0);

  g_assert_false (written);
  g_assert_nonnull (strstr (error->message, "/old.svg: "));
  g_assert_true (g_file_load_contents (old, NULL, &after, NULL, NULL, NULL));
  g_assert_cmpstr (after, ==, before);
  g_assert_false (g_file_query_exists (fresh, NULL));
}

/* However tall a chart is, printing keeps all of it on the page. */
static void
test_fits_a_page (void)
{
  for (guint kind = 0; kind < N_SAMPLE_KINDS; kind++)
    {
      g_autoptr (SowChart) chart = sample_new (kind, 60, TRUE);
      cairo_surface_t *page = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
      cairo_t *cr = cairo_create (page);
      double x, y, width, height;

      sow_chart_draw_to_fit (chart, cr, 500, 400);
      cairo_recording_surface_ink_extents (page, &x, &y, &width, &height);
      cairo_destroy (cr);
      cairo_surface_destroy (page);

      g_assert_true (x >= 0 && y >= 0 && x + width <= 500 && y + height <= 400);
      g_assert_true (width > 450 || height > 360);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/export/formats", test_formats);
  g_test_add_func ("/export/decimal-comma", test_decimal_comma);
  g_test_add_func ("/export/refusals", test_refusals);
  g_test_add_func ("/export/any-text", test_any_text);
  g_test_add_func ("/export/keeps-permissions", test_keeps_permissions);
  g_test_add_func ("/export/fits-a-page", test_fits_a_page);
  g_test_add_func ("/export/full-disk", test_full_disk);

  return g_test_run ();
}
