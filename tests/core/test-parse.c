/* SPDX-License-Identifier: MIT */

#include <locale.h>

#include "core/sow-parse.h"
#include "fixtures.h"

static void
test_whole_numbers (void)
{
  static const struct
  {
    const char *text;
    gint64 value;
  } cases[] = {
    { "0", 0 },         { " 42\t", 42 },  { "-7", -7 },
    { "+7", 7 },        { "010", 10 },    { "1_000_000", 1000000 },
    { "1e6", 1000000 }, { "25E2", 2500 }, { "9223372036854775807", G_MAXINT64 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      gint64 value = -1;

      g_assert_true (sow_parse_int (cases[i].text, "n", -7, G_MAXINT64, &value, NULL));
      g_assert_cmpint (value, ==, cases[i].value);
    }
}

static void
test_bad_whole_numbers (void)
{
  static const char *const texts[] = {
    "",    "ten",  "1",  "1001", "2.5",  "20x",   "0x20", "2 0", "_20",
    "20_", "2__0", "e2", "2e",   "2e-1", "1e400", "1e18", "٢٠",  "18446744073709551636",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *message =
          g_strdup_printf ("--goal must be a whole number from 2 to 1000, not “%s”", texts[i]);
      GError *error = NULL;
      gint64 value = 99;

      g_assert_false (sow_parse_int (texts[i], "--goal", 2, 1000, &value, &error));
      assert_fault (&error, message);
      g_assert_cmpint (value, ==, 99);
    }
}

static void
test_real_numbers (void)
{
  static const char *const bad[] = { "", "nan", "inf", "0x10", "45°", "90.001", "-0.6", "1e999" };
  double value;

  g_assert_true (sow_parse_double ("-.5", "--angle", -0.5, 90, &value, NULL));
  g_assert_cmpfloat (value, ==, -0.5);
  g_assert_true (sow_parse_double (" 9e1 ", "--angle", -0.5, 90, &value, NULL));
  g_assert_cmpfloat (value, ==, 90);

  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      g_autofree char *message =
          g_strdup_printf ("--angle must be a number from -0.5 to 90, not “%s”", bad[i]);
      GError *error = NULL;

      g_assert_false (sow_parse_double (bad[i], "--angle", -0.5, 90, &value, &error));
      assert_fault (&error, message);
      g_assert_cmpfloat (value, ==, 90);
    }
}

static void
test_decimal_comma_locale (void)
{
  GError *error = NULL;
  double value;

  g_assert_nonnull (setlocale (LC_NUMERIC, "de_DE.UTF-8"));
  g_assert_cmpstr (localeconv ()->decimal_point, ==, ",");

  g_assert_true (sow_parse_double ("1.5", "--wind", 0.5, 2, &value, NULL));
  g_assert_cmpfloat (value, ==, 1.5);
  g_assert_false (sow_parse_double ("1,5", "--wind", 0.5, 2, &value, &error));
  assert_fault (&error, "--wind must be a number from 0.5 to 2 with a decimal point, not “1,5”");

  setlocale (LC_NUMERIC, "C");
}

static void
test_choices (void)
{
  static const char *const formats[] = { "table", "csv", "json", NULL };
  GError *error = NULL;
  guint value;

  g_assert_true (sow_parse_choice (" JSON ", "--format", formats, &value, NULL));
  g_assert_cmpuint (value, ==, 2);

  g_assert_false (sow_parse_choice ("tab", "--format", formats, &value, &error));
  assert_fault (&error, "--format must be table, csv or json, not “tab”");
  g_assert_cmpuint (value, ==, 2);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/parse/whole-numbers", test_whole_numbers);
  g_test_add_func ("/parse/bad-whole-numbers", test_bad_whole_numbers);
  g_test_add_func ("/parse/real-numbers", test_real_numbers);
  g_test_add_func ("/parse/decimal-comma-locale", test_decimal_comma_locale);
  g_test_add_func ("/parse/choices", test_choices);

  return g_test_run ();
}
