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

G_END_DECLS
