/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>

#include "field.h"

/* What makes each of the later weapons and defences different. Ada at 112 fires at Bob at 912. */

static const SowMove pass = { SOW_MOVE_FIRE, { 120, 1000 } };

static SowMove
aim_lob (const SowPosition *position, SowItem weapon, double x)
{
  return (SowMove){ SOW_MOVE_FIRE, field_aim_at (position, 65, x, 668), weapon };
}

/* Puts Bob at @x, where there is room on both sides of him. */
static SowPosition
set_scene_at (double x)
{
  SowPosition position = field_set_scene ();

  position.tanks[1].base.x = x;

  return position;
}

static void
test_tracer (void)
{
  SowPosition position = field_set_scene ();

  position.tanks[1].deflector = TRUE;
  field_apply (&position, aim_lob (&position, SOW_ITEM_TRACER, 912));

  g_assert_cmpuint (position.seat, ==, 0);
  g_assert_cmpint (position.turns + position.tanks[0].score.shots, ==, 0);
  g_assert_cmpint (position.tanks[1].health, ==, 100);
  g_assert_true (position.tanks[1].deflector);
  g_assert_cmpfloat_with_epsilon (position.tanks[0].memory.reach, 800, 30);
}

static void
test_beam (void)
{
  SowPosition position = field_set_scene ();
  SowPosition behind_hill = position;

  /* Neither wind nor gravity nor its velocity matters. */
  position.wind = -60;
  g_assert_cmpint (field_fire (&position, (SowAim){ 0, 50 }, SOW_ITEM_BEAM)->damage[1].lost, ==,
                   36);

  /* At its height of 40 this hill is 300 thick, which costs 3% for every 30. */
  field_add_ridge (&behind_hill, 500, 160, 200);
  g_assert_cmpint (field_fire (&behind_hill, (SowAim){ 0, 50 }, SOW_ITEM_BEAM)->damage[1].lost, ==,
                   36 * 70 / 100);
}

static void
test_homing (void)
{
  SowPosition position = field_set_scene ();

  for (int x = 792; x < 1024; x += 220)
    {
      g_assert_cmpint (field_try_lob (position, SOW_ITEM_SHELL, x), ==, 0);
      g_assert_cmpint (field_try_lob (position, SOW_ITEM_HOMING, x), ==, 24);
    }
  g_assert_cmpint (field_try_lob (position, SOW_ITEM_HOMING, 500), ==, 0);
}

static void
test_nuke (void)
{
  SowPosition position = field_set_scene ();

  g_assert_cmpint (field_try_lob (position, SOW_ITEM_NUKE, 730), ==, 40);
  g_assert_cmpint (field_try_lob (position, SOW_ITEM_NUKE, 700), ==, 0);
  g_assert_cmpint (field_lob (&position, SOW_ITEM_NUKE, 280)->damage[0].lost, ==, 40);
}

static void
test_pinpoint (void)
{
  SowPosition position = field_set_scene ();

  position.tanks[1].shield = 30;
  g_assert_cmpint (field_try_lob (position, SOW_ITEM_PINPOINT, 912), ==, 55);
  g_assert_cmpint (field_try_lob (position, SOW_ITEM_PINPOINT, 875), ==, 0);
}

static void
test_quake (void)
{
  SowPosition position = field_set_scene ();

  field_lob (&position, SOW_ITEM_BUILDER, 912);
  position.tanks[1].shield = 30;

  /* It reaches Bob under his heap and his shield, from 200 away, and brings the heap down. */
  g_assert_cmpfloat (sow_terrain_get_y (&position.terrain, 860), <, 620);
  g_assert_cmpint (field_try_lob (position, SOW_ITEM_QUAKE, 687), ==, 8);
  field_lob (&position, SOW_ITEM_QUAKE, 780);
  g_assert_cmpfloat (sow_terrain_get_y (&position.terrain, 860), >, 650);
}

static void
test_shove (void)
{
  SowPosition position = set_scene_at (600);
  SowPosition on_ice = position;
  SowPosition by_cliff = position;

  field_lob (&position, SOW_ITEM_SHOVE, 600);
  g_assert_cmpfloat_with_epsilon (position.tanks[1].base.x, 600 + 170, 5);
  g_assert_cmpfloat (sow_terrain_get_y (&position.terrain, 600), ==, 668);

  on_ice.settings.landscape = SOW_LANDSCAPE_SNOW;
  field_lob (&on_ice, SOW_ITEM_SHOVE, 600);
  g_assert_cmpfloat_with_epsilon (on_ice.tanks[1].base.x, 600 + 340, 10);

  for (int point = 165; point < by_cliff.terrain.n_points; point++)
    by_cliff.terrain.y[point] = 748;
  g_assert_cmpint (field_try_lob (by_cliff, SOW_ITEM_SHOVE, 600), >, 14 + 15);
}

