/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What any field is held to. Lengths are in world units, with y downward from the top. */
#define SOW_MIN_FIELD_WIDTH 800
#define SOW_MAX_FIELD_WIDTH 4096
#define SOW_MIN_FIELD_HEIGHT 600
#define SOW_MAX_FIELD_HEIGHT 2048
#define SOW_MIN_TANK_SIZE 20
#define SOW_MAX_TANK_SIZE 50

/* The space that a match is played in. It is part of the match's settings, so a record keeps the
 * field that it was played on. The window scales it, and never changes it. */
typedef struct
{
  int width;
  int height;
  /* A tank is a square of this size, and its muzzle is as long. Its centre stays this far from the
   * sides, so that the muzzle is always inside the field. */
  int tank_size;
  int max_velocity;
} SowField;

/* Classic's field, and that of any Battle whose settings name no other. */
#define SOW_STANDARD_FIELD                                                                         \
  {                                                                                                \
    .width = 1024, .height = 768, .tank_size = 50, .max_velocity = 1000                            \
  }

/* The fields that players choose from. The larger two fill a 16:9 window between its bars, and
 * allow velocities that cross them in the strongest gravity against the strongest wind. */
typedef enum
{
  SOW_FIELD_SMALL,
  SOW_FIELD_MEDIUM,
  SOW_FIELD_WIDE,
  SOW_N_FIELD_SIZES
} SowFieldSize;

SowField sow_field_for_size (SowFieldSize size);

/* The SowFieldSize that it is, or -1 for a field that a record describes in its own way. */
int sow_field_get_size (const SowField *self);

/* The size that gives @n_tanks room enough. */
SowFieldSize sow_field_size_for_tanks (guint n_tanks);

/* The y of flat ground. Heights that people are shown are measured from it. */
static inline int
sow_field_get_ground_level (const SowField *self)
{
  return self->height - 100;
}

/* The y of the rock, which nothing digs. */
static inline int
sow_field_get_bedrock (const SowField *self)
{
  return self->height - 20;
}

/* Whether a tank may stand at @x, as far as the sides go. At NaN it may not. */
static inline gboolean
sow_field_holds_tank (const SowField *self, double x)
{
  return x >= self->tank_size && x <= self->width - self->tank_size;
}

G_END_DECLS
