/* SPDX-License-Identifier: MIT */

#pragma once

#include "chart/drawing/sow-annotator.h"
#include "chart/kinds/sow-plot.h"

G_BEGIN_DECLS

/* The series of a SowPlot. The plot owns their text. */

typedef struct
{
  double x;
  double y;
  /* Both ends are NAN if the point has no interval. */
  SowRange interval;
  const char *note;
} SowPoint;

typedef struct
{
  /* Which colour, dashes and shape it has. */
  guint look;
  const char *name;
  SowSeriesStyle style;
  GArray *points;
  gboolean has_intervals;
} SowSeries;

const SowPoint *sow_series_get_point (const SowSeries *self, guint index);

/* How the series looks in a legend. */
SowSample sow_series_get_sample (const SowSeries *self);

/* Draws the intervals of a line. Draw all bands first, so that none covers another's line. */
void sow_series_draw_band (const SowSeries *self, const SowCanvas *canvas, const SowFrame *frame);
/* Draws the line and the points, and tells @annotator where labels would cover them. */
void sow_series_draw (const SowSeries *self,
                      const SowCanvas *canvas,
                      const SowFrame *frame,
                      SowAnnotator *annotator);

/* The room that an array of @series wants at the right of the area, to have each name beside the
 * end of its line. It is 0 if a legend would serve better. */
double sow_series_measure_names (GArray *series, const SowCanvas *canvas);
void sow_series_draw_names (GArray *series, const SowCanvas *canvas, const SowFrame *frame);

G_END_DECLS
