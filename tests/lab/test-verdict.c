/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>

#include "lab/studies/sow-tournament-figures.h"
#include "lab/studies/sow-verdict.h"
#include "pig/strategy/sow-pig-catalog.h"
#include "report-checks.h"

#define GAMES 1000

/* An arena with no game in it, which gives each pair in turn a result from a script. */
G_DECLARE_FINAL_TYPE (ScriptedArena, scripted_arena, SCRIPTED, ARENA, GObject)

typedef struct
{
  guint wins;
  guint losses;
  guint draws;
  /* 0 if there is none. */
  double exact;
} Result;

struct _ScriptedArena
{
  GObject parent_instance;

  const Result *next;
};

static gboolean
play (SowArena *arena,
      const char *const *strategies,
      guint64 games,
      guint64 seed,
      SowJob *job,
      SowTally *tally,
      GError **error)
{
  const Result *result = SCRIPTED_ARENA (arena)->next++;

  *tally = (SowTally){ games,
                       { result->wins, result->losses },
                       .first_seat_wins = (result->wins + result->losses) / 2,
                       .draws = result->draws,
                       .unfinished = games - result->wins - result->losses - result->draws };
  return TRUE;
}

static void
arena_iface_init (SowArenaInterface *iface)
{
  iface->play = play;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (ScriptedArena,
                               scripted_arena,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (SOW_TYPE_ARENA, arena_iface_init))

static void
scripted_arena_class_init (ScriptedArenaClass *klass)
{
}

static void
scripted_arena_init (ScriptedArena *self)
{
}

static SowReport *
judge (guint n_entries, const Result *script)
{
  g_autoptr (ScriptedArena) arena = g_object_new (scripted_arena_get_type (), NULL);
  g_autoptr (SowEntries) entries = sow_entries_new (sow_pig_get_catalog ());
  g_autoptr (SowTournament) tournament = NULL;
  SowReport *report = sow_report_new (sow_report_inputs_new ());

  for (guint i = 0; i < n_entries; i++)
    sow_entries_add (entries, (char[]){ 'A' + i, '\0' }, "random", NULL);
  tournament = sow_tournament_new (entries, (SowSimulation){ GAMES }, NULL);
  for (guint i = 0; i < n_entries * (n_entries - 1) / 2; i++)
    tournament->matchups[i].exact = script[i].exact > 0 ? script[i].exact : NAN;

  arena->next = script;
  g_assert_true (sow_tournament_play (tournament, SOW_ARENA (arena), NULL, NULL));
  sow_tournament_give_verdict (tournament, report);
  sow_tournament_add_figures (tournament, report);

  return report;
}

static void
test_duels (void)
{
  static const struct
  {
    Result result;
    const char *verdict;
  } cases[] = {
    { { 400, 600 },
      "“B” is better than “A”.\n“B” won 60.00% of the games.\n\n*60.00% (95% interval 56.93% to 62.99%)*" },
    /* These two lie on either side of a p-value of 0.05. */
    { { 532, 468 }, "“A” is better than “B”.*" },
    { { 531, 469 }, "It is too close to call between “A” and “B”.*" },
    { { 510, 490, 0, 0.49 },
      "“B” is better than “A”.*“B” wins 51.00% of their games.*kinder to “A”.\n\n*about 20000 games*" },
    { { 540, 460, 0, 0.5 }, "“A” and “B” are equally good.\n\n*one run in 20 misleads*" },
    { { 500, 500, 0, 0.5000012 }, "*“A” wins 50.0001% of their games*" },
    { { 600, 0, 1 },
      "“A” is better*leave out 1 drawn game.*leave out 399 games that were stopped unfinished.\n\n*" },
    { { 0, 0 }, "There is no result*leave out 1000 games*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SowReport) report = judge (2, &cases[i].result);

      assert_verdict (report, cases[i].verdict);
      assert_presentable (report);
    }
}

static void
test_holm_holds_back (void)
{
  g_autoptr (SowReport) report = judge (3, (Result[]){ { 535, 465 }, { 700, 300 }, { 500, 500 } });

  g_assert_cmpfloat (get_number (report, "pairs", 0, "p_value"), <, 0.05);
  assert_verdict (
      report,
      "“A” comes first.\n*wins 61.75% of the games.\n\n*\nHead to head, these games cannot separate “A” from “B”.\nThe games separate 1 of the 3 pairs*");
}

static void
test_leader_with_a_loss (void)
{
  g_autoptr (SowReport) report = judge (3, (Result[]){ { 400, 600 }, { 900, 100 }, { 400, 600 } });

  assert_verdict (report, "“A” comes first.*\n\n*“A” is weaker than “B”.\nIn every pair*");
  g_assert_cmpfloat (get_number (report, "ranking", 2, "wins"), ==, 700);
}

static void
test_exact_rates_decide (void)
{
  g_autoptr (SowReport) report = judge (
      3, (Result[]){ { 490, 510, 0, 0.5 }, { 590, 410, 0, 0.6 }, { 610, 390, 0, 0.6 + 1e-13 } });

  assert_verdict (report, "“A” and “B” share first place.\n*each wins 55.00% of the games.*");
  g_assert_cmpfloat (get_number (report, "ranking", 1, "rank"), ==, 1);
  g_assert_cmpfloat (get_number (report, "ranking", 2, "rank"), ==, 3);
}

static void
test_many_rivals (void)
{
  Result script[15];
  g_autoptr (SowReport) report = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (script); i++)
    script[i] = (Result){ 501, 499 };
  report = judge (6, script);

  assert_verdict (report, "It is too close to call between “A”, “B” and 4 others.*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/verdict/duels", test_duels);
  g_test_add_func ("/verdict/holm-holds-back", test_holm_holds_back);
  g_test_add_func ("/verdict/leader-with-a-loss", test_leader_with_a_loss);
  g_test_add_func ("/verdict/exact-rates-decide", test_exact_rates_decide);
  g_test_add_func ("/verdict/many-rivals", test_many_rivals);

  return g_test_run ();
}
