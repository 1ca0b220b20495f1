/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <locale.h>

#include "fixtures.h"
#include "store/sow-record-file.h"
#include "store/sow-saved-games.h"

#define PIG(variant, goal)                                                                         \
  "{\"variant\": \"" variant "\", \"goal\": " #goal ", \"head_start\": 1, \"real_dice\": false}"

typedef struct
{
  const char *path;
  const char *kind;
  const char *settings;
  const char *players;
} Case;

/* Between them they use chance, memory, the shop and a second round. */
static const Case cases[] = {
  { "/resume/pig", "pig", PIG ("pig", 30), "Ann=random,Bob=keep-pace,Cy=rolls:3" },
  { "/resume/two-dice", "pig", PIG ("two-dice", 30), "Ann=random,Bob=hold-at:15" },
  { "/resume/piglet", "pig", PIG ("piglet", 4), "Ann=random,Bob=optimal" },
  { "/resume/classic", "artillery", "{\"mode\": \"classic\"}", "Ann=spotter,Bob=recruit" },
  { "/resume/battle", "artillery", "{\"mode\": \"battle\"}", "Ann=spotter,Bob=veteran,Cy=random" },
  { "/resume/shop", "artillery", "{\"mode\": \"battle\", \"rounds\": 2, \"supply\": \"shop\"}",
    "Ann=ace,Bob=spotter" },
};

/* Through the database, and then through the text of a record. */
static SowGame *
save_and_resume (SowGame *game)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  SowRecord *record = sow_game_get_record (game);
  g_autoptr (GError) error = NULL;
  g_autoptr (SowRecord) loaded = NULL;
  g_autoptr (SowRecord) imported = NULL;
  g_autoptr (GBytes) bytes = NULL;
  SowGame *resumed;
  char *json;

  g_assert_true (fixture_save_current (database, record, NULL));
  loaded = sow_database_load_current_game (database, sow_record_get_kind (record), NULL);
  json = sow_record_to_json (loaded);
  bytes = g_bytes_new_take (json, strlen (json));
  imported = sow_record_new_from_json (bytes, &error);
  g_assert_no_error (error);
  resumed = sow_registry_open (imported, &error);
  g_assert_no_error (error);

  return resumed;
}

static void
resume_at_every_move (const Case *game, guint64 seed)
{
  g_autoptr (SowGame) unbroken = fixture_new_game (game->kind, game->settings, game->players, seed);
  g_autoptr (SowGame) broken = sow_registry_open (sow_game_get_record (unbroken), NULL);
  g_autofree char *expected = NULL;
  g_autofree char *found = NULL;

  g_assert_nonnull (setlocale (LC_ALL, "C"));
  fixture_play_out (unbroken);
  expected = sow_record_to_json (sow_game_get_record (unbroken));

  g_assert_nonnull (setlocale (LC_ALL, "de_DE.UTF-8"));
  g_assert_cmpstr (localeconv ()->decimal_point, ==, ",");
  while (!sow_game_get_over (broken))
    {
      g_autoptr (SowGame) before = g_steal_pointer (&broken);

      fixture_play_move (before);
      broken = save_and_resume (before);
    }

  found = sow_record_to_json (sow_game_get_record (broken));
  g_assert_cmpstr (found, ==, expected);
}

static void
test_resume (gconstpointer game)
{
  for (guint64 seed = 1; seed <= (g_test_thorough () ? 20 : 1); seed++)
    resume_at_every_move (game, seed);
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_resume);

  return g_test_run ();
}
