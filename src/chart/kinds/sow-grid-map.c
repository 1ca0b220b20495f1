/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "chart/kinds/sow-grid-map.h"

#include "chart/drawing/sow-ruler.h"
#include "chart/drawing/sow-symbols.h"
#include "chart/sow-chart-private.h"

/* A cell is one bit for its category, if it has one, and this bit if it is marked. */
#define MARKED (1 << SOW_GRID_MAP_MAX_CATEGORIES)

struct _SowGridMap
{
  SowChart parent_instance;

  SowAxis x_axis;
  SowAxis y_axis;
  guint width;
  guint height;
  GPtrArray *categories;
  const char *mark_name;
  guint8 *cells;
  /* The bits that any cell has. */
  guint8 used;
};

G_DEFINE_FINAL_TYPE (SowGridMap, sow_grid_map, SOW_TYPE_CHART)

static guint8 *
get_cell (SowGridMap *self, guint x, guint y)
{
  return &self->cells[(gsize) x * self->height + y];
}

static guint32
get_shade (const SowPalette *palette, guint category)
{
  if (category == 2)
    return sow_palette_tint (palette, palette->ink, 0.4);

  return sow_palette_tint (palette, palette->series[0], category == 0 ? 0.22 : 0.9);
}

static double
sow_grid_map_measure (SowChart *chart, const SowCanvas *canvas)
{
  return 1.2 * sow_chart_get_usual_height (canvas);
}

static void
sow_grid_map_fill_legend (SowChart *chart, SowLegend *legend)
{
  SowGridMap *self = SOW_GRID_MAP (chart);

  for (guint i = 0; i < self->categories->len; i++)
    if (self->used & (1 << i))
      sow_legend_add (legend, SOW_SAMPLE_SWATCH, get_shade (legend->canvas->palette, i),
                      self->categories->pdata[i]);

  if (self->used & MARKED)
    sow_legend_add (legend, SOW_SAMPLE_EMPHASIS, 0, self->mark_name);
}

/* Adds the cells that have @bit to the path, a run at a time to keep vector files small. Edges
 * fall on pixels where cells are large enough, so that no seam shows between two shades. */
static void
add_cells (SowGridMap *self, const SowCanvas *canvas, const SowFrame *frame, guint8 bit)
{
  gboolean snap = sow_canvas_get_width (canvas) >= 2 * self->width;

  for (guint x = 0; x < self->width; x++)
    for (guint y = 0; y < self->height; y++)
      if (*get_cell (self, x, y) & bit)
        {
          SowBox run = sow_frame_get_cell (frame, x, y);

          while (y + 1 < self->height && *get_cell (self, x, y + 1) & bit)
            y++;
          run.top = sow_frame_get_cell (frame, x, y).top;

          if (snap)
            run = (SowBox){ round (run.left), round (run.top), round (run.right),
                            round (run.bottom) };
          sow_canvas_add_box (canvas, &run);
        }
}

static SowFrame
sow_grid_map_draw (SowChart *chart, SowCanvas *canvas)
{
  SowGridMap *self = SOW_GRID_MAP (chart);
  SowFrame frame;

  canvas->area.bottom -= sow_ruler_get_depth (canvas, self->x_axis.title);
  frame.y = sow_ruler_draw_left (canvas, &self->y_axis, SOW_RANGE_EMPTY, SOW_RULER_PLAIN);
  canvas->area.left += 1;
  frame.x = sow_ruler_draw_below (canvas, &self->x_axis, SOW_RANGE_EMPTY, SOW_RULER_PLAIN);

  for (guint i = 0; i < self->categories->len; i++)
    {
      add_cells (self, canvas, &frame, 1 << i);
      sow_canvas_set_color (canvas, get_shade (canvas->palette, i));
      cairo_fill (canvas->cr);
    }

  if (self->used & MARKED)
    {
      add_cells (self, canvas, &frame, MARKED);
      sow_draw_emphasis (canvas);
    }

  return frame;
}

static guint
sow_grid_map_count_rows (SowChart *chart)
{
  return SOW_GRID_MAP (chart)->height;
}

static guint
sow_grid_map_count_columns (SowChart *chart, guint row)
{
  return SOW_GRID_MAP (chart)->width;
}

static void
sow_grid_map_describe (SowChart *chart, SowSpot spot, GString *text)
{
  SowGridMap *self = SOW_GRID_MAP (chart);
  guint8 cell = *get_cell (self, spot.column, spot.row);

  for (guint i = 0; i < self->categories->len; i++)
    if (cell & (1 << i))
      sow_chart_say (text, self->categories->pdata[i]);

  sow_chart_say_value (text, self->x_axis.title, SOW_UNIT_COUNT, spot.column, 0);
  sow_chart_say_value (text, self->y_axis.title, SOW_UNIT_COUNT, spot.row, 0);
  if (cell & MARKED)
    sow_chart_say (text, self->mark_name);
}

static void
sow_grid_map_finalize (GObject *object)
{
  SowGridMap *self = SOW_GRID_MAP (object);

  g_ptr_array_unref (self->categories);
  g_free (self->cells);

  G_OBJECT_CLASS (sow_grid_map_parent_class)->finalize (object);
}

static void
sow_grid_map_class_init (SowGridMapClass *klass)
{
  SowChartClass *chart_class = SOW_CHART_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_grid_map_finalize;
  chart_class->measure = sow_grid_map_measure;
  chart_class->fill_legend = sow_grid_map_fill_legend;
  chart_class->draw = sow_grid_map_draw;
  chart_class->count_rows = sow_grid_map_count_rows;
  chart_class->count_columns = sow_grid_map_count_columns;
  chart_class->describe = sow_grid_map_describe;
}

static void
sow_grid_map_init (SowGridMap *self)
{
}

static SowAxis
make_axis (SowGridMap *self, const char *title, guint n_cells)
{
  return (SowAxis){ sow_chart_keep (self, title), SOW_UNIT_COUNT, FALSE, -0.5, n_cells - 0.5 };
}

SowGridMap *
sow_grid_map_new (const char *title,
                  const char *x_title,
                  guint width,
                  const char *y_title,
                  guint height,
                  const char *const *categories,
                  const char *mark_name)
{
  SowGridMap *self = sow_chart_new (SOW_TYPE_GRID_MAP, title);

  self->x_axis = make_axis (self, x_title, width);
  self->y_axis = make_axis (self, y_title, height);
  self->width = width;
  self->height = height;
  self->categories = sow_chart_keep_all (self, categories);
  self->mark_name = sow_chart_keep (self, mark_name);
  self->cells = g_new0 (guint8, (gsize) width * height);

  g_assert (self->categories->len <= SOW_GRID_MAP_MAX_CATEGORIES);
  return self;
}

void
sow_grid_map_set (SowGridMap *self, guint x, guint y, guint category, gboolean marked)
{
  g_return_if_fail (x < self->width && y < self->height && category < self->categories->len);

  *get_cell (self, x, y) = (1 << category) | (marked ? MARKED : 0);
  self->used |= *get_cell (self, x, y);
}
