/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/sow-terrain.h"

#include <math.h>

/* Loose earth rests where neighbouring points differ by no more than this. */
#define REPOSE (1.25 * SOW_TERRAIN_SPACING)

/* Half the width of a tank's level place, and the width of the ramp on either side. */
#define PAD 28
#define RAMP 36

static double
x_of (int point)
{
  return point * SOW_TERRAIN_SPACING;
}

static void
set_y (SowTerrain *self, int point, double y)
{
  self->y[point] = sow_quantize (CLAMP (y, SOW_GROUND_TOP, SOW_BEDROCK));
}

/* An S from 0 at 0 to 1 at 1, level beyond them. */
static double
ease (double value)
{
  double t = CLAMP (value, 0, 1);

  return t * t * (3 - 2 * t);
}

static SowStretch
stretch_around (double x, double radius)
{
  int first = ceil ((x - radius) / SOW_TERRAIN_SPACING);
  int last = floor ((x + radius) / SOW_TERRAIN_SPACING);

  return (SowStretch){ MAX (first, 0), MIN (last + 1, SOW_TERRAIN_POINTS) };
}

static double
half_chord (SowPoint centre, double radius, int point)
{
  double dx = x_of (point) - centre.x;

  return sqrt (fmax (radius * radius - dx * dx, 0));
}

/* Adds crests and troughs by turns, @width apart. A @sharpness above 1 makes them terraces. */
static void
add_waves (SowTerrain *self, SowRandom *random, double width, double height, double sharpness)
{
  double start = -sow_random_between (random, 0, width);
  int sign = sow_random_below (random, 2) == 0 ? 1 : -1;
  double from = -sign * sow_random_between (random, 0.2, 1);
  double to = sign * sow_random_between (random, 0.2, 1);

  for (int i = 0; i < SOW_TERRAIN_POINTS; i++)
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

/* Adds one rise near the middle, or with a negative @height one hollow. */
static void
add_mound (SowTerrain *self, SowRandom *random, double half_width, double height)
{
  double centre = SOW_WORLD_WIDTH / 2.0 + sow_random_between (random, -60, 60);

  for (int i = 0; i < SOW_TERRAIN_POINTS; i++)
    self->y[i] -= height * ease (1 - fabs (x_of (i) - centre) / half_width);
}

void
sow_terrain_generate (SowTerrain *self, SowGround style, SowRandom *random)
{
  static const double levels[] = {
    [SOW_GROUND_HILLS] = 585, [SOW_GROUND_MOUNTAIN] = 660,          [SOW_GROUND_VALLEY] = 430,
    [SOW_GROUND_MESAS] = 570, [SOW_GROUND_FLAT] = SOW_GROUND_LEVEL,
  };

  for (int i = 0; i < SOW_TERRAIN_POINTS; i++)
    self->y[i] = levels[style];

  switch (style)
    {
    case SOW_GROUND_HILLS:
      add_waves (self, random, 230, 80, 1);
      add_waves (self, random, 90, 11, 1);
      break;
    case SOW_GROUND_MOUNTAIN:
      add_mound (self, random, 360, 300);
      add_waves (self, random, 70, 13, 1);
      break;
    case SOW_GROUND_VALLEY:
      add_mound (self, random, 470, -255);
      add_waves (self, random, 90, 13, 1);
      break;
    case SOW_GROUND_MESAS:
      add_waves (self, random, 200, 90, 3.5);
      add_waves (self, random, 45, 2, 1);
      break;
    case SOW_GROUND_FLAT:
      break;
    }

  for (int i = 0; i < SOW_TERRAIN_POINTS; i++)
    set_y (self, i, self->y[i]);
}

double
sow_terrain_get_slope (const SowTerrain *self, double x)
{
  const double reach = 2 * SOW_TERRAIN_SPACING;

  return (sow_terrain_get_y (self, x + reach) - sow_terrain_get_y (self, x - reach)) / (2 * reach);
}

void
sow_terrain_level (SowTerrain *self, double x)
{
  SowStretch stretch = stretch_around (x, PAD + RAMP);
  double level = sow_terrain_get_y (self, x);

  for (int i = stretch.first; i < stretch.end; i++)
    set_y (self, i, level + (self->y[i] - level) * ease ((fabs (x_of (i) - x) - PAD) / RAMP));
}

SowStretch
sow_terrain_dig (SowTerrain *self, SowPoint centre, double radius)
{
  SowStretch stretch = stretch_around (centre.x, radius);

  /* A height field has no caves: earth above the hole drops into it. */
  for (int i = stretch.first; i < stretch.end; i++)
    {
      double half = half_chord (centre, radius, i);
      double top = fmax (centre.y - half, self->y[i]);
      double bottom = fmin (centre.y + half, SOW_BEDROCK);

      set_y (self, i, self->y[i] + fmax (bottom - top, 0));
    }

  return stretch;
}

SowStretch
sow_terrain_pile (SowTerrain *self, SowPoint centre, double radius)
{
  SowStretch stretch = stretch_around (centre.x, radius);

  for (int i = stretch.first; i < stretch.end; i++)
    set_y (self, i, self->y[i] - 2 * half_chord (centre, radius, i));

  return stretch;
}

SowStretch
sow_terrain_slide (SowTerrain *self, SowStretch loose)
{
  SowStretch moved = { 0 };

  if (sow_stretch_is_empty (loose))
    return moved;

  /* Even pairs and then odd ones, so that earth slides alike to the left and to the right. */
  for (int pass = 0; pass < 2; pass++)
    for (int i = MAX (loose.first - 1, 0) + pass; i < MIN (loose.end, SOW_TERRAIN_POINTS - 1);
         i += 2)
      {
        double drop = self->y[i + 1] - self->y[i];
        double share;

        if (fabs (drop) <= REPOSE)
          continue;

        share = copysign (sow_quantize ((fabs (drop) - REPOSE) / 2 + 0.25), drop);
        self->y[i] += share;
        self->y[i + 1] -= share;
        moved = sow_stretch_join (moved, (SowStretch){ i, i + 2 });
      }

  return moved;
}

SowStretch
sow_terrain_compare (const SowTerrain *self, const SowTerrain *other)
{
  SowStretch stretch = { 0, SOW_TERRAIN_POINTS };

  while (stretch.end > 0 && self->y[stretch.end - 1] == other->y[stretch.end - 1])
    stretch.end--;
  while (stretch.first < stretch.end && self->y[stretch.first] == other->y[stretch.first])
    stretch.first++;

  return stretch;
}

gboolean
sow_stretch_is_empty (SowStretch self)
{
  return self.first >= self.end;
}

SowStretch
sow_stretch_join (SowStretch self, SowStretch other)
{
  if (sow_stretch_is_empty (self))
    return other;
  if (sow_stretch_is_empty (other))
    return self;

  return (SowStretch){ MIN (self.first, other.first), MAX (self.end, other.end) };
}
