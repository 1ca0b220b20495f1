/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>

#include "lab/statistics/sow-statistics.h"

/* Newcombe, "Two-sided confidence intervals for the single proportion" (1998), method 3. */
static void
test_wilson (void)
{
  static const struct
  {
    guint wins, trials;
    double low, high;
  } cases[] = {
    { 81, 263, 0.2553, 0.3662 },
    { 15, 148, 0.0624, 0.1605 },
    { 0, 20, 0, 0.1611 },
    { 1, 29, 0.0061, 0.1718 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      SowRate rate = sow_rate_estimate (cases[i].wins, cases[i].trials);

      g_assert_cmpfloat_with_epsilon (rate.low, cases[i].low, 0.00005);
      g_assert_cmpfloat_with_epsilon (rate.high, cases[i].high, 0.00005);
    }

  g_assert_cmpfloat (sow_rate_estimate (7, 7).high, ==, 1);
  g_assert_true (isnan (sow_rate_estimate (0, 0).value));
}

/* Sums of binomial coefficients in exact arithmetic. */
static void
test_p_value (void)
{
  g_assert_cmpfloat_with_epsilon (sow_p_value (8, 10), 112.0 / 1024, 1e-14);
  g_assert_cmpfloat_with_epsilon (sow_p_value (2, 10), 112.0 / 1024, 1e-14);
  g_assert_cmpfloat_with_epsilon (sow_p_value (0, 5), 2.0 / 32, 1e-14);
  g_assert_cmpfloat_with_epsilon (sow_p_value (60, 100), 0.05688793364098079, 1e-13);
  g_assert_cmpfloat_with_epsilon (sow_p_value (5100, 10000), 0.04658552770494739, 1e-12);
  g_assert_cmpfloat (sow_p_value (1, 3), ==, 1);
  g_assert_cmpfloat (sow_p_value (50, 100), ==, 1);
  g_assert_true (isnan (sow_p_value (0, 0)));
}

/* At the largest number of games, the normal approximation is good to many digits. */
static void
test_p_value_of_many_games (void)
{
  guint64 games = 1000000000000;

  g_assert_cmpfloat_with_epsilon (sow_p_value (games / 2 + 1000000, games),
                                  erfc (1.999999 / G_SQRT2), 1e-9);
  g_assert_cmpfloat (sow_p_value (games, games), ==, 0);
}

static void
test_difference (void)
{
  g_assert_cmpfloat_with_epsilon (sow_p_value_of_difference (60, 100, 45, 100), 0.03367, 0.00001);
  g_assert_cmpfloat (sow_p_value_of_difference (9, 9, 4, 4), ==, 1);
  g_assert_true (isnan (sow_p_value_of_difference (1, 2, 0, 0)));
}

static void
test_trials_needed (void)
{
  g_assert_cmpfloat (sow_trials_needed (0.6), ==, 194);
  g_assert_cmpfloat (sow_trials_needed (0.45), ==, 783);
}

static void
test_holm (void)
{
  double p_values[] = { 0.01, 0.04, NAN, 0.03, 0.005, 0.9 };
  const double expected[] = { 0.04, 0.09, NAN, 0.09, 0.025, 0.9 };

  sow_holm_adjust (p_values, G_N_ELEMENTS (p_values));
  for (guint i = 0; i < G_N_ELEMENTS (p_values); i++)
    g_assert_true (isnan (expected[i]) ? isnan (p_values[i])
                                       : fabs (p_values[i] - expected[i]) < 1e-15);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/statistics/wilson", test_wilson);
  g_test_add_func ("/statistics/p-value", test_p_value);
  g_test_add_func ("/statistics/p-value-of-many-games", test_p_value_of_many_games);
  g_test_add_func ("/statistics/difference", test_difference);
  g_test_add_func ("/statistics/trials-needed", test_trials_needed);
  g_test_add_func ("/statistics/holm", test_holm);

  return g_test_run ();
}
