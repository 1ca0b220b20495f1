/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/options/sow-artillery-options.h"

#include <glib/gi18n.h>

#include "core/sow-error.h"
#include "core/sow-parse.h"

#define DEFINE_CHOICE(name, choice)                                                                \
  static const char *name (guint index) { return sow_world_choice_get_ids (choice)[index]; }

DEFINE_CHOICE (get_mode, SOW_WORLD_CHOICE_MODE)
DEFINE_CHOICE (get_ground, SOW_WORLD_CHOICE_GROUND)
DEFINE_CHOICE (get_wind, SOW_WORLD_CHOICE_WIND)
DEFINE_CHOICE (get_sides, SOW_WORLD_CHOICE_SIDES)
DEFINE_CHOICE (get_supply, SOW_WORLD_CHOICE_SUPPLY)
DEFINE_CHOICE (get_field, SOW_WORLD_CHOICE_FIELD)
DEFINE_CHOICE (get_landscape, SOW_WORLD_CHOICE_LANDSCAPE)

const SowOption sow_option_mode = { "mode", "MODE", N_ ("The rules"), get_mode };
const SowOption sow_option_tanks = {
  "tanks",
  "X,X",
  N_ ("Where each tank stands, on a field that is 1024, 2048 or 3072 wide"),
};
const SowOption sow_option_rounds = { "rounds", "N", N_ ("A Battle’s rounds, from 1 to 10") };
const SowOption sow_option_ground = { "ground", "GROUND", N_ ("A Battle’s ground"), get_ground };
const SowOption sow_option_wind = {
  "wind",
  "WIND",
  N_ ("A Battle’s wind, drifting unless given"),
  get_wind,
};
const SowOption sow_option_gravity = {
  "gravity",
  "N",
  N_ ("A Battle’s gravity, from 150 to 600; 300 unless given"),
};
const SowOption sow_option_sides = { "sides", "SIDES", N_ ("A Battle’s sides"), get_sides };
const SowOption sow_option_supply = {
  "supply",
  "SUPPLY",
  N_ ("Where a Battle’s weapons come from"),
  get_supply,
};
const SowOption sow_option_field = { "field", "FIELD", N_ ("A Battle’s field"), get_field };
const SowOption sow_option_landscape = { "landscape", "LANDSCAPE", N_ ("A Battle’s landscape"),
                                         get_landscape };

static gboolean
check_unadjusted (SowArguments *arguments, GError **error)
{
  const SowOption *battle_only[] = {
    &sow_option_rounds,  &sow_option_ground, &sow_option_wind,
    &sow_option_gravity, &sow_option_sides,  &sow_option_supply,
    &sow_option_bonus,   &sow_option_team,   &sow_option_landscape,
  };

  for (guint i = 0; i < G_N_ELEMENTS (battle_only); i++)
    if (sow_arguments_has (arguments, battle_only[i]))
      return sow_fail (error, _ ("Classic has no --%s: add --mode battle"), battle_only[i]->name);

  if (sow_arguments_choice (arguments, &sow_option_field, SOW_FIELD_SMALL) != SOW_FIELD_SMALL)
    return sow_fail (error, _ ("Classic has only the small field: add --mode battle"));

  return TRUE;
}

static gboolean
parse_places (SowWorldSettings *settings, const char *text, GError **error)
{
  g_auto (GStrv) words = g_strsplit (text, ",", SOW_MAX_TANKS + 1);
  guint n_places = g_strv_length (words);

  if (n_places < SOW_MIN_TANKS || n_places > SOW_MAX_TANKS)
    return sow_fail (error, _ ("--tanks must give one place for each tank, as in “112,912”"));

  for (guint i = 0; i < n_places; i++)
    {
      gint64 x;

      if (!sow_parse_int (words[i], "--tanks", settings->field.tank_size,
                          settings->field.width - settings->field.tank_size, &x, error))
        return FALSE;
      settings->places[i] = x;
    }

  settings->n_places = n_places;
  return TRUE;
}

gboolean
sow_artillery_options_read_settings (SowArguments *arguments,
                                     SowWorldSettings *settings,
                                     GError **error)
{
  SowMode mode = sow_arguments_choice (arguments, &sow_option_mode, SOW_MODE_CLASSIC);
  SowWorldSettings usual = sow_world_settings_default (mode);
  const char *places = sow_arguments_text (arguments, &sow_option_tanks);

  *settings = (SowWorldSettings){
    .mode = mode,
    .rounds = sow_arguments_int (arguments, &sow_option_rounds, 1, SOW_MAX_ROUNDS, usual.rounds),
    .ground = sow_arguments_choice (arguments, &sow_option_ground, usual.ground),
    .wind = sow_arguments_choice (arguments, &sow_option_wind, usual.wind),
    .gravity = sow_arguments_int (arguments, &sow_option_gravity, SOW_MIN_GRAVITY, SOW_MAX_GRAVITY,
                                  usual.gravity),
    .sides = sow_arguments_choice (arguments, &sow_option_sides, usual.sides),
    .supply = sow_arguments_choice (arguments, &sow_option_supply, usual.supply),
    .field =
        sow_field_for_size (sow_arguments_choice (arguments, &sow_option_field, SOW_FIELD_SMALL)),
    .landscape = sow_arguments_choice (arguments, &sow_option_landscape, usual.landscape),
    .rules = usual.rules,
  };

  return sow_arguments_check (arguments, error) &&
         (sow_mode_get_rules (mode)->adjustable || check_unadjusted (arguments, error)) &&
         (places == NULL || parse_places (settings, places, error)) &&
         sow_world_settings_check (settings, NULL, error);
}
