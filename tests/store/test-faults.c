/* SPDX-License-Identifier: MIT */

/* Files that are damaged, foreign, newer, full, read-only or out of reach. */

#include "config.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "core/sow-error.h"
#include "fixtures.h"
#include "store/sow-database-private.h"
#include "store/sow-history.h"
#include "store/sow-saved-games.h"

#define PAGE_BYTES 4096
#define NOBODY 65534

typedef void (*DamageFunc) (GByteArray *file);

static GBytes *
read_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GBytes *bytes = g_file_load_bytes (file, NULL, NULL, NULL);

  g_assert_nonnull (bytes);

  return bytes;
}

static void
assert_file_holds (const char *path, GBytes *expected)
{
  g_autoptr (GBytes) found = read_file (path);

  g_assert_true (g_bytes_equal (found, expected));
}

static void
assert_saving_fails (SowDatabase *database, SowGame *game, GIOErrorEnum code)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *problem = NULL;

  g_assert_false (fixture_save_current (database, sow_game_get_record (game), &error));
  g_assert_error (error, G_IO_ERROR, (int) code);
  problem = sow_database_dup_problem (database);
  g_assert_cmpstr (problem, ==, error->message);
  g_assert_null (sow_database_dup_set_aside_path (database));
}

static void
spoil_header (GByteArray *file)
{
  memset (file->data, 'x', 100);
}

static void
spoil_tables (GByteArray *file)
{
  memset (file->data + PAGE_BYTES, 0xa5, file->len - PAGE_BYTES);
}

static void
cut_short (GByteArray *file)
{
  g_byte_array_set_size (file, file->len / 2);
}

static void
cut_to_one_byte (GByteArray *file)
{
  g_byte_array_set_size (file, 1);
}

static GBytes *
damage_database (DamageFunc damage)
{
  g_autofree char *path = fixture_dup_database_path ();
  GByteArray *file = g_bytes_unref_to_array (read_file (path));

  damage (file);
  g_assert_true (g_file_set_contents (path, (char *) file->data, file->len, NULL));

  return g_byte_array_free_to_bytes (file);
}

static void
test_damaged (gconstpointer damage)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (GBytes) first = NULL;
  g_autoptr (GBytes) second = NULL;
  g_autofree char *first_path = NULL;
  g_autofree char *second_path = NULL;

  /* Found by reading. */
  fixture_store_pig (database, "Ann,Bob", "52h");
  first = damage_database ((DamageFunc) damage);
  g_assert_cmpuint (fixture_count_games (database, NULL), ==, 0);
  first_path = sow_database_dup_set_aside_path (database);

  /* Found by writing, on the same day. */
  fixture_store_pig (database, "Cy,Di", "6");
  second = damage_database ((DamageFunc) damage);
  fixture_store_pig (database, "Eve,Flo", "4");
  second_path = sow_database_dup_set_aside_path (database);

  g_assert_cmpstr (first_path, !=, second_path);
  assert_file_holds (first_path, first);
  assert_file_holds (second_path, second);
  g_assert_cmpuint (fixture_count_games (database, "eve"), ==, 1);
  g_assert_null (sow_database_dup_problem (database));
}

static void
test_changed_tables (gconstpointer change)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autofree char *aside = NULL;

  fixture_store_pig (database, "Ann,Bob", "52h");
  fixture_run_sql (change);
  fixture_store_pig (database, "Cy,Di", "6");

  aside = sow_database_dup_set_aside_path (database);
  g_assert_nonnull (aside);
  g_assert_cmpuint (fixture_count_games (database, NULL), ==, 1);
}

static void
run_statement (SowSql *sql, gpointer statement)
{
  sow_sql_run_script (sql, statement);
}

static void
test_wrong_statement (gconstpointer statement)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (GError) error = NULL;

  fixture_store_pig (database, "Ann,Bob", "52h");
  g_assert_false (sow_database_write (database, run_statement, (gpointer) statement, &error));
  g_assert_nonnull (strstr (error->message, "players"));

  g_assert_null (sow_database_dup_set_aside_path (database));
  g_assert_cmpuint (fixture_count_games (database, "ann"), ==, 1);
}

