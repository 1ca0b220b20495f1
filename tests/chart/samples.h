/* SPDX-License-Identifier: MIT */

#pragma once

#include "chart/sow-chart.h"

G_BEGIN_DECLS

#define N_SAMPLE_KINDS 7

/* A new chart of made-up data for @n_entries. With @awkward they have names that are long, right to
 * left, Chinese, emoji or markup. */
SowChart *sample_new (guint kind, guint n_entries, gboolean awkward);

SowChartStyle sample_style (double font_size);

/* Draws on a new white image. @frame may be NULL. */
cairo_surface_t *sample_draw (gpointer chart,
                              const SowChartStyle *style,
                              int width,
                              SowFrame *frame);

G_END_DECLS
