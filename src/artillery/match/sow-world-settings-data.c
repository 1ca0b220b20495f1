/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <string.h>

#include "artillery/match/sow-world-settings.h"
#include "core/sow-data.h"

/* The settings as records hold them. Whatever is left out means what it meant in the first release,
 * and so what has that value is left out. */

/* No field needs more for a shell to cross it. */
#define HIGHEST_MAX_VELOCITY 2000

static const char *const choice_keys[] = {
  [SOW_WORLD_CHOICE_MODE] = "mode",     [SOW_WORLD_CHOICE_GROUND] = "ground",
  [SOW_WORLD_CHOICE_WIND] = "wind",     [SOW_WORLD_CHOICE_SIDES] = "sides",
  [SOW_WORLD_CHOICE_SUPPLY] = "supply", [SOW_WORLD_CHOICE_LANDSCAPE] = "landscape",
};

static const struct
{
  const char *key;
  gsize offset;
} ground_rules[] = {
  { "firm_ground", offsetof (SowGroundRules, firm_ground) },
  { "planes", offsetof (SowGroundRules, planes) },
  { "shield_breaking", offsetof (SowGroundRules, shield_breaking) },
  { "alternate_teams", offsetof (SowGroundRules, alternate_teams) },
  { "ends_when_decided", offsetof (SowGroundRules, ends_when_decided) },
  { "second_shot", offsetof (SowGroundRules, second_shot) },
  { "opening_misses", offsetof (SowGroundRules, opening_misses) },
  { "endless", offsetof (SowGroundRules, endless) },
};

static void
write_choice (GVariantBuilder *object, SowWorldChoice choice, guint value)
{
  sow_data_add_string (object, choice_keys[choice], sow_world_choice_get_ids (choice)[value]);
}

static guint
read_choice (SowReader *reader, SowWorldChoice choice, guint fallback)
{
  if (!sow_reader_has (reader, choice_keys[choice]))
    return fallback;

  return sow_reader_choice (reader, choice_keys[choice], sow_world_choice_get_ids (choice));
}

static void
write_amount (GVariantBuilder *object, const char *key, int amount)
{
  if (amount != 0)
    sow_data_add_int (object, key, amount);
}

static int
read_amount (SowReader *reader, const char *key, int min, int max)
{
  return sow_reader_has (reader, key) ? sow_reader_int (reader, key, min, max) : 0;
}

