/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-player.h"
#include "pig/class/sow-class-strategy.h"

G_BEGIN_DECLS

/* What the simulator shares with its inner loop, which is built for each SowPigKernel.
 *
 * One roll counts for everyone, so the players lie side by side in the lanes of vectors. For each
 * total and number of rolls, a table made beforehand says who sits down whatever the scores are,
 * and a few instructions bank for all of them. A sentence has at most one condition on the scores,
 * which is tested in all lanes at once, so the table has its answer for either case. Any other
 * strategy has to be asked, one by one, where the scores or a coin decide.
 *
 * A score has 16 bits. To pass that takes more than 1600 winning rolls in one game, and even with
 * the kindest die no simulation that is allowed is long enough to see it happen. */

/* The players take up whole blocks of lanes. */
#define SOW_CLASS_BLOCK 32

/* The table reaches below these. The rolls are odd, to spread its rows over the processor's cache.
 */
#define SOW_CLASS_TABLE_TOTALS 512
#define SOW_CLASS_TABLE_ROLLS 33

/* A lane of the table: 0 for a player who stays standing, or else these bits. */
enum
{
  SOW_CLASS_IS_ASKED = 1 << 0,
  SOW_CLASS_SITS_IF_MET = 1 << 1,
  SOW_CLASS_SITS_OTHERWISE = 1 << 2,
  SOW_CLASS_SITS = ~0,
};

/* A sentence's condition, which is met if the weighted scores add up to at least the amount. */
typedef struct
{
  gint16 score_weight;
  gint16 opponent_weight;
  gint16 amount;
} SowClassCondition;

/* The most games for one call, so that a lane can count them. */
#define SOW_CLASS_MAX_GAMES 8192

#define SOW_CLASS_N_NOTES 64

/* What a strategy has answered in one situation, for a range of opponent's scores. Each is the
 * number of an answer in its lane's list, or 0 if it has not been asked. A strategy has few
 * different answers, so these notes are small enough to stay in the processor's cache. */
typedef struct
{
  guint64 situation;
  guint8 numbers[SOW_CLASS_N_NOTES];
} SowClassNotes;

/* Packs a situation into a number that is never 0. */
#define SOW_CLASS_SITUATION(opponent, score, rolls, round, batch)                                  \
  ((guint64) (opponent) | (guint64) (score) << 16 | (guint64) (rolls) << 32 |                      \
   (guint64) (round) << 48 | (guint64) (batch) << 53 | G_GUINT64_CONSTANT (1) << 63)

typedef struct
{
  SowClassStrategy *strategy;
  /* The bits of a situation that can change its mind. */
  guint64 relevant;
  /* NULL if it tosses a coin. Its size is a power of two, and one more than @cache_mask. */
  SowClassNotes *cache;
  guint cache_mask;
  /* The different answers that it has given for a batch of round totals, numbered from 1. */
  guint n_answers;
  guint32 answers[G_MAXUINT8 + 1];
} SowClassLane;

/* One thread's players, and their counts so far. */
typedef struct
{
  int rounds;
  /* What the roll does that each random byte stands for, or 0 for a byte that is left over. */
  guint8 outcomes[SOW_PIG_MAX_OUTCOMES];

  guint n_players;
  guint n_lanes;
  SowClassLane lanes[SOW_MAX_PLAYERS];
  SowClassCondition conditions[SOW_MAX_PLAYERS];
  /* A row of lanes for each total and number of rolls. */
  const gint16 *table;
  /* Whether anyone goes by more than those two, so that the table alone is not enough. */
  gboolean watches;
  /* Whether the table has anyone asked. */
  gboolean asks;

  /* Rows of lanes: the sum of each player's totals, and that of their squares. Then, for each
   * number of players who can tie, the first places that were shared among so many. */
  guint64 *counts;
} SowClassWorker;

/* Plays @games games with the dice of @seed, and adds them to the counts. */
void sow_class_play_scalar (SowClassWorker *worker, guint games, guint64 seed);
void sow_class_play_avx2 (SowClassWorker *worker, guint games, guint64 seed);
void sow_class_play_avx512 (SowClassWorker *worker, guint games, guint64 seed);

G_END_DECLS
