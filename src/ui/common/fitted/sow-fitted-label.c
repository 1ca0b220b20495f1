/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/fitted/sow-fitted-label.h"

#include "ui/common/sow-notify.h"

/* The size of the letters against the height of their line. */
#define LETTER_SHARE 0.76f

/* A long text shrinks to no less than this share of its size, nor below this many pixels. */
#define LEAST_SCALE 0.55f
#define LEAST_SIZE 10.0f

struct _SowFittedLabel
{
  GtkWidget parent_instance;

  char *text;
  float xalign;
};

enum
{
  PROP_LABEL = 1,
  PROP_XALIGN,
};

G_DEFINE_FINAL_TYPE (SowFittedLabel, sow_fitted_label, GTK_TYPE_WIDGET)

static void
set_size (PangoLayout *layout, float size, PangoRectangle *extents)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_size_new_absolute ((int) size * PANGO_SCALE));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_pixel_extents (layout, NULL, extents);
}

static void
sow_fitted_label_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SowFittedLabel *self = SOW_FITTED_LABEL (widget);

  sow_snapshot_fitted_text (
      snapshot, widget, self->text,
      &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)),
      self->xalign);
}

static void
sow_fitted_label_finalize (GObject *object)
{
  g_free (SOW_FITTED_LABEL (object)->text);

  G_OBJECT_CLASS (sow_fitted_label_parent_class)->finalize (object);
}

static void
sow_fitted_label_set_property (GObject *object,
                               guint prop_id,
                               const GValue *value,
                               GParamSpec *pspec)
{
  if (prop_id == PROP_LABEL)
    sow_fitted_label_printf (SOW_FITTED_LABEL (object), "%s", g_value_get_string (value));
  else
    SOW_FITTED_LABEL (object)->xalign = g_value_get_float (value);
}

static void
sow_fitted_label_class_init (SowFittedLabelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;

  object_class->finalize = sow_fitted_label_finalize;
  object_class->set_property = sow_fitted_label_set_property;
  widget_class->snapshot = sow_fitted_label_snapshot;

  g_object_class_install_property (object_class, PROP_LABEL,
                                   g_param_spec_string ("label", NULL, NULL, "", flags));
  g_object_class_install_property (object_class, PROP_XALIGN,
                                   g_param_spec_float ("xalign", NULL, NULL, 0, 1, 0.5f, flags));

  gtk_widget_class_set_css_name (widget_class, "fitted-label");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
sow_fitted_label_init (SowFittedLabel *self)
{
}

const char *
sow_fitted_label_get_text (SowFittedLabel *self)
{
  return self->text;
}

void
sow_fitted_label_printf (SowFittedLabel *self, const char *format, ...)
{
  va_list arguments;

  g_free (self->text);
  va_start (arguments, format);
  self->text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  sow_set_accessible_label (self, self->text);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

float
sow_snapshot_fitted_text (GtkSnapshot *snapshot,
                          GtkWidget *widget,
                          const char *text,
                          const graphene_rect_t *box,
                          float xalign)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  float size = box->size.height * LETTER_SHARE, width = box->size.width;
  PangoRectangle extents;
  GdkRGBA color;

  if (size < 1 || width < 1)
    return 0;

  /* A name that is written from right to left must not turn the whole line round. */
  pango_layout_set_auto_dir (layout, FALSE);
  set_size (layout, size, &extents);
  if (extents.width > width)
    {
      float least = MAX (size * LEAST_SCALE, MIN (size, LEAST_SIZE));

      /* Hinting makes the width not quite follow the size, so a pixel is kept in hand. */
      pango_layout_set_width (layout, (int) width * PANGO_SCALE);
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
      set_size (layout, MAX (size * width / extents.width - 1, least), &extents);
    }

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot,
      &GRAPHENE_POINT_INIT (roundf (box->origin.x + (width - extents.width) * xalign) - extents.x,
                            roundf (box->origin.y + (box->size.height - extents.height) / 2)));
  gtk_snapshot_append_layout (snapshot, layout, &color);
  gtk_snapshot_restore (snapshot);

  return extents.width;
}
