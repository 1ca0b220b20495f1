/* SPDX-License-Identifier: MIT */

/* The files in format-1 were written by the first release. Every later one must read them, so they
 * are never to be made anew. */

#include "config.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <unistd.h>

#include "core/json/sow-json.h"
#include "core/sow-error.h"
#include "fixtures.h"
#include "store/sow-kept-rules.h"
#include "store/sow-record-file.h"
#include "store/sow-saved-games.h"
#include "store/sow-saved-players.h"

static const struct
{
  const char *name;
  guint n_events;
  SowResult result;
} samples[] = {
  { "pig.sowitzer", 9, { 2, TRUE, .places = { 2, 1 } } },
  { "two-dice.sowitzer", 5, { 3, FALSE } },
  { "classic.sowitzer", 3, { 3, TRUE, .places = { 1, 2 } } },
  { "battle.sowitzer", 35, { 9, TRUE, .places = { 1, 2 } } },
};

static const char *
get_sample_path (const char *name)
{
  return g_test_get_filename (G_TEST_DIST, "store", "format-1", name, NULL);
}

static GString *
read_sample (const char *name)
{
  g_autofree char *contents = NULL;
  gsize length;

  g_assert_true (g_file_get_contents (get_sample_path (name), &contents, &length, NULL));

  return g_string_new_len (contents, length);
}

static SowGame *
open_text (const char *text, gsize length, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, length);
  g_autoptr (SowRecord) record = sow_record_new_from_json (bytes, error);

  return record != NULL ? sow_registry_open (record, error) : NULL;
}

static void
test_samples (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (GString) file = read_sample ("sowitzer.db");
  g_autofree char *path = fixture_dup_database_path ();
  g_autoptr (GListStore) players = NULL;
  g_autoptr (GPtrArray) rules = NULL;
  g_autoptr (SowRecord) current = NULL;

  g_assert_true (g_file_set_contents (path, file->str, file->len, NULL));

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autoptr (GString) text = read_sample (samples[i].name);
      g_autoptr (GError) error = NULL;
      g_autoptr (SowGame) game = open_text (text->str, text->len, &error);
      g_autoptr (SowRecord) stored = NULL;
      SowRecord *record;

      g_assert_no_error (error);
      record = sow_game_get_record (game);
      g_assert_cmpuint (sow_record_get_n_events (record), ==, samples[i].n_events);
      g_assert_cmpint (sow_record_get_result (record)->over, ==, samples[i].result.over);
      g_assert_cmpmem (sow_record_get_result (record)->places, sizeof samples[i].result.places,
                       samples[i].result.places, sizeof samples[i].result.places);
      g_assert_cmpuint (sow_record_get_result (record)->turns, ==, samples[i].result.turns);

      stored = sow_database_load_game (database, sow_record_get_id (record), NULL);
      fixture_assert_same_record (stored, record);
      fixture_store (database, game);
    }

  players = sow_database_list_players (database, NULL);
  rules = sow_database_list_rules (database, NULL);
  current = sow_database_load_current_game (database, "pig", NULL);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (players)), ==, 4);
  g_assert_cmpuint (rules->len, ==, 1);
  g_assert_false (sow_record_get_result (current)->over);
  g_assert_cmpuint (fixture_count_games (database, NULL), ==, G_N_ELEMENTS (samples));
}

/* The file cannot be upgraded, first for want of room and then because another program writes. */
static void
test_read_without_upgrade (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (GString) file = read_sample ("sowitzer.db");
  g_autofree char *path = fixture_dup_database_path ();
  sqlite3 *writer;
  guint n_games;

  g_assert_true (g_file_set_contents (path, file->str, file->len, NULL));
  fixture_set_disk_full (TRUE);
  n_games = fixture_count_games (database, NULL);
  fixture_set_disk_full (FALSE);
  g_assert_cmpuint (n_games, ==, G_N_ELEMENTS (samples));

  sqlite3_open (path, &writer);
  g_assert_cmpint (sqlite3_exec (writer, "BEGIN IMMEDIATE", NULL, NULL, NULL), ==, SQLITE_OK);
  g_assert_cmpuint (fixture_count_games (database, NULL), ==, G_N_ELEMENTS (samples));
  sqlite3_close (writer);
}

static void
test_saved_by_an_editor (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };
  g_autoptr (GString) text = read_sample ("two-dice.sowitzer");
  g_autoptr (SowGame) original = open_text (text->str, text->len, NULL);

  g_string_replace (text, "\n", "\r\n", 0);
  g_string_replace (text, "  ", "\t", 0);
  g_assert_cmpuint (g_string_replace (text, "ë", "\\u00eb", 0), ==, 1);
  g_assert_cmpuint (g_string_replace (text, "\"type\": \"sowitzer-record\",", "", 0), ==, 1);
  g_string_insert (text, strrchr (text->str, '}') - text->str,
                   ", \"note\": null, \"type\": \"sowitzer-record\"");
  g_string_prepend (text, "\ufeff");

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize length;
      g_autofree char *encoded =
          g_convert (text->str, -1, encodings[i], "UTF-8", NULL, &length, NULL);
      g_autoptr (SowGame) game = open_text (encoded, length, NULL);

      fixture_assert_same_record (sow_game_get_record (game), sow_game_get_record (original));
    }
}

