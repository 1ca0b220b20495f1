/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/present/sow-present-window.h"

#include <glib/gi18n.h>

#include "ui/lab/present/sow-duel-slide.h"
#include "ui/lab/present/sow-mystery-slide.h"
#include "ui/lab/present/sow-ranking-slide.h"

#define N_SLIDES 3

struct _SowPresentWindow
{
  AdwWindow parent_instance;

  GtkStack *screen;
  GtkWidget *show;
  GtkWidget *blank;
  GtkToggleButton *names_button;
  GtkStack *slides;
  GtkStack *controls;
  GtkWidget *forward_button;

  SowSlide *order[N_SLIDES];
};

G_DEFINE_FINAL_TYPE (SowPresentWindow, sow_present_window, ADW_TYPE_WINDOW)

static SowSlide *
get_slide (SowPresentWindow *self)
{
  return SOW_SLIDE (gtk_stack_get_visible_child (self->slides));
}

static void
on_slide_changed (SowPresentWindow *self)
{
  if (get_slide (self) != NULL && !gtk_widget_in_destruction (GTK_WIDGET (self)))
    gtk_stack_set_visible_child (self->controls, sow_slide_get_controls (get_slide (self)));
}

static void
go_forward (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowPresentWindow *self = SOW_PRESENT_WINDOW (widget);
  GtkWidget *next = gtk_widget_get_next_sibling (GTK_WIDGET (get_slide (self)));

  if (!sow_slide_go_forward (get_slide (self)) && next != NULL)
    gtk_stack_set_visible_child (self->slides, next);
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowPresentWindow *self = SOW_PRESENT_WINDOW (widget);
  GtkWidget *previous = gtk_widget_get_prev_sibling (GTK_WIDGET (get_slide (self)));

  if (!sow_slide_go_back (get_slide (self)) && previous != NULL)
    gtk_stack_set_visible_child (self->slides, previous);
}

static void
blank (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowPresentWindow *self = SOW_PRESENT_WINDOW (widget);

  gtk_stack_set_visible_child (self->screen, self->blank);
}

static void
unblank (SowPresentWindow *self)
{
  gtk_stack_set_visible_child (self->screen, self->show);
  gtk_widget_grab_focus (self->forward_button);
}

static void
on_clicked (SowPresentWindow *self, int n_presses, double x, double y, GtkGestureSingle *click)
{
  gboolean back = gtk_gesture_single_get_current_button (click) == GDK_BUTTON_SECONDARY;

  gtk_widget_activate_action (GTK_WIDGET (self), back ? "present.back" : "present.forward", NULL);
}

static const char *
find_action (guint key)
{
  switch (gdk_keyval_to_lower (key))
    {
    case GDK_KEY_Page_Down:
    case GDK_KEY_Right:
    case GDK_KEY_Down:
    case GDK_KEY_space:
      return "present.forward";
    case GDK_KEY_Page_Up:
    case GDK_KEY_Left:
    case GDK_KEY_Up:
    case GDK_KEY_BackSpace:
      return "present.back";
    case GDK_KEY_b:
    case GDK_KEY_period:
      return "present.blank";
    case GDK_KEY_h:
      return "present.hide-names";
    case GDK_KEY_Escape:
      return "window.close";
    default:
      return NULL;
    }
}

/* A clicker's keys work whichever button has the focus, except inside the list of a drop-down. */
static gboolean
on_key_pressed (SowPresentWindow *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  const char *action = find_action (key);

  if ((focus != NULL && gtk_widget_get_native (focus) != GTK_NATIVE (self)) ||
      (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return GDK_EVENT_PROPAGATE;

  if (gtk_stack_get_visible_child (self->screen) == self->blank)
    unblank (self);
  else if (action != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);
  else if (key >= GDK_KEY_1 && key < GDK_KEY_1 + N_SLIDES)
    gtk_stack_set_visible_child (self->slides, GTK_WIDGET (self->order[key - GDK_KEY_1]));
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

static void
toggle_names (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkToggleButton *button = SOW_PRESENT_WINDOW (widget)->names_button;

  gtk_toggle_button_set_active (button, !gtk_toggle_button_get_active (button));
}

static void
sow_present_window_class_init (SowPresentWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/lab/present/sow-present-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SowPresentWindow, screen);
  gtk_widget_class_bind_template_child (widget_class, SowPresentWindow, show);
  gtk_widget_class_bind_template_child (widget_class, SowPresentWindow, blank);
  gtk_widget_class_bind_template_child (widget_class, SowPresentWindow, names_button);
  gtk_widget_class_bind_template_child (widget_class, SowPresentWindow, slides);
  gtk_widget_class_bind_template_child (widget_class, SowPresentWindow, controls);
  gtk_widget_class_bind_template_child (widget_class, SowPresentWindow, forward_button);
  gtk_widget_class_bind_template_callback (widget_class, on_slide_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, unblank);

  gtk_widget_class_install_action (widget_class, "present.forward", NULL, go_forward);
  gtk_widget_class_install_action (widget_class, "present.back", NULL, go_back);
  gtk_widget_class_install_action (widget_class, "present.blank", NULL, blank);
  gtk_widget_class_install_action (widget_class, "present.hide-names", NULL, toggle_names);
}

static void
sow_present_window_init (SowPresentWindow *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

void
sow_present_window_open (GtkWidget *widget, SowLineup *lineup)
{
  const GType types[N_SLIDES] = { SOW_TYPE_RANKING_SLIDE, SOW_TYPE_DUEL_SLIDE,
                                  SOW_TYPE_MYSTERY_SLIDE };
  const char *titles[N_SLIDES] = { _ ("Ranking"), _ ("One Game"), _ ("Mystery") };
  SowPresentWindow *self =
      g_object_new (SOW_TYPE_PRESENT_WINDOW, "transient-for", gtk_widget_get_root (widget), NULL);

  for (guint i = 0; i < N_SLIDES; i++)
    {
      self->order[i] = sow_slide_new (types[i], lineup);
      gtk_stack_add_child (self->controls, sow_slide_get_controls (self->order[i]));
      gtk_stack_add_titled (self->slides, GTK_WIDGET (self->order[i]), NULL, titles[i]);
    }
  g_object_bind_property (self->names_button, "active", lineup, "names-hidden", G_BINDING_DEFAULT);

  gtk_window_set_focus (GTK_WINDOW (self), self->forward_button);
  gtk_window_fullscreen (GTK_WINDOW (self));
  gtk_window_present (GTK_WINDOW (self));
}
