/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>

#include "artillery/gunners/sow-gunnery.h"
#include "field.h"

/* Craters, how tanks stand, and the layouts of the fields and the landscapes. */

static SowPosition
draw_opening (SowFieldSize size, guint seed)
{
  static const char *const crowds[] = { "ace ace", "ace ace ace ace",
                                        "ace ace ace ace ace ace ace ace" };
  g_autoptr (GListModel) players = field_new_players (crowds[seed % (size + 1)]);
  SowWorldSettings settings = field_get_usual_settings (SOW_MODE_BATTLE, size);
  SowPosition position;

  settings.ground = seed % 5;
  settings.landscape = seed / 5 % SOW_N_LANDSCAPES;
  sow_position_begin_match (&position, &settings, players, 0, seed);

  return position;
}

static gboolean
can_reach (const SowPosition *position, guint target)
{
  for (int elevation = 5; elevation < 90; elevation++)
    {
      SowAim aim;

      sow_gunnery_solve (position, sow_tank_get_centre (&position->tanks[target]), elevation,
                         position->wind, &aim);
      if (sow_tank_get_distance (&position->tanks[target],
                                 sow_flight_predict (position, position->seat, aim, NULL).end) < 22)
        return TRUE;
    }

  return FALSE;
}

/* Bob stands on a shelf, with the flood to his right. */
static SowPosition
set_shore (SowLandscapeKind landscape)
{
  SowPosition position = field_set_scene ();

  position.settings.landscape = landscape;
  for (int point = 0; point < position.terrain.n_points; point++)
    position.terrain.y[point] = point < 170 ? 650 : 700;
  sow_position_set_down (&position, 0, 112);
  sow_position_set_down (&position, 1, 640);

  return position;
}

static void
test_craters_stay_round (void)
{
  SowPosition position = field_set_scene ();
  SowPoint centre = sow_shot_get_shell (field_lob (&position, SOW_ITEM_HEAVY, 500), 0)->blast.place;

  field_lob (&position, SOW_ITEM_BUILDER, 750);
  for (int x = 428; x <= 572; x += 4)
    g_assert_cmpfloat_with_epsilon (hypot (x - centre.x, position.terrain.y[x / 4] - centre.y), 80,
                                    0.2);
}

static void
test_only_loose_earth_slides (void)
{
  SowPosition position = field_set_scene ();

  field_lob (&position, SOW_ITEM_WALL, 500);
  field_lob (&position, SOW_ITEM_BUILDER, 440);
  g_assert_cmpfloat (sow_terrain_get_y (&position.terrain, 366), <, 668);
  g_assert_cmpfloat (sow_terrain_get_y (&position.terrain, 516), <=, 668 - 170);
  g_assert_cmpfloat (sow_terrain_get_y (&position.terrain, 530), ==, 668);
}

static void
test_tanks_rest_on_their_tracks (void)
{
  SowPosition position = field_set_scene ();

  field_add_ridge (&position, 712, 200, 400);
  g_assert_cmpfloat_with_epsilon (position.tanks[1].base.y, 568, 0.3);
  g_assert_cmpfloat_with_epsilon (sow_position_get_lean (&position, 1), 0.5, 0.02);

  /* A spike does not hold it up, and is flattened. */
  position = field_set_scene ();
  field_add_ridge (&position, 912, 60, 8);
  g_assert_cmpfloat (position.tanks[1].base.y, ==, 668);
  g_assert_cmpfloat (sow_terrain_get_y (&position.terrain, 912), ==, 668);
}

static void
test_buried_tanks_dig_out (void)
{
  SowPosition position = field_set_scene ();

  field_lob (&position, SOW_ITEM_BUILDER, 912);
  position.seat = 1;
  field_assert_refused (&position, (SowMove){ SOW_MOVE_DRIVE, .distance = -10 },
                        "The tank is buried: shoot or jump your way out");

  g_assert_cmpint (field_fire (&position, (SowAim){ 70, 500 }, SOW_ITEM_SHELL)->damage[1].lost, <,
                   10);
  g_assert_cmpint (sow_flight_predict (&position, 1, (SowAim){ 70, 500 }, NULL).range, >, 300);
}

