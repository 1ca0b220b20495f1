/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/physics/sow-ballistics.h"
#include "core/sow-random.h"

G_BEGIN_DECLS

#define SOW_TERRAIN_SPACING 4
#define SOW_MAX_TERRAIN_POINTS (SOW_MAX_FIELD_WIDTH / SOW_TERRAIN_SPACING + 1)

/* The y above which no earth piles up. */
#define SOW_GROUND_TOP 200

/* The shapes of ground that a round can begin with. */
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
  /* The field that it covers from side to side, and how many points that takes. */
  SowField field;
  int n_points;
  double y[SOW_MAX_TERRAIN_POINTS];
} SowTerrain;

/* The points from @first up to, but not including, @end. */
typedef struct
{
  int first;
  int end;
} SowTerrainRange;

/* Covers @field with new ground. Flat ground needs no @random. */
void sow_terrain_generate (SowTerrain *self,
                           const SowField *field,
                           SowGround style,
                           SowRandom *random);

/* Moves it all down until it touches the rock, or up or down until its mean y is @mean. */
void sow_terrain_sink (SowTerrain *self, double mean);

/* Reshapes it to @heights above flat ground, which are spread evenly from side to side. */
void sow_terrain_follow (SowTerrain *self, const double *heights, guint n_heights);

/* The surface at @x. Beyond the sides it goes on level. */
static inline double
sow_terrain_get_y (const SowTerrain *self, double x)
{
  double column = CLAMP (x, 0, self->field.width) / SOW_TERRAIN_SPACING;
  int i = MIN ((int) column, self->n_points - 2);

  return self->y[i] + (self->y[i + 1] - self->y[i]) * (column - i);
}

/* dy/dx around @x: positive where the ground falls toward the right. */
double sow_terrain_get_slope (const SowTerrain *self, double x);

/* Makes a level place for a tank at @x, with a y of at most @lowest. */
void sow_terrain_level (SowTerrain *self, double x, double lowest);

/* Lowers the ground within @radius of @centre into a smooth hollow, whose floor is at its y. */
SowTerrainRange sow_terrain_hollow (SowTerrain *self, SowPoint centre, double radius);

/* Raises it likewise into a mound. */
void sow_terrain_mound (SowTerrain *self, SowPoint centre, double radius);

/* Raises a sheer block, @height above the ground at @x. */
SowTerrainRange sow_terrain_build (SowTerrain *self, double x, double half_width, double height);

/* Bores a passage of @height from x = @from to @to, with its floor at @floor. The roof falls in. */
void sow_terrain_bore (SowTerrain *self, double from, double to, double floor, double height);

/* Flattens what sticks up above the line through @middle with @slope, for @reach to either side. */
void sow_terrain_crush (SowTerrain *self, SowPoint middle, double slope, double reach);

/* Take a disc of earth away, or drop one. They return the range that they touched. */
SowTerrainRange sow_terrain_dig (SowTerrain *self, SowPoint centre, double radius);
SowTerrainRange sow_terrain_pile (SowTerrain *self, SowPoint centre, double radius);

/* Lets @loose earth slide a little where it is too steep. Returns the range that is still
 * loose, which is empty once nothing has moved. Only earth that lies on top of @firm moves, or all
 * of it if @firm is NULL. */
SowTerrainRange sow_terrain_slide (SowTerrain *self, SowTerrainRange loose, const SowTerrain *firm);

/* The shortest range outside which two grounds of one field are the same. */
SowTerrainRange sow_terrain_compare (const SowTerrain *self, const SowTerrain *other);

gboolean sow_terrain_range_is_empty (SowTerrainRange self);

/* The shortest range that holds both. */
SowTerrainRange sow_terrain_range_join (SowTerrainRange self, SowTerrainRange other);

G_END_DECLS
