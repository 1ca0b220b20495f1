/* SPDX-License-Identifier: MIT */

#include "core/sow-data.h"
#include "core/sow-reader.h"
#include "fixtures.h"

static SowReader
open_text (const char *text)
{
  g_autoptr (GVariant) data = parse_data (text);

  return sow_reader_open (data);
}

static void
assert_finishes_with (SowReader *reader, const char *message)
{
  GError *error = NULL;

  g_assert_false (sow_reader_finish (reader, &error));
  assert_fault (&error, message);
}

static void
test_reads_what_was_written (void)
{
  static const char *const sides[] = { "open", "wrap", NULL };
  static const double path[] = { 0.1, -2, 3 };
  g_auto (GVariantBuilder) builder = SOW_DATA_OBJECT_INIT;
  g_autoptr (GVariant) data = NULL;
  g_auto (SowReader) reader = { 0 };
  g_autofree char *text = NULL;
  double numbers[3];

  sow_data_add_boolean (&builder, "over", TRUE);
  sow_data_add_int (&builder, "seed", G_MAXINT64 - 1);
  sow_data_add_double (&builder, "wind", 0.1);
  sow_data_add_string (&builder, "sides", "wrap");
  sow_data_add_numbers (&builder, "path", path, 3);
  data = sow_data_end (&builder);

  reader = sow_reader_open (data);
  text = sow_reader_string (&reader, "sides");
  sow_reader_numbers (&reader, "path", -2, 3, numbers, 3);

  g_assert_cmpstr (text, ==, "wrap");
  g_assert_cmpmem (numbers, sizeof numbers, path, sizeof path);
  g_assert_true (sow_reader_boolean (&reader, "over"));
  g_assert_cmpint (sow_reader_int (&reader, "seed", 0, G_MAXINT64), ==, G_MAXINT64 - 1);
  g_assert_cmpfloat (sow_reader_double (&reader, "wind", 0, 1), ==, 0.1);
  g_assert_cmpuint (sow_reader_choice (&reader, "sides", sides), ==, 1);
  g_assert_true (sow_reader_has (&reader, "wind"));
  g_assert_false (sow_reader_has (&reader, "rain"));
  g_assert_true (sow_reader_finish (&reader, NULL));
}

static void
test_whole_and_real_numbers_mix (void)
{
  g_auto (SowReader) reader = open_text ("{'real': <5.0>, 'whole': <int64 6>}");

  g_assert_cmpint (sow_reader_int (&reader, "real", 0, 9), ==, 5);
  g_assert_cmpfloat (sow_reader_double (&reader, "whole", 0, 9), ==, 6);
  g_assert_true (sow_reader_finish (&reader, NULL));
}

static void
test_bad_numbers (void)
{
  static const char *const objects[] = {
    "{'n': <int64 1>}", "{'n': <int64 10>}", "{'n': <nan>}",  "{'n': <inf>}",
    "{'n': <1e300>}",   "{'n': <'5'>}",      "{'n': <true>}", "{'n': <[5.0]>}",
  };
  g_auto (SowReader) fraction = open_text ("{'n': <2.5>}");

  for (guint i = 0; i < G_N_ELEMENTS (objects); i++)
    {
      g_auto (SowReader) whole = open_text (objects[i]);
      g_auto (SowReader) real = open_text (objects[i]);

      g_assert_cmpint (sow_reader_int (&whole, "n", 2, 9), ==, 2);
      assert_finishes_with (&whole, "“n” must be a whole number from 2 to 9");
      g_assert_cmpfloat (sow_reader_double (&real, "n", 2, 9), ==, 2);
      assert_finishes_with (&real, "“n” must be a number from 2 to 9");
    }

  sow_reader_int (&fraction, "n", 2, 9);
  assert_finishes_with (&fraction, "“n” must be a whole number from 2 to 9");
}

static void
test_first_fault_is_kept (void)
{
  g_auto (SowReader) reader = open_text ("{'name': <1.0>}");
  g_autofree char *name = sow_reader_string (&reader, "name");

  g_assert_cmpstr (name, ==, "");
  g_assert_false (sow_reader_boolean (&reader, "over"));
  assert_finishes_with (&reader, "“name” must be text");
}

static void
test_faults_reach_the_parent (void)
{
  g_auto (SowReader) reader = open_text ("{'world': <{'tanks': <[<{'x': <3.0>}>]>}>}");
  g_auto (SowReader) world = sow_reader_open_member (&reader, "world");
  g_auto (SowReader) tank = sow_reader_open_item (&world, "tanks", 0);

  g_assert_cmpint (sow_reader_int (&tank, "x", 0, 9), ==, 3);
  g_assert_true (sow_reader_finish (&reader, NULL));

  sow_reader_int (&tank, "y", 0, 9);
  assert_finishes_with (&reader, "“y” is missing");
}

static void
test_wrong_shapes (void)
{
  g_auto (SowReader) list = open_text ("[1.0]");
  g_auto (SowReader) reader = open_text ("{'tanks': <[<{'x': <3.0>}>]>}");
  g_auto (SowReader) past_the_end = sow_reader_open_item (&reader, "tanks", 1);

  sow_reader_int (&list, "x", 0, 9);
  assert_finishes_with (&list, "“x” is missing");

  g_assert_false (sow_reader_has (&past_the_end, "x"));
  assert_finishes_with (&reader, "“tanks” must hold named values");
}

static void
test_bad_lists (void)
{
  static const char *const cases[][2] = {
    { "{'path': <[2.0]>}", "“path” must be a list of length 2" },
    { "{'path': <[2.0, 2.0, 2.0]>}", "“path” must be a list of length 2" },
    { "{'path': <'ab'>}", "“path” must be a list of length 2" },
    { "{'path': <[2.0, 10.0]>}", "“path” must be a number from 1 to 9" },
    { "{'path': <[<'a'>, <'b'>]>}", "“path” must be a number from 1 to 9" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (SowReader) reader = open_text (cases[i][0]);
      double numbers[2] = { 0 };

      sow_reader_numbers (&reader, "path", 1, 9, numbers, 2);
      g_assert_cmpfloat (numbers[1], ==, 1);
      assert_finishes_with (&reader, cases[i][1]);
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/reader/reads-what-was-written", test_reads_what_was_written);
  g_test_add_func ("/reader/whole-and-real-numbers-mix", test_whole_and_real_numbers_mix);
  g_test_add_func ("/reader/bad-numbers", test_bad_numbers);
  g_test_add_func ("/reader/first-fault-is-kept", test_first_fault_is_kept);
  g_test_add_func ("/reader/faults-reach-the-parent", test_faults_reach_the_parent);
  g_test_add_func ("/reader/wrong-shapes", test_wrong_shapes);
  g_test_add_func ("/reader/bad-lists", test_bad_lists);

  return g_test_run ();
}
