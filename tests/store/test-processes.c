/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/json/sow-json.h"
#include "core/session/sow-session.h"
#include "fixtures.h"
#include "games/sow-games.h"
#include "store/sow-saved-games.h"

#define FRAME_MICROSECONDS 100000
#define MAX_LIFE_MICROSECONDS 60000

/* This program is also its own child, which plays saved games as the window does and prints each
 * move at the moment that it could first be seen. */
static const char *program;

static char *
describe_move (SowRecord *record, guint n_events)
{
  g_autofree char *event =
      sow_json_write (sow_record_get_event (record, n_events - 1), SOW_JSON_COMPACT);

  return g_strdup_printf ("%s %u %x", sow_record_get_id (record), n_events, g_str_hash (event));
}

static SowGame *
resume_or_begin (SowDatabase *database, const char *kind, guint64 seed)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SowRecord) record = sow_database_load_current_game (database, kind, &error);
  g_autoptr (SowGame) game = record != NULL ? sow_registry_open (record, &error) : NULL;

  g_assert_no_error (error);
  if (game != NULL && !sow_game_get_over (game))
    return g_steal_pointer (&game);

  if (g_str_equal (kind, "pig"))
    return fixture_new_pig ("Ann=hold-at:10,Bob=random", 20, "");

  return fixture_new_game (kind, "{\"mode\": \"battle\"}", "Ann=veteran,Bob=spotter", seed);
}

static int
play (const char *path, const char *kind, guint n_moves)
{
  g_autoptr (SowDatabase) database = sow_database_new (path);
  g_autoptr (SowSession) session =
      sow_session_new (SOW_STORAGE (database), SOW_SESSION_ANIMATED | SOW_SESSION_RESUMABLE);
  g_autofree char *problem = NULL;
  gint64 frame_time = 0;

  sow_games_register ();
  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  sow_session_set_speed (session, 1000);
  for (guint i = 0; i < n_moves && problem == NULL; i++)
    {
      g_autofree char *line = NULL;
      SowRecord *record;

      if (i == 0 || sow_game_get_over (sow_session_get_game (session)))
        {
          g_autoptr (SowGame) game = NULL;

          sow_session_flush (session, NULL);
          game = resume_or_begin (database, kind, i);
          sow_session_start (session, game);
        }

      while (!sow_session_get_moving (session))
        g_main_context_iteration (NULL, TRUE);

      record = sow_game_get_record (sow_session_get_game (session));
      line = describe_move (record, sow_record_get_n_events (record));
      puts (line);
      fflush (stdout);

      while (sow_session_get_moving (session))
        sow_session_tick (session, frame_time += FRAME_MICROSECONDS);
      problem = sow_database_dup_problem (database);
    }

  sow_session_flush (session, NULL);
  return problem == NULL ? EXIT_SUCCESS : EXIT_FAILURE;
}

static GSubprocess *
start_player (const char *kind, const char *n_moves)
{
  g_autofree char *path = fixture_dup_database_path ();
  GSubprocess *child = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, "play",
                                         path, kind, n_moves, NULL);

  g_assert_nonnull (child);

  return child;
}

static void
assert_move_is_saved (SowDatabase *database, const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  guint n_events = g_ascii_strtoull (words[1], NULL, 10);
  g_autoptr (GError) error = NULL;
  g_autoptr (SowRecord) record = sow_database_load_game (database, words[0], &error);
  g_autoptr (SowGame) game = record != NULL ? sow_registry_open (record, &error) : NULL;
  g_autofree char *saved = NULL;

  g_assert_no_error (error);
  g_assert_cmpuint (sow_record_get_n_events (sow_game_get_record (game)), >=, n_events);
  saved = describe_move (record, n_events);
  g_assert_cmpstr (saved, ==, line);
}

/* Checks each move that is left to read from a child that has ended, and counts them. */
static guint
check_shown_moves (SowDatabase *database, GDataInputStream *lines)
{
  for (guint n_moves = 0;; n_moves++)
    {
      g_autofree char *line = g_data_input_stream_read_line (lines, NULL, NULL, NULL);

      if (line == NULL)
        return n_moves;
      assert_move_is_saved (database, line);
    }
}

static void
assert_sound (SowDatabase *database)
{
  g_autofree char *verdict = fixture_run_sql ("PRAGMA foreign_key_check; PRAGMA integrity_check");

  g_assert_cmpstr (verdict, ==, "ok");
  g_assert_null (sow_database_dup_set_aside_path (database));
}

static void
test_kills (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autofree char *path = fixture_dup_database_path ();
  g_autofree char *journal = g_strconcat (path, "-journal", NULL);
  guint n_kills = g_test_thorough () ? 200 : 6;
  guint n_moves = 0, n_in_commit = 0;

  for (guint i = 0; i < n_kills; i++)
    {
      g_autoptr (GSubprocess) child = start_player (i % 2 ? "artillery" : "pig", "1000000");
      g_autoptr (GDataInputStream) lines =
          g_data_input_stream_new (g_subprocess_get_stdout_pipe (child));

      /* The clock starts once it has shown a move. */
      g_assert_cmpint (
          g_buffered_input_stream_fill (G_BUFFERED_INPUT_STREAM (lines), -1, NULL, NULL), >, 0);
      g_usleep (g_rand_int_range (random, 0, MAX_LIFE_MICROSECONDS));
      g_subprocess_force_exit (child);
      g_assert_true (g_subprocess_wait (child, NULL, NULL));
      g_assert_cmpint (g_subprocess_get_term_sig (child), ==, SIGKILL);

      n_in_commit += g_file_test (journal, G_FILE_TEST_EXISTS);
      n_moves += check_shown_moves (database, lines);
      assert_sound (database);
    }

  g_test_message ("%u kills, %u of them in mid-write, kept all %u moves that had been shown",
                  n_kills, n_in_commit, n_moves);
}

/* Both begin at once, so they also race to make the file, or to set the damaged one aside. */
static void
test_two_at_once (gconstpointer contents)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autofree char *path = fixture_dup_database_path ();
  GSubprocess *children[2];

  if (contents != NULL)
    g_assert_true (g_file_set_contents (path, contents, -1, NULL));

  children[0] = start_player ("pig", "15");
  children[1] = start_player ("artillery", "15");
  for (gsize i = 0; i < G_N_ELEMENTS (children); i++)
    {
      g_autoptr (GSubprocess) child = children[i];
      g_autoptr (GDataInputStream) lines =
          g_data_input_stream_new (g_subprocess_get_stdout_pipe (child));

      g_assert_cmpuint (check_shown_moves (database, lines), ==, 15);
      g_assert_true (g_subprocess_wait_check (child, NULL, NULL));
    }

  assert_sound (database);
}

int
main (int argc, char **argv)
{
  if (argc == 5 && g_str_equal (argv[1], "play"))
    return play (argv[2], argv[3], g_ascii_strtoull (argv[4], NULL, 10));

  program = argv[0];
  fixture_init (&argc, &argv);
  g_test_add_func ("/processes/kills", test_kills);
  g_test_add_data_func ("/processes/two-at-once/new", NULL, test_two_at_once);
  g_test_add_data_func ("/processes/two-at-once/damaged", "This is no database.", test_two_at_once);

  return g_test_run ();
}
