/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "chart/drawing/sow-ticks.h"

/* Keeps a value that is round but for floating-point error on its tick. */
#define SLACK 1e-9
/* Data that differ by less than this share of their size are drawn as equal. */
#define RESOLUTION 1e-7
#define MAX_WRITTEN_OUT 1e6

/* The smallest of 1, 2 or 5 times a power of ten that is at least @least. */
static double
round_up (double least)
{
  double power = pow (10, floor (log10 (least)));
  double ratio = least / power - SLACK;

  return power * (ratio <= 1 ? 1 : ratio <= 2 ? 2 : ratio <= 5 ? 5 : 10);
}

/* A range with some width, in exponents if the axis is logarithmic. */
static SowRange
get_linear_range (const SowAxis *axis, SowRange range)
{
  double margin = axis->unit == SOW_UNIT_PERCENT ? 0.01 : 1;

  if (range.min > range.max)
    return (SowRange){ 0, 1 };

  if (axis->logarithmic)
    range = (SowRange){ log10 (range.min), log10 (range.max) };
  if (range.max - range.min > RESOLUTION * MAX (fabs (range.max), margin))
    return range;

  /* A lone value never gains impossible neighbours, such as −1 games or 101%. */
  return (SowRange){
    range.min >= 0 ? MAX (range.min - margin, 0) : range.min - margin,
    axis->unit == SOW_UNIT_PERCENT && range.max <= 1 ? MIN (range.max + margin, 1)
                                                     : range.max + margin,
  };
}

SowTicks
sow_ticks_choose (const SowAxis *axis, SowRange data, guint max_steps, gboolean round_ends)
{
  gboolean fixed = axis->min < axis->max;
  SowRange range = get_linear_range (axis, fixed ? (SowRange){ axis->min, axis->max } : data);
  double least = (range.max - range.min) / MAX (max_steps, 1);
  double step = axis->logarithmic ? ceil (least) : round_up (least);
  double first, last;

  if (axis->unit == SOW_UNIT_COUNT)
    step = MAX (step, 1);

  first = ceil (range.min / step - SLACK);
  last = floor (range.max / step + SLACK);
  if (!fixed && (round_ends || last <= first))
    {
      first = floor (range.min / step + SLACK);
      last = ceil (range.max / step - SLACK);
      range = (SowRange){ first * step, last * step };
    }

  if (axis->logarithmic)
    range = (SowRange){ pow (10, range.min), pow (10, range.max) };

  return (SowTicks){ axis, range, first * step, step, (guint) (last - first + 1) };
}

double
sow_ticks_get_value (const SowTicks *self, guint index)
{
  double value = self->first + index * self->step;

  return self->axis->logarithmic ? pow (10, value) : value;
}

static char *
format_power_of_ten (int exponent)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  g_autofree char *digits = g_strdup_printf ("%d", exponent);
  GString *text = g_string_new ("10");

  for (const char *digit = digits; *digit != '\0'; digit++)
    g_string_append (text, *digit == '-' ? "⁻" : raised[*digit - '0']);

  return g_string_free (text, FALSE);
}

char *
sow_ticks_format (const SowTicks *self, guint index)
{
  SowUnit unit = self->axis->unit;
  double value = sow_ticks_get_value (self, index);
  double grain =
      (self->axis->logarithmic ? value : self->step) * (unit == SOW_UNIT_PERCENT ? 100 : 1);

  if (self->axis->logarithmic && self->range.max > MAX_WRITTEN_OUT * (1 + SLACK))
    return format_power_of_ten ((int) lround (log10 (value)));

  return sow_unit_format (unit, unit == SOW_UNIT_COUNT ? round (value) : value,
                          (int) MAX (0, ceil (-log10 (grain) - SLACK)));
}
