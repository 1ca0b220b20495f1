/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixtures.h"

#include <signal.h>
#include <sys/resource.h>

#include "core/json/sow-json.h"
#include "core/session/sow-storage.h"
#include "core/sow-color.h"
#include "games/sow-games.h"
#include "pig/game/sow-pig-game.h"
#include "store/sow-history.h"
#include "store/sow-record-file.h"
#include "store/sow-saved-games.h"

void
fixture_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  sow_games_register ();
}

SowGame *
fixture_new_game (const char *kind, const char *settings, const char *players, guint64 seed)
{
  g_autoptr (GListStore) list = g_list_store_new (SOW_TYPE_PLAYER);
  g_autoptr (GVariant) data = sow_json_read (settings, strlen (settings), NULL);
  g_auto (GStrv) seats = g_strsplit (players, ",", -1);
  g_autoptr (SowRecord) record = NULL;
  g_autoptr (GError) error = NULL;
  SowGame *game;

  for (guint seat = 0; seats[seat] != NULL; seat++)
    {
      g_auto (GStrv) parts = g_strsplit (seats[seat], "=", 2);
      g_autoptr (SowPlayer) player = sow_player_new (parts[0], seat % SOW_N_COLORS, parts[1]);

      g_list_store_append (list, player);
    }

  record = sow_record_new (kind, G_LIST_MODEL (list), 0, data, seed);
  game = sow_registry_open (record, &error);
  g_assert_no_error (error);

  return game;
}

SowGame *
fixture_new_pig (const char *players, int goal, const char *moves)
{
  g_autofree char *settings = g_strdup_printf (
      "{\"variant\": \"pig\", \"goal\": %d, \"head_start\": 0, \"real_dice\": false}", goal);
  SowGame *game = fixture_new_game (SOW_PIG_KIND, settings, players, 1);

  fixture_play_pig (game, moves);

  return game;
}

void
fixture_play_pig (SowGame *game, const char *moves)
{
  for (const char *move = moves; *move != '\0'; move++)
    {
      g_autoptr (GError) error = NULL;
      const char face[] = { *move, '\0' };

      if (*move != 'h')
        g_assert_true (sow_pig_game_load_dice (SOW_PIG_GAME (game), face, NULL));
      sow_game_play (game, sow_game_get_current_seat (game),
                     *move == 'h' ? sow_pig_move_hold () : sow_pig_move_roll (NULL, 0), &error);
      g_assert_no_error (error);
      sow_game_settle (game);
    }
}

void
fixture_play_move (SowGame *game)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) move = sow_game_think (game, NULL, NULL);

  sow_game_play (game, sow_game_get_current_seat (game), move, &error);
  g_assert_no_error (error);
  sow_game_settle (game);
}

void
fixture_play_out (SowGame *game)
{
  while (!sow_game_get_over (game))
    fixture_play_move (game);
}

SowRecord *
fixture_finish_as_person (SowGame *game, guint seat)
{
  fixture_play_out (game);
  g_object_set (sow_game_get_player (game, seat), "strategy", NULL, NULL);

  return sow_game_get_record (game);
}

char *
fixture_dup_database_path (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "sowitzer", NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));

  return g_build_filename (folder, "sowitzer.db", NULL);
}

static int
keep_first_value (void *data, int n_values, char **values, char **names)
{
  char **first = data;

  if (*first == NULL)
    *first = g_strdup (values[0]);

  return 0;
}

char *
fixture_run_sql (const char *statements)
{
  g_autofree char *path = fixture_dup_database_path ();
  sqlite3 *connection;
  char *first = NULL;

  g_assert_cmpint (sqlite3_open (path, &connection), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (connection, statements, keep_first_value, &first, NULL), ==,
                   SQLITE_OK);
  sqlite3_close (connection);

  return first;
}

sqlite3 *
fixture_lock_database (void)
{
  g_autofree char *path = fixture_dup_database_path ();
  sqlite3 *connection;

  g_assert_cmpint (sqlite3_open (path, &connection), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (connection, "BEGIN EXCLUSIVE", NULL, NULL, NULL), ==, SQLITE_OK);

  return connection;
}

void
fixture_set_disk_full (gboolean full)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = full ? 1000 : limit.rlim_max;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

void
fixture_store (SowDatabase *database, SowGame *game)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *id = sow_database_add_game (database, sow_game_get_record (game), &error);

  g_assert_no_error (error);
  g_assert_cmpstr (id, ==, sow_record_get_id (sow_game_get_record (game)));
}

gboolean
fixture_save_current (SowDatabase *database, SowRecord *record, GError **error)
{
  SowBookmark bookmark = { 0 };
  gboolean saved = SOW_STORAGE_GET_IFACE (database)->save (SOW_STORAGE (database), record, TRUE,
                                                           &bookmark, error);

  g_free (bookmark.id);
  return saved;
}

void
fixture_store_pig (SowDatabase *database, const char *players, const char *moves)
{
  g_autoptr (SowGame) game = fixture_new_pig (players, 20, moves);

  fixture_store (database, game);
}

guint
fixture_count_games (SowDatabase *database, const char *search)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) games =
      sow_database_list_games (database, &(SowHistoryFilter){ .search = search }, &error);

  g_assert_no_error (error);

  return games->len;
}

void
fixture_assert_same_record (SowRecord *a, SowRecord *b)
{
  g_autofree char *a_json = sow_record_to_json (a);
  g_autofree char *b_json = sow_record_to_json (b);

  g_assert_cmpstr (a_json, ==, b_json);
}
