/* SPDX-License-Identifier: MIT */

/* What the largest records cost to read or to refuse, and texts that are written to cost much. The
 * baseline is JSON-GLib, building its tree of the first record and doing nothing with it. Each case
 * runs in a process of its own, whose processor time and peak memory are measured. */

#include "config.h"

#include <glib/gstdio.h>
#include <json-glib/json-glib.h>
#include <locale.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/json/sow-json.h"
#include "fixtures.h"
#include "games/sow-games.h"
#include "store/sow-record-file.h"

#define MAX_BYTES ((long) SOW_RECORD_MAX_MEBIBYTES << 20)
#define LONG_LIST (SOW_JSON_MAX_ITEMS - 100)

typedef struct
{
  const char *name;
  void (*write) (FILE *file, guint size);
  guint size;
} Case;

/* Two people roll ones in turn, so the game never ends. */
static void
write_game (FILE *file, guint n_events, gboolean numbered)
{
  g_autoptr (SowGame) game = fixture_new_pig ("Ann,Bob", 100, "");
  g_autofree char *json = sow_record_to_json (sow_game_get_record (game));
  g_auto (GStrv) halves = g_strsplit (json, "\"events\": [", 2);

  fprintf (file, "%s\"events\": [", halves[0]);
  for (guint i = 0; i < n_events; i++)
    {
      fprintf (file, "%s\n    {\"seat\": %u, \"move\": \"roll\", \"faces\": [1]", i > 0 ? "," : "",
               i % 2);
      if (numbered)
        fprintf (file, ", \"n\": %u", i);
      fputc ('}', file);
    }
  fputs (halves[1], file);
}

static void
write_plain_game (FILE *file, guint n_events)
{
  write_game (file, n_events, FALSE);
}

static void
write_numbered_game (FILE *file, guint n_events)
{
  write_game (file, n_events, TRUE);
}

/* Lists of numbers that all differ, each within @depth lists of its own, up to the size limit. */
static void
write_numbers (FILE *file, guint depth)
{
  g_autofree char *before = g_strnfill (depth, '[');
  g_autofree char *after = g_strnfill (depth, ']');

  fputs ("[[null", file);
  for (guint i = 1; ftell (file) < MAX_BYTES - 100; i++)
    fprintf (file, "%s,%s%u%s", i % LONG_LIST == 0 ? "],[null" : "", before, i, after);
  fputs ("]]", file);
}

/* Objects that all differ, with @n_members each, up to the size limit. */
static void
write_objects (FILE *file, guint n_members)
{
  fputs ("[null", file);
  for (guint i = 0;
       ftell (file) < MAX_BYTES - 20000 && (i + 2) * (n_members + 1) < SOW_JSON_MAX_VALUES; i++)
    {
      fprintf (file, ",{\"n\":%u", i);
      for (guint member = 1; member < n_members; member++)
        fprintf (file, ",\"%x\":0", member);
      fputc ('}', file);
    }
  fputc (']', file);
}

static void
read_record (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SowRecord) record = sow_record_load (path, &error);
  g_autoptr (SowGame) game = record != NULL ? sow_registry_open (record, &error) : NULL;

  if (game != NULL)
    g_print ("  read %u events\n", sow_record_get_n_events (sow_game_get_record (game)));
  else
    g_print ("  refused%s\n", error->message + strlen (path));
}

static void
read_tree (const char *path)
{
  g_autoptr (JsonParser) parser = json_parser_new ();

  g_assert_true (json_parser_load_from_file (parser, path, NULL));
}

/* Prints what @reader costs, and returns its seconds. */
static double
measure (void (*reader) (const char *path), const char *path)
{
  struct rusage usage;
  double seconds;
  pid_t child = fork ();
  int status;

  if (child == 0)
    {
      reader (path);
      _exit (0);
    }

  g_assert_no_errno (wait4 (child, &status, 0, &usage));
  g_assert_cmpint (status, ==, 0);
  seconds = (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
            (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
  g_print ("  %.1f s, %.0f MB\n", seconds, (double) usage.ru_maxrss * 1024 / 1e6);

  return seconds;
}

int
main (void)
{
  static const Case cases[] = {
    { "A million events (target: 10 s, 600 MB)", write_plain_game, SOW_MAX_EVENTS },
    { "One more (target: 2 s, 250 MB)", write_plain_game, SOW_MAX_EVENTS + 1 },
    { "A million events that all differ", write_numbered_game, SOW_MAX_EVENTS },
    { "Different numbers, up to the limits", write_numbers, 0 },
    { "Small lists, up to the limits", write_numbers, 2 },
    { "Deep lists, up to the limits", write_numbers, SOW_JSON_MAX_DEPTH - 2 },
    { "Small objects, up to the limits", write_objects, 4 },
    { "Wide objects, up to the limits", write_objects, SOW_JSON_MAX_MEMBERS },
  };
  g_autofree char *path = NULL;

  sow_games_register ();
  setlocale (LC_CTYPE, "");
  g_close (g_file_open_tmp ("XXXXXX" SOW_RECORD_SUFFIX, &path, NULL), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      FILE *file = fopen (path, "w");
      double seconds;

      g_assert_nonnull (file);
      cases[i].write (file, cases[i].size);
      g_assert_no_errno (fclose (file));

      g_print ("%s\n", cases[i].name);
      seconds = measure (read_record, path);
      if (i == 0)
        {
          g_print ("Baseline: the same text as a JSON-GLib tree\n");
          g_print ("  reading the game takes %.2f of that\n", seconds / measure (read_tree, path));
        }
    }

  return g_unlink (path);
}
