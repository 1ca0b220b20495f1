/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>

#include "artillery/gunners/sow-gunner.h"
#include "core/sow-error.h"
#include "lab/studies/sow-compare.h"
#include "pig/strategy/sow-pig-catalog.h"
#include "report-checks.h"

/* The exact chances of hold-at:20 against hold-at:25, from a separate value iteration. */
#define AS_FIRST 0.520033915842
#define AS_SECOND 0.456517577915

typedef SowReport *(*Compare) (SowPigArena *, SowEntries *, SowSimulation, SowJob *, GError **);

static SowReport *
run (Compare compare,
     int goal,
     const char *const *strategies,
     guint64 games,
     guint n_threads,
     GError **error)
{
  g_autoptr (SowPigArena) arena = new_pig_arena ("pig", goal);
  g_autoptr (SowEntries) entries = new_entries (sow_pig_get_catalog (), strategies);
  g_autoptr (SowJob) job = sow_job_new (n_threads, NULL);
  SowReport *report = compare (arena, entries, (SowSimulation){ games, 7 }, job, error);

  if (report != NULL)
    {
      g_assert_cmpfloat (sow_job_get_fraction (job), ==, 1);
      assert_presentable (report);
    }

  return report;
}

static void
assert_agrees (SowReport *report, const char *figure, guint row, double exact)
{
  g_assert_cmpfloat_with_epsilon (get_number (report, figure, row, "exact"), exact, 1e-9);
  g_assert_cmpfloat_with_epsilon (get_number (report, figure, row, "rate"), exact,
                                  4 * sqrt (0.25 / get_number (report, figure, row, "games")));
}

static void
test_pair (void)
{
  g_autoptr (SowReport) report =
      run (sow_compare_pig, 100, STRATEGIES ("hold-at:20", "hold-at:25"), 200001, 2, NULL);
  g_autofree char *csv = sow_report_to_csv (report, NULL);

  assert_agrees (report, "pairs", 0, (AS_FIRST + AS_SECOND) / 2);
  assert_agrees (report, "ranking", 0, 1 - (AS_FIRST + AS_SECOND) / 2);
  assert_agrees (report, "first_seat", 0, (AS_FIRST + 1 - AS_SECOND) / 2);
  assert_agrees (report, "first_seat", 1, 1 - AS_SECOND);
  assert_agrees (report, "first_seat", 2, AS_FIRST);
  g_assert_cmpfloat (get_number (report, "first_seat", 1, "wins") +
                         get_number (report, "first_seat", 2, "wins"),
                     ==, get_number (report, "first_seat", 0, "wins"));

  assert_matches (sow_report_find_figure (report, "first_seat")->caption,
                  "*wins 53.18% of the games.");
  assert_verdict (report, "“hold-at:25” is better than “hold-at:20”.*wins 51.17% of their games*");
  assert_matches (
      csv,
      "a,b,games,a_wins,b_wins,draws,unfinished,rate,ci_low,ci_high,p_value,p_holm,exact,exact_first,exact_second,variant,goal,head_start,games_per_pair,seed\n"
      "hold-at:20,hold-at:25,200001,*,pig,100,0,200001,7\n");
}

static void
test_pairs_stand_alone (void)
{
  g_autoptr (SowReport) two =
      run (sow_compare_pig, 50, STRATEGIES ("rolls:4", "random"), 50000, 1, NULL);
  g_autoptr (SowReport) more = run (
      sow_compare_pig, 50, STRATEGIES ("optimal", "ROLLS:4", "random", "random"), 50000, 3, NULL);

  g_assert_cmpstr (get_text (more, "pairs", 4, "b"), ==, "random (2)");
  g_assert_cmpfloat (get_number (more, "pairs", 3, "a_wins"), ==,
                     get_number (two, "pairs", 0, "a_wins"));
  /* The same strategy twice does not get the same dice twice. */
  g_assert_cmpfloat (get_number (more, "pairs", 4, "a_wins"), !=,
                     get_number (more, "pairs", 3, "a_wins"));
}

static void
test_exact_alone (void)
{
  g_autoptr (SowReport) report =
      run (sow_compare_pig, 100, STRATEGIES ("hold-at:25", "keep-pace", "optimal"), 0, 2, NULL);

  g_assert_true (isnan (get_number (report, "pairs", 0, "rate")));
  g_assert_cmpfloat_with_epsilon (
      get_number (report, "ranking", 0, "exact"),
      (0.551273833124 + 0.490864725686 + 0.535051942577 + 0.474160804109) / 4, 1e-9);
  assert_verdict (report, "“optimal” comes first.\n*wins 51.28% of the games.*");
}

