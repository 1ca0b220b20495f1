/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/sow-pig-arena.h"

G_BEGIN_DECLS

/* The exact chances of @a against @b. They are not known if it is cancelled. */
SowPigExact sow_pig_evaluate (const SowPigSettings *settings,
                              const SowPigPolicy *a,
                              const SowPigPolicy *b,
                              GCancellable *cancellable);

/* See sow_pig_arena_get_game_lengths(). It is in sow-pig-lengths.c. */
GArray *sow_pig_find_game_lengths (const SowPigSettings *settings,
                                   const SowPigPolicy *a,
                                   const SowPigPolicy *b,
                                   GCancellable *cancellable,
                                   GError **error);

G_END_DECLS