static void
test_hail (void)
{
  SowPosition position = field_set_scene ();
  SowTerrain before = position.terrain;
  const SowShot *shot = field_lob (&position, SOW_ITEM_HAIL, 810);

  g_assert_cmpuint (shot->shells->len, ==, 1 + 1 + 24);
  g_assert_cmpint (shot->damage[1].lost, >=, 16);
  g_assert_true (sow_terrain_range_is_empty (sow_terrain_compare (&before, &position.terrain)));
}

static void
test_mine (void)
{
  SowPosition position = field_set_scene ();
  SowPosition fled;

  field_apply (&position, aim_lob (&position, SOW_ITEM_MINE, 867));
  g_assert_cmpuint (position.n_mines, ==, 1);
  g_assert_cmpint (position.tanks[1].health, ==, 100);
  g_assert_cmpfloat (sow_position_plan_drive (&position, -100), >, 890);
  fled = position;

  /* Bob stays, 20 from it. The damage is Ada's, though the shot is his. */
  field_apply (&position, pass);
  g_assert_cmpuint (position.n_mines, ==, 0);
  g_assert_cmpint (ABS (position.tanks[1].health - (100 - 35)), <=, 2);
  g_assert_cmpint (position.tanks[0].score.damage, ==, 100 - position.tanks[1].health);

  field_apply (&fled, (SowMove){ SOW_MOVE_DRIVE, .distance = 50 });
  field_apply (&fled, pass);
  g_assert_cmpint (fled.tanks[1].health, ==, 100);
  g_assert_cmpuint (fled.n_mines, ==, 1);

  /* A blast that cannot reach him sets off the mine, which can. */
  g_assert_cmpint (field_try_lob (fled, SOW_ITEM_SHELL, 840), >, 0);
}

static void
test_wall (void)
{
  SowPosition position = field_set_scene ();

  field_lob (&position, SOW_ITEM_WALL, 500);
  g_assert_cmpfloat (sow_terrain_get_y (&position.terrain, 500), ==, 668 - 170);
  g_assert_cmpfloat (sow_terrain_get_y (&position.terrain, 470), ==, 668);

  /* It rises beside a tank that it hits. */
  field_lob (&position, SOW_ITEM_WALL, 912);
  g_assert_cmpfloat (sow_terrain_get_y (&position.terrain, 862), ==, 668 - 170);
  g_assert_false (sow_position_is_buried (&position, 1));
}

static void
test_tunnel (void)
{
  SowPosition position = field_set_scene ();
  SowAim flat = field_aim_at (&position, 10, 912, 643);

  field_add_ridge (&position, 620, 130, 150);
  g_assert_cmpint (sow_flight_predict (&position, 0, flat, NULL).target, ==, -1);
  field_lob (&position, SOW_ITEM_TUNNEL, 480);
  g_assert_cmpfloat_with_epsilon (sow_terrain_get_y (&position.terrain, 620), 668 - 130 + 90, 1);
  g_assert_cmpint (sow_flight_predict (&position, 0, flat, NULL).target, ==, 1);
}

static void
test_boomerang (void)
{
  SowPosition position = field_set_scene ();
  const SowShell *shell =
      sow_shot_get_shell (field_fire (&position, (SowAim){ 60, 700 }, SOW_ITEM_BOOMERANG), 0);

  /* It sets off from 137 at 350 against a pull of 110, and falls after 4.18 s. */
  g_assert_cmpfloat_with_epsilon (shell->blast.place.x, 137 + 350 * 4.18 - 55 * 4.18 * 4.18, 5);
  g_assert_cmpfloat (shell->body.velocity.x, <, -100);
}

static void
test_leech (void)
{
  SowPosition position = field_set_scene ();

  position.tanks[0].health = 70;
  field_lob (&position, SOW_ITEM_LEECH, 912);
  g_assert_cmpint (position.tanks[0].health, ==, 70 + 22);
  field_lob (&position, SOW_ITEM_LEECH, 912);
  g_assert_cmpint (position.tanks[0].health, ==, 100);
  g_assert_cmpint (position.tanks[1].health, ==, 100 - 2 * 22);
}

