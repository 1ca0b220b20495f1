/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/match/sow-world-settings.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "core/sow-data.h"
#include "core/sow-error.h"
#include "core/sow-reader.h"

#define MAX_VALUES 5

/* No field needs more for a shell to cross it. */
#define HIGHEST_MAX_VELOCITY 2000

typedef struct
{
  const char *key;
  const char *ids[MAX_VALUES + 1];
  const char *titles[MAX_VALUES];
} Choice;

static const Choice choices[] = {
  [SOW_WORLD_CHOICE_MODE] = { "mode", { "classic", "battle" }, { N_ ("Classic"), N_ ("Battle") } },
  [SOW_WORLD_CHOICE_GROUND] = { "ground",
                                { "hills", "mountain", "valley", "mesas", "flat" },
                                { N_ ("Hills"), N_ ("Mountain"), N_ ("Valley"), N_ ("Mesas"),
                                  N_ ("Flat") } },
  [SOW_WORLD_CHOICE_WIND] = { "wind",
                              { "none", "steady", "changing" },
                              /* Translators: the kinds of wind. */
                              { N_ ("No Wind"), N_ ("Steady"), N_ ("Changing") } },
  [SOW_WORLD_CHOICE_SIDES] = { "sides",
                               { "open", "bouncing", "wrapping" },
                               /* Translators: what the field's sides do to a shell. */
                               { N_ ("Open Sides"), N_ ("Bouncing"), N_ ("Wrapping") } },
  [SOW_WORLD_CHOICE_SUPPLY] = { "supply",
                                { "loadout", "shop" },
                                { N_ ("Ready Loadout"), N_ ("Shop") } },
};

static const SowField standard_field = SOW_STANDARD_FIELD;

/* The first is the default Battle. */
static const SowWorldPreset presets[] = {
  { N_ ("Skirmish"),
    N_ ("One round on hills, with every weapon ready"),
    { SOW_MODE_BATTLE, 1, SOW_GROUND_HILLS, SOW_WIND_CHANGING, SOW_NORMAL_GRAVITY, SOW_SIDES_OPEN,
      SOW_SUPPLY_LOADOUT, SOW_STANDARD_FIELD } },
  { N_ ("Calm Valley"),
    N_ ("No wind and a clear view, for beginners"),
    { SOW_MODE_BATTLE, 1, SOW_GROUND_VALLEY, SOW_WIND_NONE, SOW_NORMAL_GRAVITY, SOW_SIDES_OPEN,
      SOW_SUPPLY_LOADOUT, SOW_STANDARD_FIELD } },
  { N_ ("Campaign"),
    N_ ("Five rounds, with a shop for your winnings"),
    { SOW_MODE_BATTLE, 5, SOW_GROUND_HILLS, SOW_WIND_CHANGING, SOW_NORMAL_GRAVITY, SOW_SIDES_OPEN,
      SOW_SUPPLY_SHOP, SOW_STANDARD_FIELD } },
  { N_ ("Pinball"),
    N_ ("Bank shots off the sides, around a mountain"),
    { SOW_MODE_BATTLE, 3, SOW_GROUND_MOUNTAIN, SOW_WIND_STEADY, SOW_NORMAL_GRAVITY,
      SOW_SIDES_BOUNCING, SOW_SUPPLY_LOADOUT, SOW_STANDARD_FIELD } },
  { N_ ("Small Moon"),
    N_ ("Low gravity, and shells that fly right around"),
    { SOW_MODE_BATTLE, 3, SOW_GROUND_MESAS, SOW_WIND_NONE, SOW_MIN_GRAVITY, SOW_SIDES_WRAPPING,
      SOW_SUPPLY_LOADOUT, SOW_STANDARD_FIELD } },
};

static void
write_choice (GVariantBuilder *object, SowWorldChoice choice, guint value)
{
  sow_data_add_string (object, choices[choice].key, choices[choice].ids[value]);
}

static guint
read_choice (SowReader *reader, SowWorldChoice choice, guint fallback)
{
  if (!sow_reader_has (reader, choices[choice].key))
    return fallback;

  return sow_reader_choice (reader, choices[choice].key, choices[choice].ids);
}

static void
write_field (GVariantBuilder *settings, const SowField *field)
{
  GVariantBuilder object = SOW_DATA_OBJECT_INIT;

  sow_data_add_int (&object, "width", field->width);
  sow_data_add_int (&object, "height", field->height);
  sow_data_add_int (&object, "tank_size", field->tank_size);
  sow_data_add_int (&object, "max_velocity", field->max_velocity);
  sow_data_add (settings, "field", g_variant_builder_end (&object));
}

