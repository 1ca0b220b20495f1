/* SPDX-License-Identifier: MIT */

#pragma once

#include "chart/sow-chart.h"

G_BEGIN_DECLS

/* A square grid of win rates from 0 to 1, each row against each column, shaded away from 50%. */
#define SOW_TYPE_HEAT_MAP (sow_heat_map_get_type ())
G_DECLARE_FINAL_TYPE (SowHeatMap, sow_heat_map, SOW, HEAT_MAP, SowChart)

/* The NULL-terminated @names label the rows and the columns alike. @legend_title says what a cell
 * holds, such as "Row’s win rate against column". Every cell starts out missing. */
SowHeatMap *sow_heat_map_new (const char *title,
                              const char *legend_title,
                              const char *const *names);

void sow_heat_map_set (SowHeatMap *self, guint row, guint column, double rate);

G_END_DECLS
