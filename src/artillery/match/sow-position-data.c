/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/match/sow-position-data.h"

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

/* In place of a member's greatest value, where that depends on the field. */
enum
{
  FIELD_WIDTH = -1,
  FIELD_HEIGHT = -2,
  FIELD_VELOCITY = -3,
};

/* A member of a struct, and the key that a record has for it. All but a double have the size of an
 * int. */
typedef struct
{
  const char *key;
  gsize offset;
  Type type;
  int min;
  int max;
  /* A whole position leaves it out while it stays 0, as those from before it existed do. */
  gboolean optional;
} Member;

G_STATIC_ASSERT (sizeof (SowPhase) == sizeof (int) && sizeof (SowItem) == sizeof (int));

static const char *const phases[] = { "playing", "round-over", "shop", "over", "draft", NULL };

static const Member position_members[] = {
  { "phase", offsetof (SowPosition, phase), TYPE_PHASE },
  { "seat", offsetof (SowPosition, seat), TYPE_INT, 0, SOW_MAX_TANKS - 1 },
  { "round", offsetof (SowPosition, round), TYPE_INT, 1, SOW_MAX_ROUNDS },
  { "turns", offsetof (SowPosition, turns), TYPE_INT, 0, SOW_MAX_COUNT },
  { "wind", offsetof (SowPosition, wind), TYPE_INT, -SOW_MAX_WIND, SOW_MAX_WIND },
  { "laps", offsetof (SowPosition, laps), TYPE_INT, 0, SOW_MAX_COUNT },
  { "quiet_laps", offsetof (SowPosition, quiet_laps), TYPE_INT, 0, SOW_MAX_COUNT },
  { "sudden_death", offsetof (SowPosition, sudden_death), TYPE_BOOLEAN },
  { "driven", offsetof (SowPosition, driven), TYPE_BOOLEAN },
  { NULL },
};

static const Member tank_members[] = {
  { "x", offsetof (SowTank, base.x), TYPE_DOUBLE, 0, FIELD_WIDTH },
  { "y", offsetof (SowTank, base.y), TYPE_DOUBLE, 0, FIELD_HEIGHT },
  { "facing", offsetof (SowTank, facing), TYPE_INT, -1, 1 },
  { "angle", offsetof (SowTank, aim.angle), TYPE_DOUBLE, 0, 180 },
  { "velocity", offsetof (SowTank, aim.velocity), TYPE_DOUBLE, SOW_MIN_VELOCITY, FIELD_VELOCITY },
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
  { "deflector", offsetof (SowTank, deflector), TYPE_BOOLEAN, .optional = TRUE },
  { "points", offsetof (SowTank, points), TYPE_INT, 0, SOW_MAX_COUNT, .optional = TRUE },
  { "earned", offsetof (SowTank, score.earned), TYPE_INT, 0, SOW_MAX_MONEY, .optional = TRUE },
  { NULL },
};

static const char *const *
get_ids (const Member *member)
{
  return member->type == TYPE_PHASE ? phases : sow_item_get_ids ();
}

static int
get_max (const Member *member, const SowField *field)
{
  switch (member->max)
    {
    case FIELD_WIDTH:
      return field->width;
    case FIELD_HEIGHT:
      return field->height;
    case FIELD_VELOCITY:
      return field->max_velocity;
    default:
      return member->max;
    }
}

static double
get_value (gconstpointer owner, const Member *member)
{
  if (member->type == TYPE_DOUBLE)
    return G_STRUCT_MEMBER (double, owner, member->offset);

  return G_STRUCT_MEMBER (int, owner, member->offset);
}

/* Writes those that differ from @before, and if it is to be @whole the others too. */
static void
write_members (GVariantBuilder *object,
               const Member *members,
               gconstpointer owner,
               gconstpointer before,
               gboolean whole)
{
  for (const Member *member = members; member->key != NULL; member++)
    {
      double value = get_value (owner, member);
      gboolean changed = value != get_value (before, member);

      if (!changed && (!whole || (member->optional && value == 0)))
        continue;

      if (member->type == TYPE_INT)
        sow_data_add_int (object, member->key, value);
      else if (member->type == TYPE_BOOLEAN)
        sow_data_add_boolean (object, member->key, value != 0);
      else if (member->type == TYPE_DOUBLE)
        sow_data_add_double (object, member->key, value);
      else
        sow_data_add_string (object, member->key, get_ids (member)[(int) value]);
    }
}

