/* SPDX-License-Identifier: MIT */

/* The exact totals against published ones, and the simulator against both them and real games. */

#include <math.h>

#include "pig/class/sow-class-exact.h"
#include "pig/class/sow-class-game.h"
#include "pig/class/sow-class-roster.h"
#include "pig/class/sow-class-simulator.h"

#define GREEDY 0
#define SKUNK 1

/* In standard errors. */
#define TOLERANCE 4.5

static SowClassRules
make_rules (guint kind, int rounds, guint n_faces, guint losing)
{
  SowClassRules rules = sow_class_rules_default (kind);

  rules.rounds = rounds;
  g_assert_true (
      sow_class_rules_set_die (&rules, (SowPigDie){ n_faces, SOW_PIG_FACE (losing) }, NULL));

  return rules;
}

static double
expect (const SowClassRules *rules, const char *text)
{
  g_autoptr (SowClassOptimum) optimum = sow_class_optimum_new (rules);
  g_autoptr (SowClassStrategy) strategy = sow_class_strategy_new (text, optimum, NULL);

  return sow_class_expect_total (rules, strategy, NULL);
}

static void
simulate (const SowClassRules *rules,
          const char *const *strategies,
          guint games,
          guint n_threads,
          SowClassOutcome *outcomes)
{
  g_autoptr (SowJob) job = sow_job_new (n_threads, NULL);

  g_assert_true (sow_class_simulate (rules, strategies, games, 7, job, outcomes, NULL));
}

static void
test_reference (void)
{
  static const struct
  {
    guint losing;
    int threshold;
    double points;
  } rows[] = { { 1, 20, 8.141795 }, { 2, 19, 7.785112 }, { 6, 15, 6.153738 } };
  SowClassRules rules = make_rules (SKUNK, 5, 6, 1);

  g_assert_cmpfloat_with_epsilon (expect (&rules, "optimal"), 36.291533, 1e-6);

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      SowClassRules greedy = make_rules (GREEDY, 1, 6, rows[i].losing);
      g_autoptr (SowClassOptimum) optimum = sow_class_optimum_new (&greedy);

      g_assert_cmpint (sow_class_optimum_get_threshold (optimum, 1, 0), ==, rows[i].threshold);
      g_assert_cmpfloat_with_epsilon (expect (&greedy, "optimal"), rows[i].points, 1e-6);
    }

  /* One roll averages 20 / 6. A coin stops after roll k with the chance 2^-k, by when 4 k points
   * have come with the chance (5 / 6)^k. */
  rules = make_rules (GREEDY, 3, 6, 1);
  g_assert_cmpfloat_with_epsilon (expect (&rules, "rolls:1"), 10, 1e-9);
  g_assert_cmpfloat_with_epsilon (expect (&rules, "random"), 3 * 4 * 60.0 / 49, 1e-9);
  g_assert_cmpfloat (expect (&rules, "never stop"), ==, 0);
  g_assert_true (isnan (expect (&rules, "rule:score > opponent")));
}

/* Best play in SKUNK, found with no threshold assumed and a far wider search. */
static void
test_long_skunk (void)
{
  enum
  {
    LIMIT = 100,
    N_SCORES = (SOW_CLASS_MAX_ROUNDS + 1) * (LIMIT + 12)
  };
  static double expected[N_SCORES];
  SowClassRules rules = make_rules (SKUNK, SOW_CLASS_MAX_ROUNDS, 6, 1);

  for (int score = 0; score < N_SCORES; score++)
    expected[score] = score;

  for (int round = SOW_CLASS_MAX_ROUNDS - 1; round >= 0; round--)
    {
      double wiped_out = expected[0];

      for (int score = 0; score <= round * (LIMIT + 12); score++)
        {
          double values[LIMIT + 13];

          for (int total = LIMIT + 12; total >= 0; total--)
            {
              double roll = wiped_out + 10 * expected[score];

              for (int sum = 4; total <= LIMIT && sum <= 12; sum++)
                roll += (5 - abs (sum - 8)) * values[total + sum];
              values[total] =
                  fmax (total <= LIMIT ? roll / 36 : 0, total > 0 ? expected[score + total] : 0);
            }
          expected[score] = values[0];
        }
    }

  g_assert_cmpfloat_with_epsilon (expect (&rules, "optimal"), expected[0], 1e-8);
}

