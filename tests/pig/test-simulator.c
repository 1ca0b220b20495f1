/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>
#include <string.h>

#include "fixtures.h"
#include "pig/kernel/sow-pig-kernel.h"
#include "reference.h"

#define PAIR(a, b) ((const char *[]){ a, b, NULL })

static SowTally
play (SowPigArena *arena,
      const char *const *strategies,
      guint64 games,
      guint64 seed,
      guint n_threads)
{
  g_autoptr (SowJob) job = sow_job_new (n_threads, NULL);
  g_autoptr (GError) error = NULL;
  SowTally tally;
  guint64 counted;

  sow_job_expect (job, 2 * games);
  sow_arena_play (SOW_ARENA (arena), strategies, games, seed, job, &tally, &error);
  g_assert_no_error (error);

  counted = tally.unfinished;
  for (guint i = 0; strategies[i] != NULL; i++)
    counted += tally.wins[i];
  g_assert_cmpuint (counted, ==, games);
  g_assert_cmpuint (tally.games, ==, games);
  g_assert_cmpfloat (sow_job_get_fraction (job), ==, games > 0 ? 0.5 : 0);

  return tally;
}

/* Within four standard errors. */
static void
assert_likely (guint64 count, guint64 trials, double chance)
{
  g_assert_cmpfloat_with_epsilon (count, trials * chance,
                                  4 * sqrt (trials * chance * (1 - chance)) + 1);
}

static void
assert_agrees (SowTally tally, double first, double second)
{
  g_assert_cmpuint (tally.unfinished, ==, 0);
  assert_likely (tally.wins[0], tally.games, (first + second) / 2);
  assert_likely (tally.first_seat_wins, tally.games, (first + 1 - second) / 2);
}

static void
test_reference (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (reference); i++)
    {
      g_autoptr (SowPigArena) arena = make_arena (reference[i].variant, reference[i].goal, 0);

      assert_agrees (play (arena, PAIR (reference[i].a, reference[i].b), 1000000, i, 0),
                     reference[i].first, reference[i].second);
    }
}

static void
test_random_rules (void)
{
  const SowPigVariant *variant;
  SowRandom random;

  sow_random_init (&random, 2);
  for (guint v = 0; (variant = sow_pig_variant_get (v)) != NULL; v++)
    for (guint i = 0; i < (g_test_thorough () ? 100 : 6); i++)
      {
        int goal = sow_pig_variant_is_coin (variant) ? 7 : 40 + i % 30;
        g_autoptr (SowPigArena) arena = make_arena (variant->id, goal, i % 3);
        g_autofree char *a = make_random_rule (&random, goal);
        g_autofree char *b = i == 0 ? g_strdup ("random") : make_random_rule (&random, goal);
        SowPigExact exact = evaluate (arena, a, b);

        g_test_message ("%s: %s against %s", variant->id, a, b);
        assert_agrees (play (arena, PAIR (a, b), 100000, sow_random_next (&random), 0), exact.first,
                       exact.second);
      }
}

/* Someone who races for the goal wins at once with a chance that any bias in the dice would move.
 * Against a head start of all but one point, that is most of their chance, and each goal weighs
 * the faces differently. The dice of a turn are tested together, so they must be independent too.
 */
static void
test_fair_dice (void)
{
  const SowPigVariant *variant;

  for (guint v = 0; (variant = sow_pig_variant_get (v)) != NULL; v++)
    for (int goal = 2; goal <= (sow_pig_variant_is_coin (variant) ? 6 : 14); goal++)
      {
        g_autoptr (SowPigArena) arena = make_arena (variant->id, goal, goal - 1);
        SowPigExact exact = evaluate (arena, "hold-at:99", "hold-at:99");

        assert_agrees (play (arena, PAIR ("hold-at:99", "hold-at:99"),
                             g_test_thorough () ? 40000000 : 1000000, goal, 0),
                       exact.first, exact.second);
      }
}

