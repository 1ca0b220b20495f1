/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "field.h"

/* The ways in which a match can be laid out: turns, series, drafts and set pieces. */

static const SowMove pass = { SOW_MOVE_FIRE, { 120, 1000 } };

static GListModel *
new_teams (const char *gunners, const guint *teams)
{
  GListModel *players = field_new_players (gunners);

  for (guint seat = 0; seat < g_list_model_get_n_items (players); seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);

      g_object_set (player, "team", teams[seat], NULL);
    }

  return players;
}

static SowMove
aim_at_bob (const SowPosition *position, SowItem weapon)
{
  return (SowMove){ SOW_MOVE_FIRE, field_aim_at (position, 60, position->tanks[1].base.x, 643),
                    weapon };
}

static gboolean
read_settings (SowWorldSettings *settings, const char *text, GError **error)
{
  g_autoptr (GVariant) data = g_variant_parse (NULL, text, NULL, NULL, NULL);

  return sow_world_settings_from_data (settings, data, error);
}

static void
play_and_settle (SowGame *game, SowMove move)
{
  field_play (game, move);
  sow_game_settle (game);
}

static void
test_teams_alternate (void)
{
  static const guint turns[] = { 0, 3, 1, 4, 2, 3, 0, 4 };
  g_autoptr (GListModel) players = new_teams ("ace ace ace ace ace", (guint[]){ 1, 1, 1, 2, 2 });
  SowWorldSettings settings = field_get_usual_settings (SOW_MODE_BATTLE, SOW_FIELD_WIDE);
  SowPosition position;

  sow_position_begin_match (&position, &settings, players, 0, 1);
  for (guint i = 0; i < G_N_ELEMENTS (turns); i++)
    {
      g_assert_cmpuint (position.seat, ==, turns[i]);
      g_assert_cmpint (position.laps, ==, i >= 5);
      field_apply (&position, (SowMove){ SOW_MOVE_FIRE, { 80, 300 } });
    }
}

static void
test_series_ends_when_decided (void)
{
  g_autoptr (GListModel) players = field_new_players ("ace random");
  SowWorldSettings settings = sow_world_settings_default (SOW_MODE_BATTLE);

  settings.rounds = 5;
  for (settings.rules.ends_when_decided = 0; settings.rules.ends_when_decided < 2;
       settings.rules.ends_when_decided++)
    {
      g_autoptr (SowGame) game = field_new_world (&settings, players, 1);

      field_finish (game);
      g_assert_cmpint (sow_world_get_position (SOW_WORLD (game))->round, ==,
                       settings.rules.ends_when_decided ? 3 : 5);
    }
}

static void
test_second_shot (void)
{
  SowPosition position = field_set_scene ();

  position.settings.rules.second_shot = TRUE;
  position.tanks[1].health = 10;

  for (int turn = 0; turn < 2; turn++)
    {
      field_apply (&position, aim_at_bob (&position, SOW_ITEM_SHELL));
      g_assert_cmpint (position.tanks[1].health, ==, 1);
      field_apply (&position, pass);
    }

  field_apply (&position, aim_at_bob (&position, SOW_ITEM_SHELL));
  g_assert_cmpint (position.tanks[1].health, ==, 0);
  g_assert_cmpint (position.tanks[0].score.hits, ==, 3);
}

static void
test_wind_drifts (void)
{
  SowPosition position = field_set_scene ();
  int first = position.wind;

  position.settings.wind = SOW_WIND_DRIFTING;
  for (int turn = 0; turn < 10; turn++)
    {
      int before = position.wind;

      field_apply (&position, pass);
      g_assert_cmpint (ABS (position.wind - before), <=, 3);
    }
  g_assert_cmpint (position.wind, !=, first);
}

