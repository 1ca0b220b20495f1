/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/physics/sow-field.h"

G_BEGIN_DECLS

/* How things fly. Lengths are in world units with y downward, times in seconds and angles in
 * degrees. Time moves in fixed steps, so that a flight is the same at every frame rate. */
#define SOW_STEPS_PER_SECOND 120
#define SOW_STEP (1.0 / SOW_STEPS_PER_SECOND)

#define SOW_SHELL_SIZE 8
#define SOW_MIN_VELOCITY 50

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

/* Where a shell is, and how it moves. */
typedef struct
{
  SowPoint place;
  SowPoint velocity;
} SowBody;

/* The nearest legal aim: no more than @max, in tenths of a degree and whole units of velocity. */
SowAim sow_aim_snap (SowAim aim, SowAim max);

/* The unit vector at @angle above the direction of growing x. Unlike the C library's sine and
 * cosine it is the same to the last bit on every processor. */
SowPoint sow_direction (double angle);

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

/* Whether a shell that was at @from and a moment later at @to has come in through a wrapping side,
 * so that nothing is to be drawn between the two. */
static inline gboolean
sow_point_has_wrapped (SowPoint from, SowPoint to)
{
  return ABS (to.x - from.x) > SOW_MIN_FIELD_WIDTH / 2.0;
}

/* Rounds to quarters, which decimal text holds exactly. All that a record keeps is so rounded. */
double sow_quantize (double value);

G_END_DECLS
