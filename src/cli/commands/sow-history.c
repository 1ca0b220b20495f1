/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/commands/sow-commands.h"
#include "cli/output/sow-recap.h"
#include "cli/play/sow-record-argument.h"
#include "core/game/sow-registry.h"
#include "lab/report/sow-table-writers.h"
#include "store/sow-history.h"

static const char *
get_kind (guint index)
{
  const SowGameInfo *game = sow_registry_get (index);

  return game != NULL ? game->kind : NULL;
}

static const SowOption search_option = {
  "search",
  "WORDS",
  N_ ("Only games with these words in a name, a strategy, a setting or the date"),
};
static const SowOption game_option = { "game", "GAME", N_ ("Only one game"), get_kind };
static const SowOption player_option = { "player", "NAME", N_ ("Only this player’s games") };
static const SowOption limit_option = { "limit", "N", N_ ("Only the newest N games") };

static const SowColumn columns[] = {
  { "id", N_ ("Id"), SOW_CELL_TEXT },         { "played", N_ ("Last played"), SOW_CELL_TEXT },
  { "game", N_ ("Game"), SOW_CELL_TEXT },     { "players", N_ ("Players"), SOW_CELL_TEXT },
  { "winner", N_ ("Winner"), SOW_CELL_TEXT }, { "over", N_ ("Finished"), SOW_CELL_BOOLEAN },
  { "turns", N_ ("Turns"), SOW_CELL_COUNT },
};

/* A table for people has short ids and local times. CSV and JSON have whole ids and UTC. */
static void
add_row (SowTable *table, SowRecord *record, gint64 played, gboolean for_people)
{
  const SowResult *result = sow_record_get_result (record);
  g_autoptr (GDateTime) time = for_people ? g_date_time_new_from_unix_local (played)
                                          : g_date_time_new_from_unix_utc (played);
  g_autofree char *date =
      time != NULL ? g_date_time_format (time, for_people ? "%F %R" : "%FT%TZ") : NULL;
  g_autofree char *short_id = g_strndup (sow_record_get_id (record), SOW_SHORT_ID_LENGTH);
  g_autofree char *names = sow_recap_list_names (record, FALSE);

  sow_table_add_text (table, for_people ? short_id : sow_record_get_id (record));
  sow_table_add_text (table, date);
  sow_table_add_text (table, sow_record_get_kind (record));
  sow_table_add_text (table, names);
  sow_table_add_text (table, sow_recap_get_winner (record));
  sow_table_add (table, result->over, result->turns);
}

static gboolean
add_games (SowTable *table,
           SowDatabase *database,
           const SowHistoryFilter *filter,
           SowFormat format,
           GError **error)
{
  g_autoptr (GPtrArray) entries = sow_database_list_games (database, filter, error);

  if (entries == NULL)
    return FALSE;

  for (guint i = 0; i < entries->len; i++)
    {
      SowHistoryEntry *entry = entries->pdata[i];
      SowRecord *heading = sow_history_entry_get_heading (entry);

      if (heading != NULL)
        add_row (table, heading, sow_history_entry_get_played (entry), format == SOW_FORMAT_TABLE);
    }

  return TRUE;
}

static void
print_for_people (SowTable *table, const SowHistoryFilter *filter)
{
  g_autofree char *text = sow_table_to_text (table);

  if (sow_table_get_n_rows (table) > 0)
    fputs (text, stdout);
  else if (filter->search != NULL || filter->kind != NULL || filter->player != NULL)
    puts (_ ("No game matches."));
  else
    puts (_ ("No game has been played yet. Start one with “sowitzer-cli pig play”."));
}

static gboolean
list_games (SowArguments *arguments, GError **error)
{
  SowFormat format = sow_output_read_format (arguments);
  guint limit = sow_arguments_int (arguments, &limit_option, 1, G_MAXINT, 0);
  guint kind = sow_arguments_choice (arguments, &game_option, 0);
  SowHistoryFilter filter = {
    .search = sow_arguments_text (arguments, &search_option),
    .kind = sow_arguments_has (arguments, &game_option) ? get_kind (kind) : NULL,
    .player = sow_arguments_text (arguments, &player_option),
    .limit = limit,
  };
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowReport) report = sow_report_new (sow_report_inputs_new ());
  SowTable *table = sow_table_new ("games", columns, G_N_ELEMENTS (columns));
  gboolean listed =
      sow_arguments_check (arguments, error) && add_games (table, database, &filter, format, error);

  sow_report_add (report, "", NULL, table, NULL, SOW_FIGURE_PLAIN);
  sow_cli_report_damage (database);

  if (listed && format == SOW_FORMAT_TABLE)
    print_for_people (table, &filter);
  else if (listed)
    sow_output_print (report, NULL, format);

  return listed;
}

const SowCommand sow_history_command = {
  .name = "history",
  .usage = "[OPTION...]",
  .summary = N_ ("List the saved games"),
  .description = N_ ("Lists the games played here and in the window, newest first. An id from the "
                     "list can stand wherever a RECORD is wanted."),
  .example = "--game pig --limit 10",
  .options =
      SOW_OPTIONS (&search_option, &game_option, &player_option, &limit_option, &sow_option_format),
  .run = list_games,
};
