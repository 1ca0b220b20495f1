/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/sow-position-data.h"

#include <string.h>

#include "core/sow-data.h"

/* Far above today's figures, so that records stay legal if those change. */
#define MAX_AMOUNT 100000
#define MAX_REACH 100000

typedef enum
{
  TYPE_INT,
  TYPE_BOOLEAN,
  TYPE_DOUBLE,
  TYPE_PHASE,
  TYPE_ITEM,
} Type;

/* A member of a struct. All but a double have the size of an int. */
typedef struct
{
  const char *key;
  gsize offset;
  Type type;
  int min;
  int max;
} Field;

G_STATIC_ASSERT (sizeof (SowPhase) == sizeof (int) && sizeof (SowItem) == sizeof (int));

static const char *const phases[] = { "playing", "round-over", "shop", "over", NULL };

static const Field position_fields[] = {
  { "phase", offsetof (SowPosition, phase), TYPE_PHASE },
  { "seat", offsetof (SowPosition, seat), TYPE_INT, 0, SOW_MAX_PLAYERS - 1 },
  { "round", offsetof (SowPosition, round), TYPE_INT, 1, SOW_MAX_ROUNDS },
  { "turns", offsetof (SowPosition, turns), TYPE_INT, 0, SOW_MAX_COUNT },
  { "wind", offsetof (SowPosition, wind), TYPE_INT, -SOW_MAX_WIND, SOW_MAX_WIND },
  { "laps", offsetof (SowPosition, laps), TYPE_INT, 0, SOW_MAX_COUNT },
  { "quiet_laps", offsetof (SowPosition, quiet_laps), TYPE_INT, 0, SOW_MAX_COUNT },
  { "sudden_death", offsetof (SowPosition, sudden_death), TYPE_BOOLEAN },
  { "driven", offsetof (SowPosition, driven), TYPE_BOOLEAN },
  { NULL },
};

static const Field tank_fields[] = {
  { "x", offsetof (SowTank, base.x), TYPE_DOUBLE, 0, SOW_WORLD_WIDTH },
  { "y", offsetof (SowTank, base.y), TYPE_DOUBLE, 0, SOW_WORLD_HEIGHT },
  { "facing", offsetof (SowTank, facing), TYPE_INT, -1, 1 },
  { "angle", offsetof (SowTank, aim.angle), TYPE_DOUBLE, 0, 180 },
  { "velocity", offsetof (SowTank, aim.velocity), TYPE_DOUBLE, SOW_MIN_VELOCITY, SOW_MAX_VELOCITY },
  { "weapon", offsetof (SowTank, weapon), TYPE_ITEM },
  { "health", offsetof (SowTank, health), TYPE_INT, 0, MAX_AMOUNT },
  { "full_health", offsetof (SowTank, full_health), TYPE_INT, 1, MAX_AMOUNT },
  { "shield", offsetof (SowTank, shield), TYPE_INT, 0, MAX_AMOUNT },
  { "fuel", offsetof (SowTank, fuel), TYPE_INT, 0, MAX_AMOUNT },
  { "rounds_won", offsetof (SowTank, score.rounds_won), TYPE_INT, 0, SOW_MAX_ROUNDS },
  { "damage", offsetof (SowTank, score.damage), TYPE_INT, 0, SOW_MAX_COUNT },
  { "shots", offsetof (SowTank, score.shots), TYPE_INT, 0, SOW_MAX_COUNT },
  { "hits", offsetof (SowTank, score.hits), TYPE_INT, 0, SOW_MAX_COUNT },
  { "money", offsetof (SowTank, score.money), TYPE_INT, 0, SOW_MAX_MONEY },
  { "round_shots", offsetof (SowTank, memory.shots), TYPE_INT, 0, SOW_MAX_COUNT },
  { "last_wind", offsetof (SowTank, memory.wind), TYPE_INT, -SOW_MAX_WIND, SOW_MAX_WIND },
  { "last_reach", offsetof (SowTank, memory.reach), TYPE_DOUBLE, -MAX_REACH, MAX_REACH },
  { NULL },
};

static const char *const *
get_ids (const Field *field)
{
  return field->type == TYPE_PHASE ? phases : sow_item_get_ids ();
}

static double
get_value (gconstpointer owner, const Field *field)
{
  if (field->type == TYPE_DOUBLE)
    return G_STRUCT_MEMBER (double, owner, field->offset);

  return G_STRUCT_MEMBER (int, owner, field->offset);
}

