/* SPDX-License-Identifier: MIT */

/* The first release wrote the games that format-1/every-game.tsv lists, each as a record and all
 * together as every-game.db. It also wrote the list, which says where it found each game to stand.
 * Every later version must find the same and play on from there, so none of these files is ever to
 * be made anew. The same holds for the sample of schema 2. */

#include "config.h"

#include "artillery/world/sow-world.h"
#include "fixtures.h"
#include "pig/game/sow-pig-game.h"
#include "store/sow-history.h"
#include "store/sow-kept-rules.h"
#include "store/sow-record-file.h"
#include "store/sow-saved-careers.h"
#include "store/sow-saved-classes.h"
#include "store/sow-saved-games.h"
#include "store/sow-saved-players.h"
#include "store/sow-saved-stars.h"

#define N_GAMES 14

static char *
read_sample (const char *folder, const char *name, gsize *length)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "store", folder, name, NULL);
  char *contents = NULL;

  g_assert_true (g_file_get_contents (path, &contents, length, NULL));

  return contents;
}

static SowDatabase *
open_database (const char *folder, const char *name)
{
  gsize length;
  g_autofree char *contents = read_sample (folder, name, &length);
  g_autofree char *path = fixture_dup_database_path ();

  g_assert_true (g_file_set_contents (path, contents, length, NULL));

  return sow_database_new (NULL);
}

static void
describe_pig (SowPigGame *game, GString *text)
{
  const SowPigState *state = sow_pig_game_get_state (game);

  g_string_append_printf (text, "turn total %d, scores", state->turn_total);
  for (guint seat = 0; seat < state->n_players; seat++)
    g_string_append_printf (text, " %d", state->scores[seat]);
}

static void
describe_world (SowWorld *world, GString *text)
{
  static const char *const phases[] = {
    [SOW_PHASE_PLAYING] = "playing",
    [SOW_PHASE_ROUND_OVER] = "round-over",
    [SOW_PHASE_SHOP] = "shop",
    [SOW_PHASE_OVER] = "over",
  };
  const SowPosition *position = sow_world_get_position (world);

  g_string_append_printf (text, "%s, round %d, wind %d", phases[position->phase], position->round,
                          position->wind);
  for (guint seat = 0; seat < position->n_tanks; seat++)
    {
      const SowTank *tank = &position->tanks[seat];
      int n_items = 0;

      for (int item = 0; item < SOW_N_ITEMS; item++)
        n_items += tank->stock[item];
      g_string_append_printf (text, ", (x %.0f y %.0f health %d shield %d fuel %d items %d $%d)",
                              tank->base.x, tank->base.y, tank->health, tank->shield, tank->fuel,
                              n_items, tank->score.money);
    }
}

/* Asserts that @record replays to its @row of the list, and returns the game. */
static SowGame *
replay (SowRecord *record, const char *row)
{
  g_autoptr (GError) error = NULL;
  SowGame *game = sow_registry_open (record, &error);
  g_autoptr (GString) text = g_string_new (NULL);
  const SowResult *result;

  g_assert_no_error (error);
  result = sow_record_get_result (sow_game_get_record (game));
  g_string_printf (text, "\t%u moves, %u turns, ", sow_record_get_n_events (record), result->turns);

  if (result->over)
    g_string_append (text, "won by");
  else
    g_string_append_printf (text, "seat %u to move", sow_game_get_current_seat (game));
  for (guint seat = 0; seat < sow_game_get_n_players (game); seat++)
    if (sow_result_has_won (result, seat))
      g_string_append_printf (text, " %u", seat);

  g_string_append_c (text, '\t');
  if (SOW_IS_PIG_GAME (game))
    describe_pig (SOW_PIG_GAME (game), text);
  else
    describe_world (SOW_WORLD (game), text);
  g_assert_cmpstr (text->str, ==, strchr (row, '\t'));

  return game;
}

/* Has computers finish the game for its people, who keep their seats in the record. */
static void
play_to_the_end (SowGame *game)
{
  while (!sow_game_get_over (game))
    {
      SowPlayer *player = sow_game_get_current_player (game);
      g_autofree char *strategy = g_strdup (sow_player_get_strategy (player));

      if (strategy == NULL)
        g_object_set (player, "strategy", SOW_IS_PIG_GAME (game) ? "hold-at:20" : "veteran", NULL);
      fixture_play_move (game);
      g_object_set (player, "strategy", strategy, NULL);
    }
}

static void
test_game (gconstpointer row)
{
  g_autoptr (SowDatabase) database = open_database ("format-1", "every-game.db");
  g_autofree char *name =
      g_strdup_printf ("%.*s.sowitzer", (int) strcspn (row, "\t"), (char *) row);
  g_autoptr (SowRecord) exported =
      sow_record_load (g_test_get_filename (G_TEST_DIST, "store", "format-1", name, NULL), NULL);
  g_autoptr (SowRecord) stored =
      sow_database_load_game (database, sow_record_get_id (exported), NULL);
  G_GNUC_UNUSED g_autoptr (SowGame) imported = replay (exported, row);
  g_autoptr (SowGame) resumed = replay (stored, row);
  g_autoptr (SowRecord) finished = NULL;

  fixture_assert_same_record (stored, exported);

  /* The moves that are made today join the stored game, and do not begin a second one. */
  play_to_the_end (resumed);
  fixture_store (database, resumed);
  finished = sow_database_load_game (database, sow_record_get_id (exported), NULL);
  fixture_assert_same_record (finished, sow_game_get_record (resumed));
  g_assert_cmpuint (fixture_count_games (database, NULL), ==, N_GAMES);
}

