/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/sow-artillery-setup.h"

#include <glib/gi18n.h>

#include "artillery/world/sow-artillery-info.h"
#include "artillery/world/sow-world.h"
#include "ui/artillery/controls/sow-choices.h"
#include "ui/artillery/sow-way.h"
#include "ui/artillery/stage/sow-stage.h"
#include "ui/common/sow-widgets.h"

#define MAX_EXTRA_HEALTH 200

/* The choice after the sizes of field, which goes by the number of tanks. */
#define AUTOMATIC_FIELD (SOW_FIELD_WIDE + 1)

struct _SowArtillerySetup
{
  SowSetupDialog parent_instance;

  GtkToggleButton *classic_button;
  GtkToggleButton *battle_button;
  GtkToggleButton *draft_button;
  SowStage *picture;
  GtkLabel *summary_label;
  GtkFlowBox *presets;
  AdwPreferencesGroup *options;
  AdwComboRow *field_row;
  AdwComboRow *landscape_row;
  AdwComboRow *ground_row;
  AdwComboRow *wind_row;
  AdwComboRow *sides_row;
  AdwComboRow *supply_row;
  GtkSwitch *deal_switch;
  GtkAdjustment *rounds;
  GtkAdjustment *gravity;

  GPtrArray *preset_buttons;
  SowPosition pictured;
  gboolean loading;
};

G_DEFINE_FINAL_TYPE (SowArtillerySetup, sow_artillery_setup, SOW_TYPE_SETUP_DIALOG)

static SowWay
read_way (SowArtillerySetup *self)
{
  if (gtk_toggle_button_get_active (self->draft_button))
    return SOW_WAY_DRAFT;

  return gtk_toggle_button_get_active (self->battle_button) ? SOW_WAY_BATTLE : SOW_WAY_CLASSIC;
}

static guint
count_players (SowArtillerySetup *self)
{
  g_autoptr (GListStore) players =
      sow_player_editor_dup_players (sow_setup_dialog_get_editor (SOW_SETUP_DIALOG (self)));

  return g_list_model_get_n_items (G_LIST_MODEL (players));
}

static SowFieldSize
get_automatic_field (SowArtillerySetup *self)
{
  return sow_field_size_for_tanks (count_players (self));
}

static SowWorldSettings
read_settings (SowArtillerySetup *self)
{
  SowWay way = read_way (self);
  SowWorldSettings settings =
      sow_world_settings_default (way == SOW_WAY_CLASSIC ? SOW_MODE_CLASSIC : SOW_MODE_BATTLE);
  guint field = adw_combo_row_get_selected (self->field_row);

  if (way == SOW_WAY_CLASSIC)
    return settings;

  settings.field =
      sow_field_for_size (field == AUTOMATIC_FIELD ? get_automatic_field (self) : field);
  settings.landscape = adw_combo_row_get_selected (self->landscape_row);
  settings.ground = adw_combo_row_get_selected (self->ground_row);
  settings.wind = adw_combo_row_get_selected (self->wind_row);
  settings.gravity = gtk_adjustment_get_value (self->gravity);
  settings.sides = adw_combo_row_get_selected (self->sides_row);

  if (way == SOW_WAY_DRAFT)
    settings.supply =
        gtk_switch_get_active (self->deal_switch) ? SOW_SUPPLY_DEALT : SOW_SUPPLY_DRAFT;
  else
    {
      settings.supply = adw_combo_row_get_selected (self->supply_row);
      settings.rounds = gtk_adjustment_get_value (self->rounds);
    }

  return settings;
}

/* A preset leaves the size of the field open. */
static gboolean
is_preset (SowWorldSettings settings, const SowWorldPreset *preset)
{
  g_autoptr (GVariant) wanted = sow_world_settings_to_data (&preset->settings);
  g_autoptr (GVariant) chosen = NULL;

  settings.field = preset->settings.field;
  chosen = sow_world_settings_to_data (&settings);

  return g_variant_equal (chosen, wanted);
}

/* The preset that the settings amount to is marked, and explained. */
static void
update_summary (SowArtillerySetup *self, const SowWorldSettings *settings)
{
  static const char *const summaries[] = {
    [SOW_WAY_CLASSIC] = N_ ("Two tanks on flat ground take turns. One hit wins."),
    [SOW_WAY_BATTLE] = N_ ("Up to eight tanks, with many weapons. The last one standing wins."),
    [SOW_WAY_DRAFT] = N_ ("Take turns to pick weapons, then fire each of yours once. "
                          "Damage scores points, and the most points win."),
  };
  const char *summary = _ (summaries[read_way (self)]);

  for (guint i = 0; i < self->preset_buttons->len; i++)
    {
      const SowWorldPreset *preset = sow_world_preset_get (i);
      gboolean chosen = is_preset (*settings, preset);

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
  gboolean draft, has_health;

  if (self->loading)
    return;

  settings = read_settings (self);
  rules = sow_mode_get_rules (settings.mode);
  draft = sow_world_settings_is_draft (&settings);
  has_health = rules->blast_damage && !draft;
  update_summary (self, &settings);

  gtk_widget_set_visible (GTK_WIDGET (self->options), rules->adjustable);
  adw_preferences_group_set_title (self->options, draft ? _ ("Draft") : _ ("Battle"));
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->landscape_row),
                               _ (sow_landscape_get_info (settings.landscape)->description));

  sow_player_editor_set_offer (sow_setup_dialog_get_editor (SOW_SETUP_DIALOG (self)),
                               &(SowPlayerOffer){
                                   .game = &sow_artillery_info,
                                   .max_players = draft ? SOW_MIN_TANKS : rules->max_tanks,
                                   .teams = rules->teams && !draft,
                                   .aid_title = _ ("Preview the shell’s path"),
                                   .bonus_title = has_health ? _ ("Extra health") : NULL,
                                   .max_bonus = has_health ? MAX_EXTRA_HEALTH : 0,
                               });
  sow_setup_dialog_check (SOW_SETUP_DIALOG (self));
}

