/* SPDX-License-Identifier: MIT */

/* The three seats' scores are visited from the highest down. Three busts in a row lead back to the
 * same position, so the three turns that can be taken there are solved together. */

#include "config.h"

#include "pig/trio/sow-pig-trio-evaluation.h"

#include <string.h>

#include "pig/solver/sow-pig-fixed-point.h"
#include "pig/solver/sow-pig-policy-private.h"

/* The chances that the first and the second seat win. The third has the rest. */
typedef double Shares __attribute__ ((vector_size (2 * sizeof (double)), aligned (8), may_alias));

/* See SowPigTurnValue. */
typedef struct
{
  Shares banked;
  double ending;
} Turn;

typedef struct
{
  SowPigPolicy *const *policies;
  int goal;
  int head_start;
  double wipe_out_share;
  GCancellable *cancellable;

  /* For each seat, the shares once it has passed the dice. A turn looks only at higher scores of
   * its own seat, so the first's are kept by all three scores, the second's by the last two and the
   * third's by its own. Each has one more layer, at the goal, in which that seat has won. */
  Shares *passed[3];
  int layer_sizes[3];

  /* The shares after a wipe-out, by seat and the next two scores, as guessed and as found. */
  const Shares *guessed;
  Shares *found;
  /* The shares at the start of a game, by who starts it. */
  Shares openings[3];
} Evaluation;

G_ALWAYS_INLINE static inline Turn
play_turn (const Evaluation *self, guint seat, const int *scores, const Shares *passed)
{
  int score = scores[seat], next = scores[(seat + 1) % 3], third = scores[(seat + 2) % 3];
  const SowPigPlan *plan =
      sow_pig_policy_get_plan_of_three (self->policies[seat], score, next, third);
  Turn turn = { .ending = plan->success };

  for (int i = plan->n_chances - 1; i >= 0; i--)
    turn.banked += plan->chances[i] *
                   passed[MIN (score + plan->points[i], self->goal) * self->layer_sizes[seat]];

  if (self->wipe_out_share > 0 && score > 0)
    {
      double chance = (1 - turn.ending) * self->wipe_out_share;

      turn.banked += chance * self->guessed[(seat * self->goal + next) * self->goal + third];
      turn.ending += chance;
    }

  return turn;
}

/* One turn and then, if it busts, another. */
static inline Turn
chain (Turn first, Turn second)
{
  return (Turn){ first.banked + (1 - first.ending) * second.banked,
                 first.ending + (1 - first.ending) * second.ending };
}

static inline void
solve_position (Evaluation *self, const int *scores)
{
  Shares *passed[] = { self->passed[0] + scores[1] * self->goal + scores[2],
                       self->passed[1] + scores[2], self->passed[2] };
  Turn turns[] = { play_turn (self, 0, scores, passed[0]), play_turn (self, 1, scores, passed[1]),
                   play_turn (self, 2, scores, passed[2]) };
  Turn round = chain (chain (turns[0], turns[1]), turns[2]);
  Shares shares = round.banked / round.ending;

#pragma GCC unroll 3
  for (int seat = 2; seat >= 0; seat--)
    {
      int next = scores[(seat + 1) % 3], third = scores[(seat + 2) % 3];

      passed[seat][scores[seat] * self->layer_sizes[seat]] = shares;
      if (scores[seat] == 0)
        self->found[(seat * self->goal + next) * self->goal + third] = shares;

      shares = turns[seat].banked + (1 - turns[seat].ending) * shares;
      if (scores[seat] == 0 && next == self->head_start && third == self->head_start)
        self->openings[seat] = shares;
    }
}

static gboolean
make_pass (const double *guess, double *result, gpointer user_data)
{
  Evaluation *self = user_data;

  self->guessed = (const Shares *) guess;
  for (int a = self->goal - 1; a >= 0; a--)
    {
      if (g_cancellable_is_cancelled (self->cancellable))
        return FALSE;

      for (int b = self->goal - 1; b >= 0; b--)
        for (int c = self->goal - 1; c >= 0; c--)
          solve_position (self, (int[]){ a, b, c });
    }

  memcpy (result, self->found, sizeof (Shares) * 3 * self->goal * self->goal);

  return TRUE;
}

static gboolean
evaluate (Evaluation *self)
{
  guint n_found = 3 * self->goal * self->goal;
  g_autofree Shares *found = g_new0 (Shares, n_found);
  g_autofree double *guess = g_new0 (double, 2 * n_found);
  gboolean known;

  self->found = found;
  for (guint seat = 0; seat < 3; seat++)
    {
      int size = self->layer_sizes[seat];

      self->passed[seat] = g_new (Shares, (self->goal + 1) * size);
      for (int i = 0; i < size; i++)
        self->passed[seat][self->goal * size + i] = (Shares){ seat == 0, seat == 1 };
    }

  known = self->wipe_out_share > 0
              ? sow_pig_find_exact_fixed_point (make_pass, self, guess, 2 * n_found, 3)
              : make_pass (guess, guess, self);

  for (guint seat = 0; seat < 3; seat++)
    g_free (self->passed[seat]);

  return known;
}

SowPigTrioExact
sow_pig_trio_evaluate (const SowPigSettings *settings,
                       SowPigPolicy *const *policies,
                       GCancellable *cancellable)
{
  Evaluation self = {
    .policies = policies,
    .goal = settings->goal,
    .head_start = settings->head_start,
    .wipe_out_share = sow_pig_dice_odds_for_variant (settings->variant).wipe_out_share,
    .cancellable = cancellable,
    .layer_sizes = { settings->goal * settings->goal, settings->goal, 1 },
  };
  SowPigTrioExact exact = { .known =
                                settings->goal <= SOW_PIG_MAX_GOAL_OF_THREE && evaluate (&self) };

  for (guint starter = 0; exact.known && starter < 3; starter++)
    {
      double *chances = exact.chances[starter];

      chances[0] = CLAMP (self.openings[starter][0], 0, 1);
      chances[1] = CLAMP (self.openings[starter][1], 0, 1 - chances[0]);
      chances[2] = 1 - chances[0] - chances[1];
    }

  return exact;
}
