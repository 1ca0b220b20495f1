/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/sow-command.h"

#include <glib/gi18n.h>

#include "cli/output/sow-terminal.h"
#include "core/sow-error.h"
#include "core/sow-text.h"

static const SowCommand *const commands[] = {
  &sow_pig_play_command,
  &sow_pig_compare_command,
  &sow_pig_sweep_command,
  &sow_pig_table_command,
  &sow_pig_solo_command,
  &sow_pig_convergence_command,
  &sow_pig_game_lengths_command,
  &sow_pig_turn_scores_command,
  &sow_pig_games_command,
  &sow_pig_policy_command,
  &sow_pig_odds_command,
  &sow_pig_review_command,
  &sow_artillery_shot_command,
  &sow_artillery_match_command,
  &sow_artillery_compare_command,
  &sow_artillery_weapons_command,
  &sow_artillery_missions_command,
  &sow_class_check_command,
  &sow_class_handouts_command,
  &sow_class_match_command,
  &sow_class_compare_command,
  &sow_room_command,
  &sow_replay_command,
  &sow_history_command,
};

/* Suggests what someone meant who left out the game: for "compare" it returns "pig compare or
 * artillery compare". Returns NULL if no command has that name. */
static char *
suggest_commands (const char *name)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_ascii_strcasecmp (commands[i]->name, name) == 0)
      g_ptr_array_add (names, sow_command_get_full_name (commands[i]));

  return names->len > 0 ? sow_text_join_choices ((const char *const *) names->pdata) : NULL;
}

static void
fail_unknown (const char *const *words, GError **error)
{
  g_auto (GStrv) followers = sow_command_list_names (words[0]);
  g_auto (GStrv) leaders = sow_command_list_names (NULL);
  gboolean is_game = words[0] != NULL && followers[0] != NULL;
  const char *unknown = words[is_game ? 1 : 0];
  g_autofree char *allowed =
      sow_text_join_choices ((const char *const *) (is_game ? followers : leaders));
  g_autofree char *quoted = NULL;
  g_autofree char *meant = NULL;

  if (unknown == NULL || unknown[0] == '-')
    {
      sow_fail (error, _ ("A command is missing: use %s (--help explains them)"), allowed);
      return;
    }

  quoted = sow_text_quote (unknown);
  meant = suggest_commands (unknown);
  sow_fail (error, _ ("There is no command %s: use %s"), quoted, meant != NULL ? meant : allowed);
}

static gboolean
check_operands (const SowCommand *self, const char *const *operands, GError **error)
{
  guint n_operands = g_strv_length ((GStrv) operands);
  g_autofree char *name = sow_command_get_full_name (self);
  g_autofree char *usage = g_strjoin (" ", SOW_CLI_NAME, name, self->usage, NULL);
  g_autofree char *quoted = NULL;

  if (n_operands < self->min_operands || (self->min_operands > 0 && g_strv_contains (operands, "")))
    return sow_fail (error, _ ("An argument is missing: use %s"), usage);
  if (n_operands <= self->max_operands)
    return TRUE;

  quoted = sow_text_quote (operands[self->max_operands]);
  return sow_fail (error, _ ("The argument %s is one too many: use %s"), quoted, usage);
}

static gboolean
check_options (const SowCommand *self, SowArguments *arguments, GError **error)
{
  for (const SowOption *const *option = self->options; *option != NULL; option++)
    {
      const char *value = sow_arguments_text (arguments, *option);

      if (value != NULL && (*option)->check != NULL && !(*option)->check (value, error))
        return FALSE;
    }

  return TRUE;
}

const SowCommand *
sow_command_get (guint index)
{
  return index < G_N_ELEMENTS (commands) ? commands[index] : NULL;
}

const SowCommand *
sow_command_find (const char *const *words, GError **error)
{
  for (guint i = 0; words[0] != NULL && i < G_N_ELEMENTS (commands); i++)
    {
      const SowCommand *command = commands[i];

      if ((command->game == NULL || g_strcmp0 (command->game, words[0]) == 0) &&
          g_strcmp0 (command->name, words[sow_command_count_words (command) - 1]) == 0)
        return command;
    }

  fail_unknown (words, error);
  return NULL;
}

GStrv
sow_command_list_names (const char *game)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      if (g_strcmp0 (commands[i]->game, game) == 0)
        g_strv_builder_add (names, commands[i]->name);
      else if (game == NULL &&
               (i == 0 || g_strcmp0 (commands[i]->game, commands[i - 1]->game) != 0))
        g_strv_builder_add (names, commands[i]->game);
    }

  return g_strv_builder_end (names);
}

char *
sow_command_get_full_name (const SowCommand *self)
{
  return self->game != NULL ? g_strjoin (" ", self->game, self->name, NULL) : g_strdup (self->name);
}

guint
sow_command_count_words (const SowCommand *self)
{
  return self->game != NULL ? 2 : 1;
}

gboolean
sow_command_run (const SowCommand *self, const char *const *words, GError **error)
{
  g_autoptr (SowArguments) arguments = sow_arguments_parse (self->options, words, error);

  if (arguments == NULL || !check_operands (self, sow_arguments_get_operands (arguments), error) ||
      !check_options (self, arguments, error))
    return FALSE;

  return self->report != NULL ? sow_output_report (self->report, arguments, error)
                              : self->run (arguments, error);
}