static void
read_field (SowReader *settings, SowField *field)
{
  g_auto (SowReader) reader = sow_reader_open_member (settings, "field");

  field->width = sow_reader_int (&reader, "width", SOW_MIN_FIELD_WIDTH, SOW_MAX_FIELD_WIDTH);
  field->height = sow_reader_int (&reader, "height", SOW_MIN_FIELD_HEIGHT, SOW_MAX_FIELD_HEIGHT);
  field->tank_size = sow_reader_int (&reader, "tank_size", SOW_MIN_TANK_SIZE, SOW_MAX_TANK_SIZE);
  field->max_velocity =
      sow_reader_int (&reader, "max_velocity", SOW_MIN_VELOCITY, HIGHEST_MAX_VELOCITY);
}

static gboolean
check_adjustments (const SowWorldSettings *self, GError **error)
{
  if (self->rounds < 1 || self->rounds > SOW_MAX_ROUNDS)
    return sow_fail (error, _ ("A Battle has from 1 to %d rounds"), SOW_MAX_ROUNDS);
  if (self->gravity < SOW_MIN_GRAVITY || self->gravity > SOW_MAX_GRAVITY)
    return sow_fail (error, _ ("Gravity must be from %d to %d"), SOW_MIN_GRAVITY, SOW_MAX_GRAVITY);
  if (self->field.width % SOW_TERRAIN_SPACING != 0)
    return sow_fail (error, _ ("The field’s width must be a multiple of %d"), SOW_TERRAIN_SPACING);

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
  return choices[choice].ids;
}

const char *
sow_world_choice_get_title (SowWorldChoice choice, guint value)
{
  return _ (choices[choice].titles[value]);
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

SowAim
sow_world_settings_get_max_aim (const SowWorldSettings *self)
{
  return (SowAim){ sow_mode_get_rules (self->mode)->max_angle, self->field.max_velocity };
}

GVariant *
sow_world_settings_to_data (const SowWorldSettings *self)
{
  GVariantBuilder object = SOW_DATA_OBJECT_INIT;

  write_choice (&object, SOW_WORLD_CHOICE_MODE, self->mode);
  if (sow_mode_get_rules (self->mode)->adjustable)
    {
      sow_data_add_int (&object, "rounds", self->rounds);
      write_choice (&object, SOW_WORLD_CHOICE_GROUND, self->ground);
      write_choice (&object, SOW_WORLD_CHOICE_WIND, self->wind);
      sow_data_add_int (&object, "gravity", self->gravity);
      write_choice (&object, SOW_WORLD_CHOICE_SIDES, self->sides);
      write_choice (&object, SOW_WORLD_CHOICE_SUPPLY, self->supply);
      if (memcmp (&self->field, &standard_field, sizeof standard_field) != 0)
        write_field (&object, &self->field);
    }
  if (self->n_places > 0)
    sow_data_add_numbers (&object, "tanks", self->places, self->n_places);

  return sow_data_end (&object);
}

gboolean
sow_world_settings_from_data (SowWorldSettings *self, GVariant *data, GError **error)
{
  g_auto (SowReader) reader = sow_reader_open (data);

  *self = sow_world_settings_default (
      sow_reader_choice (&reader, "mode", choices[SOW_WORLD_CHOICE_MODE].ids));

  if (sow_mode_get_rules (self->mode)->adjustable)
    {
      if (sow_reader_has (&reader, "rounds"))
        self->rounds = sow_reader_int (&reader, "rounds", 1, SOW_MAX_ROUNDS);
      if (sow_reader_has (&reader, "gravity"))
        self->gravity = sow_reader_int (&reader, "gravity", SOW_MIN_GRAVITY, SOW_MAX_GRAVITY);
      self->ground = read_choice (&reader, SOW_WORLD_CHOICE_GROUND, self->ground);
      self->wind = read_choice (&reader, SOW_WORLD_CHOICE_WIND, self->wind);
      self->sides = read_choice (&reader, SOW_WORLD_CHOICE_SIDES, self->sides);
      self->supply = read_choice (&reader, SOW_WORLD_CHOICE_SUPPLY, self->supply);
      if (sow_reader_has (&reader, "field"))
        read_field (&reader, &self->field);
    }

  if (sow_reader_has (&reader, "tanks"))
    {
      self->n_places = sow_reader_length (&reader, "tanks", SOW_MIN_TANKS, SOW_MAX_TANKS);
      sow_reader_numbers (&reader, "tanks", self->field.tank_size,
                          self->field.width - self->field.tank_size, self->places, self->n_places);
    }

  return sow_reader_finish (&reader, error) && sow_world_settings_check (self, NULL, error);
}

gboolean
sow_world_settings_check (const SowWorldSettings *self, GListModel *players, GError **error)
{
  return (!sow_mode_get_rules (self->mode)->adjustable || check_adjustments (self, error)) &&
         check_places (self, error) && (players == NULL || check_players (self, players, error));
}
