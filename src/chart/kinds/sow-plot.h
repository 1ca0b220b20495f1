/* SPDX-License-Identifier: MIT */

#pragma once

#include "chart/sow-chart.h"

G_BEGIN_DECLS

/* Series of points over two axes, each in its own colour and its own dashes or shape. */
#define SOW_TYPE_PLOT (sow_plot_get_type ())
G_DECLARE_FINAL_TYPE (SowPlot, sow_plot, SOW, PLOT, SowChart)

typedef enum
{
  /* Intervals show as a band. */
  SOW_SERIES_LINE,
  /* Intervals show as error bars. */
  SOW_SERIES_POINTS,
  SOW_SERIES_LINE_AND_POINTS,
  /* Each value holds until the next, as a score does. */
  SOW_SERIES_STEPS,
} SowSeriesStyle;

SowPlot *sow_plot_new (const char *title, const SowAxis *x_axis, const SowAxis *y_axis);

/* Returns the number of the new series. @name may be NULL if it is the only one. */
guint sow_plot_add_series (SowPlot *self, const char *name, SowSeriesStyle style);

/* Gives @series the colour and dashes that go with the number @look, in place of its own. */
void sow_plot_set_look (SowPlot *self, guint series, guint look);

/* Add a series' points in order of @x. One whose @y is NAN is left out. */
void sow_plot_add_point (SowPlot *self, guint series, double x, double y);

/* The same, with a 95% interval. */
void sow_plot_add_estimate (SowPlot *self,
                            guint series,
                            double x,
                            double y,
                            double low,
                            double high);

/* Adds @note to the description of the point that was last added to @series. */
void sow_plot_add_note (SowPlot *self, guint series, const char *note);

/* A level line, such as at the exact value. @label may be NULL. */
void sow_plot_add_reference (SowPlot *self, double y, const char *label);

/* Rings a place, such as the best N or a mistake. Add the most important first: a short @label is
 * drawn beside its ring while there is room, and is always part of the description of a point
 * that lies there. */
void sow_plot_add_mark (SowPlot *self, double x, double y, const char *label);

G_END_DECLS
