/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/solver/sow-pig-policy.h"

G_BEGIN_DECLS

/* The exact number of turns that a policy takes to the goal by itself. Its opponent's score is
 * always 0. */

/* Both are NAN if a double cannot hold them. */
typedef struct
{
  double mean;
  double deviation;
} SowPigSoloTurns;

SowPigSoloTurns sow_pig_solo_evaluate (const SowPigSettings *settings, const SowPigPolicy *policy);

/* A new array of doubles: the chance that it takes 0, 1, 2… turns. It ends as the array from
 * sow_pig_find_game_lengths() does. */
GArray *sow_pig_solo_find_lengths (const SowPigSettings *settings, const SowPigPolicy *policy);

G_END_DECLS
