/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/match/sow-world-settings.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/sow-error.h"

#define MAX_VALUES 5

typedef struct
{
  const char *ids[MAX_VALUES + 1];
  const char *titles[MAX_VALUES];
} Choice;

/* The landscapes have a table of their own. */
static const Choice choices[] = {
  [SOW_WORLD_CHOICE_MODE] = { { "classic", "battle" }, { N_ ("Classic"), N_ ("Battle") } },
  [SOW_WORLD_CHOICE_GROUND] = { { "hills", "mountain", "valley", "mesas", "flat" },
                                { N_ ("Hills"), N_ ("Mountain"), N_ ("Valley"), N_ ("Mesas"),
                                  N_ ("Flat") } },
  [SOW_WORLD_CHOICE_WIND] = { { "none", "steady", "changing", "drifting" },
                              /* Translators: the kinds of wind. */
                              { N_ ("No Wind"), N_ ("Steady"), N_ ("Gusty"), N_ ("Drifting") } },
  [SOW_WORLD_CHOICE_SIDES] = { { "open", "bouncing", "wrapping" },
                               /* Translators: what the field's sides do to a shell. */
                               { N_ ("Open Sides"), N_ ("Bouncing"), N_ ("Wrapping") } },
  [SOW_WORLD_CHOICE_SUPPLY] = { { "loadout", "shop", "draft", "dealt" },
                                { N_ ("Ready Loadout"), N_ ("Shop"), N_ ("Draft"),
                                  N_ ("Dealt at Random") } },
  [SOW_WORLD_CHOICE_FIELD] = { { "small", "medium", "wide" },
                               { N_ ("Small Field"), N_ ("Medium Field"), N_ ("Wide Field") } },
};

/* A preset's settings: on the small field, and with all the usual ground rules. */
#define BATTLE(...)                                                                                \
  {                                                                                                \
    .mode = SOW_MODE_BATTLE, .gravity = SOW_NORMAL_GRAVITY, .field = SOW_STANDARD_FIELD,           \
    .rules = { .firm_ground = TRUE,                                                                \
               .planes = TRUE,                                                                     \
               .shield_breaking = TRUE,                                                            \
               .alternate_teams = TRUE,                                                            \
               .ends_when_decided = TRUE,                                                          \
               .second_shot = TRUE,                                                                \
               .opening_misses = TRUE },                                                           \
    __VA_ARGS__                                                                                    \
  }

/* The first is the default Battle. */
static const SowWorldPreset presets[] = {
  { N_ ("Skirmish"), N_ ("One round on hills, with every weapon ready"),
    BATTLE (.rounds = 1, .ground = SOW_GROUND_HILLS, .wind = SOW_WIND_DRIFTING) },
  { N_ ("Calm Valley"), N_ ("No wind and a clear view, for beginners"),
    BATTLE (.rounds = 1, .ground = SOW_GROUND_VALLEY, .wind = SOW_WIND_NONE) },
  { N_ ("Campaign"), N_ ("Five rounds, with a shop for your winnings"),
    BATTLE (.rounds = 5,
            .ground = SOW_GROUND_HILLS,
            .wind = SOW_WIND_DRIFTING,
            .supply = SOW_SUPPLY_SHOP) },
  { N_ ("Pinball"), N_ ("Bank shots off the sides, around a mountain"),
    BATTLE (.rounds = 3,
            .ground = SOW_GROUND_MOUNTAIN,
            .wind = SOW_WIND_STEADY,
            .sides = SOW_SIDES_BOUNCING,
            .landscape = SOW_LANDSCAPE_SNOW) },
  { N_ ("Small Moon"), N_ ("Low gravity, and shells that fly right around"),
    BATTLE (.rounds = 3,
            .ground = SOW_GROUND_MESAS,
            .wind = SOW_WIND_NONE,
            .sides = SOW_SIDES_WRAPPING,
            .landscape = SOW_LANDSCAPE_MOON) },
};

static gboolean
check_adjustments (const SowWorldSettings *self, GError **error)
{
  if (self->rounds < 1 || self->rounds > SOW_MAX_ROUNDS)
    return sow_fail (error, _ ("A Battle has from 1 to %d rounds"), SOW_MAX_ROUNDS);
  if (self->gravity < SOW_MIN_GRAVITY || self->gravity > SOW_MAX_GRAVITY)
    return sow_fail (error, _ ("Gravity must be from %d to %d"), SOW_MIN_GRAVITY, SOW_MAX_GRAVITY);
  if (self->field.width % SOW_TERRAIN_SPACING != 0)
    return sow_fail (error, _ ("The field’s width must be a multiple of %d"), SOW_TERRAIN_SPACING);
  if (self->fixed_wind != 0 && self->wind == SOW_WIND_NONE)
    return sow_fail (error, _ ("The wind does not fit the settings"));
  if (self->setups[0].passive)
    return sow_fail (error, _ ("The first tank cannot be a target"));

  for (guint seat = 0; seat < SOW_MAX_TANKS; seat++)
    if (sow_world_settings_is_draft (self) &&
        (self->setups[seat].passive || self->setups[seat].has_stock || self->shot_limit > 0))
      return sow_fail (error, _ ("A draft cannot have targets, a given stock or a limit on shots"));

  return TRUE;
}

