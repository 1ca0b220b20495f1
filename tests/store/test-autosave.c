/* SPDX-License-Identifier: MIT */

/* A session with the database behind it, and no display. */

#include "config.h"

#include <sqlite3.h>

#include "core/session/sow-session.h"
#include "fixtures.h"
#include "pig/game/sow-pig-game.h"
#include "store/sow-saved-careers.h"
#include "store/sow-saved-games.h"
#include "store/sow-saved-players.h"
#include "toy-game.h"

#define REAL_DICE "{\"variant\": \"pig\", \"goal\": 20, \"head_start\": 0, \"real_dice\": true}"

typedef struct
{
  SowDatabase *database;
  SowSession *session;
  SowGame *game;
} Fixture;

static SowSession *
new_session (Fixture *fixture)
{
  return sow_session_new (SOW_STORAGE (fixture->database),
                          SOW_SESSION_ANIMATED | SOW_SESSION_RESUMABLE);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->database = sow_database_new (NULL);
  fixture->session = new_session (fixture);
  fixture->game = fixture_new_pig ("Ann,Bob", 20, "");
  sow_session_start (fixture->session, fixture->game);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  sow_session_flush (fixture->session, NULL);

  g_object_unref (fixture->session);
  g_object_unref (fixture->database);
  g_object_unref (fixture->game);
}

static void
assert_current (Fixture *fixture, SowGame *game)
{
  g_autoptr (SowRecord) current = NULL;

  g_assert_true (sow_session_flush (fixture->session, NULL));
  current = sow_database_load_current_game (fixture->database, "pig", NULL);
  fixture_assert_same_record (current, sow_game_get_record (game));
}

static void
roll_and_wait_until_it_moves (Fixture *fixture)
{
  g_assert_true (sow_session_play (fixture->session, sow_pig_move_roll (NULL, 0), NULL));
  while (!sow_session_get_moving (fixture->session))
    g_main_context_iteration (NULL, TRUE);
}

/* Quits, and comes back to the game of the same kind as @fresh, which it takes over. */
static SowGame *
reopen (Fixture *fixture, SowGame *fresh)
{
  sow_session_flush (fixture->session, NULL);
  g_object_unref (fixture->session);
  fixture->session = new_session (fixture);
  sow_session_resume (fixture->session, fresh);
  g_object_unref (fresh);
  while (sow_session_is_resuming (fixture->session))
    g_main_context_iteration (NULL, TRUE);

  return sow_session_get_game (fixture->session);
}

static void
test_saved_before_shown (Fixture *fixture, gconstpointer data)
{
  g_assert_true (sow_session_play (fixture->session, sow_pig_move_roll (NULL, 0), NULL));
  g_assert_true (sow_game_get_busy (fixture->game));
  g_assert_false (sow_session_get_moving (fixture->session));

  assert_current (fixture, fixture->game);
  g_assert_true (sow_session_get_moving (fixture->session));
}

static void
test_replay_is_not_saved (Fixture *fixture, gconstpointer data)
{
  g_autoptr (SowGame) other = fixture_new_pig ("Cy,Di", 20, "52h");

  fixture_play_pig (fixture->game, "4");
  sow_session_start_replay (fixture->session, other);
  sow_session_step (fixture->session);
  g_assert_true (sow_session_get_moving (fixture->session));

  assert_current (fixture, fixture->game);
  g_assert_cmpuint (fixture_count_games (fixture->database, NULL), ==, 1);
}

static void
test_resume (Fixture *fixture, gconstpointer data)
{
  SowGame *game;

  fixture_play_pig (fixture->game, "52");
  game = reopen (fixture, fixture_new_pig ("Bot=random,Di", 20, ""));
  fixture_assert_same_record (sow_game_get_record (game), sow_game_get_record (fixture->game));
  g_assert_true (sow_session_get_listening (fixture->session));

  /* A finished game makes way for the fresh one. */
  fixture_play_pig (game, "666h");
  game = reopen (fixture, fixture_new_pig ("Cy,Di", 20, ""));
  g_assert_cmpstr (sow_player_get_name (sow_game_get_player (game, 0)), ==, "Cy");
  assert_current (fixture, game);
}

