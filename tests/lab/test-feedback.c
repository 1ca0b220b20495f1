/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <string.h>

#include "lab/handouts/sow-handouts.h"
#include "lab/studies/sow-odds.h"
#include "pig/strategy/sow-pig-catalog.h"
#include "report-checks.h"

static double
rate_against_optimal (SowPigArena *arena, const char *strategy)
{
  double rate;

  g_assert_true (sow_rate_strategy (arena, strategy, "optimal", NULL, &rate, NULL));

  return rate;
}

static SowClassFeedback *
give_feedback (int goal, const char *const *names_and_strategies)
{
  g_autoptr (SowPigArena) arena = new_pig_arena ("pig", goal);
  g_autoptr (SowEntries) entries = sow_entries_new (sow_pig_get_catalog ());
  g_autoptr (SowJob) job = sow_job_new (2, NULL);
  g_autoptr (GError) error = NULL;
  SowClassFeedback *feedback;

  for (const char *const *p = names_and_strategies; *p != NULL; p += 2)
    g_assert_true (sow_entries_add (entries, p[0], p[1], NULL));
  feedback = sow_class_feedback_new (arena, entries, (SowSimulation){ 1000, 1 }, job, &error);
  g_assert_no_error (error);
  g_assert_cmpfloat (sow_job_get_fraction (job), ==, 1);

  return feedback;
}

/* Luck averages to nothing, so all mistakes together cost exactly what the win rate lacks of a
 * half. The win rate is worked out backward from the goal, and the mistakes forward from the start.
 */
static void
test_mistakes_add_up (void)
{
  static const char *const variants[] = { "pig", "two-dice", "piglet" };
  static const char *const strategies[] = { "hold-at:9", "rolls:3", "random", "rule:turn = 8",
                                            "optimal" };

  for (guint v = 0; v < G_N_ELEMENTS (variants); v++)
    for (guint s = 0; s < G_N_ELEMENTS (strategies); s++)
      {
        g_autoptr (SowPigArena) arena = new_pig_arena (variants[v], v == 2 ? 10 : 30);
        SowWeakness weakness;

        g_assert_true (sow_weakness_find (&weakness, arena, strategies[s], NULL, NULL));
        g_assert_cmpfloat_with_epsilon (weakness.total_cost,
                                        0.5 - rate_against_optimal (arena, strategies[s]), 1e-6);
      }
}

static void
test_weaknesses (void)
{
  g_autoptr (SowPigArena) arena = new_pig_arena ("pig", 100);
  SowWeakness timid, bold;

  g_assert_true (sow_weakness_find (&timid, arena, "hold-at:20", NULL, NULL));
  g_assert_cmpint (timid.situation, ==, SOW_SITUATION_OPPONENT_NEAR_GOAL);
  g_assert_true (timid.too_careful);
  g_assert_cmpint (timid.example.turn, >=, 20);
  g_assert_cmpint (timid.example.opponent, >=, 70);
  g_assert_cmpfloat (timid.odds.roll, >, timid.odds.hold);

  g_assert_true (sow_weakness_find (&bold, arena, "hold-at:100", NULL, NULL));
  g_assert_false (bold.too_careful);
  g_assert_cmpfloat (bold.odds.roll, <, bold.odds.hold);
}

static void
test_improvements (void)
{
  static const char *const cases[][2] = {
    { "hold-at:10", "Change the 10 in your rule to 25." },
    { "hold-at:25", "When the other player has 75 or more, keep rolling until you win." },
    { "random", "Simply stop when you reach 25 in a turn." },
    { "stop at 12 if behind by 12, otherwise at 25", "Change the 12 in your rule to *\nIf *" },
    { "rule:turn >= 21 + (opponent - score) / 8", "When the other player has 75*" },
    { "optimal", NULL },
  };
  g_autoptr (SowPigArena) arena = new_pig_arena ("pig", 100);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      double rate = rate_against_optimal (arena, cases[i][0]);
      g_auto (SowImprovement) change = sow_improvement_find (arena, cases[i][0], rate, NULL);

      if (cases[i][1] == NULL)
        {
          g_assert_null (change.advice);
          continue;
        }
      assert_matches (change.advice, cases[i][1]);
      g_assert_cmpfloat (change.rate, >, rate);
      g_assert_cmpfloat (change.rate, ==, rate_against_optimal (arena, change.strategy));
    }
}

