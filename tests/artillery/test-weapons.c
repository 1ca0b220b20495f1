/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>

#include "field.h"

/* What makes each weapon different. The later ones are in test-arsenal.c. */

static void
test_shell (void)
{
  SowPosition position = field_set_scene ();

  /* Damage falls with distance, and there is always another. */
  g_assert_cmpint (field_try_lob (position, SOW_ITEM_SHELL, 912), ==, 25);
  g_assert_cmpint (field_try_lob (position, SOW_ITEM_SHELL, 875), >,
                   field_try_lob (position, SOW_ITEM_SHELL, 855));
  g_assert_cmpint (field_try_lob (position, SOW_ITEM_SHELL, 855), >, 0);
  g_assert_cmpint (field_try_lob (position, SOW_ITEM_SHELL, 835), ==, 0);

  field_lob (&position, SOW_ITEM_SHELL, 500);
  g_assert_true (sow_tank_has (&position.tanks[0], SOW_ITEM_SHELL));
  g_assert_cmpfloat_with_epsilon (sow_terrain_get_y (&position.terrain, 500), 668 + 44, 8);
}

static void
test_heavy (void)
{
  SowPosition position = field_set_scene ();

  g_assert_cmpint (field_try_lob (field_set_scene (), SOW_ITEM_HEAVY, 835), >, 10);
  g_assert_cmpint (field_try_lob (field_set_scene (), SOW_ITEM_HEAVY, 912), ==, 38);

  position.tanks[1].shield = 30;
  position.tanks[1].deflector = TRUE;
  g_assert_cmpint (field_try_lob (position, SOW_ITEM_HEAVY, 912), ==, 38);
}

static void
test_spread (void)
{
  SowPosition position = field_set_scene ();
  g_auto (SowShot) shot = { 0 };

  sow_shot_begin (&shot, &position, (SowAim){ 45, 350 }, SOW_ITEM_SPREAD, NULL);
  g_assert_cmpuint (shot.shells->len, ==, 3);

  sow_shot_finish (&shot);
  g_assert_cmpfloat (sow_shot_get_shell (&shot, 1)->blast.place.x, <,
                     sow_shot_get_shell (&shot, 0)->blast.place.x - 25);
  g_assert_cmpfloat (sow_shot_get_shell (&shot, 2)->blast.place.x, >,
                     sow_shot_get_shell (&shot, 0)->blast.place.x + 25);
}

static void
test_splitter (void)
{
  SowPosition position = field_set_scene ();
  g_auto (SowShot) shot = { 0 };

  sow_shot_begin (&shot, &position, (SowAim){ 30, 400 }, SOW_ITEM_SPLITTER, NULL);
  while (shot.shells->len == 1)
    g_assert_true (sow_shot_step (&shot));

  /* It climbs at 200, which a gravity of 300 takes away in 80 steps. */
  g_assert_cmpint (ABS (shot.steps - 80), <=, 1);
  sow_shot_finish (&shot);
  g_assert_cmpuint (shot.shells->len, ==, 5);
  g_assert_cmpfloat (sow_shot_get_shell (&shot, 4)->blast.place.x -
                         sow_shot_get_shell (&shot, 1)->blast.place.x,
                     >, 100);
}

static void
test_cluster (void)
{
  SowPosition position = field_set_scene ();
  g_auto (SowShot) shot = { 0 };

  sow_shot_begin (&shot, &position, field_aim_at (&position, 60, 500, 668), SOW_ITEM_CLUSTER, NULL);
  while (shot.shells->len == 1)
    g_assert_true (sow_shot_step (&shot));

  g_assert_cmpfloat_with_epsilon (sow_shot_get_shell (&shot, 0)->blast.place.y, 668, 1e-9);
  sow_shot_finish (&shot);
  g_assert_cmpuint (shot.shells->len, ==, 7);
  g_assert_cmpfloat (sow_shot_get_shell (&shot, 1)->blast.place.x, <, 440);
  g_assert_cmpfloat (sow_shot_get_shell (&shot, 6)->blast.place.x, >, 560);
}

