/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/commands/sow-commands.h"
#include "cli/options/sow-pig-options.h"
#include "cli/output/sow-terminal.h"
#include "cli/play/sow-pig-console.h"
#include "cli/play/sow-record-argument.h"
#include "cli/play/sow-terminal-game.h"
#include "core/sow-error.h"
#include "pig/game/sow-pig-info.h"
#include "pig/strategy/sow-pig-catalog.h"

static const SowOption real_dice_option = {
  "real-dice",
  NULL,
  N_ ("People roll dice of their own, and type what came up"),
};
static const SowOption coach_option = {
  "coach",
  NULL,
  N_ ("Show people their chance to win after rolling and after holding"),
};

/* Returns FALSE if the input ends before there are enough for a game. */
static gboolean
ask_for_players (GListStore *players)
{
  guint n_players = 0;

  sow_terminal_wrap (NULL, 0,
                     _ ("Who is playing? Type a name for each person, or a name and a strategy "
                        "for the computer, as in Hal=optimal. An empty line starts the game."));

  while (n_players < sow_pig_info.max_players)
    {
      g_autofree char *prompt = g_strdup_printf (_ ("Player %u:"), n_players + 1);
      g_autofree char *answer = sow_terminal_ask (prompt);
      g_autoptr (GError) error = NULL;

      if (answer != NULL && g_ascii_strcasecmp (answer, "q") == 0)
        return FALSE;
      if (answer == NULL || (answer[0] == '\0' && n_players >= sow_pig_info.min_players))
        break;

      if (answer[0] == '\0')
        sow_terminal_say ("%s", _ ("A game needs at least one player. q quits."));
      else if (sow_options_add_player (players, answer, &sow_pig_info, &error))
        n_players++;
      else
        sow_terminal_say ("%s", error->message);
    }

  return n_players >= sow_pig_info.min_players;
}

static gboolean
play (SowPigGame *game, SowArguments *arguments, GError **error)
{
  const char *dice = sow_arguments_text (arguments, &sow_option_dice);

  return (dice == NULL || sow_pig_game_load_dice (game, dice, error)) &&
         sow_pig_console_play (game, arguments, sow_arguments_has (arguments, &coach_option),
                               error);
}

/* Wrong faces are refused before anybody has typed their name. */
static gboolean
check_dice (SowArguments *arguments, const SowPigSettings *settings, GError **error)
{
  const char *dice = sow_arguments_text (arguments, &sow_option_dice);
  g_autoptr (GByteArray) faces = NULL;

  if (dice == NULL)
    return TRUE;
  if (settings->real_dice)
    return sow_fail (error, _ ("Use either --dice or --real-dice, not both"));

  faces = sow_pig_variant_parse_faces (settings->variant, dice, error);
  return faces != NULL;
}

static gboolean
resume (SowArguments *arguments, GError **error)
{
  const SowOption *settled[] = {
    &sow_option_player, &sow_option_bonus, SOW_PIG_OPTIONS, &real_dice_option, &sow_option_seed,
  };
  g_autoptr (SowPigGame) game = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (settled); i++)
    if (sow_arguments_has (arguments, settled[i]))
      return sow_fail (error, _ ("A resumed game keeps its players and settings: leave out --%s"),
                       settled[i]->name);

  game = (SowPigGame *) sow_cli_open_game (sow_arguments_text (arguments, &sow_option_resume),
                                           &sow_pig_info, error);

  return game != NULL && check_dice (arguments, sow_pig_game_get_settings (game), error) &&
         play (game, arguments, error);
}

static gboolean
begin (SowArguments *arguments, GError **error)
{
  SowPigSettings settings;
  guint64 seed = sow_options_read_seed (arguments);
  g_autoptr (GListStore) players = NULL;
  g_autoptr (SowPigGame) game = NULL;

  if (!sow_pig_options_read_settings (arguments, &settings, error))
    return FALSE;

  settings.real_dice = sow_arguments_has (arguments, &real_dice_option);
  if (!check_dice (arguments, &settings, error))
    return FALSE;

  players = sow_options_read_players (arguments, &sow_pig_info, error);
  if (players == NULL)
    return FALSE;
  if (!sow_arguments_has (arguments, &sow_option_player) && !ask_for_players (players))
    return TRUE;
  if (!sow_options_apply_to_players (arguments, &sow_pig_info, G_LIST_MODEL (players), error))
    return FALSE;

  game = sow_pig_game_new (&settings, G_LIST_MODEL (players), 0, seed, error);

  return game != NULL && play (game, arguments, error);
}

static gboolean
run (SowArguments *arguments, GError **error)
{
  return sow_arguments_has (arguments, &sow_option_resume) ? resume (arguments, error)
                                                           : begin (arguments, error);
}

const SowCommand sow_pig_play_command = {
  .game = "pig",
  .name = "play",
  .usage = "[--player NAME[=STRATEGY]]... [OPTION...]",
  .summary = N_ ("Play Pig in the terminal"),
  .description =
      N_ ("Type r to roll, h to hold and q to quit. A player with a name alone is a "
          "person, and the first one named starts. With no --player it asks who is "
          "playing. One player alone counts the turns to the goal. The game is saved as it goes."),
  .example = "--player Ann --player Hal=optimal",
  .options = SOW_OPTIONS (&sow_option_player,
                          SOW_PIG_OPTIONS,
                          &sow_option_bonus,
                          &coach_option,
                          &real_dice_option,
                          &sow_option_dice,
                          &sow_option_seed,
                          &sow_option_record,
                          &sow_option_resume,
                          &sow_option_no_save),
  .get_catalog = sow_pig_get_catalog,
  .run = run,
};
