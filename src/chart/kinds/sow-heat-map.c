/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "chart/kinds/sow-heat-map.h"

#include <glib/gi18n.h>

#include "chart/drawing/sow-ruler.h"
#include "chart/sow-chart-private.h"

/* In ems. */
#define HEADER_HEIGHT 1.6
#define MIN_ROW_HEIGHT 1.45
#define MAX_ROW_HEIGHT 2.8
#define MAX_CELL_WIDTH 10
#define MAX_NAME_WIDTH 20
#define LEGEND_GAP 1.2
#define LEGEND_HEIGHT 0.8
#define LEGEND_WIDTH 20
#define GAP 0.5

#define MAX_NAME_SHARE 0.36
#define N_LEGEND_SHADES 41
/* The strongest shade stands for a multiple of this distance from 50%. */
#define REACH_STEP 0.05

struct _SowHeatMap
{
  SowChart parent_instance;

  const char *legend_title;
  GPtrArray *names;
  double *rates;
  double reach;
};

/* How the grid fits a width. Where the columns are too narrow for names they go by number, as in
 * a league's cross table. */
typedef struct
{
  gboolean numbered;
  double number_width;
  double name_width;
  double cell_width;
  double cell_height;
  /* The decimals of the rates in the cells, or -1 if there is no room for them. */
  int decimals;
} Plan;

G_DEFINE_FINAL_TYPE (SowHeatMap, sow_heat_map, SOW_TYPE_CHART)

static char *
format_rate (double rate, int decimals)
{
  return decimals > 0 ? sow_unit_format (SOW_UNIT_PERCENT, rate, decimals)
                      : sow_unit_format (SOW_UNIT_NUMBER, 100 * rate, 0);
}

static Plan
make_plan (SowHeatMap *self, const SowCanvas *canvas)
{
  guint n = MAX (self->names->len, 1);
  double em = canvas->em;
  double width = canvas->page.right - canvas->page.left;
  double widest = 0;
  Plan plan = { 0 };

  for (guint i = 0; i < self->names->len; i++)
    widest = fmax (widest, sow_canvas_measure (canvas, self->names->pdata[i], SOW_TEXT_SMALL));

  plan.name_width = fmin (widest, MIN (MAX_NAME_SHARE * width, MAX_NAME_WIDTH * em)) + GAP * em;
  plan.numbered = widest + GAP * em > MIN ((width - plan.name_width) / n, MAX_CELL_WIDTH * em);
  if (plan.numbered)
    {
      g_autofree char *last = g_strdup_printf ("%u", n);

      plan.number_width = sow_canvas_measure (canvas, last, SOW_TEXT_SMALL) + GAP * em;
    }

  plan.cell_width = MIN ((width - plan.name_width - plan.number_width) / n, MAX_CELL_WIDTH * em);
  plan.cell_height = round (CLAMP (plan.cell_width, MIN_ROW_HEIGHT * em, MAX_ROW_HEIGHT * em));

  for (plan.decimals = 1; plan.decimals >= 0; plan.decimals--)
    {
      g_autofree char *longest = format_rate (1, plan.decimals);

      if (sow_canvas_measure (canvas, longest, SOW_TEXT_SMALL) + 2 <= plan.cell_width)
        break;
    }

  return plan;
}

static guint32
get_shade (SowHeatMap *self, const SowPalette *palette, double rate)
{
  /* The curve keeps close matches apart when a few are lopsided. */
  return sow_palette_tint (palette, palette->series[rate < 0.5],
                           0.04 + 0.96 * pow (fabs (rate - 0.5) / self->reach, 0.7));
}

static double
sow_heat_map_get_print_width (SowChart *chart)
{
  return MAX_NAME_WIDTH + MIN_ROW_HEIGHT * SOW_HEAT_MAP (chart)->names->len;
}

static double
get_legend_depth (SowHeatMap *self, const SowCanvas *canvas)
{
  return round ((LEGEND_GAP + LEGEND_HEIGHT) * canvas->em) +
         sow_ruler_get_depth (canvas, self->legend_title);
}

static double
sow_heat_map_measure (SowChart *chart, const SowCanvas *canvas)
{
  SowHeatMap *self = SOW_HEAT_MAP (chart);

  return round (HEADER_HEIGHT * canvas->em) +
         make_plan (self, canvas).cell_height * MAX (self->names->len, 1) +
         get_legend_depth (self, canvas);
}

