/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/sow-ballistics.h"
#include "core/sow-random.h"

G_BEGIN_DECLS

#define SOW_TERRAIN_SPACING 4
#define SOW_TERRAIN_POINTS (SOW_WORLD_WIDTH / SOW_TERRAIN_SPACING + 1)

/* The y of flat ground, of the highest that earth piles up, and of the rock that nothing digs. */
#define SOW_GROUND_LEVEL 668
#define SOW_GROUND_TOP 200
#define SOW_BEDROCK 748

typedef enum
{
  SOW_GROUND_HILLS,
  SOW_GROUND_MOUNTAIN,
  SOW_GROUND_VALLEY,
  SOW_GROUND_MESAS,
  SOW_GROUND_FLAT,
} SowGround;

/* The ground's surface: straight lines that join y[i] at x = i * SOW_TERRAIN_SPACING. */
typedef struct
{
  double y[SOW_TERRAIN_POINTS];
} SowTerrain;

/* The points from @first up to, but not including, @end. */
typedef struct
{
  int first;
  int end;
} SowStretch;

/* Flat ground needs no @random. */
void sow_terrain_generate (SowTerrain *self, SowGround style, SowRandom *random);

/* The surface at @x. Beyond the sides it goes on level. */
static inline double
sow_terrain_get_y (const SowTerrain *self, double x)
{
  double column = CLAMP (x, 0, SOW_WORLD_WIDTH) / SOW_TERRAIN_SPACING;
  int i = MIN ((int) column, SOW_TERRAIN_POINTS - 2);

  return self->y[i] + (self->y[i + 1] - self->y[i]) * (column - i);
}

/* dy/dx around @x: positive where the ground falls toward the right. */
double sow_terrain_get_slope (const SowTerrain *self, double x);

/* Makes a level place for a tank at @x. */
void sow_terrain_level (SowTerrain *self, double x);

/* Take a disc of earth away, or drop one. They return the stretch that they touched. */
SowStretch sow_terrain_dig (SowTerrain *self, SowPoint centre, double radius);
SowStretch sow_terrain_pile (SowTerrain *self, SowPoint centre, double radius);

/* Lets @loose earth slide a little where it is too steep. Returns the stretch that is still
 * loose, which is empty once nothing has moved. */
SowStretch sow_terrain_slide (SowTerrain *self, SowStretch loose);

/* The shortest stretch outside which the two are the same. */
SowStretch sow_terrain_compare (const SowTerrain *self, const SowTerrain *other);

gboolean sow_stretch_is_empty (SowStretch self);
SowStretch sow_stretch_join (SowStretch self, SowStretch other);

G_END_DECLS
