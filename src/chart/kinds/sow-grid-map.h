/* SPDX-License-Identifier: MIT */

#pragma once

#include "chart/sow-chart.h"

G_BEGIN_DECLS

/* A category for each pair of whole numbers x and y from 0, such as a strategy's choice at each
 * score and turn total. Sides of up to about a thousand cells draw at once. */
#define SOW_TYPE_GRID_MAP (sow_grid_map_get_type ())
G_DECLARE_FINAL_TYPE (SowGridMap, sow_grid_map, SOW, GRID_MAP, SowChart)

#define SOW_GRID_MAP_MAX_CATEGORIES 3

/* The NULL-terminated @categories are shaded light, dark and neutral, in that order. @mark_name
 * says what marked cells are, such as "Differs from optimal". Every cell starts out empty. */
SowGridMap *sow_grid_map_new (const char *title,
                              const char *x_title,
                              guint width,
                              const char *y_title,
                              guint height,
                              const char *const *categories,
                              const char *mark_name);

void sow_grid_map_set (SowGridMap *self, guint x, guint y, guint category, gboolean marked);

G_END_DECLS
