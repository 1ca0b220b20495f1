/* SPDX-License-Identifier: MIT */

/* The reason starts from a sum that a pupil can check by hand: the points that one more roll loses
 * and gains on average. Where the best move goes against that sum, it names what in the scores
 * makes the difference. */

#include "config.h"

#include "pig/coach/sow-pig-reason.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* The goal is near when this many good rolls of the average size reach it. */
#define NEAR_ROLLS 5

/* What a roll does, counted over all the ways that the dice can fall, so that it is exact. */
typedef struct
{
  int ways;
  int failures;
  int wipe_outs;
  int gained;
  int lost;
} Stakes;

static Stakes
count_stakes (const SowPigVariant *variant, SowPigPosition position)
{
  Stakes stakes = { .ways = (int) sow_pig_variant_count_outcomes (variant) };

  for (int i = 0; i < stakes.ways; i++)
    {
      int outcome = variant->outcomes[i];

      stakes.failures += outcome >= SOW_PIG_BUST;
      stakes.wipe_outs += outcome == SOW_PIG_WIPE_OUT;
      stakes.gained += outcome < SOW_PIG_BUST ? outcome : 0;
    }
  stakes.lost = stakes.failures * position.turn + stakes.wipe_outs * position.score;

  return stakes;
}

static char *
describe_chance (int times, int ways)
{
  int divisor = 1;

  for (int i = 2; i <= times; i++)
    if (times % i == 0 && ways % i == 0)
      divisor = i;

  /* Translators: a chance, as in "1 time in 6". */
  return g_strdup_printf (ngettext ("%d time in %d", "%d times in %d", times / divisor),
                          times / divisor, ways / divisor);
}

static char *
describe_points (int points)
{
  return g_strdup_printf (ngettext ("%d point", "%d points", points), points);
}

static char *
describe_risk (const SowPigVariant *variant, SowPigPosition position, Stakes stakes)
{
  const char *move = sow_pig_variant_is_coin (variant) ? _ ("A flip") : _ ("A roll");
  g_autofree char *points = describe_points (position.turn);
  g_autofree char *chance = describe_chance (stakes.failures, stakes.ways);
  g_autofree char *wipe_out = NULL;

  if (stakes.wipe_outs == 0 || position.score == 0)
    /* Translators: as in "A roll loses your 22 points 1 time in 6". */
    return g_strdup_printf (_ ("%s loses your %s %s"), move, points, chance);

  wipe_out = describe_chance (stakes.wipe_outs, stakes.ways);
  /* Translators: as in "A roll loses your 22 points 11 times in 36, and your score of 40 as well 1
   * time in 36". */
  return g_strdup_printf (_ ("%s loses your %s %s, and your score of %d as well %s"), move, points,
                          chance, position.score, wipe_out);
}

static gboolean
is_near (int distance, Stakes stakes)
{
  return distance * (stakes.ways - stakes.failures) <= NEAR_ROLLS * stakes.gained;
}

/* What in the scores makes going on, or holding, the better move when the averages do not. */
static char *
describe_scores (const SowPigState *state, Stakes stakes, gboolean should_hold)
{
  SowPigPosition position = sow_pig_state_get_position (state);
  int goal = state->settings.goal;
  int lead = position.score + position.turn - position.opponent;
  int needed = goal - position.score - position.turn;

  /* A player alone has no opponent, and wants the fewest turns. */
  if (state->n_players == 1 && should_hold)
    return g_strdup (_ ("but at this score holding saves turns, so hold"));
  if (state->n_players == 1 && !is_near (needed, stakes))
    return g_strdup (_ ("but at this score going on saves turns, so go on"));

  if (should_hold && lead > 0)
    return g_strdup_printf (_ ("but holding puts you %d ahead, so hold"), lead);
  if (should_hold)
    return g_strdup (_ ("but at these scores holding wins more often, so hold"));

  if (is_near (needed, stakes) && needed <= goal - position.opponent)
    return g_strdup_printf (_ ("but you need only %d more to win, so go on"), needed);
  if (is_near (goal - position.opponent, stakes))
    return g_strdup_printf (_ ("but your opponent needs only %d more to win, so go on"),
                            goal - position.opponent);
  if (lead < 0)
    return g_strdup_printf (_ ("but holding leaves you %d behind, so go on"), -lead);

  return g_strdup (_ ("but at these scores going on wins more often, so go on"));
}

char *
sow_pig_give_reason (const SowPigState *state, gboolean should_hold)
{
  SowPigPosition position = sow_pig_state_get_position (state);
  Stakes stakes = count_stakes (state->settings.variant, position);
  int margin = stakes.gained - stakes.lost;
  /* Two averages that differ must not look the same. */
  int decimals = margin != 0 && abs (margin) * 10 < stakes.ways ? 2 : 1;
  g_autofree char *gain = g_strdup_printf ("%.*f", decimals, (double) stakes.gained / stakes.ways);
  g_autofree char *loss = g_strdup_printf ("%.*f", decimals, (double) stakes.lost / stakes.ways);
  g_autofree char *risk = NULL;
  g_autofree char *verdict = NULL;

  if (position.turn == 0)
    /* Translators: %s is a number of points, such as 3.3. */
    return g_strdup_printf (
        _ ("There is nothing to hold yet, and a first try gains %s points on average."), gain);
  if (position.score + position.turn >= state->settings.goal)
    return g_strdup (_ ("Holding wins the game, so there is nothing more to gain."));

  if (margin == 0 || should_hold != (margin < 0))
    verdict = describe_scores (state, stakes, should_hold);
  else
    verdict = g_strdup (should_hold ? _ ("and the scores do not change that, so hold")
                                    : _ ("and the scores do not change that, so go on"));

  risk = describe_risk (state->settings.variant, position, stakes);
  /* Translators: as in "A roll loses your 22 points 1 time in 6: on average it costs 3.7 and gains
   * 3.3, but holding leaves you 30 behind, so go on." */
  return g_strdup_printf (_ ("%s: on average it costs %s and gains %s, %s."), risk, loss, gain,
                          verdict);
}
