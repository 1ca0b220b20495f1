/* SPDX-License-Identifier: MIT */

#pragma once

#include <graphene.h>

#include "pig/model/sow-pig-die.h"

G_BEGIN_DECLS

/* A flat side of a solid. */
typedef struct
{
  /* Takes the side's own space to the solid's. In its own space the side faces along z, and lies
   * about the origin with a corner straight up. */
  graphene_matrix_t place;
  guint n_corners;
  graphene_point_t corners[SOW_PIG_MAX_FACES + 4];
  /* The radius of the largest circle about the origin that fits on it. */
  double room;
} SowSolidSide;

/* The shape of a die that is not a cube. Its sides are 1 from its middle. */
typedef struct
{
  guint n_sides;
  /* How far its corners reach. */
  double radius;
  SowSolidSide sides[SOW_PIG_MAX_FACES];
} SowSolid;

/* The solid with @n_sides, from 4 to 20. It is built once, on the main thread, and never freed. */
const SowSolid *sow_solid_get (guint n_sides);

G_END_DECLS
