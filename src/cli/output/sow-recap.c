/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/output/sow-recap.h"

#include <glib/gi18n.h>

#include "cli/output/sow-terminal.h"
#include "core/game/sow-registry.h"

static const SowColumn result_columns[] = {
  { "winner", NULL, SOW_CELL_TEXT },
  { "over", NULL, SOW_CELL_BOOLEAN },
  { "turns", NULL, SOW_CELL_COUNT },
};

static const SowColumn player_columns[] = {
  { "name", N_ ("Player"), SOW_CELL_TEXT },
  { "strategy", N_ ("Strategy"), SOW_CELL_TEXT },
  { "won", NULL, SOW_CELL_BOOLEAN },
};

static SowTable *
tabulate_result (SowRecord *record)
{
  SowTable *table = sow_table_new ("result", result_columns, G_N_ELEMENTS (result_columns));
  const SowResult *result = sow_record_get_result (record);

  sow_table_add_text (table, sow_recap_get_winner (record));
  sow_table_add (table, result->over, result->turns);

  return table;
}

static SowTable *
tabulate_players (SowGame *game)
{
  const SowGameInfo *info = sow_game_get_info (game);
  const SowResult *result = sow_record_get_result (sow_game_get_record (game));
  SowTable *table = sow_table_new ("players", player_columns, G_N_ELEMENTS (player_columns));
  const SowScoreColumn *columns = info->score_columns;

  for (guint i = 0; columns[i].key != NULL; i++)
    sow_table_add_columns (table, &(SowColumn){ columns[i].key, columns[i].title, SOW_CELL_COUNT },
                           1);

  for (guint seat = 0; seat < sow_game_get_n_players (game); seat++)
    {
      SowPlayer *player = sow_game_get_player (game, seat);

      sow_table_add_text (table, sow_player_get_name (player));
      sow_table_add_text (table, sow_player_get_strategy (player));
      sow_table_add_number (table, sow_result_has_won (result, seat));
      for (guint i = 0; columns[i].key != NULL; i++)
        sow_table_add_number (table, info->get_score (game, seat, i));
    }

  sow_table_hide_if_blank (table, "strategy");
  for (guint i = 0; columns[i].key != NULL; i++)
    if (columns[i].optional)
      sow_table_hide_if_blank (table, columns[i].key);

  return table;
}

static SowReport *
make_report (SowGame *game, SowFormat format)
{
  SowRecord *record = sow_game_get_record (game);
  SowReportInputs *inputs = sow_report_inputs_new ();
  g_autofree char *verdict = sow_recap_describe_result (record);
  SowReport *report;

  sow_report_inputs_add_text (inputs, "game", _ ("Game"), sow_record_get_kind (record));
  sow_report_inputs_add_int (inputs, "seed", _ ("Seed"), sow_record_get_seed (record));

  report = sow_report_new (inputs);
  if (format == SOW_FORMAT_JSON)
    sow_report_add (report, "", NULL, tabulate_result (record), NULL, SOW_FIGURE_FLAT);
  sow_report_add (report, _ ("Players"), NULL, tabulate_players (game), NULL, SOW_FIGURE_MAIN);
  sow_report_say (report, "%s", verdict);

  return report;
}

static gboolean
narrate (SowGame *game, GError **error)
{
  SowRecord *record = sow_game_get_record (game);
  g_autoptr (SowRecord) beginning = sow_record_copy (record, 0);
  g_autoptr (SowGame) again = sow_game_new (G_OBJECT_TYPE (game), beginning, error);

  if (again == NULL)
    return FALSE;

  for (guint i = 0; i < sow_record_get_n_events (record); i++)
    {
      g_autofree char *text = NULL;

      if (!sow_game_replay (again, sow_record_get_event (record, i), error))
        return FALSE;
      sow_game_settle (again);

      text = sow_game_get_info (game)->describe_last_event (again);
      sow_terminal_say ("%4u  %s", i + 1, text);
    }

  sow_terminal_say ("%s", "");
  return TRUE;
}

char *
sow_recap_list_names (SowRecord *record, gboolean only_winners)
{
  g_auto (GStrv) names = sow_record_list_names (record, only_winners);

  return g_strjoinv (", ", names);
}

const char *
sow_recap_get_winner (SowRecord *record)
{
  GListModel *players = sow_record_get_players (record);

  for (guint seat = 0; seat < g_list_model_get_n_items (players); seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);

      if (sow_result_has_won (sow_record_get_result (record), seat))
        return sow_player_get_name (player);
    }

  return NULL;
}

char *
sow_recap_describe_result (SowRecord *record)
{
  const SowResult *result = sow_record_get_result (record);
  g_autofree char *names = sow_recap_list_names (record, TRUE);
  guint n_winners = sow_result_count_winners (result);
  const SowGameInfo *info = sow_registry_find (sow_record_get_kind (record));

  if (!result->over)
    return g_strdup (_ ("The game is unfinished."));
  if (n_winners == 0)
    return g_strdup (_ ("The game is a draw."));
  if (info != NULL && info->has_host)
    /* Translators: %s is the winner, or the names of all who share the first place. */
    return g_strdup_printf (_ ("First place: %s."), names);
  if (g_list_model_get_n_items (sow_record_get_players (record)) == 1)
    return g_strdup_printf (
        ngettext ("%s finishes in %u turn.", "%s finishes in %u turns.", result->turns), names,
        result->turns);
  if (n_winners > 1)
    return g_strdup_printf (ngettext ("The team of %s wins after %u turn.",
                                      "The team of %s wins after %u turns.", result->turns),
                            names, result->turns);

  return g_strdup_printf (
      ngettext ("%s wins after %u turn.", "%s wins after %u turns.", result->turns), names,
      result->turns);
}

gboolean
sow_recap_print (SowGame *game, SowFormat format, GError **error)
{
  g_autoptr (SowReport) report = make_report (game, format);

  if (format == SOW_FORMAT_TABLE && !narrate (game, error))
    return FALSE;

  sow_output_print (report, NULL, format);
  return TRUE;
}