static void
test_sea_drowns (void)
{
  SowPosition position = set_shore (SOW_LANDSCAPE_COAST);

  position.seat = 1;
  g_assert_cmpfloat (sow_position_plan_drive (&position, 100), <, 660);
  position.seat = 0;
  g_assert_true (field_lob (&position, SOW_ITEM_SHOVE, 640)->damage[1].sunk);
  g_assert_cmpint (position.tanks[1].health, ==, 0);
}

static void
test_lava_burns (void)
{
  SowPosition position = set_shore (SOW_LANDSCAPE_VOLCANO);
  int dry = field_try_lob (set_shore (SOW_LANDSCAPE_FARM), SOW_ITEM_SHOVE, 640);

  g_assert_cmpint (field_lob (&position, SOW_ITEM_SHOVE, 640)->damage[1].lost, ==, dry + 20);
  g_assert_cmpint (field_lob (&position, SOW_ITEM_SHELL, 300)->damage[1].lost, ==, 0);
  position.seat = 1;
  g_assert_cmpint (field_fire (&position, (SowAim){ 70, 400 }, SOW_ITEM_SHELL)->damage[1].lost, ==,
                   20);
}

static void
test_moon (void)
{
  SowPosition position = field_set_scene ();

  position.settings.landscape = SOW_LANDSCAPE_MOON;

  /* The muzzle's tip is 90 up: 75 t² - (300 + 0.625) t - 90 = 0, were Ada not in the way. */
  position.tanks[0].health = 0;
  g_assert_cmpfloat_with_epsilon (sow_flight_predict (&position, 0, (SowAim){ 90, 300 }, NULL).time,
                                  4.288, 0.01);
}

static void
test_everyone_is_in_reach (void)
{
  for (SowFieldSize size = SOW_FIELD_MEDIUM; size <= SOW_FIELD_WIDE; size++)
    for (guint seed = 0; seed < (g_test_thorough () ? 600u : 30u); seed++)
      {
        SowPosition position = draw_opening (size, seed);
        int gale = position.settings.landscape == SOW_LANDSCAPE_MOON ? 30 : 60;

        position.settings.gravity = seed % 7 < 2 ? SOW_MAX_GRAVITY : SOW_NORMAL_GRAVITY;
        for (position.seat = 0; position.seat < position.n_tanks; position.seat++)
          for (guint target = 0; target < position.n_tanks; target++)
            for (position.wind = -gale; position.wind <= gale && target != position.seat;
                 position.wind += 2 * gale)
              if (!can_reach (&position, target))
                g_test_fail_printf ("Field %u, seed %u, wind %d: %u cannot reach %u", size, seed,
                                    position.wind, position.seat, target);
      }
}

/* Tanks begin on dry land, and the starting aim hardly ever hits. */
static void
test_openings (void)
{
  for (SowFieldSize size = 0; size < SOW_N_FIELD_SIZES; size++)
    {
      guint hits = 0;

      for (guint seed = 0; seed < 120; seed++)
        {
          SowPosition position = draw_opening (size, seed);

          g_assert_true (sow_position_check (&position, NULL));
          for (guint seat = 0; seat < position.n_tanks; seat++)
            g_assert_cmpfloat (position.tanks[seat].base.y, <,
                               sow_position_get_flood_level (&position) - 50);
          hits += field_fire (&position, position.tanks[0].aim, SOW_ITEM_SHELL)->dealt[0] > 0;
        }

      g_assert_cmpuint (hits, <=, 2);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/artillery/ground/craters-stay-round", test_craters_stay_round);
  g_test_add_func ("/artillery/ground/only-loose-earth-slides", test_only_loose_earth_slides);
  g_test_add_func ("/artillery/ground/tanks-rest-on-their-tracks", test_tanks_rest_on_their_tracks);
  g_test_add_func ("/artillery/ground/buried-tanks-dig-out", test_buried_tanks_dig_out);
  g_test_add_func ("/artillery/ground/sea-drowns", test_sea_drowns);
  g_test_add_func ("/artillery/ground/lava-burns", test_lava_burns);
  g_test_add_func ("/artillery/ground/moon", test_moon);
  g_test_add_func ("/artillery/ground/everyone-is-in-reach", test_everyone_is_in_reach);
  g_test_add_func ("/artillery/ground/openings", test_openings);

  return g_test_run ();
}
