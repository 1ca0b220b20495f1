/* SPDX-License-Identifier: MIT */

/* What a long history costs: start-up with 10,000 games beside none, and scrolling through them
 * beside a short list. */

#include "config.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <time.h>

#include "fixtures.h"
#include "games/sow-games.h"
#include "lab/career/sow-career-report.h"
#include "launch.h"
#include "store/sow-saved-careers.h"
#include "store/sow-saved-games.h"
#include "ui-display.h"
#include "ui-test.h"

#define N_ORIGINALS 10
#define FEW_GAMES 500
#define MANY_GAMES 10000
#define N_FRAMES 300
#define N_MOVES 100

static double
read_clock_ms (clockid_t clock_id)
{
  struct timespec time = { 0 };

  g_assert_no_errno (clock_gettime (clock_id, &time));

  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

/* Seven games of Pig to 100, two of Classic and a Battle. */
static SowGame *
new_original (guint number)
{
  if (number < 7)
    return fixture_new_game (
        "pig", "{\"variant\": \"pig\", \"goal\": 100, \"head_start\": 0, \"real_dice\": false}",
        "Ann=hold-at:20,Bob=keep-pace", number);

  return fixture_new_game ("artillery",
                           number < 9 ? "{\"mode\": \"classic\"}" : "{\"mode\": \"battle\"}",
                           "Ann=spotter,Cy=recruit", number);
}

/* Plays a few whole games, and copies them with all their moves, an hour apart. */
static void
fill_database (guint n_games)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autofree char *copying = g_strdup_printf (
      "BEGIN;"
      "CREATE TEMP TABLE copies AS WITH RECURSIVE numbers (n) AS"
      "  (SELECT %d + 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < %u)"
      "  SELECT n, n %% %d + 1 AS original FROM numbers;"
      "INSERT INTO games SELECT n, printf ('%%08x', n) || substr (uuid, 9), kind, played - n * 3600,"
      "  deleted, n_events, finished, turns, words, heading, totalled"
      "  FROM copies JOIN games ON id = original;"
      "INSERT INTO seats SELECT n, seat, player, name, key, team, place"
      "  FROM copies JOIN seats ON game = original;"
      "INSERT INTO totals SELECT n, seat, measure, numbers FROM copies JOIN totals ON game = original;"
      "INSERT INTO openings SELECT n, data FROM copies JOIN openings ON game = original;"
      "INSERT INTO events SELECT n, number, data FROM copies CROSS JOIN events ON game = original;"
      "COMMIT",
      N_ORIGINALS, n_games, N_ORIGINALS);

  ui_display_forget_data ();
  for (guint i = 0; i < N_ORIGINALS; i++)
    {
      g_autoptr (SowGame) game = new_original (i);

      g_assert_true (fixture_save_current (database, fixture_finish_as_person (game, 0), NULL));
    }

  fixture_run_sql (copying);
  g_assert_cmpuint (fixture_count_games (database, NULL), ==, n_games);
}

/* The programs that are launched from now on open on @page. */
static void
remember_page (const char *page)
{
  g_autofree char *folder = g_build_filename (g_get_user_config_dir (), "glib-2.0/settings", NULL);
  g_autofree char *path = g_build_filename (folder, "keyfile", NULL);
  g_autofree char *text = g_strdup_printf ("[org/sowitzer/Sowitzer]\npage='%s'\n", page);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  g_setenv ("GSETTINGS_BACKEND", "keyfile", TRUE);
}

static void
measure_start_up (const char *program, const char *page)
{
  const char *data_folders[2] = { g_get_user_cache_dir (), g_get_user_data_dir () };
  double wall[2][N_LAUNCHES];
  double processor[2][N_LAUNCHES];

  remember_page (page);
  for (guint round = 0; round < N_LAUNCHES; round++)
    for (guint i = 0; i < 2; i++)
      {
        Launch result;

        g_setenv ("XDG_DATA_HOME", data_folders[i], TRUE);
        result = launch (program, NULL);
        wall[i][round] = result.wall_ms;
        processor[i][round] = result.processor_ms;
        end_launch (result.process);
      }

  printf ("%s\n", page);
  print_medians ("  elapsed", wall);
  print_medians ("  processor", processor);
}

