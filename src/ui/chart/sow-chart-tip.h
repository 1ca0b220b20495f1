/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "chart/sow-chart.h"

G_BEGIN_DECLS

/* Outlines @spot, and draws @text beside it and within @widget, with its first line in bold. Unlike
 * a tooltip it comes at once, and follows the keyboard too. */
void sow_chart_tip_snapshot (GtkWidget *widget,
                             GtkSnapshot *snapshot,
                             const SowPalette *palette,
                             SowBox spot,
                             const char *text);

G_END_DECLS
