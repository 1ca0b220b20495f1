/* SPDX-License-Identifier: MIT */

#pragma once

#include "chart/sow-chart.h"

G_BEGIN_DECLS

/* What the subclasses of SowChart share. */

gpointer sow_chart_new (GType type, const char *title);

/* Copies that last as long as the chart, and that cairo can draw whatever the text held. NULL text
 * becomes empty. */
const char *sow_chart_keep (gpointer self, const char *text);
SowAxis sow_chart_keep_axis (gpointer self, const SowAxis *axis);
GPtrArray *sow_chart_keep_all (gpointer self, const char *const *texts);

/* A pleasing height for two axes and what lies between them. */
double sow_chart_get_usual_height (const SowCanvas *canvas);

/* Each adds a line to a description, unless its text is empty or its value is missing. */
void sow_chart_say (GString *text, const char *line);
void sow_chart_say_value (GString *text,
                          const char *name,
                          SowUnit unit,
                          double value,
                          int decimals);

/* A line for the value, and one for its interval. */
void sow_chart_say_estimate (GString *text, const SowAxis *axis, double value, SowRange interval);

G_END_DECLS
