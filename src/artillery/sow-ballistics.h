/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Lengths are in world units with y downward, times in seconds and angles in degrees. */
#define SOW_WORLD_WIDTH 1024
#define SOW_WORLD_HEIGHT 768
#define SOW_STEPS_PER_SECOND 120
#define SOW_STEP (1.0 / SOW_STEPS_PER_SECOND)

#define SOW_TANK_SIZE 50
#define SOW_SHELL_SIZE 8
#define SOW_MUZZLE_LENGTH 50
#define SOW_MUZZLE_WIDTH 5
/* From the ground at a tank's centre up to the muzzle's pivot. */
#define SOW_MUZZLE_HEIGHT 40

/* A tank's centre stays this far from the sides, so that its muzzle is always in the world. */
#define SOW_TANK_MARGIN SOW_MUZZLE_LENGTH

#define SOW_MIN_VELOCITY 50
#define SOW_MAX_VELOCITY 1000

typedef struct
{
  double x;
  double y;
} SowPoint;

/* @angle is above the horizontal, from the side that the tank faces. */
typedef struct
{
  double angle;
  double velocity;
} SowAim;

typedef struct
{
  SowPoint place;
  SowPoint velocity;
} SowBody;

/* The nearest legal aim: in range, in tenths of a degree and whole units of velocity. */
SowAim sow_aim_snap (SowAim aim, double max_angle);

/* The unit vector at @angle above the direction of growing x. Unlike the C library's sine and
 * cosine it is the same to the last bit on every processor. */
SowPoint sow_direction (double angle);

/* A shell at the muzzle's tip of a tank that stands on @base and faces right (1) or left (-1). */
SowBody sow_body_launch (SowPoint base, int facing, SowAim aim);

/* One step: first the place, then the velocity. */
static inline void
sow_body_step (SowBody *self, SowPoint acceleration)
{
  self->place.x += self->velocity.x * SOW_STEP;
  self->place.y += self->velocity.y * SOW_STEP;
  self->velocity.x += acceleration.x * SOW_STEP;
  self->velocity.y += acceleration.y * SOW_STEP;
}

/* The point at @fraction of the way. */
static inline SowPoint
sow_point_between (SowPoint from, SowPoint to, double fraction)
{
  return (SowPoint){ from.x + (to.x - from.x) * fraction, from.y + (to.y - from.y) * fraction };
}

/* The middle of the tank that stands on @base. */
static inline SowPoint
sow_tank_centre (SowPoint base)
{
  return (SowPoint){ base.x, base.y - SOW_TANK_SIZE / 2.0 };
}

/* Whether a shell that moves straight from @from to @to touches the tank that stands on @base,
 * and if so at which @fraction of the way. */
gboolean sow_sweep_tank (SowPoint from, SowPoint to, SowPoint base, double *fraction);

/* How far @point is from the box of the tank that stands on @base: 0 inside it. */
double sow_distance_to_tank (SowPoint point, SowPoint base);

/* Rounds to quarters, which decimal text holds exactly. All that a record keeps is so rounded. */
double sow_quantize (double value);

G_END_DECLS