static gboolean
read_flag (SowReader *reader, const char *key)
{
  return sow_reader_has (reader, key) && sow_reader_boolean (reader, key);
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

static void
write_rules (GVariantBuilder *settings, const SowGroundRules *rules)
{
  GVariantBuilder object = SOW_DATA_OBJECT_INIT;

  for (guint i = 0; i < G_N_ELEMENTS (ground_rules); i++)
    if (G_STRUCT_MEMBER (gboolean, rules, ground_rules[i].offset))
      sow_data_add_boolean (&object, ground_rules[i].key, TRUE);
  sow_data_add (settings, "rules", g_variant_builder_end (&object));
}

static void
read_rules (SowReader *settings, SowGroundRules *rules)
{
  g_auto (SowReader) reader = sow_reader_open_member (settings, "rules");

  for (guint i = 0; i < G_N_ELEMENTS (ground_rules); i++)
    G_STRUCT_MEMBER (gboolean, rules, ground_rules[i].offset) =
        read_flag (&reader, ground_rules[i].key);
}

static GVariant *
setup_to_data (const SowTankSetup *setup)
{
  GVariantBuilder object = SOW_DATA_OBJECT_INIT;

  write_amount (&object, "health", setup->health);
  if (setup->passive)
    sow_data_add_boolean (&object, "passive", TRUE);
  if (setup->has_stock)
    {
      sow_stock_write (setup->stock, &object, "stock");
      write_amount (&object, "fuel", setup->fuel);
    }

  return g_variant_builder_end (&object);
}

static void
read_setup (SowReader *settings, guint seat, SowTankSetup *setup)
{
  g_auto (SowReader) reader = sow_reader_open_item (settings, "setups", seat);

  setup->health = read_amount (&reader, "health", 1, SOW_MAX_SETUP_AMOUNT);
  setup->passive = read_flag (&reader, "passive");
  setup->fuel = read_amount (&reader, "fuel", 0, SOW_MAX_SETUP_AMOUNT);
  setup->has_stock = sow_reader_has (&reader, "stock") || sow_reader_has (&reader, "fuel");
  if (sow_reader_has (&reader, "stock"))
    {
      g_auto (SowReader) stock = sow_reader_open_member (&reader, "stock");

      /* People write these by hand, and a misspelt weapon would silently be missing. */
      sow_reader_check_keys (&stock, "stock", sow_item_get_ids ());
      sow_stock_read (setup->stock, &reader, "stock");
    }
}

static void
write_set_piece (GVariantBuilder *object, const SowWorldSettings *self)
{
  g_auto (GVariantBuilder) setups = SOW_DATA_LIST_INIT;
  guint n_setups = SOW_MAX_TANKS;

  while (n_setups > 0 &&
         memcmp (&self->setups[n_setups - 1], &(SowTankSetup){ 0 }, sizeof (SowTankSetup)) == 0)
    n_setups--;
  for (guint seat = 0; seat < n_setups; seat++)
    g_variant_builder_add (&setups, "v", setup_to_data (&self->setups[seat]));

  if (self->mission[0] != '\0')
    sow_data_add_string (object, "mission", self->mission);
  if (n_setups > 0)
    sow_data_add (object, "setups", g_variant_builder_end (&setups));
  write_amount (object, "fixed_wind", self->fixed_wind);
  write_amount (object, "shot_limit", self->shot_limit);
  if (self->n_heights > 0)
    sow_data_add_numbers (object, "heights", self->heights, self->n_heights);
}

static void
read_set_piece (SowReader *reader, SowWorldSettings *self)
{
  int level = sow_field_get_ground_level (&self->field);
  gsize n_setups = sow_reader_has (reader, "setups")
                       ? sow_reader_length (reader, "setups", 0, SOW_MAX_TANKS)
                       : 0;

  if (sow_reader_has (reader, "mission"))
    {
      g_autofree char *mission = sow_reader_string (reader, "mission");

      /* A name is ASCII, so that one which is too long can be cut anywhere. */
      g_strlcpy (self->mission,
                 g_strcanon (mission, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_.", '-'),
                 sizeof self->mission);
    }

  for (guint seat = 0; seat < n_setups; seat++)
    read_setup (reader, seat, &self->setups[seat]);
  self->fixed_wind = read_amount (reader, "fixed_wind", -SOW_MAX_WIND, SOW_MAX_WIND);
  self->shot_limit = read_amount (reader, "shot_limit", 0, SOW_MAX_SETUP_AMOUNT);

  if (sow_reader_has (reader, "heights"))
    {
      self->n_heights = sow_reader_length (reader, "heights", 2, SOW_MAX_HEIGHTS);
      sow_reader_numbers (reader, "heights", level - sow_field_get_bedrock (&self->field),
                          level - SOW_GROUND_TOP, self->heights, self->n_heights);
    }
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
      if (sow_field_get_size (&self->field) != SOW_FIELD_SMALL)
        write_field (&object, &self->field);
      if (self->landscape != SOW_LANDSCAPE_FARM)
        write_choice (&object, SOW_WORLD_CHOICE_LANDSCAPE, self->landscape);
      if (memcmp (&self->rules, &(SowGroundRules){ 0 }, sizeof self->rules) != 0)
        write_rules (&object, &self->rules);
      write_set_piece (&object, self);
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
      sow_reader_choice (&reader, "mode", sow_world_choice_get_ids (SOW_WORLD_CHOICE_MODE)));

  if (sow_mode_get_rules (self->mode)->adjustable)
    {
      if (sow_reader_has (&reader, "rounds"))
        self->rounds = sow_reader_int (&reader, "rounds", 1, SOW_MAX_ROUNDS);
      if (sow_reader_has (&reader, "gravity"))
        self->gravity = sow_reader_int (&reader, "gravity", SOW_MIN_GRAVITY, SOW_MAX_GRAVITY);
      self->ground = read_choice (&reader, SOW_WORLD_CHOICE_GROUND, self->ground);
      self->wind = read_choice (&reader, SOW_WORLD_CHOICE_WIND, SOW_WIND_CHANGING);
      self->sides = read_choice (&reader, SOW_WORLD_CHOICE_SIDES, self->sides);
      self->supply = read_choice (&reader, SOW_WORLD_CHOICE_SUPPLY, self->supply);
      if (sow_reader_has (&reader, "field"))
        read_field (&reader, &self->field);
      self->landscape = read_choice (&reader, SOW_WORLD_CHOICE_LANDSCAPE, SOW_LANDSCAPE_FARM);
      self->rules = (SowGroundRules){ 0 };
      if (sow_reader_has (&reader, "rules"))
        read_rules (&reader, &self->rules);
      read_set_piece (&reader, self);
    }

  if (sow_reader_has (&reader, "tanks"))
    {
      self->n_places = sow_reader_length (&reader, "tanks", SOW_MIN_TANKS, SOW_MAX_TANKS);
      sow_reader_numbers (&reader, "tanks", self->field.tank_size,
                          self->field.width - self->field.tank_size, self->places, self->n_places);
    }

  return sow_reader_finish (&reader, error) && sow_world_settings_check (self, NULL, error);
}