static gboolean
check_places (const SowWorldSettings *self, GError **error)
{
  int size = self->field.tank_size;
  int last = self->field.width - size;

  for (guint i = 0; i < self->n_places; i++)
    {
      double x = self->places[i];

      if (x != floor (x) || x < size || x > last)
        return sow_fail (error, _ ("A tank’s place must be a whole number from %d to %d"), size,
                         last);

      for (guint j = 0; j < i; j++)
        if (fabs (x - self->places[j]) < size)
          return sow_fail (error, _ ("Tanks must stand at least %d apart"), size);
    }

  return TRUE;
}

static gboolean
check_players (const SowWorldSettings *self, GListModel *players, GError **error)
{
  guint n_players = g_list_model_get_n_items (players);
  g_autoptr (SowPlayer) first = g_list_model_get_item (players, 0);
  const SowModeRules *rules = sow_mode_get_rules (self->mode);
  gboolean one_team = rules->teams;

  if (n_players < SOW_MIN_TANKS || n_players > SOW_MAX_TANKS)
    return sow_fail (error, _ ("A game takes %d to %d players, not %u"), SOW_MIN_TANKS,
                     SOW_MAX_TANKS, n_players);
  if (n_players > rules->max_tanks)
    return sow_fail (error, _ ("Classic is for exactly two players; a Battle takes up to %d"),
                     SOW_MAX_TANKS);
  if (rules->adjustable && sow_world_settings_is_draft (self) && n_players != 2)
    return sow_fail (error, _ ("A draft is for exactly two players"));
  if (self->n_places != 0 && self->n_places != n_players)
    return sow_fail (error, _ ("There must be one place for each tank"));

  for (guint seat = 0; seat < n_players; seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);
      guint team = sow_player_get_team (player);

      one_team = one_team && team != 0 && team == sow_player_get_team (first);
    }

  if (one_team)
    return sow_fail (error, _ ("Everyone is in the same team, so there is nobody to fight"));

  return TRUE;
}

const char *const *
sow_world_choice_get_ids (SowWorldChoice choice)
{
  static const char *landscapes[SOW_N_LANDSCAPES + 1];
  static gsize filled;

  if (g_once_init_enter (&filled))
    {
      for (guint i = 0; i < SOW_N_LANDSCAPES; i++)
        landscapes[i] = sow_landscape_get_info (i)->id;
      g_once_init_leave (&filled, 1);
    }

  return choice == SOW_WORLD_CHOICE_LANDSCAPE ? landscapes : choices[choice].ids;
}

const char *
sow_world_choice_get_title (SowWorldChoice choice, guint value)
{
  return _ (choice == SOW_WORLD_CHOICE_LANDSCAPE ? sow_landscape_get_info (value)->title
                                                 : choices[choice].titles[value]);
}

const SowWorldPreset *
sow_world_preset_get (guint index)
{
  return index < G_N_ELEMENTS (presets) ? &presets[index] : NULL;
}

SowWorldSettings
sow_world_settings_default (SowMode mode)
{
  static const SowWorldSettings classic = {
    .rounds = 1,
    .ground = SOW_GROUND_FLAT,
    .gravity = SOW_NORMAL_GRAVITY,
    .field = SOW_STANDARD_FIELD,
  };
  static const SowWorldSettings *const defaults[] = {
    [SOW_MODE_CLASSIC] = &classic,
    [SOW_MODE_BATTLE] = &presets[0].settings,
  };

  return *defaults[mode];
}

gboolean
sow_world_settings_is_draft (const SowWorldSettings *self)
{
  return self->supply == SOW_SUPPLY_DRAFT || self->supply == SOW_SUPPLY_DEALT;
}

SowAim
sow_world_settings_get_max_aim (const SowWorldSettings *self)
{
  return (SowAim){ sow_mode_get_rules (self->mode)->max_angle, self->field.max_velocity };
}

gboolean
sow_world_settings_check (const SowWorldSettings *self, GListModel *players, GError **error)
{
  return (!sow_mode_get_rules (self->mode)->adjustable || check_adjustments (self, error)) &&
         check_places (self, error) && (players == NULL || check_players (self, players, error));
}
