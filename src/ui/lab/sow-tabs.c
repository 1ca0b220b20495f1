/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/sow-tabs.h"

#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"

struct _SowTabs
{
  AdwBin parent_instance;

  GtkBox *buttons;
  GtkDropDown *drop_down;

  GStrv titles;
  guint selected;
  gboolean filling_in;
};

enum
{
  PROP_LABEL = 1
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SowTabs, sow_tabs, ADW_TYPE_BIN)

static void
show_selected (SowTabs *self)
{
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->buttons));

  for (guint i = 0; i < self->selected; i++)
    button = gtk_widget_get_next_sibling (button);

  self->filling_in = TRUE;
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), TRUE);
  gtk_drop_down_set_selected (self->drop_down, self->selected);
  self->filling_in = FALSE;
}

static void
on_button_toggled (SowTabs *self, GtkWidget *button)
{
  guint index = 0;

  if (self->filling_in || !gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
    return;

  while ((button = gtk_widget_get_prev_sibling (button)) != NULL)
    index++;
  sow_tabs_set_selected (self, index);
}

static void
on_drop_down_changed (SowTabs *self)
{
  if (!self->filling_in)
    sow_tabs_set_selected (self, gtk_drop_down_get_selected (self->drop_down));
}

static void
sow_tabs_dispose (GObject *object)
{
  SOW_TABS (object)->filling_in = TRUE;

  G_OBJECT_CLASS (sow_tabs_parent_class)->dispose (object);
}

static void
sow_tabs_finalize (GObject *object)
{
  g_strfreev (SOW_TABS (object)->titles);

  G_OBJECT_CLASS (sow_tabs_parent_class)->finalize (object);
}

static void
sow_tabs_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  sow_set_accessible_label (SOW_TABS (object)->drop_down, g_value_get_string (value));
}

static void
sow_tabs_class_init (SowTabsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = sow_tabs_dispose;
  object_class->finalize = sow_tabs_finalize;
  object_class->set_property = sow_tabs_set_property;

  g_object_class_install_property (
      object_class, PROP_LABEL,
      g_param_spec_string ("label", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  changed_signal = g_signal_new ("changed", SOW_TYPE_TABS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "lab-tabs");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/lab/sow-tabs.ui");
  gtk_widget_class_bind_template_child (widget_class, SowTabs, buttons);
  gtk_widget_class_bind_template_child (widget_class, SowTabs, drop_down);
  gtk_widget_class_bind_template_callback (widget_class, on_drop_down_changed);
}

static void
sow_tabs_init (SowTabs *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sow_drop_down_allow_shrinking (self->drop_down);
}

void
sow_tabs_set_titles (SowTabs *self, const char *const *titles)
{
  g_autoptr (GtkStringList) list = gtk_string_list_new (titles);
  g_auto (GStrv) previous = NULL;
  guint was_selected = self->selected;
  GtkWidget *button;

  if (self->titles != NULL && g_strv_equal (titles, (const char *const *) self->titles))
    return;

  previous = g_steal_pointer (&self->titles);
  self->titles = g_strdupv ((GStrv) titles);
  self->selected = 0;
  self->filling_in = TRUE;

  while ((button = gtk_widget_get_first_child (GTK_WIDGET (self->buttons))) != NULL)
    gtk_box_remove (self->buttons, button);

  for (guint i = 0; titles[i] != NULL; i++)
    {
      button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", titles[i], "has-frame", FALSE,
                             "group", button, NULL);
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_button_toggled), self);
      gtk_box_append (self->buttons, button);

      if (previous != NULL && g_str_equal (titles[i], previous[was_selected]))
        self->selected = i;
    }

  gtk_drop_down_set_model (self->drop_down, G_LIST_MODEL (list));
  show_selected (self);
}

guint
sow_tabs_get_selected (SowTabs *self)
{
  return self->selected;
}

void
sow_tabs_set_selected (SowTabs *self, guint selected)
{
  if (selected == self->selected)
    return;

  self->selected = selected;
  show_selected (self);
  g_signal_emit (self, changed_signal, 0);
}
