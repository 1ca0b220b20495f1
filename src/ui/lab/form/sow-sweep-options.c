/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/form/sow-sweep-options.h"

#include <math.h>

#include "core/sow-data.h"
#include "pig/strategy/sow-pig-catalog.h"

struct _SowSweepOptions
{
  AdwPreferencesGroup parent_instance;

  AdwComboRow *kind_row;
  GtkSpinButton *first_spin;
  GtkSpinButton *last_spin;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SowSweepOptions, sow_sweep_options, ADW_TYPE_PREFERENCES_GROUP)

/* Of the kinds of strategy that take a number, the one at @index, or NULL past the last. */
static const SowStrategyKind *
get_sweep_kind (guint index)
{
  const SowStrategyKind *kind;

  for (guint i = 0; (kind = sow_pig_get_catalog ()->get_kind (i)) != NULL; i++)
    if (kind->parameter == SOW_PARAMETER_NUMBER && index-- == 0)
      break;

  return kind;
}

static void
on_changed (SowSweepOptions *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* Offers a range around the kind's usual number. */
static void
on_kind_chosen (SowSweepOptions *self)
{
  const SowStrategyKind *kind = get_sweep_kind (adw_combo_row_get_selected (self->kind_row));
  double usual;

  if (kind == NULL)
    return;

  usual = g_ascii_strtod (kind->parameter_default, NULL);
  gtk_spin_button_set_range (self->first_spin, kind->parameter_min, kind->parameter_max);
  gtk_spin_button_set_range (self->last_spin, kind->parameter_min, kind->parameter_max);
  gtk_spin_button_set_value (self->first_spin, floor (0.5 * usual));
  gtk_spin_button_set_value (self->last_spin, ceil (1.75 * usual));
  on_changed (self);
}

static void
sow_sweep_options_class_init (SowSweepOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", SOW_TYPE_SWEEP_OPTIONS, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/lab/form/sow-sweep-options.ui");
  gtk_widget_class_bind_template_child (widget_class, SowSweepOptions, kind_row);
  gtk_widget_class_bind_template_child (widget_class, SowSweepOptions, first_spin);
  gtk_widget_class_bind_template_child (widget_class, SowSweepOptions, last_spin);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_chosen);
}

static void
sow_sweep_options_init (SowSweepOptions *self)
{
  g_autoptr (GtkStringList) kinds = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; get_sweep_kind (i) != NULL; i++)
    gtk_string_list_take (kinds, sow_strategy_kind_get_usage (get_sweep_kind (i)));
  adw_combo_row_set_model (self->kind_row, G_LIST_MODEL (kinds));
  on_kind_chosen (self);
}

SowSweep
sow_sweep_options_get (SowSweepOptions *self)
{
  return (SowSweep){ get_sweep_kind (adw_combo_row_get_selected (self->kind_row)),
                     gtk_spin_button_get_value_as_int (self->first_spin),
                     gtk_spin_button_get_value_as_int (self->last_spin) };
}

void
sow_sweep_options_save (SowSweepOptions *self, GVariantBuilder *object)
{
  SowSweep sweep = sow_sweep_options_get (self);

  sow_data_add_string (object, "kind", sweep.kind->id);
  sow_data_add_int (object, "first", sweep.first);
  sow_data_add_int (object, "last", sweep.last);
}

void
sow_sweep_options_load (SowSweepOptions *self, SowReader *reader)
{
  g_autofree char *id = sow_reader_string (reader, "kind");

  for (guint i = 0; get_sweep_kind (i) != NULL; i++)
    if (g_str_equal (get_sweep_kind (i)->id, id))
      {
        adw_combo_row_set_selected (self->kind_row, i);
        gtk_spin_button_set_value (self->first_spin, sow_reader_int (reader, "first", 0, G_MAXINT));
        gtk_spin_button_set_value (self->last_spin, sow_reader_int (reader, "last", 0, G_MAXINT));
      }
}
