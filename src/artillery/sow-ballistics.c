/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/sow-ballistics.h"

#include <math.h>

/* How far a shell's centre is from a tank's as their boxes touch. */
#define TOUCH ((SOW_TANK_SIZE + SOW_SHELL_SIZE) / 2.0)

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

/* Narrows the part of a step, from @enter to @leave, that is within touch along one axis. */
static gboolean
clip (double from, double to, double centre, double *enter, double *leave)
{
  double low = centre - TOUCH;
  double high = centre + TOUCH;

  if (MAX (from, to) < low || MIN (from, to) > high)
    return FALSE;

  if (from != to)
    {
      double at_low = (low - from) / (to - from);
      double at_high = (high - from) / (to - from);

      *enter = fmax (*enter, fmin (at_low, at_high));
      *leave = fmin (*leave, fmax (at_low, at_high));
    }

  return *enter <= *leave;
}

SowAim
sow_aim_snap (SowAim aim, double max_angle)
{
  /* Unlike CLAMP(), these turn NaN into a number. */
  return (SowAim){ round (fmin (fmax (aim.angle, 0), max_angle) * 10) / 10,
                   round (fmin (fmax (aim.velocity, SOW_MIN_VELOCITY), SOW_MAX_VELOCITY)) };
}

SowPoint
sow_direction (double angle)
{
  double turned = remainder (angle, 360);
  double size = fabs (turned);

  return (SowPoint){ sine (90 - size), -copysign (sine (MIN (size, 180 - size)), turned) };
}

SowBody
sow_body_launch (SowPoint base, int facing, SowAim aim)
{
  SowPoint along = sow_direction (aim.angle);

  along.x *= facing;

  return (SowBody){
    .place = { base.x + along.x * SOW_MUZZLE_LENGTH,
               base.y - SOW_MUZZLE_HEIGHT + along.y * SOW_MUZZLE_LENGTH },
    .velocity = { along.x * aim.velocity, along.y * aim.velocity },
  };
}

gboolean
sow_sweep_tank (SowPoint from, SowPoint to, SowPoint base, double *fraction)
{
  SowPoint centre = sow_tank_centre (base);
  double leave = 1;

  *fraction = 0;

  return clip (from.x, to.x, centre.x, fraction, &leave) &&
         clip (from.y, to.y, centre.y, fraction, &leave);
}

double
sow_distance_to_tank (SowPoint point, SowPoint base)
{
  SowPoint centre = sow_tank_centre (base);
  double dx = fmax (fabs (point.x - centre.x) - SOW_TANK_SIZE / 2.0, 0);
  double dy = fmax (fabs (point.y - centre.y) - SOW_TANK_SIZE / 2.0, 0);

  return sqrt (dx * dx + dy * dy);
}

double
sow_quantize (double value)
{
  return floor (value * 4 + 0.5) / 4;
}
