/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "chart/sow-chart-private.h"

#include <glib/gi18n.h>

#define MAX_UNBROKEN_LENGTH 32
#define REPLACEMENT_CHARACTER 0xfffd

typedef struct
{
  GStringChunk *texts;
  const char *title;
  const char *footnote;
} SowChartPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SowChart, sow_chart, G_TYPE_OBJECT)

static SowSpot
pick_cell (SowChart *self, const SowFrame *frame, double x, double y)
{
  return (SowSpot){ sow_scale_find_cell (&frame->x, x), sow_scale_find_cell (&frame->y, y) };
}

static SowBox
locate_cell (SowChart *self, const SowFrame *frame, SowSpot spot)
{
  return sow_frame_get_cell (frame, spot.column, spot.row);
}

static void
sow_chart_finalize (GObject *object)
{
  SowChartPrivate *priv = sow_chart_get_instance_private (SOW_CHART (object));

  g_string_chunk_free (priv->texts);

  G_OBJECT_CLASS (sow_chart_parent_class)->finalize (object);
}

static void
sow_chart_class_init (SowChartClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sow_chart_finalize;
  klass->pick = pick_cell;
  klass->locate = locate_cell;
}

static void
sow_chart_init (SowChart *self)
{
  SowChartPrivate *priv = sow_chart_get_instance_private (self);

  priv->texts = g_string_chunk_new (256);
  priv->footnote = "";
}

gpointer
sow_chart_new (GType type, const char *title)
{
  SowChart *self = g_object_new (type, NULL);
  SowChartPrivate *priv = sow_chart_get_instance_private (self);

  priv->title = sow_chart_keep (self, title);
  return self;
}

const char *
sow_chart_keep (gpointer self, const char *text)
{
  SowChartPrivate *priv = sow_chart_get_instance_private (self);
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);
  g_autoptr (GString) drawable = g_string_new (NULL);

  /* Cairo takes a noncharacter such as U+FFFE for an error, and draws nothing after it. */
  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);
      gboolean noncharacter = (c >= 0xfdd0 && c <= 0xfdef) || (c & 0xfffe) == 0xfffe;

      g_string_append_unichar (drawable, noncharacter ? REPLACEMENT_CHARACTER : c);
    }

  return g_string_chunk_insert_const (priv->texts, drawable->str);
}

SowAxis
sow_chart_keep_axis (gpointer self, const SowAxis *axis)
{
  SowAxis copy = *axis;

  copy.title = sow_chart_keep (self, axis->title);
  return copy;
}

GPtrArray *
sow_chart_keep_all (gpointer self, const char *const *texts)
{
  GPtrArray *copies = g_ptr_array_new ();

  for (guint i = 0; texts[i] != NULL; i++)
    g_ptr_array_add (copies, (gpointer) sow_chart_keep (self, texts[i]));

  return copies;
}

const char *
sow_chart_get_title (SowChart *self)
{
  SowChartPrivate *priv = sow_chart_get_instance_private (self);

  return priv->title;
}

void
sow_chart_set_footnote (SowChart *self, const char *footnote)
{
  SowChartPrivate *priv = sow_chart_get_instance_private (self);
  g_auto (GStrv) settings = g_strsplit (footnote, " · ", -1);
  g_autofree char *text = NULL;

  /* Lines break between settings, and only within one that is long. */
  for (guint i = 0; settings[i] != NULL; i++)
    if (g_utf8_strlen (settings[i], -1) <= MAX_UNBROKEN_LENGTH)
      {
        GString *unbroken = g_string_new (settings[i]);

        g_string_replace (unbroken, " ", "\u00a0", 0);
        g_free (settings[i]);
        settings[i] = g_string_free (unbroken, FALSE);
      }

  text = g_strjoinv (" · ", settings);
  priv->footnote = sow_chart_keep (self, text);
}

double
sow_chart_get_usual_height (const SowCanvas *canvas)
{
  return CLAMP (0.5 * sow_canvas_get_width (canvas), 18 * canvas->em, 26 * canvas->em);
}

/* Sets out the title, the legend and the footnote, and leaves the canvas's area to the data. */
static void
surround (SowChart *self, SowCanvas *canvas)
{
  SowChartPrivate *priv = sow_chart_get_instance_private (self);
  SowBox *area = &canvas->area;
  double width = sow_canvas_get_width (canvas);
  g_auto (SowLabel) title =
      sow_canvas_lay_out (canvas, priv->title, SOW_TEXT_LARGE | SOW_TEXT_BOLD | SOW_TEXT_WRAP,
                          width - canvas->style->title_clearance * canvas->em);
  SowLegend legend = { .canvas = canvas };

  sow_canvas_show (canvas, &title, canvas->palette->ink, area->left, area->top, 0, 0);
  area->top += ceil (title.height + 0.3 * canvas->em);

  SOW_CHART_GET_CLASS (self)->fill_legend (self, &legend);
  sow_legend_end_line (&legend);
  area->top += round (canvas->em);

  if (*priv->footnote != '\0')
    {
      g_auto (SowLabel) footnote =
          sow_canvas_lay_out (canvas, priv->footnote, SOW_TEXT_SMALL | SOW_TEXT_WRAP, width);

      sow_canvas_show (canvas, &footnote, canvas->palette->faint_ink, area->left, area->bottom, 0,
                       1);
      area->bottom -= ceil (footnote.height + 0.7 * canvas->em);
    }
}

