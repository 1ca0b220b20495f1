/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "chart/kinds/sow-bar-chart.h"

#include <glib/gi18n.h>

#include "chart/drawing/sow-ruler.h"
#include "chart/drawing/sow-symbols.h"
#include "chart/sow-chart-private.h"

/* In ems. */
#define MAX_BAR_WIDTH 5

typedef struct
{
  const char *name;
  double *values;
  double *expected;
} Series;

struct _SowBarChart
{
  SowChart parent_instance;

  const char *x_title;
  SowAxis y_axis;
  guint n_groups;
  /* NULL in a histogram. */
  GPtrArray *categories;
  int first;
  guint bin_width;
  GArray *series;
  SowRange range;
  const char *expected_name;
  gboolean has_expected;
};

G_DEFINE_FINAL_TYPE (SowBarChart, sow_bar_chart, SOW_TYPE_CHART)

static const Series *
get_series (SowBarChart *self, guint index)
{
  return &g_array_index (self->series, Series, index);
}

static double
get_number (const double *numbers, guint group)
{
  return numbers != NULL ? numbers[group] : NAN;
}

static double
sow_bar_chart_measure (SowChart *chart, const SowCanvas *canvas)
{
  return sow_chart_get_usual_height (canvas);
}

static void
sow_bar_chart_fill_legend (SowChart *chart, SowLegend *legend)
{
  SowBarChart *self = SOW_BAR_CHART (chart);

  for (guint i = 0; i < self->series->len; i++)
    if (*get_series (self, i)->name != '\0')
      sow_legend_add (legend, SOW_SAMPLE_BAR, i, get_series (self, i)->name);

  if (self->has_expected)
    sow_legend_add (legend, SOW_SAMPLE_EXACT, 0, self->expected_name);
}

static void
draw_x_axis (SowBarChart *self, const SowCanvas *canvas)
{
  SowAxis bins = { self->x_title, SOW_UNIT_COUNT, FALSE, self->first - 0.5,
                   self->first - 0.5 + (double) self->n_groups * self->bin_width };

  if (self->categories != NULL)
    sow_ruler_draw_names (canvas, self->x_title, (const char *const *) self->categories->pdata,
                          self->n_groups);
  else
    sow_ruler_draw_below (canvas, &bins, SOW_RANGE_EMPTY, SOW_RULER_PLAIN);
}

static void
draw_group (SowBarChart *self, const SowCanvas *canvas, const SowFrame *frame, guint group)
{
  guint n_series = self->series->len;
  double room = sow_canvas_get_width (canvas) / self->n_groups * (self->categories ? 0.72 : 0.86);
  double width = MIN (room / n_series, MAX_BAR_WIDTH * canvas->em);

  for (guint i = 0; i < n_series; i++)
    {
      const Series *series = get_series (self, i);
      double left = sow_scale_map (&frame->x, group) + width * (i - n_series / 2.0);
      double expected = get_number (series->expected, group);
      /* Where nothing was measured, the expected values are the bars. */
      double value = series->values != NULL ? series->values[group] : expected;

      if (value > 0)
        sow_draw_bar (
            canvas, i,
            &(SowBox){ left, sow_scale_map (&frame->y, value), left + width, frame->y.from });
      if (series->values != NULL && (expected > 0 || (expected == 0 && value > 0)))
        sow_draw_exact (canvas, left + width / 2, sow_scale_map (&frame->y, expected),
                        CLAMP (width / 2, 0.15 * canvas->em, 0.42 * canvas->em));
    }
}

static SowFrame
sow_bar_chart_draw (SowChart *chart, SowCanvas *canvas)
{
  SowBarChart *self = SOW_BAR_CHART (chart);
  SowBox *area = &canvas->area;
  SowFrame frame;

  area->bottom -= sow_ruler_get_depth (canvas, self->x_title);
  frame.y = sow_ruler_draw_left (canvas, &self->y_axis, self->range,
                                 SOW_RULER_GRID | SOW_RULER_ROUND_ENDS);
  frame.x = sow_scale_for_cells (self->n_groups, area->left, area->right);
  draw_x_axis (self, canvas);

  for (guint group = 0; group < self->n_groups; group++)
    draw_group (self, canvas, &frame, group);

  return (SowFrame){ frame.x, sow_scale_for_cells (1, area->top, area->bottom) };
}

