/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <string.h>

#include "class-checks.h"
#include "core/sow-random.h"
#include "lab/classroom/sheet/sow-workbook.h"
#include "workbooks.h"

#define STRINGS                                                                                    \
  "<sst><si><t>Name</t></si><si><t>Rule</t></si>"                                                  \
  "<si><r><t>山田</t></r><r><t> 花子</t></r><rPh><t>ヤマダ</t></rPh></si>"                  \
  "<si><t>stop at_x000D_\n20</t></si></sst>"
#define SHEET(rows) "<worksheet><sheetData>" rows "</sheetData></worksheet>"
#define INLINE(text) "<c t='inlineStr'><is><t>" text "</t></is></c>"

#define CONTENT(tables) "<content xmlns:table='urn:t' xmlns:text='urn:x'>" tables "</content>"
#define TABLE(rows) "<table:table>" rows "</table:table>"
#define ROW(cells) "<table:table-row>" cells "</table:table-row>"
#define CELL(text) "<table:table-cell><text:p>" text "</text:p></table:table-cell>"
#define ANN ROW (CELL ("Ann") CELL ("random"))

/* It consumes @file. */
static void
assert_reads (GBytes *file, const char *pattern)
{
  assert_class (file, &(SowClassChoices){ 0 }, pattern);
  g_bytes_unref (file);
}

static void
test_xlsx (void)
{
  assert_reads (pack_xlsx (STRINGS,
                           SHEET ("<row r='2'><c r='B2' t='s'><v>0</v></c>"
                                  "<c r='AA2' t='s'><v>1</v></c></row>"
                                  "<row><c r='A3'><v>47000.5</v></c><c t='s'><v>2</v></c>"
                                  "<c r='AA3' t='s'><v>3</v></c></row>"
                                  "<row r='7'><c r='B7' t='str'><f>LOWER(X1)</f><v>b&amp;o</v></c>"
                                  "<c r='AA7'><v>15</v></c></row>"),
                           SHEET ("")),
                "山田 花子=rule:turn >= 20|7 b&o: *");
}

static void
test_ods (void)
{
  assert_reads (
      pack_ods (CONTENT (TABLE (
          "<table:table-row table:number-rows-repeated='4'>"
          "<table:table-cell table:number-columns-repeated='16384'/></table:table-row>"
          "<table:table-row table:number-rows-repeated='2'><table:table-cell>"
          "<annotation><text:p>late</text:p></annotation>"
          "<text:p>Ann<text:s/><text:span>B</text:span>.</text:p><text:p>Lee</text:p>"
          "</table:table-cell><table:covered-table-cell/>" CELL (
              "random") "</table:table-row>" ROW (CELL ("Bo") "<table:table-cell/>" CELL ("15"))))),
      "Ann B. Lee=random|Ann B. Lee=random|7 Bo: *");
}

static void
test_first_sheet_with_entries (void)
{
  assert_reads (pack_xlsx (STRINGS, SHEET ("<row>" INLINE ("Ann") INLINE ("random") "</row>"),
                           SHEET ("<row>" INLINE ("Bo") INLINE ("optimal") "</row>")),
                "Ann=random|");
  assert_reads (pack_ods (CONTENT (TABLE ("") TABLE (ROW (CELL ("Write a rule such as"))
                                                         ROW (CELL ("stop at 20"))) TABLE (ANN))),
                "Ann=random|");
  assert_reads (pack_ods (CONTENT (TABLE (""))), "The file has no entries*");
}

static void
test_damaged (void)
{
  g_autoptr (GBytes) whole = pack_ods (CONTENT (TABLE (ANN)));

  for (gsize size = 4; size < g_bytes_get_size (whole); size += 7)
    assert_reads (g_bytes_new_from_bytes (whole, 0, size), "The workbook is damaged*");

  assert_reads (pack_ods ("<content>" TABLE (ANN)), "The workbook is damaged*");
  assert_reads (pack_ods (""), "The workbook is damaged*");
  assert_reads (pack_xlsx (STRINGS, SHEET ("<row><c t='s'><v>4</v></c></row>"), SHEET ("")),
                "The workbook is damaged*");
}

/* Whichever byte is spoilt, the class is either read as it was saved or refused. */
static void
test_never_misread (void)
{
  SowRandom random;

  sow_random_init (&random, 1);
  for (guint i = 0; i < 300; i++)
    {
      gsize size;
      guint8 *data = g_bytes_unref_to_data (pack_ods (CONTENT (TABLE (ANN))), &size);
      g_autoptr (GBytes) file = g_bytes_new_take (data, size);
      g_autofree char *summary = NULL;

      data[4 + sow_random_below (&random, size - 4)] ^= 1 + sow_random_below (&random, 255);
      summary = summarize_class (file, &(SowClassChoices){ 0 });
      if (strchr (summary, '|') != NULL)
        g_assert_cmpstr (summary, ==, "Ann=random|");
    }
}

static void
test_locked_or_of_another_kind (void)
{
  static const char excel[] = "\xd0\xcf\x11\xe0....E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e";
  static const char *const calc[] = { "META-INF/manifest.xml",
                                      "<manifest><encryption-data/></manifest>", NULL };
  static const char *const other[] = { "Index/Document.iwa", "cells", NULL };

  assert_reads (g_bytes_new_static (excel, sizeof excel), "*locked with a password*");
  assert_reads (pack_zip (calc, NULL), "*locked with a password*");
  assert_reads (pack_zip (other, "oink"), "*locked with a password*");

  assert_reads (g_bytes_new_static (excel, 8), "*save it as .xlsx, .ods or CSV");
  assert_reads (pack_zip (other, NULL), "*save it as .xlsx, .ods or CSV");
}

static void
test_too_large (void)
{
  g_autofree char *blanks = g_strnfill (SOW_MAX_UNPACKED_SIZE + 1, ' ');
  g_autofree char *repeated = g_strdup_printf (
      CONTENT (TABLE ("<table:table-row table:number-rows-repeated='1000000'>"
                      "<table:table-cell table:number-columns-repeated='16384'>"
                      "<text:p>%.1000s</text:p></table:table-cell></table:table-row>")),
      blanks);

  assert_reads (pack_ods (blanks), "The workbook unpacks to more than 32 MiB*");
  assert_reads (pack_ods (repeated), "The workbook unpacks to more than 32 MiB*");
}

static void
test_no_entities (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "secret", NULL);
  g_autofree char *outside =
      g_strdup_printf ("<!DOCTYPE content [<!ENTITY e SYSTEM '%s'>]>" CONTENT (
                           TABLE (ROW (CELL ("&e;") CELL ("random")))),
                       path);

  g_assert_cmpint (g_mkdir_with_parents (g_get_user_data_dir (), 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, "Secret", -1, NULL));

  assert_reads (pack_ods (outside), "The workbook is damaged*");
  assert_reads (pack_ods ("<!DOCTYPE content [<!ENTITY e 'Ann'>]>" CONTENT (TABLE (ANN))),
                "The workbook is damaged*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/workbook/xlsx", test_xlsx);
  g_test_add_func ("/workbook/ods", test_ods);
  g_test_add_func ("/workbook/first-sheet-with-entries", test_first_sheet_with_entries);
  g_test_add_func ("/workbook/damaged", test_damaged);
  g_test_add_func ("/workbook/never-misread", test_never_misread);
  g_test_add_func ("/workbook/locked-or-of-another-kind", test_locked_or_of_another_kind);
  g_test_add_func ("/workbook/too-large", test_too_large);
  g_test_add_func ("/workbook/no-entities", test_no_entities);

  return g_test_run ();
}