static void
test_bouncer (void)
{
  SowPosition position = field_set_scene ();
  g_auto (SowShot) shot = { 0 };
  int bounces = 0;
  gboolean falling = FALSE;

  sow_shot_begin (&shot, &position, field_aim_at (&position, 65, 400, 668), SOW_ITEM_BOUNCER, NULL);
  while (sow_shot_step (&shot))
    {
      bounces += falling && sow_shot_get_shell (&shot, 0)->body.velocity.y < 0;
      falling = sow_shot_get_shell (&shot, 0)->body.velocity.y > 0;
    }

  g_assert_cmpint (bounces, ==, 3);
  g_assert_cmpfloat (sow_shot_get_shell (&shot, 0)->blast.place.x, >, 500);
  g_assert_cmpfloat (sow_terrain_get_y (&position.terrain, 400), ==, 668);
}

static void
test_roller (void)
{
  SowPosition position = field_set_scene ();

  field_add_ridge (&position, 600, 150, 280);
  g_assert_cmpint (field_try_lob (position, SOW_ITEM_SHELL, 640), ==, 0);
  g_assert_cmpint (field_try_lob (position, SOW_ITEM_ROLLER, 640), ==, 27);

  /* On the near flank it comes back. */
  g_assert_cmpfloat (
      sow_shot_get_shell (field_lob (&position, SOW_ITEM_ROLLER, 450), 0)->blast.place.x, <, 400);
}

static void
test_burrower (void)
{
  SowPosition position = field_set_scene ();
  const SowShot *shot;

  field_add_ridge (&position, 820, 70, 60);
  g_assert_cmpint (field_try_lob (position, SOW_ITEM_SHELL, 765), ==, 0);

  shot = field_lob (&position, SOW_ITEM_BURROWER, 765);
  g_assert_cmpint (shot->damage[1].lost, >, 15);
  g_assert_cmpfloat (sow_shot_get_shell (shot, 0)->blast.place.y, >, 668);
  g_assert_cmpfloat (sow_terrain_get_y (&position.terrain, 820), <, 640);
}

static void
test_fire (void)
{
  SowPosition position = field_set_scene ();
  SowTerrain before;
  const SowShot *shot;

  field_add_ridge (&position, 700, 150, 180);
  before = position.terrain;
  position.tanks[1].shield = SOW_FULL_SHIELD;

  /* From the flank it runs down to Bob and under his shield, and leaves the ground as it was. */
  shot = field_lob (&position, SOW_ITEM_FIRE, 790);
  g_assert_cmpint (shot->damage[1].lost, >, 10);
  g_assert_cmpint (position.tanks[1].shield, ==, SOW_FULL_SHIELD);
  g_assert_true (sow_terrain_range_is_empty (sow_terrain_compare (&before, &position.terrain)));
}

static void
test_builder (void)
{
  SowPosition position = field_set_scene ();
  SowAim flat = field_aim_at (&position, 5, 912, 643);

  g_assert_cmpint (sow_flight_predict (&position, 0, flat, NULL).target, ==, 1);
  g_assert_cmpint (field_lob (&position, SOW_ITEM_BUILDER, 780)->damage[1].lost, ==, 0);
  g_assert_cmpint (sow_flight_predict (&position, 0, flat, NULL).outcome, ==, SOW_OUTCOME_GROUND);

  /* It buries a tank, which a shell then hardly reaches. */
  field_lob (&position, SOW_ITEM_BUILDER, 912);
  g_assert_cmpfloat (position.tanks[1].base.y, ==, 668);
  g_assert_true (sow_position_is_buried (&position, 1));
  g_assert_cmpint (field_try_lob (position, SOW_ITEM_SHELL, 912), <, 5);
  g_assert_true (sow_position_check (&position, NULL));
}

static void
test_remover (void)
{
  SowPosition position = field_set_scene ();

  field_add_ridge (&position, 500, 80, 80);
  field_lob (&position, SOW_ITEM_REMOVER, 500);
  g_assert_cmpfloat (sow_terrain_get_y (&position.terrain, 500), >=, 668);

  /* It does no harm of its own, however near. */
  position.tanks[1].stock[SOW_ITEM_PARACHUTE] = 1;
  g_assert_cmpint (field_lob (&position, SOW_ITEM_REMOVER, 870)->damage[1].lost, ==, 0);
}

