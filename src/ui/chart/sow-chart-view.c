/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/chart/sow-chart-view.h"

#include <glib/gi18n.h>

#include "ui/chart/sow-chart-tip.h"
#include "ui/common/sow-notify.h"

/* In ems. */
#define NATURAL_WIDTH 44
#define SCROLL_MARGIN 6
#define BUTTON_WIDTH 2.2

#define PAGE_STEP 10

struct _SowChartView
{
  GtkWidget parent_instance;

  SowChart *chart;
  SowChartStyle style;

  /* The chart is drawn once for a width and style, so that moving the tip costs little. */
  GskRenderNode *drawing;
  int drawn_width;
  SowFrame frame;

  SowSpot spot;
  gboolean spot_shown;
};

G_DEFINE_FINAL_TYPE (SowChartView, sow_chart_view, GTK_TYPE_WIDGET)

static void
update_style (SowChartView *self)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (self));
  const PangoFontDescription *font = pango_context_get_font_description (context);
  SowChartStyle style = {
    sow_palette_get (adw_style_manager_get_dark (manager),
                     adw_style_manager_get_high_contrast (manager)),
    g_intern_string (pango_font_description_get_family (font)),
    pango_units_to_double (pango_font_description_get_size (font)),
    .title_clearance = BUTTON_WIDTH,
  };

  if (!pango_font_description_get_size_is_absolute (font))
    style.font_size *= pango_cairo_context_get_resolution (context) / 72;

  if (style.palette != self->style.palette || style.font_family != self->style.font_family ||
      style.font_size != self->style.font_size)
    g_clear_pointer (&self->drawing, gsk_render_node_unref);
  self->style = style;
}

/* Brings the drawing and its frame up to date, and returns whether there is one. */
static gboolean
ensure_drawing (SowChartView *self)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  cairo_t *cr;

  if (self->chart == NULL || width == 0)
    return FALSE;

  update_style (self);
  if (self->drawing != NULL && self->drawn_width == width)
    return TRUE;

  g_clear_pointer (&self->drawing, gsk_render_node_unref);
  self->drawing = gsk_cairo_node_new (
      &GRAPHENE_RECT_INIT (0, 0, width, sow_chart_get_height (self->chart, &self->style, width)));
  self->drawn_width = width;

  cr = gsk_cairo_node_get_draw_context (self->drawing);
  self->frame = sow_chart_draw (self->chart, cr, &self->style, width);
  cairo_destroy (cr);

  return TRUE;
}

static void
show_spot (SowChartView *self, gboolean shown, SowSpot spot)
{
  if (shown != self->spot_shown || spot.column != self->spot.column || spot.row != self->spot.row)
    gtk_widget_queue_draw (GTK_WIDGET (self));

  self->spot_shown = shown;
  self->spot = spot;
}

static void
hide_spot (SowChartView *self)
{
  show_spot (self, FALSE, self->spot);
}

static void
on_pointer_moved (SowChartView *self, double x, double y)
{
  SowSpot spot = self->spot;
  gboolean found = ensure_drawing (self) && sow_chart_pick (self->chart, &self->frame, x, y, &spot);

  show_spot (self, found, spot);
}

static void
on_pressed (SowChartView *self, int n_presses, double x, double y)
{
  on_pointer_moved (self, x, y);
}

static void
scroll_to_spot (SowChartView *self)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_VIEWPORT);
  SowBox box = sow_chart_locate (self->chart, &self->frame, self->spot);
  double margin = SCROLL_MARGIN * self->style.font_size;
  double y;

  if (viewport != NULL && gtk_widget_translate_coordinates (
                              GTK_WIDGET (self), gtk_viewport_get_child (GTK_VIEWPORT (viewport)),
                              0, (box.top + box.bottom) / 2, NULL, &y))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               y - margin, y + margin);
}

