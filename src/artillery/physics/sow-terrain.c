/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/physics/sow-terrain.h"

#include <math.h>

/* Loose earth rests where neighbouring points differ by no more than this. */
#define REPOSE (1.25 * SOW_TERRAIN_SPACING)

/* A tank's level place reaches PAD_MARGIN beyond its tracks, and has a ramp on either side. */
#define PAD_MARGIN 3
#define RAMP 36

/* From flat ground up to SOW_GROUND_TOP on the standard field. */
#define STANDARD_HEADROOM 468.0

static double
x_of (int point)
{
  return point * SOW_TERRAIN_SPACING;
}

static void
set_y (SowTerrain *self, int point, double y)
{
  self->y[point] = sow_quantize (CLAMP (y, SOW_GROUND_TOP, sow_field_get_bedrock (&self->field)));
}

/* An S from 0 at 0 to 1 at 1, level beyond them. */
static double
ease (double value)
{
  double t = CLAMP (value, 0, 1);

  return t * t * (3 - 2 * t);
}

static SowTerrainRange
range_around (const SowTerrain *self, double x, double radius)
{
  int first = ceil ((x - radius) / SOW_TERRAIN_SPACING);
  int last = floor ((x + radius) / SOW_TERRAIN_SPACING);

  return (SowTerrainRange){ MAX (first, 0), MIN (last + 1, self->n_points) };
}

static double
half_chord (SowPoint centre, double radius, int point)
{
  double dx = x_of (point) - centre.x;

  return sqrt (fmax (radius * radius - dx * dx, 0));
}

/* Draws the ground smoothly toward the height of @centre: only down if @pick is fmax(), and only up
 * if it is fmin(). */
static SowTerrainRange
draw_toward (SowTerrain *self, SowPoint centre, double radius, double (*pick) (double, double))
{
  SowTerrainRange range = range_around (self, centre.x, radius);

  for (int i = range.first; i < range.end; i++)
    set_y (self, i,
           self->y[i] +
               pick (centre.y - self->y[i], 0) * ease (1 - fabs (x_of (i) - centre.x) / radius));

  return range;
}

/* Adds crests and troughs by turns, @width apart. A @sharpness above 1 makes them terraces. */
static void
add_waves (SowTerrain *self, SowRandom *random, double width, double height, double sharpness)
{
  double start = -sow_random_between (random, 0, width);
  int sign = sow_random_below (random, 2) == 0 ? 1 : -1;
  double from = -sign * sow_random_between (random, 0.2, 1);
  double to = sign * sow_random_between (random, 0.2, 1);

  for (int i = 0; i < self->n_points; i++)
    {
      if (x_of (i) > start + width)
        {
          start += width;
          sign = -sign;
          from = to;
          to = sign * sow_random_between (random, 0.2, 1);
        }

      self->y[i] +=
          height *
          (from + (to - from) * ease (((x_of (i) - start) / width - 0.5) * sharpness + 0.5));
    }
}

/* Adds one rise near the middle, or with a negative @height one hollow. It reaches to either side
 * by the share @reach of the field's width. */
static void
add_mound (SowTerrain *self, SowRandom *random, double reach, double height)
{
  double half_width = reach * self->field.width;
  double centre = self->field.width / 2.0 + sow_random_between (random, -60, 60);

  for (int i = 0; i < self->n_points; i++)
    self->y[i] -= height * ease (1 - fabs (x_of (i) - centre) / half_width);
}

void
sow_terrain_generate (SowTerrain *self, const SowField *field, SowGround style, SowRandom *random)
{
  /* How far above flat ground each style lies before it is shaped. */
  static const int heights[] = {
    [SOW_GROUND_HILLS] = 83, [SOW_GROUND_MOUNTAIN] = 8, [SOW_GROUND_VALLEY] = 238,
    [SOW_GROUND_MESAS] = 98, [SOW_GROUND_FLAT] = 0,
  };

  /* The styles are drawn for the standard field. A taller one has higher and broader hills. */
  double scale = (sow_field_get_ground_level (field) - SOW_GROUND_TOP) / STANDARD_HEADROOM;

  self->field = *field;
  self->n_points = field->width / SOW_TERRAIN_SPACING + 1;
  for (int i = 0; i < self->n_points; i++)
    self->y[i] = sow_field_get_ground_level (field) - heights[style] * scale;

  switch (style)
    {
    case SOW_GROUND_HILLS:
      add_waves (self, random, 230 * scale, 80 * scale, 1);
      add_waves (self, random, 90, 11, 1);
      break;
    case SOW_GROUND_MOUNTAIN:
      add_mound (self, random, 360 / 1024.0, 300 * scale);
      add_waves (self, random, 70, 13, 1);
      break;
    case SOW_GROUND_VALLEY:
      add_mound (self, random, 470 / 1024.0, -255 * scale);
      add_waves (self, random, 90, 13, 1);
      break;
    case SOW_GROUND_MESAS:
      add_waves (self, random, 200 * scale, 90 * scale, 3.5);
      add_waves (self, random, 45, 2, 1);
      break;
    case SOW_GROUND_FLAT:
      break;
    }

  for (int i = 0; i < self->n_points; i++)
    set_y (self, i, self->y[i]);
}

void
sow_terrain_sink (SowTerrain *self, double mean)
{
  double lowest = 0;
  double sum = 0;
  double shift;

  for (int i = 0; i < self->n_points; i++)
    {
      lowest = fmax (lowest, self->y[i]);
      sum += self->y[i];
    }

  shift = fmin (sow_field_get_bedrock (&self->field) - lowest, mean - sum / self->n_points);
  for (int i = 0; i < self->n_points; i++)
    set_y (self, i, self->y[i] + shift);
}

