/* SPDX-License-Identifier: MIT */

/* Scores are solved from the goal down. A bust leads back to the same score, so the best turn is
 * found for a guess at what a bust costs, the guess is corrected, and that is repeated until the
 * turn stays the same. What a wipe-out costs is guessed too, for a whole pass at a time. */

#include "config.h"

#include "pig/solo/sow-pig-fewest-turns.h"

#include <math.h>

#include "pig/model/sow-pig-dice-odds.h"

#define MAX_TOTAL (SOW_PIG_MAX_GOAL + SOW_PIG_MAX_POINTS)
#define MAX_ROUNDS 64

/* Means that are closer than this share of them are equal but for rounding. */
#define TIE 1e-12

struct _SowPigFewestTurns
{
  int goal;
  SowPigDiceOdds dice;
  /* By score: the mean number of turns from the start of one, which is 0 from the goal on. */
  double means[MAX_TOTAL];

  /* The best play in the turn from @score, by total, in turns after the present one. */
  int score;
  SowPigTurnValue rows[MAX_TOTAL];
  double failure;
};

static SowPigTurnValue
roll_at (const SowPigFewestTurns *self, int total)
{
  SowPigTurnValue roll = { 0 };

  for (guint i = 0; i < self->dice.n_gains; i++)
    {
      const SowPigTurnValue *row = &self->rows[MIN (total + self->dice.points[i], self->goal)];

      roll.banked += self->dice.chances[i] * row->banked;
      roll.ending += self->dice.chances[i] * row->ending;
    }

  return roll;
}

static double
count_turns (const SowPigFewestTurns *self, SowPigTurnValue turn)
{
  return 1 + turn.banked + (1 - turn.ending) * self->failure;
}

static void
sweep (SowPigFewestTurns *self, int score, double wiped_out)
{
  double share = score > 0 ? self->dice.wipe_out_share : 0;

  self->score = score;
  self->failure = (1 - share) * self->means[score] + share * wiped_out;
  for (int total = self->goal; total >= score; total--)
    {
      SowPigTurnValue hold = { self->means[total], 1 };
      SowPigTurnValue roll = total < self->goal ? roll_at (self, total) : hold;

      self->rows[total] =
          total > score && count_turns (self, hold) < (1 - TIE) * count_turns (self, roll) ? hold
                                                                                           : roll;
    }
}

/* Returns the mean from a score of 0, given a guess at it. */
static double
make_pass (SowPigFewestTurns *self, double wiped_out)
{
  for (int score = self->goal - 1; score >= 0; score--)
    {
      double guess = NAN;

      self->means[score] = self->means[score + 1];
      for (guint round = 0; round < MAX_ROUNDS && self->means[score] != guess; round++)
        {
          SowPigTurnValue turn;

          guess = self->means[score];
          sweep (self, score, wiped_out);
          turn = sow_pig_dice_odds_add_wipe_outs (&self->dice, self->rows[score], score, wiped_out);
          self->means[score] = (1 + turn.banked) / turn.ending;
        }
    }

  return self->means[0];
}

/* The secant method: each guess is where the line through the last two errors reaches 0. */
static void
settle_wipe_outs (SowPigFewestTurns *self)
{
  double guess = 0;
  double error = self->means[0];
  double step = error;

  for (guint round = 0; round < MAX_ROUNDS && fabs (error) > TIE * guess; round++)
    {
      double last_error = error;

      guess += step;
      error = make_pass (self, guess) - guess;
      step *= error / (last_error - error);
    }
}

static gboolean
should_hold (gpointer self, const SowPigPosition *position)
{
  return sow_pig_fewest_turns_get (self, position->score, position->turn).should_hold;
}

SowPigFewestTurns *
sow_pig_fewest_turns_new (const SowPigSettings *settings)
{
  SowPigFewestTurns *self = g_new0 (SowPigFewestTurns, 1);

  self->goal = settings->goal;
  self->dice = sow_pig_dice_odds_for_variant (settings->variant);
  make_pass (self, 0);
  if (self->dice.wipe_out_share > 0)
    settle_wipe_outs (self);

  return self;
}

void
sow_pig_fewest_turns_free (SowPigFewestTurns *self)
{
  g_free (self);
}

SowPigTurnsLeft
sow_pig_fewest_turns_get (SowPigFewestTurns *self, int score, int turn)
{
  int total = score + MIN (turn, self->goal - score);

  if (score != self->score)
    sweep (self, score, self->means[0]);

  return (SowPigTurnsLeft){
    .roll = count_turns (self, roll_at (self, total)),
    .hold = 1 + self->means[total],
    .should_hold = self->rows[total].ending == 1,
  };
}

SowPigDecider *
sow_pig_fewest_turns_new_decider (const SowPigSettings *settings, SowPigStrategy *strategy)
{
  return sow_pig_decider_new_for_func (strategy, settings->goal, should_hold,
                                       sow_pig_fewest_turns_new (settings),
                                       (GDestroyNotify) sow_pig_fewest_turns_free);
}
