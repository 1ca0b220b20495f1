/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/studies/sow-policy-map.h"

#include <math.h>

#include "chart/kinds/sow-grid-map.h"
#include "core/sow-text.h"
#include "lab/report/sow-format.h"
#include "lab/studies/sow-pig-study.h"
#include "pig/model/sow-pig-dice-odds.h"

/* Exact chances are good to this. */
#define PRECISION 1e-9

typedef enum
{
  CHOICE_ROLL,
  CHOICE_HOLD,
  /* It depends on a coin, or on the number of rolls. */
  CHOICE_EITHER,
  N_CHOICES,
} Choice;

typedef struct
{
  Choice own;
  Choice optimal;
} Cell;

typedef struct
{
  SowPigDecider *own;
  SowPigDecider *optimal;
  int goal;
  int opponent;
  /* For each turn total below the goal, whether each number of rolls can add up to it. */
  const guint8 *ways;
  /* See find_given_away(). */
  double given_away;
  SowGridMap *map;
  SowTable *table;
  /* The positions with a choice, by what it does and what optimal play does. */
  guint counts[N_CHOICES][N_CHOICES];
} Survey;

static const char *const choice_ids[] = { "roll", "hold", "either" };

static const char *
get_choice_title (Choice choice)
{
  const char *titles[] = { _ ("Roll"), _ ("Hold"), _ ("Sometimes holds") };

  return titles[choice];
}

static guint8 *
find_ways (const SowPigVariant *variant, int goal)
{
  SowPigDiceOdds dice = sow_pig_dice_odds_for_variant (variant);
  guint8 *ways = g_new0 (guint8, (gsize) goal * goal);

  ways[0] = TRUE;
  for (int turn = 0; turn < goal; turn++)
    for (guint i = 0; i < dice.n_gains; i++)
      {
        int next = turn + dice.points[i];

        for (int rolls = 0; next < goal && rolls <= turn; rolls++)
          ways[next * goal + rolls + 1] |= ways[turn * goal + rolls];
      }

  return ways;
}

/* Fails for a turn total that no rolls add up to. */
static gboolean
find_choice (const Survey *survey, SowPigDecider *decider, int score, int turn, Choice *choice)
{
  const guint8 *ways = &survey->ways[turn * survey->goal];
  gboolean may_roll = FALSE;
  gboolean may_hold = FALSE;

  for (int rolls = turn / SOW_PIG_MAX_POINTS; rolls <= turn && !(may_roll && may_hold); rolls++)
    if (ways[rolls])
      {
        double chance = sow_pig_decider_ask (
            decider, &(SowPigPosition){ score, survey->opponent, turn, rolls });

        may_roll |= chance < 1;
        may_hold |= chance > 0;
        if (!sow_pig_decider_counts_rolls (decider))
          break;
      }

  *choice = !may_hold ? CHOICE_ROLL : !may_roll ? CHOICE_HOLD : CHOICE_EITHER;
  return may_roll || may_hold;
}

static gboolean
differs (Cell cell)
{
  return cell.own != cell.optimal && cell.own != CHOICE_EITHER;
}

static void
add_run (SowTable *table, int score, int from, int to, Cell cell)
{
  sow_table_add (table, score, from, to);
  sow_table_add_text (table, choice_ids[cell.own]);
  sow_table_add_text (table, get_choice_title (cell.own));
  sow_table_add_text (table, choice_ids[cell.optimal]);
  sow_table_add_text (table, get_choice_title (cell.optimal));
  sow_table_add (table, differs (cell));
}

static void
survey_score (Survey *survey, int score)
{
  Cell run = { CHOICE_ROLL, CHOICE_ROLL };
  int from = 0;

  sow_grid_map_set (survey->map, score, 0, CHOICE_ROLL, FALSE);
  for (int turn = 1; score + turn < survey->goal; turn++)
    {
      Cell cell;

      /* A total that cannot come up, such as 1 in Pig, goes with the one below it. */
      if (find_choice (survey, survey->own, score, turn, &cell.own) &&
          find_choice (survey, survey->optimal, score, turn, &cell.optimal))
        survey->counts[cell.own][cell.optimal]++;
      else
        cell = run;

      if (cell.own != run.own || cell.optimal != run.optimal)
        {
          add_run (survey->table, score, from, turn - 1, run);
          from = turn;
          run = cell;
        }
      sow_grid_map_set (survey->map, score, turn, cell.own, differs (cell));
    }
  add_run (survey->table, score, from, survey->goal - score - 1, run);
}

static char *
format_share (guint count, guint total)
{
  return sow_format_percent ((double) count / MAX (total, 1), 1);
}

/* The chance to win that the strategy's mistakes give away in an average game against optimal
 * play, or NAN where that cannot be worked out. A count of the positions where it errs would be no
 * measure of it: most of them seldom come up, and most mistakes cost almost nothing. */
static double
find_given_away (SowPigArena *arena,
                 const char *strategy,
                 const char *against,
                 GCancellable *cancellable)
{
  g_autoptr (SowPigPolicy) optimal = NULL;
  g_autoptr (SowPigPolicy) own =
      sow_pig_arena_dup_policy (arena, strategy, against, cancellable, NULL);

  if (own != NULL)
    optimal = sow_pig_arena_dup_policy (arena, "optimal", NULL, cancellable, NULL);
  if (optimal == NULL)
    return NAN;

  return 0.5 - sow_pig_study_get_rate (sow_pig_evaluate (sow_pig_arena_get_settings (arena), own,
                                                         optimal, cancellable));
}

