/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/class/sow-class-simulator.h"

#include <math.h>

#include "pig/class/sow-class-play.h"
#include "pig/kernel/sow-pig-kernel.h"

#define VECTOR_ALIGNMENT 64

/* As powers of two: the most entries that a player's cache holds, the most in all of a thread's,
 * and those of a player who is asked only beyond the table. */
#define MAX_CACHE_BITS 15
#define ALL_CACHES_BITS 20
#define SMALL_CACHE_BITS 8

typedef struct
{
  const char *const *strategies;
  SowClassOptimum *optimum;
  guint64 games;
  guint64 seed;
  SowJob *job;
  SowPigKernel kernel;

  /* What each thread's worker starts as, without strategies or counts. */
  SowClassWorker model;
  gint16 *table;
  /* A thread makes its own as it begins. */
  SowClassWorker *workers[SOW_MAX_THREADS];
} Series;

static SowClassCondition
make_condition (const SowPigSentence *sentence)
{
  gint16 amount = (gint16) sentence->amount;
  const SowClassCondition conditions[SOW_PIG_N_CONDITIONS] = {
    [SOW_PIG_IF_BEHIND] = { -1, 1, 1 },           [SOW_PIG_IF_AHEAD] = { 1, -1, 1 },
    [SOW_PIG_IF_BEHIND_BY] = { -1, 1, amount },   [SOW_PIG_IF_AHEAD_BY] = { 1, -1, amount },
    [SOW_PIG_IF_OPPONENT_HAS] = { 0, 1, amount }, [SOW_PIG_IF_SCORE_IS] = { 1, 0, amount },
  };

  return conditions[sentence->condition];
}

static gboolean
is_reached (SowPigLimit limit, int total, int rolls)
{
  return (limit.points > 0 && total >= limit.points) || (limit.rolls > 0 && rolls >= limit.rolls);
}

/* The table's entry where the scores or a coin decide. Without a @sentence, the player is asked. */
static gint16
make_open_entry (const SowPigSentence *sentence, int total, int rolls)
{
  if (sentence == NULL)
    return SOW_CLASS_IS_ASKED;

  return (is_reached (sentence->limit, total, rolls) ? SOW_CLASS_SITS_IF_MET : 0) |
         (is_reached (sentence->otherwise, total, rolls) ? SOW_CLASS_SITS_OTHERWISE : 0);
}

static void
fill_lane (Series *self, guint lane, SowClassStrategy *strategy)
{
  SowPigSentence sentence;
  gboolean is_sentence = sow_class_strategy_to_sentence (strategy, &sentence);

  if (is_sentence)
    self->model.conditions[lane] = make_condition (&sentence);
  self->model.watches |= sow_class_strategy_is_random (strategy) ||
                         sow_class_strategy_uses (strategy, SOW_PIG_VARIABLE_SCORE) ||
                         sow_class_strategy_uses (strategy, SOW_PIG_VARIABLE_OPPONENT);

  for (int rolls = 1; rolls < SOW_CLASS_TABLE_ROLLS; rolls++)
    {
      int end = MIN (rolls * SOW_PIG_MAX_POINTS + 1, SOW_CLASS_TABLE_TOTALS);
      guint32 must = 0, may = 0;

      for (int total = 0; total < end; total++, must >>= 1, may >>= 1)
        {
          gsize row = total * SOW_CLASS_TABLE_ROLLS + rolls;

          if (total % SOW_CLASS_BATCH == 0)
            {
              sow_class_strategy_foresee (strategy, total, rolls, &must, &may);
              self->model.asks |= must != may && !is_sentence;
            }
          if (may & 1)
            self->table[row * self->model.n_lanes + lane] =
                must & 1 ? SOW_CLASS_SITS
                         : make_open_entry (is_sentence ? &sentence : NULL, total, rolls);
        }
    }
}

static gboolean
make_table (Series *self, GError **error)
{
  SowClassWorker *model = &self->model;

  model->n_lanes = (model->n_players + SOW_CLASS_BLOCK - 1) / SOW_CLASS_BLOCK * SOW_CLASS_BLOCK;
  model->table = self->table =
      g_aligned_alloc0 ((gsize) SOW_CLASS_TABLE_TOTALS * SOW_CLASS_TABLE_ROLLS,
                        model->n_lanes * sizeof (gint16), VECTOR_ALIGNMENT);

  for (guint lane = 0; lane < model->n_players; lane++)
    {
      g_autoptr (SowClassStrategy) strategy =
          sow_class_strategy_new (self->strategies[lane], self->optimum, error);

      if (strategy == NULL)
        return FALSE;
      fill_lane (self, lane, strategy);
    }

  return TRUE;
}

