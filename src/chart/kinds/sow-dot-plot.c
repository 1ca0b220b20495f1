/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "chart/kinds/sow-dot-plot.h"

#include <glib/gi18n.h>

#include "chart/drawing/sow-ruler.h"
#include "chart/drawing/sow-symbols.h"
#include "chart/sow-chart-private.h"

/* In ems: a group's height, the part of it that its heading takes, and the dots' width. */
#define GROUP_HEIGHT 12.5
#define HEADING_HEIGHT 2.2
#define MAX_DOT_SIZE 1.15
#define MIN_DOT_SIZE 0.75

/* A description names no more of the dots that share a value. */
#define MAX_NAMES 8

typedef struct
{
  const char *name;
  /* SowDot items by rising value, and the place of the first with each value. */
  GArray *dots;
  GArray *firsts;
  double mean;
} Group;

struct _SowDotPlot
{
  SowChart parent_instance;

  SowAxis axis;
  SowRange range;
  GArray *groups;
};

G_DEFINE_FINAL_TYPE (SowDotPlot, sow_dot_plot, SOW_TYPE_CHART)

static const Group *
get_group (gpointer self, guint index)
{
  return &g_array_index (SOW_DOT_PLOT (self)->groups, Group, index);
}

static double
get_value (const Group *group, guint index)
{
  return g_array_index (group->dots, SowDot, index).value;
}

static double
get_spot_value (const Group *group, guint column)
{
  return get_value (group, g_array_index (group->firsts, guint, column));
}

/* How many dots of this @size, from number @first on, would touch that one. */
static guint
count_stack (const Group *group, const SowScale *x, guint first, double size)
{
  double reach = sow_scale_map (x, get_value (group, first)) + size;
  guint end = first + 1;

  while (end < group->dots->len && sow_scale_map (x, get_value (group, end)) < reach)
    end++;

  return end - first;
}

static guint
find_tallest_stack (SowDotPlot *self, const SowScale *x, double size)
{
  guint tallest = 1;

  for (guint row = 0; row < self->groups->len; row++)
    for (guint first = 0, count; first < get_group (self, row)->dots->len; first += count)
      {
        count = count_stack (get_group (self, row), x, first, size);
        tallest = MAX (tallest, count);
      }

  return tallest;
}

static void
draw_heading (const Group *group, const SowCanvas *canvas, const SowScale *x, SowBox band)
{
  g_autofree char *mean = sow_unit_format (SOW_UNIT_NUMBER, group->mean, 1);
  /* Translators: the name of a group of values, and their mean. */
  g_autofree char *text = g_strdup_printf (_ ("%s: mean %s"), group->name, mean);
  g_auto (SowLabel) label =
      sow_canvas_lay_out (canvas, text, SOW_TEXT_BOLD, band.right - band.left);
  double place = sow_scale_map (x, group->mean);
  double below = band.top + HEADING_HEIGHT * canvas->em;

  sow_canvas_rule (canvas, (SowBox){ band.left, band.bottom, band.right, band.bottom },
                   canvas->palette->faint_ink, FALSE);
  sow_canvas_rule (canvas, (SowBox){ place, below, place, band.bottom }, canvas->palette->ink,
                   TRUE);
  sow_canvas_show (canvas, &label, canvas->palette->ink, place, below, 0.5, 1);
}

static double
sow_dot_plot_measure (SowChart *chart, const SowCanvas *canvas)
{
  SowDotPlot *self = SOW_DOT_PLOT (chart);

  return self->groups->len * GROUP_HEIGHT * canvas->em +
         sow_ruler_get_depth (canvas, self->axis.title);
}

/* Each group has its own heading. */
static void
sow_dot_plot_fill_legend (SowChart *chart, SowLegend *legend)
{
}

static SowFrame
sow_dot_plot_draw (SowChart *chart, SowCanvas *canvas)
{
  SowDotPlot *self = SOW_DOT_PLOT (chart);
  SowBox *area = &canvas->area;
  double room = (GROUP_HEIGHT - HEADING_HEIGHT) * canvas->em;
  double size = MAX_DOT_SIZE * canvas->em, pitch;
  SowFrame frame;

  area->bottom -= sow_ruler_get_depth (canvas, self->axis.title);
  frame.x = sow_ruler_draw_below (canvas, &self->axis, self->range,
                                  SOW_RULER_ROUND_ENDS | SOW_RULER_INSET);
  frame.y = sow_scale_for_cells (self->groups->len, area->top, area->bottom);

  /* The dots shrink until neighbouring whole numbers are apart and the tallest stack fits. Where
   * even the smallest are too large, stacks merge and their dots overlap. */
  size = CLAMP (0.99 * (sow_scale_map (&frame.x, 1) - sow_scale_map (&frame.x, 0)),
                MIN_DOT_SIZE * canvas->em, size);
  while (size > MIN_DOT_SIZE * canvas->em &&
         find_tallest_stack (self, &frame.x, size) * size > room)
    size *= 0.9;
  pitch = MIN (size, room / find_tallest_stack (self, &frame.x, size));

  for (guint row = 0; row < self->groups->len; row++)
    {
      const Group *group = get_group (self, row);
      SowBox band = { area->left, sow_scale_map (&frame.y, row - 0.5), area->right,
                      sow_scale_map (&frame.y, row + 0.5) };

      draw_heading (group, canvas, &frame.x, band);
      for (guint first = 0, count; first < group->dots->len; first += count)
        {
          double middle;

          count = count_stack (group, &frame.x, first, size);
          middle = (get_value (group, first) + get_value (group, first + count - 1)) / 2;
          for (guint i = 0; i < count; i++)
            sow_draw_point (canvas, row, sow_scale_map (&frame.x, middle),
                            band.bottom - 1 - size / 2 - i * pitch, 0.42 * size);
        }
    }

  return frame;
}

