/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/studies/sow-review-report.h"

#include <math.h>

#include "chart/kinds/sow-plot.h"
#include "lab/report/sow-format.h"
#include "lab/studies/sow-pig-study.h"
#include "pig/game/sow-pig-review.h"

#define DECIMALS 1
#define MAX_MARKED_MISTAKES 5

/* A chart has no room to show more moves or rounds than this, and is slow to draw with very many.
 * That of a longer game shows a sample of them, while its table still lists them all. */
#define MAX_PLOTTED 1000

/* A difference in chance to win that is too small to mention. */
#define SLIGHT 0.005

static const char *
get_name (SowPigGame *game, guint seat)
{
  return sow_player_get_name (sow_game_get_player (SOW_GAME (game), seat));
}

static char *
describe_entry (SowPigGame *game, const SowPigLogEntry *entry)
{
  return sow_pig_log_entry_describe (entry, sow_pig_game_get_settings (game)->variant,
                                     get_name (game, entry->seat));
}

static double
get_chance (const SowPigReview *review, guint move, guint seat)
{
  double chance = g_array_index (review->chances, double, move);

  return seat == 0 ? chance : 1 - chance;
}

static gboolean
share_a_strategy (SowPigGame *game)
{
  const char *first = sow_player_get_strategy (sow_game_get_player (SOW_GAME (game), 0));
  const char *second = sow_player_get_strategy (sow_game_get_player (SOW_GAME (game), 1));

  return first != NULL && second != NULL && g_ascii_strcasecmp (first, second) == 0;
}

/* The verdict says what mistakes cost in this game, and never who plays better: two players who
 * follow one rule give away different amounts, because the dice set them different choices. */
static void
say_outcome (SowReport *report, SowPigGame *game, const SowPigReview *review)
{
  const SowPigState *state = sow_pig_game_get_state (game);
  guint n_moves = review->chances->len - 1;
  guint seat = get_chance (review, n_moves, 0) >= 0.5 ? 0 : 1;
  const char *name = get_name (game, seat);
  const char *other = get_name (game, 1 - seat);
  double luck = review->players[seat].luck - review->players[1 - seat].luck;
  double skill = review->players[1 - seat].mistakes - review->players[seat].mistakes;
  g_autofree char *start = sow_format_percent (get_chance (review, 0, seat), DECIMALS);
  g_autofree char *end = sow_format_percent (get_chance (review, n_moves, seat), DECIMALS);
  g_autofree char *by_luck = sow_format_change (luck, DECIMALS);
  g_autofree char *by_skill = sow_format_change (skill, DECIMALS);

  if (!state->over)
    sow_report_say (report, _ ("The game is not over: %s has a chance to win of %s."), name, end);
  else if (get_chance (review, 0, seat) - 0.5 > MAX (luck, skill))
    sow_report_say (report, _ ("%s won mostly by starting ahead."), name);
  else if (share_a_strategy (game))
    sow_report_say (report, _ ("%s won by luck: both played the same strategy."), name);
  else if (skill > MAX (luck, SLIGHT))
    sow_report_say (report, _ ("%s won more by %s’s mistakes than by luck."), name, other);
  else if (skill > SLIGHT)
    sow_report_say (report, _ ("%s won mostly by luck, and gave away less in this game."), name);
  else if (skill < -SLIGHT)
    sow_report_say (report, _ ("%s won by luck: %s gave away less in this game."), name, other);
  else
    sow_report_say (report, _ ("%s won by luck: both gave away about the same."), name);

  sow_report_say (
      report,
      /* Translators: a name, a percentage, and two changes such as "+45.0%". */
      _ ("%s began with a chance to win of %s. Both players’ luck changed that by %s, and their mistakes by %s."),
      name, start, by_luck, by_skill);
}

