/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>

#include "fixtures.h"
#include "pig/game/sow-pig-advice.h"
#include "pig/solver/sow-pig-policy-private.h"

#define GAMES 90000

static const char *const equilibria[] = { "equilibrium", "equilibrium", "equilibrium", NULL };

static void
assert_likely (double count, double games, double chance)
{
  g_assert_cmpfloat_with_epsilon (count, games * chance,
                                  1e-6 + 4 * sqrt (games * chance * (1 - chance)));
}

/* The exact chances, which the simulator must bear out, for each player and for whoever starts. */
static SowPigTrioExact
check_table (SowPigArena *arena, const char *const *strategies)
{
  g_autoptr (SowJob) job = sow_job_new (1, NULL);
  SowPigTrioExact exact;
  SowTally tally;
  double first = 0;

  g_assert_true (sow_pig_arena_evaluate_three (arena, strategies, NULL, &exact, NULL) &&
                 exact.known);
  g_assert_true (sow_arena_play (SOW_ARENA (arena), strategies, GAMES, 1, job, &tally, NULL));

  for (guint i = 0; i < 3; i++)
    {
      assert_likely (tally.wins[i], GAMES,
                     (exact.chances[0][i] + exact.chances[1][i] + exact.chances[2][i]) / 3);
      first += exact.chances[i][i] / 3;
    }
  assert_likely (tally.first_seat_wins, GAMES, first);

  return exact;
}

static SowPigAdvice
advise (SowPigArena *arena, SowPigState state)
{
  SowPigAdvice advice;
  double roll = 0, hold = 0;

  state.settings = *sow_pig_arena_get_settings (arena);
  g_assert_true (sow_pig_advise (arena, &state, NULL, &advice, NULL));

  for (guint seat = 0; seat < state.n_players; seat++)
    {
      roll += advice.roll[seat];
      hold += advice.hold[seat];
    }
  g_assert_cmpfloat_with_epsilon (roll, 1, 1e-12);
  g_assert_cmpfloat_with_epsilon (hold, advice.can_hold, 1e-12);

  return advice;
}

