/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/solver/sow-pig-solution.h"

#include <math.h>

#include "pig/kernel/sow-pig-kernel.h"
#include "pig/solver/sow-pig-solution-private.h"

#define CACHE_LINE 64

/* Moves whose values are closer than this share of them are equal but for rounding. */
#define TIE 1e-12

struct _SowPigCursor
{
  const SowPigSolution *solution;
  /* The turns from @score against the @chunk of opposing scores. */
  SowPigSweep *sweep;
  int score;
  int chunk;
};

static void
clear (gpointer data)
{
  SowPigSolution *self = data;

  g_aligned_free (self->prospects);
}

SowPigSolution *
sow_pig_solution_new (const SowPigSettings *settings)
{
  SowPigSolution *self = g_atomic_rc_box_new (SowPigSolution);
  SowPigKernel kernel = sow_pig_kernel_choose (NULL);
  gsize n_chunks = (settings->goal + SOW_PIG_CHUNK - 1) / SOW_PIG_CHUNK;

  self->variant = settings->variant;
  self->goal = settings->goal;
  self->dice = sow_pig_dice_odds_for_variant (settings->variant);
  self->sweep = SOW_PIG_KERNEL_GET (kernel, sow_pig_sweep);
  self->prospects = g_aligned_alloc0 (n_chunks * self->goal, sizeof (SowPigProspects), CACHE_LINE);

  return self;
}

SowPigSolution *
sow_pig_solution_ref (SowPigSolution *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
sow_pig_solution_unref (SowPigSolution *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
sow_pig_solution_fits (const SowPigSolution *self, const SowPigSettings *settings)
{
  return self->variant == settings->variant && self->goal == settings->goal;
}

SowPigSweep *
sow_pig_sweep_new (int goal)
{
  return g_aligned_alloc (
      1, sizeof (SowPigSweep) + (goal + SOW_PIG_MAX_POINTS) * sizeof (SowPigSweepRow), CACHE_LINE);
}

static void
fill_sweep (const SowPigSolution *self, int score, int opponent, SowPigSweep *sweep)
{
  int first = opponent - opponent % SOW_PIG_CHUNK;
  double share = self->dice.wipe_out_share;

  for (int lane = 0; lane < SOW_PIG_CHUNK; lane++)
    {
      double offset = sow_pig_solution_get_value (self, score, first + lane, 0) > 0.5;

      sweep->score[lane] = score;
      sweep->offset[lane] = offset;
      sweep->failure[lane] =
          (1 - share) * sow_pig_solution_get_value (self, score, first + lane, offset) +
          share * sow_pig_solution_get_value (self, 0, first + lane, offset);
    }

  self->sweep (&self->dice, self->goal, sow_pig_solution_get_prospects (self, 0, opponent), sweep);
}

static SowPigOdds
read_odds (const SowPigSolution *self, const SowPigSweep *sweep, SowPigPosition position)
{
  guint lane = position.opponent % SOW_PIG_CHUNK;
  int total = position.score + MIN (position.turn, self->goal);
  double offset = sweep->offset[lane];
  double failure = self->dice.failure;
  double hold = sow_pig_solution_get_value (self, total, position.opponent, offset);
  double roll = total < self->goal ? sweep->rows[total].roll[lane]
                                   : (1 - failure) * hold + failure * sweep->failure[lane];
  gboolean can_hold = position.turn > 0;

  return (SowPigOdds){
    .roll = CLAMP (roll + offset, 0, 1),
    .hold = can_hold ? CLAMP (hold + offset, 0, 1) : 0,
    .can_hold = can_hold,
    .should_hold = can_hold && (total >= self->goal || hold - roll > TIE * fabs (hold)),
  };
}

SowPigCursor *
sow_pig_cursor_new (const SowPigSolution *solution)
{
  SowPigCursor *self = g_new (SowPigCursor, 1);

  *self = (SowPigCursor){ solution, sow_pig_sweep_new (solution->goal), .score = -1 };

  return self;
}

void
sow_pig_cursor_free (SowPigCursor *self)
{
  g_aligned_free (self->sweep);
  g_free (self);
}

SowPigOdds
sow_pig_cursor_get_odds (SowPigCursor *self, SowPigPosition position)
{
  if (position.score != self->score || position.opponent / SOW_PIG_CHUNK != self->chunk)
    {
      self->score = position.score;
      self->chunk = position.opponent / SOW_PIG_CHUNK;
      fill_sweep (self->solution, position.score, position.opponent, self->sweep);
    }

  return read_odds (self->solution, self->sweep, position);
}

SowPigOdds
sow_pig_solution_get_odds (const SowPigSolution *self, SowPigPosition position)
{
  g_autoptr (SowPigCursor) cursor = sow_pig_cursor_new (self);

  g_return_val_if_fail (position.score >= 0 && position.score < self->goal, (SowPigOdds){ 0 });
  g_return_val_if_fail (position.opponent >= 0 && position.opponent < self->goal,
                        (SowPigOdds){ 0 });
  g_return_val_if_fail (position.turn >= 0, (SowPigOdds){ 0 });

  return sow_pig_cursor_get_odds (cursor, position);
}