static void
say_player (SowReport *report, const char *name, const SowPigPlayerReview *player)
{
  g_autofree char *luck = sow_format_change (player->luck, DECIMALS);
  g_autofree char *cost = sow_format_percent (player->mistakes, DECIMALS);

  if (player->n_mistakes == 0)
    sow_report_say (report, _ ("%s had %s in luck, and made no mistakes."), name, luck);
  else
    sow_report_say (report,
                    ngettext ("%s had %s in luck, and gave away %s in %u mistake.",
                              "%s had %s in luck, and gave away %s in %u mistakes.",
                              player->n_mistakes),
                    name, luck, cost, player->n_mistakes);
}

static int
compare_costs (gconstpointer a, gconstpointer b)
{
  double first = ((const SowPigMistake *) a)->cost;
  double second = ((const SowPigMistake *) b)->cost;

  return (first < second) - (first > second);
}

static void
mark_mistakes (SowPlot *plot, SowPigGame *game, const SowPigReview *review)
{
  g_autoptr (GArray) worst = g_array_copy (review->mistakes);

  g_array_sort (worst, compare_costs);
  for (guint i = 0; i < MIN (worst->len, MAX_MARKED_MISTAKES); i++)
    {
      const SowPigMistake *mistake = &g_array_index (worst, SowPigMistake, i);
      g_autofree char *label =
          g_strdup_printf (mistake->should_hold ? _ ("%s should hold") : _ ("%s should roll"),
                           get_name (game, mistake->seat));

      sow_plot_add_mark (plot, mistake->move, get_chance (review, mistake->move, 0), label);
    }
}

/* Whether @move is to be plotted: the lowest and the highest chance in each run of moves are, so
 * that the line keeps its outline, and so are the two ends of the game. */
static gboolean
is_plotted (const SowPigReview *review, guint move)
{
  guint n_moves = review->chances->len;
  guint run = n_moves / MAX_PLOTTED + 1;
  guint first = move - move % run;
  double chance = get_chance (review, move, 0);
  gboolean lowest = TRUE;
  gboolean highest = TRUE;

  for (guint i = first; i < MIN (first + run, n_moves) && (lowest || highest); i++)
    {
      double other = get_chance (review, i, 0);

      /* Of equal chances, only the first counts. */
      lowest &= i < move ? other > chance : other >= chance;
      highest &= i < move ? other < chance : other <= chance;
    }

  return lowest || highest || move == 0 || move == n_moves - 1;
}

static void
add_chances (SowReport *report, SowPigGame *game, const SowPigReview *review)
{
  static const SowColumn columns[] = {
    { "move", N_ ("Move"), SOW_CELL_COUNT },
    { NULL, N_ ("What happened"), SOW_CELL_TEXT },
    { "chance", N_ ("Chance to win"), SOW_CELL_CHANCE },
  };
  g_autofree char *title =
      g_strdup_printf (_ ("Chance that %s beats %s"), get_name (game, 0), get_name (game, 1));
  SowTable *table = sow_table_new ("chances", columns, G_N_ELEMENTS (columns));
  SowPlot *plot = sow_plot_new (title, &(SowAxis){ _ ("Move"), SOW_UNIT_COUNT },
                                &(SowAxis){ _ ("Chance to win"), SOW_UNIT_PERCENT, .max = 1 });
  guint series = sow_plot_add_series (plot, NULL, SOW_SERIES_LINE);
  guint n_entries;
  const SowPigLogEntry *log = sow_pig_game_get_log (game, &n_entries);

  for (guint move = 0; move <= n_entries; move++)
    {
      g_autofree char *note =
          move > 0 ? describe_entry (game, &log[move - 1]) : g_strdup (_ ("The game begins."));

      sow_table_add (table, move);
      sow_table_add_text (table, note);
      sow_table_add (table, get_chance (review, move, 0));
      if (is_plotted (review, move))
        {
          sow_plot_add_point (plot, series, move, get_chance (review, move, 0));
          sow_plot_add_note (plot, series, note);
        }
    }

  sow_plot_add_reference (plot, 0.5, _ ("Even"));
  mark_mistakes (plot, game, review);
  sow_report_add (report, _ ("Chance to Win"), _ ("With best play by both sides from there on."),
                  table, SOW_CHART (plot), SOW_FIGURE_CHART_DATA);
}

