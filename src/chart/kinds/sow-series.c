/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "chart/kinds/sow-series.h"

#include "chart/drawing/sow-symbols.h"

/* In ems. */
#define MIN_WIDTH_FOR_NAMES 36
#define NAME_INDENT 1.3
#define NAME_SPACING 1.45

#define MAX_NAME_SHARE 0.24

typedef struct
{
  const SowSeries *series;
  double line_y;
  double name_y;
} LineEnd;

const SowPoint *
sow_series_get_point (const SowSeries *self, guint index)
{
  return &g_array_index (self->points, SowPoint, index);
}

static gboolean
has_line (const SowSeries *self)
{
  return self->style != SOW_SERIES_POINTS;
}

static gboolean
has_points (const SowSeries *self)
{
  /* A line through one point would not show. */
  return self->style == SOW_SERIES_POINTS || self->style == SOW_SERIES_LINE_AND_POINTS ||
         self->points->len == 1;
}

SowSample
sow_series_get_sample (const SowSeries *self)
{
  SowSample interval = has_points (self) ? SOW_SAMPLE_INTERVAL : SOW_SAMPLE_BAND;

  return (has_line (self) ? SOW_SAMPLE_LINE : 0) | (has_points (self) ? SOW_SAMPLE_POINT : 0) |
         (self->has_intervals ? interval : 0);
}

void
sow_series_draw_band (const SowSeries *self, const SowCanvas *canvas, const SowFrame *frame)
{
  guint n = self->points->len;

  if (!self->has_intervals || has_points (self))
    return;

  /* Out along the upper ends, and back along the lower ones. */
  for (guint i = 0; i < 2 * n; i++)
    {
      const SowPoint *point = sow_series_get_point (self, i < n ? i : 2 * n - 1 - i);
      double end = i < n ? point->interval.max : point->interval.min;

      cairo_line_to (canvas->cr, sow_scale_map (&frame->x, point->x),
                     sow_scale_map (&frame->y, isnan (end) ? point->y : end));
    }

  cairo_save (canvas->cr);
  cairo_clip (canvas->cr);
  sow_canvas_set_color (canvas, sow_palette_get_series (canvas->palette, self->look));
  cairo_paint_with_alpha (canvas->cr, SOW_BAND_STRENGTH);
  cairo_restore (canvas->cr);
}

static void
line_to (const SowCanvas *canvas, SowAnnotator *annotator, double x, double y)
{
  double from_x = x;
  double from_y = y;

  if (cairo_has_current_point (canvas->cr))
    cairo_get_current_point (canvas->cr, &from_x, &from_y);

  sow_annotator_avoid_line (annotator, from_x, from_y, x, y);
  cairo_line_to (canvas->cr, x, y);
}

static void
draw_line (const SowSeries *self,
           const SowCanvas *canvas,
           const SowFrame *frame,
           SowAnnotator *annotator)
{
  for (guint i = 0; i < self->points->len; i++)
    {
      const SowPoint *point = sow_series_get_point (self, i);
      double x = sow_scale_map (&frame->x, point->x);

      if (self->style == SOW_SERIES_STEPS && i > 0)
        line_to (canvas, annotator, x,
                 sow_scale_map (&frame->y, sow_series_get_point (self, i - 1)->y));
      line_to (canvas, annotator, x, sow_scale_map (&frame->y, point->y));
    }

  sow_draw_line (canvas, self->look);
}

static void
draw_points (const SowSeries *self,
             const SowCanvas *canvas,
             const SowFrame *frame,
             SowAnnotator *annotator)
{
  double spacing = sow_canvas_get_width (canvas) / MAX (self->points->len, 1);
  double radius = CLAMP (0.35 * spacing, 0.1 * canvas->em, 0.24 * canvas->em);

  for (guint i = 0; i < self->points->len; i++)
    {
      const SowPoint *point = sow_series_get_point (self, i);
      double x = sow_scale_map (&frame->x, point->x);
      double y = sow_scale_map (&frame->y, point->y);
      SowBox ends = { x, y - radius, x, y + radius };

      if (point->interval.min < point->interval.max)
        {
          ends.top = sow_scale_map (&frame->y, point->interval.max);
          ends.bottom = sow_scale_map (&frame->y, point->interval.min);
          sow_draw_interval (canvas, ends, 1.3 * radius,
                             sow_palette_get_series (canvas->palette, self->look));
        }

      sow_draw_point (canvas, self->look, x, y, radius);
      sow_annotator_avoid_line (annotator, x, ends.top, x, ends.bottom);
    }
}