static void
sow_heat_map_fill_legend (SowChart *chart, SowLegend *legend)
{
  SowHeatMap *self = SOW_HEAT_MAP (chart);

  if (make_plan (self, legend->canvas).decimals < 0)
    sow_legend_add (legend, SOW_SAMPLE_SWATCH | SOW_SAMPLE_DOT,
                    get_shade (self, legend->canvas->palette, 0.5 + self->reach / 2),
                    _ ("The row wins more often than the column"));
}

static void
show_small (const SowCanvas *canvas,
            const char *text,
            guint32 color,
            double x,
            double y,
            double align)
{
  g_auto (SowLabel) label = sow_canvas_lay_out (canvas, text, SOW_TEXT_SMALL, INFINITY);

  sow_canvas_show (canvas, &label, color, x, y, align, 0.5);
}

static void
draw_headings (SowHeatMap *self, const SowCanvas *canvas, const Plan *plan, const SowFrame *frame)
{
  const SowPalette *palette = canvas->palette;
  double gap = GAP * canvas->em;
  double top = frame->y.from - HEADER_HEIGHT * canvas->em / 2;
  guint stride = 1;

  if (plan->numbered && plan->cell_width < plan->number_width - gap / 2)
    stride = 5 * (guint) ceil ((plan->number_width + gap) / plan->cell_width / 5);

  for (guint i = 0; i < self->names->len; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u", i + 1);
      g_auto (SowLabel) name = sow_canvas_lay_out (canvas, self->names->pdata[i], SOW_TEXT_SMALL,
                                                   plan->name_width - gap);
      double x = sow_scale_map (&frame->x, i);
      double y = sow_scale_map (&frame->y, i);

      sow_canvas_show (canvas, &name, palette->ink, frame->x.from - plan->number_width - gap, y, 1,
                       0.5);

      if (!plan->numbered)
        sow_canvas_show (canvas, &name, palette->ink, x, top, 0.5, 0.5);
      else
        show_small (canvas, number, palette->faint_ink, frame->x.from - gap, y, 1);

      if (plan->numbered && (i + 1) % stride == 0)
        show_small (canvas, number, palette->faint_ink, x, top, 0.5);
    }
}

static void
draw_cell (SowHeatMap *self, const SowCanvas *canvas, const Plan *plan, SowBox box, double rate)
{
  double x = (box.left + box.right) / 2;
  double y = (box.top + box.bottom) / 2;
  double seam = plan->cell_width > 0.6 * canvas->em ? 1 : 0;
  guint32 shade = isnan (rate) ? canvas->palette->grid : get_shade (self, canvas->palette, rate);

  box = (SowBox){ round (box.left), round (box.top), round (box.right) - seam,
                  round (box.bottom) - seam };
  sow_canvas_fill_box (canvas, &box, shade);

  if (!isnan (rate) && plan->decimals >= 0)
    {
      g_autofree char *text = format_rate (rate, plan->decimals);

      show_small (canvas, text, sow_palette_get_ink_on (shade), x, y, 0.5);
    }
  else if (rate > 0.5)
    {
      SowBox dot = sow_box_around (round (x), round (y), MIN (1, plan->cell_width / 6));

      sow_canvas_fill_box (canvas, &dot, sow_palette_get_ink_on (shade));
    }
}

static void
draw_legend (SowHeatMap *self, SowCanvas *canvas, double middle)
{
  SowAxis axis = { self->legend_title, SOW_UNIT_PERCENT, FALSE, 0.5 - self->reach,
                   0.5 + self->reach };
  SowBox *area = &canvas->area;
  double width = MIN (LEGEND_WIDTH * canvas->em, sow_canvas_get_width (canvas) - 2 * canvas->em);

  area->top = area->bottom + round (LEGEND_GAP * canvas->em);
  area->bottom = area->top + round (LEGEND_HEIGHT * canvas->em);
  area->left = MIN (middle - width / 2, area->right - canvas->em - width);
  area->right = area->left + width;

  for (guint i = 0; i < N_LEGEND_SHADES; i++)
    {
      SowBox rest = *area;

      rest.left += width * i / N_LEGEND_SHADES;
      sow_canvas_fill_box (canvas, &rest,
                           get_shade (self, canvas->palette,
                                      axis.min + 2 * self->reach * i / (N_LEGEND_SHADES - 1)));
    }

  sow_ruler_draw_below (canvas, &axis, SOW_RANGE_EMPTY, SOW_RULER_PLAIN);
}

