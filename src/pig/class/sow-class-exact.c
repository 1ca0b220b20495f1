/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/class/sow-class-exact.h"

#include <math.h>

#include "pig/model/sow-pig-dice-odds.h"

/* A round has no longest course, so what is less likely than this is left out. */
#define NEGLIGIBLE 1e-18

/* How one round ends for a player. */
typedef struct
{
  /* The chance of banking each number of points, where a lost round banks 0. */
  GArray *banked;
  double wiped_out;
} Round;

static GArray *
chances_new (void)
{
  return g_array_new (FALSE, TRUE, sizeof (double));
}

static double
get_chance (GArray *chances, guint index)
{
  return g_array_index (chances, double, index);
}

static void
add_chance (GArray *chances, guint index, double chance)
{
  if (index >= chances->len)
    g_array_set_size (chances, index + 1);
  g_array_index (chances, double, index) += chance;
}

static double
get_mean (GArray *chances)
{
  double mean = 0;

  for (guint i = 0; i < chances->len; i++)
    mean += i * get_chance (chances, i);

  return mean;
}

static void
round_free (gpointer data)
{
  Round *self = data;

  g_array_unref (self->banked);
  g_free (self);
}

/* Takes the chances of standing at each total through one roll, and returns them as a new array. */
static GArray *
roll (const SowPigDiceOdds *dice, GArray *standing, Round *round)
{
  GArray *rolled = chances_new ();

  for (guint total = 0; total < standing->len; total++)
    {
      double chance = get_chance (standing, total);

      if (chance < NEGLIGIBLE)
        continue;

      round->wiped_out += chance * dice->failure * dice->wipe_out_share;
      add_chance (round->banked, 0, chance * dice->failure * (1 - dice->wipe_out_share));
      for (guint i = 0; i < dice->n_gains; i++)
        add_chance (rolled, total + dice->points[i], chance * dice->chances[i]);
    }

  return rolled;
}

static Round *
play_round (const SowPigDiceOdds *dice, SowClassStrategy *strategy, int number, int score)
{
  gboolean random = sow_class_strategy_is_random (strategy);
  g_autoptr (GArray) standing = chances_new ();
  Round *self = g_new0 (Round, 1);

  self->banked = chances_new ();
  add_chance (standing, 0, 1);

  for (int rolls = 1; standing->len > 0; rolls++)
    {
      g_autoptr (GArray) before = standing;
      guint32 sits = 0;

      standing = roll (dice, before, self);
      for (int total = 0; total < (int) standing->len; total++, sits >>= 1)
        {
          double sitting;

          if (!random && total % SOW_CLASS_BATCH == 0)
            sits = sow_class_strategy_ask (strategy, number,
                                           (SowPigPosition){ score, 0, total, rolls });

          sitting = get_chance (standing, total) * (random ? 0.5 : sits & 1);
          if (sitting > 0)
            {
              add_chance (self->banked, total, sitting);
              add_chance (standing, total, -sitting);
            }
        }
    }

  return self;
}

/* A strategy that ignores its score plays every round alike, so only the mean has to be followed.
 */
static double
expect_from_one_round (const SowPigDiceOdds *dice, SowClassStrategy *strategy, int rounds)
{
  Round *round = play_round (dice, strategy, 1, 0);
  double total = 0;

  for (int i = 0; i < rounds; i++)
    total = total * (1 - round->wiped_out) + get_mean (round->banked);

  round_free (round);
  return total;
}

/* Follows the chance of each score from round to round. */
static double
expect_from_every_score (const SowPigDiceOdds *dice,
                         SowClassStrategy *strategy,
                         int rounds,
                         GCancellable *cancellable)
{
  g_autoptr (GHashTable) by_score = g_hash_table_new_full (NULL, NULL, NULL, round_free);
  g_autoptr (GArray) scores = chances_new ();

  add_chance (scores, 0, 1);
  for (int number = 1; number <= rounds; number++)
    {
      g_autoptr (GArray) before = scores;

      scores = chances_new ();
      if (sow_class_strategy_uses_round (strategy))
        g_hash_table_remove_all (by_score);

      for (int score = 0; score < (int) before->len; score++)
        {
          Round *round = g_hash_table_lookup (by_score, GINT_TO_POINTER (score));
          double chance = get_chance (before, score);

          if (chance < NEGLIGIBLE)
            continue;
          if (g_cancellable_is_cancelled (cancellable))
            return NAN;

          if (round == NULL)
            {
              round = play_round (dice, strategy, number, score);
              g_hash_table_insert (by_score, GINT_TO_POINTER (score), round);
            }

          add_chance (scores, 0, chance * round->wiped_out);
          for (guint points = 0; points < round->banked->len; points++)
            add_chance (scores, score + points, chance * get_chance (round->banked, points));
        }
    }

  return get_mean (scores);
}

double
sow_class_expect_total (const SowClassRules *rules,
                        SowClassStrategy *strategy,
                        GCancellable *cancellable)
{
  SowPigDiceOdds dice = sow_pig_dice_odds_for_variant (rules->dice);

  if (sow_class_strategy_uses (strategy, SOW_PIG_VARIABLE_OPPONENT))
    return NAN;
  if (sow_class_strategy_uses (strategy, SOW_PIG_VARIABLE_SCORE))
    return expect_from_every_score (&dice, strategy, rules->rounds, cancellable);

  return expect_from_one_round (&dice, strategy, rules->rounds);
}
