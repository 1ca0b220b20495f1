/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/sow-recap.h"

#include <glib/gi18n.h>

#include "artillery/sow-world.h"
#include "cli/sow-terminal.h"
#include "pig/sow-pig-game.h"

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

static const SowColumn pig_columns[] = {
  { "score", N_ ("Score"), SOW_CELL_COUNT },
};

static const SowColumn tank_columns[] = {
  { "team", N_ ("Team"), SOW_CELL_COUNT },     { "rounds_won", N_ ("Rounds Won"), SOW_CELL_COUNT },
  { "damage", N_ ("Damage"), SOW_CELL_COUNT }, { "shots", N_ ("Shots"), SOW_CELL_COUNT },
  { "hits", N_ ("Hits"), SOW_CELL_COUNT },
};

static SowTable *
tabulate_result (SowRecord *record)
{
  SowTable *table = sow_table_new ("result", result_columns, G_N_ELEMENTS (result_columns));
  SowResult result = sow_record_get_result (record);

  sow_table_add_text (table, sow_recap_get_winner (record));
  sow_table_add (table, result.over, result.turns);

  return table;
}

static SowTable *
tabulate_players (SowGame *game)
{
  SowTable *table = sow_table_new ("players", player_columns, G_N_ELEMENTS (player_columns));
  guint winners = sow_record_get_result (sow_game_get_record (game)).winners;

  if (SOW_IS_PIG_GAME (game))
    sow_table_add_columns (table, pig_columns, G_N_ELEMENTS (pig_columns));
  else
    sow_table_add_columns (table, tank_columns, G_N_ELEMENTS (tank_columns));

  for (guint seat = 0; seat < sow_game_get_n_players (game); seat++)
    {
      SowPlayer *player = sow_game_get_player (game, seat);

      sow_table_add_text (table, sow_player_get_name (player));
      sow_table_add_text (table, sow_player_get_strategy (player));
      sow_table_add_number (table, (winners >> seat) & 1);

      if (SOW_IS_PIG_GAME (game))
        sow_table_add_number (table, sow_pig_game_get_state (SOW_PIG_GAME (game))->scores[seat]);
      else
        {
          SowScore score = sow_world_get_position (SOW_WORLD (game))->tanks[seat].score;

          sow_table_add (table, sow_player_get_team (player), score.rounds_won, score.damage,
                         score.shots, score.hits);
        }
    }

  sow_table_hide_if_blank (table, "strategy");
  if (SOW_IS_WORLD (game))
    sow_table_hide_if_blank (table, "team");

  return table;
}

static SowReport *
make_report (SowGame *game, SowFormat format)
{
  SowRecord *record = sow_game_get_record (game);
  SowRecipe *recipe = sow_recipe_new ();
  g_autofree char *verdict = sow_recap_describe_result (record);
  SowReport *report;

  sow_recipe_add_text (recipe, "game", _ ("Game"), sow_record_get_kind (record));
  sow_recipe_add_int (recipe, "seed", _ ("Seed"), sow_record_get_seed (record));

  report = sow_report_new (recipe);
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

      text = sow_recap_describe_move (again);
      sow_terminal_say ("%4u  %s", i + 1, text);
    }

  sow_terminal_say ("%s", "");
  return TRUE;
}

char *
sow_recap_list_names (SowRecord *record, guint seats)
{
  GListModel *players = sow_record_get_players (record);
  GString *names = g_string_new (NULL);

  for (guint seat = 0; seat < g_list_model_get_n_items (players); seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);

      if (seats & (1u << seat))
        g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "",
                                sow_player_get_name (player));
    }

  return g_string_free (names, FALSE);
}

const char *
sow_recap_get_winner (SowRecord *record)
{
  int seat = g_bit_nth_lsf (sow_record_get_result (record).winners, -1);
  g_autoptr (SowPlayer) player =
      seat >= 0 ? g_list_model_get_item (sow_record_get_players (record), seat) : NULL;

  return player != NULL ? sow_player_get_name (player) : NULL;
}

char *
sow_recap_describe_result (SowRecord *record)
{
  SowResult result = sow_record_get_result (record);
  g_autofree char *names = sow_recap_list_names (record, result.winners);
  gboolean is_team = (result.winners & (result.winners - 1)) != 0;

  if (!result.over)
    return g_strdup (_ ("The game is unfinished."));
  if (result.winners == 0)
    return g_strdup (_ ("The game is a draw."));
  if (is_team)
    return g_strdup_printf (ngettext ("The team of %s wins after %u turn.",
                                      "The team of %s wins after %u turns.", result.turns),
                            names, result.turns);

  return g_strdup_printf (
      ngettext ("%s wins after %u turn.", "%s wins after %u turns.", result.turns), names,
      result.turns);
}

char *
sow_recap_describe_move (SowGame *game)
{
  const SowPigEntry *log;
  guint length;

  if (SOW_IS_WORLD (game))
    return sow_world_describe_last_event (SOW_WORLD (game));

  log = sow_pig_game_get_log (SOW_PIG_GAME (game), &length);
  return sow_pig_entry_describe (
      &log[length - 1], sow_pig_game_get_settings (SOW_PIG_GAME (game))->variant,
      sow_player_get_name (sow_game_get_player (game, log[length - 1].seat)));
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