static SowFrame
sow_heat_map_draw (SowChart *chart, SowCanvas *canvas)
{
  SowHeatMap *self = SOW_HEAT_MAP (chart);
  Plan plan = make_plan (self, canvas);
  SowBox *area = &canvas->area;
  guint n = self->names->len;
  double headings = plan.name_width + plan.number_width;
  double spare = sow_canvas_get_width (canvas) - headings - n * plan.cell_width;
  double left = area->left + spare / 2 + headings;
  SowFrame frame;

  area->top += round (HEADER_HEIGHT * canvas->em);
  area->bottom -= get_legend_depth (self, canvas);
  frame.x = sow_scale_for_cells (n, left, left + MAX (n, 1) * plan.cell_width);
  frame.y = sow_scale_for_cells (n, area->top, area->bottom);

  draw_headings (self, canvas, &plan, &frame);
  for (guint row = 0; row < n; row++)
    for (guint column = 0; column < n; column++)
      draw_cell (self, canvas, &plan, sow_frame_get_cell (&frame, column, row),
                 self->rates[row * n + column]);
  draw_legend (self, canvas, (frame.x.from + frame.x.to) / 2);

  return frame;
}

static guint
sow_heat_map_count_rows (SowChart *chart)
{
  return SOW_HEAT_MAP (chart)->names->len;
}

static guint
sow_heat_map_count_columns (SowChart *chart, guint row)
{
  return SOW_HEAT_MAP (chart)->names->len;
}

/* Keeps a right-to-left name from reordering the sentence around it. */
static char *
isolate (const char *name)
{
  GString *text = g_string_new (name);

  g_string_prepend_unichar (text, 0x2068);
  g_string_append_unichar (text, 0x2069);
  return g_string_free (text, FALSE);
}

static void
sow_heat_map_describe (SowChart *chart, SowSpot spot, GString *text)
{
  SowHeatMap *self = SOW_HEAT_MAP (chart);
  double rate = self->rates[spot.row * self->names->len + spot.column];
  g_autofree char *row = isolate (self->names->pdata[spot.row]);
  g_autofree char *column = isolate (self->names->pdata[spot.column]);

  /* Translators: the names of two strategies that play each other. */
  g_string_printf (text, _ ("%s against %s"), row, column);
  if (isnan (rate))
    sow_chart_say (text, _ ("No result"));
  sow_chart_say_value (text, _ ("Win rate"), SOW_UNIT_PERCENT, rate, 2);
}

static void
sow_heat_map_finalize (GObject *object)
{
  SowHeatMap *self = SOW_HEAT_MAP (object);

  g_ptr_array_unref (self->names);
  g_free (self->rates);

  G_OBJECT_CLASS (sow_heat_map_parent_class)->finalize (object);
}

static void
sow_heat_map_class_init (SowHeatMapClass *klass)
{
  SowChartClass *chart_class = SOW_CHART_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_heat_map_finalize;
  chart_class->get_print_width = sow_heat_map_get_print_width;
  chart_class->measure = sow_heat_map_measure;
  chart_class->fill_legend = sow_heat_map_fill_legend;
  chart_class->draw = sow_heat_map_draw;
  chart_class->count_rows = sow_heat_map_count_rows;
  chart_class->count_columns = sow_heat_map_count_columns;
  chart_class->describe = sow_heat_map_describe;
}

static void
sow_heat_map_init (SowHeatMap *self)
{
  self->reach = REACH_STEP;
}

SowHeatMap *
sow_heat_map_new (const char *title, const char *legend_title, const char *const *names)
{
  SowHeatMap *self = sow_chart_new (SOW_TYPE_HEAT_MAP, title);
  guint n_cells;

  self->legend_title = sow_chart_keep (self, legend_title);
  self->names = sow_chart_keep_all (self, names);

  n_cells = self->names->len * self->names->len;
  self->rates = g_new (double, n_cells);
  for (guint i = 0; i < n_cells; i++)
    self->rates[i] = NAN;

  return self;
}

void
sow_heat_map_set (SowHeatMap *self, guint row, guint column, double rate)
{
  g_return_if_fail (row < self->names->len && column < self->names->len);

  self->rates[row * self->names->len + column] = rate;
  if (!isnan (rate))
    self->reach = fmax (self->reach, REACH_STEP * ceil (fabs (rate - 0.5) / REACH_STEP));
}
