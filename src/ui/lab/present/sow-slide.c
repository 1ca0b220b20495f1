/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/present/sow-slide.h"

#include <math.h>

/* The least room that the child is given, in the pixels of the style sheet. */
#define WIDTH 1440
#define HEIGHT 990

typedef struct
{
  SowLineup *lineup;
  GtkWidget *controls;
} SowSlidePrivate;

enum
{
  PROP_CONTROLS = 1,
};

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SowSlide, sow_slide, GTK_TYPE_WIDGET)

#define PRIVATE(self) ((SowSlidePrivate *) sow_slide_get_instance_private (SOW_SLIDE (self)))

static void
sow_slide_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);
  int least_width, least_height;
  double scale;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  least_width = MAX (least_width, WIDTH);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, least_width, &least_height, NULL, NULL,
                      NULL);
  least_height = MAX (least_height, HEIGHT);

  width = MAX (width, 1);
  height = MAX (height, 1);
  scale = fmin ((double) width / least_width, (double) height / least_height);
  gtk_widget_allocate (child, ceil (width / scale), ceil (height / scale), -1,
                       gsk_transform_scale (NULL, scale, scale));
}

static void
sow_slide_dispose (GObject *object)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (object));

  g_clear_pointer (&child, gtk_widget_unparent);
  g_clear_object (&PRIVATE (object)->controls);
  g_clear_object (&PRIVATE (object)->lineup);

  G_OBJECT_CLASS (sow_slide_parent_class)->dispose (object);
}

static void
sow_slide_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  g_set_object (&PRIVATE (object)->controls, g_value_get_object (value));
}

static void
sow_slide_class_init (SowSlideClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = sow_slide_dispose;
  object_class->set_property = sow_slide_set_property;
  widget_class->size_allocate = sow_slide_size_allocate;

  g_object_class_install_property (object_class, PROP_CONTROLS,
                                   g_param_spec_object ("controls", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_css_name (widget_class, "slide");
}

static void
sow_slide_init (SowSlide *self)
{
}

SowSlide *
sow_slide_new (GType type, SowLineup *lineup)
{
  SowSlide *self = g_object_new (type, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  SowSlideClass *klass = SOW_SLIDE_GET_CLASS (self);

  PRIVATE (self)->lineup = g_object_ref (lineup);
  g_signal_connect_object (lineup, "notify::names-hidden", G_CALLBACK (klass->refresh), self,
                           G_CONNECT_SWAPPED);
  klass->begin (self);
  klass->refresh (self);

  return self;
}

SowLineup *
sow_slide_get_lineup (SowSlide *self)
{
  return PRIVATE (self)->lineup;
}

GtkWidget *
sow_slide_get_controls (SowSlide *self)
{
  return PRIVATE (self)->controls;
}

gboolean
sow_slide_go_forward (SowSlide *self)
{
  return SOW_SLIDE_GET_CLASS (self)->forward (self);
}

gboolean
sow_slide_go_back (SowSlide *self)
{
  return SOW_SLIDE_GET_CLASS (self)->back (self);
}

GtkWidget *
sow_slide_label_new (const char *text, const char *css_class, int n_lines, float xalign)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", xalign, "wrap",
                                   n_lines > 1, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", n_lines,
                                   "ellipsize", PANGO_ELLIPSIZE_END, "justify",
                                   xalign == 0.5f ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT, NULL);

  gtk_widget_add_css_class (label, css_class);

  return label;
}
