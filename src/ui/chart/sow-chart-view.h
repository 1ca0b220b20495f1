/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "chart/sow-chart.h"

G_BEGIN_DECLS

/* Shows a chart in the desktop's style, with values under the pointer and by the arrow keys. Its
 * height follows from its width, so it belongs in a scrolled window. */
#define SOW_TYPE_CHART_VIEW (sow_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (SowChartView, sow_chart_view, SOW, CHART_VIEW, GtkWidget)

/* Keeps a reference to @chart, which may be NULL. */
void sow_chart_view_set_chart (SowChartView *self, SowChart *chart);

G_END_DECLS