static void
test_notes (void)
{
  g_autoptr (SowClassFeedback) feedback = give_feedback (
      100, STRATEGIES ("Ann", "hold-at:20", "Bob", "random", "Cy", "optimal", "Di", "hold-at:20"));
  const SowFeedback *ann = sow_class_feedback_get (feedback, 0);
  const SowFeedback *cy = sow_class_feedback_get_ranked (feedback, 0);

  assert_matches (ann->notes[SOW_NOTE_PLACE], "Your rule shares place 2 of 4.*");
  assert_matches (ann->notes[SOW_NOTE_BEATEN], "*you beat 1 of the 3 others*\n?Bob?");
  assert_matches (ann->notes[SOW_NOTE_OPTIMAL], "You would win 46.01% *");
  assert_matches (ann->notes[SOW_NOTE_CHANGE], "*from 46.01% to 47.96%: that is 1.95 more wins*");
  assert_matches (sow_class_feedback_get (feedback, 1)->notes[SOW_NOTE_BEATEN], "Nobody yet*");
  g_assert_cmpstr (cy->name, ==, "Cy");
  assert_matches (cy->notes[SOW_NOTE_WEAKNESS], "Nowhere*");
  assert_presentable (sow_class_feedback_get_report (feedback));
}

/* What @program, which is one of Poppler's, prints about the file. */
static char *
inspect (const char *program, GFile *file, const char *output)
{
  const char *argv[] = { program, "-enc", "UTF-8", g_file_peek_path (file), output, NULL };
  char *text = NULL;

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text,
                               NULL, NULL, NULL));

  return text;
}

static void
test_handouts (void)
{
  static const char *const names[] = { "<b>Sofia</b> & (Co)\\", "Дмитрий", "Zoë Ελένη" };
  g_autoptr (SowClassFeedback) feedback = give_feedback (
      30, STRATEGIES (names[0], "hold-at:10", names[1], "rolls:3", names[2], "never stop"));
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), "class.pdf", NULL);
  g_autofree char *poppler = g_find_program_in_path ("pdftotext");
  g_autofree char *info = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) pages = NULL;

  g_assert_false (sow_handouts_write (feedback, NULL, SOW_PAPER_A4, file, NULL));
  g_assert_cmpint (g_mkdir_with_parents (g_get_user_data_dir (), 0700), ==, 0);
  g_assert_true (sow_handouts_write (feedback, "7b", SOW_PAPER_LETTER, file, NULL));
  if (poppler == NULL)
    {
      g_test_skip ("Reading the PDF needs pdftotext");
      return;
    }

  info = inspect ("pdfinfo", file, NULL);
  assert_matches (info, "*Pages:* 4\n*612 x 792 pts*");

  text = inspect ("pdftotext", file, "-");
  pages = g_strsplit (text, "\f", -1);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_assert_nonnull (strstr (pages[i], names[i]));
      g_assert_nonnull (strstr (pages[i], "One change to try"));
    }
  assert_matches (pages[3], "7b*Summary for the teacher*Дмитрий*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/feedback/mistakes-add-up", test_mistakes_add_up);
  g_test_add_func ("/feedback/weaknesses", test_weaknesses);
  g_test_add_func ("/feedback/improvements", test_improvements);
  g_test_add_func ("/feedback/notes", test_notes);
  g_test_add_func ("/feedback/handouts", test_handouts);

  return g_test_run ();
}
