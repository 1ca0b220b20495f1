/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/statistics/sow-statistics.h"

#include <float.h>
#include <math.h>

/* The 97.5% point of the normal distribution. */
#define Z 1.959963984540054

/* Its 80% point. */
#define Z_POWER 0.8416212335729143

/* How far log (n!) is from Stirling's formula. */
static double
stirling_error (double n)
{
  double square = n * n;

  if (n < 30)
    return log (tgamma (n + 1) / (sqrt (2 * G_PI * n) * pow (n / G_E, n)));

  return (1.0 / 12 - (1.0 / 360 - (1.0 / 1260 - 1.0 / 1680 / square) / square) / square) / n;
}

/* The chance of exactly @k heads in @n tosses, for @k below half of @n. A difference of
 * log-factorials would have no digit left at 10¹² tosses, so this takes the saddle-point form of
 * Catherine Loader's "Fast and Accurate Computation of Binomial Probabilities" (2000). */
static double
chance_of_heads (double k, double n)
{
  double lean = (n - 2 * k) / n;
  double deviance;

  if (k == 0)
    return exp2 (-n);

  deviance = n * (lean * atanh (lean) + log1p (-lean * lean) / 2);

  return exp (stirling_error (n) - stirling_error (k) - stirling_error (n - k) - deviance) *
         sqrt (n / (2 * G_PI * k * (n - k)));
}

static int
compare_pointed_values (gconstpointer a, gconstpointer b)
{
  double first = **(double *const *) a;
  double second = **(double *const *) b;

  return (first > second) - (first < second);
}

SowRate
sow_rate_estimate (guint64 wins, guint64 trials)
{
  double n = trials;
  double centre, margin;

  if (trials == 0)
    return (SowRate){ NAN, NAN, NAN };

  centre = (wins + Z * Z / 2) / (n + Z * Z);
  margin = Z * sqrt (wins * (n - wins) / n + Z * Z / 4) / (n + Z * Z);

  return (SowRate){
    .value = wins / n,
    .low = wins == 0 ? 0 : centre - margin,
    .high = wins == trials ? 1 : centre + margin,
  };
}

double
sow_p_value (guint64 wins, guint64 trials)
{
  guint64 fewer = MIN (wins, trials - wins);
  double term = 1;
  double tail = 1;

  if (trials == 0)
    return NAN;
  if (trials - 2 * fewer <= 1)
    return 1;

  /* The terms fade within a few standard deviations, so this costs far less than the games did. */
  for (guint64 k = fewer; k > 0 && term > tail * DBL_EPSILON; k--)
    {
      term *= (double) k / (double) (trials - k + 1);
      tail += term;
    }

  return MIN (2 * tail * chance_of_heads (fewer, trials), 1);
}

double
sow_p_value_of_difference (guint64 wins, guint64 trials, guint64 other_wins, guint64 other_trials)
{
  double n = trials;
  double m = other_trials;
  double pooled, variance;

  if (trials == 0 || other_trials == 0)
    return NAN;

  pooled = (wins + other_wins) / (n + m);
  variance = pooled * (1 - pooled) * (1 / n + 1 / m);

  return variance > 0 ? erfc (fabs (wins / n - other_wins / m) / sqrt (2 * variance)) : 1;
}

double
sow_trials_needed (double rate)
{
  return ceil (pow ((Z / 2 + Z_POWER * sqrt (rate * (1 - rate))) / (rate - 0.5), 2));
}

void
sow_holm_adjust (double *p_values, guint n_values)
{
  g_autoptr (GPtrArray) tests = g_ptr_array_sized_new (n_values);
  double highest = 0;

  for (guint i = 0; i < n_values; i++)
    if (!isnan (p_values[i]))
      g_ptr_array_add (tests, &p_values[i]);
  g_ptr_array_sort (tests, compare_pointed_values);

  for (guint i = 0; i < tests->len; i++)
    {
      double *p_value = tests->pdata[i];

      highest = MAX (highest, *p_value * (tests->len - i));
      *p_value = MIN (highest, 1);
    }
}
