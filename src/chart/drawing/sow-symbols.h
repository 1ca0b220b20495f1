/* SPDX-License-Identifier: MIT */

#pragma once

#include "chart/drawing/sow-canvas.h"

G_BEGIN_DECLS

/* The marks that stand for data, in a chart and in its legend alike. Each series has a shape,
 * dashes and hatching of its own, so that colour is never the only difference. */

void sow_draw_point (const SowCanvas *canvas, guint series, double x, double y, double radius);
void sow_draw_bar (const SowCanvas *canvas, guint series, const SowBox *box);

/* Strokes the current path. */
void sow_draw_line (const SowCanvas *canvas, guint series);

/* An error bar between level or upright @ends, with caps that reach @cap to each side. */
void sow_draw_interval (const SowCanvas *canvas, SowBox ends, double cap, guint32 color);

/* The open diamond that marks an exact value. */
void sow_draw_exact (const SowCanvas *canvas, double x, double y, double radius);

/* Makes the inside of the current path stand out from what lies there, which still shows. */
void sow_draw_emphasis (const SowCanvas *canvas);

G_END_DECLS
