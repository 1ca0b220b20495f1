/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "chart/sow-axis.h"

G_BEGIN_DECLS

/* Plain data that knows how to draw itself. The kinds are SowRankingChart, SowHeatMap, SowPlot,
 * SowBarChart and SowGridMap.
 *
 * A chart copies all that it is given, and its text is never markup. NAN stands for a value that
 * is missing. It may be built on any thread, and must not change once it has been shown. */
#define SOW_TYPE_CHART (sow_chart_get_type ())
G_DECLARE_DERIVABLE_TYPE (SowChart, sow_chart, SOW, CHART, GObject)

const char *sow_chart_get_title (SowChart *self);

/* Small print below the chart, such as the seed and settings that reproduce it. */
void sow_chart_set_footnote (SowChart *self, const char *footnote);

G_END_DECLS
