/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/form/sow-pig-options.h"

#include <glib/gi18n.h>

#include "core/sow-data.h"
#include "ui/pig/dice/sow-die-chooser.h"

struct _SowPigOptions
{
  AdwPreferencesGroup parent_instance;

  AdwComboRow *variant_row;
  SowDieChooser *die_chooser;
  GtkSpinButton *goal_spin;
  GtkSpinButton *head_start_spin;

  const SowPigVariant *variant;
  SowPigArena *arena;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SowPigOptions, sow_pig_options, ADW_TYPE_PREFERENCES_GROUP)

static void
on_changed (SowPigOptions *self)
{
  g_clear_object (&self->arena);
  gtk_spin_button_set_range (self->head_start_spin, 0,
                             gtk_spin_button_get_value (self->goal_spin) - 1);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_variant_chosen (SowPigOptions *self)
{
  const SowPigVariant *variant =
      sow_pig_variant_get (adw_combo_row_get_selected (self->variant_row));
  const SowPigVariant *previous = self->variant;

  if (variant == NULL || variant == previous)
    return;

  self->variant = variant;
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->variant_row), _ (variant->description));
  gtk_widget_set_visible (GTK_WIDGET (self->die_chooser), sow_pig_variant_is_plain (variant));
  gtk_spin_button_set_range (self->goal_spin, SOW_PIG_MIN_GOAL, variant->max_goal);
  if (previous == NULL || previous->default_goal != variant->default_goal)
    gtk_spin_button_set_value (self->goal_spin, variant->default_goal);

  on_changed (self);
}

static void
sow_pig_options_finalize (GObject *object)
{
  g_clear_object (&SOW_PIG_OPTIONS (object)->arena);

  G_OBJECT_CLASS (sow_pig_options_parent_class)->finalize (object);
}

static void
sow_pig_options_class_init (SowPigOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_pig_options_finalize;

  changed_signal = g_signal_new ("changed", SOW_TYPE_PIG_OPTIONS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  g_type_ensure (SOW_TYPE_DIE_CHOOSER);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/lab/form/sow-pig-options.ui");
  gtk_widget_class_bind_template_child (widget_class, SowPigOptions, variant_row);
  gtk_widget_class_bind_template_child (widget_class, SowPigOptions, die_chooser);
  gtk_widget_class_bind_template_child (widget_class, SowPigOptions, goal_spin);
  gtk_widget_class_bind_template_child (widget_class, SowPigOptions, head_start_spin);
  gtk_widget_class_bind_template_callback (widget_class, on_variant_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
sow_pig_options_init (SowPigOptions *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  const SowPigVariant *variant;

  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; (variant = sow_pig_variant_get (i)) != NULL; i++)
    gtk_string_list_append (titles, _ (variant->title));
  adw_combo_row_set_model (self->variant_row, G_LIST_MODEL (titles));
  on_variant_chosen (self);
}

SowPigSettings
sow_pig_options_get_settings (SowPigOptions *self)
{
  return (SowPigSettings){
    .variant = sow_pig_variant_is_plain (self->variant)
                   ? sow_pig_variant_for_die (sow_die_chooser_get_die (self->die_chooser))
                   : self->variant,
    .goal = gtk_spin_button_get_value_as_int (self->goal_spin),
    .head_start = gtk_spin_button_get_value_as_int (self->head_start_spin),
  };
}

void
sow_pig_options_save (SowPigOptions *self, GVariantBuilder *object)
{
  SowPigSettings settings = sow_pig_options_get_settings (self);
  g_autoptr (GVariant) data = sow_pig_settings_to_data (&settings);

  sow_data_add (object, "game", data);
}

void
sow_pig_options_load (SowPigOptions *self, GVariant *object)
{
  g_autoptr (GVariant) data = g_variant_lookup_value (object, "game", NULL);
  SowPigSettings settings;

  if (data == NULL || !sow_pig_settings_from_data (&settings, data, NULL))
    return;

  for (guint i = 0; sow_pig_variant_get (i) != NULL; i++)
    if (g_str_equal (sow_pig_variant_get (i)->id, settings.variant->id))
      adw_combo_row_set_selected (self->variant_row, i);

  sow_die_chooser_set_die (self->die_chooser, sow_pig_variant_get_die (settings.variant));
  gtk_spin_button_set_value (self->goal_spin, settings.goal);
  gtk_spin_button_set_value (self->head_start_spin, settings.head_start);
  on_changed (self);
}

SowPigArena *
sow_pig_options_dup_arena (SowPigOptions *self, GError **error)
{
  SowPigSettings settings = sow_pig_options_get_settings (self);

  if (self->arena == NULL)
    self->arena = sow_pig_arena_new (&settings, error);

  return self->arena != NULL ? g_object_ref (self->arena) : NULL;
}
