/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/tournament/sow-simulation.h"

#include <glib/gi18n.h>

#include "core/sow-error.h"
#include "core/sow-random.h"
#include "lab/report/sow-format.h"

gboolean
sow_simulation_check (SowSimulation simulation, guint64 min_games, GError **error)
{
  g_autofree char *least = sow_format_count (min_games);
  g_autofree char *most = sow_format_count (SOW_MAX_GAMES);

  if (simulation.games < min_games || simulation.games > SOW_MAX_GAMES)
    return sow_fail (error, _ ("The number of games must be from %s to %s"), least, most);
  if (simulation.seed > SOW_MAX_SEED)
    return sow_fail (error, _ ("The seed must be from 0 to %lld"), (long long) SOW_MAX_SEED);

  return TRUE;
}

guint64
sow_simulation_get_seed (SowSimulation simulation, SowPair pair)
{
  guint64 seed = sow_seed_derive (simulation.seed, sow_entries_get_stream (pair.entries, pair.a));

  return sow_seed_derive (seed, sow_entries_get_stream (pair.entries, pair.b));
}

gboolean
sow_simulation_play (SowSimulation simulation,
                     SowArena *arena,
                     SowPair pair,
                     SowJob *job,
                     SowTally *tally,
                     GError **error)
{
  const char *strategies[] = {
    sow_entries_get_strategy (pair.entries, pair.a),
    sow_entries_get_strategy (pair.entries, pair.b),
    NULL,
  };

  *tally = (SowTally){ 0 };

  return simulation.games == 0 ||
         sow_arena_play (arena, strategies, simulation.games,
                         sow_simulation_get_seed (simulation, pair), job, tally, error);
}

guint64
sow_tally_count_decided (const SowTally *tally)
{
  return tally->games - tally->draws - tally->unfinished;
}
