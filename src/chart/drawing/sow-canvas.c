/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "chart/drawing/sow-canvas.h"

#define SMALL_SCALE 0.86
#define LARGE_SCALE 1.15

SowCanvas
sow_canvas_open (cairo_t *cr, const SowChartStyle *style, double width, double height)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();
  double margin = round (style->font_size);
  SowBox page = { margin, margin, width - margin, height - margin };

  /* Text must take the same room when it is measured as on every surface and at every scale. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, style->scalable ? CAIRO_HINT_STYLE_NONE
                                                              : CAIRO_HINT_STYLE_SLIGHT);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (context, !style->scalable);

  return (SowCanvas){ cr, style, style->palette, context, style->font_size, page, page };
}

void
sow_canvas_clear (SowCanvas *self)
{
  g_clear_object (&self->context);
}

double
sow_canvas_get_width (const SowCanvas *self)
{
  return self->area.right - self->area.left;
}

SowLabel
sow_canvas_lay_out (const SowCanvas *self, const char *text, SowTextFlags flags, double max_width)
{
  PangoLayout *layout = pango_layout_new (self->context);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  double scale = flags & SOW_TEXT_SMALL ? SMALL_SCALE : flags & SOW_TEXT_LARGE ? LARGE_SCALE : 1;
  PangoRectangle extents;

  pango_font_description_set_family_static (font, self->style->font_family);
  pango_font_description_set_absolute_size (font, self->em * scale * PANGO_SCALE);
  if (flags & SOW_TEXT_BOLD)
    pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  pango_layout_set_font_description (layout, font);

  if (isfinite (max_width))
    pango_layout_set_width (layout, pango_units_from_double (MAX (max_width, self->em)));
  if (flags & SOW_TEXT_WRAP)
    pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  else
    pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
  if (flags & SOW_TEXT_CENTER)
    pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);

  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_extents (layout, NULL, &extents);

  return (SowLabel){ layout, (flags & SOW_TEXT_TURNED) != 0, pango_units_to_double (extents.width),
                     pango_units_to_double (extents.height) };
}

void
sow_label_clear (SowLabel *self)
{
  g_clear_object (&self->layout);
}

double
sow_canvas_measure (const SowCanvas *self, const char *text, SowTextFlags flags)
{
  g_auto (SowLabel) label = sow_canvas_lay_out (self, text, flags, INFINITY);

  return ceil (label.width);
}

void
sow_canvas_show (const SowCanvas *self,
                 const SowLabel *label,
                 guint32 color,
                 double x,
                 double y,
                 double x_align,
                 double y_align)
{
  double width = label->turned ? label->height : label->width;
  double height = label->turned ? label->width : label->height;
  double left = MAX (MIN (x - x_align * width, self->page.right - width), self->page.left);
  double top = y - y_align * height;
  PangoRectangle extents;

  if (self->cr == NULL)
    return;

  if (self->style->watch_text != NULL)
    self->style->watch_text (pango_layout_get_text (label->layout),
                             &(SowBox){ left, top, left + width, top + height },
                             self->style->user_data);

  cairo_save (self->cr);
  cairo_translate (self->cr, round (left), round (label->turned ? top + height : top));
  if (label->turned)
    cairo_rotate (self->cr, -G_PI_2);

  /* Centred and right-to-left text does not begin at its layout's origin. */
  pango_layout_get_extents (label->layout, NULL, &extents);
  cairo_move_to (self->cr, -pango_units_to_double (extents.x), 0);
  sow_canvas_set_color (self, color);
  pango_cairo_show_layout (self->cr, label->layout);
  cairo_new_path (self->cr);
  cairo_restore (self->cr);
}

void
sow_canvas_set_color (const SowCanvas *self, guint32 color)
{
  cairo_set_source_rgb (self->cr, ((color >> 16) & 0xff) / 255.0, ((color >> 8) & 0xff) / 255.0,
                        (color & 0xff) / 255.0);
}

void
sow_canvas_add_box (const SowCanvas *self, const SowBox *box)
{
  cairo_rectangle (self->cr, box->left, box->top, box->right - box->left, box->bottom - box->top);
}

void
sow_canvas_fill_box (const SowCanvas *self, const SowBox *box, guint32 color)
{
  sow_canvas_add_box (self, box);
  sow_canvas_set_color (self, color);
  cairo_fill (self->cr);
}

void
sow_canvas_rule (const SowCanvas *self, SowBox ends, guint32 color, gboolean dashed)
{
  static const double dashes[] = { 4, 4 };

  cairo_save (self->cr);
  cairo_set_line_width (self->cr, 1);
  cairo_set_line_cap (self->cr, CAIRO_LINE_CAP_SQUARE);
  cairo_set_dash (self->cr, dashes, dashed ? G_N_ELEMENTS (dashes) : 0, 0);
  cairo_move_to (self->cr, floor (ends.left) + 0.5, floor (ends.top) + 0.5);
  cairo_line_to (self->cr, floor (ends.right) + 0.5, floor (ends.bottom) + 0.5);
  sow_canvas_set_color (self, color);
  cairo_stroke (self->cr);
  cairo_restore (self->cr);
}
