/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>

#include "core/sow-error.h"
#include "lab/studies/sow-compare.h"
#include "lab/studies/sow-odds.h"
#include "lab/studies/sow-pair-studies.h"
#include "lab/studies/sow-policy-map.h"
#include "lab/studies/sow-sweep.h"
#include "pig/strategy/sow-pig-catalog.h"
#include "report-checks.h"

/* Of hold-at:20 against hold-at:25, from a separate value iteration. */
#define EXACT_RATE ((0.520033915842 + 0.456517577915) / 2)

static const SowSimulation trial = { 12345, 7 };

typedef struct
{
  SowPigArena *arena;
  SowEntries *entries;
  SowJob *job;
  SowReport *comparison;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->arena = new_pig_arena ("pig", 100);
  fixture->entries = new_entries (sow_pig_get_catalog (), STRATEGIES ("hold-at:20", "hold-at:25"));
  fixture->job = sow_job_new (2, NULL);
  fixture->comparison =
      sow_compare_pig (fixture->arena, fixture->entries, trial, fixture->job, NULL);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_object_unref (fixture->arena);
  sow_entries_free (fixture->entries);
  g_object_unref (fixture->job);
  g_object_unref (fixture->comparison);
}

static void
test_sweep (Fixture *fixture, gconstpointer data)
{
  g_autoptr (SowReport) report = NULL;
  SowSweep sweep;

  g_assert_true (sow_sweep_parse (&sweep, "Hold-At:18..20", NULL));
  report = sow_study_sweep (fixture->arena, &sweep, "hold-at:25", trial, fixture->job, NULL);

  g_assert_cmpuint (count_rows (report, "sweep"), ==, 3);
  g_assert_cmpfloat_with_epsilon (get_number (report, "sweep", 2, "exact"), EXACT_RATE, 1e-9);
  g_assert_cmpfloat (get_number (report, "sweep", 2, "wins"), ==,
                     get_number (fixture->comparison, "pairs", 0, "a_wins"));
  g_assert_true (get_number (report, "sweep", 2, "best"));
  assert_verdict (
      report,
      "“hold-at:20” does best against “hold-at:25”.\nIt wins 48.83% of the games.*end of the range*");
  assert_presentable (report);
}

static void
test_bad_sweeps (void)
{
  static const char *const texts[] = {
    "",
    "hold-at",
    "hold-at:20",
    "hold-at:..",
    "hold-at:0..5",
    "hold-at:9..5",
    "hold-at:1..1001",
    "hold-at:1..2..3",
    "rule:1..5",
    "optimal",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (sow_sweep_parse (&(SowSweep){ 0 }, texts[i], &error));
      g_assert_error (error, SOW_ERROR, SOW_ERROR_INVALID);
    }
}

/* The rule holds at hundreds of totals, which differ for every pair of scores. */
static void
test_too_many_plans (void)
{
  const char *rule = "rule:turn != 6 * floor (turn / 6) and turn != opponent and turn != score";
  g_autoptr (SowPigArena) arena = new_pig_arena ("pig", 1000);
  g_autoptr (SowJob) job = sow_job_new (2, NULL);
  g_autoptr (GError) error = NULL;
  SowSweep sweep;

  g_assert_true (sow_sweep_parse (&sweep, "hold-at:1..100", NULL));
  g_assert_null (sow_study_sweep (arena, &sweep, rule, (SowSimulation){ 0 }, job, &error));
  g_assert_error (error, SOW_ERROR, SOW_ERROR_INVALID);
  assert_matches (error->message, "*too many different ways*128 MB*");
}