static gboolean
move_spot (GtkWidget *widget, GVariant *steps, gpointer user_data)
{
  SowChartView *self = SOW_CHART_VIEW (widget);
  g_autofree char *description = NULL;
  SowSpot spot = self->spot;
  int dx, dy;

  /* The first arrow shows where the spot is, and moves it no further. */
  g_variant_get (steps, "(ii)", &dx, &dy);
  if (!self->spot_shown && ABS (dx + dy) == 1)
    dx = dy = 0;

  if (!ensure_drawing (self) || !sow_chart_move (self->chart, &self->frame, dx, dy, &spot))
    return FALSE;

  show_spot (self, TRUE, spot);
  scroll_to_spot (self);
  description = sow_chart_describe (self->chart, spot);
  sow_announce (widget, description);

  return TRUE;
}

static GtkSizeRequestMode
sow_chart_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sow_chart_view_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  SowChartView *self = SOW_CHART_VIEW (widget);

  update_style (self);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = (int) (SOW_CHART_MIN_WIDTH * self->style.font_size);
      *natural = (int) (NATURAL_WIDTH * self->style.font_size);
    }
  else if (self->chart != NULL && for_size >= 0)
    *minimum = *natural = sow_chart_get_height (self->chart, &self->style, for_size);
}

static void
sow_chart_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SowChartView *self = SOW_CHART_VIEW (widget);

  if (!ensure_drawing (self))
    return;

  gtk_snapshot_append_node (snapshot, self->drawing);

  if (self->spot_shown)
    {
      g_autofree char *text = sow_chart_describe (self->chart, self->spot);

      sow_chart_tip_snapshot (widget, snapshot, self->style.palette,
                              sow_chart_locate (self->chart, &self->frame, self->spot), text);
    }
}

static void
sow_chart_view_finalize (GObject *object)
{
  SowChartView *self = SOW_CHART_VIEW (object);

  g_clear_object (&self->chart);
  g_clear_pointer (&self->drawing, gsk_render_node_unref);

  G_OBJECT_CLASS (sow_chart_view_parent_class)->finalize (object);
}

static void
sow_chart_view_class_init (SowChartViewClass *klass)
{
  static const struct
  {
    guint key;
    int dx;
    int dy;
  } moves[] = {
    { GDK_KEY_Left, -1, 0 },
    { GDK_KEY_Right, 1, 0 },
    { GDK_KEY_Up, 0, -1 },
    { GDK_KEY_Down, 0, 1 },
    { GDK_KEY_Home, -G_MAXINT / 2, -G_MAXINT / 2 },
    { GDK_KEY_End, G_MAXINT / 2, G_MAXINT / 2 },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_chart_view_finalize;
  widget_class->get_request_mode = sow_chart_view_get_request_mode;
  widget_class->measure = sow_chart_view_measure;
  widget_class->snapshot = sow_chart_view_snapshot;

  gtk_widget_class_set_css_name (widget_class, "chart-view");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      gtk_widget_class_add_binding (widget_class, moves[i].key, 0, move_spot, "(ii)", moves[i].dx,
                                    moves[i].dy);
      if (ABS (moves[i].dx + moves[i].dy) == 1)
        gtk_widget_class_add_binding (widget_class, moves[i].key, GDK_SHIFT_MASK, move_spot, "(ii)",
                                      PAGE_STEP * moves[i].dx, PAGE_STEP * moves[i].dy);
    }
}

static void
sow_chart_view_init (SowChartView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkGesture *tap = gtk_gesture_click_new ();

  gtk_widget_set_focusable (widget, TRUE);

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_pointer_moved), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (hide_spot), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (hide_spot), self);
  g_signal_connect_swapped (tap, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, focus);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (tap));

  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

void
sow_chart_view_set_chart (SowChartView *self, SowChart *chart)
{
  if (!g_set_object (&self->chart, chart))
    return;

  g_clear_pointer (&self->drawing, gsk_render_node_unref);
  show_spot (self, FALSE, (SowSpot){ 0, 0 });
  gtk_widget_queue_resize (GTK_WIDGET (self));

  if (chart != NULL)
    gtk_accessible_update_property (
        GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, sow_chart_get_title (chart),
        GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, _ ("A chart. The arrow keys read its values."), -1);
}
