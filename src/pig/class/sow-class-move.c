/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/class/sow-class-move.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/sow-data.h"
#include "core/sow-error.h"
#include "pig/model/sow-pig-move.h"

static const char *const names[] = { "roll", "sit", "sit-all", "stand", NULL };

static GVariant *
to_data (const SowClassMove *self)
{
  g_auto (GVariantBuilder) object = SOW_DATA_OBJECT_INIT;

  sow_class_move_write (self, &object);

  return g_variant_builder_end (&object);
}

static void
write_list (GVariantBuilder *object, const char *key, const guint8 *items, guint n_items)
{
  double numbers[SOW_MAX_PLAYERS];

  for (guint i = 0; i < n_items; i++)
    numbers[i] = items[i];
  if (n_items > 0)
    sow_data_add_numbers (object, key, numbers, n_items);
}

static gboolean
read_roll (SowClassMove *self,
           SowReader *reader,
           const SowPigVariant *dice,
           guint n_players,
           GError **error)
{
  double seats[SOW_MAX_PLAYERS] = { 0 };
  SowPigMove roll;

  if (sow_reader_has (reader, "sat"))
    {
      self->n_seats = sow_reader_length (reader, "sat", 0, n_players);
      sow_reader_numbers (reader, "sat", 0, n_players - 1, seats, self->n_seats);
    }

  if (!sow_reader_finish (reader, error) || !sow_pig_move_read (&roll, reader->object, dice, error))
    return FALSE;

  self->n_faces = roll.n_faces;
  memcpy (self->faces, roll.faces, sizeof self->faces);
  for (guint i = 0; i < self->n_seats; i++)
    {
      if (seats[i] != floor (seats[i]))
        return sow_fail (error, _ ("A seat must be a whole number"));
      self->seats[i] = (guint8) seats[i];
    }

  return TRUE;
}

GVariant *
sow_class_move_roll (const guint8 *faces, guint n_faces)
{
  return sow_pig_move_roll (faces, n_faces);
}

GVariant *
sow_class_move_sit (void)
{
  return to_data (&(SowClassMove){ SOW_CLASS_MOVE_SIT });
}

GVariant *
sow_class_move_sit_all (void)
{
  return to_data (&(SowClassMove){ SOW_CLASS_MOVE_SIT_ALL });
}

GVariant *
sow_class_move_stand (guint seat)
{
  return to_data (&(SowClassMove){ SOW_CLASS_MOVE_STAND, .n_seats = 1, .seats = { seat } });
}

void
sow_class_move_write (const SowClassMove *self, GVariantBuilder *object)
{
  sow_data_add_string (object, "move", names[self->kind]);
  write_list (object, "faces", self->faces, self->n_faces);
  if (self->kind == SOW_CLASS_MOVE_ROLL)
    write_list (object, "sat", self->seats, self->n_seats);
  else if (self->kind == SOW_CLASS_MOVE_STAND)
    sow_data_add_int (object, "player", self->seats[0]);
}

gboolean
sow_class_move_read (SowClassMove *self,
                     GVariant *object,
                     const SowPigVariant *dice,
                     guint n_players,
                     GError **error)
{
  g_auto (SowReader) reader = sow_reader_open (object);

  *self = (SowClassMove){ sow_reader_choice (&reader, "move", names) };
  if (self->kind == SOW_CLASS_MOVE_ROLL)
    return read_roll (self, &reader, dice, n_players, error);
  if (self->kind == SOW_CLASS_MOVE_STAND)
    self->seats[self->n_seats++] = sow_reader_int (&reader, "player", 0, n_players - 1);

  return sow_reader_finish (&reader, error);
}
