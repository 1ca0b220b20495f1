/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>

#include "field.h"

static SowTerrain
generate (SowGround style, guint64 seed)
{
  SowTerrain terrain;
  SowRandom random;

  sow_random_init (&random, seed);
  sow_terrain_generate (&terrain, &(SowField) SOW_STANDARD_FIELD, style, &random);

  return terrain;
}

static double
measure_earth (const SowTerrain *terrain)
{
  double area = 0;

  for (int i = 0; i < terrain->n_points; i++)
    area += (768 - terrain->y[i]) * 4;

  return area;
}

static double
find_steepest (const SowTerrain *terrain)
{
  double steepest = 0;

  for (int i = 1; i < terrain->n_points; i++)
    steepest = fmax (steepest, fabs (terrain->y[i] - terrain->y[i - 1]) / 4);

  return steepest;
}

static void
test_styles (void)
{
  for (guint seed = 0; seed < 50; seed++)
    {
      SowTerrain hills = generate (SOW_GROUND_HILLS, seed);
      SowTerrain same = generate (SOW_GROUND_HILLS, seed);
      SowTerrain other = generate (SOW_GROUND_HILLS, seed + 1);
      SowTerrain mountain = generate (SOW_GROUND_MOUNTAIN, seed);
      SowTerrain valley = generate (SOW_GROUND_VALLEY, seed);
      SowTerrain mesas = generate (SOW_GROUND_MESAS, seed);

      g_assert_true (sow_terrain_range_is_empty (sow_terrain_compare (&hills, &same)));
      g_assert_false (sow_terrain_range_is_empty (sow_terrain_compare (&hills, &other)));
      g_assert_cmpfloat (find_steepest (&hills), <, 1.5);
      g_assert_cmpfloat (find_steepest (&mesas), >, 1.5);
      g_assert_cmpfloat (mountain.y[128], <, MIN (mountain.y[20], mountain.y[236]) - 200);
      g_assert_cmpfloat (valley.y[128], >, MAX (valley.y[20], valley.y[236]) + 150);
    }
}

static void
test_dig_and_pile (void)
{
  SowTerrain terrain = generate (SOW_GROUND_FLAT, 0);
  double before = measure_earth (&terrain);

  sow_terrain_dig (&terrain, (SowPoint){ 200, 500 }, 60);
  g_assert_cmpfloat (measure_earth (&terrain), ==, before);

  sow_terrain_dig (&terrain, (SowPoint){ 200, 668 }, 60);
  g_assert_cmpfloat_with_epsilon (before - measure_earth (&terrain), G_PI * 60 * 60 / 2, 60);
  g_assert_cmpfloat (sow_terrain_get_y (&terrain, 200), ==, 728);

  sow_terrain_dig (&terrain, (SowPoint){ 200, 728 }, 60);
  g_assert_cmpfloat (sow_terrain_get_y (&terrain, 200), ==, 748);

  for (int i = 0; i < 10; i++)
    sow_terrain_pile (&terrain, (SowPoint){ 1024, 600 }, 60);
  g_assert_cmpfloat (sow_terrain_get_y (&terrain, 1024), ==, SOW_GROUND_TOP);
}

static void
test_loose_earth_settles (void)
{
  SowTerrain terrain = generate (SOW_GROUND_FLAT, 0);
  SowTerrainRange loose = sow_terrain_pile (&terrain, (SowPoint){ 500, 668 }, 60);
  double before = measure_earth (&terrain);

  g_assert_cmpfloat (find_steepest (&terrain), >, 5);

  for (int step = 0; !sow_terrain_range_is_empty (loose); step++)
    {
      g_assert_cmpint (step, <, 3 * 120);
      loose = sow_terrain_slide (&terrain, loose, NULL);
    }

  g_assert_cmpfloat (find_steepest (&terrain), <=, 1.25);
  g_assert_cmpfloat (measure_earth (&terrain), ==, before);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/artillery/terrain/styles", test_styles);
  g_test_add_func ("/artillery/terrain/dig-and-pile", test_dig_and_pile);
  g_test_add_func ("/artillery/terrain/loose-earth-settles", test_loose_earth_settles);

  return g_test_run ();
}