static void
test_convergence (Fixture *fixture, gconstpointer data)
{
  g_autoptr (SowReport) report = sow_study_convergence (
      fixture->arena, (SowPair){ fixture->entries, 1, 0 }, trial, fixture->job, NULL);
  g_autoptr (SowReport) brief =
      sow_study_convergence (fixture->arena, (SowPair){ fixture->entries, 0, 1 },
                             (SowSimulation){ 1 }, fixture->job, NULL);
  guint last = count_rows (report, "convergence") - 1;

  g_assert_cmpfloat (get_number (report, "convergence", 0, "games"), ==, 10);
  g_assert_cmpfloat (get_number (report, "convergence", last, "wins"), ==,
                     get_number (fixture->comparison, "pairs", 0, "b_wins"));
  assert_verdict (report, "After 12345 games, “hold-at:25” had*The exact rate, 51.17%, lies*");
  assert_verdict (brief, "After 1 game, *");
  assert_presentable (report);
  assert_presentable (brief);
}

/* In Piglet to 2, whoever goes for it wins a turn with a chance of 1/4: a geometric distribution.
 */
static void
test_game_lengths (Fixture *fixture, gconstpointer data)
{
  g_autoptr (SowPigArena) arena = new_pig_arena ("piglet", 2);
  g_autoptr (SowReport) report =
      sow_study_game_lengths (arena, (SowPair){ fixture->entries, 0, 1 }, fixture->job, NULL);

  g_assert_cmpfloat (get_number (report, "game_lengths", 1, "turns"), ==, 2);
  g_assert_cmpfloat_with_epsilon (get_number (report, "game_lengths", 1, "chance"), 3.0 / 16,
                                  1e-12);
  g_assert_cmpfloat_with_epsilon (get_number (report, "game_lengths", 1, "cumulative"), 7.0 / 16,
                                  1e-12);
  assert_verdict (report, "A game lasts 4.0 turns on average*from 1 to 11 turns.");
  assert_presentable (report);
}

static void
test_endless_lengths (Fixture *fixture, gconstpointer data)
{
  g_autoptr (SowPigArena) arena = new_pig_arena ("piglet", 20);
  g_autoptr (SowReport) report =
      sow_study_game_lengths (arena, (SowPair){ fixture->entries, 0, 1 }, fixture->job, NULL);

  /* (1 - 2⁻²⁰) to the power of 10,000 */
  assert_verdict (report, "99.05% of these games are still unfinished after 10000 turns.");
  assert_presentable (report);
}

/* Neller, Nifty Assignments, 2010. */
static void
test_turn_scores (Fixture *fixture, gconstpointer data)
{
  static const double chances[] = { .624541, .099713, .094991, .074189, .054196, .035198, .017173 };
  g_autoptr (SowReport) report = sow_study_turn_scores (
      fixture->arena, (SowPair){ fixture->entries, 0, 1 }, fixture->job, NULL);

  for (guint row = 0; row < G_N_ELEMENTS (chances); row++)
    {
      g_assert_cmpfloat (get_number (report, "turn_scores", row, "points"), ==,
                         row > 0 ? 19 + row : 0);
      g_assert_cmpfloat_with_epsilon (get_number (report, "turn_scores", row, "chance"),
                                      chances[row], 5e-7);
    }
  assert_verdict (report,
                  "“hold-at:20” banks 8.14 points on average, and nothing at all in 62.45% of*");
  assert_presentable (report);
}

static void
assert_cell (SowReport *report, int score, int turn, const char *choice, gboolean differs)
{
  guint row = 0;

  while (get_number (report, "policy", row, "score") < score ||
         get_number (report, "policy", row, "turn_to") < turn)
    row++;

  g_assert_cmpfloat (get_number (report, "policy", row, "turn_from"), <=, turn);
  g_assert_cmpstr (get_text (report, "policy", row, "choice"), ==, choice);
  g_assert_cmpfloat (get_number (report, "policy", row, "differs"), ==, differs);
}

