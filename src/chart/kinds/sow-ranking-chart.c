/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "chart/kinds/sow-ranking-chart.h"

#include <glib/gi18n.h>

#include "chart/drawing/sow-ruler.h"
#include "chart/drawing/sow-symbols.h"
#include "chart/sow-chart-private.h"

/* In ems. Below the narrow width, each name gets a line of its own above its data. */
#define NARROW_WIDTH 28
#define NAME_HEIGHT 1.3
#define HEADER_HEIGHT 1.1
#define GAP 0.7

#define MAX_NAME_SHARE 0.36
#define MAX_ROOMY_ROWS 12

struct _SowRankingChart
{
  SowChart parent_instance;

  SowAxis axis;
  GArray *entries;
  SowRange range;
  double reference;
  const char *reference_label;
  gboolean has_values;
  guint n_exact;
};

G_DEFINE_FINAL_TYPE (SowRankingChart, sow_ranking_chart, SOW_TYPE_CHART)

static const SowRankingEntry *
get_entry (SowRankingChart *self, guint row)
{
  return &g_array_index (self->entries, SowRankingEntry, row);
}

static gboolean
is_all_exact (SowRankingChart *self)
{
  return self->n_exact == self->entries->len;
}

/* The value that is written beside a row. Rows use the same kind, exact or measured, if they can.
 */
static double
get_best_value (SowRankingChart *self, const SowRankingEntry *entry)
{
  return is_all_exact (self) || isnan (entry->value) ? entry->exact : entry->value;
}

static gboolean
is_narrow (const SowCanvas *canvas)
{
  return canvas->page.right - canvas->page.left < NARROW_WIDTH * canvas->em;
}

static double
sow_ranking_chart_measure (SowChart *chart, const SowCanvas *canvas)
{
  SowRankingChart *self = SOW_RANKING_CHART (chart);
  double row = self->entries->len > MAX_ROOMY_ROWS ? 1.7 : 2.4;

  if (is_narrow (canvas))
    row = 1.9 + NAME_HEIGHT;

  return round (HEADER_HEIGHT * canvas->em) +
         round (row * canvas->em) * MAX (self->entries->len, 1) +
         sow_ruler_get_depth (canvas, self->axis.title);
}

static void
sow_ranking_chart_fill_legend (SowChart *chart, SowLegend *legend)
{
  SowRankingChart *self = SOW_RANKING_CHART (chart);

  if (self->has_values)
    /* xgettext:no-c-format */
    sow_legend_add (legend, SOW_SAMPLE_POINT | SOW_SAMPLE_INTERVAL, 0,
                    _ ("Games played, give or take luck"));
  if (self->n_exact > 0)
    sow_legend_add (legend, SOW_SAMPLE_EXACT, 0, _ ("Exact"));
}

static SowLabel
lay_out_value (SowRankingChart *self, const SowCanvas *canvas, const SowRankingEntry *entry)
{
  double value = get_best_value (self, entry);
  g_autofree char *text =
      isnan (value) ? g_strdup ("–") : sow_unit_format (self->axis.unit, value, 2);

  return sow_canvas_lay_out (canvas, text, SOW_TEXT_BOLD, INFINITY);
}

static void
draw_data (SowRankingChart *self,
           const SowCanvas *canvas,
           const SowScale *scale,
           const SowRankingEntry *entry,
           double y)
{
  guint32 color = sow_palette_get_series (canvas->palette, 0);
  double em = canvas->em;

  /* A bar from the reference shows at a glance who is above it and by how much. */
  if (!isnan (self->reference) && !isnan (get_best_value (self, entry)))
    {
      guint32 side = canvas->palette->series[get_best_value (self, entry) < self->reference];
      SowBox bar = { sow_scale_map (scale, self->reference), y - round (0.5 * em),
                     sow_scale_map (scale, get_best_value (self, entry)), y + round (0.5 * em) };

      sow_canvas_fill_box (canvas, &bar, sow_palette_tint (canvas->palette, side, 0.3));
    }

  if (entry->low <= entry->high)
    sow_draw_interval (
        canvas,
        (SowBox){ sow_scale_map (scale, entry->low), y, sow_scale_map (scale, entry->high), y },
        0.62 * em, color);
  if (!isnan (entry->value))
    sow_draw_point (canvas, 0, sow_scale_map (scale, entry->value), y, 0.23 * em);
  if (!isnan (entry->exact))
    sow_draw_exact (canvas, sow_scale_map (scale, entry->exact), y, 0.46 * em);
}

