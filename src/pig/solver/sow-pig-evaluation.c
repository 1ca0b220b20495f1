/* SPDX-License-Identifier: MIT */

/* The same equations as the solver's, with no choices left to make: each pair of scores, from the
 * highest down, is solved together with its mirror image. */

#include "config.h"

#include "pig/solver/sow-pig-evaluation.h"

#include "pig/solver/sow-pig-fixed-point.h"
#include "pig/solver/sow-pig-policy-private.h"

typedef struct
{
  const SowPigPolicy *policies[2];
  int goal;
  SowPigDiceOdds dice;
  GCancellable *cancellable;
  /* Each side's chance to win on passing the dice, indexed [side][opponent][score]. The scores
   * run past the goal, where it is 1. */
  double *prospects;
  int width;
} Evaluation;

static inline double *
get_prospects (const Evaluation *self, guint side, int opponent)
{
  return self->prospects + (gsize) (side * self->goal + opponent) * self->width;
}

static inline SowPigTurnValue
play_turn (const Evaluation *self, guint side, int score, int opponent, const double *wiped_out)
{
  const SowPigPlan *plan = sow_pig_policy_get_plan (self->policies[side], score, opponent);
  const double *prospects = get_prospects (self, side, opponent) + score;
  SowPigTurnValue turn = { .ending = plan->success };

  for (int i = plan->n_chances - 1; i >= 0; i--)
    turn.banked += plan->chances[i] * prospects[plan->points[i]];

  if (self->dice.wipe_out_share == 0)
    return turn;

  return sow_pig_dice_odds_add_wipe_outs (&self->dice, turn, score,
                                          wiped_out[side * self->goal + opponent]);
}

/* @guess and @result, which may be one array, are the chances after a wipe-out, by side and
 * opposing score. */
static gboolean
make_pass (const double *guess, double *result, gpointer user_data)
{
  const Evaluation evaluation = *(Evaluation *) user_data;
  const Evaluation *self = &evaluation;

  for (int a = self->goal - 1; a >= 0; a--)
    {
      if (g_cancellable_is_cancelled (self->cancellable))
        return FALSE;

      for (int b = self->goal - 1; b >= 0; b--)
        {
          SowPigTurnValue turn_a = play_turn (self, 0, a, b, guess);
          SowPigTurnValue turn_b = play_turn (self, 1, b, a, guess);
          double after_a = 1 - sow_pig_turn_value_resolve (turn_b, turn_a, 1);

          get_prospects (self, 0, b)[a] = after_a;
          get_prospects (self, 1, a)[b] = 1 - turn_a.banked - (1 - turn_a.ending) * after_a;
        }
    }

  for (guint side = 0; side < 2; side++)
    for (int opponent = 0; opponent < self->goal; opponent++)
      result[side * self->goal + opponent] = get_prospects (self, side, opponent)[0];

  return TRUE;
}

SowPigExact
sow_pig_evaluate (const SowPigSettings *settings,
                  const SowPigPolicy *a,
                  const SowPigPolicy *b,
                  GCancellable *cancellable)
{
  int goal = settings->goal;
  SowPigDiceOdds dice = sow_pig_dice_odds_for_variant (settings->variant);
  int width = goal + dice.points[0];
  g_autofree double *prospects = g_new0 (double, (gsize) 2 * goal * width);
  g_autofree double *wiped_out = g_new0 (double, 2 * goal);
  Evaluation self = { { a, b }, goal, dice, cancellable, prospects, width };
  double first, second;

  if (a->is_hopeless && b->is_hopeless)
    return (SowPigExact){ .known = FALSE };

  for (int row = 0; row < 2 * goal; row++)
    for (int score = goal; score < width; score++)
      prospects[row * width + score] = 1;

  for (int i = 0; i < goal; i++)
    wiped_out[i] = 1;

  if (self.dice.wipe_out_share > 0
          ? !sow_pig_find_exact_fixed_point (make_pass, &self, wiped_out, 2 * goal, 2)
          : !make_pass (wiped_out, wiped_out, &self))
    return (SowPigExact){ .known = FALSE };

  /* A game begins as if the second player had just passed the dice. */
  first = 1 - get_prospects (&self, 1, 0)[settings->head_start];
  second = get_prospects (&self, 0, 0)[settings->head_start];

  return (SowPigExact){ TRUE, CLAMP (first, 0, 1), CLAMP (second, 0, 1) };
}