static guint
sow_bar_chart_count_rows (SowChart *chart)
{
  return 1;
}

static guint
sow_bar_chart_count_columns (SowChart *chart, guint row)
{
  return SOW_BAR_CHART (chart)->n_groups;
}

static char *
name_group (SowBarChart *self, guint group)
{
  int from = self->first + (int) (group * self->bin_width);

  if (self->categories != NULL)
    return g_strdup (self->categories->pdata[group]);
  if (self->bin_width == 1)
    return g_strdup_printf ("%d", from);

  return g_strdup_printf ("%d–%d", from, from + (int) self->bin_width - 1);
}

static void
sow_bar_chart_describe (SowChart *chart, SowSpot spot, GString *text)
{
  SowBarChart *self = SOW_BAR_CHART (chart);
  g_autofree char *group = name_group (self, spot.column);
  SowUnit unit = self->y_axis.unit;

  if (*self->x_title != '\0')
    g_string_printf (text, _ ("%s: %s"), self->x_title, group);
  else
    sow_chart_say (text, group);

  for (guint i = 0; i < self->series->len; i++)
    {
      const Series *series = get_series (self, i);
      const char *name = *series->name != '\0' ? series->name : self->y_axis.title;

      sow_chart_say_value (text, name, unit, get_number (series->values, spot.column), 2);
      sow_chart_say_value (text, series->values != NULL ? self->expected_name : name, unit,
                           get_number (series->expected, spot.column), 2);
    }
}

static void
sow_bar_chart_finalize (GObject *object)
{
  SowBarChart *self = SOW_BAR_CHART (object);

  g_clear_pointer (&self->categories, g_ptr_array_unref);
  g_array_unref (self->series);

  G_OBJECT_CLASS (sow_bar_chart_parent_class)->finalize (object);
}

static void
sow_bar_chart_class_init (SowBarChartClass *klass)
{
  SowChartClass *chart_class = SOW_CHART_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_bar_chart_finalize;
  chart_class->measure = sow_bar_chart_measure;
  chart_class->fill_legend = sow_bar_chart_fill_legend;
  chart_class->draw = sow_bar_chart_draw;
  chart_class->count_rows = sow_bar_chart_count_rows;
  chart_class->count_columns = sow_bar_chart_count_columns;
  chart_class->describe = sow_bar_chart_describe;
}

static void
clear_series (gpointer data)
{
  Series *series = data;

  g_free (series->values);
  g_free (series->expected);
}

static void
sow_bar_chart_init (SowBarChart *self)
{
  self->series = g_array_new (FALSE, FALSE, sizeof (Series));
  g_array_set_clear_func (self->series, clear_series);
  self->expected_name = _ ("Exact");
}

SowBarChart *
sow_bar_chart_new_histogram (const char *title,
                             const char *x_title,
                             int first,
                             guint bin_width,
                             guint n_bins,
                             const SowAxis *y_axis)
{
  SowBarChart *self = sow_chart_new (SOW_TYPE_BAR_CHART, title);

  self->x_title = sow_chart_keep (self, x_title);
  self->y_axis = sow_chart_keep_axis (self, y_axis);
  self->first = first;
  self->bin_width = bin_width;
  self->n_groups = n_bins;

  return self;
}

SowBarChart *
sow_bar_chart_new (const char *title,
                   const char *x_title,
                   const char *const *categories,
                   const SowAxis *y_axis)
{
  SowBarChart *self = sow_bar_chart_new_histogram (title, x_title, 0, 1, 0, y_axis);

  self->categories = sow_chart_keep_all (self, categories);
  self->n_groups = self->categories->len;

  return self;
}

void
sow_bar_chart_add_series (SowBarChart *self,
                          const char *name,
                          const double *values,
                          const double *expected)
{
  gsize size = self->n_groups * sizeof (double);
  Series series = { sow_chart_keep (self, name), g_memdup2 (values, size),
                    g_memdup2 (expected, size) };

  g_array_append_val (self->series, series);

  for (guint group = 0; group < self->n_groups; group++)
    {
      sow_range_include (&self->range, get_number (values, group));
      sow_range_include (&self->range, get_number (expected, group));
      self->has_expected |= values != NULL && !isnan (get_number (expected, group));
    }
}

void
sow_bar_chart_set_expected_name (SowBarChart *self, const char *name)
{
  self->expected_name = sow_chart_keep (self, name);
}
