/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/sow-artillery-setup.h"

#include <glib/gi18n.h>

#include "artillery/world/sow-artillery-info.h"
#include "artillery/world/sow-world.h"
#include "ui/artillery/stage/sow-stage.h"

#define MAX_EXTRA_HEALTH 200

struct _SowArtillerySetup
{
  SowSetupDialog parent_instance;

  GtkToggleButton *classic_button;
  GtkToggleButton *battle_button;
  SowStage *picture;
  GtkLabel *summary_label;
  GtkFlowBox *presets;
  AdwComboRow *ground_row;
  AdwComboRow *wind_row;
  AdwComboRow *sides_row;
  AdwComboRow *supply_row;
  GtkAdjustment *rounds;
  GtkAdjustment *gravity;

  GPtrArray *preset_buttons;
  SowPosition pictured;
  gboolean loading;
};

G_DEFINE_FINAL_TYPE (SowArtillerySetup, sow_artillery_setup, SOW_TYPE_SETUP_DIALOG)

static SowWorldSettings
read_settings (SowArtillerySetup *self)
{
  return (SowWorldSettings){
    .mode = gtk_toggle_button_get_active (self->battle_button) ? SOW_MODE_BATTLE : SOW_MODE_CLASSIC,
    .rounds = gtk_adjustment_get_value (self->rounds),
    .ground = adw_combo_row_get_selected (self->ground_row),
    .wind = adw_combo_row_get_selected (self->wind_row),
    .gravity = gtk_adjustment_get_value (self->gravity),
    .sides = adw_combo_row_get_selected (self->sides_row),
    .supply = adw_combo_row_get_selected (self->supply_row),
    .field = SOW_STANDARD_FIELD,
  };
}

static gboolean
settings_equal (const SowWorldSettings *a, const SowWorldSettings *b)
{
  g_autoptr (GVariant) a_data = sow_world_settings_to_data (a);
  g_autoptr (GVariant) b_data = sow_world_settings_to_data (b);

  return g_variant_equal (a_data, b_data);
}

/* The preset that the settings amount to is marked, and explained. */
static void
update_summary (SowArtillerySetup *self, const SowWorldSettings *settings)
{
  const char *summary =
      settings->mode == SOW_MODE_BATTLE
          ? _ ("Up to eight tanks, with twelve weapons. The last one standing wins.")
          : _ ("Two tanks on flat ground take turns. One hit wins.");

  for (guint i = 0; i < self->preset_buttons->len; i++)
    {
      const SowWorldPreset *preset = sow_world_preset_get (i);
      gboolean chosen = settings_equal (settings, &preset->settings);

      gtk_toggle_button_set_active (self->preset_buttons->pdata[i], chosen);
      if (chosen)
        summary = _ (preset->description);
    }

  gtk_label_set_text (self->summary_label, summary);
}

static void
on_setting_changed (SowArtillerySetup *self)
{
  SowWorldSettings settings;
  const SowModeRules *rules;

  if (self->loading)
    return;

  settings = read_settings (self);
  rules = sow_mode_get_rules (settings.mode);
  update_summary (self, &settings);

  sow_player_editor_set_offer (sow_setup_dialog_get_editor (SOW_SETUP_DIALOG (self)),
                               &(SowPlayerOffer){
                                   .game = &sow_artillery_info,
                                   .max_players = rules->max_tanks,
                                   .teams = rules->teams,
                                   .aid_title = _ ("Preview the shell’s path"),
                                   .bonus_title = rules->blast_damage ? _ ("Extra health") : NULL,
                                   .max_bonus = rules->blast_damage ? MAX_EXTRA_HEALTH : 0,
                               });
  sow_setup_dialog_check (SOW_SETUP_DIALOG (self));
}

static void
show_settings (SowArtillerySetup *self, const SowWorldSettings *settings)
{
  /* While Classic is chosen, the hidden rows hold the default Battle. */
  SowWorldSettings battle = sow_mode_get_rules (settings->mode)->adjustable
                                ? *settings
                                : sow_world_settings_default (SOW_MODE_BATTLE);

  self->loading = TRUE;
  gtk_toggle_button_set_active (
      settings->mode == SOW_MODE_BATTLE ? self->battle_button : self->classic_button, TRUE);
  gtk_adjustment_set_value (self->rounds, battle.rounds);
  gtk_adjustment_set_value (self->gravity, battle.gravity);
  adw_combo_row_set_selected (self->ground_row, battle.ground);
  adw_combo_row_set_selected (self->wind_row, battle.wind);
  adw_combo_row_set_selected (self->sides_row, battle.sides);
  adw_combo_row_set_selected (self->supply_row, battle.supply);
  self->loading = FALSE;

  on_setting_changed (self);
}

static void
on_preset_clicked (SowArtillerySetup *self, GtkWidget *button)
{
  guint index = 0;

  g_ptr_array_find (self->preset_buttons, button, &index);
  show_settings (self, &sow_world_preset_get (index)->settings);
}

