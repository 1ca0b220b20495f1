/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/statistics/sow-statistics.h"
#include "lab/tournament/sow-simulation.h"

G_BEGIN_DECLS

/* How entry @a did against entry @b, which comes later in the list. A figure that is not known is
 * NAN. */
typedef struct
{
  guint a;
  guint b;
  SowTally tally;
  double p_value;
  /* The same after Holm's correction for the number of pairs. */
  double p_holm;
  /* The exact chance that @a wins going first, going second, and their mean. */
  double exact_first;
  double exact_second;
  double exact;
} SowMatchup;

/* How an entry did against all the others. */
typedef struct
{
  guint entry;
  /* From 1, and shared by equals. It is 0 if nothing is known of the entry. */
  guint rank;
  /* Its own wins are wins[0]. */
  SowTally tally;
  SowRate rate;
  /* The mean of its known exact rates, or NAN. */
  double exact;
} SowStanding;

/* A round robin. It knows no game: an arena gives it counts, and a game that can be solved may fill
 * in the matchups' exact chances before it is played. */
typedef struct
{
  /* Not owned. */
  SowEntries *entries;
  SowSimulation simulation;
  guint n_entries;
  /* In the order (0, 1), (0, 2) … (1, 2) … */
  SowMatchup *matchups;
  guint n_matchups;
  /* From the best to the worst. */
  SowStanding *standings;
  /* The game has exact chances; the matchups that lack them; and whether they decide the ranks. */
  gboolean solvable;
  guint n_unsolved;
  gboolean ranked_exactly;
  /* Of all the games. */
  SowTally total;
} SowTournament;

/* Refuses fewer than two @entries. */
SowTournament *sow_tournament_new (SowEntries *entries, SowSimulation simulation, GError **error);
void sow_tournament_free (SowTournament *self);

/* Plays every pair, advancing @job by one for each game, then tests the results and ranks them. */
gboolean sow_tournament_play (SowTournament *self, SowArena *arena, SowJob *job, GError **error);

/* The matchup of two different entries, turned round if need be so that it is @a's against @b. */
SowMatchup sow_tournament_get_matchup (const SowTournament *self, guint a, guint b);

/* Sorts @standings by their exact or their simulated rates, and gives them their ranks. */
void sow_standings_rank (SowStanding *standings, guint n_standings, gboolean exactly);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowTournament, sow_tournament_free)

G_END_DECLS
