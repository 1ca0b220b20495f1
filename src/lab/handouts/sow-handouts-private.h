/* SPDX-License-Identifier: MIT */

#pragma once

#include "chart/drawing/sow-canvas.h"
#include "lab/handouts/sow-handouts.h"

G_BEGIN_DECLS

/* What the kinds of page in the handouts share. Lengths are in points. */

#define SOW_HANDOUT_ACCENT 0xa51d5d
#define SOW_HANDOUT_TINT 0xfde8f0

typedef struct
{
  SowClassFeedback *feedback;
  /* The class's name, or else what the handouts are of. */
  const char *title;
  cairo_t *cr;
  /* What may be drawn on. The footer lies below it. */
  SowBox area;
} SowHandouts;

/* A canvas for the page's area, in type of the size @em. It only measures unless @drawing. It
 * fills in @style, which must outlive it. */
SowCanvas sow_handouts_open_canvas (const SowHandouts *self,
                                    SowChartStyle *style,
                                    double em,
                                    gboolean drawing);

/* Writes each line of @text at the top of the canvas's area, and takes its room from there. */
void sow_handouts_write_text (SowCanvas *canvas,
                              const char *text,
                              SowTextFlags flags,
                              guint32 color);

/* Adds the footer, and turns the page. */
void sow_handouts_end_page (const SowHandouts *self);

/* Each draws and ends its pages. A pupil always has exactly one. */
void sow_handouts_draw_pupil (const SowHandouts *self, const SowFeedback *pupil);
void sow_handouts_draw_summary (const SowHandouts *self);

G_END_DECLS
