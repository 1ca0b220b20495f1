/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/pig/sow-pig-setup.h"

#include <glib/gi18n.h>

#include "pig/game/sow-pig-info.h"
#include "pig/model/sow-pig-settings.h"
#include "ui/common/sentence/sow-read-back.h"
#include "ui/common/sow-widgets.h"
#include "ui/pig/dice/sow-die-chooser.h"

struct _SowPigSetup
{
  SowSetupDialog parent_instance;

  AdwComboRow *variant_row;
  SowDieChooser *die_chooser;
  GtkSpinButton *goal_spin;
  GtkSpinButton *head_start_spin;
  GtkSwitch *real_dice_switch;

  const SowPigVariant *variant;
};

G_DEFINE_FINAL_TYPE (SowPigSetup, sow_pig_setup, SOW_TYPE_SETUP_DIALOG)

static SowPigSettings
get_settings (SowPigSetup *self)
{
  return (SowPigSettings){
    .variant = self->variant,
    .goal = gtk_spin_button_get_value_as_int (self->goal_spin),
    .head_start = gtk_spin_button_get_value_as_int (self->head_start_spin),
    .real_dice = gtk_switch_get_active (self->real_dice_switch),
  };
}

/* The warnings about a player's rule depend on the dice and the goal. */
static void
on_changed (SowPigSetup *self)
{
  SowPigSettings settings = get_settings (self);

  if (self->variant != NULL && sow_pig_settings_check (&settings, NULL))
    sow_read_back_set_settings (self, &settings);
  sow_setup_dialog_check (SOW_SETUP_DIALOG (self));
}

static void
on_rules_changed (SowPigSetup *self)
{
  const SowPigVariant *variant =
      sow_pig_variant_get (adw_combo_row_get_selected (self->variant_row));
  gboolean usual_goal =
      self->variant != NULL &&
      gtk_spin_button_get_value_as_int (self->goal_spin) == self->variant->default_goal;
  g_autofree char *description = NULL;

  /* Nothing is chosen while the list is being made or taken apart. */
  if (variant == NULL)
    return;

  gtk_widget_set_visible (GTK_WIDGET (self->die_chooser), sow_pig_variant_is_plain (variant));
  if (sow_pig_variant_is_plain (variant))
    variant = sow_pig_variant_for_die (sow_die_chooser_get_die (self->die_chooser));

  self->variant = variant;
  description = sow_pig_variant_describe (variant);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->variant_row), description);
  gtk_spin_button_set_range (self->goal_spin, SOW_PIG_MIN_GOAL, variant->max_goal);
  if (usual_goal)
    gtk_spin_button_set_value (self->goal_spin, variant->default_goal);
  on_changed (self);
}

static void
sow_pig_setup_load_settings (SowSetupDialog *dialog, GVariant *data)
{
  SowPigSetup *self = SOW_PIG_SETUP (dialog);
  SowPlayerOffer offer = {
    .game = &sow_pig_info,
    .max_players = SOW_PIG_MAX_PLAYERS,
    .bonus_title = _ ("Starting points"),
    .max_bonus = SOW_PIG_MAX_GOAL - 1,
  };
  SowPigSettings settings;

  sow_player_editor_set_offer (sow_setup_dialog_get_editor (dialog), &offer);
  if (!sow_pig_settings_from_data (&settings, data, NULL))
    g_return_if_reached ();

  for (guint i = 0; sow_pig_variant_get (i) != NULL; i++)
    if (g_str_equal (sow_pig_variant_get (i)->id, settings.variant->id))
      adw_combo_row_set_selected (self->variant_row, i);

  sow_die_chooser_set_die (self->die_chooser, sow_pig_variant_get_die (settings.variant));
  gtk_spin_button_set_value (self->goal_spin, settings.goal);
  gtk_spin_button_set_value (self->head_start_spin, settings.head_start);
  gtk_switch_set_active (self->real_dice_switch, settings.real_dice);
}

static GVariant *
sow_pig_setup_save_settings (SowSetupDialog *dialog)
{
  SowPigSettings settings = get_settings (SOW_PIG_SETUP (dialog));

  return sow_pig_settings_to_data (&settings);
}

static void
sow_pig_setup_class_init (SowPigSetupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SOW_SETUP_DIALOG_CLASS (klass)->load_settings = sow_pig_setup_load_settings;
  SOW_SETUP_DIALOG_CLASS (klass)->save_settings = sow_pig_setup_save_settings;

  g_type_ensure (SOW_TYPE_DIE_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/pig/sow-pig-setup.ui");
  gtk_widget_class_bind_template_child (widget_class, SowPigSetup, variant_row);
  gtk_widget_class_bind_template_child (widget_class, SowPigSetup, die_chooser);
  gtk_widget_class_bind_template_child (widget_class, SowPigSetup, goal_spin);
  gtk_widget_class_bind_template_child (widget_class, SowPigSetup, head_start_spin);
  gtk_widget_class_bind_template_child (widget_class, SowPigSetup, real_dice_switch);
  gtk_widget_class_bind_template_callback (widget_class, on_rules_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
sow_pig_setup_init (SowPigSetup *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  sow_combo_row_forbid_shrinking (self->variant_row);

  for (guint i = 0; sow_pig_variant_get (i) != NULL; i++)
    gtk_string_list_append (titles, _ (sow_pig_variant_get (i)->title));
  adw_combo_row_set_model (self->variant_row, G_LIST_MODEL (titles));
  gtk_spin_button_set_range (self->head_start_spin, 0, SOW_PIG_MAX_GOAL - 1);
}
