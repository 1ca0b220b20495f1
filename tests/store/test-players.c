/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/sow-error.h"
#include "fixtures.h"
#include "store/sow-history.h"
#include "store/sow-kept-rules.h"
#include "store/sow-saved-games.h"
#include "store/sow-saved-players.h"

static void
assert_names (GListModel *players, const char *expected)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (players); i++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, i);

      g_string_append_printf (names, "%s%s", i > 0 ? "," : "", sow_player_get_name (player));
    }

  g_assert_cmpstr (names->str, ==, expected);
}

static void
assert_saved (SowDatabase *database, const char *expected)
{
  g_autoptr (GListStore) players = sow_database_list_players (database, NULL);

  assert_names (G_LIST_MODEL (players), expected);
}

static void
assert_seated (SowDatabase *database, SowGame *game, const char *expected)
{
  g_autoptr (SowRecord) record =
      sow_database_load_game (database, sow_record_get_id (sow_game_get_record (game)), NULL);

  assert_names (sow_record_get_players (record), expected);
}

static guint
count_games_of (SowDatabase *database, const char *name)
{
  g_autoptr (GPtrArray) games =
      sow_database_list_games (database, &(SowHistoryFilter){ .player = name }, NULL);

  return games->len;
}

static void
test_playing_saves_people (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowGame) game = fixture_new_pig ("Cy,bob,Bot=random", 20, "");

  fixture_store (database, game);
  assert_saved (database, "");

  fixture_play_pig (game, "5");
  fixture_store (database, game);
  fixture_store_pig (database, "BOB,Ann", "5");
  assert_saved (database, "Ann,bob,Cy");
  g_assert_cmpuint (count_games_of (database, "Bob"), ==, 2);
}

static void
test_unfit_names (void)
{
  static const char *const names[] = { "", "  ", "two\nlines", "ANN", " ann " };
  g_autoptr (SowDatabase) database = sow_database_new (NULL);

  g_assert_true (sow_database_add_player (database, "Ann", NULL));
  g_assert_true (sow_database_add_player (database, " Bob'); DROP TABLE players; --", NULL));
  g_assert_true (sow_database_add_player (database, "Cy", NULL));

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (sow_database_rename_player (database, "Cy", names[i], NULL));
      g_assert_false (sow_database_add_player (database, names[i], &error));
      g_assert_error (error, SOW_ERROR, SOW_ERROR_INVALID);
    }

  g_assert_false (sow_database_rename_player (database, "Nobody", "Somebody", NULL));
  assert_saved (database, "Ann,Bob'); DROP TABLE players; --,Cy");
  g_assert_null (sow_database_dup_problem (database));
}

static void
test_rename_keeps_history (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowGame) plain = fixture_new_pig ("Ann,Bob", 20, "5");
  g_autoptr (SowGame) clash = fixture_new_pig ("Ann,Eve=random", 20, "5");

  fixture_store (database, plain);
  fixture_store (database, clash);
  g_assert_true (sow_database_rename_player (database, "Ann", "eve", NULL));
  g_assert_true (sow_database_rename_player (database, "eve", "Eve", NULL));

  /* A record that was exported under the old name is still the same game. */
  fixture_store (database, plain);

  assert_saved (database, "Bob,Eve");
  assert_seated (database, plain, "Eve,Bob");
  assert_seated (database, clash, "Ann,Eve");
  g_assert_cmpuint (count_games_of (database, "Eve"), ==, 2);
  g_assert_cmpuint (fixture_count_games (database, "eve bob"), ==, 1);
}

static void
test_delete_and_restore (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);

  fixture_store_pig (database, "Ann,Bob", "5");
  g_assert_true (sow_database_delete_player (database, "Ann", NULL));
  assert_saved (database, "Bob");
  g_assert_cmpuint (fixture_count_games (database, "ann"), ==, 1);

  g_assert_true (sow_database_restore_player (database, "Ann", NULL));
  g_assert_cmpuint (count_games_of (database, "Ann"), ==, 1);

  /* Someone new who takes the name does not take the history. */
  g_assert_true (sow_database_delete_player (database, "Ann", NULL));
  g_assert_true (sow_database_add_player (database, "Ann", NULL));
  g_assert_cmpuint (count_games_of (database, "Ann"), ==, 0);
  g_assert_false (sow_database_restore_player (database, "Ann", NULL));
}

static void
test_rules (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (GPtrArray) rules = NULL;

  g_assert_true (sow_database_keep_rule (database, "Timid", "turn >= 5", NULL));
  g_assert_true (sow_database_keep_rule (database, "bold", "turn >= 40", NULL));
  g_assert_true (sow_database_keep_rule (database, "Gone", "turn >= 1", NULL));
  g_assert_true (sow_database_keep_rule (database, "TIMID", "turn ≥ 8", NULL));
  g_assert_false (sow_database_keep_rule (database, " ", "turn >= 1", NULL));
  g_assert_true (sow_database_delete_rule (database, "gone", NULL));

  rules = sow_database_list_rules (database, NULL);
  g_assert_cmpuint (rules->len, ==, 2);
  g_assert_cmpstr (((SowKeptRule *) rules->pdata[0])->name, ==, "bold");
  g_assert_cmpstr (((SowKeptRule *) rules->pdata[1])->name, ==, "TIMID");
  g_assert_cmpstr (((SowKeptRule *) rules->pdata[1])->text, ==, "turn ≥ 8");
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  g_test_add_func ("/players/playing-saves-people", test_playing_saves_people);
  g_test_add_func ("/players/unfit-names", test_unfit_names);
  g_test_add_func ("/players/rename-keeps-history", test_rename_keeps_history);
  g_test_add_func ("/players/delete-and-restore", test_delete_and_restore);
  g_test_add_func ("/rules/keep-replace-delete", test_rules);

  return g_test_run ();
}
