/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>

#include "artillery/rules/sow-rules.h"
#include "core/sow-error.h"
#include "field.h"

static const SowMove pass = { SOW_MOVE_FIRE, { 120, 1000 } };
static const SowMove ready = { SOW_MOVE_READY };

static SowPosition
begin_match (const SowWorldSettings *settings, const char *gunners, guint64 seed)
{
  g_autoptr (GListModel) players = field_new_players (gunners);
  SowPosition position;

  sow_position_begin_match (&position, settings, players, 0, seed);

  return position;
}

static void
shoot (SowPosition *position, guint target)
{
  SowPoint base = position->tanks[target].base;

  field_apply (position,
               (SowMove){ SOW_MOVE_FIRE, field_aim_at (position, 70, base.x, base.y - 40) });
}

static void
assert_impossible (const SowWorldSettings *settings, GListModel *players, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (sow_world_settings_check (settings, players, &error));
  g_assert_error (error, SOW_ERROR, SOW_ERROR_INVALID);
  g_assert_true (g_pattern_match_simple (pattern, error->message));
}

static GListModel *
new_teams (guint first, guint second, guint third)
{
  GListModel *players = field_new_players ("ace person person");
  guint teams[] = { first, second, third };

  for (guint seat = 0; seat < 3; seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);

      g_object_set (player, "team", teams[seat], "bonus", 10 * seat, NULL);
    }

  return players;
}

static void
test_impossible_settings (void)
{
  const SowWorldSettings classic = sow_world_settings_default (SOW_MODE_CLASSIC);
  SowWorldSettings battle = sow_world_settings_default (SOW_MODE_BATTLE);
  g_autoptr (GListModel) one_team = new_teams (2, 2, 2);
  g_autoptr (GListModel) nine = field_new_players ("ace ace ace ace ace ace ace ace ace");

  assert_impossible (&battle, one_team, "*same team*");
  assert_impossible (&battle, nine, "A game takes 2 to 8 players, not 9");
  assert_impossible (&classic, one_team, "*exactly two*");
  battle.gravity = 601;
  assert_impossible (&battle, NULL, "*150 to 600");
  battle.rounds = 11;
  assert_impossible (&battle, NULL, "*1 to 10 rounds");

  battle = field_get_settings (SOW_MODE_BATTLE);
  assert_impossible (&battle, one_team, "*one place for each*");
  battle.places[1] = 161;
  assert_impossible (&battle, NULL, "*at least 50 apart");
  battle.places[1] = NAN;
  assert_impossible (&battle, NULL, "*from 50 to 974");
}

static void
test_presets (void)
{
  for (guint i = 0; sow_world_preset_get (i) != NULL; i++)
    {
      const SowWorldSettings *preset = &sow_world_preset_get (i)->settings;
      g_autoptr (GVariant) data = sow_world_settings_to_data (preset);
      SowWorldSettings read;

      g_assert_true (sow_world_settings_from_data (&read, data, NULL));
      g_assert_cmpmem (&read, offsetof (SowWorldSettings, n_places), preset,
                       offsetof (SowWorldSettings, n_places));
    }
}

static void
test_places (void)
{
  const SowWorldSettings classic = sow_world_settings_default (SOW_MODE_CLASSIC);
  const SowWorldSettings battle = sow_world_settings_default (SOW_MODE_BATTLE);

  for (guint seed = 0; seed < 300; seed++)
    {
      SowPosition duel = begin_match (&classic, "ace ace", seed);
      SowPosition crowd = begin_match (&battle, "ace ace ace ace ace ace ace ace", seed);

      g_assert_cmpfloat (fabs (duel.tanks[0].base.x - 160), <=, 100);
      g_assert_cmpfloat (fabs (duel.tanks[1].base.x - 864), <=, 100);
      g_assert_cmpfloat (duel.tanks[0].base.y, ==, 668);

      for (guint seat = 0; seat < 8; seat++)
        {
          g_assert_cmpfloat ((512.5 - crowd.tanks[seat].base.x) * crowd.tanks[seat].facing, >, 0);
          for (guint other = 0; other < seat; other++)
            g_assert_cmpfloat (fabs (crowd.tanks[seat].base.x - crowd.tanks[other].base.x), >=, 80);
        }
    }
}

