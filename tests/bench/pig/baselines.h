/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/model/sow-pig-die.h"

/* Plain Pig to 100, done the obvious way. */

#define BASELINE_GOAL 100

/* Plays hold-at:20 against hold-at:25 a roll at a time, and returns the first one's share of wins.
 */
double baseline_simulate (guint n_games, guint64 seed);

/* The first player's chance with best play, by value iteration until no value moves by 1e-9. */
double baseline_solve (void);

/* The same loop for hold-at:20 against hold-at:30 with @die, and against hold-at:20 and hold-at:25
 * with the usual one. */
double baseline_simulate_die (SowPigDie die, guint n_games, guint64 seed);
double baseline_simulate_three (guint n_games, guint64 seed);

/* The first of three players' chance, by plain iteration of each cycle of scores to 1e-9. */
double baseline_solve_three (void);