void
sow_series_draw (const SowSeries *self,
                 const SowCanvas *canvas,
                 const SowFrame *frame,
                 SowAnnotator *annotator)
{
  if (has_line (self))
    draw_line (self, canvas, frame, annotator);
  if (has_points (self))
    draw_points (self, canvas, frame, annotator);
}

double
sow_series_measure_names (GArray *series, const SowCanvas *canvas)
{
  double width = canvas->page.right - canvas->page.left;
  double widest = 0;

  if (series->len < 2 || series->len > SOW_PALETTE_N_SERIES ||
      width < MIN_WIDTH_FOR_NAMES * canvas->em)
    return 0;

  for (guint i = 0; i < series->len; i++)
    {
      const SowSeries *self = &g_array_index (series, SowSeries, i);

      if (!has_line (self) || self->has_intervals || self->points->len == 0)
        return 0;
      widest = fmax (widest, sow_canvas_measure (canvas, self->name, SOW_TEXT_SMALL));
    }

  return ceil (MIN (widest, MAX_NAME_SHARE * width) + NAME_INDENT * canvas->em);
}

static int
compare_ends (gconstpointer a, gconstpointer b)
{
  double difference = ((const LineEnd *) a)->line_y - ((const LineEnd *) b)->line_y;

  return (difference > 0) - (difference < 0);
}

/* Sorts the names from the top, pushes them apart, and then back up into the area. */
static void
spread_names (GArray *ends, const SowCanvas *canvas)
{
  double spacing = NAME_SPACING * canvas->em;
  double limit = canvas->area.top;

  g_array_sort (ends, compare_ends);

  for (guint i = 0; i < ends->len; i++)
    {
      LineEnd *end = &g_array_index (ends, LineEnd, i);

      end->name_y = MAX (end->line_y, limit);
      limit = end->name_y + spacing;
    }

  limit = canvas->area.bottom - spacing / 4;
  for (guint i = ends->len; i-- > 0;)
    {
      LineEnd *end = &g_array_index (ends, LineEnd, i);

      end->name_y = MIN (end->name_y, limit);
      limit = end->name_y - spacing;
    }
}

void
sow_series_draw_names (GArray *series, const SowCanvas *canvas, const SowFrame *frame)
{
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (LineEnd));
  double left = canvas->area.right + NAME_INDENT * canvas->em;

  for (guint i = 0; i < series->len; i++)
    {
      const SowSeries *self = &g_array_index (series, SowSeries, i);
      const SowPoint *last = sow_series_get_point (self, self->points->len - 1);
      LineEnd end = { .series = self, .line_y = sow_scale_map (&frame->y, last->y) };

      g_array_append_val (ends, end);
    }

  spread_names (ends, canvas);

  for (guint i = 0; i < ends->len; i++)
    {
      const LineEnd *end = &g_array_index (ends, LineEnd, i);
      g_auto (SowLabel) name =
          sow_canvas_lay_out (canvas, end->series->name, SOW_TEXT_SMALL, canvas->page.right - left);

      cairo_move_to (canvas->cr, canvas->area.right - 0.3 * canvas->em, end->line_y);
      cairo_line_to (canvas->cr, left - 0.3 * canvas->em, end->name_y);
      cairo_set_line_width (canvas->cr, 1);
      sow_canvas_set_color (canvas, sow_palette_get_series (canvas->palette, end->series->look));
      cairo_stroke (canvas->cr);
      sow_canvas_show (canvas, &name, canvas->palette->ink, left, end->name_y, 0, 0.5);
    }
}
