/* SPDX-License-Identifier: MIT */

#pragma once

#include "chart/drawing/sow-canvas.h"

G_BEGIN_DECLS

/* Puts labels among a chart's data: never on each other, and on as little of the data as it can. */
typedef struct _SowAnnotator SowAnnotator;

/* Labels stay within the area that @canvas has now. */
SowAnnotator *sow_annotator_new (const SowCanvas *canvas);
void sow_annotator_free (SowAnnotator *self);

void sow_annotator_avoid_line (SowAnnotator *self, double x1, double y1, double x2, double y2);

/* No label ever covers @box. */
void sow_annotator_reserve (SowAnnotator *self, const SowBox *box);

/* Each draws @text, if there is room: next to @box, or along the level line at @y. */
void sow_annotator_label_box (SowAnnotator *self, const SowBox *box, const char *text);
void sow_annotator_label_level (SowAnnotator *self, double y, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowAnnotator, sow_annotator_free)

G_END_DECLS
