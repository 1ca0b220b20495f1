/* SPDX-License-Identifier: MIT */

#pragma once

#include "chart/sow-chart.h"

G_BEGIN_DECLS

/* Groups of bars that rise from zero, with one bar in each group for each series. */
#define SOW_TYPE_BAR_CHART (sow_bar_chart_get_type ())
G_DECLARE_FINAL_TYPE (SowBarChart, sow_bar_chart, SOW, BAR_CHART, SowChart)

/* A group for each of the NULL-terminated @categories, whose labels should be short: for a list
 * of names, SowRankingChart reads better. */
SowBarChart *sow_bar_chart_new (const char *title,
                                const char *x_title,
                                const char *const *categories,
                                const SowAxis *y_axis);

/* Group i stands for the @bin_width whole numbers from @first + i × @bin_width. */
SowBarChart *sow_bar_chart_new_histogram (const char *title,
                                          const char *x_title,
                                          int first,
                                          guint bin_width,
                                          guint n_bins,
                                          const SowAxis *y_axis);

/* @values has one number for each group. So has @expected, which is drawn as a mark on each bar.
 * Either may be NULL, and so may @name if this is the only series. */
void sow_bar_chart_add_series (SowBarChart *self,
                               const char *name,
                               const double *values,
                               const double *expected);

/* What the legend calls the marks, such as "Fair dice". The default is "Exact". */
void sow_bar_chart_set_expected_name (SowBarChart *self, const char *name);

G_END_DECLS