static void
test_exact_against_simulated (void)
{
  static const char *const strategies[] = {
    "optimal",
    "random",
    "hold-at:20",
    "hold-at:600",
    "rolls:4",
    "rolls:40",
    "stop at 25 or after 5 rolls",
    "rule:turn = 12",
    "rule:turn * (score + turn) % 997 < 400",
    "rule:not (score > 20 and turn < 9 or turn < 4)",
    "rule:turn >= 25 - score / 4",
    "rule:rolls >= 3 and score < 30 or turn > 40",
    NULL,
  };
  const SowClassRules all_rules[] = {
    make_rules (GREEDY, 5, 6, 1), make_rules (GREEDY, 1, 6, 6), make_rules (GREEDY, 3, 20, 13),
    make_rules (GREEDY, 4, 2, 1), make_rules (SKUNK, 5, 6, 1),  make_rules (SKUNK, 20, 6, 1),
  };
  const guint games = 40000;
  SowClassOutcome outcomes[G_N_ELEMENTS (strategies)];

  for (guint r = 0; r < G_N_ELEMENTS (all_rules); r++)
    {
      double firsts = 0;

      simulate (&all_rules[r], strategies, games, 2, outcomes);
      for (guint i = 0; strategies[i] != NULL; i++)
        {
          /* A strategy that hardly ever banks may show no spread at all. */
          double error = outcomes[i].deviation > 0 ? outcomes[i].deviation / sqrt (games) : 0.1;

          g_assert_cmpfloat_with_epsilon (outcomes[i].mean, expect (&all_rules[r], strategies[i]),
                                          TOLERANCE * error);
          firsts += outcomes[i].first;
        }
      g_assert_cmpfloat_with_epsilon (firsts, 1, 1e-12);
    }
}

/* Rules that read "opponent" have no exact total, so games that are played move by move check them.
 */
static void
test_simulated_against_played (void)
{
  static const char *const strategies[] = {
    "rule:score + turn > opponent",
    "rule:score + turn > opponent + 9",
    "rule:opponent > 0",
    "hold-at:12",
    NULL,
  };
  const guint games = 2000;
  g_autoptr (GListStore) players = g_list_store_new (SOW_TYPE_PLAYER);
  SowClassRules rules = make_rules (SKUNK, 3, 6, 1);
  SowClassOutcome outcomes[G_N_ELEMENTS (strategies)], played[G_N_ELEMENTS (strategies)] = { 0 };

  for (guint i = 0; strategies[i] != NULL; i++)
    sow_class_roster_add (players, strategies[i], strategies[i], NULL);

  for (guint seed = 0; seed < games; seed++)
    {
      g_autoptr (SowClassGame) game =
          sow_class_game_new (&rules, G_LIST_MODEL (players), seed, NULL);
      const SowResult *result = sow_record_get_result (sow_game_get_record (SOW_GAME (game)));

      while (sow_game_play (SOW_GAME (game), SOW_HOST, sow_class_move_roll (NULL, 0), NULL))
        sow_game_settle (SOW_GAME (game));

      for (guint i = 0; strategies[i] != NULL; i++)
        {
          played[i].mean += (double) sow_class_game_get_state (game)->seats[i].score / games;
          played[i].first +=
              (double) sow_result_has_won (result, i) / sow_result_count_winners (result) / games;
        }
    }

  simulate (&rules, strategies, 100000, 1, outcomes);
  for (guint i = 0; strategies[i] != NULL; i++)
    {
      g_assert_cmpfloat_with_epsilon (played[i].mean, outcomes[i].mean,
                                      TOLERANCE * outcomes[i].deviation / sqrt (games));
      g_assert_cmpfloat_with_epsilon (played[i].first, outcomes[i].first,
                                      TOLERANCE * 0.5 / sqrt (games));
    }
}