static void
test_classic_has_only_shots (void)
{
  SowPosition position = field_get_position (SOW_MODE_CLASSIC);

  field_assert_refused (&position, (SowMove){ SOW_MOVE_FIRE, { 90.1, 400 } },
                        "The angle must be from 0 to 90");
  field_assert_refused (&position, (SowMove){ SOW_MOVE_FIRE, { 45, 400 }, SOW_ITEM_HEAVY },
                        "“Heavy Blast” is out of stock");
  field_assert_refused (&position, (SowMove){ SOW_MOVE_DRIVE, .distance = 5 },
                        "Tanks drive only in a Battle");
  field_assert_refused (&position, (SowMove){ SOW_MOVE_BUY, .item = SOW_ITEM_HEAVY },
                        "The shop is closed");

  /* Neither a near miss, nor one's own shell, nor time does any harm. */
  field_apply (&position, (SowMove){ SOW_MOVE_FIRE, field_aim_at (&position, 70, 875, 668) });
  for (int i = 0; i < 100; i++)
    field_apply (&position, (SowMove){ SOW_MOVE_FIRE, { 90, 100 } });
  g_assert_cmpint (position.tanks[0].health + position.tanks[1].health, ==, 200);
  g_assert_true (sow_position_check (&position, NULL));
}

static void
test_drive (void)
{
  SowPosition position = field_get_position (SOW_MODE_BATTLE);
  SowTank *tank = &position.tanks[0];

  field_apply (&position, (SowMove){ SOW_MOVE_DRIVE, .distance = -100 });
  g_assert_cmpfloat (tank->base.x, ==, 50);
  g_assert_cmpint (tank->fuel, ==, 120 - 62);
  field_assert_refused (&position, (SowMove){ SOW_MOVE_DRIVE, .distance = -1 },
                        "The way is blocked");

  position.tanks[1].base.x = 120;
  g_assert_cmpfloat (sow_position_plan_drive (&position, 100), ==, 70);
  /* The front of its tracks is 20 ahead of its middle. */
  position.terrain.y[21] = 600;
  g_assert_cmpfloat (sow_position_plan_drive (&position, 100), ==, 60);

  position = field_get_position (SOW_MODE_BATTLE);
  field_apply (&position, (SowMove){ SOW_MOVE_DRIVE, .distance = 500 });
  g_assert_cmpfloat (tank->base.x, ==, 112 + 120);
  g_assert_cmpuint (position.seat, ==, 0);
  field_assert_refused (&position, (SowMove){ SOW_MOVE_DRIVE, .distance = 1 },
                        "The tank is out of fuel");
}

static void
test_shield_lasts_a_lap (void)
{
  SowPosition position = field_get_position (SOW_MODE_BATTLE);

  field_apply (&position, (SowMove){ SOW_MOVE_SHIELD });
  field_assert_refused (&position, (SowMove){ SOW_MOVE_SHIELD }, "The shield is already up");
  field_apply (&position, pass);
  shoot (&position, 0);

  g_assert_cmpint (position.tanks[0].health, ==, 100);
  g_assert_cmpint (position.tanks[0].shield, ==, 0);
  field_assert_refused (&position, (SowMove){ SOW_MOVE_SHIELD }, "“Shield” is out of stock");
}

static void
test_wind (void)
{
  SowWorldSettings settings = sow_world_settings_default (SOW_MODE_BATTLE);

  for (settings.wind = SOW_WIND_NONE; settings.wind <= SOW_WIND_CHANGING; settings.wind++)
    {
      SowPosition position = begin_match (&settings, "ace ace", 3);
      int changes = 0;

      g_assert_cmpint (position.wind == 0, ==, settings.wind == SOW_WIND_NONE);
      for (int turn = 0; turn < 10; turn++)
        {
          int before = position.wind;

          field_apply (&position, pass);
          changes += position.wind != before;
        }
      g_assert_cmpint (changes > 7, ==, settings.wind == SOW_WIND_CHANGING);
      g_assert_cmpint (changes > 0, ==, settings.wind == SOW_WIND_CHANGING);
    }
}

static void
test_teams (void)
{
  g_autoptr (GListModel) players = new_teams (1, 0, 1);
  SowWorldSettings settings = field_get_settings (SOW_MODE_BATTLE);
  SowPosition position;

  settings.places[settings.n_places++] = 400;
  sow_position_begin_match (&position, &settings, players, 0, 1);
  g_assert_cmpint (position.tanks[2].health, ==, 120);
  g_assert_cmpuint (position.host, ==, 1);

  /* An ally is hurt like any other, for no credit, and shares the win even as a wreck. */
  position.tanks[1].health = position.tanks[2].health = 5;
  shoot (&position, 2);
  g_assert_cmpint (position.tanks[2].health, ==, 0);
  g_assert_cmpint (position.tanks[0].score.damage, ==, 0);
  field_apply (&position, pass);
  shoot (&position, 1);

  g_assert_cmpint (position.phase, ==, SOW_PHASE_OVER);
  g_assert_cmphex (sow_position_get_leaders (&position), ==, 0x5);
  g_assert_cmpint (position.tanks[0].score.shots, ==, 2);
  g_assert_cmpint (position.tanks[0].score.hits, ==, 1);
}

