/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "lab/report/sow-report.h"

G_BEGIN_DECLS

/* Asks where to save @figure of @report, saves it off the main thread, and tells how that went.
 * @format is "csv" for its data, or else an ending that sow_chart_export() knows, such as "pdf". */
void sow_export_figure (GtkWidget *widget,
                        SowReport *report,
                        const SowFigure *figure,
                        const char *format);

G_END_DECLS