/* Sentences are decided side by side. A rule that means the same but has no sentence's shape is
 * asked on its own, and must do exactly as well. */
static void
test_sentences_against_rules (void)
{
  static const char *const texts[] = {
    "stop at 30 if behind, otherwise at 20",
    "stop at 12 if ahead, otherwise at 25 or after 5 rolls",
    "stop at 30 if behind by 15, otherwise after 3 rolls",
    "stop at 9 if ahead by 7, otherwise at 600",
    "stop at 28 if my opponent has 40, otherwise at 11",
    "stop at 8 if my score is 30, otherwise at 22",
  };
  static const guint sizes[] = { 1, 2, 6, 40 };
  const SowClassRules all_rules[] = { make_rules (SKUNK, 5, 6, 1), make_rules (GREEDY, 3, 20, 13) };

  for (guint r = 0; r < G_N_ELEMENTS (all_rules); r++)
    for (guint s = 0; s < G_N_ELEMENTS (sizes); s++)
      {
        const char *sentences[SOW_MAX_PLAYERS + 1] = { NULL };
        g_auto (GStrv) rules = g_new0 (char *, sizes[s] + 1);
        SowClassOutcome together[SOW_MAX_PLAYERS], asked[SOW_MAX_PLAYERS];

        for (guint i = 0; i < sizes[s]; i++)
          {
            g_autofree char *rule = NULL;
            SowPigSentence sentence;

            sentences[i] = texts[i % G_N_ELEMENTS (texts)];
            g_assert_true (sow_pig_sentence_parse (&sentence, sentences[i], NULL, NULL));
            rule = sow_pig_sentence_to_rule (&sentence);
            rules[i] = g_strdup_printf ("rule:(%s) and turn != 0", rule);
          }

        simulate (&all_rules[r], sentences, 1000, 1, together);
        simulate (&all_rules[r], (const char *const *) rules, 1000, 1, asked);
        g_assert_cmpmem (together, sizes[s] * sizeof *together, asked, sizes[s] * sizeof *asked);
      }
}

static void
test_same_dice (void)
{
  static const char *const kernels[] = { "scalar", "avx2", "avx512" };
  static const char *const mix[] = { "hold-at:20", "random", "rolls:3", "rule:turn > opponent",
                                     "stop at 30 if behind, otherwise at 20" };
  const char *strategies[SOW_MAX_PLAYERS + 1] = { NULL };
  SowClassOutcome first[SOW_MAX_PLAYERS], other[SOW_MAX_PLAYERS];
  SowClassRules rules = make_rules (SKUNK, 2, 6, 1);

  for (guint i = 0; i < SOW_MAX_PLAYERS; i++)
    strategies[i] = mix[i % G_N_ELEMENTS (mix)];
  simulate (&rules, strategies, 9000, 1, first);

  /* A kernel that the processor lacks gives way to the best that it has. */
  for (guint i = 0; i < G_N_ELEMENTS (kernels); i++)
    {
      g_setenv ("SOWITZER_SIMD", kernels[i], TRUE);
      simulate (&rules, strategies, 9000, i + 1, other);
      g_assert_cmpmem (first, sizeof first, other, sizeof other);
    }
  g_unsetenv ("SOWITZER_SIMD");

  simulate (&rules, (const char *[]){ mix[0], mix[0], NULL }, 9000, 1, other);
  g_assert_cmpfloat (other[0].mean, ==, first[0].mean);
  g_assert_cmpfloat (other[1].first, ==, 0.5);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/class/figures/reference", test_reference);
  g_test_add_func ("/class/figures/long-skunk", test_long_skunk);
  g_test_add_func ("/class/figures/exact-against-simulated", test_exact_against_simulated);
  g_test_add_func ("/class/figures/simulated-against-played", test_simulated_against_played);
  g_test_add_func ("/class/figures/sentences-against-rules", test_sentences_against_rules);
  g_test_add_func ("/class/figures/same-dice", test_same_dice);

  return g_test_run ();
}
