/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <locale.h>
#include <math.h>

#include "lab/report/sow-format.h"
#include "lab/report/sow-table-writers.h"

#define assert_takes(text, expected)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *taken = (text);                                                               \
    g_assert_cmpstr (taken, ==, expected);                                                         \
  }                                                                                                \
  G_STMT_END

static SowTable *
new_sample (void)
{
  static const SowColumn columns[] = {
    { "name", "Name", SOW_CELL_TEXT },   { "wins", "Wins", SOW_CELL_COUNT },
    { "rate", "Rate", SOW_CELL_CHANCE }, { "best", NULL, SOW_CELL_BOOLEAN },
    { NULL, "Note", SOW_CELL_TEXT },
  };
  SowTable *table = sow_table_new ("rows", columns, G_N_ELEMENTS (columns));

  sow_table_add_text (table, "=1+1");
  sow_table_add (table, 1e12, 0.25, TRUE);
  sow_table_add_text (table, "a\033[2J");
  sow_table_add_text (table, "王, \"小\"");
  sow_table_add (table, 3, NAN, FALSE);
  sow_table_add_text (table, NULL);

  return table;
}

static void
test_text (void)
{
  g_autoptr (SowTable) table = new_sample ();

  assert_takes (sow_table_to_text (table), "Name               Wins    Rate  Note\n"
                                           "────────  ─────────────  ──────  ─────\n"
                                           "=1+1      1000000000000  25.00%  a�[2J\n"
                                           "王, \"小\"              3       –  –\n");
}

static void
test_csv_in_any_locale (void)
{
  g_autoptr (SowTable) table = new_sample ();
  g_autoptr (SowReportInputs) inputs = sow_report_inputs_new ();

  sow_report_inputs_add_int (inputs, "seed", "Seed", G_MAXINT64);
  g_assert_nonnull (setlocale (LC_NUMERIC, "de_DE.UTF-8"));

  assert_takes (sow_table_format_cell (table, 0, 2), "25,00%");
  assert_takes (sow_report_inputs_describe (inputs), "Seed: 9223372036854775807");
  assert_takes (sow_table_to_csv (table, inputs),
                "name,wins,rate,best,seed\n"
                "'=1+1,1000000000000,0.25,true,9223372036854775807\n"
                "\"王, \"\"小\"\"\",3,,false,9223372036854775807\n");
  setlocale (LC_NUMERIC, "C");
}

static void
test_csv_guards_full_width_formulas (void)
{
  g_autoptr (SowTable) table = sow_table_new ("rows", &(SowColumn){ "name", "Name" }, 1);

  sow_table_add_text (table, "＝1＋1");
  sow_table_add_text (table, "＠Zoë");
  assert_takes (sow_table_to_csv (table, NULL), "name\n'＝1＋1\n'＠Zoë\n");
}

static void
test_data (void)
{
  g_autoptr (SowTable) table = new_sample ();
  g_autoptr (GVariant) data = g_variant_ref_sink (sow_table_to_data (table));
  g_autoptr (GVariant) expected = g_variant_ref_sink (g_variant_new_parsed (
      "[<{'name': <'=1+1'>, 'wins': <int64 1000000000000>, 'rate': <0.25>, 'best': <true>}>,"
      " <{'name': <'王, \"小\"'>, 'wins': <int64 3>, 'rate': <@mv nothing>, 'best': <false>}>]"));

  g_assert_cmpvariant (data, expected);
}

static void
test_format (void)
{
  assert_takes (sow_format_percent (0.530592, 2), "53.06%");
  assert_takes (sow_format_percent (0, 2), "0.00%");
  assert_takes (sow_format_percent (1e-7, 2), "<0.01%");
  assert_takes (sow_format_percent (1 - 1e-7, 2), ">99.99%");
  assert_takes (sow_format_percent (1, 1), "100.0%");
  assert_takes (sow_format_change (-0.031, 1), "−3.1%");
  assert_takes (sow_format_change (-1e-9, 1), "0.0%");
  assert_takes (sow_format_p_value (1e-30), "<0.0001");
  g_assert_cmpint (sow_format_decimals_for (1000000), ==, 2);
  g_assert_cmpint (sow_format_decimals_for (1000000000000), ==, 5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/table/text", test_text);
  g_test_add_func ("/table/csv-in-any-locale", test_csv_in_any_locale);
  g_test_add_func ("/table/csv-guards-full-width-formulas", test_csv_guards_full_width_formulas);
  g_test_add_func ("/table/data", test_data);
  g_test_add_func ("/table/format", test_format);

  return g_test_run ();
}
