/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/options/sow-class-game-options.h"

#include <glib/gi18n.h>

#include "cli/options/sow-options.h"
#include "core/sow-error.h"
#include "pig/class/sow-class-strategy.h"

static const char *
get_kind (guint index)
{
  return sow_class_kind_get (index) != NULL ? sow_class_kind_get (index)->id : NULL;
}

const SowOption sow_option_class_rules = {
  "rules",
  "RULES",
  N_ ("Greedy Pig with one die, or SKUNK with two"),
  get_kind,
};
const SowOption sow_option_class_rounds = {
  "rounds",
  "N",
  N_ ("The number of rounds, from 1 to 20; 5 unless given"),
};

static gboolean
check_count (guint n_players, GError **error)
{
  if (n_players >= 1 && n_players <= SOW_MAX_PLAYERS)
    return TRUE;

  return sow_fail (error,
                   _ ("The whole-class game takes 1 to %d players, not %u: name their "
                      "strategies, or use --from"),
                   SOW_MAX_PLAYERS, n_players);
}

gboolean
sow_class_game_options_read_rules (SowArguments *arguments,
                                   const SowOption *rounds,
                                   SowClassRules *rules,
                                   GError **error)
{
  SowPigDie die;

  *rules = sow_class_rules_default (sow_arguments_choice (arguments, &sow_option_class_rules, 0));
  rules->rounds =
      (int) sow_arguments_int (arguments, rounds, 1, SOW_CLASS_MAX_ROUNDS, rules->rounds);

  return sow_die_options_read (arguments, &die, error) &&
         sow_class_rules_set_die (rules, die, error);
}

SowEntries *
sow_class_game_options_read (SowArguments *arguments, SowClassRules *rules, GError **error)
{
  guint n_operands = g_strv_length ((GStrv) sow_arguments_get_operands (arguments));
  g_autoptr (SowEntries) entries = NULL;

  if (!sow_class_game_options_read_rules (arguments, &sow_option_class_rounds, rules, error) ||
      (n_operands > 0 && !check_count (n_operands, error)))
    return NULL;

  entries = sow_options_read_entries (arguments, sow_class_get_catalog (), error);
  if (entries == NULL || !sow_class_options_add_from (arguments, entries, error) ||
      !check_count (sow_entries_get_length (entries), error))
    return NULL;

  return g_steal_pointer (&entries);
}
