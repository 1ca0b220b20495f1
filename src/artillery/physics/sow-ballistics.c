/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/physics/sow-ballistics.h"

#include <math.h>

/* Taylor's series, which is exact to the last bit or two from -90° to 90°. */
static double
sine (double degrees)
{
  double x = degrees * (G_PI / 180);
  double sum = 1;

  for (int n = 22; n > 0; n -= 2)
    sum = 1 - sum * x * x / (n * (n + 1));

  return x * sum;
}

SowAim
sow_aim_snap (SowAim aim, SowAim max)
{
  /* Unlike CLAMP(), these turn NaN into a number. */
  return (SowAim){ round (fmin (fmax (aim.angle, 0), max.angle) * 10) / 10,
                   round (fmin (fmax (aim.velocity, SOW_MIN_VELOCITY), max.velocity)) };
}

SowPoint
sow_direction (double angle)
{
  double turned = remainder (angle, 360);
  double size = fabs (turned);

  return (SowPoint){ sine (90 - size), -copysign (sine (MIN (size, 180 - size)), turned) };
}

double
sow_quantize (double value)
{
  return floor (value * 4 + 0.5) / 4;
}
