/* SPDX-License-Identifier: MIT */

/* Times a class from its file to its ranking and its handouts, as whole runs of sowitzer-cli, which
 * is the argument. The baseline of a ranking takes one pair after another, and repeats the work for
 * pupils who chose alike. That of the handouts is a single thread. */

#include "config.h"

#include <glib/gstdio.h>
#include <sys/resource.h>

#include "core/sow-random.h"
#include "lab/tournament/sow-simulation.h"
#include "pig/game/sow-pig-arena.h"
#include "pig/strategy/sow-pig-catalog.h"

/* What the command line plays for a class unless it is told otherwise. */
#define GAMES 10000

typedef struct
{
  double wall;
  double processor;
} Time;

static Time
read_time (int who)
{
  struct rusage usage;

  getrusage (who, &usage);

  return (Time){ g_get_monotonic_time () / 1e6,
                 usage.ru_utime.tv_sec + usage.ru_utime.tv_usec / 1e6 };
}

static Time
read_time_since (int who, Time start)
{
  Time now = read_time (who);

  return (Time){ now.wall - start.wall, now.processor - start.processor };
}

/* The kinds of sentence that pupils write. */
static char *
invent_strategy (SowRandom *random)
{
  guint kind = sow_random_below (random, 10);
  guint points = 8 + sow_random_below (random, 33);
  guint rolls = 2 + sow_random_below (random, 7);

  if (kind < 4)
    return g_strdup_printf ("stop at %u", points);
  if (kind < 5)
    return g_strdup_printf ("roll %u times", rolls);
  if (kind < 7)
    return g_strdup_printf ("stop at %u or after %u rolls", points, rolls);

  return g_strdup_printf ("stop at %u if behind otherwise at %u", points + rolls, points);
}

static SowEntries *
write_class (guint n_pupils, const char *path)
{
  SowEntries *entries = sow_entries_new (sow_pig_get_catalog ());
  g_autoptr (GString) csv = g_string_new ("Name,Strategy\n");
  SowRandom random;

  sow_random_init (&random, 1);
  for (guint i = 0; i < n_pupils; i++)
    {
      g_autofree char *name = g_strdup_printf ("Pupil %u", i + 1);
      g_autofree char *strategy = invent_strategy (&random);

      g_assert_true (sow_entries_add (entries, name, strategy, NULL));
      g_string_append_printf (csv, "%s,%s\n", name, strategy);
    }
  g_assert_true (g_file_set_contents (path, csv->str, -1, NULL));

  return entries;
}

static Time
rank_plainly (SowEntries *entries, guint64 games)
{
  Time start = read_time (RUSAGE_SELF);
  SowPigSettings settings = sow_pig_settings_default (NULL);
  g_autoptr (SowPigArena) arena = sow_pig_arena_new (&settings, NULL);
  g_autoptr (SowJob) job = sow_job_new (0, NULL);
  SowPigExact exact;
  SowTally tally;

  for (guint a = 0; a < sow_entries_get_length (entries); a++)
    for (guint b = a + 1; b < sow_entries_get_length (entries); b++)
      {
        g_assert_true (sow_pig_arena_evaluate (arena, sow_entries_get_strategy (entries, a),
                                               sow_entries_get_strategy (entries, b), NULL, &exact,
                                               NULL));
        g_assert_true (sow_simulation_play ((SowSimulation){ games, 1 }, SOW_ARENA (arena),
                                            (SowPair){ entries, a, b }, job, &tally, NULL));
      }

  return read_time_since (RUSAGE_SELF, start);
}

static Time
run (const char *const *argv)
{
  Time start = read_time (RUSAGE_CHILDREN);
  int status;

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL,
                               NULL, NULL, &status, NULL));
  g_assert_true (g_spawn_check_wait_status (status, NULL));

  return read_time_since (RUSAGE_CHILDREN, start);
}

#define RUN(...) run ((const char *const[]){ __VA_ARGS__, NULL })

static void
report (const char *job, Time time, Time baseline, const char *target)
{
  g_print ("%-32s %6.2f s (%5.2f) %6.2f s (%5.2f) %5.1fx  %s\n", job, time.wall, time.processor,
           baseline.wall, baseline.processor, baseline.wall / time.wall, target);
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = g_dir_make_tmp ("bench-class-XXXXXX", NULL);
  g_autofree char *list = g_build_filename (folder, "class.csv", NULL);
  g_autofree char *pdf = g_build_filename (folder, "class.pdf", NULL);
  g_autoptr (SowEntries) small = write_class (30, list);
  g_autoptr (SowEntries) large = NULL;
  const char *cli = argv[1];

  g_print ("%-32s %16s %16s\n", "", "time (processor)", "baseline");
  report ("30 pupils, ranking", RUN (cli, "pig", "compare", "--from", list),
          rank_plainly (small, GAMES), "target: 1 s");
  report ("30 pupils, handouts", RUN (cli, "class", "handouts", list, "--out", pdf),
          RUN (cli, "class", "handouts", list, "--out", pdf, "--threads", "1"), "target: 3 s");

  large = write_class (SOW_MAX_ENTRIES, list);
  report ("256 entries, exact ranking", RUN (cli, "pig", "compare", "--from", list, "--games", "0"),
          rank_plainly (large, 0), "");
  report ("256 entries, with games", RUN (cli, "pig", "compare", "--from", list),
          rank_plainly (large, GAMES), "target: 4x");

  g_remove (list);
  g_remove (pdf);
  g_rmdir (folder);

  return 0;
}
