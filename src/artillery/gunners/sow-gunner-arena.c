/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/gunners/sow-gunner-arena.h"

#include "artillery/gunners/sow-gunner.h"
#include "artillery/match/sow-round.h"
#include "artillery/rules/sow-rules.h"

/* Classic has no sudden death, so a duel this long is given up as unfinished. */
#define MAX_TURNS 10000

struct _SowGunnerArena
{
  GObject parent_instance;

  SowWorldSettings settings;
};

typedef struct
{
  SowPosition blank;
  guint gunners[SOW_MAX_TANKS];
  guint64 seed;
  SowJob *job;
  /* One for each worker. */
  SowTally *tallies;
} Series;

static void sow_gunner_arena_iface_init (SowArenaInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SowGunnerArena,
                               sow_gunner_arena,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (SOW_TYPE_ARENA, sow_gunner_arena_iface_init))

static void
play_match (guint64 match, guint worker, gpointer user_data)
{
  const Series *series = user_data;
  GCancellable *cancellable = sow_job_get_cancellable (series->job);
  SowTally *tally = &series->tallies[worker];
  SowPosition position = series->blank;
  SowRandom random;
  int winner;

  sow_random_init (&random, sow_seed_derive (series->seed, match));
  sow_position_begin_round (&position, &random);

  while (position.phase != SOW_PHASE_OVER && position.turns < MAX_TURNS &&
         !g_cancellable_is_cancelled (cancellable))
    {
      guint gunner = series->gunners[(position.seat + match) % position.n_tanks];
      SowMove move = sow_gunner_choose (gunner, &position, &random);

      sow_rules_apply (&position, &move, &random, NULL);
    }

  winner = g_bit_nth_lsf (sow_position_get_leaders (&position), -1);
  tally->games++;
  if (position.phase != SOW_PHASE_OVER)
    tally->unfinished++;
  else if (winner < 0)
    tally->draws++;
  else
    {
      tally->wins[(winner + match) % position.n_tanks]++;
      tally->first_seat_wins += winner == 0;
    }

  sow_job_advance (series->job, 1);
}

static gboolean
sow_gunner_arena_play (SowArena *arena,
                       const char *const *strategies,
                       guint64 games,
                       guint64 seed,
                       SowJob *job,
                       SowTally *tally,
                       GError **error)
{
  const SowWorldSettings *settings = &SOW_GUNNER_ARENA (arena)->settings;
  g_autoptr (GListStore) players = g_list_store_new (SOW_TYPE_PLAYER);
  g_autofree SowTally *tallies = g_new0 (SowTally, sow_job_get_n_threads (job));
  Series series = { .seed = seed, .job = job, .tallies = tallies };

  for (guint i = 0; strategies[i] != NULL; i++)
    {
      g_autoptr (SowPlayer) player = sow_player_new (strategies[i], 0, strategies[i]);

      g_list_store_append (players, player);
    }

  if (!sow_world_settings_check (settings, G_LIST_MODEL (players), error) ||
      !sow_gunner_check_players (G_LIST_MODEL (players), error))
    return FALSE;

  sow_position_init (&series.blank, settings, G_LIST_MODEL (players), 0);
  for (guint i = 0; strategies[i] != NULL; i++)
    series.gunners[i] = sow_gunner_find (strategies[i]);

  /* The last match may have been cut short without the job noticing. */
  if (!sow_job_run (job, games, play_match, &series, error) ||
      g_cancellable_set_error_if_cancelled (sow_job_get_cancellable (job), error))
    return FALSE;

  for (guint worker = 0; worker < sow_job_get_n_threads (job); worker++)
    sow_tally_add (tally, &tallies[worker]);

  return TRUE;
}

static void
sow_gunner_arena_iface_init (SowArenaInterface *iface)
{
  iface->play = sow_gunner_arena_play;
}

static void
sow_gunner_arena_class_init (SowGunnerArenaClass *klass)
{
}

static void
sow_gunner_arena_init (SowGunnerArena *self)
{
}

SowArena *
sow_gunner_arena_new (const SowWorldSettings *settings)
{
  SowGunnerArena *self = g_object_new (SOW_TYPE_GUNNER_ARENA, NULL);

  self->settings = *settings;

  return SOW_ARENA (self);
}