/* @review is NULL with more than two players. */
static void
add_players (SowReport *report, SowPigGame *game, const SowPigReview *review)
{
  static const SowColumn columns[] = {
    { "name", N_ ("Name"), SOW_CELL_TEXT },
    { "score", N_ ("Score"), SOW_CELL_COUNT },
    { "winner", NULL, SOW_CELL_BOOLEAN },
    { "luck", N_ ("Luck"), SOW_CELL_CHANGE },
    { "mistakes", N_ ("Given away"), SOW_CELL_CHANCE },
    { "n_mistakes", N_ ("Mistakes"), SOW_CELL_COUNT },
    { "n_decisions", N_ ("Choices"), SOW_CELL_COUNT },
  };
  const SowPigState *state = sow_pig_game_get_state (game);
  SowTable *table = sow_table_new ("players", columns, G_N_ELEMENTS (columns));

  for (guint seat = 0; seat < state->n_players; seat++)
    {
      sow_table_add_text (table, get_name (game, seat));
      sow_table_add (table, state->scores[seat], state->over && state->seat == seat);
      if (review != NULL)
        sow_table_add (table, review->players[seat].luck, review->players[seat].mistakes,
                       review->players[seat].n_mistakes, review->players[seat].n_decisions);
      else
        sow_table_add (table, NAN, NAN, NAN, NAN);
    }

  for (guint i = sow_table_find_column (table, "luck");
       review == NULL && i < G_N_ELEMENTS (columns); i++)
    sow_table_hide (table, columns[i].key);
  sow_table_set_decimals (table, DECIMALS);
  sow_report_add (
      report, _ ("Players"),
      review != NULL ? _ ("Luck is what a player’s own rolls did to their chance to win.") : NULL,
      table, NULL, SOW_FIGURE_MAIN);
}

static void
add_mistakes (SowReport *report, SowPigGame *game, const SowPigReview *review)
{
  static const SowColumn columns[] = {
    { "move", NULL, SOW_CELL_COUNT },
    { "turn", N_ ("Turn"), SOW_CELL_COUNT },
    { "name", N_ ("Name"), SOW_CELL_TEXT },
    { "score", N_ ("Score"), SOW_CELL_COUNT },
    { "opponent", N_ ("Opponent"), SOW_CELL_COUNT },
    { "turn_total", N_ ("Turn total"), SOW_CELL_COUNT },
    { "better", NULL, SOW_CELL_TEXT },
    { NULL, N_ ("Better move"), SOW_CELL_TEXT },
    { "cost", N_ ("Cost"), SOW_CELL_CHANCE },
  };
  SowTable *table = sow_table_new ("mistakes", columns, G_N_ELEMENTS (columns));

  for (guint i = 0; i < review->mistakes->len; i++)
    {
      const SowPigMistake *mistake = &g_array_index (review->mistakes, SowPigMistake, i);

      sow_table_add (table, mistake->move + 1, mistake->turn + 1);
      sow_table_add_text (table, get_name (game, mistake->seat));
      sow_table_add (table, mistake->position.score, mistake->position.opponent,
                     mistake->position.turn);
      sow_table_add_text (table, mistake->should_hold ? "hold" : "roll");
      sow_table_add_text (table, mistake->should_hold ? _ ("Hold") : _ ("Roll"));
      sow_table_add (table, mistake->cost);
    }

  sow_report_add (report, _ ("Mistakes"), NULL, table, NULL, SOW_FIGURE_PLAIN);
}

static void
add_score (SowTable *table, SowPigGame *game, guint seat, guint turn, int score)
{
  sow_table_add (table, turn);
  sow_table_add_text (table, get_name (game, seat));
  sow_table_add (table, score);
}

