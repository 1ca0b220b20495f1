/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "chart/drawing/sow-legend.h"

#include "chart/drawing/sow-symbols.h"

static void
draw_sample (const SowCanvas *canvas, SowSample sample, guint32 variant, const SowBox *box)
{
  const SowPalette *palette = canvas->palette;
  guint32 color = sow_palette_get_series (palette, variant);
  double x = (box->left + box->right) / 2;
  double y = (box->top + box->bottom) / 2;

  if (sample & SOW_SAMPLE_BAND)
    sow_canvas_fill_box (canvas, box, sow_palette_tint (palette, color, SOW_BAND_STRENGTH));
  if (sample & SOW_SAMPLE_SWATCH)
    sow_canvas_fill_box (canvas, box, variant);
  if (sample & SOW_SAMPLE_BAR)
    sow_draw_bar (canvas, variant, box);
  if (sample & SOW_SAMPLE_INTERVAL)
    sow_draw_interval (canvas, (SowBox){ box->left, y, box->right, y }, 0.3 * canvas->em, color);
  if (sample & SOW_SAMPLE_POINT)
    sow_draw_point (canvas, variant, x, y, 0.25 * canvas->em);
  if (sample & SOW_SAMPLE_EXACT)
    sow_draw_exact (canvas, x, y, 0.42 * canvas->em);

  if (sample & SOW_SAMPLE_LINE)
    {
      cairo_move_to (canvas->cr, box->left, y);
      cairo_line_to (canvas->cr, box->right, y);
      sow_draw_line (canvas, variant);
    }

  if (sample & SOW_SAMPLE_EMPHASIS)
    {
      sow_canvas_add_box (canvas, box);
      sow_draw_emphasis (canvas);
    }

  if (sample & SOW_SAMPLE_DOT)
    {
      SowBox dot = sow_box_around (x, y, 1);

      sow_canvas_fill_box (canvas, &dot, sow_palette_get_ink_on (variant));
    }
}

void
sow_legend_add (SowLegend *self, SowSample sample, guint32 variant, const char *text)
{
  SowCanvas *canvas = self->canvas;
  double em = canvas->em;
  double sample_width = round ((sample & (SOW_SAMPLE_LINE | SOW_SAMPLE_INTERVAL) ? 2 : 1) * em);
  double indent = sample_width + 0.45 * em;
  g_auto (SowLabel) label = sow_canvas_lay_out (canvas, text, SOW_TEXT_SMALL | SOW_TEXT_WRAP,
                                                sow_canvas_get_width (canvas) - indent);
  double left, middle;

  if (self->x + indent + label.width > sow_canvas_get_width (canvas))
    sow_legend_end_line (self);

  left = round (canvas->area.left + self->x);
  middle = round (canvas->area.top + MAX (0.7 * em, label.height / 2));
  if (canvas->cr != NULL)
    draw_sample (canvas, sample, variant,
                 &(SowBox){ left, middle - round (0.4 * em), left + sample_width,
                            middle + round (0.4 * em) });
  sow_canvas_show (canvas, &label, canvas->palette->faint_ink, left + indent, middle, 0, 0.5);

  self->x += indent + label.width + 1.3 * em;
  self->line_height = MAX (self->line_height, MAX (1.4 * em, label.height));
}

void
sow_legend_end_line (SowLegend *self)
{
  self->canvas->area.top += ceil (self->line_height);
  self->x = 0;
  self->line_height = 0;
}
