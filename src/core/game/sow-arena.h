/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-player.h"
#include "core/sow-job.h"

G_BEGIN_DECLS

#define SOW_MAX_GAMES G_GINT64_CONSTANT (1000000000000)

/* How a series went. Wins, draws and unfinished games add up to @games. */
typedef struct
{
  guint64 games;
  /* In the order in which the strategies were named. */
  guint64 wins[SOW_MAX_PLAYERS];
  /* Of those, the ones won by whoever moved first. */
  guint64 first_seat_wins;
  guint64 draws;
  guint64 unfinished;
} SowTally;

void sow_tally_add (SowTally *self, const SowTally *other);

/* A game under fixed settings, as a tournament sees it: strategies go in and counts come out. */
#define SOW_TYPE_ARENA (sow_arena_get_type ())
G_DECLARE_INTERFACE (SowArena, sow_arena, SOW, ARENA, GObject)

struct _SowArenaInterface
{
  GTypeInterface parent_iface;

  gboolean (*play) (SowArena *self,
                    const char *const *strategies,
                    guint64 games,
                    guint64 seed,
                    SowJob *job,
                    SowTally *tally,
                    GError **error);
};

/* Plays @games games among the NULL-terminated @strategies, with the seats rotating, and advances
 * @job by one for each. The result depends on @seed and never on the number of threads. */
gboolean sow_arena_play (SowArena *self,
                         const char *const *strategies,
                         guint64 games,
                         guint64 seed,
                         SowJob *job,
                         SowTally *tally,
                         GError **error);

G_END_DECLS