int
sow_chart_get_height (SowChart *self, const SowChartStyle *style, int width)
{
  g_auto (SowCanvas) canvas = sow_canvas_open (NULL, style, width, 0);

  /* On a canvas of no height, the area's edges cross by as much as has been taken. */
  surround (self, &canvas);
  return (int) ceil (canvas.area.top - canvas.area.bottom +
                     SOW_CHART_GET_CLASS (self)->measure (self, &canvas));
}

SowFrame
sow_chart_draw (SowChart *self, cairo_t *cr, const SowChartStyle *style, int width)
{
  int height = sow_chart_get_height (self, style, width);
  g_auto (SowCanvas) canvas = sow_canvas_open (cr, style, width, height);
  SowFrame frame;

  cairo_save (cr);
  surround (self, &canvas);
  frame = SOW_CHART_GET_CLASS (self)->draw (self, &canvas);
  cairo_restore (cr);

  return frame;
}

gboolean
sow_chart_pick (SowChart *self, const SowFrame *frame, double x, double y, SowSpot *spot)
{
  SowChartClass *klass = SOW_CHART_GET_CLASS (self);
  SowSpot found = klass->pick (self, frame, x, y);

  if (found.row < 0 || found.row >= (int) klass->count_rows (self) || found.column < 0 ||
      found.column >= (int) klass->count_columns (self, found.row))
    return FALSE;

  *spot = found;
  return TRUE;
}

static int
step_within (int from, int step, guint length)
{
  return (int) CLAMP ((gint64) from + step, 0, (gint64) length - 1);
}

gboolean
sow_chart_move (SowChart *self, const SowFrame *frame, int dx, int dy, SowSpot *spot)
{
  SowChartClass *klass = SOW_CHART_GET_CLASS (self);
  guint n_rows = klass->count_rows (self);
  /* Rows are numbered the way that the chart's upright scale runs. */
  int step = frame->y.from > frame->y.to ? -dy : dy;
  int row = n_rows > 0 ? step_within (spot->row, step, n_rows) : 0;

  for (guint tried = 0; tried < n_rows; tried++)
    {
      guint n_columns = klass->count_columns (self, row);

      if (n_columns > 0)
        {
          *spot = (SowSpot){ step_within (spot->column, dx, n_columns), row };
          return TRUE;
        }

      row = (int) ((row + (step < 0 ? n_rows - 1 : 1)) % n_rows);
    }

  return FALSE;
}

SowBox
sow_chart_locate (SowChart *self, const SowFrame *frame, SowSpot spot)
{
  return SOW_CHART_GET_CLASS (self)->locate (self, frame, spot);
}

char *
sow_chart_describe (SowChart *self, SowSpot spot)
{
  GString *text = g_string_new (NULL);

  SOW_CHART_GET_CLASS (self)->describe (self, spot, text);
  return g_string_free (text, FALSE);
}

void
sow_chart_say (GString *text, const char *line)
{
  if (*line != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
}

void
sow_chart_say_value (GString *text, const char *name, SowUnit unit, double value, int decimals)
{
  g_autofree char *number = NULL;
  g_autofree char *line = NULL;

  if (isnan (value))
    return;

  number = sow_unit_format (unit, value, decimals);
  /* Translators: what is measured and its value, as in "Win rate: 53%". */
  line = g_strdup_printf (_ ("%s: %s"), name, number);
  sow_chart_say (text, *name != '\0' ? line : number);
}

void
sow_chart_say_estimate (GString *text, const SowAxis *axis, double value, SowRange interval)
{
  int decimals = sow_unit_get_decimals (axis->unit, interval.min, interval.max);

  sow_chart_say_value (text, axis->title, axis->unit, value, decimals);

  if (interval.min <= interval.max)
    {
      g_autofree char *low = sow_unit_format (axis->unit, interval.min, decimals);
      g_autofree char *high = sow_unit_format (axis->unit, interval.max, decimals);
      g_autofree char *line = g_strdup_printf (_ ("95%% interval: %s to %s"), low, high);

      sow_chart_say (text, line);
    }
}
