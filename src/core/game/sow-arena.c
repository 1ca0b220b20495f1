/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/game/sow-arena.h"

G_DEFINE_INTERFACE (SowArena, sow_arena, G_TYPE_OBJECT)

static void
sow_arena_default_init (SowArenaInterface *iface)
{
}

void
sow_tally_add (SowTally *self, const SowTally *other)
{
  self->games += other->games;
  for (guint i = 0; i < SOW_MAX_PLAYERS; i++)
    self->wins[i] += other->wins[i];
  self->first_seat_wins += other->first_seat_wins;
  self->draws += other->draws;
  self->unfinished += other->unfinished;
}

gboolean
sow_arena_play (SowArena *self,
                const char *const *strategies,
                guint64 games,
                guint64 seed,
                SowJob *job,
                SowTally *tally,
                GError **error)
{
  g_return_val_if_fail (SOW_IS_ARENA (self), FALSE);

  *tally = (SowTally){ 0 };

  return SOW_ARENA_GET_IFACE (self)->play (self, strategies, games, seed, job, tally, error);
}
