/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "baselines.h"

#include <math.h>

#include "core/sow-random.h"

#define GOAL BASELINE_GOAL

/* By score, opponent and turn total. The turn totals run past the goal, where the chance is 1. */
typedef double Values[GOAL][GOAL][GOAL + 6];

/* SowRandom's generator, where the compiler can inline it, with a multiplication for the face. */
static inline int
roll_die (guint64 *s)
{
  guint64 sum = s[0] + s[3];
  guint64 bits = (sum << 23 | sum >> 41) + s[0];
  guint64 shifted = s[1] << 17;

  s[2] ^= s[0];
  s[3] ^= s[1];
  s[1] ^= s[2];
  s[0] ^= s[3];
  s[2] ^= shifted;
  s[3] = s[3] << 45 | s[3] >> 19;

  return 1 + ((bits >> 32) * 6 >> 32);
}

static inline int
play_turn (guint64 *generator, int limit)
{
  int total = 0;

  while (total < limit)
    {
      int face = roll_die (generator);

      if (face == 1)
        return 0;
      total += face;
    }

  return total;
}

double
baseline_simulate (guint n_games, guint64 seed)
{
  static const int limits[] = { 20, 25 };
  SowRandom seeded, random;
  guint wins = 0;

  sow_random_init (&seeded, seed);
  random = seeded;

  for (guint game = 0; game < n_games; game++)
    {
      int scores[2] = { 0, 0 };

      for (guint mover = game % 2; scores[1 - mover] < GOAL; mover = 1 - mover)
        scores[mover] += play_turn (random.state, MIN (limits[mover], GOAL - scores[mover]));
      wins += scores[0] >= GOAL;
    }

  return (double) wins / n_games;
}

static double
sweep (Values values)
{
  double largest_change = 0;

  for (int score = 0; score < GOAL; score++)
    for (int opponent = 0; opponent < GOAL; opponent++)
      for (int turn = 0; score + turn < GOAL; turn++)
        {
          double *value = &values[score][opponent][turn];
          double bust = 1 - values[opponent][score][0];
          double roll = (bust + value[2] + value[3] + value[4] + value[5] + value[6]) / 6;
          double hold = 1 - values[opponent][score + turn][0];
          double best = turn > 0 ? MAX (roll, hold) : roll;

          largest_change = MAX (largest_change, fabs (best - *value));
          *value = best;
        }

  return largest_change;
}

double
baseline_solve (void)
{
  g_autofree Values *values = g_new0 (Values, 1);

  for (int score = 0; score < GOAL; score++)
    for (int opponent = 0; opponent < GOAL; opponent++)
      for (int turn = GOAL - score; turn < GOAL + 6; turn++)
        (*values)[score][opponent][turn] = 1;

  while (sweep (*values) > 1e-9)
    continue;

  return (*values)[0][0][0];
}
