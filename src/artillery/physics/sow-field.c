/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/physics/sow-field.h"

#include <string.h>

static const SowField fields[SOW_N_FIELD_SIZES] = {
  [SOW_FIELD_SMALL] = SOW_STANDARD_FIELD,
  [SOW_FIELD_MEDIUM] = { .width = 2048, .height = 960, .tank_size = 50, .max_velocity = 1400 },
  [SOW_FIELD_WIDE] = { .width = 3072, .height = 1440, .tank_size = 50, .max_velocity = 1700 },
};

SowField
sow_field_for_size (SowFieldSize size)
{
  g_assert (size < SOW_N_FIELD_SIZES);

  return fields[size];
}

int
sow_field_get_size (const SowField *self)
{
  for (int size = 0; size < SOW_N_FIELD_SIZES; size++)
    if (memcmp (self, &fields[size], sizeof *self) == 0)
      return size;

  return -1;
}

SowFieldSize
sow_field_size_for_tanks (guint n_tanks)
{
  return n_tanks <= 4 ? SOW_FIELD_MEDIUM : SOW_FIELD_WIDE;
}
