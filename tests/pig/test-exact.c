/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>

#include "fixtures.h"
#include "oracle.h"
#include "reference.h"

static void
assert_close (SowPigExact found, SowPigExact expected)
{
  g_assert_true (found.known);
  g_assert_cmpfloat_with_epsilon (found.first, expected.first, 1e-9);
  g_assert_cmpfloat_with_epsilon (found.second, expected.second, 1e-9);
}

static void
test_reference (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (reference); i++)
    {
      g_autoptr (SowPigArena) arena = make_arena (reference[i].variant, reference[i].goal, 0);

      assert_close (evaluate (arena, reference[i].a, reference[i].b),
                    (SowPigExact){ TRUE, reference[i].first, reference[i].second });
    }
}

/* Neller and Presser, "Optimal Play of the Dice Game Pig", 2004. */
static void
test_published (void)
{
  g_autoptr (SowPigArena) pig = make_arena ("pig", 100, 0);
  g_autoptr (SowPigArena) evened = make_arena ("pig", 100, 4);
  g_autoptr (SowPigArena) piglet = make_arena ("piglet", 2, 0);

  g_assert_cmpfloat_with_epsilon (evaluate (pig, "optimal", "optimal").first, 0.5306, 5e-5);
  g_assert_cmpfloat_with_epsilon (evaluate (evened, "optimal", "optimal").first, 0.5016, 5e-5);
  g_assert_cmpfloat_with_epsilon (evaluate (piglet, "optimal", "optimal").first, 4.0 / 7, 1e-15);
  g_assert_cmpfloat_with_epsilon (evaluate (pig, "best-response", "hold-at:20").first, 0.5874,
                                  5e-5);
  g_assert_cmpfloat_with_epsilon (evaluate (pig, "hold-at:20", "best-response").first, 0.4776,
                                  5e-5);
  g_assert_cmpfloat_with_epsilon (evaluate (pig, "optimal", "hold-at:20").first, 0.5715, 5e-5);
  g_assert_cmpfloat_with_epsilon (evaluate (pig, "hold-at:20", "optimal").first, 0.4917, 5e-5);
  g_assert_cmpfloat_with_epsilon (evaluate (pig, "best-response", "best-response").first, 0.5306,
                                  5e-5);
}

/* Neller, Nifty Assignments, 2010. */
static void
test_turn_scores (void)
{
  static const double expected[26] = { .624541, [20] = .099713, .094991, .074189,
                                       .054196, .035198,        .017173 };
  g_autoptr (SowPigArena) arena = make_arena ("pig", 100, 0);
  g_autoptr (SowPigPolicy) policy =
      sow_pig_arena_dup_policy (arena, "hold-at:20", NULL, NULL, NULL);
  g_autoptr (GArray) scores = sow_pig_policy_get_turn_scores (policy, 0, 0);

  g_assert_cmpuint (scores->len, ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < scores->len; i++)
    g_assert_cmpfloat_with_epsilon (g_array_index (scores, double, i), expected[i], 5e-7);
}

static void
test_against_oracle (gconstpointer data)
{
  const SowPigVariant *variant = data;
  int goal = sow_pig_variant_is_coin (variant) ? 7 : 19;
  g_autoptr (SowPigArena) arena = make_arena (variant->id, goal, 3);
  SowRandom random;

  assert_close (evaluate (arena, "optimal", "optimal"), oracle_evaluate (arena, NULL, NULL));
  assert_close (evaluate (arena, "best-response", "random"),
                oracle_evaluate (arena, NULL, "random"));

  sow_random_init (&random, g_str_hash (variant->id));
  for (guint i = 0; i < (g_test_thorough () ? 200 : 4); i++)
    {
      g_autofree char *a = make_random_rule (&random, goal);
      g_autofree char *b = make_random_rule (&random, goal);

      g_test_message ("%s against %s", a, b);
      assert_close (evaluate (arena, a, b), oracle_evaluate (arena, a, b));
      assert_close (evaluate (arena, a, "best-response"), oracle_evaluate (arena, a, NULL));
    }
}

/* Each needs 1000 heads in a row, or one needs only 999 and so gets there twice as often. */
static void
test_almost_endless (void)
{
  g_autoptr (SowPigArena) arena = make_arena ("piglet", 1000, 0);

  assert_close (evaluate (arena, "hold-at:1000", "hold-at:1000"), (SowPigExact){ TRUE, 0.5, 0.5 });
  assert_close (evaluate (arena, "hold-at:1000", "rolls:999"),
                (SowPigExact){ TRUE, 1.0 / 3, 1.0 / 3 });
}

/* Both bank a little and are then wiped out, over and over, so that each pass of the method gains
 * almost nothing. The two seats' chances are found apart, and must still add up. */
static void
test_endless_wipe_outs (void)
{
  g_autoptr (SowPigArena) arena = make_arena ("two-dice", 300, 0);
  SowPigExact exact = evaluate (arena, "rule:score < 10", "rule:score < 10");

  g_assert_cmpfloat_with_epsilon (exact.first + exact.second, 1, 1e-9);
  g_assert_cmpfloat (exact.first, >, exact.second);
}