static void
test_foreign (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autofree char *path = fixture_dup_database_path ();
  g_autofree char *aside = NULL;
  g_autoptr (GBytes) foreign = NULL;

  fixture_run_sql ("CREATE TABLE recipes (name TEXT)");
  foreign = read_file (path);
  fixture_store_pig (database, "Ann,Bob", "5");

  aside = sow_database_dup_set_aside_path (database);
  assert_file_holds (aside, foreign);
}

static void
test_one_spoilt_game (gconstpointer statement)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowGame) game = fixture_new_pig ("Ann,Bob", 20, "52h");
  g_autoptr (GError) error = NULL;

  g_assert_true (fixture_save_current (database, sow_game_get_record (game), NULL));
  fixture_run_sql (statement);
  fixture_store_pig (database, "Cy,Di", "6");

  g_assert_null (sow_database_load_current_game (database, "pig", &error));
  g_assert_error (error, SOW_ERROR, SOW_ERROR_INVALID);
  g_assert_cmpuint (fixture_count_games (database, NULL), ==, 2);
  g_assert_null (sow_database_dup_set_aside_path (database));
}

static void
test_newer (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowGame) game = fixture_new_pig ("Ann,Bob", 20, "52h");
  g_autofree char *path = fixture_dup_database_path ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) newer = NULL;

  fixture_store_pig (database, "Cy,Di", "6");
  fixture_run_sql ("DROP TABLE seats; PRAGMA user_version = 999");
  newer = read_file (path);

  g_assert_null (sow_database_load_current_game (database, "pig", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED);
  assert_saving_fails (database, game, G_IO_ERROR_NOT_SUPPORTED);
  assert_file_holds (path, newer);
}

static void
test_full (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowGame) game = fixture_new_pig ("Ann,Bob", 20, "52h");
  g_autofree char *problem = NULL;

  fixture_store_pig (database, "Cy,Di", "6");
  fixture_set_disk_full (TRUE);
  assert_saving_fails (database, game, G_IO_ERROR_NO_SPACE);
  g_assert_cmpuint (fixture_count_games (database, NULL), ==, 1);
  fixture_set_disk_full (FALSE);

  /* That the file could be read does not mean that saving works again. */
  problem = sow_database_dup_problem (database);
  g_assert_cmpstr (problem, ==, "The disk is full");

  fixture_store (database, game);
  g_assert_null (sow_database_dup_problem (database));
  g_assert_cmpuint (fixture_count_games (database, NULL), ==, 2);
}

static void
test_read_only (void)
{
  g_autofree char *folder = g_strdup ("/tmp/sowitzer-XXXXXX");
  g_autofree char *path = g_build_filename (g_mkdtemp (folder), "games.db", NULL);
  g_autofree char *deeper_path = g_build_filename (folder, "new", "games.db", NULL);
  g_autoptr (SowDatabase) database = sow_database_new (path);
  g_autoptr (SowDatabase) unmade = sow_database_new (deeper_path);
  g_autoptr (SowGame) game = fixture_new_pig ("Ann,Bob", 20, "52h");
  uid_t user = geteuid ();

  fixture_store_pig (database, "Cy,Di", "6");
  g_assert_no_errno (g_chmod (folder, 0555));

  /* Permissions do not bind root. */
  g_assert_no_errno (seteuid (user == 0 ? NOBODY : user));
  assert_saving_fails (unmade, game, G_IO_ERROR_READ_ONLY);
  assert_saving_fails (database, game, G_IO_ERROR_READ_ONLY);
  g_assert_cmpuint (fixture_count_games (database, NULL), ==, 1);
  g_assert_no_errno (seteuid (user));

  g_assert_no_errno (g_chmod (folder, 0700));
  fixture_store (database, game);
  g_assert_null (sow_database_dup_problem (database));
  g_assert_no_errno (g_unlink (path));
  g_assert_no_errno (g_rmdir (folder));
}

