/* SPDX-License-Identifier: MIT */

#include <locale.h>

#include "chart/drawing/sow-ticks.h"

static void
assert_ticks (SowAxis axis, SowRange data, guint max_steps, const char *expected)
{
  SowTicks ticks = sow_ticks_choose (&axis, data, max_steps, TRUE);
  g_autoptr (GString) labels = g_string_new (NULL);

  for (guint i = 0; i < ticks.length; i++)
    {
      g_autofree char *label = sow_ticks_format (&ticks, i);

      g_string_append_printf (labels, "%s%s", i > 0 ? " " : "", label);
    }

  g_assert_cmpstr (labels->str, ==, expected);
}

static void
test_round (void)
{
  const SowAxis percent = { .unit = SOW_UNIT_PERCENT };

  assert_ticks (percent, (SowRange){ 0.43, 0.58 }, 5, "40% 45% 50% 55% 60%");
  assert_ticks (percent, (SowRange){ 0.3, 0.7 }, 4, "30% 40% 50% 60% 70%");
  assert_ticks (percent, (SowRange){ 0.4991, 0.5009 }, 2, "49.9% 50.0% 50.1%");
  assert_ticks ((SowAxis){ 0 }, (SowRange){ -0.25, 0.15 }, 4, "−0.3 −0.2 −0.1 0.0 0.1 0.2");
  assert_ticks ((SowAxis){ .unit = SOW_UNIT_COUNT }, (SowRange){ 0, 2 }, 10, "0 1 2");
  assert_ticks ((SowAxis){ .min = 3, .max = 47 }, (SowRange){ 0, 900 }, 5, "10 20 30 40");
}

static void
test_lone_value (void)
{
  assert_ticks ((SowAxis){ .unit = SOW_UNIT_PERCENT }, (SowRange){ 1, 1 }, 1, "99% 100%");
  assert_ticks ((SowAxis){ .unit = SOW_UNIT_COUNT }, (SowRange){ 0, 0 }, 5, "0 1");
  assert_ticks ((SowAxis){ .unit = SOW_UNIT_COUNT }, SOW_RANGE_EMPTY, 5, "0 1");
}

static void
test_logarithmic (void)
{
  const SowAxis games = { .unit = SOW_UNIT_COUNT, .logarithmic = TRUE };

  assert_ticks (games, (SowRange){ 10, 5000 }, 10, "10 100 1000 10000");
  assert_ticks (games, (SowRange){ 1, 1e12 }, 4, "10⁰ 10³ 10⁶ 10⁹ 10¹²");
}

static void
test_locale (void)
{
  g_assert_nonnull (setlocale (LC_NUMERIC, "de_DE.UTF-8"));
  assert_ticks ((SowAxis){ 0 }, (SowRange){ 0, 1 }, 2, "0,0 0,5 1,0");
  assert_ticks ((SowAxis){ .unit = SOW_UNIT_COUNT }, (SowRange){ 0, 2000 }, 2, "0 1.000 2.000");
  g_assert_nonnull (setlocale (LC_NUMERIC, "C"));
}

static void
test_any_range (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < 10000; i++)
    {
      double min =
          g_rand_double_range (random, -1, 1) * pow (10, g_rand_int_range (random, -6, 12));
      SowRange data = { min, min + pow (10, g_rand_double_range (random, -12, 12)) };
      guint max_steps = g_rand_int_range (random, 1, 13);
      SowTicks ticks = sow_ticks_choose (&(SowAxis){ 0 }, data, max_steps, i % 2);

      g_assert_cmpuint (ticks.length, >=, 2);
      g_assert_cmpuint (ticks.length, <=, max_steps + 3);
      g_assert_cmpfloat (ticks.range.min, <=, data.min + 1e-6 * ticks.step);
      g_assert_cmpfloat (ticks.range.max, >=, data.max - 1e-6 * ticks.step);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/ticks/round", test_round);
  g_test_add_func ("/ticks/lone-value", test_lone_value);
  g_test_add_func ("/ticks/logarithmic", test_logarithmic);
  g_test_add_func ("/ticks/locale", test_locale);
  g_test_add_func ("/ticks/any-range", test_any_range);

  return g_test_run ();
}