static void
on_game_changed (SowArtillerySetup *self)
{
  SowGame *game = sow_setup_dialog_get_game (SOW_SETUP_DIALOG (self));

  if (game == NULL)
    return;

  self->pictured = *sow_world_get_position (SOW_WORLD (game));
  sow_stage_set_scene (self->picture, &self->pictured, sow_game_get_players (game), NULL);
}

static void
sow_artillery_setup_load_settings (SowSetupDialog *dialog, GVariant *data)
{
  SowWorldSettings settings;

  if (sow_world_settings_from_data (&settings, data, NULL))
    show_settings (SOW_ARTILLERY_SETUP (dialog), &settings);
}

static GVariant *
sow_artillery_setup_save_settings (SowSetupDialog *dialog)
{
  SowWorldSettings settings = read_settings (SOW_ARTILLERY_SETUP (dialog));

  return sow_world_settings_to_data (&settings);
}

static void
sow_artillery_setup_dispose (GObject *object)
{
  /* Rows change their selection as they go. */
  SOW_ARTILLERY_SETUP (object)->loading = TRUE;
  g_clear_pointer (&SOW_ARTILLERY_SETUP (object)->preset_buttons, g_ptr_array_unref);

  G_OBJECT_CLASS (sow_artillery_setup_parent_class)->dispose (object);
}

static void
sow_artillery_setup_class_init (SowArtillerySetupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_artillery_setup_dispose;
  SOW_SETUP_DIALOG_CLASS (klass)->load_settings = sow_artillery_setup_load_settings;
  SOW_SETUP_DIALOG_CLASS (klass)->save_settings = sow_artillery_setup_save_settings;

  g_type_ensure (SOW_TYPE_STAGE);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/artillery/sow-artillery-setup.ui");
  gtk_widget_class_bind_template_child (widget_class, SowArtillerySetup, classic_button);
  gtk_widget_class_bind_template_child (widget_class, SowArtillerySetup, battle_button);
  gtk_widget_class_bind_template_child (widget_class, SowArtillerySetup, picture);
  gtk_widget_class_bind_template_child (widget_class, SowArtillerySetup, summary_label);
  gtk_widget_class_bind_template_child (widget_class, SowArtillerySetup, presets);
  gtk_widget_class_bind_template_child (widget_class, SowArtillerySetup, ground_row);
  gtk_widget_class_bind_template_child (widget_class, SowArtillerySetup, wind_row);
  gtk_widget_class_bind_template_child (widget_class, SowArtillerySetup, sides_row);
  gtk_widget_class_bind_template_child (widget_class, SowArtillerySetup, supply_row);
  gtk_widget_class_bind_template_child (widget_class, SowArtillerySetup, rounds);
  gtk_widget_class_bind_template_child (widget_class, SowArtillerySetup, gravity);
  gtk_widget_class_bind_template_callback (widget_class, on_setting_changed);
}

static void
fill_choices (AdwComboRow *row, SowWorldChoice choice)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  for (guint i = 0; sow_world_choice_get_ids (choice)[i] != NULL; i++)
    gtk_string_list_append (titles, sow_world_choice_get_title (choice, i));
  adw_combo_row_set_model (row, G_LIST_MODEL (titles));
}

static void
add_preset (SowArtillerySetup *self, const SowWorldPreset *preset)
{
  GtkWidget *button = gtk_toggle_button_new_with_label (_ (preset->title));

  gtk_widget_set_tooltip_text (button, _ (preset->description));
  g_signal_connect_data (button, "clicked", G_CALLBACK (on_preset_clicked), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_flow_box_append (self->presets, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button,
                                                    "focusable", FALSE, NULL));
  g_ptr_array_add (self->preset_buttons, button);
}

static void
sow_artillery_setup_init (SowArtillerySetup *self)
{
  self->loading = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_adjustment_configure (self->rounds, 1, 1, SOW_MAX_ROUNDS, 1, 1, 0);
  gtk_adjustment_configure (self->gravity, SOW_NORMAL_GRAVITY, SOW_MIN_GRAVITY, SOW_MAX_GRAVITY, 25,
                            100, 0);
  fill_choices (self->ground_row, SOW_WORLD_CHOICE_GROUND);
  fill_choices (self->wind_row, SOW_WORLD_CHOICE_WIND);
  fill_choices (self->sides_row, SOW_WORLD_CHOICE_SIDES);
  fill_choices (self->supply_row, SOW_WORLD_CHOICE_SUPPLY);

  self->preset_buttons = g_ptr_array_new ();
  for (guint i = 0; sow_world_preset_get (i) != NULL; i++)
    add_preset (self, sow_world_preset_get (i));

  g_signal_connect (self, "notify::game", G_CALLBACK (on_game_changed), NULL);
}