/* Labels the reference line, and says whether the written values are exact or measured. */
static void
draw_header (SowRankingChart *self, const SowCanvas *canvas, const SowScale *scale)
{
  const SowBox *area = &canvas->area;
  const char *kind = is_all_exact (self) ? _ ("Exact") : _ ("Measured");
  double room = sow_canvas_get_width (canvas) / 2;
  g_auto (SowLabel) heading = sow_canvas_lay_out (
      canvas, self->has_values && self->n_exact > 0 ? kind : "", SOW_TEXT_SMALL, room);
  g_auto (SowLabel) label =
      sow_canvas_lay_out (canvas, self->reference_label, SOW_TEXT_SMALL, room);
  double y = area->top - 0.15 * canvas->em;
  double x;

  sow_canvas_show (canvas, &heading, canvas->palette->faint_ink, canvas->page.right, y, 1, 1);
  if (isnan (self->reference))
    return;

  x = sow_scale_map (scale, self->reference);
  sow_canvas_rule (canvas, (SowBox){ x, area->top, x, area->bottom }, canvas->palette->ink, TRUE);
  x = MIN (x, canvas->page.right - heading.width - GAP * canvas->em - label.width / 2);
  sow_canvas_show (canvas, &label, canvas->palette->faint_ink, x, y, 0.5, 1);
}

/* Returns the height at which the row's data belongs. */
static double
draw_texts (SowRankingChart *self,
            const SowCanvas *canvas,
            const SowRankingEntry *entry,
            const SowBox *row)
{
  const SowBox *page = &canvas->page;
  gboolean narrow = is_narrow (canvas);
  double gap = GAP * canvas->em;
  double middle = round ((row->top + row->bottom) / 2);
  double y = narrow ? row->top + 0.9 * canvas->em : middle;
  g_auto (SowLabel) value = lay_out_value (self, canvas, entry);
  double name_right = (narrow ? page->right - value.width : canvas->area.left) - gap;
  g_auto (SowLabel) name =
      sow_canvas_lay_out (canvas, entry->name, SOW_TEXT_PLAIN, name_right - page->left);

  if (narrow)
    sow_canvas_fill_box (canvas,
                         &(SowBox){ page->left, row->top + 3, page->right, y + 0.7 * canvas->em },
                         canvas->palette->paper);

  sow_canvas_show (canvas, &name, canvas->palette->ink, narrow ? page->left : name_right, y, 1,
                   0.5);
  sow_canvas_show (canvas, &value, canvas->palette->ink, page->right, y, 1, 0.5);

  return narrow ? round (row->bottom - 0.9 * canvas->em) : middle;
}

static void
take_text_columns (SowRankingChart *self, SowCanvas *canvas)
{
  double names = 0;
  double values = 0;

  for (guint i = 0; i < self->entries->len; i++)
    {
      g_auto (SowLabel) value = lay_out_value (self, canvas, get_entry (self, i));

      names = fmax (names, sow_canvas_measure (canvas, get_entry (self, i)->name, SOW_TEXT_PLAIN));
      values = MAX (values, value.width);
    }

  canvas->area.left +=
      ceil (fmin (names, MAX_NAME_SHARE * sow_canvas_get_width (canvas)) + GAP * canvas->em);
  canvas->area.right -= ceil (values + GAP * canvas->em);
}

