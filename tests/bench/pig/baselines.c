/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "baselines.h"

#include <math.h>

#include "core/sow-random.h"

#define GOAL BASELINE_GOAL

/* By score, opponent and turn total. The turn totals run past the goal, where the chance is 1. */
typedef double Values[GOAL][GOAL][GOAL + 6];

/* The chances of three players at the start of a turn, by their scores, all in the order of play.
 */
typedef double ValuesOfThree[GOAL][GOAL][GOAL][3];

/* SowRandom's generator, where the compiler can inline it, with a multiplication for the face. */
static inline int
roll_die (guint64 *s, guint n_faces)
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

  return 1 + ((bits >> 32) * n_faces >> 32);
}

static inline int
play_turn (guint64 *generator, SowPigDie die, int limit)
{
  int total = 0;

  while (total < limit)
    {
      int face = roll_die (generator, die.n_faces);

      if (die.losing & SOW_PIG_FACE (face))
        return 0;
      total += face;
    }

  return total;
}

/* It is inlined, so that each baseline has a loop for its own die and number of players. */
G_ALWAYS_INLINE static inline double
simulate (SowPigDie die, const int *limits, guint n_players, guint n_games, guint64 seed)
{
  SowRandom seeded, random;
  guint wins = 0;

  sow_random_init (&seeded, seed);
  random = seeded;

  for (guint game = 0; game < n_games; game++)
    {
      int scores[3] = { 0 };

      for (guint mover = game % n_players;; mover = mover + 1 < n_players ? mover + 1 : 0)
        {
          scores[mover] += play_turn (random.state, die, MIN (limits[mover], GOAL - scores[mover]));
          if (scores[mover] >= GOAL)
            break;
        }
      wins += scores[0] >= GOAL;
    }

  return (double) wins / n_games;
}

double
baseline_simulate (guint n_games, guint64 seed)
{
  return simulate (SOW_PIG_USUAL_DIE, (const int[]){ 20, 25 }, 2, n_games, seed);
}

double
baseline_simulate_die (SowPigDie die, guint n_games, guint64 seed)
{
  return simulate (die, (const int[]){ 20, 30 }, 2, n_games, seed);
}

double
baseline_simulate_three (guint n_games, guint64 seed)
{
  return simulate (SOW_PIG_USUAL_DIE, (const int[]){ 20, 20, 25 }, 3, n_games, seed);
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

/* Works back through one turn, and returns how much that changes the chances at its start. */
static double
update_turn (ValuesOfThree values, int score, int next, int third)
{
  const double *bust = values[next][third][score];
  double rows[GOAL + 6][3];
  double change = 0;

  for (int total = GOAL; total < GOAL + 6; total++)
    for (int player = 0; player < 3; player++)
      rows[total][player] = player == 0;

  for (int total = GOAL - 1; total >= score; total--)
    {
      const double *hold = values[next][third][total];
      double *row = rows[total];

      for (int player = 0; player < 3; player++)
        row[player] =
            (bust[(player + 2) % 3] + rows[total + 6][player] + rows[total + 5][player] +
             rows[total + 4][player] + rows[total + 3][player] + rows[total + 2][player]) *
            (1.0 / 6);
      if (total > score && hold[2] > row[0])
        for (int player = 0; player < 3; player++)
          row[player] = hold[(player + 2) % 3];
    }

  for (int player = 0; player < 3; player++)
    {
      change = MAX (change, fabs (rows[score][player] - values[score][next][third][player]));
      values[score][next][third][player] = rows[score][player];
    }

  return change;
}

double
baseline_solve_three (void)
{
  g_autofree ValuesOfThree *values = g_new0 (ValuesOfThree, 1);

  for (int sum = 3 * (GOAL - 1); sum >= 0; sum--)
    for (int i = 0; i < GOAL; i++)
      for (int j = 0; j <= i; j++)
        {
          int k = sum - i - j;
          double change = 1;

          if (k < 0 || k > i || (k == i && j < i))
            continue;

          /* A few cycles never settle. */
          for (guint round = 0; round < 100 && change > 1e-9; round++)
            {
              change = update_turn (*values, i, j, k);
              change = fmax (change, update_turn (*values, k, i, j));
              change = fmax (change, update_turn (*values, j, k, i));
            }
        }

  return (*values)[0][0][0][0];
}
