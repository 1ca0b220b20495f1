/* SPDX-License-Identifier: MIT */

#pragma once

#include "chart/sow-chart.h"

G_BEGIN_DECLS

/* Saves charts as PNG, SVG or PDF files. */

/* Refuses a file @name that does not end in .png, .svg or .pdf, in any letter case, with
 * G_IO_ERROR_INVALID_FILENAME. Ask before long work whose chart is to be exported. */
gboolean sow_chart_check_file_name (const char *name, GError **error);

/* Writes the chart in the print palette, in the format that the file's ending calls for. It blocks,
 * and treats the file as sow_export_file_write() does. */
gboolean sow_chart_export (SowChart *chart, GFile *file, GError **error);

/* The same in the format that the ending of @name calls for, whatever @file is called. */
gboolean sow_chart_export_as (SowChart *chart, GFile *file, const char *name, GError **error);

/* The contents of the PNG file that it would be exported as. It blocks. The caller frees them. */
GBytes *sow_chart_to_png (SowChart *chart, GError **error);

/* Draws it in the print palette, as large as fits in @width by @height from the origin of @cr. */
void sow_chart_draw_to_fit (SowChart *chart, cairo_t *cr, double width, double height);

G_END_DECLS