static SowClassLane
make_lane (SowClassStrategy *strategy, guint n_players)
{
  guint opponent = sow_class_strategy_uses (strategy, SOW_PIG_VARIABLE_OPPONENT) ? 0xffff : 0;
  guint score = sow_class_strategy_uses (strategy, SOW_PIG_VARIABLE_SCORE) ? 0xffff : 0;
  guint rolls = sow_class_strategy_uses (strategy, SOW_PIG_VARIABLE_ROLLS) ? 0xffff : 0;
  guint round = sow_class_strategy_uses_round (strategy) ? 0x1f : 0;
  guint bits = opponent != 0 || score != 0
                   ? MIN (MAX_CACHE_BITS, ALL_CACHES_BITS - g_bit_storage (n_players))
                   : SMALL_CACHE_BITS;

  return (SowClassLane){
    .strategy = strategy,
    .relevant = SOW_CLASS_SITUATION (opponent, score, rolls, round, 0x3ff),
    .cache = sow_class_strategy_is_random (strategy) ? NULL : g_new0 (SowClassNotes, 1U << bits),
    .cache_mask = (1U << bits) - 1,
  };
}

static SowClassWorker *
worker_new (const Series *self)
{
  SowClassWorker *worker = g_memdup2 (&self->model, sizeof self->model);

  for (guint i = 0; i < worker->n_players; i++)
    worker->lanes[i] = make_lane (sow_class_strategy_new (self->strategies[i], self->optimum, NULL),
                                  worker->n_players);
  worker->counts = g_new0 (guint64, (gsize) (2 + worker->n_players) * worker->n_lanes);

  return worker;
}

static void
worker_free (SowClassWorker *worker)
{
  for (guint i = 0; i < worker->n_players; i++)
    {
      sow_class_strategy_free (worker->lanes[i].strategy);
      g_free (worker->lanes[i].cache);
    }

  g_free (worker->counts);
  g_free (worker);
}

static void
series_clear (Series *self)
{
  for (guint i = 0; i < SOW_MAX_THREADS; i++)
    g_clear_pointer (&self->workers[i], worker_free);
  g_aligned_free (self->table);
  sow_class_optimum_free (self->optimum);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Series, series_clear)

static void
play_piece (guint64 piece, guint thread, gpointer data)
{
  Series *self = data;
  guint games = MIN (SOW_CLASS_MAX_GAMES, self->games - piece * SOW_CLASS_MAX_GAMES);

  if (self->workers[thread] == NULL)
    self->workers[thread] = worker_new (self);

  SOW_PIG_KERNEL_GET (self->kernel, sow_class_play)
  (self->workers[thread], games, sow_seed_derive (self->seed, piece));
  sow_job_advance (self->job, games);
}

/* The counts are added up as whole numbers, so that it does not matter which thread made which. */
static double
add_up (const Series *self, guint row, guint lane)
{
  guint64 sum = 0;

  for (guint i = 0; i < sow_job_get_n_threads (self->job); i++)
    if (self->workers[i] != NULL)
      sum += self->workers[i]->counts[row * self->model.n_lanes + lane];

  return (double) sum;
}

static SowClassOutcome
get_outcome (const Series *self, guint lane)
{
  double games = (double) self->games;
  SowClassOutcome outcome = { .mean = add_up (self, 0, lane) / games };
  double spread = add_up (self, 1, lane) - games * outcome.mean * outcome.mean;

  outcome.deviation = games > 1 ? sqrt (fmax (spread, 0) / (games - 1)) : NAN;
  for (guint n_tied = 1; n_tied <= self->model.n_players; n_tied++)
    outcome.first += add_up (self, 1 + n_tied, lane) / n_tied / games;

  return outcome;
}

gboolean
sow_class_simulate (const SowClassRules *rules,
                    const char *const *strategies,
                    guint64 games,
                    guint64 seed,
                    SowJob *job,
                    SowClassOutcome *outcomes,
                    GError **error)
{
  guint n_rolls = sow_pig_variant_count_outcomes (rules->dice);
  guint share = SOW_PIG_MAX_OUTCOMES / n_rolls;
  g_auto (Series) self = {
    .strategies = strategies,
    .optimum = sow_class_optimum_new (rules),
    .games = games,
    .seed = seed,
    .job = job,
    .kernel = sow_pig_kernel_choose (NULL),
    .model.rounds = rules->rounds,
    .model.n_players = g_strv_length ((GStrv) strategies),
  };

  g_return_val_if_fail (
      games > 0 && self.model.n_players > 0 && self.model.n_players <= SOW_MAX_PLAYERS, FALSE);

  for (guint byte = 0; byte < share * n_rolls; byte++)
    self.model.outcomes[byte] = rules->dice->outcomes[byte / share];

  if (!make_table (&self, error) ||
      !sow_job_run (job, (games + SOW_CLASS_MAX_GAMES - 1) / SOW_CLASS_MAX_GAMES, play_piece, &self,
                    error))
    return FALSE;

  for (guint i = 0; i < self.model.n_players; i++)
    outcomes[i] = get_outcome (&self, i);

  return TRUE;
}
