/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/tournament/sow-tournament.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/sow-error.h"

/* A pair with few games cannot keep several threads busy. Where there are many such pairs, each
 * thread takes whole pairs instead. */
#define MANY_PAIRS 64
#define FEW_GAMES 200000

typedef struct
{
  SowTournament *tournament;
  SowArena *arena;
  SowJob *job;
  /* The first that any thread met. */
  GError *error;
} Round;

/* The win rate that an entry is ranked by. An unknown one gives a value that ranks last. */
static double
get_merit (const SowStanding *standing, gboolean exactly)
{
  double merit = exactly ? standing->exact : standing->rate.value;

  return isnan (merit) ? -1 : merit;
}

static int
compare_merits (gconstpointer a, gconstpointer b, gpointer exactly)
{
  double first = get_merit (a, GPOINTER_TO_INT (exactly));
  double second = get_merit (b, GPOINTER_TO_INT (exactly));

  return (first < second) - (first > second);
}

static int
compare_ranks (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const SowStanding *first = a;
  const SowStanding *second = b;

  return first->rank != second->rank ? (int) first->rank - (int) second->rank
                                     : (int) first->entry - (int) second->entry;
}

static void
test_matchups (SowTournament *self)
{
  g_autofree double *p_values = g_new (double, self->n_matchups);

  for (guint i = 0; i < self->n_matchups; i++)
    {
      SowMatchup *matchup = &self->matchups[i];

      matchup->p_value =
          sow_p_value (matchup->tally.wins[0], sow_tally_count_decided (&matchup->tally));
      p_values[i] = matchup->p_value;
    }

  sow_holm_adjust (p_values, self->n_matchups);
  for (guint i = 0; i < self->n_matchups; i++)
    self->matchups[i].p_holm = p_values[i];
}

static SowStanding
add_up_entry (const SowTournament *self, guint entry)
{
  SowStanding standing = { .entry = entry };
  guint n_solved = 0;

  for (guint other = 0; other < self->n_entries; other++)
    {
      SowMatchup matchup;

      if (other == entry)
        continue;

      matchup = sow_tournament_get_matchup (self, entry, other);
      sow_tally_add (&standing.tally, &matchup.tally);
      if (!isnan (matchup.exact))
        {
          standing.exact += matchup.exact;
          n_solved++;
        }
    }

  standing.rate =
      sow_rate_estimate (standing.tally.wins[0], sow_tally_count_decided (&standing.tally));
  standing.exact = n_solved > 0 ? standing.exact / n_solved : NAN;

  return standing;
}

static gboolean
play_matchup (SowTournament *self, guint index, SowArena *arena, SowJob *job, GError **error)
{
  SowMatchup *matchup = &self->matchups[index];
  SowPair pair = { self->entries, matchup->a, matchup->b };

  return sow_simulation_play (self->simulation, arena, pair, job, &matchup->tally, error);
}

static void
play_on_one_thread (guint64 piece, guint worker, gpointer user_data)
{
  Round *round = user_data;
  g_autoptr (SowJob) alone = sow_job_new (1, sow_job_get_cancellable (round->job));
  GError *error = NULL;

  if (g_atomic_pointer_get (&round->error) == NULL &&
      !play_matchup (round->tournament, piece, round->arena, alone, &error) &&
      !g_atomic_pointer_compare_and_exchange (&round->error, NULL, error))
    g_error_free (error);

  sow_job_advance (round->job, round->tournament->simulation.games);
}

static gboolean
play_matchups (SowTournament *self, SowArena *arena, SowJob *job, GError **error)
{
  Round round = { self, arena, job };

  if (self->n_matchups < MANY_PAIRS || self->simulation.games > FEW_GAMES)
    {
      for (guint i = 0; i < self->n_matchups; i++)
        if (!play_matchup (self, i, arena, job, error))
          return FALSE;
      return TRUE;
    }

  if (!sow_job_run (job, self->n_matchups, play_on_one_thread, &round, error))
    {
      g_clear_error (&round.error);
      return FALSE;
    }
  if (round.error == NULL)
    return TRUE;

  g_propagate_error (error, round.error);
  return FALSE;
}

SowTournament *
sow_tournament_new (SowEntries *entries, SowSimulation simulation, GError **error)
{
  guint n_entries = sow_entries_get_length (entries);
  SowTournament *self;

  if (n_entries < 2)
    {
      sow_fail (error, _ ("A comparison needs at least two strategies"));
      return NULL;
    }

  self = g_new (SowTournament, 1);
  *self = (SowTournament){
    .entries = entries,
    .simulation = simulation,
    .n_entries = n_entries,
    .matchups = g_new (SowMatchup, n_entries * (n_entries - 1) / 2),
    .standings = g_new0 (SowStanding, n_entries),
  };

  for (guint a = 0; a < n_entries; a++)
    for (guint b = a + 1; b < n_entries; b++)
      self->matchups[self->n_matchups++] =
          (SowMatchup){ .a = a, .b = b, .exact_first = NAN, .exact_second = NAN, .exact = NAN };

  return self;
}

void
sow_tournament_free (SowTournament *self)
{
  g_free (self->matchups);
  g_free (self->standings);
  g_free (self);
}

gboolean
sow_tournament_play (SowTournament *self, SowArena *arena, SowJob *job, GError **error)
{
  if (!play_matchups (self, arena, job, error))
    return FALSE;

  for (guint i = 0; i < self->n_matchups; i++)
    {
      sow_tally_add (&self->total, &self->matchups[i].tally);
      self->n_unsolved += isnan (self->matchups[i].exact) ? 1 : 0;
    }

  test_matchups (self);
  for (guint entry = 0; entry < self->n_entries; entry++)
    self->standings[entry] = add_up_entry (self, entry);

  self->ranked_exactly = self->n_unsolved == 0 || sow_tally_count_decided (&self->total) == 0;
  sow_standings_rank (self->standings, self->n_entries, self->ranked_exactly);

  return TRUE;
}

SowMatchup
sow_tournament_get_matchup (const SowTournament *self, guint a, guint b)
{
  guint low = MIN (a, b);
  guint earlier_rows = low * (2 * self->n_entries - low - 1) / 2;
  const SowMatchup *kept = &self->matchups[earlier_rows + MAX (a, b) - low - 1];
  SowMatchup matchup = *kept;

  if (a > b)
    {
      matchup.a = a;
      matchup.b = b;
      matchup.tally.wins[0] = kept->tally.wins[1];
      matchup.tally.wins[1] = kept->tally.wins[0];
      matchup.exact_first = 1 - kept->exact_second;
      matchup.exact_second = 1 - kept->exact_first;
      matchup.exact = 1 - kept->exact;
    }

  return matchup;
}

void
sow_standings_rank (SowStanding *standings, guint n_standings, gboolean exactly)
{
  double tolerance = exactly ? SOW_EXACT_TOLERANCE : 0;
  guint n_ranked = 0;

  g_qsort_with_data (standings, n_standings, sizeof *standings, compare_merits,
                     GINT_TO_POINTER (exactly));

  for (guint i = 0; i < n_standings && get_merit (&standings[i], exactly) >= 0; i++)
    {
      gboolean level =
          i > 0 &&
          get_merit (&standings[i - 1], exactly) - get_merit (&standings[i], exactly) <= tolerance;

      standings[i].rank = level ? standings[i - 1].rank : i + 1;
      n_ranked++;
    }

  /* Equals keep the order in which they entered, whatever rounding did to them. */
  g_qsort_with_data (standings, n_ranked, sizeof *standings, compare_ranks, NULL);
}
