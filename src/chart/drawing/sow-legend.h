/* SPDX-License-Identifier: MIT */

#pragma once

#include "chart/drawing/sow-canvas.h"

G_BEGIN_DECLS

/* The marks in the little picture that stands before an item's text. They can be combined. */
typedef enum
{
  SOW_SAMPLE_LINE = 1 << 0,
  SOW_SAMPLE_POINT = 1 << 1,
  SOW_SAMPLE_INTERVAL = 1 << 2,
  SOW_SAMPLE_BAND = 1 << 3,
  SOW_SAMPLE_BAR = 1 << 4,
  SOW_SAMPLE_EXACT = 1 << 5,
  SOW_SAMPLE_SWATCH = 1 << 6,
  SOW_SAMPLE_EMPHASIS = 1 << 7,
  SOW_SAMPLE_DOT = 1 << 8,
} SowSample;

/* The strength of the tint that shows a line's interval. */
#define SOW_BAND_STRENGTH 0.2

/* A chart's legend, whose items flow in lines across the top of the canvas's area. */
typedef struct
{
  SowCanvas *canvas;
  double x;
  double line_height;
} SowLegend;

/* @variant is the colour of a swatch, and the number of the series for other samples. */
void sow_legend_add (SowLegend *self, SowSample sample, guint32 variant, const char *text);

/* Takes the room for the last line from the canvas. */
void sow_legend_end_line (SowLegend *self);

G_END_DECLS
