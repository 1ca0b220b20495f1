/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/simulator/sow-pig-simulator.h"

#include <string.h>

#include "core/sow-random.h"
#include "pig/kernel/sow-pig-kernel.h"
#include "pig/simulator/sow-pig-play.h"
#include "pig/solver/sow-pig-policy-private.h"

#define SHORT_TURN_ROLLS 3.5
#define N_LENGTHS (SOW_PIG_MAX_TURNS + 1)

/* One simulation. The pieces of work that its threads share out are every whole block, and then for
 * each checkpoint the start of the block that it falls in. */
typedef struct
{
  SowPigMatch match;
  guint64 seed;
  SowJob *job;
  const guint64 *checkpoints;
  guint n_checkpoints;

  SowPigPlayFunc *play;
  guint64 n_whole_blocks;

  GMutex mutex;
  /* For each checkpoint: the whole blocks since the one before, and its part of a block. */
  SowTally *wholes;
  SowTally *parts;
  /* For a player alone: N_LENGTHS counts for each thread. */
  guint64 *lengths;
} Run;

static SowPigPlayFunc *
choose_kernel (const SowPigVariant *variant)
{
  SowPigKernel kernel = sow_pig_variant_count_outcomes (variant) <= SOW_PIG_MAX_VECTOR_OUTCOMES
                            ? sow_pig_kernel_choose (NULL)
                            : SOW_PIG_KERNEL_SCALAR;

  return SOW_PIG_KERNEL_GET (kernel, sow_pig_play);
}

static void
tabulate_limits (SowPigMatch *match)
{
  int side = match->watches_scores ? match->settings.goal : 1;
  int depth = match->watches_both ? side : 1;
  gsize n_cells = (gsize) match->n_players * side * side * depth;
  gsize cell = 0;

  match->limits = g_new (gint16, n_cells);
  match->roll_limits = match->counts_rolls ? g_new (gint16, n_cells) : NULL;

  for (guint player = 0; player < match->n_players; player++)
    {
      const SowPigPolicy *policy = match->policies[player];
      int doubt = policy->tosses ? SOW_PIG_TOSS : SOW_PIG_ASK;

      for (int score = 0; score < side; score++)
        for (int opponent = 0; opponent < side; opponent++)
          for (int third = 0; third < depth; third++, cell++)
            {
              const SowPigPlan *plan =
                  sow_pig_policy_get_plan_of_three (policy, score, opponent, third);

              match->limits[cell] = plan->limit + (plan->is_plain ? 0 : doubt);
              if (match->counts_rolls)
                match->roll_limits[cell] = plan->roll_limit;
            }
    }
}

/* Whether everyone's first turn needs few rolls. The built-in dice always get whole strides, since
 * that decides what their seeds give. */
static gboolean
has_short_turns (const SowPigMatch *match)
{
  SowPigDiceOdds dice = sow_pig_dice_odds_for_variant (match->settings.variant);
  double gain = 0;

  for (guint i = 0; i < dice.n_gains; i++)
    gain += dice.points[i] * dice.chances[i] / (1 - dice.failure);

  for (guint i = 0; i < match->n_players; i++)
    if (sow_pig_policy_get_plan_of_three (match->policies[i], 0, 0, 0)->limit >
        SHORT_TURN_ROLLS * gain)
      return FALSE;

  return !sow_pig_die_is_usual (sow_pig_variant_get_die (match->settings.variant));
}

static void
seat (SowPigMatch *match, const SowPigPolicy *policy)
{
  match->policies[match->n_players++] = policy;
  match->tosses |= policy->tosses;
  match->counts_rolls |= policy->counts_rolls;
  match->watches_scores |= policy->watches_scores;
  match->watches_both |= policy->watches_both;
}

static void
play_block (Run *run, guint worker, guint64 block, guint n_games, SowTally *tally)
{
  guint starter = block * SOW_PIG_BLOCK_GAMES % run->match.n_players;

  run->play (&run->match, sow_seed_derive (run->seed, block), starter, n_games,
             sow_job_get_cancellable (run->job), tally,
             run->lengths != NULL ? run->lengths + worker * N_LENGTHS : NULL);
}