static SowFrame
sow_ranking_chart_draw (SowChart *chart, SowCanvas *canvas)
{
  SowRankingChart *self = SOW_RANKING_CHART (chart);
  SowBox *area = &canvas->area;
  SowScale values;
  SowFrame rows;

  area->top += round (HEADER_HEIGHT * canvas->em);
  area->bottom -= sow_ruler_get_depth (canvas, self->axis.title);
  if (!is_narrow (canvas))
    take_text_columns (self, canvas);

  values = sow_ruler_draw_below (canvas, &self->axis, self->range,
                                 SOW_RULER_GRID | SOW_RULER_ROUND_ENDS | SOW_RULER_INSET);
  draw_header (self, canvas, &values);

  rows.x = sow_scale_for_cells (1, canvas->page.left - 4, canvas->page.right + 4);
  rows.y = sow_scale_for_cells (self->entries->len, area->top, area->bottom);

  for (guint i = 0; i < self->entries->len; i++)
    {
      SowBox row = sow_frame_get_cell (&rows, 0, i);
      double y = draw_texts (self, canvas, get_entry (self, i), &row);

      draw_data (self, canvas, &values, get_entry (self, i), y);
    }

  return rows;
}

static guint
sow_ranking_chart_count_rows (SowChart *chart)
{
  return SOW_RANKING_CHART (chart)->entries->len;
}

static guint
sow_ranking_chart_count_columns (SowChart *chart, guint row)
{
  return 1;
}

static void
sow_ranking_chart_describe (SowChart *chart, SowSpot spot, GString *text)
{
  SowRankingChart *self = SOW_RANKING_CHART (chart);
  const SowRankingEntry *entry = get_entry (self, spot.row);

  sow_chart_say (text, entry->name);
  sow_chart_say_estimate (text, &self->axis, entry->value, (SowRange){ entry->low, entry->high });
  sow_chart_say_value (text, _ ("Exact"), self->axis.unit, entry->exact,
                       sow_unit_get_decimals (self->axis.unit, entry->low, entry->high));
}

static void
sow_ranking_chart_finalize (GObject *object)
{
  g_array_unref (SOW_RANKING_CHART (object)->entries);

  G_OBJECT_CLASS (sow_ranking_chart_parent_class)->finalize (object);
}

static void
sow_ranking_chart_class_init (SowRankingChartClass *klass)
{
  SowChartClass *chart_class = SOW_CHART_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_ranking_chart_finalize;
  chart_class->measure = sow_ranking_chart_measure;
  chart_class->fill_legend = sow_ranking_chart_fill_legend;
  chart_class->draw = sow_ranking_chart_draw;
  chart_class->count_rows = sow_ranking_chart_count_rows;
  chart_class->count_columns = sow_ranking_chart_count_columns;
  chart_class->describe = sow_ranking_chart_describe;
}

static void
sow_ranking_chart_init (SowRankingChart *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (SowRankingEntry));
  self->range = SOW_RANGE_EMPTY;
  self->reference = NAN;
  self->reference_label = "";
}

SowRankingChart *
sow_ranking_chart_new (const char *title, const SowAxis *axis)
{
  SowRankingChart *self = sow_chart_new (SOW_TYPE_RANKING_CHART, title);

  self->axis = sow_chart_keep_axis (self, axis);
  return self;
}

void
sow_ranking_chart_add (SowRankingChart *self, const SowRankingEntry *entry)
{
  SowRankingEntry copy = *entry;

  copy.name = sow_chart_keep (self, entry->name);
  g_array_append_val (self->entries, copy);

  sow_range_include (&self->range, entry->value);
  sow_range_include (&self->range, entry->low);
  sow_range_include (&self->range, entry->high);
  sow_range_include (&self->range, entry->exact);
  self->has_values |= !isnan (entry->value);
  self->n_exact += !isnan (entry->exact);
}

void
sow_ranking_chart_set_reference (SowRankingChart *self, double value, const char *label)
{
  self->reference = value;
  self->reference_label = sow_chart_keep (self, label);
  sow_range_include (&self->range, value);
}