void
sow_terrain_follow (SowTerrain *self, const double *heights, guint n_heights)
{
  for (int i = 0; i < self->n_points; i++)
    {
      double place = (double) i * (n_heights - 1) / (self->n_points - 1);
      guint left = MIN ((guint) place, n_heights - 2);

      set_y (self, i,
             sow_field_get_ground_level (&self->field) - heights[left] -
                 (heights[left + 1] - heights[left]) * (place - left));
    }
}

double
sow_terrain_get_slope (const SowTerrain *self, double x)
{
  const double reach = 2 * SOW_TERRAIN_SPACING;

  return (sow_terrain_get_y (self, x + reach) - sow_terrain_get_y (self, x - reach)) / (2 * reach);
}

void
sow_terrain_level (SowTerrain *self, double x, double lowest)
{
  double pad = self->field.tank_size / 2.0 + PAD_MARGIN;
  SowTerrainRange range = range_around (self, x, pad + RAMP);
  double level = fmin (sow_terrain_get_y (self, x), lowest);

  for (int i = range.first; i < range.end; i++)
    set_y (self, i, level + (self->y[i] - level) * ease ((fabs (x_of (i) - x) - pad) / RAMP));
}

SowTerrainRange
sow_terrain_dig (SowTerrain *self, SowPoint centre, double radius)
{
  SowTerrainRange range = range_around (self, centre.x, radius);

  /* A height field has no caves: earth above the hole drops into it. */
  for (int i = range.first; i < range.end; i++)
    {
      double half = half_chord (centre, radius, i);
      double top = fmax (centre.y - half, self->y[i]);
      double bottom = fmin (centre.y + half, sow_field_get_bedrock (&self->field));

      set_y (self, i, self->y[i] + fmax (bottom - top, 0));
    }

  return range;
}

SowTerrainRange
sow_terrain_pile (SowTerrain *self, SowPoint centre, double radius)
{
  SowTerrainRange range = range_around (self, centre.x, radius);

  for (int i = range.first; i < range.end; i++)
    set_y (self, i, self->y[i] - 2 * half_chord (centre, radius, i));

  return range;
}

SowTerrainRange
sow_terrain_hollow (SowTerrain *self, SowPoint centre, double radius)
{
  return draw_toward (self, centre, radius, fmax);
}

void
sow_terrain_mound (SowTerrain *self, SowPoint centre, double radius)
{
  draw_toward (self, centre, radius, fmin);
}

SowTerrainRange
sow_terrain_build (SowTerrain *self, double x, double half_width, double height)
{
  SowTerrainRange range = range_around (self, x, half_width);
  double top = sow_terrain_get_y (self, x) - height;

  for (int i = range.first; i < range.end; i++)
    set_y (self, i, fmin (self->y[i], top));

  return range;
}

void
sow_terrain_bore (SowTerrain *self, double from, double to, double floor, double height)
{
  SowTerrainRange range = range_around (self, (from + to) / 2, fabs (to - from) / 2);

  /* The point at @from was the end of the stretch before. */
  for (int i = range.first; i < range.end; i++)
    if (x_of (i) != from)
      set_y (self, i, self->y[i] + CLAMP (floor - self->y[i], 0, height));
}

void
sow_terrain_crush (SowTerrain *self, SowPoint middle, double slope, double reach)
{
  SowTerrainRange range = range_around (self, middle.x, reach);

  for (int i = range.first; i < range.end; i++)
    set_y (self, i, fmax (self->y[i], middle.y + slope * (x_of (i) - middle.x)));
}

SowTerrainRange
sow_terrain_slide (SowTerrain *self, SowTerrainRange loose, const SowTerrain *firm)
{
  SowTerrainRange moved = { 0 };

  if (sow_terrain_range_is_empty (loose))
    return moved;

  /* Even pairs of points go before odd ones, so that earth slides alike to the left and to the
   * right. */
  for (int pass = 0; pass < 2; pass++)
    for (int i = MAX (loose.first - 1, 0) + pass; i < MIN (loose.end, self->n_points - 1); i += 2)
      {
        double drop = self->y[i + 1] - self->y[i];
        int high = drop > 0 ? i : i + 1;
        double share;

        if (fabs (drop) <= REPOSE)
          continue;

        share = sow_quantize ((fabs (drop) - REPOSE) / 2 + 0.25);
        if (firm != NULL)
          share = fmin (share, firm->y[high] - self->y[high]);
        if (share <= 0)
          continue;

        share = copysign (share, drop);
        self->y[i] += share;
        self->y[i + 1] -= share;
        moved = sow_terrain_range_join (moved, (SowTerrainRange){ i, i + 2 });
      }

  return moved;
}

SowTerrainRange
sow_terrain_compare (const SowTerrain *self, const SowTerrain *other)
{
  SowTerrainRange range = { 0, self->n_points };

  while (range.end > 0 && self->y[range.end - 1] == other->y[range.end - 1])
    range.end--;
  while (range.first < range.end && self->y[range.first] == other->y[range.first])
    range.first++;

  return range;
}

gboolean
sow_terrain_range_is_empty (SowTerrainRange self)
{
  return self.first >= self.end;
}

SowTerrainRange
sow_terrain_range_join (SowTerrainRange self, SowTerrainRange other)
{
  if (sow_terrain_range_is_empty (self))
    return other;
  if (sow_terrain_range_is_empty (other))
    return self;

  return (SowTerrainRange){ MIN (self.first, other.first), MAX (self.end, other.end) };
}
