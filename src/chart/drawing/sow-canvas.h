/* SPDX-License-Identifier: MIT */

#pragma once

#include <pango/pangocairo.h>

#include "chart/drawing/sow-palette.h"
#include "chart/drawing/sow-scale.h"

G_BEGIN_DECLS

/* The font of all that is exported or printed. */
#define SOW_PRINT_FONT "Cantarell, Sans"

/* How charts look in one place, such as a window or on paper. */
typedef struct
{
  const SowPalette *palette;
  const char *font_family;
  /* In pixels. Every other length follows from it, so large text makes a larger chart. */
  double font_size;
  /* Room in ems that the title leaves free at its right, as for a button. */
  double title_clearance;
  /* For print and for enlarging, where letters must not be fitted to the pixels. */
  gboolean scalable;
  /* Optional: told of each piece of text that is drawn, and where. */
  void (*watch_text) (const char *text, const SowBox *box, gpointer user_data);
  gpointer user_data;
} SowChartStyle;

/* A chart that is being measured or drawn. Each part takes its room from an edge of @area. */
typedef struct
{
  /* NULL while measuring. */
  cairo_t *cr;
  const SowChartStyle *style;
  const SowPalette *palette;
  PangoContext *context;
  double em;
  /* What lies within the margins, which no text leaves. */
  SowBox page;
  SowBox area;
} SowCanvas;

/* With a NULL @cr it only measures. Release it with sow_canvas_clear(). */
SowCanvas sow_canvas_open (cairo_t *cr, const SowChartStyle *style, double width, double height);
void sow_canvas_clear (SowCanvas *self);

double sow_canvas_get_width (const SowCanvas *self);

typedef enum
{
  SOW_TEXT_PLAIN = 0,
  SOW_TEXT_SMALL = 1 << 0,
  SOW_TEXT_LARGE = 1 << 1,
  SOW_TEXT_BOLD = 1 << 2,
  /* Too long a text takes more lines. Otherwise its middle is left out. */
  SOW_TEXT_WRAP = 1 << 3,
  SOW_TEXT_CENTER = 1 << 4,
  /* It reads upward. Its width and height are still those of the upright text. */
  SOW_TEXT_TURNED = 1 << 5,
} SowTextFlags;

/* Text that has been laid out, and so has a size. */
typedef struct
{
  PangoLayout *layout;
  gboolean turned;
  double width;
  double height;
} SowLabel;

/* Lays out plain @text within @max_width, which may be INFINITY. The caller clears the result. */
SowLabel sow_canvas_lay_out (const SowCanvas *self,
                             const char *text,
                             SowTextFlags flags,
                             double max_width);
void sow_label_clear (SowLabel *self);

/* The width of @text on one line. */
double sow_canvas_measure (const SowCanvas *self, const char *text, SowTextFlags flags);

/* Draws @label with the point that lies @x_align across it and @y_align down it at @x and @y,
 * moved sideways if it would leave the page. */
void sow_canvas_show (const SowCanvas *self,
                      const SowLabel *label,
                      guint32 color,
                      double x,
                      double y,
                      double x_align,
                      double y_align);

/* Shorthands for cairo, with colours as 0xRRGGBB. Adding a box adds it to the current path. */
void sow_canvas_set_color (const SowCanvas *self, guint32 color);
void sow_canvas_add_box (const SowCanvas *self, const SowBox *box);
void sow_canvas_fill_box (const SowCanvas *self, const SowBox *box, guint32 color);

/* A crisp level or upright line, one pixel wide. */
void sow_canvas_rule (const SowCanvas *self, SowBox ends, guint32 color, gboolean dashed);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SowCanvas, sow_canvas_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SowLabel, sow_label_clear)

G_END_DECLS