static void
test_database (void)
{
  g_autoptr (SowDatabase) database = open_database ("format-1", "every-game.db");
  g_autoptr (GListStore) players = sow_database_list_players (database, NULL);
  g_autoptr (GPtrArray) rules = sow_database_list_rules (database, NULL);
  g_autoptr (SowRecord) pig = sow_database_load_current_game (database, "pig", NULL);
  g_autoptr (SowRecord) battle = sow_database_load_current_game (database, "artillery", NULL);
  SowKeptRule *rule = rules->pdata[0];

  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (players)), ==, 4);
  g_assert_cmpstr (rule->name, ==, "Zoë’s rule");
  g_assert_cmpstr (rule->text, ==, "turn >= 21 + (opponent - score) / 8");
  g_assert_cmpuint (sow_record_get_n_events (pig), ==, 26);
  g_assert_cmpuint (sow_record_get_n_events (battle), ==, 3);
  g_assert_cmpuint (fixture_count_games (database, "李雷"), ==, 2);
}

static const SowCareerStanding *
find_standing (const SowCareer *career, const char *kind, const char *opponent)
{
  for (guint i = 0; i < career->standings->len; i++)
    {
      const SowCareerStanding *standing = &g_array_index (career->standings, SowCareerStanding, i);

      if (g_str_equal (standing->game->kind, kind) && g_strcmp0 (standing->opponent, opponent) == 0)
        return standing;
    }

  return NULL;
}

/* By the list, Zoë lost two games of Pig, won as one of the team of four and drew a duel. She is in
 * four games with dice of the computer's or of her own, and has fired in four. */
static void
test_career (void)
{
  g_autoptr (SowDatabase) database = open_database ("format-1", "every-game.db");

  /* The first look replays the games. The second has only what the first has stored. */
  for (int look = 0; look < 2; look++)
    {
      g_autoptr (SowCareer) career = sow_database_load_career (database, "Zoë", NULL, NULL);

      g_assert_cmpuint (find_standing (career, "pig", NULL)->games, ==, 2);
      g_assert_cmpuint (find_standing (career, "pig", NULL)->wins, ==, 0);
      g_assert_cmpuint (find_standing (career, "pig", "Rule")->losses, ==, 1);
      g_assert_cmpuint (find_standing (career, "artillery", "Ann")->games, ==, 2);
      g_assert_cmpuint (find_standing (career, "artillery", "Ann")->wins, ==, 1);
      g_assert_null (find_standing (career, "artillery", "B"));

      /* Faces and shots count in each of those, and decisions in her two games for two. */
      g_assert_cmpuint (career->totals->len, ==, 4 + 4 + 2);
      fixture_run_sql ("DELETE FROM events");
    }
}

/* From the newest: a mission, a draft, a Battle on the coast, SKUNK, Pig against a sentence, Pig
 * alone, and Pig for three with a twelve-sided die, which is unfinished. */
static void
test_schema_2 (void)
{
  static const guint turns[] = { 1, 20, 5, 5, 1, 9, 1 };
  g_autoptr (SowDatabase) database = open_database ("schema-2", "sowitzer.db");
  g_autoptr (GPtrArray) games = sow_database_list_games (database, NULL, NULL);
  g_autoptr (GPtrArray) classes = sow_database_list_classes (database, NULL);
  g_autoptr (GHashTable) stars = sow_database_list_stars (database, "Player 1", NULL);
  const SowSavedClass *saved = classes->pdata[0];
  const SowSavedEntry *draft = saved->entries->pdata[2];

  g_assert_cmpuint (games->len, ==, G_N_ELEMENTS (turns));
  for (guint i = 0; i < games->len; i++)
    {
      g_autoptr (SowRecord) record =
          sow_database_load_game (database, sow_history_entry_get_id (games->pdata[i]), NULL);
      g_autoptr (SowGame) game = sow_registry_open (record, NULL);

      g_assert_cmpuint (sow_record_get_result (sow_game_get_record (game))->turns, ==, turns[i]);
      g_assert_cmpint (sow_game_get_over (game), ==, i + 1 < games->len);
    }

  g_assert_cmpstr (saved->name, ==, "7c");
  g_assert_cmpstr (draft->text, ==, "stop at twenny");
  g_assert_cmpint (GPOINTER_TO_INT (g_hash_table_lookup (stars, "first-shot")), ==, 3);
}

int
main (int argc, char **argv)
{
  g_autofree char *list = NULL;
  g_auto (GStrv) rows = NULL;

  fixture_init (&argc, &argv);
  list = read_sample ("format-1", "every-game.tsv", NULL);
  rows = g_strsplit (g_strchomp (list), "\n", -1);
  g_assert_cmpuint (g_strv_length (rows), ==, N_GAMES);

  for (guint i = 0; i < N_GAMES; i++)
    {
      g_autofree char *path =
          g_strdup_printf ("/released/%.*s", (int) strcspn (rows[i], "\t"), rows[i]);

      g_test_add_data_func (path, rows[i], test_game);
    }
  g_test_add_func ("/released/schema-2", test_schema_2);
  g_test_add_func ("/released/career", test_career);
  g_test_add_func ("/released/database", test_database);

  return g_test_run ();
}
