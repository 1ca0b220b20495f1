/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/career/sow-career-report.h"

#include <glib/gi18n.h>

#include "core/game/sow-registry.h"
#include "core/sow-text.h"
#include "lab/career/sow-faces.h"
#include "lab/career/sow-trend.h"

static SowTable *
tabulate_games (GArray *standings)
{
  static const SowColumn columns[] = {
    { "game", N_ ("Game"), SOW_CELL_TEXT },
    { "games", N_ ("Games"), SOW_CELL_COUNT },
    { "wins", N_ ("Wins"), SOW_CELL_COUNT },
  };
  SowTable *table = sow_table_new ("games", columns, G_N_ELEMENTS (columns));
  const SowGameInfo *game;

  for (guint index = 0; (game = sow_registry_get (index)) != NULL; index++)
    {
      SowCareerStanding overall = { 0 };

      for (guint i = 0; i < standings->len; i++)
        {
          const SowCareerStanding *standing = &g_array_index (standings, SowCareerStanding, i);

          if (standing->game == game && standing->opponent == NULL)
            overall = *standing;
        }

      sow_table_add_text (table, _ (game->title));
      sow_table_add (table, overall.games, overall.wins);
    }

  return table;
}

static int
compare_opponents (gconstpointer a, gconstpointer b)
{
  const SowCareerStanding *first = a, *second = b;

  if (first->games != second->games)
    return first->games > second->games ? -1 : 1;

  return sow_text_collate (first->opponent, second->opponent);
}

static SowTable *
tabulate_opponents (GArray *standings)
{
  static const SowColumn columns[] = {
    { "opponent", N_ ("Opponent"), SOW_CELL_TEXT }, { "game", N_ ("Game"), SOW_CELL_TEXT },
    { "games", N_ ("Games"), SOW_CELL_COUNT },      { "wins", N_ ("Wins"), SOW_CELL_COUNT },
    { "losses", N_ ("Losses"), SOW_CELL_COUNT },
  };
  SowTable *table = sow_table_new ("opponents", columns, G_N_ELEMENTS (columns));
  g_autoptr (GList) opponents = NULL;

  for (guint i = 0; i < standings->len; i++)
    if (g_array_index (standings, SowCareerStanding, i).opponent != NULL)
      opponents = g_list_prepend (opponents, &g_array_index (standings, SowCareerStanding, i));
  opponents = g_list_sort (opponents, compare_opponents);

  for (GList *link = opponents; link != NULL; link = link->next)
    {
      const SowCareerStanding *standing = link->data;

      sow_table_add_text (table, standing->opponent);
      sow_table_add_text (table, _ (standing->game->title));
      sow_table_add (table, standing->games, standing->wins, standing->losses);
    }

  return table;
}

static void
add_measure (SowReport *report, const SowMeasure *measure, GArray *all_totals)
{
  g_autoptr (GPtrArray) totals = g_ptr_array_new ();

  for (guint i = 0; i < all_totals->len; i++)
    if (g_array_index (all_totals, SowTotal, i).measure == measure)
      g_ptr_array_add (totals, &g_array_index (all_totals, SowTotal, i));

  if (totals->len == 0)
    return;

  if (measure->kind == SOW_MEASURE_TREND)
    sow_report_add_trend (report, measure, totals);
  else
    sow_report_add_faces (report, measure, totals);
}

static void
add_measures (SowReport *report, SowMeasureKind kind, GArray *totals)
{
  const SowGameInfo *game;

  for (guint index = 0; (game = sow_registry_get (index)) != NULL; index++)
    for (const SowMeasure *measure = game->measures; measure->key != NULL; measure++)
      if (measure->kind == kind)
        add_measure (report, measure, totals);
}

SowReport *
sow_career_report_new (const SowCareer *career)
{
  SowReport *report = sow_report_new (sow_report_inputs_new ());

  sow_report_add (report, _ ("Games"), NULL, tabulate_games (career->standings), NULL,
                  SOW_FIGURE_PLAIN);
  sow_report_add (report, _ ("Opponents"), NULL, tabulate_opponents (career->standings), NULL,
                  SOW_FIGURE_PLAIN);
  add_measures (report, SOW_MEASURE_TREND, career->totals);
  add_measures (report, SOW_MEASURE_FACES, career->totals);

  return report;
}