/* At 41 against 49, optimal play holds on 22 and rolls on 27. */
static void
test_policy (Fixture *fixture, gconstpointer data)
{
  g_autoptr (SowReport) optimal =
      sow_study_policy (fixture->arena, "optimal", NULL, 49, fixture->job, NULL);
  g_autoptr (SowReport) steady =
      sow_study_policy (fixture->arena, "hold-at:25", NULL, 49, fixture->job, NULL);
  g_autoptr (SowReport) counting =
      sow_study_policy (fixture->arena, "rolls:3", NULL, 49, fixture->job, NULL);

  assert_cell (optimal, 41, 22, "hold", FALSE);
  assert_cell (optimal, 41, 27, "roll", FALSE);
  assert_verdict (optimal, "*gives nothing away*in every position*");

  assert_cell (steady, 41, 5, "roll", FALSE);
  assert_cell (steady, 41, 22, "roll", TRUE);
  assert_cell (steady, 41, 27, "hold", TRUE);
  assert_presentable (steady);

  /* Three rolls add up to 6 at least, and two to 12 at most. */
  assert_cell (counting, 0, 5, "roll", FALSE);
  assert_cell (counting, 0, 6, "either", FALSE);
  assert_cell (counting, 0, 12, "either", FALSE);
  assert_cell (counting, 0, 13, "hold", TRUE);

  g_assert_null (sow_study_policy (fixture->arena, "optimal", NULL, 100, fixture->job, NULL));
}

/* By a separate value iteration, hold-at:20 beats optimal play 49.17% of the time going first and
 * 42.85% going second. The figure is the whole game's, whichever map is shown. */
static void
test_given_away (Fixture *fixture, gconstpointer data)
{
  for (int opponent = 0; opponent < 100; opponent += 90)
    {
      g_autoptr (SowReport) report =
          sow_study_policy (fixture->arena, "hold-at:20", NULL, opponent, fixture->job, NULL);

      assert_verdict (report, "“hold-at:20” wins 46.01% of its games*give away 3.99%.*");
    }
}

static void
test_odds (Fixture *fixture, gconstpointer data)
{
  g_autoptr (SowReport) report =
      sow_study_odds (fixture->arena, (SowPigPosition){ 41, 49, 22 }, fixture->job, NULL);
  g_autoptr (SowReport) start =
      sow_study_odds (fixture->arena, (SowPigPosition){ 0 }, fixture->job, NULL);
  g_autoptr (GVariant) object = sow_report_to_data (report);
  double roll = 0;
  double hold = 0;

  g_variant_lookup (object, "roll", "d", &roll);
  g_variant_lookup (object, "hold", "d", &hold);
  g_assert_cmpfloat_with_epsilon (roll, 0.601274253, 1e-9);
  g_assert_cmpfloat_with_epsilon (hold, 0.602304702, 1e-9);
  assert_verdict (report, "Hold: that wins 60.23% of the time, and rolling 60.13%.");

  g_assert_true (isnan (get_number (start, "odds", 0, "hold")));
  g_assert_cmpstr (get_text (start, "odds", 0, "best"), ==, "roll");
  assert_presentable (start);

  g_assert_null (sow_study_odds (fixture->arena, (SowPigPosition){ 100 }, fixture->job, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/studies/sweep", Fixture, NULL, set_up, test_sweep, tear_down);
  g_test_add_func ("/studies/bad-sweeps", test_bad_sweeps);
  g_test_add_func ("/studies/too-many-plans", test_too_many_plans);
  g_test_add ("/studies/convergence", Fixture, NULL, set_up, test_convergence, tear_down);
  g_test_add ("/studies/game-lengths", Fixture, NULL, set_up, test_game_lengths, tear_down);
  g_test_add ("/studies/endless-lengths", Fixture, NULL, set_up, test_endless_lengths, tear_down);
  g_test_add ("/studies/turn-scores", Fixture, NULL, set_up, test_turn_scores, tear_down);
  g_test_add ("/studies/policy", Fixture, NULL, set_up, test_policy, tear_down);
  g_test_add ("/studies/given-away", Fixture, NULL, set_up, test_given_away, tear_down);
  g_test_add ("/studies/odds", Fixture, NULL, set_up, test_odds, tear_down);

  return g_test_run ();
}