static void
assert_reading_fails (SowDatabase *database, int error_number)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *problem = NULL;

  g_assert_null (sow_database_list_games (database, NULL, &error));
  g_assert_true (g_str_has_suffix (error->message, g_strerror (error_number)));
  problem = sow_database_dup_problem (database);
  g_assert_cmpstr (problem, ==, error->message);
}

static void
test_unreachable (void)
{
  g_autofree char *folder = g_strdup ("/tmp/sowitzer-XXXXXX");
  g_autofree char *path = g_build_filename (g_mkdtemp (folder), "games.db", NULL);
  g_autofree char *path_in_file = g_build_filename (path, "games.db", NULL);
  g_autoptr (SowDatabase) database = sow_database_new (path);
  g_autoptr (SowDatabase) in_file = sow_database_new (path_in_file);
  const char *barriers[] = { folder, path };
  uid_t user = geteuid ();

  fixture_store_pig (database, "Cy,Di", "6");
  assert_reading_fails (in_file, ENOTDIR);

  for (gsize i = 0; i < G_N_ELEMENTS (barriers); i++)
    {
      g_assert_no_errno (g_chmod (barriers[i], 0));
      g_assert_no_errno (seteuid (user == 0 ? NOBODY : user));
      assert_reading_fails (database, EACCES);
      g_assert_no_errno (seteuid (user));
      g_assert_no_errno (g_chmod (barriers[i], 0755));

      g_assert_cmpuint (fixture_count_games (database, NULL), ==, 1);
      g_assert_null (sow_database_dup_problem (database));
    }

  g_assert_no_errno (g_unlink (path));
  g_assert_no_errno (g_rmdir (folder));
}

static void
test_journal_goes_along (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autofree char *path = fixture_dup_database_path ();
  g_autofree char *journal = g_strconcat (path, "-journal", NULL);
  g_autoptr (GBytes) contents = g_bytes_new_static ("journal", strlen ("journal"));
  g_autofree char *aside = NULL;
  g_autofree char *aside_journal = NULL;

  g_assert_true (g_file_set_contents (path, "S", -1, NULL));
  g_assert_true (g_file_set_contents (journal, "journal", -1, NULL));
  fixture_store_pig (database, "Ann,Bob", "5");

  aside = sow_database_dup_set_aside_path (database);
  aside_journal = g_strconcat (aside, "-journal", NULL);
  assert_file_holds (aside_journal, contents);
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  g_test_add_data_func ("/faults/damaged/header", spoil_header, test_damaged);
  g_test_add_data_func ("/faults/damaged/tables", spoil_tables, test_damaged);
  g_test_add_data_func ("/faults/damaged/cut-short", cut_short, test_damaged);
  g_test_add_data_func ("/faults/damaged/one-byte", cut_to_one_byte, test_damaged);
  g_test_add_data_func ("/faults/changed/table", "DROP TABLE events", test_changed_tables);
  g_test_add_data_func ("/faults/changed/column", "ALTER TABLE games RENAME words TO verbs",
                        test_changed_tables);
  g_test_add_data_func ("/faults/wrong-statement/name", "SELECT * FROM playerss",
                        test_wrong_statement);
  g_test_add_data_func ("/faults/wrong-statement/constraint", "UPDATE players SET name = NULL",
                        test_wrong_statement);
  g_test_add_func ("/faults/foreign", test_foreign);
  g_test_add_data_func ("/faults/spoilt-game/event", "UPDATE events SET data = '[1'",
                        test_one_spoilt_game);
  g_test_add_data_func ("/faults/spoilt-game/gap", "DELETE FROM events WHERE number = 1",
                        test_one_spoilt_game);
  g_test_add_data_func ("/faults/spoilt-game/heading", "UPDATE games SET heading = x'ff00'",
                        test_one_spoilt_game);
  g_test_add_data_func ("/faults/spoilt-game/seats", "DELETE FROM seats", test_one_spoilt_game);
  g_test_add_func ("/faults/newer", test_newer);
  g_test_add_func ("/faults/journal-goes-along", test_journal_goes_along);
  g_test_add_func ("/faults/unreachable", test_unreachable);
  g_test_add_func ("/faults/full", test_full);
  g_test_add_func ("/faults/read-only", test_read_only);

  return g_test_run ();
}
