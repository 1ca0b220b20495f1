/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/present/sow-mystery.h"

#include "pig/sentence/sow-pig-sentence.h"

/* From @low to @high points in a game to 100, and fewer in a shorter one. */
static int
draw_points (SowRandom *random, int low, int high, int goal)
{
  int points = low + (int) sow_random_below (random, high - low + 1);

  return MAX (points * MIN (goal, 100) / 100, 1);
}

/* The limits are low, so that many turns end with a stop, which is what gives a rule away. */
char *
sow_mystery_invent (SowMysteryLevel level, int goal, SowRandom *random)
{
  SowPigSentence sentence = { 0 };
  gboolean coin = sow_random_below (random, 2);
  g_autofree char *rule = NULL;

  if (level == SOW_MYSTERY_EASY)
    sentence.limit.points = draw_points (random, 8, 20, goal);
  else if (level == SOW_MYSTERY_MEDIUM)
    {
      sentence.limit.rolls = 3 + (int) sow_random_below (random, 2);
      sentence.limit.points =
          coin ? draw_points (random, 3 * sentence.limit.rolls, 4 * sentence.limit.rolls, goal) : 0;
    }
  else
    {
      sentence.condition = coin ? SOW_PIG_IF_BEHIND : SOW_PIG_IF_SCORE_IS;
      sentence.amount = coin ? 0 : goal / 2;
      sentence.limit.points = draw_points (random, 16, 20, goal) + 1;
      sentence.otherwise.points = draw_points (random, 7, 10, goal);
    }

  rule = sow_pig_sentence_to_rule (&sentence);

  return g_strconcat ("rule:", rule, NULL);
}
