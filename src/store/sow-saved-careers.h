/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-career.h"
#include "store/sow-database.h"

G_BEGIN_DECLS

/* Adds up the games of the saved player @name from their stored totals, as a new career. A game
 * that has none, because it is unfinished or an earlier version stored it, is replayed once to get
 * them. A game that cannot be replayed is left out of the totals. */
SowCareer *sow_database_load_career (SowDatabase *self,
                                     const char *name,
                                     GCancellable *cancellable,
                                     GError **error);

G_END_DECLS
