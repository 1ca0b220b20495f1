/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "chart/kinds/sow-plot.h"

#include "chart/drawing/sow-ruler.h"
#include "chart/kinds/sow-series.h"
#include "chart/sow-chart-private.h"

/* In ems. */
#define RING_RADIUS 0.55

/* More labels than this hide the data that they explain. */
#define MAX_MARK_LABELS 8
/* How far beyond the axes, in pixels, pointing still finds a point. */
#define POINTING_MARGIN 12
/* Pointing goes chiefly by how far along the data one is, and less by the height. */
#define HEIGHT_WEIGHT 0.2

struct _SowPlot
{
  SowChart parent_instance;

  SowAxis x_axis;
  SowAxis y_axis;
  SowRange x_range;
  SowRange y_range;
  GArray *series;
  /* Both hold SowPoints, whose notes are their labels. */
  GArray *references;
  GArray *marks;
};

G_DEFINE_FINAL_TYPE (SowPlot, sow_plot, SOW_TYPE_CHART)

static SowSeries *
get_series (SowPlot *self, guint number)
{
  return &g_array_index (self->series, SowSeries, number);
}

static SowBox
get_box_at (const SowFrame *frame, const SowPoint *point, double radius)
{
  return sow_box_around (sow_scale_map (&frame->x, point->x), sow_scale_map (&frame->y, point->y),
                         radius);
}

static double
sow_plot_measure (SowChart *chart, const SowCanvas *canvas)
{
  return sow_chart_get_usual_height (canvas);
}

static void
sow_plot_fill_legend (SowChart *chart, SowLegend *legend)
{
  SowPlot *self = SOW_PLOT (chart);

  if (sow_series_measure_names (self->series, legend->canvas) > 0)
    return;

  for (guint i = 0; i < self->series->len; i++)
    {
      const SowSeries *series = get_series (self, i);

      if (*series->name != '\0' && series->points->len > 0)
        sow_legend_add (legend, sow_series_get_sample (series), series->look, series->name);
    }
}

static void
draw_data (SowPlot *self, const SowCanvas *canvas, const SowFrame *frame, SowAnnotator *annotator)
{
  SowBox bounds = canvas->area;

  bounds.top -= 0.4 * canvas->em;
  bounds.bottom += 0.4 * canvas->em;
  cairo_save (canvas->cr);
  sow_canvas_add_box (canvas, &bounds);
  cairo_clip (canvas->cr);

  for (guint i = 0; i < self->series->len; i++)
    sow_series_draw_band (get_series (self, i), canvas, frame);

  for (guint i = 0; i < self->references->len; i++)
    {
      double y = sow_scale_map (&frame->y, g_array_index (self->references, SowPoint, i).y);

      sow_canvas_rule (canvas, (SowBox){ bounds.left, y, bounds.right, y }, canvas->palette->ink,
                       TRUE);
    }

  for (guint i = 0; i < self->series->len; i++)
    sow_series_draw (get_series (self, i), canvas, frame, annotator);

  cairo_restore (canvas->cr);
}

static void
draw_marks (SowPlot *self, const SowCanvas *canvas, const SowFrame *frame, SowAnnotator *annotator)
{
  double radius = RING_RADIUS * canvas->em;

  for (guint i = 0; i < self->marks->len; i++)
    {
      SowBox ring = get_box_at (frame, &g_array_index (self->marks, SowPoint, i), radius);

      cairo_arc (canvas->cr, ring.left + radius, ring.top + radius, radius - 1, 0, 2 * G_PI);
      cairo_set_line_width (canvas->cr, 0.12 * canvas->em);
      sow_canvas_set_color (canvas, canvas->palette->ink);
      cairo_stroke (canvas->cr);
      sow_annotator_reserve (annotator, &ring);
    }

  for (guint i = 0; i < MIN (self->marks->len, MAX_MARK_LABELS); i++)
    {
      const SowPoint *mark = &g_array_index (self->marks, SowPoint, i);
      SowBox ring = get_box_at (frame, mark, radius);

      sow_annotator_label_box (annotator, &ring, mark->note);
    }
}

