/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "lab/report/sow-report.h"

G_BEGIN_DECLS

/* A card for one figure of a report: its chart, caption and table, and a menu that exports it.
 *
 * Actions: "figure.export-chart" with "png", "svg" or "pdf"; "figure.export-data";
 * "figure.copy-chart"; "figure.print-chart". */
#define SOW_TYPE_FIGURE_VIEW (sow_figure_view_get_type ())
G_DECLARE_FINAL_TYPE (SowFigureView, sow_figure_view, SOW, FIGURE_VIEW, AdwBin)

/* Keeps a reference to @report, which owns @figure. */
void sow_figure_view_set_figure (SowFigureView *self, SowReport *report, const SowFigure *figure);

G_END_DECLS
