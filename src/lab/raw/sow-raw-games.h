/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/raw/sow-row-writer.h"
#include "lab/tournament/sow-simulation.h"
#include "pig/game/sow-pig-arena.h"

G_BEGIN_DECLS

/* What a row of raw data stands for. */
typedef enum
{
  SOW_RAW_GAMES,
  SOW_RAW_TURNS,
  SOW_RAW_ROLLS,
} SowRawLevel;

/* Games of Pig to be played and written down. The 2 to 8 @entries sit at one table. */
typedef struct
{
  SowPigArena *arena;
  SowEntries *entries;
  SowSimulation simulation;
  SowRawLevel level;
} SowRawGames;

/* Plays the games and writes their rows as it goes, in constant memory, planning and counting its
 * progress on @job. Wrong input is refused before anything is written. One seed gives the same
 * games at every level, and a run is the beginning of every longer run. */
gboolean sow_raw_games_write (const SowRawGames *self,
                              const SowRowTarget *target,
                              SowJob *job,
                              GError **error);

/* The same as CSV in @file, which is left as it was after a failure. */
gboolean sow_raw_games_save (const SowRawGames *self, GFile *file, SowJob *job, GError **error);

G_END_DECLS
