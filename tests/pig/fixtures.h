/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/game/sow-pig-game.h"

/* These assert that they succeed. */
SowPigSettings make_settings (const char *variant, int goal);
SowPigArena *make_arena (const char *variant, int goal, int head_start);
/* Plain Pig with a die whose @losing faces are listed as in "1,10". */
SowPigArena *make_arena_for_die (guint n_faces, const char *losing, int goal);
SowPigExact evaluate (SowPigArena *arena, const char *a, const char *b);

/* A game among Ann, Bob and so on, who play by @strategies; NULL is a person. */
SowPigGame *try_game (const SowPigSettings *settings,
                      const char *const *strategies,
                      guint n_players,
                      guint64 seed,
                      GError **error);
SowPigGame *make_game (const SowPigSettings *settings,
                       const char *ann,
                       const char *bob,
                       guint64 seed);

/* Plays out a move for each letter, r or h. */
void play_moves (SowPigGame *game, const char *moves);
void play_computers (SowPigGame *game);

/* A rule of the kind that people write, with "rule:" in front. It may count rolls, watch the
 * scores, and roll on past totals that it would have held at. */
char *make_random_rule (SowRandom *random, int goal);

/* Asserts that @error is the input's fault and has @part in its message, and clears it. */
void assert_refused (GError **error, const char *part);