static void
play_piece (guint64 piece, guint worker, gpointer user_data)
{
  Run *run = user_data;
  SowTally tally = { 0 };
  guint index = 0;

  if (piece >= run->n_whole_blocks)
    {
      guint64 games = run->checkpoints[index = piece - run->n_whole_blocks];

      play_block (run, worker, games / SOW_PIG_BLOCK_GAMES, games % SOW_PIG_BLOCK_GAMES,
                  &run->parts[index]);
      if (index == run->n_checkpoints - 1)
        sow_job_advance (run->job, games % SOW_PIG_BLOCK_GAMES);
      return;
    }

  play_block (run, worker, piece, SOW_PIG_BLOCK_GAMES, &tally);
  sow_job_advance (run->job, SOW_PIG_BLOCK_GAMES);

  while (run->checkpoints[index] / SOW_PIG_BLOCK_GAMES <= piece)
    index++;
  g_mutex_lock (&run->mutex);
  sow_tally_add (&run->wholes[index], &tally);
  g_mutex_unlock (&run->mutex);
}

/* Carries out a @run whose players are seated, and fills a tally for each checkpoint. */
static gboolean
simulate (Run *run, SowTally *tallies, GError **error)
{
  g_autofree SowTally *wholes = g_new0 (SowTally, run->n_checkpoints);
  SowTally before = { 0 };
  gboolean finished;

  if (sow_pig_get_kernel_name (error) == NULL)
    return FALSE;

  run->play = choose_kernel (run->match.settings.variant);
  run->n_whole_blocks = run->checkpoints[run->n_checkpoints - 1] / SOW_PIG_BLOCK_GAMES;
  run->wholes = wholes;
  run->parts = memset (tallies, 0, run->n_checkpoints * sizeof *tallies);
  run->match.has_short_turns = has_short_turns (&run->match);
  tabulate_limits (&run->match);

  g_mutex_init (&run->mutex);
  finished =
      sow_job_run (run->job, run->n_whole_blocks + run->n_checkpoints, play_piece, run, error);
  g_mutex_clear (&run->mutex);
  g_free (run->match.limits);
  g_free (run->match.roll_limits);

  for (guint i = 0; i < run->n_checkpoints; i++)
    {
      sow_tally_add (&before, &wholes[i]);
      sow_tally_add (&tallies[i], &before);
    }

  return finished;
}

gboolean
sow_pig_simulate (const SowPigSettings *settings,
                  SowPigPolicy *const *policies,
                  guint n_players,
                  const guint64 *checkpoints,
                  guint n_checkpoints,
                  guint64 seed,
                  SowJob *job,
                  SowTally *tallies,
                  GError **error)
{
  Run run = { { *settings }, seed, job, checkpoints, n_checkpoints };

  for (guint i = 0; i < n_players; i++)
    seat (&run.match, policies[i]);

  return simulate (&run, tallies, error);
}

gboolean
sow_pig_simulate_from (const SowPigState *start,
                       const SowPigPolicy *policy,
                       guint64 n_games,
                       guint64 seed,
                       SowJob *job,
                       SowTally *tally,
                       GError **error)
{
  SowPigState turned = { .turn_total = MIN (start->turn_total, start->settings.goal) };
  Run run = { { start->settings, .start = &turned }, seed, job, &n_games, 1 };

  for (guint i = 0; i < start->n_players; i++)
    {
      turned.scores[i] = start->scores[(start->seat + i) % start->n_players];
      seat (&run.match, policy);
    }

  return simulate (&run, tally, error);
}

GArray *
sow_pig_simulate_alone (const SowPigSettings *settings,
                        const SowPigPolicy *policy,
                        guint64 n_games,
                        guint64 seed,
                        SowJob *job,
                        GError **error)
{
  guint n_counts = sow_job_get_n_threads (job) * N_LENGTHS;
  g_autoptr (GArray) lengths =
      g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint64)), n_counts);
  Run run = { { *settings }, seed, job, &n_games, 1, .lengths = (guint64 *) lengths->data };
  SowTally tally;

  seat (&run.match, policy);
  if (!simulate (&run, &tally, error))
    return NULL;

  for (guint i = N_LENGTHS; i < n_counts; i++)
    run.lengths[i % N_LENGTHS] += run.lengths[i];

  return g_array_set_size (g_steal_pointer (&lengths), N_LENGTHS);
}
