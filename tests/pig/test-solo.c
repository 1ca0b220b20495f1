/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>

#include "fixtures.h"
#include "pig/game/sow-pig-advice.h"
#include "pig/simulator/sow-pig-simulator.h"
#include "pig/solo/sow-pig-solo.h"

#define GAMES 100000

/* The distribution must have the exact mean and deviation, and the simulated games must follow it.
 */
static SowPigSoloTurns
check_turns (SowPigArena *arena, const char *strategy)
{
  const SowPigSettings *settings = sow_pig_arena_get_settings (arena);
  g_autoptr (SowPigPolicy) policy = sow_pig_arena_dup_policy (arena, strategy, NULL, NULL, NULL);
  g_autoptr (SowJob) job = sow_job_new (2, NULL);
  g_autoptr (GArray) chances = sow_pig_solo_find_lengths (settings, policy);
  g_autoptr (GArray) counts = sow_pig_simulate_alone (settings, policy, GAMES, 1, job, NULL);
  SowPigSoloTurns exact = sow_pig_solo_evaluate (settings, policy);
  double mean = 0, variance = 0, sample_mean = 0;

  for (guint turns = 0; turns < chances->len; turns++)
    {
      double chance = g_array_index (chances, double, turns);
      double count = g_array_index (counts, guint64, turns);

      mean += chance * turns;
      variance += chance * pow (turns - exact.mean, 2);
      sample_mean += count * turns / GAMES;
      g_assert_cmpfloat_with_epsilon (count, GAMES * chance, 3 + 5 * sqrt (GAMES * chance));
    }

  g_assert_cmpfloat_with_epsilon (mean, exact.mean, 1e-5);
  g_assert_cmpfloat_with_epsilon (sqrt (variance), exact.deviation, 1e-4);
  g_assert_cmpfloat_with_epsilon (sample_mean, exact.mean, 4 * exact.deviation / sqrt (GAMES));

  return exact;
}

/* The figures come from a separate program. */
static void
test_reference (void)
{
  static const struct
  {
    guint n_faces;
    const char *losing;
    const char *strategy;
    SowPigSoloTurns turns;
  } cases[] = {
    { 6, "1", "hold-at:20", { 12.636769490, 4.450165839 } },
    { 6, "1", "hold-at:25", { 12.685158209, 5.296720346 } },
    { 6, "1", "rolls:5", { 12.922797470, 4.369278387 } },
    { 10, "1,10", "hold-at:25", { 11.273675869, 4.601982323 } },
  };
  g_autoptr (SowPigArena) usual = make_arena ("pig", 100, 0);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SowPigArena) arena = make_arena_for_die (cases[i].n_faces, cases[i].losing, 100);
      SowPigSoloTurns turns = check_turns (arena, cases[i].strategy);

      g_assert_cmpfloat_with_epsilon (turns.mean, cases[i].turns.mean, 1e-8);
      g_assert_cmpfloat_with_epsilon (turns.deviation, cases[i].turns.deviation, 1e-8);
    }

  g_assert_cmpfloat_with_epsilon (check_turns (usual, "fewest-turns").mean, 12.545232, 1e-6);
}

static void
test_nothing_is_faster (void)
{
  static const char *const rivals[] = { "hold-at:2", "hold-at:20", "rolls:3", "random", "optimal" };
  const SowPigVariant *variant;

  for (guint i = 0; (variant = sow_pig_variant_get (i)) != NULL; i++)
    {
      g_autoptr (SowPigArena) arena = make_arena (variant->id, variant->is_coin ? 5 : 45, 0);
      SowPigState state = { *sow_pig_arena_get_settings (arena), 1 };
      double fewest = check_turns (arena, "fewest-turns").mean;
      SowPigAdvice advice;

      g_assert_true (sow_pig_advise (arena, &state, NULL, &advice, NULL));
      g_assert_cmpint (advice.kind, ==, SOW_PIG_ADVICE_TURNS);
      g_assert_cmpfloat_with_epsilon (advice.roll[0], fewest, 1e-9);
      for (guint rival = 0; rival < G_N_ELEMENTS (rivals); rival++)
        g_assert_cmpfloat (check_turns (arena, rivals[rival]).mean, >=, fewest - 1e-9);
    }
}

/* Waiting for 1000 heads in a row is geometric, with a mean and a deviation of 2 to the 1000. */
static void
test_huge (void)
{
  g_autoptr (SowPigArena) arena = make_arena ("piglet", 1000, 0);
  g_autoptr (SowPigPolicy) policy =
      sow_pig_arena_dup_policy (arena, "hold-at:1000", NULL, NULL, NULL);
  SowPigSoloTurns turns = sow_pig_solo_evaluate (sow_pig_arena_get_settings (arena), policy);

  g_assert_cmpfloat_with_epsilon (log2 (turns.mean), 1000, 1e-9);
  g_assert_cmpfloat_with_epsilon (log2 (turns.deviation), 1000, 1e-9);
}

static void
test_game (void)
{
  SowPigSettings settings = make_settings ("pig", 10);
  g_autoptr (SowPigGame) game = try_game (&settings, (const char *[]){ NULL }, 1, 1, NULL);
  guint n_entries;

  g_assert_true (sow_pig_game_load_dice (game, "3,1,4,2,6", NULL));
  play_moves (game, "rrrhrr");
  g_assert_cmpuint (sow_pig_game_get_latest_turn (game, &n_entries)->faces[0], ==, 2);
  g_assert_cmpuint (n_entries, ==, 2);

  play_moves (game, "h");
  g_assert_true (sow_game_get_over (SOW_GAME (game)));
  g_assert_cmpuint (sow_pig_game_get_state (game)->turns, ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/solo/reference", test_reference);
  g_test_add_func ("/solo/nothing-is-faster", test_nothing_is_faster);
  g_test_add_func ("/solo/huge", test_huge);
  g_test_add_func ("/solo/game", test_game);

  return g_test_run ();
}
