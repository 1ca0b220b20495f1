/* SPDX-License-Identifier: MIT */

#pragma once

#include "chart/drawing/sow-axis.h"
#include "chart/drawing/sow-canvas.h"

G_BEGIN_DECLS

/* Axes as they are drawn: a line, ticks, their labels and a title. Take the room for the lower
 * one first, then draw the left one, then the lower one. */

typedef enum
{
  SOW_RULER_PLAIN = 0,
  /* A faint line crosses the area at each tick. */
  SOW_RULER_GRID = 1 << 0,
  SOW_RULER_ROUND_ENDS = 1 << 1,
  /* The ends keep clear of the area's edges, so that a point there is whole. */
  SOW_RULER_INSET = 1 << 2,
} SowRulerFlags;

/* The room that the lower axis needs below the area. */
double sow_ruler_get_depth (const SowCanvas *canvas, const char *title);

/* Each draws an axis that covers @data, and returns its scale. The left one takes its room from
 * the area. */
SowScale sow_ruler_draw_left (SowCanvas *canvas,
                              const SowAxis *axis,
                              SowRange data,
                              SowRulerFlags flags);

SowScale sow_ruler_draw_below (const SowCanvas *canvas,
                               const SowAxis *axis,
                               SowRange data,
                               SowRulerFlags flags);

/* A lower axis with a cell for each of @n_names. */
SowScale sow_ruler_draw_names (const SowCanvas *canvas,
                               const char *title,
                               const char *const *names,
                               guint n_names);

G_END_DECLS
