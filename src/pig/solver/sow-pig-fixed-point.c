/* SPDX-License-Identifier: MIT */

/* Anderson acceleration: the next guess is the mixture of recent results whose errors cancel best.
 * Feeding each result straight back in would take hundreds of passes where this takes tens. */

#include "config.h"

#include "pig/solver/sow-pig-fixed-point.h"

#include <math.h>
#include <string.h>

#define MAX_PASSES 400
#define HISTORY 24

#define MAX_ERROR 5e-10

/* Rounding alone can change a chance by this much in a pass. */
#define ROUNDING 1e-15

/* A wipe-out for each player brings any game back to the start, and a further pass shows if it gets
 * away. */
#define PROBING_PASSES(n_players) ((n_players) + 1)

/* A pass is a row of @n errors followed by @n results. The history holds differences between
 * passes, mixed so that their errors are orthonormal. */
typedef struct
{
  guint n;
  double *history;
  guint n_rows;
} Mixer;

static double
dot (const double *a, const double *b, guint n)
{
  double sum = 0;

  for (guint i = 0; i < n; i++)
    sum += a[i] * b[i];

  return sum;
}

/* Takes from @row all of its error that the history can account for. */
static void
cancel_error (const Mixer *self, double *row)
{
  for (guint k = 0; k < self->n_rows; k++)
    {
      const double *known = self->history + 2 * self->n * k;
      double share = dot (row, known, self->n);

      for (guint i = 0; i < 2 * self->n; i++)
        row[i] -= share * known[i];
    }
}

static void
remember (Mixer *self, const double *current, const double *previous)
{
  double *row;
  double before, after;

  self->n_rows %= HISTORY;
  row = self->history + 2 * self->n * self->n_rows;
  for (guint i = 0; i < 2 * self->n; i++)
    row[i] = current[i] - previous[i];

  before = sqrt (dot (row, row, self->n));
  cancel_error (self, row);
  after = sqrt (dot (row, row, self->n));

  /* A difference that says nothing new would only magnify rounding errors. */
  if (after <= 1e-7 * before)
    {
      self->n_rows = 0;
      return;
    }

  for (guint i = 0; i < 2 * self->n; i++)
    row[i] /= after;
  self->n_rows++;
}

gboolean
sow_pig_find_fixed_point (SowPigPassFunc pass,
                          gpointer user_data,
                          double *guess,
                          guint n_chances,
                          double tolerance)
{
  g_autofree double *history = g_new0 (double, 2 * n_chances * HISTORY);
  g_autofree double *current = g_new0 (double, 2 * n_chances);
  g_autofree double *previous = g_new0 (double, 2 * n_chances);
  double *result = current + n_chances;
  Mixer mixer = { n_chances, history };

  for (guint n_passes = 0; n_passes < MAX_PASSES && pass (guess, result, user_data); n_passes++)
    {
      gboolean settled = TRUE;

      for (guint i = 0; i < n_chances; i++)
        {
          current[i] = result[i] - guess[i];
          settled &= fabs (current[i]) <= tolerance;
        }
      if (settled)
        return TRUE;

      if (n_passes > 0)
        remember (&mixer, current, previous);
      memcpy (previous, current, 2 * n_chances * sizeof (double));

      cancel_error (&mixer, current);
      for (guint i = 0; i < n_chances; i++)
        guess[i] = CLAMP (result[i], 0, 1);
    }

  return FALSE;
}

/* A pass that changes little is near the truth only if games do get away from their wipe-outs. So
 * a few passes start from the two extremes, and how far they close in sets the tolerance. */
gboolean
sow_pig_find_exact_fixed_point (SowPigPassFunc pass,
                                gpointer user_data,
                                double *guess,
                                guint n_chances,
                                guint n_players)
{
  g_autofree double *opposite = g_new (double, n_chances);
  double escape = 1;
  double tolerance;

  for (guint i = 0; i < n_chances; i++)
    opposite[i] = 1 - guess[i];

  for (guint i = 0; i < PROBING_PASSES (n_players); i++)
    if (!pass (guess, guess, user_data) || !pass (opposite, opposite, user_data))
      return FALSE;

  for (guint i = 0; i < n_chances; i++)
    {
      escape = MIN (escape, 1 - fabs (guess[i] - opposite[i]));
      guess[i] = (guess[i] + opposite[i]) / 2;
    }

  tolerance = MAX_ERROR * escape / PROBING_PASSES (n_players);

  return tolerance > ROUNDING &&
         sow_pig_find_fixed_point (pass, user_data, guess, n_chances, tolerance);
}