static void
add_scores (SowReport *report, SowPigGame *game)
{
  static const SowColumn columns[] = {
    { "turn", N_ ("Turn"), SOW_CELL_COUNT },
    { "name", N_ ("Name"), SOW_CELL_TEXT },
    { "score", N_ ("Score"), SOW_CELL_COUNT },
  };
  const SowPigState *state = sow_pig_game_get_state (game);
  const SowPigState *opening = sow_pig_game_get_opening_state (game);
  guint rounds_per_point = state->turns / state->n_players / MAX_PLOTTED + 1;
  SowTable *table = sow_table_new ("scores", columns, G_N_ELEMENTS (columns));
  SowPlot *plot =
      sow_plot_new (_ ("The race to the goal"), &(SowAxis){ _ ("Turn"), SOW_UNIT_COUNT },
                    &(SowAxis){ _ ("Score"), SOW_UNIT_COUNT });
  guint turn = 0;
  guint n_entries;
  const SowPigLogEntry *log = sow_pig_game_get_log (game, &n_entries);

  for (guint seat = 0; seat < state->n_players; seat++)
    {
      sow_plot_add_series (plot, get_name (game, seat), SOW_SERIES_STEPS);
      /* The players' first five colours are in the same order as a chart's. */
      sow_plot_set_look (plot, seat,
                         sow_player_get_color (sow_game_get_player (SOW_GAME (game), seat)));
      add_score (table, game, seat, 0, opening->scores[seat]);
      sow_plot_add_point (plot, seat, 0, opening->scores[seat]);
    }

  for (guint i = 0; i < n_entries; i++)
    if (log[i].kind != SOW_PIG_LOG_ENTRY_ROLL)
      {
        guint round = turn++ / state->n_players;

        add_score (table, game, log[i].seat, turn, log[i].score);
        if (round % rounds_per_point == 0)
          {
            g_autofree char *note = describe_entry (game, &log[i]);

            sow_plot_add_point (plot, log[i].seat, turn, log[i].score);
            sow_plot_add_note (plot, log[i].seat, note);
          }
      }

  /* Every line runs to the end of the game. */
  for (guint seat = 0; seat < state->n_players; seat++)
    sow_plot_add_point (plot, seat, turn, state->scores[seat]);

  sow_plot_add_reference (plot, state->settings.goal, _ ("Goal"));
  sow_report_add (report, _ ("Scores"), NULL, table, SOW_CHART (plot), SOW_FIGURE_CHART_DATA);
}

static SowReport *
report_race (SowPigGame *game)
{
  const SowPigState *state = sow_pig_game_get_state (game);
  SowReport *report = sow_report_new (sow_pig_study_new_inputs (&state->settings));
  int score = state->scores[state->seat];

  if (state->over && state->n_players == 1)
    sow_report_say (report,
                    ngettext ("%s finished in %u turn.", "%s finished in %u turns.", state->turns),
                    get_name (game, 0), state->turns);
  else if (state->over)
    sow_report_say (report, ngettext ("%s won with %d point.", "%s won with %d points.", score),
                    get_name (game, state->seat), score);
  else
    sow_report_say (report, "%s", _ ("The game is not over."));
  sow_report_say (report, "%s", _ ("Luck can be told from skill only in a game of two."));

  add_scores (report, game);
  add_players (report, game, NULL);

  return report;
}

SowReport *
sow_review_report_new (SowPigGame *game, GCancellable *cancellable, GError **error)
{
  g_autoptr (SowPigSolution) solution = NULL;
  g_autoptr (SowPigReview) review = NULL;
  SowReport *report;

  if (sow_game_get_n_players (SOW_GAME (game)) != 2)
    return report_race (game);

  solution = sow_pig_arena_dup_solution (sow_pig_game_get_arena (game), cancellable, error);
  review = solution != NULL ? sow_pig_review_new (game, solution, error) : NULL;
  if (review == NULL)
    return NULL;

  report = sow_report_new (sow_pig_study_new_inputs (sow_pig_game_get_settings (game)));
  say_outcome (report, game, review);
  for (guint seat = 0; seat < G_N_ELEMENTS (review->players); seat++)
    say_player (report, get_name (game, seat), &review->players[seat]);

  add_chances (report, game, review);
  add_players (report, game, review);
  add_mistakes (report, game, review);

  return report;
}
