/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/gunners/sow-gunner.h"
#include "artillery/rules/sow-rules.h"
#include "core/session/sow-session.h"
#include "field.h"

/* Faults that players report in other artillery games. Those of keys and drawing are tested with
 * the window. */

static void
test_speed_on_fast_screens (void)
{
  static const int rates[] = { 30, 60, 144 };

  for (guint i = 0; i < G_N_ELEMENTS (rates); i++)
    {
      g_autoptr (SowGame) game = field_new_duel (SOW_MODE_CLASSIC);
      g_autoptr (SowSession) session = sow_session_new (NULL, SOW_SESSION_ANIMATED);
      gint64 frames = 0;

      sow_session_start (session, game);
      g_assert_false (sow_session_get_moving (session));
      g_assert_true (sow_session_play (session, sow_world_get_fire_move (SOW_WORLD (game)), NULL));
      while (sow_session_get_moving (session))
        sow_session_tick (session, G_USEC_PER_SEC + frames++ * G_USEC_PER_SEC / rates[i]);

      /* 2.13 s in the air, and 2 s of explosion. */
      g_assert_cmpfloat_with_epsilon ((double) frames / rates[i], 4.13, 0.08);
    }
}

static void
test_direct_hit_hurts (void)
{
  for (SowItem weapon = 0; weapon < SOW_N_WEAPONS; weapon++)
    for (int angle = 1; angle < 80; angle += 6)
      {
        SowPosition position = field_get_position (SOW_MODE_BATTLE);
        SowAim aim;

        position.tanks[1].base.x = 400;
        aim = field_aim_at (&position, angle, 400, 643);

        /* These two do not fly as a shell does, and a tracer is meant to be harmless. */
        if (weapon == SOW_ITEM_BEAM || weapon == SOW_ITEM_BOOMERANG)
          aim = (SowAim){ 0, 1000 };
        g_assert_cmpint (field_fire (&position, aim, weapon)->damage[1].lost > 0, ==,
                         weapon != SOW_ITEM_TRACER);
      }
}

static void
test_launch_clears_own_tank (void)
{
  for (SowItem weapon = 0; weapon < SOW_N_WEAPONS; weapon++)
    for (int tenths = 0; tenths <= 1800; tenths += 5)
      {
        SowPosition position = field_get_position (SOW_MODE_BATTLE);
        g_auto (SowShot) shot = { 0 };

        sow_shot_begin (&shot, &position, (SowAim){ tenths / 10.0, 50 + tenths % 3 * 475 }, weapon,
                        NULL);
        for (int step = 0; step < 30; step++)
          sow_shot_step (&shot);
        g_assert_cmpint (position.tanks[0].health, ==, 100);
      }
}

static void
test_shell_comes_down (void)
{
  SowPosition position = field_get_position (SOW_MODE_BATTLE);

  position.settings.gravity = SOW_MIN_GRAVITY;
  g_assert_cmpint (field_fire (&position, (SowAim){ 90, 1000 }, SOW_ITEM_SHELL)->damage[0].lost, ==,
                   25);
}

static void
test_every_shot_ends (void)
{
  g_autoptr (GListModel) players = field_new_players ("person person");
  SowWorldSettings settings = sow_world_settings_default (SOW_MODE_BATTLE);

  settings.gravity = SOW_MIN_GRAVITY;

  for (settings.sides = SOW_SIDES_BOUNCING; settings.sides <= SOW_SIDES_WRAPPING; settings.sides++)
    for (SowItem weapon = 0; weapon < SOW_N_WEAPONS; weapon++)
      for (int angle = 45; angle <= 90; angle += 15)
        {
          g_autoptr (SowGame) game = field_new_world (&settings, players, angle);

          field_play (game, (SowMove){ SOW_MOVE_FIRE, { angle, 1000 }, weapon });
          g_assert_cmpfloat (field_watch (game), <=, 20);
        }
}

static void
test_chain_of_explosions_ends (void)
{
  g_autoptr (GListModel) players = field_new_players ("ace ace ace ace ace ace ace ace");
  SowWorldSettings settings = field_get_settings (SOW_MODE_BATTLE);
  SowPosition position;
  const SowShot *shot;

  for (settings.n_places = 0; settings.n_places < 8; settings.n_places++)
    settings.places[settings.n_places] = 300 + 55 * settings.n_places;
  sow_position_begin_match (&position, &settings, players, 0, 1);
  for (guint seat = 0; seat < 8; seat++)
    position.tanks[seat].health = 1;

  shot = field_fire (&position, (SowAim){ 90, 100 }, SOW_ITEM_SHELL);
  g_assert_cmphex (sow_position_get_survivors (&position), ==, 0);
  g_assert_cmpuint (shot->shells->len, ==, 1 + 8);
  g_assert_cmpint (shot->steps, <, 7 * 120);
}

static void
test_computers_do_not_miss_for_ever (void)
{
  g_autoptr (GListModel) players = field_new_players ("random random");
  SowWorldSettings settings = sow_world_settings_default (SOW_MODE_BATTLE);

  for (guint seed = 0; seed < 10; seed++)
    {
      g_autoptr (SowGame) game = field_new_world (&settings, players, seed);
      double seconds = 0;

      while (!sow_game_get_over (game))
        {
          seconds += SOW_GAME_GET_CLASS (game)->get_pause (game);
          field_play_gunner (game);
          seconds += field_watch (game);
          g_assert_cmpfloat (seconds, <, 4 * 60);
        }
    }
}

