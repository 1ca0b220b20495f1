/* SPDX-License-Identifier: MIT */

/* Carries the chance of every pair of scores forward, a turn at a time. */

#include "config.h"

#include "pig/solver/sow-pig-lengths.h"

#include "pig/solver/sow-pig-policy-private.h"

/* The games that are still going, and that one of the players is about to move in. */
typedef struct
{
  /* Indexed [score][opponent], with a flag for each row that may hold anything. */
  double *chances;
  guint8 *occupied;
} Spread;

typedef struct
{
  int goal;
  double wipe_out_share;
  const SowPigPolicy *policy;
  Spread from;
  Spread to;
} Turn;

/* Shares out the @chance of one pair of scores among the ends of its turn, and returns the part of
 * it that wins the game. */
static double
move_on (const Turn *self, int score, int opponent, double chance)
{
  const SowPigPlan *plan = sow_pig_policy_get_plan (self->policy, score, opponent);
  double *after = self->to.chances + opponent * self->goal;
  double failure = chance * (1 - plan->success);
  double won = 0;

  self->to.occupied[opponent] = TRUE;
  after[0] += failure * self->wipe_out_share;
  after[score] += failure * (1 - self->wipe_out_share);

  for (int i = 0; i < plan->n_chances; i++)
    {
      int banked = score + plan->points[i];

      if (banked < self->goal)
        after[banked] += chance * plan->chances[i];
      else
        won += chance * plan->chances[i];
    }

  return won;
}

/* Empties one spread into the other, and returns the chance that is won on the way. */
static double
take_turn (const Turn *self)
{
  double won = 0;

  for (int score = 0; score < self->goal; score++)
    {
      double *row = self->from.chances + score * self->goal;

      for (int opponent = 0; self->from.occupied[score] && opponent < self->goal; opponent++)
        {
          if (row[opponent] > SOW_PIG_NEGLIGIBLE_CHANCE)
            won += move_on (self, score, opponent, row[opponent]);
          row[opponent] = 0;
        }
      self->from.occupied[score] = FALSE;
    }

  return won;
}

GArray *
sow_pig_find_game_lengths (const SowPigSettings *settings,
                           const SowPigPolicy *a,
                           const SowPigPolicy *b,
                           GCancellable *cancellable,
                           GError **error)
{
  int goal = settings->goal;
  double share = sow_pig_dice_odds_for_variant (settings->variant).wipe_out_share;
  g_autoptr (GArray) lengths = g_array_new (FALSE, TRUE, sizeof (double));
  g_autofree double *chances = g_new0 (double, (gsize) 3 * goal * goal);
  g_autofree guint8 *occupied = g_new0 (guint8, 3 * goal);
  Spread spreads[3];
  double left = 1;

  for (guint i = 0; i < G_N_ELEMENTS (spreads); i++)
    spreads[i] = (Spread){ chances + i * goal * goal, occupied + i * goal };

  /* Between turns, the first spread has a to move, the second has b, and the third is empty. */
  for (guint i = 0; i < 2; i++)
    {
      spreads[i].chances[settings->head_start] = 0.5;
      spreads[i].occupied[0] = TRUE;
    }

  g_array_set_size (lengths, 1);
  while (left >= SOW_PIG_LAST_OF_THE_GAMES && lengths->len <= SOW_PIG_MAX_TURNS)
    {
      Turn turn_a = { goal, share, a, spreads[0], spreads[2] };
      Turn turn_b = { goal, share, b, spreads[1], spreads[0] };
      double won;

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;

      won = take_turn (&turn_a);
      won += take_turn (&turn_b);
      g_array_append_val (lengths, won);
      left -= won;
      spreads[1] = turn_a.to;
      spreads[2] = turn_b.from;
    }

  return g_steal_pointer (&lengths);
}
