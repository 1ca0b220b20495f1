/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>
#include <string.h>

#include "artillery/gunners/sow-gunner-arena.h"
#include "artillery/gunners/sow-gunner.h"
#include "artillery/rules/sow-rules.h"
#include "core/sow-error.h"
#include "field.h"

static SowMove
ask (const char *gunner, const SowPosition *position, guint64 seed)
{
  SowRandom random;

  sow_random_init (&random, seed);

  return sow_gunner_choose (sow_gunner_find (gunner), position, &random);
}

static SowTally
play_series (SowMode mode, const char *const *gunners, guint games, guint threads)
{
  SowWorldSettings settings = sow_world_settings_default (mode);
  g_autoptr (SowArena) arena = sow_gunner_arena_new (&settings);
  g_autoptr (SowJob) job = sow_job_new (threads, NULL);
  SowTally tally;

  g_assert_true (sow_arena_play (arena, gunners, games, 1, job, &tally, NULL));

  return tally;
}

/* The benchmark plays 1,000 a pair. */
static void
test_ladder (void)
{
  static const char *const ladder[] = { "random", "recruit", "spotter", "veteran", "ace" };

  for (guint i = 1; i < G_N_ELEMENTS (ladder); i++)
    {
      const char *pair[] = { ladder[i], ladder[i - 1], NULL };

      g_assert_cmpuint (play_series (SOW_MODE_BATTLE, pair, 50, 1).wins[0], >=, 31);
    }
}

/* Stands in for someone's first game: plain shells at the opening angle, no thought for the wind,
 * and after each miss some taps of the velocity keys, often far too few or too many. */
static SowMove
play_newcomer (const SowPosition *position, SowRandom *random)
{
  const SowTank *tank = &position->tanks[0];
  double short_by = position->tanks[1].base.x - tank->base.x - tank->memory.reach;
  SowAim aim = tank->aim;

  if (tank->memory.shots > 0)
    aim.velocity += 5 * round (short_by / 15 * sow_random_between (random, 0.1, 1.9));

  return (SowMove){ SOW_MOVE_FIRE, sow_aim_snap (aim, (SowAim){ 90, 1000 }) };
}

static void
test_newcomer_beats_recruit (void)
{
  guint n_matches = g_test_thorough () ? 1000 : 100;

  for (SowMode mode = SOW_MODE_CLASSIC; mode <= SOW_MODE_BATTLE; mode++)
    {
      SowWorldSettings settings = sow_world_settings_default (mode);
      guint wins = 0;

      for (guint seed = 0; seed < n_matches; seed++)
        {
          SowPosition position;
          SowRandom random;

          sow_random_init (&random, sow_seed_derive (seed, 1));
          sow_position_begin_match (&position, &settings, NULL, 0, seed);
          while (position.phase != SOW_PHASE_OVER)
            {
              SowMove move = position.seat == 0
                                 ? play_newcomer (&position, &random)
                                 : ask ("recruit", &position, sow_random_next (&random));

              sow_rules_apply (&position, &move, &random, NULL);
            }
          wins += sow_position_get_leaders (&position) == 1;
        }

      g_test_message ("The newcomer won %u of %u", wins, n_matches);
      g_assert_cmpuint (wins, >, n_matches / 2);
    }
}

/* The mean place at which a gunner's shots come down, with no tank in their way. */
static double
find_mean_landing (const char *gunner, SowPosition position)
{
  SowPosition empty = position;
  double sum = 0;

  empty.tanks[1].health = 0;
  for (guint seed = 0; seed < 200; seed++)
    sum += sow_flight_predict (&empty, 0, ask (gunner, &position, seed).aim, NULL).end.x;

  return sum / 200;
}

static void
test_wind_and_corrections (void)
{
  SowPosition position = field_get_position (SOW_MODE_BATTLE);

  position.tanks[1].base.x = 700;
  position.wind = -50;
  g_assert_cmpfloat (find_mean_landing ("recruit", position), <, 620);
  g_assert_cmpfloat (find_mean_landing ("spotter", position), <, 620);
  g_assert_cmpfloat_with_epsilon (find_mean_landing ("veteran", position), 700, 30);

  /* Once it has seen a shot fall, the spotter allows for what it could not work out. */
  sow_rules_apply (&position, &(SowMove){ SOW_MOVE_FIRE, { 50, 380 } }, NULL, NULL);
  position.seat = 0;
  g_assert_cmpfloat_with_epsilon (find_mean_landing ("spotter", position), 700, 30);
}

