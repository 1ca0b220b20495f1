/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/class-game/sow-class-review.h"

#include <glib/gi18n.h>

#include "chart/kinds/sow-dot-plot.h"
#include "lab/class-game/sow-class-comparison.h"
#include "lab/class-game/sow-class-runs.h"
#include "pig/class/sow-class-exact.h"
#include "pig/class/sow-class-info.h"

static double
get_mean (const SowClassState *state)
{
  double sum = 0;

  for (guint seat = 0; seat < state->n_players; seat++)
    sum += state->seats[seat].score;

  return sum / state->n_players;
}

static void
add_dots (SowDotPlot *plot, const char *title, SowClassGame *game)
{
  const SowClassState *state = sow_class_game_get_state (game);
  SowDot dots[SOW_MAX_PLAYERS];

  for (guint seat = 0; seat < state->n_players; seat++)
    dots[seat] = (SowDot){ sow_player_get_name (sow_game_get_player (SOW_GAME (game), seat)),
                           state->seats[seat].score };
  sow_dot_plot_add_group (plot, title, dots, state->n_players);
}

static SowTable *
tabulate_totals (SowClassGame *game)
{
  static const SowColumn columns[] = {
    { "rank", N_ ("Place"), SOW_CELL_COUNT },
    { "name", N_ ("Name"), SOW_CELL_TEXT },
    { "score", N_ ("Total"), SOW_CELL_COUNT },
  };
  const SowClassState *state = sow_class_game_get_state (game);
  SowTable *table = sow_table_new ("totals", columns, G_N_ELEMENTS (columns));
  guint8 seats[SOW_MAX_PLAYERS];

  sow_class_state_sort_seats (state, seats);
  for (guint i = 0; i < state->n_players; i++)
    {
      sow_table_add_number (table, sow_class_state_get_place (state, seats[i]));
      sow_table_add_text (table,
                          sow_player_get_name (sow_game_get_player (SOW_GAME (game), seats[i])));
      sow_table_add_number (table, state->seats[seats[i]].score);
    }

  return table;
}

static void
add_totals (SowReport *report, SowClassGame *game, SowClassGame *earlier)
{
  SowDotPlot *plot =
      sow_dot_plot_new (_ ("Everyone’s total"), &(SowAxis){ _ ("Total"), SOW_UNIT_COUNT });

  add_dots (plot, _ ("This game"), game);
  if (earlier != NULL && !sow_class_game_get_state (earlier)->rules.on_paper)
    add_dots (plot, _ ("The other game"), earlier);

  sow_report_add (
      report, _ ("Totals"),
      _ ("Each dot is one player. Everyone in a game has the same dice, so one game can "
         "be luckier than another for the whole class."),
      tabulate_totals (game), SOW_CHART (plot), SOW_FIGURE_MAIN);
}

static void
say_best_play (SowReport *report, const SowClassRules *rules)
{
  g_autoptr (SowClassOptimum) optimum = sow_class_optimum_new (rules);
  g_autoptr (SowClassStrategy) strategy = sow_class_strategy_new ("optimal", optimum, NULL);

  sow_report_say (report, _ ("Over many games, the best way to play averages %.1f points."),
                  sow_class_expect_total (rules, strategy, NULL));
}

SowReport *
sow_class_review (SowClassGame *game, SowClassGame *earlier)
{
  const SowClassState *state = sow_class_game_get_state (game);
  guint64 seed = sow_record_get_seed (sow_game_get_record (SOW_GAME (game)));
  g_autofree char *winners = sow_class_describe_winners (game);
  SowReportInputs *inputs = sow_class_inputs_new (&state->rules);
  SowReport *report;

  /* Under a chart that the class can see, the seed would give away the rolls that are to come. */
  sow_report_inputs_add_int (inputs, "seed", sow_class_state_is_over (state) ? _ ("Seed") : NULL,
                             (gint64) seed);
  report = sow_report_new (inputs);

  if (!state->rules.on_paper)
    {
      if (sow_class_state_is_over (state))
        sow_report_say (report, "%s", winners);
      sow_report_say (report, _ ("The class has %.1f points on average."), get_mean (state));
      add_totals (report, game, earlier);
    }

  say_best_play (report, &state->rules);
  sow_report_add_class_runs (report, game, earlier);

  return report;
}
