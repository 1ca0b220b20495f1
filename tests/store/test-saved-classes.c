/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <string.h>

#include "fixtures.h"
#include "store/sow-history.h"
#include "store/sow-saved-classes.h"

static SowSavedClass *
make_class (const char *id, const char *name, const char *pupil, guint n_entries)
{
  SowSavedClass *saved = sow_saved_class_new (id, name, g_variant_new_parsed ("{'seed': <'7'>}"));

  sow_saved_class_add (saved, "Zoë \"'); --", "when it feels right", NULL);
  for (guint i = 0; i < n_entries; i++)
    sow_saved_class_add (saved, pupil, "stop at 20", "rule:turn >= 20");

  return saved;
}

static void
save (SowDatabase *database, const char *id, const char *name, const char *pupil, guint n_entries)
{
  g_autoptr (SowSavedClass) saved = make_class (id, name, pupil, n_entries);

  g_assert_true (sow_database_save_class (database, saved, NULL));
}

static void
test_round_trip (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowSavedClass) expected = make_class ("b", "Badgers", "Bo", 2);
  g_autoptr (GPtrArray) named = NULL;
  g_autoptr (GPtrArray) unnamed = NULL;

  save (database, "a", "Otters", "Ann", 1);
  save (database, "b", "Stoats", "Bob", 5);
  save (database, "b", "Badgers", "Bo", 2);
  save (database, "table", NULL, "Cy", 3);

  named = sow_database_list_classes (database, NULL);
  g_assert_cmpuint (named->len, ==, 2);
  g_assert_true (sow_saved_class_equal (named->pdata[0], expected));
  g_assert_false (sow_saved_class_equal (named->pdata[1], expected));

  unnamed = sow_database_list_unnamed_classes (database, NULL);
  g_assert_cmpuint (unnamed->len, ==, 1);
  g_assert_cmpstr (((SowSavedClass *) unnamed->pdata[0])->id, ==, "table");
}

static gboolean
is_in_file (const char *text)
{
  g_autofree char *path = fixture_dup_database_path ();
  g_autofree char *contents = NULL;
  gsize length;

  g_assert_true (g_file_get_contents (path, &contents, &length, NULL));
  for (gsize i = 0; i + strlen (text) <= length; i++)
    if (memcmp (contents + i, text, strlen (text)) == 0)
      return TRUE;

  return FALSE;
}

static void
test_handed_in (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowSavedClass) saved = make_class ("a", "Otters", "Ann", 1);
  g_autoptr (GPtrArray) named = NULL;
  GPtrArray *entries;

  ((SowSavedEntry *) saved->entries->pdata[1])->guest = g_strdup ("Nickname");
  g_assert_true (sow_database_save_class (database, saved, NULL));
  g_assert_false (is_in_file ("Nickname"));

  named = sow_database_list_classes (database, NULL);
  entries = ((SowSavedClass *) named->pdata[0])->entries;
  g_assert_null (((SowSavedEntry *) entries->pdata[0])->guest);
  g_assert_cmpstr (((SowSavedEntry *) entries->pdata[1])->guest, ==, "Ann");
}

/* The classes grow and shrink by turns, so that their rows move from page to page. */
static void
test_deleted_for_good (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (GPtrArray) left = NULL;

  for (guint i = 0; i < 12; i++)
    {
      save (database, "a", "Otters", "Marisol", i * 37 % 100 + 1);
      save (database, i % 2 ? "b" : "c", "Badgers", "Quentin", i * 53 % 100 + 1);
    }
  g_assert_true (is_in_file ("Marisol"));

  g_assert_true (sow_database_delete_class (database, "a", NULL));
  g_assert_false (is_in_file ("Marisol"));
  g_assert_false (is_in_file ("Otters"));

  left = sow_database_list_classes (database, NULL);
  g_assert_cmpuint (left->len, ==, 2);
}

static void
test_joins_a_released_database (void)
{
  g_autofree char *sample =
      g_test_build_filename (G_TEST_DIST, "store", "format-1", "every-game.db", NULL);
  g_autofree char *path = fixture_dup_database_path ();
  g_autoptr (GFile) from = g_file_new_for_path (sample);
  g_autoptr (GFile) to = g_file_new_for_path (path);
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (GPtrArray) games = NULL;
  g_autoptr (GPtrArray) classes = NULL;

  g_assert_true (g_file_copy (from, to, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, NULL));
  save (database, "a", "Otters", "Ann", 30);

  classes = sow_database_list_classes (database, NULL);
  g_assert_cmpuint (classes->len, ==, 1);
  g_assert_cmpuint (((SowSavedClass *) classes->pdata[0])->entries->len, ==, 31);

  /* These are the games that every-game.tsv lists. */
  games = sow_database_list_games (database, &(SowHistoryFilter){ 0 }, NULL);
  g_assert_cmpuint (games->len, ==, 14);
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  g_test_add_func ("/saved-classes/round-trip", test_round_trip);
  g_test_add_func ("/saved-classes/handed-in", test_handed_in);
  g_test_add_func ("/saved-classes/deleted-for-good", test_deleted_for_good);
  g_test_add_func ("/saved-classes/joins-a-released-database", test_joins_a_released_database);

  return g_test_run ();
}