/* The history counts a move from the moment that it is made, and the window shows it on return. */
static void
test_quit_before_it_is_shown (Fixture *fixture, gconstpointer data)
{
  g_autoptr (SowRecord) stored = NULL;
  SowGame *game;

  fixture_play_pig (fixture->game, "6666");
  g_assert_true (sow_session_play (fixture->session, sow_pig_move_hold (), NULL));
  game = reopen (fixture, fixture_new_pig ("Cy,Di", 20, ""));

  stored = sow_database_load_game (fixture->database,
                                   sow_record_get_id (sow_game_get_record (game)), NULL);
  g_assert_true (sow_result_has_won (sow_record_get_result (stored), 0));
  g_assert_cmpuint (sow_record_get_result (stored)->turns, ==, 1);

  g_assert_true (sow_game_get_busy (game));
  g_assert_false (sow_game_get_over (game));
  sow_game_settle (game);
  g_assert_true (sow_game_get_over (game));
}

static void
enter_face (Fixture *fixture, guint8 face)
{
  g_assert_true (sow_session_play (fixture->session, sow_pig_move_roll (&face, 1), NULL));
  sow_game_settle (sow_session_get_game (fixture->session));
}

/* Each way of saving must leave one game in the history, and that the corrected one. */
static void
test_take_back (Fixture *fixture, gconstpointer data)
{
  g_autoptr (SowGame) game = fixture_new_game ("pig", REAL_DICE, "Ann,Bob", 1);

  sow_session_start (fixture->session, game);
  enter_face (fixture, 3);
  enter_face (fixture, 1);
  sow_session_flush (fixture->session, NULL);
  sow_session_take_back (fixture->session);
  assert_current (fixture, sow_session_get_game (fixture->session));

  /* The corrections come faster than the saves. */
  for (guint8 face = 2; face <= 6; face++)
    {
      enter_face (fixture, face);
      sow_session_take_back (fixture->session);
    }
  enter_face (fixture, 4);
  assert_current (fixture, sow_session_get_game (fixture->session));

  fixture_set_disk_full (TRUE);
  sow_session_take_back (fixture->session);
  enter_face (fixture, 5);
  g_assert_false (sow_session_flush (fixture->session, NULL));
  fixture_set_disk_full (FALSE);
  assert_current (fixture, sow_session_get_game (fixture->session));

  g_assert_cmpint (
      sow_pig_game_get_turn_total (SOW_PIG_GAME (sow_session_get_game (fixture->session))), ==, 8);
  g_assert_cmpuint (fixture_count_games (fixture->database, NULL), ==, 1);
}

static void
test_full_disk (Fixture *fixture, gconstpointer data)
{
  g_autoptr (SowGame) next = fixture_new_pig ("Cy,Di", 20, "");
  g_autoptr (GError) error = NULL;

  sow_session_flush (fixture->session, NULL);
  fixture_set_disk_full (TRUE);
  roll_and_wait_until_it_moves (fixture);
  sow_session_start (fixture->session, next);
  sow_session_flush (fixture->session, &error);
  fixture_set_disk_full (FALSE);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE);

  /* The next move saves the game that was left behind too. */
  fixture_play_pig (next, "3");
  assert_current (fixture, next);
  g_assert_null (sow_database_dup_problem (fixture->database));
  g_assert_cmpuint (fixture_count_games (fixture->database, "ann"), ==, 1);
}

/* The roll is shown while the save is still waiting for the lock, and has not yet given up. */
static void
test_locked (Fixture *fixture, gconstpointer data)
{
  sqlite3 *other;

  sow_session_flush (fixture->session, NULL);
  other = fixture_lock_database ();
  roll_and_wait_until_it_moves (fixture);
  g_assert_null (sow_database_dup_problem (fixture->database));

  sqlite3_close (other);
  assert_current (fixture, fixture->game);
}

static void
test_damage_in_play (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = fixture_dup_database_path ();
  g_autofree char *aside = NULL;

  fixture_play_pig (fixture->game, "52h");
  sow_session_flush (fixture->session, NULL);
  g_assert_true (g_file_set_contents (path, "This is no database.", -1, NULL));
  fixture_play_pig (fixture->game, "4");
  assert_current (fixture, fixture->game);
  aside = sow_database_dup_set_aside_path (fixture->database);
  g_assert_nonnull (aside);

  /* The same holds if it is a search that finds the damage. */
  g_assert_true (g_file_set_contents (path, "Nor is this.", -1, NULL));
  fixture_count_games (fixture->database, NULL);
  assert_current (fixture, fixture->game);
}