static void
test_draft (void)
{
  SowWorldSettings settings = field_get_settings (SOW_MODE_BATTLE);
  SowPosition position;
  SowMove first = { SOW_MOVE_PICK, .item = SOW_ITEM_PINPOINT };
  guint picks = 1;

  settings.supply = SOW_SUPPLY_DRAFT;
  for (guint seed = 0; seed == 0 || position.pool[SOW_ITEM_PINPOINT] == 0; seed++)
    sow_position_begin_match (&position, &settings, NULL, 0, seed);

  field_assert_refused (&position, pass, "There are still weapons to pick");
  field_apply (&position, first);
  field_assert_refused (&position, first, "“Pinpoint” is not in the pool");
  for (SowItem weapon = 0; weapon < SOW_N_WEAPONS; weapon++)
    if (position.pool[weapon] > 0)
      {
        g_assert_cmpuint (position.seat, ==, picks++ % 2);
        field_apply (&position, (SowMove){ SOW_MOVE_PICK, .item = weapon });
      }
  g_assert_cmpuint (picks, ==, 20);

  field_assert_refused (&position, pass, "“Shell” is out of stock");
  field_apply (&position, aim_at_bob (&position, SOW_ITEM_PINPOINT));
  g_assert_cmpint (position.tanks[0].points, ==, 55);
  g_assert_cmpint (position.tanks[1].health, ==, 100);

  while (position.phase == SOW_PHASE_PLAYING)
    field_apply (&position,
                 (SowMove){ SOW_MOVE_FIRE, { 150, 1000 }, position.tanks[position.seat].weapon });
  g_assert_cmpint (position.turns, ==, 20);
  g_assert_cmphex (sow_position_get_leaders (&position), ==, 0x1);
}

static void
test_dealt (void)
{
  g_autoptr (GListModel) players = field_new_players ("recruit ace");
  g_autoptr (GListModel) three = field_new_players ("ace ace ace");
  SowWorldSettings settings = field_get_usual_settings (SOW_MODE_BATTLE, SOW_FIELD_MEDIUM);
  g_autoptr (SowGame) game = NULL;

  settings.supply = SOW_SUPPLY_DEALT;
  g_assert_false (sow_world_settings_check (&settings, three, NULL));
  game = field_new_world (&settings, players, 1);
  field_finish (game);

  for (guint seat = 0; seat < 2; seat++)
    g_assert_cmpint (sow_world_get_figures (SOW_WORLD (game))->seats[seat].weapons, ==, 10);
  g_assert_cmphex (sow_position_get_leaders (sow_world_get_position (SOW_WORLD (game))), ==, 0x2);
}

static void
test_set_piece (void)
{
  g_autoptr (GListModel) players = field_new_players ("person recruit");
  g_autoptr (SowGame) game = NULL;
  const SowPosition *position;
  SowWorldSettings settings;

  g_assert_true (
      read_settings (&settings,
                     "{'mode': <'battle'>, 'wind': <'steady'>, 'fixed_wind': <int64 -12>, "
                     "'mission': <'first-shot'>, 'shot_limit': <int64 2>, "
                     "'tanks': <[112.0, 912.0]>, 'heights': <[0.0, 100.0, 0.0]>, 'setups': <["
                     "<{'stock': <{'heavy': <int64 3>}>}>, "
                     "<{'health': <int64 7>, 'passive': <true>}>]>}",
                     NULL));
  game = field_new_world (&settings, players, 1);
  position = sow_world_get_position (SOW_WORLD (game));

  g_assert_cmpstr (position->settings.mission, ==, "first-shot");
  g_assert_cmpfloat (sow_terrain_get_y (&position->terrain, 256), ==, 668 - 50);
  g_assert_cmpint (position->tanks[0].stock[SOW_ITEM_HEAVY], ==, 3);
  g_assert_cmpint (position->tanks[0].stock[SOW_ITEM_SHIELD] + position->tanks[0].fuel, ==, 0);
  g_assert_cmpint (position->tanks[1].health, ==, 7);

  play_and_settle (game, pass);
  g_assert_cmpuint (position->seat, ==, 0);
  g_assert_cmpint (position->wind, ==, -12);
  play_and_settle (game, pass);
  g_assert_true (sow_game_get_over (game));
  g_assert_cmphex (sow_position_get_leaders (position), ==, 0x2);
}

