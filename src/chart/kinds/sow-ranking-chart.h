/* SPDX-License-Identifier: MIT */

#pragma once

#include "chart/sow-chart.h"

G_BEGIN_DECLS

/* A named row for each entry, with its measured value, interval and exact value. */
#define SOW_TYPE_RANKING_CHART (sow_ranking_chart_get_type ())
G_DECLARE_FINAL_TYPE (SowRankingChart, sow_ranking_chart, SOW, RANKING_CHART, SowChart)

/* Any of the numbers may be NAN. */
typedef struct
{
  const char *name;
  double value;
  /* The 95% interval. */
  double low;
  double high;
  double exact;
} SowRankingEntry;

SowRankingChart *sow_ranking_chart_new (const char *title, const SowAxis *axis);

/* Rows run from the top in the order in which they are added. */
void sow_ranking_chart_add (SowRankingChart *self, const SowRankingEntry *entry);

/* A line across all rows, such as at 50%. */
void sow_ranking_chart_set_reference (SowRankingChart *self, double value, const char *label);

G_END_DECLS
