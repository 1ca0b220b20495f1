/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/pig/dice/sow-die-chooser.h"

#include <glib/gi18n.h>

#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"

/* This many faces fit side by side in the narrowest form. */
#define N_COLUMNS 6

struct _SowDieChooser
{
  AdwPreferencesRow parent_instance;

  GtkSpinButton *faces_spin;
  GtkLabel *hint_label;
  GtkGrid *grid;
  GtkToggleButton *buttons[SOW_PIG_MAX_FACES];

  SowPigDie die;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SowDieChooser, sow_die_chooser, ADW_TYPE_PREFERENCES_ROW)

/* Shows the die, and the @problem with a change that has been refused, which may be NULL. */
static void
update (SowDieChooser *self, const GError *problem)
{
  gtk_spin_button_set_value (self->faces_spin, self->die.n_faces);
  gtk_label_set_text (self->hint_label,
                      problem != NULL ? problem->message : _ ("Choose the faces that lose"));
  sow_widget_toggle_class (self->hint_label, "error", problem != NULL);
  sow_widget_toggle_class (self->hint_label, "dim-label", problem == NULL);

  for (guint face = 1; face <= SOW_PIG_MAX_FACES; face++)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->buttons[face - 1]), face <= self->die.n_faces);
      gtk_toggle_button_set_active (self->buttons[face - 1], sow_pig_die_loses (self->die, face));
    }
}

static void
on_face_clicked (SowDieChooser *self, GtkToggleButton *button)
{
  g_autoptr (GError) problem = NULL;
  SowPigDie die = self->die;

  for (guint face = 1; face <= die.n_faces; face++)
    if (self->buttons[face - 1] == button)
      die.losing ^= SOW_PIG_FACE (face);

  if (sow_pig_die_check (die, &problem))
    sow_die_chooser_set_die (self, die);
  else
    update (self, problem);
}

/* A smaller die keeps the losing faces that it still has, if that leaves it fit to play. */
static void
on_faces_changed (SowDieChooser *self)
{
  SowPigDie die = { gtk_spin_button_get_value_as_int (self->faces_spin) };

  die.losing = self->die.losing & (SOW_PIG_FACE (die.n_faces + 1) - 1);
  if (!sow_pig_die_check (die, NULL))
    die.losing = SOW_PIG_USUAL_DIE.losing;

  sow_die_chooser_set_die (self, die);
}

static void
sow_die_chooser_class_init (SowDieChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", SOW_TYPE_DIE_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/pig/dice/sow-die-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, SowDieChooser, faces_spin);
  gtk_widget_class_bind_template_child (widget_class, SowDieChooser, hint_label);
  gtk_widget_class_bind_template_child (widget_class, SowDieChooser, grid);
}

static void
sow_die_chooser_init (SowDieChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < SOW_PIG_MAX_FACES; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u", i + 1);
      /* Translators: the name of a button that makes this face of a die a losing one. */
      g_autofree char *name = g_strdup_printf (_ ("%u loses"), i + 1);
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", number, NULL);

      self->buttons[i] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", label, NULL);
      sow_set_accessible_label (self->buttons[i], name);
      g_signal_connect_swapped (self->buttons[i], "clicked", G_CALLBACK (on_face_clicked), self);
      gtk_grid_attach (self->grid, GTK_WIDGET (self->buttons[i]), i % N_COLUMNS, i / N_COLUMNS, 1,
                       1);
    }

  self->die = SOW_PIG_USUAL_DIE;
  gtk_spin_button_set_range (self->faces_spin, SOW_PIG_MIN_FACES, SOW_PIG_MAX_FACES);
  update (self, NULL);
  g_signal_connect_swapped (self->faces_spin, "value-changed", G_CALLBACK (on_faces_changed), self);
}

SowPigDie
sow_die_chooser_get_die (SowDieChooser *self)
{
  g_return_val_if_fail (SOW_IS_DIE_CHOOSER (self), SOW_PIG_USUAL_DIE);

  return self->die;
}

void
sow_die_chooser_set_die (SowDieChooser *self, SowPigDie die)
{
  g_return_if_fail (SOW_IS_DIE_CHOOSER (self));

  if (die.n_faces == self->die.n_faces && die.losing == self->die.losing)
    return;

  self->die = die;
  update (self, NULL);
  g_signal_emit (self, changed_signal, 0);
}