static void
read_members (SowReader *reader,
              const Member *members,
              gpointer owner,
              const SowField *field,
              gboolean whole)
{
  for (const Member *member = members; member->key != NULL; member++)
    {
      gpointer value = G_STRUCT_MEMBER_P (owner, member->offset);

      if (whole && member->optional)
        *(int *) value = 0;
      if ((!whole || member->optional) && !sow_reader_has (reader, member->key))
        continue;

      if (member->type == TYPE_INT)
        *(int *) value = sow_reader_int (reader, member->key, member->min, get_max (member, field));
      else if (member->type == TYPE_BOOLEAN)
        *(gboolean *) value = sow_reader_boolean (reader, member->key);
      else if (member->type == TYPE_DOUBLE)
        *(double *) value =
            sow_reader_double (reader, member->key, member->min, get_max (member, field));
      else
        *(int *) value = sow_reader_choice (reader, member->key, get_ids (member));
    }
}

static GVariant *
tank_to_data (const SowTank *tank, const SowTank *before, gboolean whole)
{
  GVariantBuilder object = SOW_DATA_OBJECT_INIT;

  write_members (&object, tank_members, tank, before, whole);
  if (whole || memcmp (tank->stock, before->stock, sizeof tank->stock) != 0)
    sow_stock_write (tank->stock, &object, "stock");

  return g_variant_builder_end (&object);
}

static void
read_tank (SowTank *tank, SowReader *reader, const SowField *field, gboolean whole)
{
  read_members (reader, tank_members, tank, field, whole);
  if (whole || sow_reader_has (reader, "stock"))
    sow_stock_read (tank->stock, reader, "stock");
}

static void
write_mines (GVariantBuilder *object, const SowPosition *self)
{
  GVariantBuilder list = SOW_DATA_LIST_INIT;

  for (guint i = 0; i < self->n_mines; i++)
    {
      GVariantBuilder mine = SOW_DATA_OBJECT_INIT;

      sow_data_add_double (&mine, "x", self->mines[i].x);
      sow_data_add_int (&mine, "seat", self->mines[i].seat);
      g_variant_builder_add (&list, "v", g_variant_builder_end (&mine));
    }

  sow_data_add (object, "mines", g_variant_builder_end (&list));
}

static void
read_mines (SowPosition *self, SowReader *reader)
{
  self->n_mines = sow_reader_length (reader, "mines", 0, SOW_MAX_MINES);

  for (guint i = 0; i < self->n_mines; i++)
    {
      g_auto (SowReader) mine = sow_reader_open_item (reader, "mines", i);

      self->mines[i].x = sow_reader_double (&mine, "x", 0, self->settings.field.width);
      self->mines[i].seat = sow_reader_int (&mine, "seat", 0, self->n_tanks - 1);
    }
}

static void
read_ground (SowTerrain *terrain, SowReader *reader)
{
  g_auto (SowReader) ground = sow_reader_open_member (reader, "ground");
  int first = sow_reader_int (&ground, "first", 0, terrain->n_points - 1);
  gsize length = sow_reader_length (&ground, "y", 1, terrain->n_points - first);

  sow_reader_numbers (&ground, "y", SOW_GROUND_TOP, sow_field_get_bedrock (&terrain->field),
                      &terrain->y[first], length);
}

const char *
sow_phase_get_id (SowPhase phase)
{
  return phases[phase];
}

GVariant *
sow_position_to_data (const SowPosition *self, const SowPosition *before, gboolean whole)
{
  GVariantBuilder object = SOW_DATA_OBJECT_INIT;
  GVariantBuilder tanks = SOW_DATA_LIST_INIT;
  SowTerrainRange changed = sow_terrain_compare (&self->terrain, &before->terrain);

  if (self->n_mines > 0 || before->n_mines > 0)
    write_mines (&object, self);
  if (memcmp (self->pool, before->pool, sizeof self->pool) != 0)
    sow_stock_write (self->pool, &object, "pool");

  write_members (&object, position_members, self, before, whole);

  for (guint seat = 0; seat < self->n_tanks; seat++)
    g_variant_builder_add (&tanks, "v",
                           tank_to_data (&self->tanks[seat], &before->tanks[seat], whole));
  sow_data_add (&object, "tanks", g_variant_builder_end (&tanks));

  if (!sow_terrain_range_is_empty (changed))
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

  read_members (reader, position_members, self, &self->settings.field, whole);

  for (guint seat = 0; seat < n_tanks; seat++)
    {
      g_auto (SowReader) tank = sow_reader_open_item (reader, "tanks", seat);

      read_tank (&self->tanks[seat], &tank, &self->settings.field, whole);
    }

  if (sow_reader_has (reader, "mines"))
    read_mines (self, reader);
  if (sow_reader_has (reader, "pool"))
    sow_stock_read (self->pool, reader, "pool");
  if (sow_reader_has (reader, "ground"))
    read_ground (&self->terrain, reader);
}
