/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-arena.h"
#include "pig/solver/sow-pig-policy.h"

G_BEGIN_DECLS

/* The simulator plays a block of games, side by side in lanes. Game g is played in lane g % lanes.
 * These figures and the stride decide which dice a seed gives to which game. */
#define SOW_PIG_LANES 128
#define SOW_PIG_BLOCK_GAMES (SOW_PIG_LANES * 512)

/* Flags on a limit on the turn total. Reaching a flagged limit does not end the turn by itself:
 * from there on, a coin is tossed or the policy is asked after each roll. */
#define SOW_PIG_TOSS 0x2000
#define SOW_PIG_ASK 0x4000

/* What a block's games have in common. */
typedef struct
{
  SowPigSettings settings;
  guint n_players;
  const SowPigPolicy *policies[SOW_PIG_MAX_PLAYERS];
  /* Where every game begins, with a roll by player 0. If it is NULL they are whole games, which the
   * players take turns to start. */
  const SowPigState *start;
  /* Whether any policy does these: see SowPigPolicy. */
  gboolean tosses;
  gboolean counts_rolls;
  gboolean watches_scores;
  gboolean watches_both;
  /* Turns are so short that a stride needs only half of its dice. */
  gboolean has_short_turns;
  /* The turn total, and the number of rolls, at which a player stops rolling. They are indexed
   * [player][score][next][third] if @watches_both, [player][score][opponent] if @watches_scores,
   * else [player]. */
  gint16 *limits;
  gint16 *roll_limits;
} SowPigMatch;

/* Plays the first @n_games of a block, in which player @starter begins, and adds them to @tally.
 * The games of a player alone are also counted in @lengths, by their number of turns. It gives up
 * if it is cancelled. */
typedef void SowPigPlayFunc (const SowPigMatch *match,
                             guint64 seed,
                             guint starter,
                             guint n_games,
                             GCancellable *cancellable,
                             SowTally *tally,
                             guint64 *lengths);

SowPigPlayFunc sow_pig_play_scalar, sow_pig_play_avx2, sow_pig_play_avx512;

G_END_DECLS
