/* SPDX-License-Identifier: MIT */

/* Raw data, beside the plain way to write it: GRand and one fprintf() for each row. Then what a
 * keystroke in the rule editor costs. Everything is in processor time, over all threads. */

#include "config.h"

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

#include "lab/raw/sow-raw-games.h"
#include "pig/strategy/sow-pig-catalog.h"
#include "pig/strategy/sow-pig-reading.h"

#define GOAL 100
#define READINGS 200

static const char *const names[] = { "hold-at:20", "hold-at:25" };
static const int limits[] = { 20, 25 };

static double
get_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

/* Returns the number of rows. */
static guint64
write_plain_game (FILE *file, GRand *random, guint game, SowRawLevel level)
{
  int scores[2] = { 0 };
  guint seat = game % 2, turn = 1, roll = 0;
  guint64 rows = 0;

  for (int total = 0;;)
    {
      int face = g_rand_int_range (random, 1, 7);
      gboolean ends;

      total = face == 1 ? 0 : total + face;
      ends = face == 1 || total >= limits[seat] || scores[seat] + total >= GOAL;
      roll++;
      if (level == SOW_RAW_ROLLS)
        rows += fprintf (file, "%u,%u,%s,%u,%d,%d,%s,pig,100,0,1\n", game, turn, names[seat], roll,
                         face, total,
                         !ends       ? "roll"
                         : face == 1 ? "bust"
                                     : "hold") > 0;
      if (!ends)
        continue;

      scores[seat] += total;
      if (level == SOW_RAW_TURNS)
        rows += fprintf (file, "%u,%u,%s,%u,%d,%d,pig,100,0,1\n", game, turn, names[seat], roll,
                         total, scores[seat]) > 0;
      if (scores[seat] >= GOAL)
        break;

      seat = !seat;
      total = 0;
      roll = 0;
      turn++;
    }

  if (level == SOW_RAW_GAMES)
    rows += fprintf (file, "%u,%s,%s,%u,%d,%d,pig,100,0,1\n", game, names[game % 2], names[seat],
                     turn, scores[0], scores[1]) > 0;

  return rows;
}

/* Both ways play by the same strategies, so they write as many rows, to within a thousandth. */
static void
measure_level (const char *title, SowRawLevel level, guint n_games)
{
  SowPigSettings settings = sow_pig_settings_default (NULL);
  g_autoptr (SowPigArena) arena = sow_pig_arena_new (&settings, NULL);
  g_autoptr (SowEntries) entries = sow_entries_new (sow_pig_get_catalog ());
  g_autoptr (SowJob) job = sow_job_new (0, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GFile) sink = g_file_new_for_path ("/dev/null");
  g_autoptr (GOutputStream) stream = G_OUTPUT_STREAM (g_file_append_to (sink, 0, NULL, NULL));
  FILE *file = fopen ("/dev/null", "w");
  double start = get_seconds (), plain, ours;
  struct rusage usage;
  guint64 rows = 0;

  for (guint game = 0; game < n_games; game++)
    rows += write_plain_game (file, random, game, level);
  fclose (file);
  plain = get_seconds () - start;

  for (guint seat = 0; seat < G_N_ELEMENTS (names); seat++)
    sow_entries_add (entries, NULL, names[seat], NULL);
  start = get_seconds ();
  g_assert_true (sow_raw_games_write (&(SowRawGames){ arena, entries, { n_games, 1 }, level },
                                      &(SowRowTarget){ stream, SOW_ROWS_AS_CSV }, job, NULL));
  ours = get_seconds () - start;

  getrusage (RUSAGE_SELF, &usage);
  printf (
      "%-6s %5.1f million rows: %5.2f million a second, plain C %5.2f (%.1f times), peak %ld MB\n",
      title, rows / 1e6, rows / ours / 1e6, rows / plain / 1e6, plain / ours,
      usage.ru_maxrss / 1024);
}

static void
measure_reading (const char *text)
{
  double start = get_seconds (), words;

  for (guint i = 0; i < READINGS; i++)
    sow_pig_reading_free (sow_pig_reading_new (text));
  words = get_seconds () - start;

  start = get_seconds ();
  for (guint i = 0; i < READINGS; i++)
    sow_pig_find_warnings (text, NULL);

  printf ("read-back %.3f ms, warnings %.3f ms: %.60s\n", words * 1000 / READINGS,
          (get_seconds () - start) * 1000 / READINGS, text);
}

int
main (void)
{
  g_autoptr (GString) longest = g_string_new ("turn >= 20");

  measure_level ("games", SOW_RAW_GAMES, 1000000);
  measure_level ("turns", SOW_RAW_TURNS, 200000);
  measure_level ("rolls", SOW_RAW_ROLLS, 100000);

  while (longest->len < SOW_PIG_RULE_MAX_LENGTH - 20)
    g_string_append (longest, " + score / 900");
  measure_reading ("stop at 30 if behind, otherwise at 20");
  measure_reading ("I stpo when I have more than twenty-five unless losing");
  measure_reading ("score >= 20 and rolls > opponent");
  measure_reading (longest->str);

  return 0;
}
