/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>
#include <math.h>

G_BEGIN_DECLS

/* A rectangle on a chart. */
typedef struct
{
  double left;
  double top;
  double right;
  double bottom;
} SowBox;

/* The square that reaches @radius from a point. */
SowBox sow_box_around (double x, double y, double radius);

gboolean sow_box_overlaps (const SowBox *self, const SowBox *other);
gboolean sow_box_contains (const SowBox *self, const SowBox *other);

/* The values that an axis has to show. */
typedef struct
{
  double min;
  double max;
} SowRange;

#define SOW_RANGE_EMPTY ((SowRange){ INFINITY, -INFINITY })

/* Widens the range to @value, unless that is not a finite number. */
void sow_range_include (SowRange *self, double value);

/* Lays a range of values along a line: its minimum at @from and its maximum at @to. */
typedef struct
{
  SowRange range;
  gboolean logarithmic;
  double from;
  double to;
} SowScale;

/* The scale on which each whole number from 0 to @n_cells - 1 is the middle of a cell. */
SowScale sow_scale_for_cells (guint n_cells, double from, double to);

double sow_scale_map (const SowScale *self, double value);

/* The nearest whole number to the value at @position, on a scale that is not logarithmic. */
int sow_scale_find_cell (const SowScale *self, double position);

/* Where a chart's data was drawn. */
typedef struct
{
  SowScale x;
  SowScale y;
} SowFrame;

SowBox sow_frame_get_box (const SowFrame *self);

/* The box that reaches half a unit from a pair of whole numbers. */
SowBox sow_frame_get_cell (const SowFrame *self, int x, int y);

G_END_DECLS
