/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#include "artillery/gunners/sow-gunner.h"
#include "artillery/rules/sow-rules.h"
#include "field.h"

#define MATCHES 500

static double
get_processor_seconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);

  return now.tv_sec + now.tv_nsec / 1e9;
}

static long
get_peak_kibibytes (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);

  return usage.ru_maxrss;
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Adds the milliseconds of each of the ace's decisions in one match to @times. */
static void
time_aces (const SowWorldSettings *settings, GListModel *players, guint64 seed, GArray *times)
{
  guint ace = sow_gunner_find ("ace");
  SowPosition position;
  SowRandom random;

  sow_random_init (&random, seed);
  sow_position_begin_match (&position, settings, players, 0, seed);

  while (position.phase != SOW_PHASE_OVER)
    {
      double start = get_processor_seconds ();
      SowMove move = sow_gunner_choose (ace, &position, &random);
      double time = (get_processor_seconds () - start) * 1000;

      if (move.kind == SOW_MOVE_FIRE || move.kind == SOW_MOVE_DRIVE)
        g_array_append_val (times, time);
      sow_rules_apply (&position, &move, &random, NULL);
    }
}

static gboolean
report_times (const char *title, GArray *times)
{
  const double *sorted = &g_array_index (times, double, 0);

  g_array_sort (times, compare_doubles);
  g_print ("ace, %s: median %.1f ms (target 20), 95%% within %.1f ms, worst %.1f ms (target 150) "
           "of %u decisions\n",
           title, sorted[times->len / 2], sorted[times->len * 95 / 100], sorted[times->len - 1],
           times->len);

  return sorted[times->len / 2] < 20 && sorted[times->len - 1] < 150;
}

static gboolean
bench_ace (void)
{
  g_autoptr (GArray) usual = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) hardest = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GListModel) two = field_new_players ("ace ace");
  g_autoptr (GListModel) eight = field_new_players ("ace ace ace ace ace ace ace ace");
  SowWorldSettings settings = field_get_usual_settings (SOW_MODE_BATTLE, SOW_FIELD_MEDIUM);
  gboolean met;

  for (guint seed = 0; seed < 100; seed++)
    time_aces (&settings, two, seed, usual);

  /* Most targets, most ways to them, and the longest flights. */
  settings.field = sow_field_for_size (SOW_FIELD_WIDE);
  settings.sides = SOW_SIDES_BOUNCING;
  settings.gravity = SOW_MIN_GRAVITY;
  for (guint seed = 0; seed < 10; seed++)
    time_aces (&settings, eight, seed, hardest);

  met = report_times ("duel on medium", usual);

  return report_times ("8 tanks on wide, bouncing sides, least gravity", hardest) && met;
}

/* Plays a duel through a world with its record, and returns the seconds that it takes to
 * watch, or 0 if it is not @watched. */
static double
play_veterans (guint64 seed, gboolean watched)
{
  g_autoptr (GListModel) players = field_new_players ("veteran veteran");
  SowWorldSettings settings = field_get_usual_settings (SOW_MODE_BATTLE, SOW_FIELD_MEDIUM);
  g_autoptr (SowGame) game = field_new_world (&settings, players, seed);
  double seconds = 0;

  while (watched && !sow_game_get_over (game))
    {
      field_play_gunner (game);
      seconds += field_watch (game);
    }
  field_finish (game);

  return seconds;
}

static gboolean
bench_speed (void)
{
  const guint n_matches = 100;
  double start = get_processor_seconds ();
  double headless;
  double watched = 0;

  for (guint seed = 0; seed < n_matches; seed++)
    play_veterans (seed, FALSE);
  headless = get_processor_seconds () - start;

  for (guint seed = 0; seed < n_matches; seed++)
    watched += play_veterans (seed, TRUE);

  g_print ("two veterans: %.0f s to watch, %.2f ms headless, %.0f times faster (target 2000)\n",
           watched / n_matches, headless / n_matches * 1000, watched / headless);

  return watched / headless >= 2000;
}

static gboolean
bench_memory (void)
{
  long warm = 0;

  for (guint seed = 0; seed < MATCHES; seed++)
    {
      /* The same matches come again, since a longer one would need more without any leak. */
      play_veterans (seed % (MATCHES / 10), seed % 20 == 0);
      if (seed + 1 == MATCHES / 10)
        warm = get_peak_kibibytes ();
    }

  g_print ("peak memory: %ld KiB after %d matches, %ld KiB after %d (target: within 5%%)\n", warm,
           MATCHES / 10, get_peak_kibibytes (), MATCHES);

  return get_peak_kibibytes () <= warm * 1.05;
}

int
main (void)
{
  gboolean met = bench_memory ();

  met &= bench_speed ();
  met &= bench_ace ();

  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
