/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>

#include "field.h"

/* Whole matches under every kind of settings. With "-m thorough" there are 10,000. */

static gboolean
touches_ground (const SowPosition *position, const SowTank *tank)
{
  for (int aside = -25; aside <= 25; aside += 5)
    if (sow_terrain_get_y (&position->terrain, tank->base.x + aside) <= tank->base.y + 0.01)
      return TRUE;

  return FALSE;
}

static void
assert_sound (const SowPosition *position)
{
  for (int i = 0; i < position->terrain.n_points; i++)
    g_assert_true (isfinite (position->terrain.y[i]));

  for (guint seat = 0; seat < position->n_tanks; seat++)
    {
      const SowTank *tank = &position->tanks[seat];

      g_assert_cmpfloat (tank->base.x, >=, 25);
      g_assert_cmpfloat (tank->base.x, <=, position->settings.field.width - 25);
      g_assert_cmpfloat (tank->base.y, >=, 50);
      g_assert_cmpfloat (tank->base.y, <=, position->settings.field.height);
      g_assert_true (touches_ground (position, tank));
      g_assert_cmpint (tank->health, <=, tank->full_health);
      g_assert_true (isfinite (tank->aim.angle + tank->aim.velocity + tank->memory.reach));
      g_assert_cmpint (MIN (MIN (tank->health, tank->shield), MIN (tank->fuel, tank->score.money)),
                       >=, 0);
      for (guint item = 0; item < SOW_N_ITEMS; item++)
        g_assert_cmpint (tank->stock[item], >=, 0);
    }
}

static void
play_match (guint64 seed, gboolean watched, guint *fired)
{
  g_autoptr (GListModel) players = NULL;
  g_autoptr (SowGame) game = NULL;
  SowWorldSettings settings;
  SowRandom random;

  sow_random_init (&random, seed);
  players = field_draw_match (&settings, &random);
  game = field_new_world (&settings, players, seed);

  while (!sow_game_get_over (game))
    {
      field_play_gunner (game);
      if (watched)
        g_assert_cmpfloat (field_watch (game), <=, 20);
      sow_game_settle (game);

      assert_sound (sow_world_get_position (SOW_WORLD (game)));
      g_assert_cmpuint (sow_record_get_n_events (sow_game_get_record (game)), <, 5000);
    }

  for (guint seat = 0; seat < SOW_MAX_TANKS; seat++)
    for (SowItem weapon = 0; weapon < SOW_N_WEAPONS; weapon++)
      *fired |= sow_world_get_figures (SOW_WORLD (game))->seats[seat].fired[weapon] << weapon;
}

static void
test_matches (void)
{
  guint n_matches = g_test_thorough () ? 10000 : 30;
  guint fired = 0;

  for (guint seed = 0; seed < n_matches; seed++)
    play_match (seed, seed % 10 == 0, &fired);

  g_assert_cmphex (fired, ==, (1u << SOW_N_WEAPONS) - 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/artillery/soak/matches", test_matches);

  return g_test_run ();
}
