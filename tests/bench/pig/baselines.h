/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* Plain Pig to 100, done the obvious way. */

#define BASELINE_GOAL 100

/* Plays hold-at:20 against hold-at:25 a roll at a time, and returns the first one's share of wins.
 */
double baseline_simulate (guint n_games, guint64 seed);

/* The first player's chance with best play, by value iteration until no value moves by 1e-9. */
double baseline_solve (void);
