/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-arena.h"
#include "lab/tournament/sow-entries.h"

G_BEGIN_DECLS

/* How many games to simulate, and the seed that their dice are drawn from. */
typedef struct
{
  /* For each pair, up to SOW_MAX_GAMES. For Pig, 0 asks for the exact figures alone. */
  guint64 games;
  guint64 seed;
} SowSimulation;

/* Two different entries, by their places in the list. */
typedef struct
{
  SowEntries *entries;
  guint a;
  guint b;
} SowPair;

/* Refuses fewer than @min_games, and a number of games or a seed that is too large. */
gboolean sow_simulation_check (SowSimulation simulation, guint64 min_games, GError **error);

/* The seed of a pair's games. It is the same in every study, whoever else has entered. */
guint64 sow_simulation_get_seed (SowSimulation simulation, SowPair pair);

/* Plays the pair's games, if there are any, advancing @job by one for each. */
gboolean sow_simulation_play (SowSimulation simulation,
                              SowArena *arena,
                              SowPair pair,
                              SowJob *job,
                              SowTally *tally,
                              GError **error);

/* The games that somebody won. */
guint64 sow_tally_count_decided (const SowTally *tally);

G_END_DECLS