static void
say_given_away (double given_away, const char *name, SowReport *report)
{
  g_autofree char *lost = NULL;
  g_autofree char *rate = NULL;

  if (isnan (given_away))
    sow_report_say (report, _ ("What %s gives away cannot be worked out at this goal."), name);
  else if (given_away < PRECISION)
    sow_report_say (report, _ ("%s plays perfectly: it gives nothing away."), name);
  else
    {
      lost = sow_format_percent (given_away, SOW_USUAL_DECIMALS);
      rate = sow_format_percent (0.5 - given_away, SOW_USUAL_DECIMALS);
      sow_report_say (report, _ ("%s wins %s of its games against a perfect player."), name, rate);
      sow_report_say (report, _ ("Perfect play would win half, so its mistakes give away %s."),
                      lost);
    }
}

static void
say_differences (const Survey *survey, const char *name, SowReport *report)
{
  guint agreed =
      survey->counts[CHOICE_ROLL][CHOICE_ROLL] + survey->counts[CHOICE_HOLD][CHOICE_HOLD];
  guint timid = survey->counts[CHOICE_HOLD][CHOICE_ROLL];
  guint bold = survey->counts[CHOICE_ROLL][CHOICE_HOLD];
  guint mixed =
      survey->counts[CHOICE_EITHER][CHOICE_ROLL] + survey->counts[CHOICE_EITHER][CHOICE_HOLD];
  guint total = agreed + timid + bold + mixed;
  g_autofree char *timid_share = format_share (timid, total);
  g_autofree char *bold_share = format_share (bold, total);
  g_autofree char *mixed_share = format_share (mixed, total);

  if (agreed == total)
    sow_report_say (report, _ ("%s makes the optimal choice in every position on this map."), name);
  if (timid + bold > 0)
    sow_report_say_detail (
        report,
        _ ("It holds when it should roll in %s of the positions on this map, and rolls when it should hold in %s."),
        timid_share, bold_share);
  if (mixed > 0)
    sow_report_say_detail (
        report, _ ("In %s of the positions on this map, a coin or the number of rolls decides."),
        mixed_share);
}

static SowReport *
report_survey (Survey *survey,
               const SowPigSettings *settings,
               const char *strategy,
               const char *against,
               GCancellable *cancellable,
               GError **error)
{
  static const SowColumn columns[] = {
    { "score", N_ ("Score"), SOW_CELL_COUNT },
    { "turn_from", N_ ("From turn total"), SOW_CELL_COUNT },
    { "turn_to", N_ ("To turn total"), SOW_CELL_COUNT },
    { "choice", NULL, SOW_CELL_TEXT },
    { NULL, N_ ("Choice"), SOW_CELL_TEXT },
    { "optimal", NULL, SOW_CELL_TEXT },
    { NULL, N_ ("Optimal"), SOW_CELL_TEXT },
    { "differs", N_ ("Differs"), SOW_CELL_BOOLEAN },
  };
  g_autofree char *name = sow_text_quote (strategy);
  g_autofree char *title =
      g_strdup_printf (_ ("What %s does when the opponent has %d"), name, survey->opponent);
  const char *categories[N_CHOICES + 1] = { get_choice_title (CHOICE_ROLL),
                                            get_choice_title (CHOICE_HOLD),
                                            get_choice_title (CHOICE_EITHER) };
  SowReportInputs *inputs = sow_pig_study_new_inputs (settings);
  g_autoptr (SowReport) report = sow_report_new (inputs);

  sow_report_inputs_add_text (inputs, "strategy", _ ("Strategy"), strategy);
  if (against != NULL)
    sow_report_inputs_add_text (inputs, "against", _ ("Against"), against);
  sow_report_inputs_add_int (inputs, "opponent", _ ("Opponent’s score"), survey->opponent);

  survey->table = sow_table_new ("policy", columns, G_N_ELEMENTS (columns));
  survey->map = sow_grid_map_new (title, _ ("Score"), survey->goal, _ ("Turn total"), survey->goal,
                                  categories, _ ("Differs from optimal"));
  sow_report_add (
      report, _ ("Roll or Hold"),
      _ ("Find your score along the bottom, and this turn’s points up the side. Above the diagonal, holding wins the game."),
      survey->table, SOW_CHART (survey->map), SOW_FIGURE_PLAIN);

  for (int score = 0; score < survey->goal; score++)
    {
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      survey_score (survey, score);
    }
  say_given_away (survey->given_away, name, report);
  say_differences (survey, name, report);

  return g_steal_pointer (&report);
}

SowReport *
sow_study_policy (SowPigArena *arena,
                  const char *strategy,
                  const char *against,
                  int opponent,
                  SowJob *job,
                  GError **error)
{
  const SowPigSettings *settings = sow_pig_arena_get_settings (arena);
  GCancellable *cancellable = sow_job_get_cancellable (job);
  g_autoptr (SowPigDecider) own = NULL;
  g_autoptr (SowPigDecider) optimal = NULL;
  g_autofree guint8 *ways = NULL;
  double given_away;

  if (!sow_pig_study_check_score (settings, opponent, error) ||
      (against != NULL && !sow_pig_arena_check (arena, against, error)))
    return NULL;
  own = sow_pig_arena_new_decider (arena, strategy, against, cancellable, error);
  if (own == NULL)
    return NULL;
  optimal = sow_pig_arena_new_decider (arena, "optimal", NULL, cancellable, error);
  if (optimal == NULL)
    return NULL;

  ways = find_ways (settings->variant, settings->goal);
  given_away = find_given_away (arena, strategy, against, cancellable);

  return report_survey (&(Survey){ own, optimal, settings->goal, opponent, ways, given_away },
                        settings, strategy, against, cancellable, error);
}