/* The main thread's milliseconds for each frame, as the list moves by @step pixels at a time. */
static double
scroll (GtkAdjustment *adjustment, double step)
{
  double began = read_clock_ms (CLOCK_THREAD_CPUTIME_ID);

  for (guint frame = 1; frame <= N_FRAMES; frame++)
    {
      gtk_adjustment_set_value (adjustment, frame * step);
      ui_settle ();
    }

  return (read_clock_ms (CLOCK_THREAD_CPUTIME_ID) - began) / N_FRAMES;
}

static void
measure_scrolling (double *wheel_ms, double *drag_ms)
{
  GtkAdjustment *adjustment;

  ui_start ();
  ui_resize (1024, 768);
  ui_show_page ("players");
  ui_find ("*0 games");
  adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (ui_find ("history_list")));
  *wheel_ms = scroll (adjustment, 60);
  *drag_ms = scroll (adjustment, gtk_adjustment_get_upper (adjustment) / N_FRAMES);
  ui_stop ();
}

static double
time_career (SowDatabase *database)
{
  double began = read_clock_ms (CLOCK_MONOTONIC);
  g_autoptr (SowCareer) career = sow_database_load_career (database, "Ann", NULL, NULL);

  g_object_unref (sow_career_report_new (career));

  return read_clock_ms (CLOCK_MONOTONIC) - began;
}

static void
measure_database (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowGame) game = fixture_new_pig ("Di,Eve", 1000, "");
  double stored, replayed;
  double began = read_clock_ms (CLOCK_THREAD_CPUTIME_ID);

  g_assert_cmpuint (fixture_count_games (database, "ann battle"), ==, MANY_GAMES / N_ORIGINALS);
  printf ("%-24s %8.1f ms of processor\n", "a search",
          read_clock_ms (CLOCK_THREAD_CPUTIME_ID) - began);

  /* The baseline is the first look after an upgrade, which replays every game. */
  fixture_run_sql ("DELETE FROM totals; UPDATE games SET totalled = 0");
  replayed = time_career (database);
  stored = time_career (database);
  printf ("%-24s %8.1f ms elapsed, %.0fx faster than the %.0f ms of replaying\n",
          "a player's charts", stored, replayed / stored, replayed);

  began = read_clock_ms (CLOCK_MONOTONIC);
  for (guint i = 0; i < N_MOVES; i++)
    {
      fixture_play_pig (game, "2");
      g_assert_true (fixture_save_current (database, sow_game_get_record (game), NULL));
    }
  printf ("%-24s %8.1f ms elapsed, on another thread\n", "saving a move",
          (read_clock_ms (CLOCK_MONOTONIC) - began) / N_MOVES);
}

int
main (int argc, char *argv[])
{
  double wheel[2], drag[2];

  if (argc != 2)
    g_error ("Usage: %s SOWITZER-PROBE", argv[0]);

  ui_test_init (&argc, &argv);
  g_log_set_default_handler (g_log_default_handler, NULL);
  sow_games_register ();
  fill_database (FEW_GAMES);
  measure_scrolling (&wheel[0], &drag[0]);
  fill_database (MANY_GAMES);
  measure_scrolling (&wheel[1], &drag[1]);

  printf ("Processor for a frame of the history at 1024x768\n%18d games %d games\n", FEW_GAMES,
          MANY_GAMES);
  printf ("%-12s %8.1f ms %8.1f ms %7.2fx\n", "scrolling", wheel[0], wheel[1], wheel[1] / wheel[0]);
  printf ("%-12s %8.1f ms %8.1f ms %7.2fx\n", "end to end", drag[0], drag[1], drag[1] / drag[0]);

  printf ("\nFirst frame, median of %d (target: 1.2x)\n%24s %d games\n", N_LAUNCHES, "no games",
          MANY_GAMES);
  measure_start_up (argv[1], "pig");
  measure_start_up (argv[1], "artillery");
  measure_start_up (argv[1], "players");

  printf ("\nWith %d games\n", MANY_GAMES);
  measure_database ();
  ui_display_stop ();

  return EXIT_SUCCESS;
}