static SowFrame
sow_plot_draw (SowChart *chart, SowCanvas *canvas)
{
  SowPlot *self = SOW_PLOT (chart);
  double names_width = sow_series_measure_names (self->series, canvas);
  g_autoptr (SowAnnotator) annotator = NULL;
  SowFrame frame;

  canvas->area.right -= names_width;
  canvas->area.bottom -= sow_ruler_get_depth (canvas, self->x_axis.title);
  frame.y = sow_ruler_draw_left (canvas, &self->y_axis, self->y_range,
                                 SOW_RULER_GRID | SOW_RULER_ROUND_ENDS);
  frame.x = sow_ruler_draw_below (canvas, &self->x_axis, self->x_range, SOW_RULER_INSET);

  annotator = sow_annotator_new (canvas);
  draw_data (self, canvas, &frame, annotator);
  draw_marks (self, canvas, &frame, annotator);

  for (guint i = 0; i < self->references->len; i++)
    {
      const SowPoint *reference = &g_array_index (self->references, SowPoint, i);

      sow_annotator_label_level (annotator, sow_scale_map (&frame.y, reference->y),
                                 reference->note);
    }

  if (names_width > 0)
    sow_series_draw_names (self->series, canvas, &frame);

  return frame;
}

static guint
sow_plot_count_rows (SowChart *chart)
{
  return SOW_PLOT (chart)->series->len;
}

static guint
sow_plot_count_columns (SowChart *chart, guint row)
{
  return get_series (SOW_PLOT (chart), row)->points->len;
}

static SowBox
sow_plot_locate (SowChart *chart, const SowFrame *frame, SowSpot spot)
{
  const SowSeries *series = get_series (SOW_PLOT (chart), spot.row);
  SowBox point = get_box_at (frame, sow_series_get_point (series, spot.column), 0);
  SowBox bounds = sow_frame_get_box (frame);

  return sow_box_around (CLAMP (point.left, bounds.left, bounds.right),
                         CLAMP (point.top, bounds.top, bounds.bottom), 0);
}

static SowSpot
sow_plot_pick (SowChart *chart, const SowFrame *frame, double x, double y)
{
  SowBox bounds = sow_frame_get_box (frame);
  SowBox pointer = sow_box_around (x, y, POINTING_MARGIN);
  SowSpot nearest = { -1, -1 };
  double least = INFINITY;

  if (!sow_box_overlaps (&bounds, &pointer))
    return nearest;

  for (int row = 0; row < (int) sow_plot_count_rows (chart); row++)
    for (int column = 0; column < (int) sow_plot_count_columns (chart, row); column++)
      {
        SowBox point = get_box_at (
            frame, sow_series_get_point (get_series (SOW_PLOT (chart), row), column), 0);
        double distance = hypot (point.left - x, HEIGHT_WEIGHT * (point.top - y));

        if (distance < least)
          {
            least = distance;
            nearest = (SowSpot){ column, row };
          }
      }

  return nearest;
}

static void
sow_plot_describe (SowChart *chart, SowSpot spot, GString *text)
{
  SowPlot *self = SOW_PLOT (chart);
  const SowSeries *series = get_series (self, spot.row);
  const SowPoint *point = sow_series_get_point (series, spot.column);

  sow_chart_say (text, series->name);
  sow_chart_say_value (text, self->x_axis.title, self->x_axis.unit, point->x, 2);
  sow_chart_say_estimate (text, &self->y_axis, point->y, point->interval);
  sow_chart_say (text, point->note);

  for (guint i = 0; i < self->marks->len; i++)
    {
      const SowPoint *mark = &g_array_index (self->marks, SowPoint, i);

      if (mark->x == point->x && mark->y == point->y)
        sow_chart_say (text, mark->note);
    }
}