static void
test_one_seed_one_result (void)
{
  static const char *const kernels[] = { "scalar", "avx2", "avx512" };
  static const struct
  {
    const char *variant;
    int goal;
    const char *strategies[SOW_PIG_MAX_PLAYERS + 1];
  } matches[] = {
    { "pig", 50, { "hold-at:20", "hold-at:25" } },
    { "pig", 70, { "optimal", "keep-pace" } },
    { "two-dice", 40, { "rolls:2", "best-response" } },
    { "big-pig", 40, { "random", "rule:turn % 3 = 0" } },
    { "piglet", 3, { "optimal", "random", "rolls:2" } },
    { "piggy",
      30,
      { "rolls:3", "optimal", "hold-at:9", "keep-pace", "rolls:1", "hold-at:1", "rolls:2" } },
  };

  for (guint t = 0; t < G_N_ELEMENTS (matches); t++)
    {
      SowTally first = { 0 };

      for (guint k = 0; k < G_N_ELEMENTS (kernels); k++)
        {
          g_autoptr (SowPigArena) arena = make_arena (matches[t].variant, matches[t].goal, 1);
          SowTally tally;

          g_setenv ("SOWITZER_SIMD", kernels[k], TRUE);
          if (sow_pig_get_kernel_name (NULL) == NULL)
            continue;

          if (k == 0)
            first = play (arena, matches[t].strategies, 140001, 7, 1);
          tally = play (arena, matches[t].strategies, 140001, 7, 2 + 3 * k);
          g_assert_cmpmem (&tally, sizeof tally, &first, sizeof first);
        }
    }

  g_unsetenv ("SOWITZER_SIMD");
}

/* Exports name the seed that reproduces them, so what a seed gives must never change. */
static void
test_seeds_are_kept (void)
{
  g_autoptr (SowPigArena) arena = make_arena ("pig", 100, 0);

  g_assert_cmpuint (play (arena, PAIR ("hold-at:20", "hold-at:25"), 100000, 1, 1).wins[0], ==,
                    48852);
  g_assert_cmpuint (play (arena, PAIR ("random", "optimal"), 100000, 2, 1).wins[0], ==, 11343);
}

static void
test_trace (void)
{
  static const guint64 checkpoints[] = { 0, 1, 127, 128, 129, 65535, 65536, 65537, 200000 };
  g_autoptr (SowPigArena) arena = make_arena ("pig", 30, 0);
  g_autoptr (SowJob) job = sow_job_new (2, NULL);
  SowTally tallies[G_N_ELEMENTS (checkpoints)];

  g_assert_true (sow_pig_arena_trace (arena, PAIR ("rolls:3", "optimal"), checkpoints,
                                      G_N_ELEMENTS (checkpoints), 5, job, tallies, NULL));

  for (guint i = 0; i < G_N_ELEMENTS (checkpoints); i++)
    {
      SowTally alone = play (arena, PAIR ("rolls:3", "optimal"), checkpoints[i], 5, 1);

      g_assert_cmpmem (&tallies[i], sizeof alone, &alone, sizeof alone);
      for (guint player = 0; i > 0 && player < 2; player++)
        g_assert_cmpuint (tallies[i].wins[player], >=, tallies[i - 1].wins[player]);
    }
}

/* To a goal of 2, five turns in six win, which gives the first of n seats 5/6 / (1 - 6^-n). */
static void
test_seats_rotate (void)
{
  g_autoptr (SowPigArena) arena = make_arena ("pig", 2, 0);
  const char *strategies[SOW_PIG_MAX_PLAYERS + 1] = { "optimal" };

  for (guint n = 2; n <= SOW_PIG_MAX_PLAYERS; n++)
    {
      SowTally tally;

      strategies[n - 1] = "hold-at:2";
      tally = play (arena, strategies, 300000, n, 0);
      assert_likely (tally.first_seat_wins, tally.games, 5.0 / 6 / (1 - pow (6, -(double) n)));
      for (guint i = 0; i < n; i++)
        assert_likely (tally.wins[i], tally.games, 1.0 / n);
    }
}