static void
test_veteran_clears_hills (void)
{
  SowPosition position = field_get_position (SOW_MODE_BATTLE);

  for (int point = 110; point < 140; point++)
    position.terrain.y[point] = 250;
  position.tanks[0].memory = (SowMemory){ 1, 0, 760 };
  memset (position.tanks[0].stock, 0, sizeof position.tanks[0].stock);

  g_assert_cmpfloat_with_epsilon (find_mean_landing ("veteran", position), 912, 40);
}

/* The benchmark plays far more rounds. */
static void
test_veteran_walks_shots_in (void)
{
  FieldPace duel = field_measure_pace (2, SOW_FIELD_MEDIUM, 40);

  g_assert_cmpfloat (duel.early_hits[0] + 0.15, <, duel.early_hits[1]);
  g_assert_cmpfloat (duel.early_hits[1], <, duel.early_hits[2]);
  g_assert_cmpfloat_with_epsilon (duel.hits, 0.55, 0.15);
  g_assert_cmpfloat_with_epsilon (duel.shots, 17, 7);
  g_assert_cmpfloat (field_measure_pace (8, SOW_FIELD_WIDE, 4).shots, >=, 40);
}

static void
test_gunners_get_out_of_traps (void)
{
  SowPosition mined = field_get_position (SOW_MODE_BATTLE);
  SowPosition buried = mined;
  SowMove move;

  mined.mines[mined.n_mines++] = (SowMine){ 90, 1 };
  move = ask ("spotter", &mined, 1);
  g_assert_cmpint (move.kind, ==, SOW_MOVE_DRIVE);
  field_apply (&mined, move);
  field_apply (&mined, ask ("spotter", &mined, 1));
  g_assert_cmpint (mined.tanks[0].health, ==, 100);

  field_lob (&buried, SOW_ITEM_BUILDER, 912);
  buried.seat = 1;
  field_apply (&buried, ask ("veteran", &buried, 1));
  g_assert_false (sow_position_is_buried (&buried, 1));
  g_assert_cmpuint (buried.seat, ==, 1);
}

static void
test_ace_banks_and_wraps (void)
{
  for (SowSides sides = SOW_SIDES_BOUNCING; sides <= SOW_SIDES_WRAPPING; sides++)
    {
      SowPosition position = field_get_position (SOW_MODE_BATTLE);
      SowTank *tank = &position.tanks[0];
      SowMove move;

      /* A cliff at the muzzle's tip bars every shot forward. */
      for (int point = 29; point < 46; point++)
        position.terrain.y[point] = SOW_GROUND_TOP;
      position.settings.sides = sides;
      position.wind = 20;
      position.driven = TRUE;

      move = ask ("ace", &position, 1);
      g_assert_cmpfloat (move.aim.angle, >, 90);
      g_assert_cmpint (field_fire (&position, move.aim, move.item)->damage[1].lost, >=, 25);
      g_assert_cmpint (tank->health, ==, 100);
    }
}

static void
test_ace_chooses (void)
{
  g_autoptr (GListModel) players = field_new_players ("ace ace ace");
  SowWorldSettings settings = field_get_settings (SOW_MODE_BATTLE);
  SowPosition position;
  SowMove move;

  settings.places[settings.n_places++] = 400;
  sow_position_begin_match (&position, &settings, players, 0, 1);

  /* It finishes off the far tank, and wastes nothing on it. */
  position.tanks[1].health = 5;
  move = ask ("ace", &position, 1);
  g_assert_cmpint (move.item, ==, SOW_ITEM_SHELL);
  g_assert_cmpint (sow_flight_predict (&position, 0, move.aim, NULL).target, ==, 1);

  /* Under fire it takes cover, and moves. */
  position.tanks[2].memory = (SowMemory){ 1, 0, 112 - 400 };
  move = ask ("ace", &position, 1);
  g_assert_cmpint (move.kind, ==, SOW_MOVE_SHIELD);
  sow_rules_apply (&position, &move, NULL, NULL);
  g_assert_cmpint (ask ("ace", &position, 1).kind, ==, SOW_MOVE_DRIVE);
}