static void
test_cut_short (void)
{
  g_autoptr (GString) text = read_sample ("two-dice.sowitzer");
  gsize whole = strrchr (text->str, '}') - text->str + 1;

  for (gsize length = 1; length < whole; length++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (open_text (text->str, length, &error));
      g_assert_nonnull (strstr (error->message, "cut short"));
    }
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *before;
    const char *after;
    const char *message;
  } cases[] = {
    { "[2]", "[7]", "Move 2: *faces*" },
    { "[2]", "[2.5]", "Move 2: *whole number*" },
    { "[2]", "[2, 2]", "Move 2: *" },
    { "[1]", "[6]", "Move 4: It is Ann’s turn" },
    { "\"hold\"}", "\"hold\"}, {\"seat\": 0, \"move\": \"hold\"}", "Move 10: The game is over" },
    { "\"winners\": [1]", "\"winners\": [0]", "*result does not follow*" },
    { "\"format\": 1", "\"format\": 2", "*newer version*" },
    { "sowitzer-record", "inputs", "*not a Sowitzer record" },
    { "\"game\": \"pig\"", "\"game\": \"chess\"", "*unknown game*chess*" },
    { "\"goal\": 20", "\"goal\": 1", "*goal*" },
    { "\"goal\": 20", "\"goal\": 18446744073709551636", "*line 13*" },
    { "\"Bob\"", "\"ann\"", "*already called*" },
    { "\"Bob\"", "\"\\u001b[2J\"", "*plain text" },
    { "\"Bob\"", "\"B\xff\"", "*damaged*" },
    { "\"events\":", "\"events\"", "*line 14*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = read_sample ("pig.sowitzer");
      g_autoptr (GError) error = NULL;

      g_assert_cmpuint (g_string_replace (text, cases[i].before, cases[i].after, 1), ==, 1);
      g_assert_null (open_text (text->str, text->len, &error));
      g_test_message ("%s", error->message);
      g_assert_true (error->domain == SOW_ERROR);
      g_assert_true (g_pattern_match_simple (cases[i].message, error->message));
    }
}

static void
test_limits (void)
{
  g_autofree char *deep = g_strnfill (SOW_JSON_MAX_DEPTH + 1, '[');
  g_autoptr (GError) depth_error = NULL;
  g_autoptr (GError) size_error = NULL;

  g_assert_null (open_text (deep, strlen (deep), &depth_error));
  g_assert_nonnull (strstr (depth_error->message, "32 levels"));
  g_assert_null (sow_record_load ("/dev/zero", &size_error));
  g_assert_nonnull (strstr (size_error->message, "64 MiB"));
}

/* A seeded cousin of the fuzz target: whatever is done to a digit, the answer is a game or a cause.
 */
static void
test_changed_digits (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  guint n_refused = 0;

  for (guint i = 0; i < 200; i++)
    {
      g_autoptr (GString) text = read_sample (samples[i % G_N_ELEMENTS (samples)].name);
      g_autoptr (GError) error = NULL;
      g_autoptr (SowGame) game = NULL;
      char *digit =
          strpbrk (text->str + g_rand_int_range (random, 0, text->len - 10), "0123456789");

      *digit = "0123456789-e"[g_rand_int_range (random, 0, 12)];
      game = open_text (text->str, text->len, &error);
      g_assert_true (game != NULL ? error == NULL : error->domain == SOW_ERROR);
      n_refused += game == NULL;
    }

  g_assert_cmpuint (n_refused, >, 0);
}

static void
test_failed_export (void)
{
  g_autoptr (SowRecord) small = sow_record_load (get_sample_path ("pig.sowitzer"), NULL);
  g_autoptr (SowRecord) large = sow_record_load (get_sample_path ("battle.sowitzer"), NULL);
  g_autofree char *path = fixture_dup_database_path ();
  g_autoptr (SowRecord) kept = NULL;
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *message = g_strconcat (path, ": ", g_strerror (EFBIG), NULL);
  g_autoptr (GError) error = NULL;
  gboolean saved;

  g_assert_true (sow_record_save (small, path, NULL));
  fixture_set_disk_full (TRUE);
  saved = sow_record_save (large, path, &error);
  fixture_set_disk_full (FALSE);

  g_assert_false (saved);
  kept = sow_record_load (path, NULL);
  fixture_assert_same_record (kept, small);
  g_assert_cmpstr (error->message, ==, message);

  /* No draft is left beside it. */
  g_assert_no_errno (g_unlink (path));
  g_assert_no_errno (g_rmdir (folder));
}

static void
test_export_keeps_mode_and_link (void)
{
  static const guint modes[] = { 0600, 0666, 0440 };
  g_autoptr (SowRecord) record = sow_record_load (get_sample_path ("pig.sowitzer"), NULL);
  g_autofree char *path = fixture_dup_database_path ();
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *link = g_strconcat (path, ".link", NULL);
  GStatBuf file;

  /* The link leads nowhere until the first save. */
  umask (022);
  g_assert_no_errno (symlink (name, link));
  g_assert_true (sow_record_save (record, link, NULL));
  g_assert_no_errno (g_stat (path, &file));
  g_assert_cmpuint (file.st_mode & 0777, ==, 0644);

  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      g_assert_no_errno (g_chmod (path, modes[i]));
      g_assert_true (sow_record_save (record, link, NULL));
      g_assert_no_errno (g_stat (path, &file));
      g_assert_cmpuint (file.st_mode & 0777, ==, modes[i]);
      g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
    }
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  g_test_add_func ("/format/samples", test_samples);
  g_test_add_func ("/format/read-without-upgrade", test_read_without_upgrade);
  g_test_add_func ("/format/saved-by-an-editor", test_saved_by_an_editor);
  g_test_add_func ("/format/cut-short", test_cut_short);
  g_test_add_func ("/format/refusals", test_refusals);
  g_test_add_func ("/format/limits", test_limits);
  g_test_add_func ("/format/changed-digits", test_changed_digits);
  g_test_add_func ("/format/failed-export", test_failed_export);
  g_test_add_func ("/format/export-keeps-mode-and-link", test_export_keeps_mode_and_link);

  return g_test_run ();
}