/* With a NULL @before it writes them all. */
static void
write_fields (GVariantBuilder *object,
              const Field *fields,
              gconstpointer owner,
              gconstpointer before)
{
  for (const Field *field = fields; field->key != NULL; field++)
    {
      double value = get_value (owner, field);

      if (before != NULL && value == get_value (before, field))
        continue;

      if (field->type == TYPE_INT)
        sow_data_add_int (object, field->key, value);
      else if (field->type == TYPE_BOOLEAN)
        sow_data_add_boolean (object, field->key, value != 0);
      else if (field->type == TYPE_DOUBLE)
        sow_data_add_double (object, field->key, value);
      else
        sow_data_add_string (object, field->key, get_ids (field)[(int) value]);
    }
}

static void
read_fields (SowReader *reader, const Field *fields, gpointer owner, gboolean whole)
{
  for (const Field *field = fields; field->key != NULL; field++)
    {
      gpointer member = G_STRUCT_MEMBER_P (owner, field->offset);

      if (!whole && !sow_reader_has (reader, field->key))
        continue;

      if (field->type == TYPE_INT)
        *(int *) member = sow_reader_int (reader, field->key, field->min, field->max);
      else if (field->type == TYPE_BOOLEAN)
        *(gboolean *) member = sow_reader_boolean (reader, field->key);
      else if (field->type == TYPE_DOUBLE)
        *(double *) member = sow_reader_double (reader, field->key, field->min, field->max);
      else
        *(int *) member = sow_reader_choice (reader, field->key, get_ids (field));
    }
}

static GVariant *
tank_to_data (const SowTank *tank, const SowTank *before)
{
  GVariantBuilder object = SOW_DATA_OBJECT_INIT;

  write_fields (&object, tank_fields, tank, before);

  /* By name and without zeros, so that a new weapon leaves old records as they are. */
  if (before == NULL || memcmp (tank->stock, before->stock, sizeof tank->stock) != 0)
    {
      GVariantBuilder stock = SOW_DATA_OBJECT_INIT;

      for (guint item = 0; item < SOW_N_ITEMS; item++)
        if (tank->stock[item] != 0)
          sow_data_add_int (&stock, sow_item_get_info (item)->id, tank->stock[item]);
      sow_data_add (&object, "stock", g_variant_builder_end (&stock));
    }

  return g_variant_builder_end (&object);
}

static void
read_tank (SowTank *tank, SowReader *reader, gboolean whole)
{
  read_fields (reader, tank_fields, tank, whole);

  if (whole || sow_reader_has (reader, "stock"))
    {
      g_auto (SowReader) stock = sow_reader_open_member (reader, "stock");

      for (guint item = 0; item < SOW_N_ITEMS; item++)
        {
          const char *id = sow_item_get_info (item)->id;

          tank->stock[item] =
              sow_reader_has (&stock, id) ? sow_reader_int (&stock, id, 0, SOW_MAX_STOCK) : 0;
        }
    }
}

static void
read_ground (SowTerrain *terrain, SowReader *reader)
{
  g_auto (SowReader) ground = sow_reader_open_member (reader, "ground");
  int first = sow_reader_int (&ground, "first", 0, SOW_TERRAIN_POINTS - 1);
  gsize length = sow_reader_length (&ground, "y", 1, SOW_TERRAIN_POINTS - first);

  sow_reader_numbers (&ground, "y", SOW_GROUND_TOP, SOW_BEDROCK, &terrain->y[first], length);
}

GVariant *
sow_position_to_data (const SowPosition *self, const SowPosition *before, gboolean whole)
{
  GVariantBuilder object = SOW_DATA_OBJECT_INIT;
  GVariantBuilder tanks = SOW_DATA_LIST_INIT;
  SowStretch changed = sow_terrain_compare (&self->terrain, &before->terrain);

  write_fields (&object, position_fields, self, whole ? NULL : before);

  for (guint seat = 0; seat < self->n_tanks; seat++)
    g_variant_builder_add (&tanks, "v",
                           tank_to_data (&self->tanks[seat], whole ? NULL : &before->tanks[seat]));
  sow_data_add (&object, "tanks", g_variant_builder_end (&tanks));

  if (!sow_stretch_is_empty (changed))
    {
      GVariantBuilder ground = SOW_DATA_OBJECT_INIT;

      sow_data_add_int (&ground, "first", changed.first);
      sow_data_add_numbers (&ground, "y", &self->terrain.y[changed.first],
                            changed.end - changed.first);
      sow_data_add (&object, "ground", g_variant_builder_end (&ground));
    }

  return g_variant_builder_end (&object);
}

void
sow_position_read (SowPosition *self, SowReader *reader, gboolean whole)
{
  gsize n_tanks = sow_reader_length (reader, "tanks", self->n_tanks, self->n_tanks);

  read_fields (reader, position_fields, self, whole);

  for (guint seat = 0; seat < n_tanks; seat++)
    {
      g_auto (SowReader) tank = sow_reader_open_item (reader, "tanks", seat);

      read_tank (&self->tanks[seat], &tank, whole);
    }

  if (sow_reader_has (reader, "ground"))
    read_ground (&self->terrain, reader);
}