static void
test_teleport (void)
{
  SowPosition position = field_set_scene ();
  SowPosition crowded = position;

  field_add_ridge (&position, 500, 100, 200);
  field_lob (&position, SOW_ITEM_TELEPORT, 450);
  g_assert_cmpfloat_with_epsilon (position.tanks[0].base.x, 450, 4);
  g_assert_cmpfloat_with_epsilon (position.tanks[0].base.y, 668 - 75, 3);

  field_lob (&crowded, SOW_ITEM_TELEPORT, 912);
  g_assert_cmpfloat (crowded.tanks[0].base.x, ==, 912 - 50);
}

static void
test_diver (void)
{
  SowPosition position = set_scene_at (600);

  g_assert_cmpint (field_try_lob (position, SOW_ITEM_DIVER, 1000), ==, 22);
  g_assert_cmpint (field_try_lob (position, SOW_ITEM_DIVER, 500), ==, 0);
}

static void
test_hopper (void)
{
  SowPosition position = field_set_scene ();
  const SowShot *shot = field_lob (&position, SOW_ITEM_HOPPER, 400);

  g_assert_cmpuint (shot->shells->len, ==, 3);
  for (guint i = 0; i < 3; i++)
    g_assert_cmpfloat_with_epsilon (sow_shot_get_shell (shot, i)->blast.place.x, 400 + 68 * i, 6);
}

static void
test_repair (void)
{
  SowPosition position = field_set_scene ();
  SowMove repair = sow_move_for_defence (SOW_ITEM_REPAIR, 0);

  field_assert_refused (&position, repair, "The tank needs no repair");
  position.tanks[0].health = 50;
  position.tanks[0].stock[SOW_ITEM_REPAIR] = 2;
  field_apply (&position, repair);
  g_assert_cmpint (position.tanks[0].health, ==, 80);
  field_apply (&position, repair);
  g_assert_cmpint (position.tanks[0].health, ==, 100);
  g_assert_cmpuint (position.seat, ==, 0);
}

static void
test_deflector (void)
{
  SowPosition position = field_set_scene ();
  const SowShot *shot;

  position.tanks[1].deflector = TRUE;
  g_assert_cmpint (field_try_lob (position, SOW_ITEM_SHELL, 870), >, 0);

  shot = field_lob (&position, SOW_ITEM_SHELL, 912);
  g_assert_cmpint (shot->damage[1].lost, ==, 0);
  g_assert_cmpfloat (sow_shot_get_shell (shot, 0)->blast.place.x, <, 500);
  g_assert_cmpint (field_try_lob (position, SOW_ITEM_SHELL, 912), ==, 25);
}

static void
test_jump (void)
{
  SowPosition position = field_set_scene ();

  field_lob (&position, SOW_ITEM_WALL, 200);
  g_assert_cmpfloat (sow_position_plan_drive (&position, 120), <, 180);

  field_apply (&position, sow_move_for_defence (SOW_ITEM_JUMP, 1000));
  g_assert_cmpfloat (position.tanks[0].base.x, ==, 112 + 300);
  g_assert_cmpuint (position.seat, ==, 0);
  field_assert_refused (&position, sow_move_for_defence (SOW_ITEM_JUMP, 100),
                        "“Jump” is out of stock");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/artillery/arsenal/tracer", test_tracer);
  g_test_add_func ("/artillery/arsenal/beam", test_beam);
  g_test_add_func ("/artillery/arsenal/homing", test_homing);
  g_test_add_func ("/artillery/arsenal/nuke", test_nuke);
  g_test_add_func ("/artillery/arsenal/pinpoint", test_pinpoint);
  g_test_add_func ("/artillery/arsenal/quake", test_quake);
  g_test_add_func ("/artillery/arsenal/shove", test_shove);
  g_test_add_func ("/artillery/arsenal/hail", test_hail);
  g_test_add_func ("/artillery/arsenal/mine", test_mine);
  g_test_add_func ("/artillery/arsenal/wall", test_wall);
  g_test_add_func ("/artillery/arsenal/tunnel", test_tunnel);
  g_test_add_func ("/artillery/arsenal/boomerang", test_boomerang);
  g_test_add_func ("/artillery/arsenal/leech", test_leech);
  g_test_add_func ("/artillery/arsenal/teleport", test_teleport);
  g_test_add_func ("/artillery/arsenal/diver", test_diver);
  g_test_add_func ("/artillery/arsenal/hopper", test_hopper);
  g_test_add_func ("/artillery/arsenal/repair", test_repair);
  g_test_add_func ("/artillery/arsenal/deflector", test_deflector);
  g_test_add_func ("/artillery/arsenal/jump", test_jump);

  return g_test_run ();
}