/* One button is let go before the next is pressed, and between the two no way is chosen. */
static void
on_way_toggled (SowArtillerySetup *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button))
    on_setting_changed (self);
}

static void
show_settings (SowArtillerySetup *self, const SowWorldSettings *settings)
{
  /* While Classic is chosen, the hidden rows hold the default Battle. */
  SowWorldSettings battle = sow_mode_get_rules (settings->mode)->adjustable
                                ? *settings
                                : sow_world_settings_default (SOW_MODE_BATTLE);
  GtkToggleButton *ways[] = { self->classic_button, self->battle_button, self->draft_button };

  self->loading = TRUE;
  gtk_toggle_button_set_active (ways[sow_way_of_settings (settings)], TRUE);
  adw_combo_row_set_selected (self->landscape_row, battle.landscape);
  gtk_switch_set_active (self->deal_switch, battle.supply == SOW_SUPPLY_DEALT);
  gtk_adjustment_set_value (self->rounds, battle.rounds);
  gtk_adjustment_set_value (self->gravity, battle.gravity);
  adw_combo_row_set_selected (self->ground_row, battle.ground);
  adw_combo_row_set_selected (self->wind_row, battle.wind);
  adw_combo_row_set_selected (self->sides_row, battle.sides);
  adw_combo_row_set_selected (
      self->supply_row, battle.supply == SOW_SUPPLY_SHOP ? SOW_SUPPLY_SHOP : SOW_SUPPLY_LOADOUT);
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
  SowArtillerySetup *self = SOW_ARTILLERY_SETUP (dialog);
  SowWorldSettings settings;

  if (!sow_world_settings_from_data (&settings, data, NULL))
    return;

  if (settings.mode == SOW_MODE_BATTLE && sow_field_get_size (&settings.field) >= 0)
    adw_combo_row_set_selected (self->field_row, sow_field_get_size (&settings.field));
  show_settings (self, &settings);
}

/* A field that is the usual one for these players goes on following their number. */
static void
sow_artillery_setup_load_players (SowSetupDialog *dialog, GListModel *players)
{
  SowArtillerySetup *self = SOW_ARTILLERY_SETUP (dialog);

  SOW_SETUP_DIALOG_CLASS (sow_artillery_setup_parent_class)->load_players (dialog, players);
  if (adw_combo_row_get_selected (self->field_row) == get_automatic_field (self))
    adw_combo_row_set_selected (self->field_row, AUTOMATIC_FIELD);
}

/* Only a Battle has seats for more than two. */
static void
sow_artillery_setup_add_people (SowSetupDialog *dialog, GStrv names)
{
  if (count_players (SOW_ARTILLERY_SETUP (dialog)) + g_strv_length (names) > SOW_MIN_TANKS)
    gtk_toggle_button_set_active (SOW_ARTILLERY_SETUP (dialog)->battle_button, TRUE);

  SOW_SETUP_DIALOG_CLASS (sow_artillery_setup_parent_class)->add_people (dialog, names);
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
  SOW_SETUP_DIALOG_CLASS (klass)->load_players = sow_artillery_setup_load_players;
  SOW_SETUP_DIALOG_CLASS (klass)->add_people = sow_artillery_setup_add_people;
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
  gtk_widget_class_bind_template_child (widget_class, SowArtillerySetup, draft_button);
  gtk_widget_class_bind_template_child (widget_class, SowArtillerySetup, options);
  gtk_widget_class_bind_template_child (widget_class, SowArtillerySetup, field_row);
  gtk_widget_class_bind_template_child (widget_class, SowArtillerySetup, landscape_row);
  gtk_widget_class_bind_template_child (widget_class, SowArtillerySetup, deal_switch);
  gtk_widget_class_bind_template_callback (widget_class, on_way_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_setting_changed);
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
  sow_offer_choice (self->landscape_row, SOW_WORLD_CHOICE_LANDSCAPE);
  sow_offer_choice (self->ground_row, SOW_WORLD_CHOICE_GROUND);
  sow_offer_choice (self->wind_row, SOW_WORLD_CHOICE_WIND);
  sow_offer_choice (self->sides_row, SOW_WORLD_CHOICE_SIDES);
  sow_combo_row_forbid_shrinking (self->landscape_row);

  /* Translators: the size of the field, which then goes by the number of tanks. */
  gtk_string_list_append (sow_offer_choice (self->field_row, SOW_WORLD_CHOICE_FIELD),
                          _ ("Automatic"));
  adw_combo_row_set_selected (self->field_row, AUTOMATIC_FIELD);

  /* The other two supplies make a draft, which has a button of its own. */
  gtk_string_list_splice (sow_offer_choice (self->supply_row, SOW_WORLD_CHOICE_SUPPLY),
                          SOW_SUPPLY_DRAFT, 2, NULL);

  self->preset_buttons = g_ptr_array_new ();
  for (guint i = 0; sow_world_preset_get (i) != NULL; i++)
    add_preset (self, sow_world_preset_get (i));

  g_signal_connect (self, "notify::game", G_CALLBACK (on_game_changed), NULL);
}
