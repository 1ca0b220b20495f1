/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/playout/sow-pig-playout.h"

#include "core/sow-random.h"
#include "pig/model/sow-pig-step.h"
#include "pig/solver/sow-pig-policy-private.h"

/* Random numbers, handed out 16 bits at a time. */
typedef struct
{
  SowRandom random;
  guint64 bits;
  guint n_left;
} Dice;

/* A number below @ways. Drawing again on the few products below @unfair leaves no bias. */
static inline guint
throw_dice (Dice *self, guint ways, guint unfair)
{
  guint product;

  do
    {
      if (self->n_left == 0)
        {
          self->bits = sow_random_next (&self->random);
          self->n_left = 4;
        }
      product = (guint16) self->bits * ways;
      self->bits >>= 16;
      self->n_left--;
    }
  while ((guint16) product < unfair);

  return product >> 16;
}

static inline gboolean
holds (const SowPigPolicy *policy, const SowPigPlan *plan, SowPigPosition position, Dice *dice)
{
  if (policy->tosses)
    return SOW_PIG_WINS (position.score + position.turn, policy->goal) || throw_dice (dice, 2, 0);
  if (plan->is_plain)
    return position.turn >= plan->limit || position.rolls >= plan->roll_limit;

  return position.turn >= plan->limit &&
         sow_pig_plan_stops_at (
             plan, SOW_PIG_STOP (policy->counts_rolls ? position.rolls : 0, position.turn));
}

static inline const SowPigPlan *
find_plan (const SowPigPolicy *policy, const int *scores, guint n_players, guint seat)
{
  int highest = 0;

  if (policy->watches_both)
    return sow_pig_policy_get_plan_of_three (policy, scores[seat], scores[(seat + 1) % 3],
                                             scores[(seat + 2) % 3]);

  for (guint other = 0; other < n_players; other++)
    highest = MAX (highest, other != seat ? scores[other] : 0);

  return sow_pig_policy_get_plan (policy, scores[seat], highest);
}

/* It is compiled once with @func and once without, which spares whole games the cost of rolls that
 * nobody looks at. */
G_ALWAYS_INLINE static inline SowPigEnding
play (const SowPigPlayout *self, guint64 game, SowPigRollFunc func, gpointer user_data)
{
  const SowPigVariant *variant = self->settings.variant;
  guint ways = sow_pig_variant_count_outcomes (variant);
  guint unfair = (G_MAXUINT16 + 1) % ways;
  SowPigEnding ending = { .first = game % self->n_players, .winner = self->n_players };
  guint seat = ending.first;
  Dice dice = { 0 };

  sow_random_init (&dice.random, sow_seed_derive (self->seed, game));
  for (guint other = 0; other < self->n_players; other++)
    ending.scores[other] = other != seat ? self->settings.head_start : 0;

  while (ending.winner == self->n_players && ending.turns < SOW_PIG_MAX_TURNS)
    {
      const SowPigPolicy *policy = self->policies[seat];
      SowPigPosition at = { .score = ending.scores[seat] };
      const SowPigPlan *plan = find_plan (policy, ending.scores, self->n_players, seat);
      int ends = 0;

      ending.turns++;
      while (!ends)
        {
          guint fall = throw_dice (&dice, ways, unfair);
          int gain = variant->outcomes[fall];
          SowPigPosition next = { .score = at.score, .turn = at.turn + gain, .rolls = ++at.rolls };
          SowPigThen then = SOW_PIG_FAILS (gain)                ? SOW_PIG_THEN_BUST
                            : holds (policy, plan, next, &dice) ? SOW_PIG_THEN_HOLD
                                                                : SOW_PIG_THEN_ROLL;

          SOW_PIG_STEP (at.score, at.turn, gain, SOW_PIG_MASK (then == SOW_PIG_THEN_HOLD), ends);
          if (func != NULL)
            func (&(SowPigRoll){ game, ending.turns, at.rolls, seat, fall,
                                 then == SOW_PIG_THEN_BUST ? 0 : next.turn, then, at.score },
                  user_data);
        }

      ending.scores[seat] = at.score;
      if (SOW_PIG_WINS (at.score, self->settings.goal))
        ending.winner = seat;
      seat = seat + 1 < self->n_players ? seat + 1 : 0;
    }

  return ending;
}

SowPigEnding
sow_pig_playout_play (const SowPigPlayout *self,
                      guint64 game,
                      SowPigRollFunc func,
                      gpointer user_data)
{
  return func != NULL ? play (self, game, func, user_data) : play (self, game, NULL, NULL);
}
