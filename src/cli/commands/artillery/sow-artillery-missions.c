/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "artillery/missions/sow-mission-file.h"
#include "artillery/missions/sow-missions.h"
#include "cli/commands/sow-commands.h"
#include "cli/options/sow-paths.h"
#include "cli/play/sow-record-argument.h"
#include "core/sow-text.h"
#include "lab/report/sow-table-writers.h"
#include "store/sow-saved-stars.h"

static const SowOption player_option = {
  "player",
  "NAME",
  N_ ("This player’s stars; the most that anyone has unless given"),
};

static const SowColumn columns[] = {
  { "id", N_ ("Id"), SOW_CELL_TEXT },        { "title", NULL, SOW_CELL_TEXT },
  { NULL, N_ ("Mission"), SOW_CELL_TEXT },   { "par", N_ ("Par"), SOW_CELL_COUNT },
  { "stars", N_ ("Stars"), SOW_CELL_COUNT },
};

static void
add_row (SowTable *table, const SowMission *mission, GHashTable *stars)
{
  sow_table_add_text (table, mission->id);
  sow_table_add_text (table, mission->title);
  sow_table_add_text (table, _ (mission->title));
  sow_table_add (table, mission->par, GPOINTER_TO_INT (g_hash_table_lookup (stars, mission->id)));
}

static gboolean
add_file (SowTable *table, const char *argument, GHashTable *stars, GError **error)
{
  g_autofree char *path = sow_path_from_argument (argument);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (SowMission) mission = sow_mission_load (file, error);
  g_autofree char *name = sow_text_printable (path);

  if (mission == NULL || !sow_mission_check_solution (mission, error))
    {
      g_prefix_error (error, "%s: ", name);
      return FALSE;
    }

  add_row (table, mission, stars);
  return TRUE;
}

static gboolean
list_missions (SowArguments *arguments, GError **error)
{
  SowFormat format = sow_output_read_format (arguments);
  const char *const *paths = sow_arguments_get_operands (arguments);
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (SowReport) report = sow_report_new (sow_report_inputs_new ());
  SowTable *table = sow_table_new ("missions", columns, G_N_ELEMENTS (columns));
  g_autoptr (GHashTable) stars = NULL;

  sow_report_add (report, _ ("Missions"), NULL, table, NULL, SOW_FIGURE_PLAIN);
  if (!sow_arguments_check (arguments, error))
    return FALSE;

  stars = sow_database_list_stars (database, sow_arguments_text (arguments, &player_option), error);
  sow_cli_report_damage (database);
  if (stars == NULL)
    return FALSE;

  for (guint i = 0; paths[0] == NULL && sow_missions_get (i) != NULL; i++)
    add_row (table, sow_missions_get (i), stars);
  for (guint i = 0; paths[i] != NULL; i++)
    if (!add_file (table, paths[i], stars, error))
      return FALSE;

  if (format == SOW_FORMAT_TABLE)
    {
      g_autofree char *text = sow_table_to_text (table);

      fputs (text, stdout);
    }
  else
    sow_output_print (report, NULL, format);

  return TRUE;
}

const SowCommand sow_artillery_missions_command = {
  .game = "artillery",
  .name = "missions",
  .usage = "[FILE...] [OPTION...]",
  .summary = N_ ("List the missions and their stars"),
  .description =
      N_ ("Lists the missions, each with its par and the stars that have been won in the "
          "window. Given mission files, it checks those instead and plays their solutions."),
  .example = "--player Ann",
  .options = SOW_OPTIONS (&player_option, &sow_option_format),
  .max_operands = G_MAXUINT,
  .run = list_missions,
};
