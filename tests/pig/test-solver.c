/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixtures.h"
#include "reference.h"

static SowPigSolution *
solve (const char *variant, int goal)
{
  SowPigSettings settings = make_settings (variant, goal);

  return sow_pig_solve (&settings, NULL, NULL);
}

static SowPigOdds
get_odds (const SowPigSolution *solution, int score, int opponent, int turn)
{
  return sow_pig_solution_get_odds (solution, (SowPigPosition){ score, opponent, turn });
}

static void
test_reference (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (reference); i++)
    {
      g_autoptr (SowPigSolution) solution = NULL;

      if (!g_str_equal (reference[i].b, "optimal"))
        continue;

      solution = solve (reference[i].variant, reference[i].goal);
      g_assert_cmpfloat_with_epsilon (get_odds (solution, 0, 0, 0).roll, reference[i].first, 1e-9);
    }
}

static void
test_not_a_threshold (void)
{
  g_autoptr (SowPigSolution) solution = solve ("pig", 100);
  SowPigOdds at_22 = get_odds (solution, 41, 49, 22);
  SowPigOdds at_27 = get_odds (solution, 41, 49, 27);

  g_assert_true (at_22.should_hold);
  g_assert_cmpfloat_with_epsilon (at_22.roll, 0.601274253, 5e-10);
  g_assert_cmpfloat_with_epsilon (at_22.hold, 0.602304702, 5e-10);
  g_assert_false (at_27.should_hold);
  g_assert_cmpfloat_with_epsilon (at_27.roll, 0.655581994, 5e-10);
  g_assert_cmpfloat_with_epsilon (at_27.hold, 0.655364956, 5e-10);
}

static void
test_ends_of_a_turn (void)
{
  g_autoptr (SowPigSolution) solution = solve ("pig", 100);
  SowPigOdds start = get_odds (solution, 99, 99, 0);
  SowPigOdds past_goal = get_odds (solution, 99, 99, G_MAXINT);

  g_assert_false (start.can_hold || start.should_hold);
  g_assert_cmpfloat_with_epsilon (start.roll, 6.0 / 7, 1e-15);
  g_assert_true (past_goal.should_hold);
  g_assert_cmpfloat (past_goal.hold, ==, 1);
  g_assert_cmpfloat_with_epsilon (past_goal.roll, 6.0 / 7, 1e-15);
}

/* The chance after a roll is the mean of the best chances that the dice can lead to. */
static void
test_every_roll_adds_up (void)
{
  const SowPigVariant *variant;
  SowRandom random;

  sow_random_init (&random, 1);
  for (guint v = 0; (variant = sow_pig_variant_get (v)) != NULL; v++)
    {
      int goal = g_test_thorough () ? variant->max_goal : 130;
      g_autoptr (SowPigSolution) solution = solve (variant->id, goal);
      guint n_outcomes = sow_pig_variant_count_outcomes (variant);

      for (guint trial = 0; trial < 200; trial++)
        {
          SowPigState state = { { variant, goal }, 2 };
          double mean = 0;

          state.scores[0] = sow_random_below (&random, goal);
          state.scores[1] = sow_random_below (&random, goal);
          state.turn_total = trial % 2 * sow_random_below (&random, 40);

          for (guint i = 0; i < n_outcomes; i++)
            {
              SowPigState next = state;
              SowPigOdds odds;

              sow_pig_state_roll (&next,
                                  (guint8[]){ 1 + i % variant->n_faces, 1 + i / variant->n_faces });
              odds = sow_pig_solution_get_odds (solution, sow_pig_state_get_position (&next));
              mean += (next.seat == 0 ? MAX (odds.roll, odds.hold) : 1 - odds.roll) / n_outcomes;
            }

          g_assert_cmpfloat_with_epsilon (
              sow_pig_solution_get_odds (solution, sow_pig_state_get_position (&state)).roll, mean,
              1e-12);
        }
    }
}

/* A chance within 1e-16 of 1 must still tell a prudent move from a reckless one. */
static void
test_far_ahead (void)
{
  g_autoptr (SowPigSolution) solution = solve ("piglet", 200);

  g_assert_cmpfloat (get_odds (solution, 170, 0, 1).roll, ==, 1);
  g_assert_true (get_odds (solution, 170, 0, 1).should_hold);
  g_assert_cmpfloat (get_odds (solution, 0, 170, 1).roll, >, 0);
  g_assert_false (get_odds (solution, 0, 170, 1).should_hold);
}

static gpointer
dup_solution (gpointer arena)
{
  return sow_pig_arena_dup_solution (arena, NULL, NULL);
}

static void
test_solved_once (void)
{
  g_autoptr (SowPigArena) arena = make_arena ("pig", 200, 0);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (SowPigSolution) mine = NULL;
  g_autoptr (SowPigSolution) theirs = NULL;
  g_autoptr (GError) error = NULL;
  GThread *thread;

  g_cancellable_cancel (cancellable);
  g_assert_null (sow_pig_arena_dup_solution (arena, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

  thread = g_thread_new (NULL, dup_solution, arena);
  mine = dup_solution (arena);
  theirs = g_thread_join (thread);
  g_assert_true (mine != NULL && mine == theirs);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/solver/reference", test_reference);
  g_test_add_func ("/solver/not-a-threshold", test_not_a_threshold);
  g_test_add_func ("/solver/ends-of-a-turn", test_ends_of_a_turn);
  g_test_add_func ("/solver/every-roll-adds-up", test_every_roll_adds_up);
  g_test_add_func ("/solver/far-ahead", test_far_ahead);
  g_test_add_func ("/solver/solved-once", test_solved_once);

  return g_test_run ();
}
