/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/report/sow-report.h"
#include "lab/tournament/sow-simulation.h"
#include "pig/game/sow-pig-arena.h"

G_BEGIN_DECLS

/* A closer look at one pair of Pig strategies. Each blocks, and returns a new report with one
 * figure. */

/* "convergence": a's win rate as the games go by, closing in on its exact value. They are the very
 * games that sow_compare_pig() plays with the same @simulation, which needs at least one. */
SowReport *sow_study_convergence (SowPigArena *arena,
                                  SowPair pair,
                                  SowSimulation simulation,
                                  SowJob *job,
                                  GError **error);

/* "game_lengths": the exact chance that a game lasts each number of turns. */
SowReport *sow_study_game_lengths (SowPigArena *arena, SowPair pair, SowJob *job, GError **error);

/* "turn_scores": the exact chance that each banks each number of points in a game's first turn. */
SowReport *sow_study_turn_scores (SowPigArena *arena, SowPair pair, SowJob *job, GError **error);

G_END_DECLS
