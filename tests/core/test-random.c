/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/sow-random.h"

/* The first outputs of the authors' reference generator from the state 1, 2, 3, 4. */
static void
test_reference_sequence (void)
{
  SowRandom random = { { 1, 2, 3, 4 } };

  g_assert_cmpuint (sow_random_next (&random), ==, 41943041);
  g_assert_cmpuint (sow_random_next (&random), ==, 58720359);
  g_assert_cmpuint (sow_random_next (&random), ==, 3588806011781223);
  g_assert_cmpuint (sow_random_next (&random), ==, 3591011842654386);
}

static double
chi_square (const guint *counts, guint n_counts, double expected)
{
  double sum = 0;

  for (guint i = 0; i < n_counts; i++)
    sum += (counts[i] - expected) * (counts[i] - expected) / expected;

  return sum;
}

/* A game takes each roll from a fresh stream, so neighbouring streams must be independent. */
static void
test_streams_are_fair (void)
{
  guint pairs[36] = { 0 };

  for (guint i = 0; i < 36 * 2000; i++)
    {
      SowRandom first, second;

      sow_random_init (&first, sow_seed_derive (7, 2 * i));
      sow_random_init (&second, sow_seed_derive (7, 2 * i + 1));
      pairs[6 * sow_random_below (&first, 6) + sow_random_below (&second, 6)]++;
    }

  /* The 99.9% point for 35 degrees of freedom. */
  g_assert_cmpfloat (chi_square (pairs, 36, 2000), <, 66.62);
}

/* Without rejection, this limit would make multiples of three twice as likely as the others. */
static void
test_large_limit_is_unbiased (void)
{
  guint remainders[3] = { 0 };
  SowRandom random;

  sow_random_init (&random, 1);
  for (guint i = 0; i < 30000; i++)
    remainders[sow_random_below (&random, 3U << 30) % 3]++;

  /* The 99.9% point for 2 degrees of freedom. */
  g_assert_cmpfloat (chi_square (remainders, 3, 10000), <, 13.82);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/random/reference-sequence", test_reference_sequence);
  g_test_add_func ("/random/streams-are-fair", test_streams_are_fair);
  g_test_add_func ("/random/large-limit-is-unbiased", test_large_limit_is_unbiased);

  return g_test_run ();
}