static void
test_one_press_fires_once (void)
{
  g_autoptr (SowGame) game = field_new_duel (SOW_MODE_CLASSIC);
  SowWorld *world = SOW_WORLD (game);

  g_assert_true (sow_game_play (game, 0, sow_world_get_fire_move (world), NULL));
  while (sow_game_get_busy (game))
    {
      for (guint seat = 0; seat < 2; seat++)
        {
          g_assert_false (sow_game_play (game, seat, sow_world_get_fire_move (world), NULL));
          g_assert_false (sow_world_aim (world, seat, (SowAim){ 10, 100 }, NULL));
        }
      sow_game_advance (game, 0.1);
    }

  g_assert_false (sow_game_play (game, 0, sow_world_get_fire_move (world), NULL));
  g_assert_cmpuint (sow_record_get_n_events (sow_game_get_record (game)), ==, 1);
}

static SowGame *
play_campaign (void)
{
  g_autoptr (GListModel) players = field_new_players ("veteran recruit");
  SowWorldSettings settings = sow_world_settings_default (SOW_MODE_BATTLE);
  SowGame *game;

  settings.rounds = 2;
  settings.supply = SOW_SUPPLY_SHOP;
  game = field_new_world (&settings, players, 1);
  field_finish (game);

  return game;
}

static void
test_new_match_starts_afresh (void)
{
  g_autoptr (SowGame) game = play_campaign ();
  g_autoptr (SowRecord) record = sow_record_new_rematch (sow_game_get_record (game), 2);
  g_autoptr (SowGame) rematch = sow_game_new (SOW_TYPE_WORLD, record, NULL);
  const SowTank *before = sow_world_get_position (SOW_WORLD (game))->tanks;
  const SowTank *tank = sow_world_get_position (SOW_WORLD (rematch))->tanks;
  int left = 0;

  for (guint item = 0; item < SOW_N_ITEMS; item++)
    {
      left += before->stock[item];
      g_assert_cmpint (tank->stock[item], ==, 0);
    }
  g_assert_cmpint (left, >, 0);
  g_assert_cmpint (tank->score.money, ==, 1000);
}

static void
test_reloading_pays_nothing (void)
{
  g_autoptr (SowGame) game = play_campaign ();
  int money = sow_world_get_position (SOW_WORLD (game))->tanks[0].score.money;

  for (int i = 0; i < 3; i++)
    {
      g_autoptr (SowGame) reloaded =
          sow_game_new (SOW_TYPE_WORLD, sow_game_get_record (game), NULL);

      g_set_object (&game, reloaded);
      g_assert_cmpint (sow_world_get_position (SOW_WORLD (game))->tanks[0].score.money, ==, money);
    }
}

static void
test_money_does_not_overflow (void)
{
  SowPosition position = field_get_position (SOW_MODE_BATTLE);
  SowTank *tank = &position.tanks[0];

  position.settings.supply = SOW_SUPPLY_SHOP;
  position.tanks[1].health = 1;
  tank->score.money = SOW_MAX_MONEY - 1;
  sow_rules_apply (&position, &(SowMove){ SOW_MOVE_FIRE, { 45, 455 } }, NULL, NULL);
  g_assert_cmpint (tank->score.money, ==, SOW_MAX_MONEY);

  position.phase = SOW_PHASE_SHOP;
  tank->stock[SOW_ITEM_HEAVY] = SOW_MAX_STOCK;
  g_assert_false (
      sow_move_check (&(SowMove){ SOW_MOVE_BUY, .item = SOW_ITEM_HEAVY }, &position, NULL));
}

/* No velocity carries over this wall, against this wind and gravity. */
static void
test_computers_keep_to_the_limits (void)
{
  SowRandom random;

  sow_random_init (&random, 1);

  for (guint gunner = 0; sow_gunner_get_catalog ()->get_kind (gunner) != NULL; gunner++)
    for (int i = 0; i < 20; i++)
      {
        SowPosition position = field_get_position (SOW_MODE_BATTLE);
        SowMove move;

        for (int point = 36; point < 60; point++)
          position.terrain.y[point] = SOW_GROUND_TOP;
        position.settings.gravity = SOW_MAX_GRAVITY;
        position.wind = -SOW_MAX_WIND;
        position.driven = TRUE;
        position.tanks[0].aim = (SowAim){ 80, 1000 };
        position.tanks[0].memory = (SowMemory){ 1, -SOW_MAX_WIND, 30 };

        move = sow_gunner_choose (gunner, &position, &random);
        g_assert_cmpint (move.kind, ==, SOW_MOVE_FIRE);
        g_assert_cmpfloat (move.aim.velocity, <=, 1000);
        g_assert_true (sow_move_check (&move, &position, NULL));
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/artillery/faults/speed-on-fast-screens", test_speed_on_fast_screens);
  g_test_add_func ("/artillery/faults/direct-hit-hurts", test_direct_hit_hurts);
  g_test_add_func ("/artillery/faults/launch-clears-own-tank", test_launch_clears_own_tank);
  g_test_add_func ("/artillery/faults/shell-comes-down", test_shell_comes_down);
  g_test_add_func ("/artillery/faults/every-shot-ends", test_every_shot_ends);
  g_test_add_func ("/artillery/faults/chain-of-explosions-ends", test_chain_of_explosions_ends);
  g_test_add_func ("/artillery/faults/computers-do-not-miss-for-ever",
                   test_computers_do_not_miss_for_ever);
  g_test_add_func ("/artillery/faults/one-press-fires-once", test_one_press_fires_once);
  g_test_add_func ("/artillery/faults/new-match-starts-afresh", test_new_match_starts_afresh);
  g_test_add_func ("/artillery/faults/reloading-pays-nothing", test_reloading_pays_nothing);
  g_test_add_func ("/artillery/faults/money-does-not-overflow", test_money_does_not_overflow);
  g_test_add_func ("/artillery/faults/computers-keep-to-the-limits",
                   test_computers_keep_to_the_limits);

  return g_test_run ();
}
