/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/sow-breakpoint-bin.h"

#define NORMAL_XFT_DPI (96.0 * 1024)

struct _SowBreakpointBin
{
  AdwBin parent_instance;

  int narrow_width;
  int short_height;
  guint tick_id;
};

enum
{
  PROP_NARROW_WIDTH = 1,
  PROP_SHORT_HEIGHT,
  PROP_NARROW,
  PROP_SHORT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (SowBreakpointBin, sow_breakpoint_bin, ADW_TYPE_BIN)

static gboolean
is_below (SowBreakpointBin *self, int size, int limit)
{
  int dpi;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-xft-dpi", &dpi, NULL);

  return size < limit * MAX (dpi / NORMAL_XFT_DPI, 1);
}

static gboolean
should_be (SowBreakpointBin *self, guint prop_id)
{
  if (prop_id == PROP_NARROW)
    return is_below (self, gtk_widget_get_width (GTK_WIDGET (self)), self->narrow_width);

  return is_below (self, gtk_widget_get_height (GTK_WIDGET (self)), self->short_height);
}

static gboolean
is_stale (SowBreakpointBin *self, guint prop_id)
{
  return should_be (self, prop_id) !=
         gtk_widget_has_css_class (GTK_WIDGET (self), properties[prop_id]->name);
}

/* Layouts may not change while sizes are being handed out, so this waits for the next frame. */
static gboolean
switch_layout (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  SowBreakpointBin *self = SOW_BREAKPOINT_BIN (widget);

  for (guint prop_id = PROP_NARROW; prop_id <= PROP_SHORT; prop_id++)
    {
      if (!is_stale (self, prop_id))
        continue;

      if (should_be (self, prop_id))
        gtk_widget_add_css_class (widget, properties[prop_id]->name);
      else
        gtk_widget_remove_css_class (widget, properties[prop_id]->name);
      g_object_notify_by_pspec (G_OBJECT (self), properties[prop_id]);
    }

  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  if (child != NULL)
    gtk_widget_measure (child, orientation, -1, NULL, natural, NULL, NULL);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SowBreakpointBin *self = SOW_BREAKPOINT_BIN (widget);
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));
  int least_width, least_height;

  if (child == NULL)
    return;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  width = MAX (width, least_width);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &least_height, NULL, NULL, NULL);
  gtk_widget_allocate (child, width, MAX (height, least_height), baseline, NULL);

  if (self->tick_id == 0 && (is_stale (self, PROP_NARROW) || is_stale (self, PROP_SHORT)))
    self->tick_id = gtk_widget_add_tick_callback (widget, switch_layout, NULL, NULL);
}

static void
sow_breakpoint_bin_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, gtk_widget_has_css_class (GTK_WIDGET (object), pspec->name));
}

static void
sow_breakpoint_bin_set_property (GObject *object,
                                 guint prop_id,
                                 const GValue *value,
                                 GParamSpec *pspec)
{
  SowBreakpointBin *self = SOW_BREAKPOINT_BIN (object);

  switch (prop_id)
    {
    case PROP_NARROW_WIDTH:
      self->narrow_width = g_value_get_int (value);
      break;
    case PROP_SHORT_HEIGHT:
      self->short_height = g_value_get_int (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
sow_breakpoint_bin_class_init (SowBreakpointBinClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GParamFlags writable = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = sow_breakpoint_bin_get_property;
  object_class->set_property = sow_breakpoint_bin_set_property;

  properties[PROP_NARROW_WIDTH] =
      g_param_spec_int ("narrow-width", NULL, NULL, 0, G_MAXINT, 0, writable);
  properties[PROP_SHORT_HEIGHT] =
      g_param_spec_int ("short-height", NULL, NULL, 0, G_MAXINT, 0, writable);
  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, readable);
  properties[PROP_SHORT] = g_param_spec_boolean ("short", NULL, NULL, FALSE, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
sow_breakpoint_bin_init (SowBreakpointBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure, allocate));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

gboolean
sow_breakpoint_bin_get_narrow (SowBreakpointBin *self)
{
  return gtk_widget_has_css_class (GTK_WIDGET (self), "narrow");
}