/* The games of a pair are still to come, and the exact chances must not count for nothing. */
static void
test_progress (void)
{
  g_autoptr (SowPigArena) arena = make_arena ("pig", 100, 0);
  g_autoptr (SowJob) job = sow_job_new (1, NULL);

  sow_job_expect (job, 100000);
  g_array_unref (
      sow_pig_arena_evaluate_all (arena, (const char *[]){ "optimal", "random", NULL }, job, NULL));
  g_assert_cmpfloat (sow_job_get_fraction (job), >, 0.25);
  sow_job_advance (job, 100000);
  g_assert_cmpfloat (sow_job_get_fraction (job), ==, 1);
}

static void
test_round_robin (void)
{
  const char *strategies[] = { "hold-at:9",      "best-response", "random", "optimal",
                               "rule:rolls > 2", "hold-at:9",     NULL };
  g_autoptr (SowPigArena) arena = make_arena ("pig", 30, 2);
  g_autoptr (SowJob) job = sow_job_new (3, NULL);
  g_autoptr (GArray) results = NULL;
  g_autoptr (GError) error = NULL;
  guint pair = 0;

  results = sow_pig_arena_evaluate_all (arena, strategies, job, NULL);
  g_assert_cmpfloat (sow_job_get_fraction (job), ==, 1);
  g_assert_cmpuint (results->len, ==, 15);

  for (guint a = 0; strategies[a] != NULL; a++)
    for (guint b = a + 1; strategies[b] != NULL; b++)
      assert_close (g_array_index (results, SowPigExact, pair++),
                    evaluate (arena, strategies[a], strategies[b]));

  strategies[3] = "hold-at:0";
  g_assert_null (sow_pig_arena_evaluate_all (arena, strategies, job, &error));
  assert_refused (&error, "from 1 to 1000");
}

/* To a goal of 2, five turns in six win. */
static void
test_game_lengths (void)
{
  g_autoptr (SowPigArena) arena = make_arena ("pig", 2, 0);
  g_autoptr (GArray) lengths =
      sow_pig_arena_get_game_lengths (arena, "random", "optimal", NULL, NULL);

  g_assert_cmpuint (lengths->len, ==, 13);
  g_assert_cmpfloat (g_array_index (lengths, double, 0), ==, 0);
  for (guint turns = 1; turns < lengths->len; turns++)
    g_assert_cmpfloat_with_epsilon (g_array_index (lengths, double, turns), 5 / pow (6, turns),
                                    1e-15);
}

/* The games of odd length are those that the first player wins. */
static void
test_lengths_give_winners (void)
{
  g_autoptr (SowPigArena) arena = make_arena ("two-dice", 50, 5);
  g_autoptr (GArray) lengths =
      sow_pig_arena_get_game_lengths (arena, "keep-pace", "rolls:2", NULL, NULL);
  SowPigExact exact = evaluate (arena, "keep-pace", "rolls:2");
  double odd = 0;

  for (guint turns = 1; turns < lengths->len; turns += 2)
    odd += g_array_index (lengths, double, turns);

  g_assert_cmpfloat_with_epsilon (odd, (exact.first + 1 - exact.second) / 2, 2e-9);
}

static void
test_endless_lengths (void)
{
  g_autoptr (SowPigArena) arena = make_arena ("piglet", 100, 0);
  g_autoptr (GArray) lengths =
      sow_pig_arena_get_game_lengths (arena, "hold-at:100", "hold-at:100", NULL, NULL);

  g_assert_cmpuint (lengths->len, ==, SOW_PIG_MAX_TURNS + 1);
  g_assert_cmpfloat_with_epsilon (g_array_index (lengths, double, SOW_PIG_MAX_TURNS) * 0x1p100, 1,
                                  1e-9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/exact/reference", test_reference);
  g_test_add_func ("/exact/published", test_published);
  g_test_add_func ("/exact/turn-scores", test_turn_scores);
  for (guint i = 0; sow_pig_variant_get (i) != NULL; i++)
    {
      g_autofree char *path = g_strconcat ("/exact/oracle/", sow_pig_variant_get (i)->id, NULL);

      g_test_add_data_func (path, sow_pig_variant_get (i), test_against_oracle);
    }
  g_test_add_func ("/exact/almost-endless", test_almost_endless);
  g_test_add_func ("/exact/endless-wipe-outs", test_endless_wipe_outs);
  g_test_add_func ("/exact/progress", test_progress);
  g_test_add_func ("/exact/round-robin", test_round_robin);
  g_test_add_func ("/exact/lengths/geometric", test_game_lengths);
  g_test_add_func ("/exact/lengths/winners", test_lengths_give_winners);
  g_test_add_func ("/exact/lengths/endless", test_endless_lengths);

  return g_test_run ();
}
