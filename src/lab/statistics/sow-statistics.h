/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The intervals and tests behind the Lab's verdicts. docs/statistics.md says what each means. */

/* A result is called significant when its p-value is at most this. */
#define SOW_SIGNIFICANCE 0.05

/* Exact chances that differ by less than this are equal. */
#define SOW_EXACT_TOLERANCE 1e-9

/* A share of wins with its Wilson 95% interval. All three are NAN if there was no trial. */
typedef struct
{
  double value;
  double low;
  double high;
} SowRate;

/* The rate of @wins in @trials, with its interval. */
SowRate sow_rate_estimate (guint64 wins, guint64 trials);

/* The exact two-sided binomial test against 50%, or NAN if there was no trial. */
double sow_p_value (guint64 wins, guint64 trials);

/* The two-sided z-test of whether two independent shares differ, or NAN if either had no trial. */
double sow_p_value_of_difference (guint64 wins,
                                  guint64 trials,
                                  guint64 other_wins,
                                  guint64 other_trials);

/* About how many trials show four times in five that a true share of @rate is not 50%. */
double sow_trials_needed (double rate);

/* Replaces each p-value by its Holm-adjusted one. A NAN stays, and does not count as a test. */
void sow_holm_adjust (double *p_values, guint n_values);

G_END_DECLS