static void
test_air_strike (void)
{
  SowPosition position = field_set_scene ();
  g_auto (SowShot) shot = { 0 };

  sow_shot_begin (&shot, &position, field_aim_at (&position, 10, 500, 668), SOW_ITEM_AIR_STRIKE,
                  NULL);
  while (shot.shells->len == 1)
    g_assert_true (sow_shot_step (&shot));

  g_assert_cmpuint (shot.shells->len, ==, 2);
  g_assert_cmpint (sow_shot_get_shell (&shot, 1)->motion, ==, SOW_MOTION_CRUISING);
  g_assert_cmpfloat (sow_terrain_get_y (&position.terrain, 500), ==, 668);

  sow_shot_finish (&shot);
  g_assert_cmpuint (shot.shells->len, ==, 2 + 5);
  for (int x = 410; x <= 590; x += 45)
    g_assert_cmpfloat (sow_terrain_get_y (&position.terrain, x), >, 690);
}

static void
test_many_shells (void)
{
  SowPosition position = field_set_scene ();
  g_auto (SowShot) shot = { 0 };

  sow_shot_begin (&shot, &position, (SowAim){ 45, 300 }, SOW_ITEM_SHELL, NULL);
  for (int i = 0; i < 200; i++)
    sow_shot_add_shell (&shot, SOW_ITEM_SHELL, (SowBody){ { 300 + 2 * i, -10 * i } });
  sow_shot_finish (&shot);

  g_assert_cmpuint (shot.shells->len, ==, 201);
  for (guint i = 0; i < shot.shells->len; i++)
    g_assert_cmpfloat (sow_shot_get_shell (&shot, i)->blast.radius, ==, 44);
}

static void
test_shield (void)
{
  SowPosition position = field_set_scene ();

  position.tanks[1].shield = 30;
  field_lob (&position, SOW_ITEM_BOUNCER, 912);
  g_assert_cmpint (position.tanks[1].shield, ==, 0);
  g_assert_cmpint (position.tanks[1].health, ==, 100 - (32 - 30));
}

static void
test_fall (void)
{
  SowPosition position = field_set_scene ();
  int lost = field_lob (&position, SOW_ITEM_REMOVER, 870)->damage[1].lost;

  g_assert_cmpfloat (position.tanks[1].base.y, >, 730);
  g_assert_cmpfloat_with_epsilon (lost, (position.tanks[1].base.y - 668 - 30) / 2, 1);

  /* A parachute is spent on such a fall, and not on a harmless one. */
  position = field_get_position (SOW_MODE_BATTLE);
  field_lob (&position, SOW_ITEM_SHELL, 872);
  g_assert_cmpfloat (position.tanks[1].base.y, >, 668);
  g_assert_cmpint (position.tanks[1].stock[SOW_ITEM_PARACHUTE], ==, 1);

  position = field_get_position (SOW_MODE_BATTLE);
  field_lob (&position, SOW_ITEM_REMOVER, 870);
  g_assert_cmpint (position.tanks[1].stock[SOW_ITEM_PARACHUTE], ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/artillery/weapons/shell", test_shell);
  g_test_add_func ("/artillery/weapons/heavy", test_heavy);
  g_test_add_func ("/artillery/weapons/spread", test_spread);
  g_test_add_func ("/artillery/weapons/splitter", test_splitter);
  g_test_add_func ("/artillery/weapons/cluster", test_cluster);
  g_test_add_func ("/artillery/weapons/bouncer", test_bouncer);
  g_test_add_func ("/artillery/weapons/roller", test_roller);
  g_test_add_func ("/artillery/weapons/burrower", test_burrower);
  g_test_add_func ("/artillery/weapons/fire", test_fire);
  g_test_add_func ("/artillery/weapons/builder", test_builder);
  g_test_add_func ("/artillery/weapons/remover", test_remover);
  g_test_add_func ("/artillery/weapons/air-strike", test_air_strike);
  g_test_add_func ("/artillery/weapons/many-shells", test_many_shells);
  g_test_add_func ("/artillery/weapons/shield", test_shield);
  g_test_add_func ("/artillery/weapons/fall", test_fall);

  return g_test_run ();
}
