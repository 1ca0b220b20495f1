/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "chart/drawing/sow-scale.h"

/* cairo's fixed-point coordinates wrap around a little beyond this. */
#define MAX_POSITION 1e6

SowBox
sow_box_around (double x, double y, double radius)
{
  return (SowBox){ x - radius, y - radius, x + radius, y + radius };
}

gboolean
sow_box_overlaps (const SowBox *self, const SowBox *other)
{
  return self->left < other->right && other->left < self->right && self->top < other->bottom &&
         other->top < self->bottom;
}

gboolean
sow_box_contains (const SowBox *self, const SowBox *other)
{
  return self->left <= other->left && other->right <= self->right && self->top <= other->top &&
         other->bottom <= self->bottom;
}

void
sow_range_include (SowRange *self, double value)
{
  if (!isfinite (value))
    return;

  self->min = MIN (self->min, value);
  self->max = MAX (self->max, value);
}

SowScale
sow_scale_for_cells (guint n_cells, double from, double to)
{
  return (SowScale){ .range = { -0.5, MAX (n_cells, 1) - 0.5 }, .from = from, .to = to };
}

double
sow_scale_map (const SowScale *self, double value)
{
  const SowRange *range = &self->range;
  double share = self->logarithmic ? log (value / range->min) / log (range->max / range->min)
                                   : (value - range->min) / (range->max - range->min);

  return CLAMP (self->from + share * (self->to - self->from), -MAX_POSITION, MAX_POSITION);
}

int
sow_scale_find_cell (const SowScale *self, double position)
{
  double share = (position - self->from) / (self->to - self->from);

  return (int) floor (self->range.min + share * (self->range.max - self->range.min) + 0.5);
}

static SowBox
span (double x1, double y1, double x2, double y2)
{
  return (SowBox){ MIN (x1, x2), MIN (y1, y2), MAX (x1, x2), MAX (y1, y2) };
}

SowBox
sow_frame_get_box (const SowFrame *self)
{
  return span (self->x.from, self->y.from, self->x.to, self->y.to);
}

SowBox
sow_frame_get_cell (const SowFrame *self, int x, int y)
{
  return span (sow_scale_map (&self->x, x - 0.5), sow_scale_map (&self->y, y - 0.5),
               sow_scale_map (&self->x, x + 0.5), sow_scale_map (&self->y, y + 0.5));
}