static guint
sow_dot_plot_count_rows (SowChart *chart)
{
  return SOW_DOT_PLOT (chart)->groups->len;
}

static guint
sow_dot_plot_count_columns (SowChart *chart, guint row)
{
  return get_group (chart, row)->firsts->len;
}

static SowSpot
sow_dot_plot_pick (SowChart *chart, const SowFrame *frame, double x, double y)
{
  SowSpot spot = { 0, sow_scale_find_cell (&frame->y, y) };
  const Group *group;

  if (spot.row < 0 || spot.row >= (int) sow_dot_plot_count_rows (chart))
    return spot;

  group = get_group (chart, spot.row);
  while (spot.column + 1 < (int) group->firsts->len &&
         sow_scale_map (&frame->x, (get_spot_value (group, spot.column) +
                                    get_spot_value (group, spot.column + 1)) /
                                       2) < x)
    spot.column++;

  return spot;
}

static SowBox
sow_dot_plot_locate (SowChart *chart, const SowFrame *frame, SowSpot spot)
{
  return sow_box_around (
      sow_scale_map (&frame->x, get_spot_value (get_group (chart, spot.row), spot.column)),
      sow_scale_map (&frame->y, spot.row + 0.5 - MAX_DOT_SIZE / GROUP_HEIGHT / 2), 0);
}

static void
sow_dot_plot_describe (SowChart *chart, SowSpot spot, GString *text)
{
  const SowAxis *axis = &SOW_DOT_PLOT (chart)->axis;
  const Group *group = get_group (chart, spot.row);
  guint first = g_array_index (group->firsts, guint, spot.column);
  double value = get_value (group, first);

  sow_chart_say (text, group->name);
  sow_chart_say_value (text, axis->title, axis->unit, value, 2);
  for (guint i = first; i < group->dots->len && i <= first + MAX_NAMES; i++)
    if (get_value (group, i) == value)
      sow_chart_say (text,
                     i < first + MAX_NAMES ? g_array_index (group->dots, SowDot, i).name : "…");
}

static void
sow_dot_plot_finalize (GObject *object)
{
  g_array_unref (SOW_DOT_PLOT (object)->groups);

  G_OBJECT_CLASS (sow_dot_plot_parent_class)->finalize (object);
}

static void
sow_dot_plot_class_init (SowDotPlotClass *klass)
{
  SowChartClass *chart_class = SOW_CHART_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_dot_plot_finalize;
  chart_class->measure = sow_dot_plot_measure;
  chart_class->fill_legend = sow_dot_plot_fill_legend;
  chart_class->draw = sow_dot_plot_draw;
  chart_class->count_rows = sow_dot_plot_count_rows;
  chart_class->count_columns = sow_dot_plot_count_columns;
  chart_class->pick = sow_dot_plot_pick;
  chart_class->locate = sow_dot_plot_locate;
  chart_class->describe = sow_dot_plot_describe;
}

static void
clear_group (gpointer data)
{
  Group *group = data;

  g_array_unref (group->dots);
  g_array_unref (group->firsts);
}

static void
sow_dot_plot_init (SowDotPlot *self)
{
  self->range = SOW_RANGE_EMPTY;
  self->groups = g_array_new (FALSE, FALSE, sizeof (Group));
  g_array_set_clear_func (self->groups, clear_group);
}

SowDotPlot *
sow_dot_plot_new (const char *title, const SowAxis *axis)
{
  SowDotPlot *self = sow_chart_new (SOW_TYPE_DOT_PLOT, title);

  self->axis = sow_chart_keep_axis (self, axis);

  return self;
}

static int
compare_dots (gconstpointer a, gconstpointer b)
{
  double difference = ((const SowDot *) a)->value - ((const SowDot *) b)->value;

  return (difference > 0) - (difference < 0);
}

void
sow_dot_plot_add_group (SowDotPlot *self, const char *name, const SowDot *dots, guint n_dots)
{
  Group group = {
    .name = sow_chart_keep (self, name),
    .dots = g_array_new (FALSE, FALSE, sizeof (SowDot)),
    .firsts = g_array_new (FALSE, FALSE, sizeof (guint)),
  };

  for (guint i = 0; i < n_dots; i++)
    {
      SowDot dot = { sow_chart_keep (self, dots[i].name), dots[i].value };

      g_array_append_val (group.dots, dot);
      sow_range_include (&self->range, dot.value);
      group.mean += dot.value / n_dots;
    }

  g_array_sort (group.dots, compare_dots);
  for (guint i = 0; i < n_dots; i++)
    if (i == 0 || get_value (&group, i) != get_value (&group, i - 1))
      g_array_append_val (group.firsts, i);

  g_array_append_val (self->groups, group);
}
