/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-arena.h"
#include "pig/solver/sow-pig-policy.h"

G_BEGIN_DECLS

/* Plays @policies against each other on @job's threads, with the seats rotating. For each of the
 * rising numbers of games in @checkpoints, it fills one of @tallies with how the run stood there.
 * It fails if @job is cancelled or SOWITZER_SIMD is wrong. */
gboolean sow_pig_simulate (const SowPigSettings *settings,
                           SowPigPolicy *const *policies,
                           guint n_players,
                           const guint64 *checkpoints,
                           guint n_checkpoints,
                           guint64 seed,
                           SowJob *job,
                           SowTally *tallies,
                           GError **error);

/* Plays on @n_games times from @start, whose mover rolls first, with everyone following @policy.
 * The wins in @tally are in the order of play, from that mover's. */
gboolean sow_pig_simulate_from (const SowPigState *start,
                                const SowPigPolicy *policy,
                                guint64 n_games,
                                guint64 seed,
                                SowJob *job,
                                SowTally *tally,
                                GError **error);

/* Plays @policy alone, and returns a new array of guint64: how many games took 0, 1, 2… turns, up
 * to SOW_PIG_MAX_TURNS. The others are unfinished. */
GArray *sow_pig_simulate_alone (const SowPigSettings *settings,
                                const SowPigPolicy *policy,
                                guint64 n_games,
                                guint64 seed,
                                SowJob *job,
                                GError **error);

G_END_DECLS