/* A head start of 4 makes the game about fair, so one of 20 favours the second player. */
static void
test_verdicts_of_figures (void)
{
  g_autoptr (SowEntries) entries =
      new_entries (sow_pig_get_catalog (), STRATEGIES ("optimal", "optimal", "hold-at:5"));

  for (int head_start = 0; head_start <= 20; head_start += 20)
    {
      SowPigSettings settings = { sow_pig_variant_find ("pig", "variant", NULL), 100, head_start };
      g_autoptr (SowPigArena) arena = sow_pig_arena_new (&settings, NULL);
      g_autoptr (SowJob) job = sow_job_new (1, NULL);
      g_autoptr (SowReport) report =
          sow_compare_pig (arena, entries, (SowSimulation){ 0 }, job, NULL);

      g_assert_null (sow_report_find_figure (report, "ranking")->verdict);
      assert_matches (sow_report_find_figure (report, "pairs")->verdict,
                      "One against one, “optimal*” beats 1 of the 2 others.");
      g_assert_cmpstr (sow_report_find_figure (report, "first_seat")->verdict, ==,
                       head_start == 0 ? "It helps to go first." : "It helps to go second.");
    }
}

static void
test_endless (void)
{
  g_autoptr (SowReport) report =
      run (sow_compare_pig, 400, STRATEGIES ("hold-at:1000", "hold-at:1000"), 4, 1, NULL);

  g_assert_cmpfloat (get_number (report, "pairs", 0, "unfinished"), ==, 4);
  g_assert_true (isnan (get_number (report, "pairs", 0, "rate")));
  assert_verdict (report, "*leave out 4 games that were stopped unfinished*");
}

/* Two-Dice Pig's wipe-outs at their worst: every tails is one, and these two need 60 heads in a
 * row, so no number of passes would settle their chances. */
static void
test_no_exact_figure (void)
{
  SowPigVariant harsh = *sow_pig_variant_find ("piglet", "variant", NULL);
  g_autoptr (SowPigArena) arena = NULL;
  g_autoptr (SowEntries) entries =
      new_entries (sow_pig_get_catalog (), STRATEGIES ("hold-at:1", "hold-at:2"));
  g_autoptr (SowJob) job = sow_job_new (1, NULL);
  g_autoptr (SowReport) report = NULL;

  harsh.outcomes[0] = SOW_PIG_WIPE_OUT;
  arena = sow_pig_arena_new (&(SowPigSettings){ &harsh, 60 }, NULL);
  report = sow_compare_pig (arena, entries, (SowSimulation){ 2, 1 }, job, NULL);

  g_assert_true (isnan (get_number (report, "pairs", 0, "exact")));
  g_assert_true (isnan (get_number (report, "ranking", 0, "rank")));
  assert_verdict (report, "There is no result*The exact rates leave out 1 pair, *");
  assert_presentable (report);
}

static void
test_one_table (void)
{
  g_autoptr (SowReport) report =
      run (sow_compare_pig_multiplayer, 100, STRATEGIES ("hold-at:2", "hold-at:22", "random"), 3000,
           2, NULL);
  g_autoptr (SowReport) equals = run (sow_compare_pig_multiplayer, 100,
                                      STRATEGIES ("rolls:5", "rolls:5", "rolls:5"), 3000, 2, NULL);
  double wins = 0;

  for (guint row = 0; row < count_rows (report, "ranking"); row++)
    wins += get_number (report, "ranking", row, "wins");
  g_assert_cmpfloat (wins, ==, 3000);
  assert_verdict (report,
                  "“hold-at:22” is the best at this table.*An equal share would be 33.33%.*");
  assert_verdict (equals, "It is too close to call*");
}

static void
test_gunners (void)
{
  SowWorldSettings settings = sow_world_settings_default (SOW_MODE_CLASSIC);
  g_autoptr (SowEntries) entries =
      new_entries (sow_gunner_get_catalog (), STRATEGIES ("random", "veteran"));
  g_autoptr (SowJob) job = sow_job_new (2, NULL);
  g_autoptr (SowReport) report =
      sow_compare_gunners (&settings, entries, (SowSimulation){ 60, 1 }, job, NULL);
  g_autofree char *csv = sow_report_to_csv (report, NULL);

  assert_verdict (report, "“veteran” is better than “random”.*");
  assert_matches (csv, "a,b,*,p_holm,mode,games_per_pair,seed\nrandom,veteran,60,*,classic,60,1\n");
  assert_presentable (report);
}

