/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/sow-wrap-box.h"

/* In pixels, between children and between lines. */
#define SPACING 6

struct _SowWrapBox
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (SowWrapBox, sow_wrap_box, GTK_TYPE_WIDGET)

/* @child, or the first after it that takes room. */
static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);

  return child;
}

/* Breaks the children into lines of at most @width, gives them their places if @place is set, and
 * returns the height of it all. */
static int
flow (GtkWidget *widget, int width, gboolean place)
{
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int x = 0, y = 0, bottom = 0;

  for (GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget)); child != NULL;
       child = skip_hidden (gtk_widget_get_next_sibling (child)))
    {
      GtkAllocation area;
      int minimum, natural;

      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
      area.width = MAX (minimum, MIN (natural, width));
      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, area.width, NULL, &area.height, NULL,
                          NULL);
      if (x > 0 && x + area.width > width)
        {
          x = 0;
          y = bottom + SPACING;
        }

      area.x = mirrored ? width - x - area.width : x;
      area.y = y;
      if (place)
        gtk_widget_size_allocate (child, &area, -1);
      x += area.width + SPACING;
      bottom = MAX (bottom, y + area.height);
    }

  return bottom;
}

static GtkSizeRequestMode
sow_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sow_wrap_box_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = *natural = flow (widget, for_size < 0 ? G_MAXINT : for_size, FALSE);
      return;
    }

  for (GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget)); child != NULL;
       child = skip_hidden (gtk_widget_get_next_sibling (child)))
    {
      int least, wanted;

      gtk_widget_measure (child, orientation, -1, &least, &wanted, NULL, NULL);
      *minimum = MAX (*minimum, least);
      *natural += wanted + (*natural > 0 ? SPACING : 0);
    }
}

static void
sow_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  flow (widget, width, TRUE);
}

static void
sow_wrap_box_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (sow_wrap_box_parent_class)->dispose (object);
}

static void
sow_wrap_box_class_init (SowWrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_wrap_box_dispose;
  widget_class->get_request_mode = sow_wrap_box_get_request_mode;
  widget_class->measure = sow_wrap_box_measure;
  widget_class->size_allocate = sow_wrap_box_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sow_wrap_box_init (SowWrapBox *self)
{
}