static void
sow_plot_finalize (GObject *object)
{
  SowPlot *self = SOW_PLOT (object);

  for (guint i = 0; i < self->series->len; i++)
    g_array_unref (get_series (self, i)->points);
  g_array_unref (self->series);
  g_array_unref (self->references);
  g_array_unref (self->marks);

  G_OBJECT_CLASS (sow_plot_parent_class)->finalize (object);
}

static void
sow_plot_class_init (SowPlotClass *klass)
{
  SowChartClass *chart_class = SOW_CHART_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_plot_finalize;
  chart_class->measure = sow_plot_measure;
  chart_class->fill_legend = sow_plot_fill_legend;
  chart_class->draw = sow_plot_draw;
  chart_class->count_rows = sow_plot_count_rows;
  chart_class->count_columns = sow_plot_count_columns;
  chart_class->pick = sow_plot_pick;
  chart_class->locate = sow_plot_locate;
  chart_class->describe = sow_plot_describe;
}

static void
sow_plot_init (SowPlot *self)
{
  self->x_range = SOW_RANGE_EMPTY;
  self->y_range = SOW_RANGE_EMPTY;
  self->series = g_array_new (FALSE, FALSE, sizeof (SowSeries));
  self->references = g_array_new (FALSE, FALSE, sizeof (SowPoint));
  self->marks = g_array_new (FALSE, FALSE, sizeof (SowPoint));
}

SowPlot *
sow_plot_new (const char *title, const SowAxis *x_axis, const SowAxis *y_axis)
{
  SowPlot *self = sow_chart_new (SOW_TYPE_PLOT, title);

  self->x_axis = sow_chart_keep_axis (self, x_axis);
  self->y_axis = sow_chart_keep_axis (self, y_axis);
  return self;
}

guint
sow_plot_add_series (SowPlot *self, const char *name, SowSeriesStyle style)
{
  SowSeries series = { self->series->len, sow_chart_keep (self, name), style,
                       g_array_new (FALSE, FALSE, sizeof (SowPoint)), FALSE };

  g_array_append_val (self->series, series);
  return self->series->len - 1;
}

void
sow_plot_set_look (SowPlot *self, guint series, guint look)
{
  g_return_if_fail (series < self->series->len);

  get_series (self, series)->look = look;
}

/* Adds @point to one of the plot's arrays, and makes room for it on the axes. */
static void
add_to (SowPlot *self, GArray *points, SowPoint point)
{
  if (isnan (point.y))
    return;

  point.note = sow_chart_keep (self, point.note);
  g_array_append_val (points, point);

  sow_range_include (&self->x_range, point.x);
  sow_range_include (&self->y_range, point.y);
  sow_range_include (&self->y_range, point.interval.min);
  sow_range_include (&self->y_range, point.interval.max);
}

void
sow_plot_add_point (SowPlot *self, guint series, double x, double y)
{
  sow_plot_add_estimate (self, series, x, y, NAN, NAN);
}

void
sow_plot_add_estimate (SowPlot *self, guint series, double x, double y, double low, double high)
{
  g_return_if_fail (series < self->series->len);

  add_to (self, get_series (self, series)->points, (SowPoint){ x, y, { low, high }, NULL });
  get_series (self, series)->has_intervals |= low <= high;
}

void
sow_plot_add_note (SowPlot *self, guint series, const char *note)
{
  GArray *points = get_series (self, series)->points;

  if (points->len > 0)
    g_array_index (points, SowPoint, points->len - 1).note = sow_chart_keep (self, note);
}

void
sow_plot_add_reference (SowPlot *self, double y, const char *label)
{
  add_to (self, self->references, (SowPoint){ NAN, y, { NAN, NAN }, label });
}

void
sow_plot_add_mark (SowPlot *self, double x, double y, const char *label)
{
  add_to (self, self->marks, (SowPoint){ x, y, { NAN, NAN }, label });
}
