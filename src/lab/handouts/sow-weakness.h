/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/game/sow-pig-arena.h"

G_BEGIN_DECLS

/* How a game stands as a turn begins. A turn belongs to the first of these that fits it. */
typedef enum
{
  SOW_SITUATION_OPPONENT_NEAR_GOAL,
  SOW_SITUATION_NEAR_GOAL,
  SOW_SITUATION_BEHIND,
  SOW_SITUATION_AHEAD,
  SOW_SITUATION_LEVEL,
  SOW_N_SITUATIONS
} SowSituation;

/* The kind of mistake that costs a strategy most against optimal play. A mistake costs the chance
 * to win that it loses, times how often it is made in an average game. */
typedef struct
{
  SowSituation situation;
  /* It holds where it should roll, rather than the other way round. */
  gboolean too_careful;
  /* What all mistakes of this kind cost, and what those of every kind do. */
  double cost;
  double total_cost;
  /* The one position in which it costs most, and the odds there. */
  SowPigPosition example;
  SowPigOdds odds;
} SowWeakness;

/* Follows @strategy through every game that it can have against optimal play. It blocks. */
gboolean sow_weakness_find (SowWeakness *self,
                            SowPigArena *arena,
                            const char *strategy,
                            GCancellable *cancellable,
                            GError **error);

G_END_DECLS
