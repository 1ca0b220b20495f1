/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <stdlib.h>

#include "artillery/gunners/sow-gunner-arena.h"
#include "artillery/gunners/sow-gunner.h"
#include "field.h"

/* Each gunner against the one before it, and how long veterans take over a round. */

#define MATCHES 400
#define SEED 1
#define TARGET 0.62

static gboolean
climb (SowMode mode, SowFieldSize size)
{
  const SowCatalog *catalog = sow_gunner_get_catalog ();
  SowWorldSettings settings = field_get_usual_settings (mode, size);
  g_autoptr (SowArena) arena = sow_gunner_arena_new (&settings);
  g_autoptr (SowJob) job = sow_job_new (0, NULL);
  gboolean met = TRUE;

  g_print ("%s on %s, %d matches a pair\n",
           sow_world_choice_get_title (SOW_WORLD_CHOICE_MODE, mode),
           sow_world_choice_get_ids (SOW_WORLD_CHOICE_FIELD)[size], MATCHES);

  for (guint i = 1; catalog->get_kind (i) != NULL; i++)
    {
      const char *pair[] = { catalog->get_kind (i)->id, catalog->get_kind (i - 1)->id, NULL };
      g_autoptr (GError) error = NULL;
      SowTally tally;

      sow_arena_play (arena, pair, MATCHES, SEED, job, &tally, &error);
      g_assert_no_error (error);

      g_print ("  %-8s v %-8s  won %4u  lost %4u  drawn %3u\n", pair[0], pair[1],
               (guint) tally.wins[0], (guint) tally.wins[1], (guint) tally.draws);
      met = met && tally.wins[0] >= TARGET * MATCHES;
    }

  return met;
}

static FieldPace
pace (guint n_tanks, SowFieldSize size, guint n_rounds)
{
  FieldPace pace = field_measure_pace (n_tanks, size, n_rounds);

  g_print ("%u veterans on %s, %u rounds: %.1f shots a round (80%% take %d to %d), %.1f%% hit; "
           "by turn %.0f%%, %.0f%%, %.0f%%\n",
           n_tanks, sow_world_choice_get_ids (SOW_WORLD_CHOICE_FIELD)[size], n_rounds, pace.shots,
           pace.few, pace.many, 100 * pace.hits, 100 * pace.early_hits[0], 100 * pace.early_hits[1],
           100 * pace.early_hits[2]);

  return pace;
}

int
main (void)
{
  FieldPace duel = pace (2, SOW_FIELD_MEDIUM, 1000);
  FieldPace crowd = pace (8, SOW_FIELD_WIDE, 200);
  gboolean met = duel.hits >= 0.4 && duel.hits <= 0.7 && duel.shots >= 10 && duel.shots <= 24 &&
                 crowd.shots >= 40;

  /* The target is for Battles: in Classic the first shot counts for too much. */
  climb (SOW_MODE_CLASSIC, SOW_FIELD_SMALL);
  for (SowFieldSize size = 0; size < SOW_N_FIELD_SIZES; size++)
    met &= climb (SOW_MODE_BATTLE, size);

  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