static void
test_wrong_settings (void)
{
  static const char *const cases[][2] = {
    { "'landscape': <'mars'>", "*mars*" },
    { "'fixed_wind': <int64 61>", "*fixed_wind*-60 to 60*" },
    { "'heights': <[0.0, 900.0]>", "*heights*" },
    { "'rules': <{'planes': <'yes'>}>", "*planes*" },
    { "'setups': <[<{'passive': <true>}>]>", "The first tank cannot be a target" },
    { "'setups': <[<{'stock': <{'lazer': <int64 1>}>}>]>", "*lazer*" },
    { "'supply': <'draft'>, 'shot_limit': <int64 3>", "A draft cannot have*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf ("{'mode': <'battle'>, %s}", cases[i][0]);
      g_autoptr (GError) error = NULL;
      SowWorldSettings settings;

      g_assert_false (read_settings (&settings, text, &error));
      if (!g_pattern_match_simple (cases[i][1], error->message))
        g_test_fail_printf ("%s: %s", cases[i][0], error->message);
    }
}

/* Settings that name no ground rules play as the first release did, and are written as it did. */
static void
test_first_rules (void)
{
  g_autoptr (GVariant) data = NULL;
  SowWorldSettings settings;
  SowPosition position;

  g_assert_true (read_settings (
      &settings,
      "{'mode': <'battle'>, 'ground': <'flat'>, 'wind': <'none'>, 'tanks': <[112.0, 912.0]>}",
      NULL));
  data = sow_world_settings_to_data (&settings);
  g_assert_cmpuint (g_variant_n_children (data), ==, 8);
  sow_position_begin_match (&position, &settings, NULL, 0, 1);
  position.tanks[1].shield = 30;

  g_assert_cmpint (field_try_lob (position, SOW_ITEM_HEAVY, 912), ==, 38 - 30);
  g_assert_cmpuint (field_lob (&position, SOW_ITEM_AIR_STRIKE, 400)->shells->len, ==, 1 + 5);
  field_lob (&position, SOW_ITEM_BUILDER, 912);
  g_assert_cmpfloat (position.tanks[1].base.y, <, 600);
}

static void
test_miss_through_a_side (void)
{
  g_autoptr (GListModel) players = field_new_players ("person person");
  SowWorldSettings settings = field_get_settings (SOW_MODE_BATTLE);
  g_autoptr (SowGame) game = NULL;

  settings.sides = SOW_SIDES_WRAPPING;
  game = field_new_world (&settings, players, 1);

  /* It flies 460 to the left, and so comes down at 676, which is past Bob. */
  play_and_settle (game, (SowMove){ SOW_MOVE_FIRE, { 135, 328 } });
  g_assert_cmpfloat_with_epsilon (
      sow_event_get_miss (sow_world_get_last_shot (SOW_WORLD (game), 0)), 912 - 676, 5);
}

static void
test_figures (void)
{
  g_autoptr (SowGame) game = field_new_duel (SOW_MODE_BATTLE);
  const SowPosition *position = sow_world_get_position (SOW_WORLD (game));
  const SowFigures *figures = sow_world_get_figures (SOW_WORLD (game));

  play_and_settle (game, (SowMove){ SOW_MOVE_DRIVE, .distance = 20 });
  play_and_settle (game, aim_at_bob (position, SOW_ITEM_SHELL));
  play_and_settle (game, (SowMove){ SOW_MOVE_FIRE, { 90, 100 } });
  play_and_settle (game, aim_at_bob (position, SOW_ITEM_PINPOINT));

  g_assert_true (sow_game_get_over (game));
  g_assert_cmpint (figures->seats[0].driven, ==, 20);
  g_assert_cmpint (figures->seats[0].kills, ==, 1);
  g_assert_cmpint (figures->seats[0].best_streak, ==, 2);
  g_assert_cmpint (figures->seats[0].longest_hit, ==, 780);
  g_assert_cmpint (figures->seats[1].own_damage, ==, 25);
  g_assert_cmpint (figures->seats[1].damage_taken, ==, 100);
  g_assert_cmpuint (figures->best_shot.event, ==, 3);
  g_assert_cmpint (figures->best_shot.damage, ==, 50);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/artillery/formats/teams-alternate", test_teams_alternate);
  g_test_add_func ("/artillery/formats/series-ends-when-decided", test_series_ends_when_decided);
  g_test_add_func ("/artillery/formats/second-shot", test_second_shot);
  g_test_add_func ("/artillery/formats/wind-drifts", test_wind_drifts);
  g_test_add_func ("/artillery/formats/draft", test_draft);
  g_test_add_func ("/artillery/formats/dealt", test_dealt);
  g_test_add_func ("/artillery/formats/set-piece", test_set_piece);
  g_test_add_func ("/artillery/formats/wrong-settings", test_wrong_settings);
  g_test_add_func ("/artillery/formats/first-rules", test_first_rules);
  g_test_add_func ("/artillery/formats/miss-through-a-side", test_miss_through_a_side);
  g_test_add_func ("/artillery/formats/figures", test_figures);

  return g_test_run ();
}
