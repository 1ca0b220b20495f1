/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "artillery/gunners/sow-gunner.h"
#include "artillery/world/sow-artillery-info.h"
#include "artillery/world/sow-world.h"
#include "cli/commands/sow-commands.h"
#include "cli/options/sow-artillery-options.h"
#include "cli/output/sow-recap.h"
#include "cli/play/sow-terminal-game.h"
#include "core/sow-error.h"

/* Classic has no sudden death, so two gunners might miss for ever. */
#define MAX_TURNS 10000

static gboolean
check_gunners (GListModel *players, GError **error)
{
  for (guint seat = 0; seat < g_list_model_get_n_items (players); seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);
      const char *name = sow_player_get_name (player);

      if (sow_player_get_strategy (player) == NULL)
        return sow_fail (error, _ ("Only gunners play here: give one, as in “--player %s=veteran”"),
                         name);
    }

  return TRUE;
}

static SowGame *
set_up (SowArguments *arguments, GError **error)
{
  guint64 seed = sow_options_read_seed (arguments);
  g_autoptr (GListModel) players = NULL;
  g_autoptr (GVariant) data = NULL;
  g_autoptr (SowRecord) record = NULL;
  SowWorldSettings settings;

  if (!sow_artillery_options_read_settings (arguments, &settings, error) ||
      !sow_arguments_require (arguments, &sow_option_player, error))
    return NULL;

  players = (GListModel *) sow_options_read_players (arguments, &sow_artillery_info, error);
  if (players == NULL || !check_gunners (players, error) ||
      !sow_options_apply_to_players (arguments, &sow_artillery_info, players, error))
    return NULL;

  data = sow_world_settings_to_data (&settings);
  record = sow_record_new (SOW_WORLD_KIND, players, 0, data, seed);

  return sow_game_new (SOW_TYPE_WORLD, record, error);
}

static gboolean
play_match (SowArguments *arguments, GError **error)
{
  SowFormat format = sow_output_read_format (arguments);
  g_autoptr (SowGame) game = set_up (arguments, error);
  g_autoptr (SowTerminalGame) terminal = NULL;

  if (game == NULL)
    return FALSE;

  terminal = sow_terminal_game_new (arguments, game, MAX_TURNS);
  while (sow_terminal_game_awaits_computer (terminal))
    sow_terminal_game_wait (terminal);

  return sow_terminal_game_save (terminal, error) && sow_recap_print (game, format, error);
}

const SowCommand sow_artillery_match_command = {
  .game = "artillery",
  .name = "match",
  .usage = "--player NAME=GUNNER... [OPTION...]",
  .summary = N_ ("Play one match between gunners"),
  .description = N_ ("Plays one match between computer gunners, and tells what each shot did. The "
                     "window can replay it from the history or from its record."),
  .example = "--mode battle --player Ann=ace --player Bob=veteran",
  .options = SOW_OPTIONS (&sow_option_player,
                          &sow_option_team,
                          &sow_option_bonus,
                          SOW_ARTILLERY_OPTIONS,
                          &sow_option_seed,
                          &sow_option_record,
                          &sow_option_no_save,
                          &sow_option_format),
  .get_catalog = sow_gunner_get_catalog,
  .run = play_match,
};