/* Against an ace that has no money, and whichever begins. */
static void
test_ace_shops_well (void)
{
  SowWorldSettings settings = sow_world_settings_default (SOW_MODE_BATTLE);
  guint wins = 0;

  settings.supply = SOW_SUPPLY_SHOP;

  for (guint seed = 0; seed < 20; seed++)
    {
      SowPosition position;
      SowRandom random;

      sow_random_init (&random, seed);
      sow_position_begin_match (&position, &settings, NULL, seed % 2, seed);
      position.tanks[1].score.money = 0;
      while (position.phase != SOW_PHASE_OVER)
        {
          SowMove move = ask ("ace", &position, sow_random_next (&random));

          sow_rules_apply (&position, &move, &random, NULL);
        }
      wins += sow_position_get_leaders (&position) == 1;
    }

  g_assert_cmpuint (wins, >=, 18);
}

static void
test_arena_threads (void)
{
  const char *const gunners[] = { "random", "Spotter", "recruit", NULL };
  SowTally one = play_series (SOW_MODE_BATTLE, gunners, 60, 1);
  SowTally three = play_series (SOW_MODE_BATTLE, gunners, 60, 3);

  g_assert_cmpmem (&one, sizeof one, &three, sizeof three);
  g_assert_cmpuint (one.wins[0] + one.wins[1] + one.wins[2] + one.draws, ==, 60);
  g_assert_cmpuint (one.wins[1], >, 30);
}

/* In Classic an ace hits at once, so whoever begins wins. */
static void
test_arena_rotates_seats (void)
{
  const char *const aces[] = { "ace", "ace", NULL };
  SowTally tally = play_series (SOW_MODE_CLASSIC, aces, 100, 1);

  g_assert_cmpuint (tally.first_seat_wins, ==, 100);
  g_assert_cmpuint (tally.wins[0], ==, 50);
}

static void
test_arena_stops (void)
{
  SowWorldSettings settings = sow_world_settings_default (SOW_MODE_CLASSIC);
  g_autoptr (SowArena) arena = sow_gunner_arena_new (&settings);
  g_autoptr (SowJob) job = sow_job_new (1, NULL);
  const char *const three[] = { "ace", "ace", "ace", NULL };
  g_autoptr (GError) error = NULL;
  SowTally tally;

  g_assert_false (sow_arena_play (arena, three, 10, 1, job, &tally, &error));
  g_assert_error (error, SOW_ERROR, SOW_ERROR_INVALID);
  g_clear_error (&error);

  g_cancellable_cancel (sow_job_get_cancellable (job));
  g_assert_false (sow_arena_play (arena, three + 1, SOW_MAX_GAMES, 1, job, &tally, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/artillery/gunners/ladder", test_ladder);
  g_test_add_func ("/artillery/gunners/newcomer-beats-recruit", test_newcomer_beats_recruit);
  g_test_add_func ("/artillery/gunners/wind-and-corrections", test_wind_and_corrections);
  g_test_add_func ("/artillery/gunners/veteran-clears-hills", test_veteran_clears_hills);
  g_test_add_func ("/artillery/gunners/veteran-walks-shots-in", test_veteran_walks_shots_in);
  g_test_add_func ("/artillery/gunners/get-out-of-traps", test_gunners_get_out_of_traps);
  g_test_add_func ("/artillery/gunners/ace-banks-and-wraps", test_ace_banks_and_wraps);
  g_test_add_func ("/artillery/gunners/ace-chooses", test_ace_chooses);
  g_test_add_func ("/artillery/gunners/ace-shops-well", test_ace_shops_well);
  g_test_add_func ("/artillery/gunners/arena-threads", test_arena_threads);
  g_test_add_func ("/artillery/gunners/arena-rotates-seats", test_arena_rotates_seats);
  g_test_add_func ("/artillery/gunners/arena-stops", test_arena_stops);

  return g_test_run ();
}
