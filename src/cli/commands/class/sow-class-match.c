/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/commands/sow-commands.h"
#include "cli/options/sow-class-game-options.h"
#include "cli/options/sow-options.h"
#include "cli/output/sow-recap.h"
#include "cli/play/sow-terminal-game.h"
#include "core/sow-error.h"
#include "pig/class/sow-class-game.h"
#include "pig/class/sow-class-roster.h"
#include "pig/class/sow-class-strategy.h"

static SowClassGame *
set_up (SowArguments *arguments, GError **error)
{
  guint64 seed = sow_options_read_seed (arguments);
  g_autoptr (GListStore) players = g_list_store_new (SOW_TYPE_PLAYER);
  SowClassRules rules;
  g_autoptr (SowEntries) entries = sow_class_game_options_read (arguments, &rules, error);

  if (entries == NULL)
    return NULL;

  for (guint i = 0; i < sow_entries_get_length (entries); i++)
    if (!sow_class_roster_add (players, sow_entries_get_name (entries, i),
                               sow_entries_get_strategy (entries, i), error))
      return NULL;

  rules.real_dice = sow_arguments_has (arguments, &sow_option_dice);

  return sow_class_game_new (&rules, G_LIST_MODEL (players), seed, error);
}

/* Plays the whole game before any of it is saved, so that too few faces leave nothing behind. */
static gboolean
roll_to_the_end (SowClassGame *game, const char *dice, GError **error)
{
  const SowClassState *state = sow_class_game_get_state (game);
  guint n_dice = state->rules.dice->n_dice;
  g_autoptr (GByteArray) faces = NULL;

  if (dice != NULL)
    {
      faces = sow_pig_variant_parse_faces (state->rules.dice, dice, error);
      if (faces == NULL)
        return FALSE;
    }

  for (guint used = 0; !sow_class_state_is_over (state); used += n_dice)
    {
      if (faces != NULL && used + n_dice > faces->len)
        return sow_fail (error, _ ("--dice has too few faces: they run out in round %d of %d"),
                         state->round + sow_class_state_is_round_over (state), state->rules.rounds);

      if (!sow_game_play (SOW_GAME (game), SOW_HOST,
                          faces != NULL ? sow_class_move_roll (faces->data + used, n_dice)
                                        : sow_class_move_roll (NULL, 0),
                          error))
        return FALSE;
      sow_game_settle (SOW_GAME (game));
    }

  return TRUE;
}

static gboolean
play_match (SowArguments *arguments, GError **error)
{
  SowFormat format = sow_output_read_format (arguments);
  g_autoptr (SowClassGame) game = set_up (arguments, error);
  g_autoptr (SowTerminalGame) terminal = NULL;

  if (game == NULL ||
      !roll_to_the_end (game, sow_arguments_text (arguments, &sow_option_dice), error))
    return FALSE;

  terminal = sow_terminal_game_new (arguments, SOW_GAME (game), G_MAXUINT);

  return sow_terminal_game_save (terminal, error) &&
         sow_recap_print (SOW_GAME (game), format, error);
}

const SowCommand sow_class_match_command = {
  .game = "class",
  .name = "match",
  .usage = "[STRATEGY...] [--from FILE] [OPTION...]",
  .summary = N_ ("Play one whole-class game between strategies"),
  .description = N_ ("Plays Greedy Pig or SKUNK once among 1 to 256 strategies, and tells who sat "
                     "down after each roll. The window can replay it from the history or from its "
                     "record."),
  .example = "hold-at:10 hold-at:20 rolls:3 --rounds 3",
  .options = SOW_OPTIONS (SOW_CLASS_GAME_OPTIONS,
                          &sow_option_dice,
                          &sow_option_seed,
                          &sow_option_record,
                          &sow_option_no_save,
                          &sow_option_format),
  .max_operands = G_MAXUINT,
  .get_catalog = sow_class_get_catalog,
  .run = play_match,
};
