/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/sow-arena.h"
#include "pig/sow-pig-policy.h"

G_BEGIN_DECLS

/* Plays @policies against each other: see sow_pig_arena_trace(). */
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
