/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/sow-error.h"
#include "fixtures.h"
#include "store/sow-history.h"
#include "store/sow-record-file.h"
#include "store/sow-saved-games.h"
#include "store/sow-saved-players.h"

static const char *
get_id (SowGame *game)
{
  return sow_record_get_id (sow_game_get_record (game));
}

static void
assert_stored (SowDatabase *database, SowGame *game)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SowRecord) loaded = sow_database_load_game (database, get_id (game), &error);

  g_assert_no_error (error);
  fixture_assert_same_record (loaded, sow_game_get_record (game));
}

static void
save_as_current (SowDatabase *database, SowGame *game)
{
  g_assert_true (fixture_save_current (database, sow_game_get_record (game), NULL));
}

static void
test_reading_makes_no_file (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autofree char *path = fixture_dup_database_path ();
  g_autoptr (GError) error = NULL;

  g_assert_null (sow_database_load_current_game (database, "pig", &error));
  g_assert_no_error (error);
  g_assert_cmpuint (fixture_count_games (database, NULL), ==, 0);
  g_assert_null (sow_database_load_game (database, "nothing", &error));
  g_assert_error (error, SOW_ERROR, SOW_ERROR_INVALID);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_new_game_keeps_the_old (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowGame) old = fixture_new_pig ("Ann,Bob", 20, "52");
  g_autoptr (SowGame) untouched = fixture_new_pig ("Ann,Bob", 30, "");
  g_autoptr (SowGame) last = fixture_new_pig ("Ann,Bob", 40, "");
  g_autoptr (SowRecord) current = NULL;
  g_autofree char *n_rows = NULL;

  save_as_current (database, old);
  save_as_current (database, untouched);
  save_as_current (database, last);

  current = sow_database_load_current_game (database, "pig", NULL);
  fixture_assert_same_record (current, sow_game_get_record (last));
  g_assert_null (sow_database_load_current_game (database, "artillery", NULL));
  assert_stored (database, old);
  g_assert_cmpuint (fixture_count_games (database, NULL), ==, 1);

  n_rows = fixture_run_sql ("SELECT count (*) FROM games");
  g_assert_cmpstr (n_rows, ==, "2");
}

static void
test_longer_and_shorter (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowGame) game = fixture_new_pig ("Ann,Bob", 20, "521");
  g_autoptr (SowGame) shorter = sow_registry_open (sow_game_get_record (game), NULL);

  fixture_store (database, game);
  fixture_play_pig (game, "45355h");
  fixture_store (database, game);
  fixture_store (database, shorter);

  g_assert_true (sow_game_get_over (game));
  assert_stored (database, game);
  g_assert_cmpuint (fixture_count_games (database, NULL), ==, 1);
}

static void
test_other_course (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowGame) game = fixture_new_pig ("Ann,Bob", 20, "5");
  g_autoptr (SowGame) other = sow_registry_open (sow_game_get_record (game), NULL);
  g_autoptr (SowRecord) loaded = NULL;
  g_autofree char *id = NULL;
  g_autofree char *id_again = NULL;

  /* They part at the second move, and agree again at the third. */
  fixture_play_pig (game, "24");
  fixture_play_pig (other, "34");
  fixture_store (database, game);
  id = sow_database_add_game (database, sow_game_get_record (other), NULL);
  fixture_play_pig (other, "h");
  id_again = sow_database_add_game (database, sow_game_get_record (other), NULL);

  g_assert_cmpstr (id, !=, get_id (game));
  g_assert_cmpstr (id_again, ==, id);
  g_assert_cmpuint (fixture_count_games (database, NULL), ==, 2);
  assert_stored (database, game);
  loaded = sow_database_load_game (database, id, NULL);
  g_assert_cmpuint (sow_record_get_n_events (loaded), ==, 4);
}

/* @game's record with @before replaced by @after in its text. */
static SowRecord *
edit_record (SowGame *game, const char *before, const char *after)
{
  g_autofree char *json = sow_record_to_json (sow_game_get_record (game));
  GString *text = g_string_new (json);
  g_autoptr (GBytes) bytes = NULL;

  g_assert_cmpuint (g_string_replace (text, before, after, 0), >, 0);
  bytes = g_string_free_to_bytes (text);

  return sow_record_new_from_json (bytes, NULL);
}

static void
test_edited_record (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowGame) game = fixture_new_pig ("Ann,Bob", 20, "52h");
  g_autoptr (SowRecord) reordered =
      edit_record (game, "\"seat\": 0, \"move\": \"hold\"", "\"move\": \"hold\", \"seat\": 0");
  g_autoptr (SowRecord) changed = edit_record (game, "\"goal\": 20", "\"goal\": 30");
  g_autofree char *reordered_id = NULL;
  g_autofree char *changed_id = NULL;

  fixture_store (database, game);
  reordered_id = sow_database_add_game (database, reordered, NULL);
  changed_id = sow_database_add_game (database, changed, NULL);

  g_assert_cmpstr (reordered_id, ==, get_id (game));
  g_assert_cmpstr (changed_id, !=, get_id (game));
  assert_stored (database, game);
}

