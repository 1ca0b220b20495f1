/* SPDX-License-Identifier: MIT */

#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

/* The dark of outlines, which is also that of the SVGs. */
#define SOW_INK 0x241f31

/* Sets the source to the colour 0xRRGGBB. */
void sow_set_source_color (cairo_t *cr, guint32 rgb, double alpha);

/* Adds a circle to the path. */
void sow_add_circle (cairo_t *cr, double x, double y, double radius);

/* Strokes the path and keeps it, so that a narrower line can go on top. */
void sow_stroke_color (cairo_t *cr, guint32 rgb, double alpha, double width);

G_END_DECLS
