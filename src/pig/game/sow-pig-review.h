/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/game/sow-pig-game.h"

G_BEGIN_DECLS

/* A choice that gave away some of the mover's chance to win. */
typedef struct
{
  /* Its place in the game's log, and the turn that it was in, both from 0. */
  guint move;
  guint turn;
  guint seat;
  SowPigPosition position;
  /* The better move was to hold; otherwise, to roll. */
  gboolean should_hold;
  double cost;
} SowPigMistake;

/* Luck and mistakes are in chance to win. */
typedef struct
{
  double luck;
  double mistakes;
  /* The moves at which they could both roll and hold, and those that were mistakes. */
  guint n_decisions;
  guint n_mistakes;
} SowPigPlayerReview;

/* What luck and choices did in a two-player game, as far as it has gone. */
typedef struct
{
  /* By seat. */
  SowPigPlayerReview players[2];
  /* Doubles: seat 0's chance to win at the start, and then after each move. */
  GArray *chances;
  /* SowPigMistake, in the order in which they were made. */
  GArray *mistakes;
} SowPigReview;

/* A new review, in time linear in the number of moves. Refuses a game of more than two players.
 * @solution must fit the game's settings, and can serve for any number of games. */
SowPigReview *sow_pig_review_new (SowPigGame *game, const SowPigSolution *solution, GError **error);
void sow_pig_review_free (SowPigReview *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowPigReview, sow_pig_review_free)

G_END_DECLS
