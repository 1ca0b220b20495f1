/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/game/sow-pig-arena.h"

G_BEGIN_DECLS

/* What the figures of a piece of advice are. */
typedef enum
{
  /* The exact chances to win, with best play by everyone from there on. */
  SOW_PIG_ADVICE_EXACT,
  /* The shares of simulated games that each wins, with everyone playing "optimal". */
  SOW_PIG_ADVICE_ESTIMATE,
  /* None of the simulated games came to an end, so there is only the move of "optimal". */
  SOW_PIG_ADVICE_GUESS,
  /* For a player alone, the mean number of turns left with best play, counting the present one. */
  SOW_PIG_ADVICE_TURNS,
} SowPigAdviceKind;

/* What the coach knows of a position, in a game of any size. */
typedef struct
{
  SowPigAdviceKind kind;
  /* By seat, after each move. Chances add up to 1. @hold is all 0 unless @can_hold. */
  double roll[SOW_PIG_MAX_PLAYERS];
  double hold[SOW_PIG_MAX_PLAYERS];
  gboolean can_hold;
  gboolean should_hold;
} SowPigAdvice;

/* An estimate comes from this many games for each move, which puts it within about 0.3 points of a
 * percent. */
#define SOW_PIG_ADVICE_GAMES 131072

/* Advises whoever is to move in @state, which is not over and has @arena's variant and goal. One
 * position always gets the same advice. It may take long, and fails if it is cancelled. */
gboolean sow_pig_advise (SowPigArena *arena,
                         const SowPigState *state,
                         GCancellable *cancellable,
                         SowPigAdvice *advice,
                         GError **error);

G_END_DECLS
