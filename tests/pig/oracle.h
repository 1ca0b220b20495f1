/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/game/sow-pig-arena.h"

/* The chances of @a against @b, the slow way: value iteration over every position, moving by the
 * rules that people play by. It shares none of the engine's methods. NULL makes the best of each
 * position. Keep the goal small. */
SowPigExact oracle_evaluate (SowPigArena *arena, const char *a, const char *b);
