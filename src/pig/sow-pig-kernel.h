/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/sow-arena.h"
#include "pig/sow-pig-policy.h"
#include "pig/sow-pig-throw.h"

G_BEGIN_DECLS

/* The two hot loops. Their sources, in kernel/, are built once for each instruction set. They work
 * on a fixed number of lanes however wide the vectors are, so all builds agree to the last bit. */

/* The simulator plays a block of games, side by side in lanes. Game g is played in lane g % lanes.
 * These figures and the stride decide which dice a seed gives to which game. */
#define SOW_PIG_LANES 128
#define SOW_PIG_BLOCK_GAMES (SOW_PIG_LANES * 512)

/* Added to a limit on the turn total, from which a coin or the policy says whether to hold. */
#define SOW_PIG_TOSS 0x2000
#define SOW_PIG_ASK 0x4000

/* What a block's games have in common. */
typedef struct
{
  SowPigSettings settings;
  guint n_players;
  const SowPigPolicy *policies[SOW_MAX_PLAYERS];
  /* Whether any policy tosses a coin, counts rolls, or looks at the scores. */
  gboolean tosses;
  gboolean counts_rolls;
  gboolean watches_scores;
  /* The turn total, and the number of rolls, at which a player stops rolling. They are indexed
   * [player][score][opponent] if @watches_scores, else [player]. */
  gint16 *limits;
  gint16 *roll_limits;
} SowPigMatch;

/* The solver works back through a turn against this many opposing scores at once. */
#define SOW_PIG_CHUNK 8

/* The chances, each to full precision, of a player who has just passed the dice. */
typedef struct
{
  double win[SOW_PIG_CHUNK];
  double loss[SOW_PIG_CHUNK];
} SowPigProspects;

/* The best play from one total of score and turn total: see SowPigTurn. */
typedef struct
{
  double banked[SOW_PIG_CHUNK];
  double ending[SOW_PIG_CHUNK];
  double roll[SOW_PIG_CHUNK];
} SowPigStep;

/* Values in a sweep are chances to win, less @offset. An offset of 1 for a player who is ahead
 * keeps the precision that tells one near certainty from another. */
typedef struct
{
  double score[SOW_PIG_CHUNK];
  double offset[SOW_PIG_CHUNK];
  /* What a roll that ends the turn is worth. */
  double failure[SOW_PIG_CHUNK];
  /* Out: how far @failure could move before any choice in the turn would change. */
  double margin[SOW_PIG_CHUNK];
  /* Out: by total, from the lowest score. There are goal + SOW_PIG_MAX_POINTS of them. */
  SowPigStep steps[];
} SowPigSweep;

/* Plays the first @n_games of a block, in which player @starter begins, and adds them to @tally.
 * It gives up if it is cancelled. */
typedef void SowPigPlayFunc (const SowPigMatch *match,
                             guint64 seed,
                             guint starter,
                             guint n_games,
                             GCancellable *cancellable,
                             SowTally *tally);

/* Finds the best play in a turn, given the @prospects after banking each total below @goal. */
typedef void SowPigSweepFunc (const SowPigThrow *throw,
                              int goal,
                              const SowPigProspects *prospects,
                              SowPigSweep *sweep);

SowPigPlayFunc sow_pig_play_scalar, sow_pig_play_avx2, sow_pig_play_avx512;
SowPigSweepFunc sow_pig_sweep_scalar, sow_pig_sweep_avx2, sow_pig_sweep_avx512;

typedef struct
{
  const char *name;
  SowPigPlayFunc *play;
  SowPigSweepFunc *sweep;
} SowPigKernel;

/* The kernel that SOWITZER_SIMD names, or else the best that the processor has. If the variable is
 * unfit, it sets @error and still returns the best. */
const SowPigKernel *sow_pig_kernel_choose (GError **error);

G_END_DECLS