static void
test_delete_and_restore (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowGame) game = fixture_new_pig ("Ann,Bob", 20, "52h");
  g_autofree char *n_events = NULL;

  save_as_current (database, game);
  g_assert_true (sow_database_delete_game (database, get_id (game), NULL));
  g_assert_cmpuint (fixture_count_games (database, NULL), ==, 0);
  g_assert_null (sow_database_load_current_game (database, "pig", NULL));

  fixture_store_pig (database, "Cy,Di", "6");
  g_assert_true (sow_database_restore_game (database, get_id (game), NULL));
  assert_stored (database, game);

  g_assert_true (sow_database_delete_game (database, get_id (game), NULL));
  fixture_run_sql ("UPDATE games SET deleted = deleted - 25 * 3600");
  fixture_store_pig (database, "Cy,Di", "6");
  g_assert_false (sow_database_restore_game (database, get_id (game), NULL));
  n_events = fixture_run_sql ("SELECT count (*) FROM events");
  g_assert_cmpstr (n_events, ==, "2");
}

static void
test_search (void)
{
  static const struct
  {
    const char *search;
    guint n_games;
  } cases[] = {
    { "", 3 },        { "  ", 3 },         { "ann", 2 },         { "ANN  bob", 1 },
    { "ZOË", 1 },     { "hold-at:20", 1 }, { "artillery", 1 },   { "classic zoë", 1 },
    { "pig zoë", 0 }, { "%", 1 },          { "_", 0 },           { "' OR 1 --", 0 },
    { "\"", 0 },      { "2001-09", 1 },    { "2001-09 zoë", 0 }, { "\xff", 0 },
  };
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowGame) duel =
      fixture_new_game ("artillery", "{\"mode\": \"classic\"}", "Zoë=random,100%=random", 1);

  fixture_store_pig (database, "Ann,Bob", "5");
  fixture_run_sql ("UPDATE games SET played = 1000000000");
  fixture_store_pig (database, "Ann,Bot=hold-at:20", "5");
  fixture_play_move (duel);
  fixture_store (database, duel);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_test_message ("Search number %" G_GSIZE_FORMAT, i);
      g_assert_cmpuint (fixture_count_games (database, cases[i].search), ==, cases[i].n_games);
    }
}

static guint
count_filtered (SowDatabase *database, SowHistoryFilter filter)
{
  g_autoptr (GPtrArray) entries = sow_database_list_games (database, &filter, NULL);

  return entries->len;
}

static void
test_history_order (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowGame) game = fixture_new_pig ("Bob,Ann", 100, "2");
  g_autoptr (GPtrArray) entries = NULL;
  const guint n_games = 20;

  for (guint seed = 1; seed <= n_games; seed++)
    {
      g_autoptr (SowRecord) branch = sow_record_branch (sow_game_get_record (game), 1, seed);

      g_free (sow_database_add_game (database, branch, NULL));
    }
  fixture_store_pig (database, "Bob,Ann=random", "5");

  entries = sow_database_list_games (database, &(SowHistoryFilter){ .player = "ann" }, NULL);
  g_assert_cmpuint (entries->len, ==, n_games);
  for (guint i = 0; i < n_games; i++)
    g_assert_cmpuint (sow_record_get_seed (sow_history_entry_get_heading (entries->pdata[i])), ==,
                      n_games - i);

  g_assert_cmpuint (count_filtered (database, (SowHistoryFilter){ .limit = 3 }), ==, 3);
  g_assert_cmpuint (count_filtered (database, (SowHistoryFilter){ .kind = "artillery" }), ==, 0);
  g_assert_cmpuint (count_filtered (database, (SowHistoryFilter){ .player = "Nobody" }), ==, 0);
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  g_test_add_func ("/games/reading-makes-no-file", test_reading_makes_no_file);
  g_test_add_func ("/games/new-game-keeps-the-old", test_new_game_keeps_the_old);
  g_test_add_func ("/games/longer-and-shorter", test_longer_and_shorter);
  g_test_add_func ("/games/other-course", test_other_course);
  g_test_add_func ("/games/edited-record", test_edited_record);
  g_test_add_func ("/games/delete-and-restore", test_delete_and_restore);
  g_test_add_func ("/games/search", test_search);
  g_test_add_func ("/games/history-order", test_history_order);

  return g_test_run ();
}
