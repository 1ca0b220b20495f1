/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/sow-random.h"
#include "pig/sow-pig-arena.h"

G_BEGIN_DECLS

/* A computer player at a table, facing one choice. It may be taken to another thread. */
typedef struct _SowPigComputer SowPigComputer;

/* Refuses a strategy that is wrong or cannot sit at a table. */
gboolean sow_pig_computer_check (const char *strategy, GError **error);

/* @strategy must have passed the check. */
SowPigComputer *sow_pig_computer_new (SowPigArena *arena,
                                      const char *strategy,
                                      SowPigPosition position);
void sow_pig_computer_free (SowPigComputer *self);

/* The move, as a full reference, or NULL if it is cancelled. */
GVariant *sow_pig_computer_choose (SowPigComputer *self,
                                   SowRandom *random,
                                   GCancellable *cancellable);

G_END_DECLS
