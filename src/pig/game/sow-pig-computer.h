/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/sow-random.h"
#include "pig/game/sow-pig-arena.h"

G_BEGIN_DECLS

/* A computer player in a game, facing one choice. It may be taken to another thread. */
typedef struct _SowPigComputer SowPigComputer;

/* Refuses a strategy that is wrong or plays only in the Lab. */
gboolean sow_pig_computer_check (const char *strategy, GError **error);

/* Also refuses one that cannot play a game of @n_players under @settings. */
gboolean sow_pig_computer_check_game (const char *strategy,
                                      const SowPigSettings *settings,
                                      guint n_players,
                                      GError **error);

/* If @strategy would not pass the check, hold-at:20 stands in, so that an old game can be finished.
 */
SowPigComputer *sow_pig_computer_new (SowPigArena *arena,
                                      const char *strategy,
                                      const SowPigState *state);
void sow_pig_computer_free (SowPigComputer *self);

/* The move, as a full reference, or NULL if it is cancelled. */
GVariant *sow_pig_computer_choose (SowPigComputer *self,
                                   SowRandom *random,
                                   GCancellable *cancellable);

G_END_DECLS
