/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixtures.h"
#include "pig/sow-pig-game.h"
#include "store/sow-autosave.h"
#include "store/sow-saved-games.h"
#include "store/sow-saved-players.h"

typedef struct
{
  SowDatabase *database;
  SowDriver *driver;
  SowAutosave *autosave;
  SowGame *game;
} Table;

static void
set_up (Table *table, gconstpointer data)
{
  table->database = sow_database_new (NULL);
  table->driver = sow_driver_new ();
  table->autosave = sow_autosave_new (table->driver, table->database);
  table->game = fixture_new_pig ("Ann,Bob", 20, "");
  sow_driver_start (table->driver, table->game);
}

static void
tear_down (Table *table, gconstpointer data)
{
  sow_autosave_flush (table->autosave);

  g_assert_finalize_object (table->autosave);
  g_assert_finalize_object (table->driver);
  g_assert_finalize_object (table->database);
  g_assert_finalize_object (table->game);
}

static void
assert_current (Table *table, SowGame *game)
{
  g_autoptr (SowRecord) current = sow_database_load_current_game (table->database, "pig", NULL);

  fixture_assert_same_record (current, sow_game_get_record (game));
}

static void
test_saved_before_shown (Table *table, gconstpointer data)
{
  g_assert_true (sow_driver_play (table->driver, sow_pig_move_roll (NULL, 0), NULL));
  g_assert_true (sow_game_get_busy (table->game));
  g_assert_false (sow_driver_get_moving (table->driver));

  while (!sow_driver_get_moving (table->driver))
    g_main_context_iteration (NULL, TRUE);
  assert_current (table, table->game);
}

static void
test_result_is_saved (Table *table, gconstpointer data)
{
  fixture_play_pig (table->game, "6666h");
  sow_autosave_flush (table->autosave);

  g_assert_true (sow_game_get_over (table->game));
  assert_current (table, table->game);
}

static void
test_replay_is_not_saved (Table *table, gconstpointer data)
{
  g_autoptr (SowGame) other = fixture_new_pig ("Cy,Di", 20, "52h");

  fixture_play_pig (table->game, "4");
  sow_driver_start_replay (table->driver, other);
  sow_driver_step (table->driver);
  g_assert_true (sow_driver_get_moving (table->driver));
  sow_autosave_flush (table->autosave);

  assert_current (table, table->game);
  g_assert_cmpuint (fixture_count_games (table->database, NULL), ==, 1);
}

static void
test_full_disk (Table *table, gconstpointer data)
{
  g_autoptr (SowGame) next = fixture_new_pig ("Cy,Di", 20, "");
  g_autofree char *problem = NULL;

  sow_autosave_flush (table->autosave);
  fixture_set_disk_full (TRUE);
  g_assert_true (sow_driver_play (table->driver, sow_pig_move_roll (NULL, 0), NULL));
  while (!sow_driver_get_moving (table->driver))
    g_main_context_iteration (NULL, TRUE);
  problem = sow_database_dup_problem (table->database);
  sow_driver_start (table->driver, next);
  sow_autosave_flush (table->autosave);
  fixture_set_disk_full (FALSE);
  g_assert_cmpstr (problem, ==, "The disk is full");

  /* The next move saves the game that was left behind too. */
  fixture_play_pig (next, "3");
  sow_autosave_flush (table->autosave);
  g_assert_null (sow_database_dup_problem (table->database));
  g_assert_cmpuint (fixture_count_games (table->database, "ann"), ==, 1);
  assert_current (table, next);
}

static void
test_damage_in_play (Table *table, gconstpointer data)
{
  g_autofree char *path = fixture_dup_database_path ();
  g_autofree char *aside = NULL;

  fixture_play_pig (table->game, "52h");
  sow_autosave_flush (table->autosave);
  g_assert_true (g_file_set_contents (path, "This is no database.", -1, NULL));
  fixture_play_pig (table->game, "4");
  sow_autosave_flush (table->autosave);

  aside = sow_database_dup_set_aside_path (table->database);
  g_assert_nonnull (aside);
  assert_current (table, table->game);

  /* The same if it is a search that finds the damage. */
  g_assert_true (g_file_set_contents (path, "Nor is this.", -1, NULL));
  fixture_count_games (table->database, NULL);
  sow_autosave_flush (table->autosave);
  assert_current (table, table->game);
}

static void
test_two_windows (Table *table, gconstpointer data)
{
  g_autoptr (SowGame) elsewhere = NULL;
  g_autoptr (SowRecord) current = NULL;

  fixture_play_pig (table->game, "5");
  sow_autosave_flush (table->autosave);
  elsewhere = sow_any_game_new (sow_game_get_record (table->game), NULL);
  fixture_play_pig (elsewhere, "2");
  fixture_store (table->database, elsewhere);

  for (int i = 0; i < 2; i++)
    {
      fixture_play_pig (table->game, "3");
      sow_autosave_flush (table->autosave);
    }

  current = sow_database_load_current_game (table->database, "pig", NULL);
  g_assert_cmpuint (sow_record_get_n_events (current), ==, 3);
  g_assert_cmpuint (fixture_count_games (table->database, NULL), ==, 2);
}

static void
test_rename (Table *table, gconstpointer data)
{
  fixture_play_pig (table->game, "5");
  sow_autosave_flush (table->autosave);
  g_assert_true (sow_database_rename_player (table->database, "ann", "Anna", NULL));
  g_assert_cmpstr (sow_player_get_name (sow_game_get_player (table->game, 0)), ==, "Anna");

  fixture_play_pig (table->game, "h");
  sow_autosave_flush (table->autosave);
  assert_current (table, table->game);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*func) (Table *table, gconstpointer data);
  } tests[] = {
    { "/autosave/saved-before-shown", test_saved_before_shown },
    { "/autosave/result-is-saved", test_result_is_saved },
    { "/autosave/replay-is-not-saved", test_replay_is_not_saved },
    { "/autosave/full-disk", test_full_disk },
    { "/autosave/damage-in-play", test_damage_in_play },
    { "/autosave/two-windows", test_two_windows },
    { "/autosave/rename", test_rename },
  };

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Table, NULL, set_up, tests[i].func, tear_down);

  return g_test_run ();
}
