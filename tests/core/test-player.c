/* SPDX-License-Identifier: MIT */

#include "core/sow-data.h"
#include "fixtures.h"

static void
test_name_length_counts_characters (void)
{
  g_autoptr (GString) name = g_string_new (NULL);
  GError *error = NULL;

  for (guint i = 0; i < 64; i++)
    g_string_append (name, "🐷");
  g_assert_true (sow_check_name (name->str, NULL));

  g_assert_false (sow_check_name (g_string_append_c (name, 'x')->str, &error));
  assert_fault (&error, "A name can have at most 64 characters");
}

/* Sorting these accents into Unicode's order by swaps would take 10¹² of them. */
static void
test_endless_accents (void)
{
  g_autoptr (GString) names = g_string_new ("Ann,B");
  g_autoptr (GListModel) players = NULL;
  GError *error = NULL;

  for (guint i = 0; i < 2000000; i++)
    g_string_append (names, i < 1000000 ? "\u0301" : "\u0316");
  players = make_players (names->str);

  g_assert_false (sow_players_check (players, 2, 8, &error));
  assert_fault (&error, "A name can have at most 64 characters");
}

static void
test_unfit_lists (void)
{
  static const char *const cases[][2] = {
    { "Ann", "A game takes 2 to 8 players, not 1" },
    { "a,b,c,d,e,f,g,h,i", "A game takes 2 to 8 players, not 9" },
    { "Ann,  ", "A name cannot be empty" },
    { "Ann,B\nen", "A name must be one line of plain text" },
    { "Zoë,Ben, ZOE\u0308 ", "Another player is already called “Zoë”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GListModel) players = make_players (cases[i][0]);
      GError *error = NULL;

      g_assert_false (sow_players_check (players, 2, 8, &error));
      assert_fault (&error, cases[i][1]);
    }
}

static void
test_noncharacters_are_only_read (void)
{
  g_autoptr (GListModel) players = make_players ("Ann,A\xef\xbf\xbe");

  g_assert_false (sow_players_check_seat (players, 1, NULL));
  g_assert_true (sow_players_check (players, 2, 2, NULL));
}

static void
test_only_the_later_twin_is_refused (void)
{
  g_autoptr (GListModel) players = make_players ("Ann,ann");

  g_assert_true (sow_players_check_seat (players, 0, NULL));
  g_assert_false (sow_players_check_seat (players, 1, NULL));
}

static GListModel *
make_pair (void)
{
  GListModel *players = make_players ("Ann,Bot");
  g_autoptr (SowPlayer) bot = g_list_model_get_item (players, 1);

  g_object_set (bot, "color", 7, "team", 2, "bonus", 30, "aided", TRUE, NULL);

  return players;
}

static void
assert_pair (GListStore *players)
{
  g_autoptr (SowPlayer) ann = g_list_model_get_item (G_LIST_MODEL (players), 0);
  g_autoptr (SowPlayer) bot = g_list_model_get_item (G_LIST_MODEL (players), 1);

  g_assert_cmpstr (sow_player_get_name (ann), ==, "Ann");
  g_assert_null (sow_player_get_strategy (ann));
  g_assert_cmpstr (sow_player_get_strategy (bot), ==, "random");
  g_assert_cmpuint (sow_player_get_color (bot), ==, 7);
  g_assert_cmpuint (sow_player_get_team (bot), ==, 2);
  g_assert_cmpuint (sow_player_get_bonus (bot), ==, 30);
  g_assert_true (sow_player_get_aided (bot));
}

static void
test_round_trip (void)
{
  g_autoptr (GListModel) players = make_pair ();
  g_auto (GVariantBuilder) builder = SOW_DATA_OBJECT_INIT;
  g_autoptr (GVariant) data = NULL;
  g_autoptr (GListStore) read = NULL;

  sow_players_write (players, &builder);
  data = sow_data_end (&builder);
  read = sow_players_read (data, NULL);

  assert_pair (read);
}

static void
test_copy_is_deep (void)
{
  g_autoptr (GListModel) players = make_pair ();
  g_autoptr (GListStore) copy = sow_players_copy (players);
  g_autoptr (SowPlayer) ann = g_list_model_get_item (players, 0);

  g_object_set (ann, "name", "Anna", NULL);

  assert_pair (copy);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/player/name-length-counts-characters", test_name_length_counts_characters);
  g_test_add_func ("/player/endless-accents", test_endless_accents);
  g_test_add_func ("/player/unfit-lists", test_unfit_lists);
  g_test_add_func ("/player/noncharacters-are-only-read", test_noncharacters_are_only_read);
  g_test_add_func ("/player/only-the-later-twin-is-refused", test_only_the_later_twin_is_refused);
  g_test_add_func ("/player/round-trip", test_round_trip);
  g_test_add_func ("/player/copy-is-deep", test_copy_is_deep);

  return g_test_run ();
}
