/* SPDX-License-Identifier: MIT */

/* Times a million whole-class games among 30 strategies, beside the loop that anyone would write
 * first, with each strategy compiled into it. Each figure is the best of several runs. */

#include "config.h"

#include <math.h>
#include <time.h>

#include "core/sow-random.h"
#include "pig/class/sow-class-simulator.h"
#include "pig/kernel/sow-pig-kernel.h"

#define N_PLAYERS 30
#define GAMES 1000000
#define N_RUNS 2
#define MUST 3

/* A strategy sits at a total or after a number of rolls, and may dare more while it is behind. */
typedef struct
{
  int total;
  int total_if_behind;
  int rolls;
} Player;

typedef struct
{
  SowClassRules rules;
  Player players[N_PLAYERS];
  char *strategies[N_PLAYERS + 1];
  gboolean reads_scores;
  SowClassOutcome outcomes[N_PLAYERS];
} Class;

static void
play_round_plainly (const Class *self, SowRandom *random, int *scores)
{
  gboolean seated[N_PLAYERS] = { FALSE };
  guint n_outcomes = sow_pig_variant_count_outcomes (self->rules.dice);
  int total = 0, n_standing = N_PLAYERS;

  for (int rolls = 1; n_standing > 0; rolls++)
    {
      int outcome = self->rules.dice->outcomes[sow_random_below (random, n_outcomes)], best = 0;

      for (int i = 0; outcome == SOW_PIG_WIPE_OUT && i < N_PLAYERS; i++)
        if (!seated[i])
          scores[i] = 0;
      if (outcome >= SOW_PIG_BUST)
        return;

      total += outcome;
      for (int i = 0; self->reads_scores && i < N_PLAYERS; i++)
        best = MAX (best, scores[i]);

      for (int i = 0; i < N_PLAYERS; i++)
        {
          const Player *player = &self->players[i];

          if (!seated[i] && (rolls >= player->rolls ||
                             total >= (scores[i] < best ? player->total_if_behind : player->total)))
            {
              scores[i] += total;
              seated[i] = TRUE;
              n_standing--;
            }
        }
    }
}

static void
play_plainly (Class *self)
{
  SowRandom random;

  sow_random_init (&random, 1);
  memset (self->outcomes, 0, sizeof self->outcomes);
  for (guint game = 0; game < GAMES; game++)
    {
      int scores[N_PLAYERS] = { 0 }, best = 0, n_first = 0;

      for (int round = 0; round < self->rules.rounds; round++)
        play_round_plainly (self, &random, scores);

      for (int i = 0; i < N_PLAYERS; i++)
        best = MAX (best, scores[i]);
      for (int i = 0; i < N_PLAYERS; i++)
        n_first += scores[i] == best;
      for (int i = 0; i < N_PLAYERS; i++)
        {
          self->outcomes[i].mean += scores[i] * (1.0 / GAMES);
          self->outcomes[i].deviation += scores[i] * scores[i];
          if (scores[i] == best)
            self->outcomes[i].first += 1.0 / GAMES / n_first;
        }
    }
}

/* In processor time, or by the clock where there are several threads. No threads is the baseline.
 */
static double
measure (Class *self, guint n_threads)
{
  clockid_t clock = n_threads > 1 ? CLOCK_MONOTONIC : CLOCK_PROCESS_CPUTIME_ID;
  g_autoptr (SowJob) job = sow_job_new (n_threads, NULL);
  double best = INFINITY;

  for (guint run = 0; run < N_RUNS; run++)
    {
      struct timespec start, end;

      clock_gettime (clock, &start);
      if (n_threads == 0)
        play_plainly (self);
      else
        sow_class_simulate (&self->rules, (const char *const *) self->strategies, GAMES, 1, job,
                            self->outcomes, NULL);
      clock_gettime (clock, &end);
      best = fmin (best, end.tv_sec - start.tv_sec + (end.tv_nsec - start.tv_nsec) * 1e-9);
    }

  return best;
}

/* Most stop at a total, some count rolls or do both, and the first @n_watchers read the scores. */
static void
enrol (Class *self, int n_watchers)
{
  self->reads_scores = n_watchers > 0;
  for (int i = 0; i < N_PLAYERS; i++)
    {
      int total = 8 + i * 7 % 29, rolls = 2 + i % 7;

      if (i < n_watchers)
        {
          self->players[i] = (Player){ total, total + 10, G_MAXINT };
          self->strategies[i] =
              g_strdup_printf ("stop at %d if behind, otherwise at %d", total + 10, total);
        }
      else
        {
          total = i % 5 == 0 ? 1000 : total;
          rolls = i % 5 > 1 ? 1000 : rolls;
          self->players[i] = (Player){ total, total, rolls };
          self->strategies[i] = g_strdup_printf ("stop at %d or after %d rolls", total, rolls);
        }
    }
}

static gboolean
run (guint kind, int n_watchers)
{
  Class self = { sow_class_rules_default (kind) };
  SowClassOutcome plain[N_PLAYERS];
  guint n_threads = g_get_num_processors ();
  double baseline, alone, together;

  enrol (&self, n_watchers);
  baseline = measure (&self, 0);
  memcpy (plain, self.outcomes, sizeof plain);
  alone = measure (&self, 1);
  together = measure (&self, n_threads);

  for (int i = 0; i < N_PLAYERS; i++)
    {
      g_assert_cmpfloat_with_epsilon (self.outcomes[i].mean, plain[i].mean, 0.25);
      g_assert_cmpfloat_with_epsilon (self.outcomes[i].first, plain[i].first, 0.003);
      g_free (self.strategies[i]);
    }

  g_print ("%-6s %2d read the scores: plain %7.1f ms, one thread %6.1f ms %5.1fx, "
           "%u threads %6.1f ms %5.1fx%s\n",
           self.rules.kind->id, n_watchers, baseline * 1e3, alone * 1e3, baseline / alone,
           n_threads, together * 1e3, baseline / together,
           baseline / alone >= MUST ? "" : "  MISSED");

  return baseline / alone >= MUST;
}

int
main (void)
{
  gboolean met = TRUE;

  g_print ("%d strategies, %d games, kernel %s (must: %dx on one thread)\n", N_PLAYERS, GAMES,
           sow_pig_get_kernel_name (NULL), MUST);
  for (guint kind = 0; sow_class_kind_get (kind) != NULL; kind++)
    for (int n_watchers = 0; n_watchers <= 5; n_watchers += 5)
      met &= run (kind, n_watchers);

  return met ? 0 : 1;
}