static void
assert_refused (Compare compare,
                int goal,
                const char *const *strategies,
                guint64 games,
                const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (run (compare, goal, strategies, games, 1, &error));
  g_assert_error (error, SOW_ERROR, SOW_ERROR_INVALID);
  assert_matches (error->message, pattern);
}

static void
test_bad_input (void)
{
  assert_refused (sow_compare_pig, 100, STRATEGIES ("random"), 1, "*at least two*");
  assert_refused (sow_compare_pig, 100, STRATEGIES ("random", "random"), SOW_MAX_GAMES + 1,
                  "*from 0 to*");
  assert_refused (sow_compare_pig, 1000, STRATEGIES ("random", "rule:rolls > 3"), 1,
                  "“rule:rolls > 3”: *");
  assert_refused (sow_compare_pig_multiplayer, 100, STRATEGIES ("random", "random"), 1,
                  "*from 3 to 8*");
  assert_refused (sow_compare_pig_multiplayer, 100, STRATEGIES ("random", "random", "random"), 0,
                  "*from 1 to*");
  assert_refused (sow_compare_pig_multiplayer, 100,
                  STRATEGIES ("random", "random", "best-response"), 1, "*best-response*");
}

/* Enough pairs that threads take whole ones. The figures are those of the first release, and come
 * out the same when the arena has kept some of them from a tournament before. */
static void
test_many_pairs (void)
{
  g_autoptr (SowPigArena) arena = new_pig_arena ("pig", 100);
  g_autoptr (SowEntries) entries = sow_entries_new (sow_pig_get_catalog ());
  g_autoptr (SowJob) job = sow_job_new (3, NULL);
  g_autoptr (SowReport) report = NULL;

  for (int n = 15; n <= 26; n++)
    {
      g_autofree char *strategy = g_strdup_printf ("hold-at:%d", n);

      g_assert_true (sow_entries_add (entries, NULL, strategy, NULL));
      if (n == 20 || n == 26)
        {
          g_clear_object (&report);
          report = sow_compare_pig (arena, entries, (SowSimulation){ 1000, 5 }, job, NULL);
        }
    }

  g_assert_cmpfloat (get_number (report, "pairs", 0, "a_wins"), ==, 484);
  g_assert_cmpfloat_with_epsilon (get_number (report, "pairs", 0, "exact"), 0.475861397225335,
                                  1e-12);
  g_assert_cmpfloat (get_number (report, "pairs", 65, "a_wins"), ==, 488);
  g_assert_cmpfloat_with_epsilon (get_number (report, "pairs", 65, "exact"), 0.505119287805064,
                                  1e-12);
  g_assert_cmpfloat (sow_job_get_fraction (job), ==, 1);
}

static void
test_cancelled (void)
{
  g_autoptr (SowPigArena) arena = new_pig_arena ("pig", 100);
  g_autoptr (SowEntries) entries =
      new_entries (sow_pig_get_catalog (), STRATEGIES ("random", "optimal"));
  g_autoptr (SowJob) job = sow_job_new (2, NULL);
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (sow_job_get_cancellable (job));
  g_assert_null (sow_compare_pig (arena, entries, (SowSimulation){ SOW_MAX_GAMES }, job, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/compare/pair", test_pair);
  g_test_add_func ("/compare/pairs-stand-alone", test_pairs_stand_alone);
  g_test_add_func ("/compare/exact-alone", test_exact_alone);
  g_test_add_func ("/compare/verdicts-of-figures", test_verdicts_of_figures);
  g_test_add_func ("/compare/endless", test_endless);
  g_test_add_func ("/compare/no-exact-figure", test_no_exact_figure);
  g_test_add_func ("/compare/one-table", test_one_table);
  g_test_add_func ("/compare/gunners", test_gunners);
  g_test_add_func ("/compare/bad-input", test_bad_input);
  g_test_add_func ("/compare/many-pairs", test_many_pairs);
  g_test_add_func ("/compare/cancelled", test_cancelled);

  return g_test_run ();
}