static void
test_two_windows (Fixture *fixture, gconstpointer data)
{
  g_autoptr (SowGame) elsewhere = NULL;
  g_autoptr (SowRecord) current = NULL;

  fixture_play_pig (fixture->game, "5");
  sow_session_flush (fixture->session, NULL);
  elsewhere = sow_registry_open (sow_game_get_record (fixture->game), NULL);
  fixture_play_pig (elsewhere, "2");
  fixture_store (fixture->database, elsewhere);

  for (int i = 0; i < 2; i++)
    {
      fixture_play_pig (fixture->game, "3");
      sow_session_flush (fixture->session, NULL);
    }

  current = sow_database_load_current_game (fixture->database, "pig", NULL);
  g_assert_cmpuint (sow_record_get_n_events (current), ==, 3);
  g_assert_cmpuint (fixture_count_games (fixture->database, NULL), ==, 2);
}

static void
test_rename (Fixture *fixture, gconstpointer data)
{
  fixture_play_pig (fixture->game, "5");
  sow_session_flush (fixture->session, NULL);
  g_assert_true (sow_database_rename_player (fixture->database, "ann", "Anna", NULL));
  g_assert_cmpstr (sow_player_get_name (sow_game_get_player (fixture->game, 0)), ==, "Anna");

  fixture_play_pig (fixture->game, "h");
  assert_current (fixture, fixture->game);
}

/* A game that the store has never heard of, with as many players as there can be. */
static void
test_new_kind_of_game (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GString) names = g_string_new ("P0");
  g_autoptr (SowGame) first = NULL;
  g_autoptr (SowRecord) stored = NULL;
  g_autoptr (SowCareer) career = NULL;
  SowGame *game;

  sow_registry_add (&toy_game_info);
  for (guint seat = 1; seat < SOW_MAX_PLAYERS; seat++)
    g_string_append_printf (names, ",P%u", seat);
  first = fixture_new_game ("toy", "{\"together\": true}", names->str, 1);
  sow_session_start (fixture->session, first);
  g_assert_true (sow_session_play_as (fixture->session, 255, toy_move_new (3), NULL));
  sow_game_settle (first);

  game = reopen (fixture, fixture_new_game ("toy", "{\"goal\": 5}", "Ann", 1));
  for (guint seat = 0; seat < 255; seat++)
    toy_game_play (game, seat == 100 ? "3" : seat == 7 ? "2" : "1");
  g_assert_true (sow_session_flush (fixture->session, NULL));

  g_assert_cmpuint (fixture_count_games (fixture->database, "toy p255"), ==, 1);
  stored =
      sow_database_load_game (fixture->database, sow_session_get_saved_id (fixture->session), NULL);
  g_assert_cmpuint (sow_record_get_result (stored)->places[100], ==, 1);
  g_assert_cmpuint (sow_record_get_result (stored)->places[255], ==, 1);
  g_assert_cmpuint (sow_record_get_result (stored)->places[7], ==, 3);
  g_assert_cmpuint (sow_record_get_result (stored)->places[0], ==, 4);

  career = sow_database_load_career (fixture->database, "P255", NULL, NULL);
  g_assert_cmpuint (career->standings->len, ==, SOW_MAX_PLAYERS);
  g_assert_cmpfloat (g_array_index (g_array_index (career->totals, SowTotal, 0).values, double, 1),
                     ==, 3);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*func) (Fixture *fixture, gconstpointer data);
  } tests[] = {
    { "/autosave/saved-before-shown", test_saved_before_shown },
    { "/autosave/replay-is-not-saved", test_replay_is_not_saved },
    { "/autosave/resume", test_resume },
    { "/autosave/quit-before-it-is-shown", test_quit_before_it_is_shown },
    { "/autosave/take-back", test_take_back },
    { "/autosave/full-disk", test_full_disk },
    { "/autosave/locked", test_locked },
    { "/autosave/damage-in-play", test_damage_in_play },
    { "/autosave/two-windows", test_two_windows },
    { "/autosave/rename", test_rename },
    { "/autosave/new-kind-of-game", test_new_kind_of_game },
  };

  fixture_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, NULL, set_up, tests[i].func, tear_down);

  return g_test_run ();
}