/* The figures come from a separate program. */
static void
test_reference (void)
{
  static const struct
  {
    int goal;
    const char *strategies[4];
    double chances[3];
  } tables[] = {
    { 100,
      { "hold-at:20", "hold-at:20", "hold-at:20" },
      { 0.372851367553, 0.331467997078, 0.295680635368 } },
    { 100,
      { "keep-pace", "hold-at:20", "hold-at:25" },
      { 0.415197335843, 0.286688624189, 0.298114039968 } },
    { 30,
      { "hold-at:10", "hold-at:15", "hold-at:30" },
      { 0.198827708434, 0.345941303620, 0.455230987945 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      g_autoptr (SowPigArena) arena = make_arena ("pig", tables[i].goal, 0);
      SowPigTrioExact exact = check_table (arena, tables[i].strategies);

      for (guint seat = 0; seat < 3; seat++)
        g_assert_cmpfloat_with_epsilon (exact.chances[0][seat], tables[i].chances[seat], 1e-9);
    }
}

/* These are from two separate programs too. The third position is near a cycle whose outcome
 * depends on how it is iterated, so programs differ more there. */
static void
test_equilibrium_reference (void)
{
  static const struct
  {
    int scores[3];
    int turn;
    double roll;
    double hold;
    double tolerance;
  } positions[] = {
    { { 0, 0, 0 }, 0, 0.365593, 0, 1e-5 },
    { { 0, 0, 0 }, 20, 0.457899, 0.454574, 1e-5 },
    { { 30, 60, 10 }, 22, 0.349797, 0.342593, 5e-5 },
    { { 10, 40, 85 }, 25, 0.064170, 0.046488, 1e-5 },
    { { 70, 20, 20 }, 15, 0.892002, 0.900138, 1e-5 },
  };
  g_autoptr (SowPigArena) arena = make_arena ("pig", 100, 0);
  g_autoptr (SowPigEquilibrium) equilibrium = sow_pig_arena_dup_equilibrium (arena, NULL, NULL);
  SowPigTrioExact exact = check_table (arena, equilibria);

  for (guint i = 0; i < G_N_ELEMENTS (positions); i++)
    {
      const int *scores = positions[i].scores;
      SowPigAdvice advice =
          advise (arena, (SowPigState){ .n_players = 3,
                                        .scores = { scores[2], scores[0], scores[1] },
                                        .seat = 1,
                                        .turn_total = positions[i].turn });

      g_assert_cmpint (advice.kind, ==, SOW_PIG_ADVICE_EXACT);
      g_assert_cmpfloat_with_epsilon (advice.roll[1], positions[i].roll, positions[i].tolerance);
      g_assert_cmpfloat_with_epsilon (advice.hold[1], positions[i].hold, 1e-5);
      g_assert_cmpint (advice.should_hold, ==, positions[i].hold > positions[i].roll);
    }

  g_assert_cmpfloat_with_epsilon (exact.chances[0][1], 0.331856, 1e-5);
  g_assert_cmpfloat_with_epsilon (exact.chances[0][2], 0.302551, 1e-5);
  g_assert_cmpfloat (sow_pig_equilibrium_get_largest_gain (equilibrium), >, 0);
  g_assert_cmpfloat (sow_pig_equilibrium_get_largest_gain (equilibrium), <, 5e-5);
}

/* On every variant the solver, the evaluation and the simulator agree, and no other strategy does
 * better in any seat. */
static void
test_every_variant (void)
{
  static const char *const rivals[] = { "optimal", "random", "rolls:3", "fewest-turns" };
  const SowPigVariant *variant;

  for (guint i = 0; (variant = sow_pig_variant_get (i)) != NULL; i++)
    {
      g_autoptr (SowPigArena) arena = make_arena (variant->id, variant->is_coin ? 7 : 30, 2);
      SowPigTrioExact exact = check_table (arena, equilibria);
      SowPigAdvice advice = advise (arena, (SowPigState){ .n_players = 3, .scores = { 0, 2, 2 } });

      for (guint seat = 0; seat < 3; seat++)
        g_assert_cmpfloat_with_epsilon (advice.roll[seat], exact.chances[0][seat], 1e-8);

      for (guint rival = 0; rival < G_N_ELEMENTS (rivals); rival++)
        {
          SowPigTrioExact other = check_table (
              arena, (const char *[]){ rivals[rival], equilibria[1], equilibria[2], NULL });

          for (guint starter = 0; starter < 3; starter++)
            g_assert_cmpfloat (other.chances[starter][0], <=, exact.chances[starter][0] + 1e-8);
        }
    }
}

/* A player's chance once they have passed the dice, by the next two scores and then their own. */
#define PASSED(values, next, third, score) (values)[((next) *goal + (third)) * goal + (score)]

/* What the best turn from @score is worth, in plain Pig, if @passed are its player's prospects. */
static double
find_best_turn (const double *passed, int score, int goal)
{
  double rows[SOW_PIG_MAX_GOAL_OF_THREE];

  for (int total = goal - 1; total >= score; total--)
    {
      rows[total] = passed[score] / 6;
      for (int face = 2; face <= 6; face++)
        rows[total] += (total + face < goal ? rows[total + face] : 1) / 6;
      if (total > score)
        rows[total] = MAX (rows[total], passed[total]);
    }

  return rows[score];
}

/* Plain value iteration for one player's best play through the whole game, against two who keep to
 * the equilibrium. It prints what that gains anywhere, which the manual gives for a goal of 100. */
static void
test_best_response (void)
{
  int goal = g_test_thorough () ? 100 : 36;
  g_autoptr (SowPigArena) arena = make_arena ("pig", goal, 0);
  g_autoptr (SowPigEquilibrium) equilibrium = sow_pig_arena_dup_equilibrium (arena, NULL, NULL);
  g_autoptr (GPtrArray) policies = sow_pig_arena_dup_policies (arena, equilibria, NULL, NULL);
  /* Seat 0's chance after each seat has passed. */
  double *values[3];
  double gain = 0, opening_gain = 0;

  for (guint seat = 0; seat < 3; seat++)
    values[seat] = g_new0 (double, goal *goal *goal);

  for (int cell = goal * goal * goal - 1; cell >= 0; cell--)
    {
      SowPigState state = { *sow_pig_arena_get_settings (arena),
                            3,
                            { cell / goal / goal, cell / goal % goal, cell % goal } };
      int a = state.scores[0], b = state.scores[1], c = state.scores[2];
      double start = 0, change = 1;

      while (change > 1e-13)
        {
          double value = find_best_turn (&PASSED (values[0], b, c, 0), a, goal);

          change = fabs (value - start);
          start = value;
          for (guint seat = 2; seat > 0; seat--)
            {
              int score = state.scores[seat], next = state.scores[(seat + 1) % 3],
                  third = state.scores[seat - 1];
              const SowPigPlan *plan =
                  sow_pig_policy_get_plan_of_three (policies->pdata[seat], score, next, third);

              PASSED (values[seat], next, third, score) = value;
              value *= 1 - plan->success;
              for (int i = 0; i < plan->n_chances && score + plan->points[i] < goal; i++)
                value +=
                    plan->chances[i] * PASSED (values[seat], next, third, score + plan->points[i]);
            }
          PASSED (values[0], b, c, a) = value;
        }

      opening_gain = start - sow_pig_equilibrium_get_odds (equilibrium, &state).roll[0];
      gain = MAX (gain, opening_gain);
      g_assert_cmpfloat (opening_gain, >, -1e-9);
    }

  g_test_message ("A best response gains %.2g at most, and %.2g from the start", gain,
                  opening_gain);
  g_assert_cmpfloat (gain, <=, 1e-9 + 3 * sow_pig_equilibrium_get_largest_gain (equilibrium));
  for (guint seat = 0; seat < 3; seat++)
    g_free (values[seat]);
}

static void
test_kernels_and_threads (void)
{
  static const char *const kernels[] = { "scalar", "avx2", "avx512" };
  SowPigState state = { make_settings ("pig", 75), 3, { 3, 0, 9 }, .turn_total = 8 };
  SowPigTrioOdds first = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (kernels); i++)
    {
      g_autoptr (SowJob) job = sow_job_new (1 + i, NULL);
      g_autoptr (SowPigEquilibrium) equilibrium = NULL;
      SowPigTrioOdds odds;

      g_setenv ("SOWITZER_SIMD", kernels[i], TRUE);
      equilibrium = sow_pig_equilibrium_solve (&state.settings, job, NULL);
      odds = sow_pig_equilibrium_get_odds (equilibrium, &state);
      if (i == 0)
        first = odds;
      g_assert_cmpmem (odds.roll, sizeof odds.roll, first.roll, sizeof first.roll);
    }

  g_unsetenv ("SOWITZER_SIMD");
}

static void
test_two_players (void)
{
  g_autoptr (SowPigArena) arena = make_arena ("pig", 100, 0);

  g_assert_cmpfloat_with_epsilon (evaluate (arena, "equilibrium", "hold-at:20").first,
                                  0.571498430277, 1e-9);
}

/* To a goal of 2 any good roll wins, so each seat's chance is a sixth of the one before. */
static void
test_estimates (void)
{
  g_autoptr (SowPigArena) arena = make_arena ("pig", 2, 0);
  g_autoptr (SowPigArena) far = make_arena ("pig", SOW_PIG_MAX_GOAL_OF_THREE + 1, 0);
  SowPigAdvice advice = advise (arena, (SowPigState){ .n_players = 4, .seat = 2, .turn_total = 3 });

  g_assert_cmpint (advice.kind, ==, SOW_PIG_ADVICE_ESTIMATE);
  g_assert_true (advice.should_hold && advice.hold[2] == 1);
  for (guint place = 0; place < 4; place++)
    assert_likely (advice.roll[(2 + place) % 4] * SOW_PIG_ADVICE_GAMES, SOW_PIG_ADVICE_GAMES,
                   5 / pow (6, place + 1) / (1 - pow (6, -4)));

  /* A turn total far above any that best play reaches is still banked after one more roll. */
  advice = advise (far, (SowPigState){ .n_players = 3, .turn_total = 170 });
  g_assert_cmpint (advice.kind, ==, SOW_PIG_ADVICE_ESTIMATE);
  g_assert_true (advice.should_hold);
  g_assert_cmpfloat_with_epsilon (advice.roll[0], 5.0 / 6 + 0.31 / 6, 0.01);
}

static void
test_game (void)
{
  SowPigSettings settings = make_settings ("pig", 40);
  g_autoptr (SowPigGame) game = try_game (&settings, equilibria, 3, 1, NULL);
  SowPigState state = *sow_pig_game_get_state (game);
  const SowPigLogEntry *log;
  guint n_entries;
  GError *error = NULL;

  play_computers (game);
  log = sow_pig_game_get_log (game, &n_entries);
  for (guint i = 0; i < n_entries; i++)
    {
      g_assert_cmpint (advise (sow_pig_game_get_arena (game), state).should_hold, ==,
                       log[i].n_faces == 0);
      if (log[i].n_faces == 0)
        sow_pig_state_hold (&state);
      else
        sow_pig_state_roll (&state, log[i].faces);
    }
  g_assert_true (state.over);

  settings.goal = SOW_PIG_MAX_GOAL_OF_THREE + 1;
  g_assert_null (try_game (&settings, equilibria, 3, 1, &error));
  assert_refused (&error, "up to a goal of 200");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/trio/reference", test_reference);
  g_test_add_func ("/trio/equilibrium-reference", test_equilibrium_reference);
  g_test_add_func ("/trio/every-variant", test_every_variant);
  g_test_add_func ("/trio/best-response", test_best_response);
  g_test_add_func ("/trio/kernels-and-threads", test_kernels_and_threads);
  g_test_add_func ("/trio/two-players", test_two_players);
  g_test_add_func ("/trio/estimates", test_estimates);
  g_test_add_func ("/trio/game", test_game);

  return g_test_run ();
}
