/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "chart/drawing/sow-axis.h"
#include "chart/drawing/sow-legend.h"

G_BEGIN_DECLS

/* Plain data that knows how to draw itself. The kinds are SowRankingChart, SowHeatMap, SowPlot,
 * SowBarChart and SowGridMap.
 *
 * A chart copies all that it is given, and its text is never markup. NAN stands for a value that
 * is missing. It may be built on any thread, and must not change once it has been shown. */
#define SOW_TYPE_CHART (sow_chart_get_type ())
G_DECLARE_DERIVABLE_TYPE (SowChart, sow_chart, SOW, CHART, GObject)

/* A value that can be pointed at. Spots lie in rows, which the arrow keys move along and between.
 */
typedef struct
{
  int column;
  int row;
} SowSpot;

struct _SowChartClass
{
  GObjectClass parent_class;

  /* Optional: the width in ems that the data wants on paper, if that is more than usual. */
  double (*get_print_width) (SowChart *self);

  /* The height that the data and its axes need at the width of the canvas's area. */
  double (*measure) (SowChart *self, const SowCanvas *canvas);
  void (*fill_legend) (SowChart *self, SowLegend *legend);
  SowFrame (*draw) (SowChart *self, SowCanvas *canvas);

  /* The number of rows of spots, and the number of spots in one of them. */
  guint (*count_rows) (SowChart *self);
  guint (*count_columns) (SowChart *self, guint row);

  /* By default the spots are the frame's cells. What pick() returns need not exist. */
  SowSpot (*pick) (SowChart *self, const SowFrame *frame, double x, double y);
  SowBox (*locate) (SowChart *self, const SowFrame *frame, SowSpot spot);

  /* Adds lines to @text with sow_chart_say() and its like. */
  void (*describe) (SowChart *self, SowSpot spot, GString *text);
};

const char *sow_chart_get_title (SowChart *self);

/* Small print below the chart, such as the seed and settings that reproduce it. */
void sow_chart_set_footnote (SowChart *self, const char *footnote);

/* A chart takes any width from this many ems, and then chooses its height. */
#define SOW_CHART_MIN_WIDTH 14

int sow_chart_get_height (SowChart *self, const SowChartStyle *style, int width);

/* Draws from the origin of @cr, on a background that the caller has filled with the palette's
 * paper. The result is for finding spots. */
SowFrame sow_chart_draw (SowChart *self, cairo_t *cr, const SowChartStyle *style, int width);

/* Finds the spot at or near a point, if there is one. */
gboolean sow_chart_pick (SowChart *self, const SowFrame *frame, double x, double y, SowSpot *spot);

/* Moves @spot right by @dx and down by @dy, as far as there are spots. Returns FALSE if the chart
 * has none. With no movement, it makes any spot one that exists. */
gboolean sow_chart_move (SowChart *self, const SowFrame *frame, int dx, int dy, SowSpot *spot);

/* The box is empty if the spot is a point. */
SowBox sow_chart_locate (SowChart *self, const SowFrame *frame, SowSpot spot);

/* A spot's values as lines of plain text. The caller frees it. */
char *sow_chart_describe (SowChart *self, SowSpot spot);

G_END_DECLS