static void
test_dying_together_draws (void)
{
  SowPosition position = field_get_position (SOW_MODE_BATTLE);

  position.tanks[1].base.x = 170;
  position.tanks[0].health = position.tanks[1].health = 1;
  field_apply (&position, (SowMove){ SOW_MOVE_FIRE, { 0, 100 }, SOW_ITEM_HEAVY });

  g_assert_cmpint (position.phase, ==, SOW_PHASE_OVER);
  g_assert_cmphex (sow_position_get_survivors (&position), ==, 0);
  g_assert_cmphex (sow_position_get_leaders (&position), ==, 0);
}

static void
test_rounds_and_shop (void)
{
  SowWorldSettings settings = field_get_settings (SOW_MODE_BATTLE);
  const SowMove buy = { SOW_MOVE_BUY, .item = SOW_ITEM_HEAVY };
  SowPosition position;
  SowTank *ada = &position.tanks[0];

  settings.rounds = 2;
  settings.supply = SOW_SUPPLY_SHOP;
  position = begin_match (&settings, "person person", 1);

  field_assert_refused (&position, pass, "The next round has not begun");
  field_apply (&position, buy);
  field_apply (&position, buy);
  field_assert_refused (&position, buy, "There is not enough money");
  field_assert_refused (&position, (SowMove){ SOW_MOVE_SELL, .item = SOW_ITEM_SPLITTER },
                        "There is no “Splitter” to sell");
  field_apply (&position, (SowMove){ SOW_MOVE_SELL, .item = SOW_ITEM_HEAVY });
  g_assert_cmpint (ada->score.money, ==, 1000 - 350);
  field_apply (&position, ready);
  field_apply (&position, ready);

  position.tanks[1].health = 20;
  shoot (&position, 1);
  g_assert_cmpint (position.phase, ==, SOW_PHASE_ROUND_OVER);
  g_assert_cmpint (ada->score.money, ==, 650 + 20 * 5 + 400 + 600);
  g_assert_cmpint (ada->score.earned, ==, 20 * 5 + 400 + 600);
  g_assert_cmpint (position.tanks[1].score.money, ==, 1000 + 600);

  /* Purchases are kept, tanks are mended, and the next seat begins. */
  for (int i = 0; i < 3; i++)
    field_apply (&position, ready);
  g_assert_cmpint (ada->stock[SOW_ITEM_HEAVY], ==, 1);
  g_assert_cmpint (position.tanks[1].health, ==, 100);
  g_assert_cmpuint (position.seat, ==, 1);
  g_assert_cmpint (ada->score.earned, ==, 0);

  /* With a round each, damage decides. */
  ada->health = 21;
  shoot (&position, 0);
  g_assert_cmpint (position.phase, ==, SOW_PHASE_OVER);
  g_assert_cmphex (sow_position_get_leaders (&position), ==, 0x2);
}

static void
test_sudden_death (void)
{
  SowPosition position = field_get_position (SOW_MODE_BATTLE);

  position.tanks[0].health = 80;
  while (!position.sudden_death)
    field_apply (&position, pass);
  g_assert_cmpint (position.turns, ==, 2 * 6);

  while (position.phase == SOW_PHASE_PLAYING)
    field_apply (&position, pass);
  g_assert_cmpint (position.turns, ==, 2 * (6 + 4));
  g_assert_cmphex (sow_position_get_leaders (&position), ==, 0x2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/artillery/rules/impossible-settings", test_impossible_settings);
  g_test_add_func ("/artillery/rules/presets", test_presets);
  g_test_add_func ("/artillery/rules/places", test_places);
  g_test_add_func ("/artillery/rules/classic-has-only-shots", test_classic_has_only_shots);
  g_test_add_func ("/artillery/rules/drive", test_drive);
  g_test_add_func ("/artillery/rules/shield-lasts-a-lap", test_shield_lasts_a_lap);
  g_test_add_func ("/artillery/rules/wind", test_wind);
  g_test_add_func ("/artillery/rules/teams", test_teams);
  g_test_add_func ("/artillery/rules/dying-together-draws", test_dying_together_draws);
  g_test_add_func ("/artillery/rules/rounds-and-shop", test_rounds_and_shop);
  g_test_add_func ("/artillery/rules/sudden-death", test_sudden_death);

  return g_test_run ();
}
