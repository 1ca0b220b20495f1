/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>

#include "field.h"

/* Matches on fields other than the standard one. */

static const SowField wide = { .width = 3072,
                               .height = 1536,
                               .tank_size = 30,
                               .max_velocity = 1500 };
static const SowField small = { .width = 800, .height = 600, .tank_size = 20, .max_velocity = 700 };

static void
test_flight (void)
{
  SowWorldSettings settings = field_get_settings (SOW_MODE_BATTLE);
  SowPosition position;
  SowFlight flight;

  settings.field = wide;
  settings.places[1] = 3000;
  sow_position_begin_match (&position, &settings, NULL, 0, 1);

  /* The muzzle's tip is 21.21 ahead and 45.21 up: 150 t² - (565.69 + 1.25) t - 45.21 = 0. */
  flight = sow_flight_predict (&position, 0, (SowAim){ 45, 800 }, NULL);
  g_assert_cmpfloat_with_epsilon (flight.end.x, 112 + 21.21 + 565.69 * 3.8577, 0.1);
  g_assert_cmpfloat_with_epsilon (flight.end.y, 1436, 1e-9);

  /* A shell touches a tank of 30 when their centres are 19 apart. */
  flight = sow_flight_predict (&position, 0, field_aim_at (&position, 20, 2985, 1421), NULL);
  g_assert_cmpint (flight.target, ==, 1);
  g_assert_cmpfloat_with_epsilon (flight.end.x, 3000 - 19, 1e-9);

  flight = sow_flight_predict (&position, 0, (SowAim){ 45, 1500 }, NULL);
  g_assert_cmpint (flight.outcome, ==, SOW_OUTCOME_OUT);
  g_assert_cmpfloat_with_epsilon (flight.end.x, 3072, 1e-9);
}

static void
play_match (const SowField *field, guint seed)
{
  g_autoptr (GListModel) players = field_new_players ("ace veteran spotter recruit random");
  SowWorldSettings settings = sow_world_settings_default (SOW_MODE_BATTLE);
  g_autoptr (SowGame) game = NULL;
  g_autoptr (SowGame) reopened = NULL;
  g_autoptr (GError) error = NULL;
  const SowPosition *position;
  double rightmost = 0;

  settings.field = *field;
  settings.ground = seed % (SOW_GROUND_FLAT + 1);
  settings.sides = seed % (SOW_SIDES_WRAPPING + 1);
  game = field_new_world (&settings, players, seed);
  position = sow_world_get_position (SOW_WORLD (game));

  for (guint seat = 0; seat < position->n_tanks; seat++)
    rightmost = fmax (rightmost, position->tanks[seat].base.x);
  g_assert_cmpfloat (rightmost, >, 0.8 * field->width);

  while (!sow_game_get_over (game))
    {
      field_play_gunner (game);
      g_assert_cmpfloat (field_watch (game), <=, 20);
    }
  g_assert_cmpint (position->tanks[0].score.hits, >, 0);

  /* The record carries the field. */
  reopened = sow_game_new (SOW_TYPE_WORLD, sow_game_get_record (game), &error);
  g_assert_no_error (error);
  g_assert_true (sow_game_get_over (reopened));
  g_assert_cmpmem (&sow_world_get_position (SOW_WORLD (reopened))->settings.field, sizeof *field,
                   field, sizeof *field);
}

static void
test_matches (void)
{
  for (guint seed = 0; seed < 5; seed++)
    {
      play_match (&wide, seed);
      play_match (&small, seed);
    }
}

static void
test_impossible_fields (void)
{
  static const struct
  {
    SowField field;
    const char *message;
  } cases[] = {
    { { 5000, 768, 50, 1000 }, "*width*800 to 4096*" },
    { { 1023, 768, 50, 1000 }, "*width must be a multiple of 4" },
    { { 1024, 100, 50, 1000 }, "*height*600 to 2048*" },
    { { 1024, 768, 0, 1000 }, "*tank_size*20 to 50*" },
    { { 1024, 768, 50, 10 }, "*max_velocity*50 to 2000*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      SowWorldSettings settings = sow_world_settings_default (SOW_MODE_BATTLE);
      g_autoptr (GVariant) data = NULL;
      g_autoptr (GError) error = NULL;

      settings.field = cases[i].field;
      data = sow_world_settings_to_data (&settings);
      g_assert_false (sow_world_settings_from_data (&settings, data, &error));
      g_assert_true (g_pattern_match_simple (cases[i].message, error->message));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/artillery/fields/flight", test_flight);
  g_test_add_func ("/artillery/fields/matches", test_matches);
  g_test_add_func ("/artillery/fields/impossible", test_impossible_fields);

  return g_test_run ();
}
