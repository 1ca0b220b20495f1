/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <stdlib.h>

#include "artillery/gunners/sow-gunner-arena.h"
#include "artillery/gunners/sow-gunner.h"

/* Each gunner against the one before it. */

#define MATCHES 1000
#define SEED 1
#define TARGET 0.62

static gboolean
climb (SowMode mode)
{
  const SowCatalog *catalog = sow_gunner_get_catalog ();
  SowWorldSettings settings = sow_world_settings_default (mode);
  g_autoptr (SowArena) arena = sow_gunner_arena_new (&settings);
  g_autoptr (SowJob) job = sow_job_new (0, NULL);
  gboolean met = TRUE;

  g_print ("%s, %d matches a pair\n", sow_world_choice_get_title (SOW_WORLD_CHOICE_MODE, mode),
           MATCHES);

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

int
main (void)
{
  /* The target is for Battles: in Classic the first shot counts for too much. */
  climb (SOW_MODE_CLASSIC);

  return climb (SOW_MODE_BATTLE) ? EXIT_SUCCESS : EXIT_FAILURE;
}