/* The same three, played a roll at a time by the rules that people play by. */
static void
test_three_players (void)
{
  const char *strategies[] = { "rule:turn > opponent - score", "rolls:2",
                               "rule:turn > 30 - opponent", NULL };
  g_autoptr (SowPigArena) arena = make_arena ("two-dice", 40, 6);
  g_autoptr (GPtrArray) deciders =
      g_ptr_array_new_with_free_func ((GDestroyNotify) sow_pig_decider_free);
  SowTally tally = play (arena, strategies, 600000, 1, 0);
  guint64 wins[3] = { 0 };
  guint n_games = 15000;
  SowRandom random;

  sow_random_init (&random, 1);
  for (guint i = 0; i < 3; i++)
    g_ptr_array_add (deciders, sow_pig_arena_new_decider (arena, strategies[i], NULL, NULL, NULL));

  for (guint game = 0; game < n_games; game++)
    {
      SowPigState state = { *sow_pig_arena_get_settings (arena), 3, { 6, 6, 6 }, game % 3 };

      state.scores[state.seat] = 0;
      while (!state.over)
        {
          SowPigPosition position = sow_pig_state_get_position (&state);
          guint faces = sow_random_below (&random, 36);

          if (sow_pig_decider_ask (deciders->pdata[state.seat], &position) > 0)
            sow_pig_state_hold (&state);
          else
            sow_pig_state_roll (&state, (guint8[]){ 1 + faces / 6, 1 + faces % 6 });
        }
      wins[state.seat]++;
    }

  for (guint i = 0; i < 3; i++)
    assert_likely (wins[i], n_games, (double) tally.wins[i] / tally.games);
}

/* A turn wins with 13 heads in a row, or else scores nothing. */
static void
test_unfinished (void)
{
  g_autoptr (SowPigArena) arena = make_arena ("piglet", 13, 0);
  SowTally tally = play (arena, PAIR ("hold-at:13", "hold-at:13"), 3000, 1, 0);

  assert_likely (tally.unfinished, tally.games, pow (1 - 0x1p-13, 10000));
}

static gpointer
cancel_once_begun (gpointer job)
{
  while (sow_job_get_fraction (job) == 0)
    g_usleep (1000);
  g_cancellable_cancel (sow_job_get_cancellable (job));

  return NULL;
}

static void
test_cancel (void)
{
  g_autoptr (SowPigArena) arena = make_arena ("pig", 100, 0);
  g_autoptr (SowJob) job = sow_job_new (2, NULL);
  g_autoptr (GError) error = NULL;
  GThread *thread = g_thread_new (NULL, cancel_once_begun, job);
  SowTally tally;

  sow_job_expect (job, SOW_MAX_GAMES);
  g_assert_false (sow_arena_play (SOW_ARENA (arena), PAIR ("rolls:4", "rolls:5"), SOW_MAX_GAMES, 1,
                                  job, &tally, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_thread_join (thread);
}

static void
test_refusals (void)
{
  g_autoptr (SowPigArena) arena = make_arena ("pig", 10, 0);
  g_autoptr (SowJob) job = sow_job_new (1, NULL);
  g_autoptr (GError) error = NULL;
  SowTally tally;

  sow_arena_play (SOW_ARENA (arena), PAIR ("random", NULL), 1, 1, job, &tally, &error);
  assert_refused (&error, "from 2 to 8");
  sow_arena_play (SOW_ARENA (arena), (const char *[]){ "random", "best-response", "random", NULL },
                  1, 1, job, &tally, &error);
  assert_refused (&error, "one opponent");

  g_setenv ("SOWITZER_SIMD", "mmx", TRUE);
  sow_arena_play (SOW_ARENA (arena), PAIR ("random", "random"), 1, 1, job, &tally, &error);
  assert_refused (&error, "SOWITZER_SIMD must be scalar");
  g_unsetenv ("SOWITZER_SIMD");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/simulator/reference", test_reference);
  g_test_add_func ("/simulator/random-rules", test_random_rules);
  g_test_add_func ("/simulator/fair-dice", test_fair_dice);
  g_test_add_func ("/simulator/one-seed-one-result", test_one_seed_one_result);
  g_test_add_func ("/simulator/trace", test_trace);
  g_test_add_func ("/simulator/seats-rotate", test_seats_rotate);
  g_test_add_func ("/simulator/three-players", test_three_players);
  g_test_add_func ("/simulator/unfinished", test_unfinished);
  g_test_add_func ("/simulator/cancel", test_cancel);
  g_test_add_func ("/simulator/refusals", test_refusals);
  g_test_add_func ("/simulator/seeds-are-kept", test_seeds_are_kept);

  return g_test_run ();
}
