/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/present/sow-pair-chooser.h"

#include "ui/common/sow-widgets.h"

struct _SowPairChooser
{
  GtkBox parent_instance;

  GtkDropDown *first_drop_down;
  GtkDropDown *second_drop_down;

  guint pair[2];
  gboolean filling_in;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SowPairChooser, sow_pair_chooser, GTK_TYPE_BOX)

/* If one drop-down is set to the other's entry, the two swap, so that nobody plays themselves. */
static void
on_selected (SowPairChooser *self, GParamSpec *pspec, GtkDropDown *drop_down)
{
  guint side = drop_down == self->second_drop_down;
  guint chosen = gtk_drop_down_get_selected (drop_down);

  if (self->filling_in)
    return;

  if (chosen == self->pair[!side])
    self->pair[!side] = self->pair[side];
  self->pair[side] = chosen;

  sow_pair_chooser_set_pair (self, self->pair[0], self->pair[1]);
  g_signal_emit (self, changed_signal, 0);
}

static void
sow_pair_chooser_dispose (GObject *object)
{
  SOW_PAIR_CHOOSER (object)->filling_in = TRUE;

  G_OBJECT_CLASS (sow_pair_chooser_parent_class)->dispose (object);
}

static void
sow_pair_chooser_class_init (SowPairChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_pair_chooser_dispose;

  changed_signal = g_signal_new ("changed", SOW_TYPE_PAIR_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/lab/present/sow-pair-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, SowPairChooser, first_drop_down);
  gtk_widget_class_bind_template_child (widget_class, SowPairChooser, second_drop_down);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
sow_pair_chooser_init (SowPairChooser *self)
{
  self->pair[1] = 1;

  gtk_widget_init_template (GTK_WIDGET (self));
  sow_drop_down_allow_shrinking (self->first_drop_down);
  sow_drop_down_allow_shrinking (self->second_drop_down);
}

void
sow_pair_chooser_set_names (SowPairChooser *self, GtkStringList *names)
{
  gboolean fits =
      MAX (self->pair[0], self->pair[1]) < g_list_model_get_n_items (G_LIST_MODEL (names));

  self->filling_in = TRUE;
  gtk_drop_down_set_model (self->first_drop_down, G_LIST_MODEL (names));
  gtk_drop_down_set_model (self->second_drop_down, G_LIST_MODEL (names));
  sow_pair_chooser_set_pair (self, fits ? self->pair[0] : 0, fits ? self->pair[1] : 1);
}

guint
sow_pair_chooser_get (SowPairChooser *self, guint side)
{
  return self->pair[side];
}

void
sow_pair_chooser_set_pair (SowPairChooser *self, guint first, guint second)
{
  self->pair[0] = first;
  self->pair[1] = second;

  self->filling_in = TRUE;
  gtk_drop_down_set_selected (self->first_drop_down, first);
  gtk_drop_down_set_selected (self->second_drop_down, second);
  self->filling_in = FALSE;
}
