/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/options/sow-pig-options.h"

#include <glib/gi18n.h>

#include "pig/strategy/sow-pig-catalog.h"

#define DEFAULT_GAMES 100000

/* The number of pairs grows with the square of the entries, so a large class gets fewer games for
 * each pair. */
#define CLASS_SIZE 20
#define DEFAULT_CLASS_GAMES 10000

static const char *
get_variant (guint index)
{
  return sow_pig_variant_get (index) != NULL ? sow_pig_variant_get (index)->id : NULL;
}

const SowOption sow_option_variant = { "variant", "VARIANT", N_ ("The kind of Pig"), get_variant };
const SowOption sow_option_goal = {
  "goal",
  "N",
  N_ ("The score that wins, from 2 to 1000; 100 unless given, or 10 in piglet"),
};
const SowOption sow_option_head_start = {
  "head-start",
  "N",
  N_ ("Points for everyone but the first player"),
};
const SowOption sow_option_pig_games = {
  "games",
  "N",
  N_ ("Games to simulate for each pair or table, up to 1e12; unless given 100000, or 10000 "
      "among more than 20 entries"),
};
const SowOption sow_option_against = { "against", "STRATEGY", N_ ("How the other player plays") };
const SowOption sow_option_opponent = {
  "opponent",
  "N",
  N_ ("The other player’s score; the head start unless given"),
};

gboolean
sow_pig_options_read_settings (SowArguments *arguments, SowPigSettings *settings, GError **error)
{
  guint index = sow_arguments_choice (arguments, &sow_option_variant, 0);
  SowPigDie die;

  *settings = sow_pig_settings_default (sow_pig_variant_get (index));
  settings->goal = sow_arguments_int (arguments, &sow_option_goal, SOW_PIG_MIN_GOAL,
                                      settings->variant->max_goal, settings->goal);
  settings->head_start =
      sow_arguments_int (arguments, &sow_option_head_start, 0, settings->goal - 1, 0);
  if (!sow_die_options_read (arguments, &die, error))
    return FALSE;

  settings->variant = sow_pig_variant_with_die (settings->variant, die, error);

  return settings->variant != NULL;
}

SowSimulation
sow_pig_options_read_simulation (SowArguments *arguments)
{
  return (SowSimulation){
    .games = sow_arguments_int (arguments, &sow_option_pig_games, 0, SOW_MAX_GAMES, DEFAULT_GAMES),
    .seed = sow_options_read_seed (arguments),
  };
}

SowPigArena *
sow_pig_options_read_arena (SowArguments *arguments, GError **error)
{
  SowPigSettings settings;

  return sow_pig_options_read_settings (arguments, &settings, error)
             ? sow_pig_arena_new (&settings, error)
             : NULL;
}

gboolean
sow_pig_setup_read (SowPigSetup *self, SowArguments *arguments, GError **error)
{
  self->simulation = sow_pig_options_read_simulation (arguments);
  self->arena = sow_pig_options_read_arena (arguments, error);
  if (self->arena == NULL)
    return FALSE;

  self->entries = sow_options_read_entries (arguments, sow_pig_get_catalog (), error);
  if (self->entries == NULL || !sow_class_options_add_from (arguments, self->entries, error))
    return FALSE;

  if (!sow_arguments_has (arguments, &sow_option_pig_games) &&
      sow_entries_get_length (self->entries) > CLASS_SIZE)
    self->simulation.games = DEFAULT_CLASS_GAMES;

  return TRUE;
}

void
sow_pig_setup_clear (SowPigSetup *self)
{
  g_clear_object (&self->arena);
  g_clear_pointer (&self->entries, sow_entries_free);
}
