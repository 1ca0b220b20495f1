/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/missions/sow-mission-file.h"
#include "artillery/missions/sow-missions.h"
#include "core/sow-error.h"
#include "store/sow-saved-players.h"
#include "store/sow-saved-stars.h"

/* A plain shell at 45° and 455 comes down 800 away. */
static const char sound_file[] = "<mission id='try' chapter='basics' par='1' shots='3'>\n"
                                 "<title>Try</title><hint>Hit\n  it.</hint>\n"
                                 "<world seed='1' field='small' ground='flat'/>\n"
                                 "<player place='112' stock='heavy heavy'/>\n"
                                 "<target place='912' health='25'/>\n"
                                 "<solution><fire angle='45' velocity='455'/></solution>\n"
                                 "</mission>";

static SowMission *
parse_with (const char *part, const char *replacement, GError **error)
{
  GString *text = g_string_new (sound_file);
  g_autoptr (GBytes) bytes = NULL;

  g_assert_cmpuint (g_string_replace (text, part, replacement, 1), ==, 1);
  bytes = g_string_free_to_bytes (text);

  return sow_mission_parse (bytes, error);
}

static SowGame *
start (const SowMission *mission, const char *name)
{
  g_autoptr (SowPlayer) person = sow_player_new (name, 0, NULL);

  return sow_mission_start (mission, person, NULL);
}

static void
test_solution (gconstpointer mission)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SowGame) game = start (mission, "Ada");

  sow_mission_check_solution (mission, &error);
  g_assert_no_error (error);
  g_assert_true (sow_missions_find_for_game (game) == mission);

  /* It is not won by firing with the aim that the tank starts with. */
  for (int shot = 0; shot < ((const SowMission *) mission)->par && !sow_game_get_over (game);
       shot++)
    {
      SowAim aim = sow_world_get_position (SOW_WORLD (game))->tanks[SOW_MISSION_SEAT].aim;

      g_assert_true (sow_mission_play (game, &(SowMove){ SOW_MOVE_FIRE, aim }, NULL));
    }
  g_assert_cmpint (sow_mission_count_stars (mission, SOW_WORLD (game)), ==, 0);
}

static void
test_list (void)
{
  g_assert_nonnull (sow_missions_get (19));
  for (guint i = 1; sow_missions_get (i) != NULL; i++)
    g_assert_cmpint (sow_missions_get (i)->chapter, >=, sow_missions_get (i - 1)->chapter);
}

static void
test_reading (void)
{
  g_autoptr (SowMission) mission = parse_with ("Try", "Try &amp; See", NULL);
  g_autoptr (SowGame) game = start (mission, "target 1");
  const SowPosition *position = sow_world_get_position (SOW_WORLD (game));

  g_assert_cmpstr (mission->title, ==, "Try & See");
  g_assert_cmpstr (mission->hint, ==, "Hit it.");
  g_assert_cmpint (position->tanks[0].stock[SOW_ITEM_HEAVY], ==, 2);
  g_assert_cmpint (position->tanks[0].stock[SOW_ITEM_ROLLER], ==, 0);
  g_assert_cmpint (position->tanks[1].health, ==, 25);
  g_assert_cmpstr (sow_player_get_name (sow_game_get_player (game, 1)), ==, "Target 2");
}

/* Par is 1, so two shots earn two stars, three earn one, and there is no fourth. */
static void
test_stars (void)
{
  g_autoptr (SowMission) mission = parse_with ("Try", "Stars", NULL);

  for (int misses = 0; misses <= 3; misses++)
    {
      g_autoptr (SowGame) game = start (mission, "Ada");

      for (int shot = 0; !sow_game_get_over (game); shot++)
        sow_mission_play (game, &(SowMove){ SOW_MOVE_FIRE, { 45, shot < misses ? 250 : 455 } },
                          NULL);
      g_assert_cmpint (sow_mission_count_stars (mission, SOW_WORLD (game)), ==, 3 - misses);
    }
}

static void
test_wrong_files (void)
{
  static const char *const cases[][3] = {
    { "par='1'", "par='0'", "Line 1: par *1*99*" },
    { "par='1'", "", "*“par” is missing" },
    { "id='try'", "id='Try me'", "*small letters*" },
    { "<title>Try</title>", "", "*needs a title*" },
    { "ground='flat'", "ground='jelly'", "*ground*hills*" },
    { "ground='flat'", "heights='0 9000'", "*heights*9000*" },
    { "ground='flat'", "heights='0'", "*from 2 to 64 heights" },
    { "ground='flat'", "colour='red'", "*attribute “colour” does not belong*" },
    { "heavy heavy", "heavy laser", "Line 5: stock*laser*" },
    { "<player", "<target", "*must be the player" },
    { "<target place='912' health='25'/>", "", "*a target or an enemy" },
    { "<target place='912'", "<target place='130'", "*at least 50 apart" },
    { "<target place='912'", "<enemy gunner='genius' place='912'", "*genius*" },
    { "<target place='912'", "<ally gunner='ace' place='912'", "*nobody to fight" },
    { "<solution>", "<fire/><solution>", "*element “fire” does not belong*" },
    { "</mission>", "", "*mission*" },
    { "velocity='455'", "velocity='300'", "*does not win*" },
    { "<fire", "<fire weapon='roller'", "Move 1 of the solution: *" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (SowMission) mission = parse_with (cases[i][0], cases[i][1], &error);

      g_assert_false (mission != NULL && sow_mission_check_solution (mission, &error));
      g_assert_cmpuint (error->domain, ==, SOW_ERROR);
      if (!g_pattern_match_simple (cases[i][2], error->message))
        g_assert_cmpstr (error->message, ==, cases[i][2]);
    }
}

static int
get_stars (SowDatabase *database, const char *name)
{
  g_autoptr (GHashTable) stars = sow_database_list_stars (database, name, NULL);

  return GPOINTER_TO_INT (g_hash_table_lookup (stars, "try"));
}

static void
test_saved_stars (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowPlayer) ada = sow_player_new ("Ada", 0, NULL);
  g_autoptr (SowPlayer) bob = sow_player_new ("Bob", 1, NULL);

  g_assert_cmpint (get_stars (database, "Ada"), ==, 0);
  sow_database_award_stars (database, ada, "try", 2, NULL);
  sow_database_award_stars (database, ada, "try", 1, NULL);
  sow_database_award_stars (database, bob, "try", 3, NULL);
  g_assert_cmpint (get_stars (database, "ADA"), ==, 2);
  g_assert_cmpint (get_stars (database, NULL), ==, 3);

  sow_database_rename_player (database, "Ada", "Ann", NULL);
  g_assert_cmpint (get_stars (database, "Ann"), ==, 2);
  sow_database_delete_player (database, "Bob", NULL);
  g_assert_cmpint (get_stars (database, NULL), ==, 2);
  sow_database_restore_player (database, "Bob", NULL);
  g_assert_cmpint (get_stars (database, "Bob"), ==, 3);
}

int
main (int argc, char **argv)
{
  const SowMission *mission;

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  for (guint i = 0; (mission = sow_missions_get (i)) != NULL; i++)
    {
      g_autofree char *path = g_strconcat ("/missions/solution/", mission->id, NULL);

      g_test_add_data_func (path, mission, test_solution);
    }

  g_test_add_func ("/missions/list", test_list);
  g_test_add_func ("/missions/reading", test_reading);
  g_test_add_func ("/missions/stars", test_stars);
  g_test_add_func ("/missions/wrong-files", test_wrong_files);
  g_test_add_func ("/missions/saved-stars", test_saved_stars);

  return g_test_run ();
}
