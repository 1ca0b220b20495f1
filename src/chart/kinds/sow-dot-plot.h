/* SPDX-License-Identifier: MIT */

#pragma once

#include "chart/sow-chart.h"

G_BEGIN_DECLS

/* A dot for each named value, stacked where they would touch. Its groups lie one above the other
 * over the same axis, each with its mean. */
#define SOW_TYPE_DOT_PLOT (sow_dot_plot_get_type ())
G_DECLARE_FINAL_TYPE (SowDotPlot, sow_dot_plot, SOW, DOT_PLOT, SowChart)

typedef struct
{
  const char *name;
  double value;
} SowDot;

SowDotPlot *sow_dot_plot_new (const char *title, const SowAxis *axis);

/* Groups run from the top in the order in which they are added. Each needs at least one dot. */
void sow_dot_plot_add_group (SowDotPlot *self, const char *name, const SowDot *dots, guint n_dots);

G_END_DECLS
