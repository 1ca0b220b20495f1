/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/sow-random.h"

G_BEGIN_DECLS

/* How hard a secret rule is to guess. */
typedef enum
{
  /* It stops at a number of points. */
  SOW_MYSTERY_EASY,
  /* It counts the rolls, and perhaps the points too. */
  SOW_MYSTERY_MEDIUM,
  /* It looks at the scores. */
  SOW_MYSTERY_HARD,
  SOW_N_MYSTERY_LEVELS
} SowMysteryLevel;

/* Makes up a Pig strategy for a game to @goal, which a sentence can say. The caller frees it. */
char *sow_mystery_invent (SowMysteryLevel level, int goal, SowRandom *random);

G_END_DECLS
