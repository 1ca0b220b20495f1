/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/form/sow-lab-form.h"

#include <glib/gi18n.h>

#include "artillery/gunners/sow-gunner.h"
#include "pig/strategy/sow-pig-catalog.h"
#include "ui/common/game/sow-strategy-picker.h"
#include "ui/lab/form/sow-class-import.h"
#include "ui/lab/form/sow-pig-options.h"
#include "ui/lab/form/sow-simulation-options.h"
#include "ui/lab/rules/sow-rule-list.h"

struct _SowLabForm
{
  AdwBin parent_instance;

  GtkWidget *entries_group;
  SowEntryList *entries;
  GtkWidget *gunners_group;
  SowEntryList *gunners;
  GtkWidget *world_group;
  AdwComboRow *preset_row;
  GtkWidget *sweep_group;
  AdwComboRow *kind_row;
  GtkSpinButton *first_spin;
  GtkSpinButton *last_spin;
  GtkWidget *strategy_group;
  SowStrategyPicker *strategy_picker;
  GtkWidget *against_group;
  SowStrategyPicker *against_picker;
  GtkWidget *rule_list;
  GtkWidget *score_group;
  GtkSpinButton *score_spin;
  SowPigOptions *pig_options;
  SowSimulationOptions *simulation_options;

  SowStudy study;
  /* Unset while the form is being filled in or taken apart. */
  gboolean listening;
};

enum
{
  CHANGED,
  RULE_CHOSEN,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SowLabForm, sow_lab_form, ADW_TYPE_BIN)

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

static gboolean
needs_opponent (SowLabForm *self)
{
  const SowCatalog *catalog = sow_pig_get_catalog ();
  SowNeeds needs = sow_study_get_needs (self->study);
  const char *parameter;
  guint index;

  if (!(needs & SOW_NEEDS_STRATEGY))
    return (needs & SOW_NEEDS_SWEEP) != 0;

  return sow_catalog_look_up (catalog, sow_strategy_picker_get_strategy (self->strategy_picker),
                              &index, &parameter, NULL) &&
         catalog->get_kind (index)->lab_only;
}

static void
show_what_is_needed (SowLabForm *self)
{
  SowNeeds needs = sow_study_get_needs (self->study);
  const struct
  {
    gpointer widget;
    SowNeeds need;
  } parts[] = {
    { self->entries_group, SOW_NEEDS_ENTRIES },
    { self->gunners_group, SOW_NEEDS_GUNNERS },
    { self->world_group, SOW_NEEDS_GUNNERS },
    { self->sweep_group, SOW_NEEDS_SWEEP },
    { self->strategy_group, SOW_NEEDS_STRATEGY },
    { self->rule_list, SOW_NEEDS_RULE },
    { self->pig_options, SOW_NEEDS_PIG },
    { self->simulation_options, SOW_NEEDS_SIMULATION },

    { self->score_group, SOW_NEEDS_OPPONENT_SCORE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    gtk_widget_set_visible (parts[i].widget, (needs & parts[i].need) != 0);

  gtk_widget_set_visible (self->against_group, needs_opponent (self));
}

static void
on_changed (SowLabForm *self)
{
  if (!self->listening)
    return;

  gtk_spin_button_set_range (self->score_spin, 0, sow_pig_options_get_goal (self->pig_options) - 1);
  show_what_is_needed (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

/* Offers a range around the kind's usual number. */
static void
on_kind_chosen (SowLabForm *self)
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
on_rule_chosen (SowLabForm *self, const char *name, const char *text)
{
  g_signal_emit (self, signals[RULE_CHOSEN], 0, name, text);
}

static void
import_class (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sow_import_class (SOW_LAB_FORM (widget)->entries);
}

/* Lists the rules that are kept now, and leaves the choice as it is. */
static void
refill_picker (SowStrategyPicker *picker, const char *first_choice)
{
  const char *chosen = sow_strategy_picker_get_strategy (picker);
  g_autofree char *strategy = g_strdup (chosen != NULL ? chosen : first_choice);

  sow_strategy_picker_set_catalog (picker, sow_pig_get_catalog (), SOW_PICK_FOR_LAB);
  sow_strategy_picker_set_strategy (picker, strategy);
}

static void
sow_lab_form_dispose (GObject *object)
{
  SOW_LAB_FORM (object)->listening = FALSE;

  G_OBJECT_CLASS (sow_lab_form_parent_class)->dispose (object);
}

static void
sow_lab_form_class_init (SowLabFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_lab_form_dispose;

  signals[CHANGED] = g_signal_new ("changed", SOW_TYPE_LAB_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[RULE_CHOSEN] = g_signal_new ("rule-chosen", SOW_TYPE_LAB_FORM, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);

  g_type_ensure (SOW_TYPE_ENTRY_LIST);
  g_type_ensure (SOW_TYPE_PIG_OPTIONS);
  g_type_ensure (SOW_TYPE_RULE_LIST);
  g_type_ensure (SOW_TYPE_STRATEGY_PICKER);
  g_type_ensure (SOW_TYPE_SIMULATION_OPTIONS);
  gtk_widget_class_set_css_name (widget_class, "lab-form");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/lab/form/sow-lab-form.ui");
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, entries_group);
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, entries);
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, gunners_group);
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, gunners);
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, world_group);
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, preset_row);
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, sweep_group);
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, kind_row);
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, first_spin);
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, last_spin);
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, strategy_group);
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, strategy_picker);
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, against_group);
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, against_picker);
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, rule_list);
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, score_group);
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, score_spin);
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, pig_options);
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, simulation_options);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_rule_chosen);
  gtk_widget_class_install_action (widget_class, "form.import-class", NULL, import_class);
}

static void
sow_lab_form_init (SowLabForm *self)
{
  static const char *const strategies[] = { "optimal", "keep-pace", "hold-at:25", "hold-at:20",
                                            NULL };
  static const char *const gunners[] = { "veteran", "spotter", "recruit", "random", NULL };
  g_autoptr (GtkStringList) kinds = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) presets = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  sow_entry_list_set_up (self->entries, sow_pig_get_catalog (), strategies);
  sow_entry_list_set_up (self->gunners, sow_gunner_get_catalog (), gunners);

  for (guint i = 0; get_sweep_kind (i) != NULL; i++)
    {
      g_autofree char *usage = sow_strategy_kind_get_usage (get_sweep_kind (i));

      gtk_string_list_append (kinds, usage);
    }
  adw_combo_row_set_model (self->kind_row, G_LIST_MODEL (kinds));
  on_kind_chosen (self);

  gtk_string_list_append (presets,
                          sow_world_choice_get_title (SOW_WORLD_CHOICE_MODE, SOW_MODE_CLASSIC));
  for (guint i = 0; sow_world_preset_get (i) != NULL; i++)
    gtk_string_list_append (presets, _ (sow_world_preset_get (i)->title));
  adw_combo_row_set_model (self->preset_row, G_LIST_MODEL (presets));
  adw_combo_row_set_selected (self->preset_row, 1);

  self->listening = TRUE;
  on_changed (self);
}

void
sow_lab_form_set_study (SowLabForm *self, SowStudy study)
{
  self->study = study;
  sow_simulation_options_set_study (self->simulation_options, study);

  if (sow_study_get_needs (study) & (SOW_NEEDS_STRATEGY | SOW_NEEDS_SWEEP))
    {
      self->listening = FALSE;
      refill_picker (self->strategy_picker, "hold-at:20");
      refill_picker (self->against_picker, "optimal");
      self->listening = TRUE;
    }

  show_what_is_needed (self);
}

SowQuestion *
sow_lab_form_read (SowLabForm *self, GError **error)
{
  g_autoptr (SowQuestion) question = sow_question_new (self->study);
  guint rules = adw_combo_row_get_selected (self->preset_row);
  SowNeeds needs = sow_study_get_needs (self->study);

  question->world = rules > 0 ? sow_world_preset_get (rules - 1)->settings
                              : sow_world_settings_default (SOW_MODE_CLASSIC);
  question->opponent_score = gtk_spin_button_get_value_as_int (self->score_spin);
  question->sweep = (SowSweep){ get_sweep_kind (adw_combo_row_get_selected (self->kind_row)),
                                gtk_spin_button_get_value_as_int (self->first_spin),
                                gtk_spin_button_get_value_as_int (self->last_spin) };

  if (needs & SOW_NEEDS_STRATEGY)
    question->strategy = g_strdup (sow_strategy_picker_get_strategy (self->strategy_picker));
  if (needs_opponent (self))
    question->against = g_strdup (sow_strategy_picker_get_strategy (self->against_picker));

  if (needs & SOW_NEEDS_PIG)
    {
      question->arena = sow_pig_options_dup_arena (self->pig_options, error);
      if (question->arena == NULL)
        return NULL;
    }

  if (needs & (SOW_NEEDS_ENTRIES | SOW_NEEDS_GUNNERS))
    {
      question->entries =
          sow_entry_list_read (needs & SOW_NEEDS_GUNNERS ? self->gunners : self->entries, error);
      if (question->entries == NULL)
        return NULL;
    }

  if (needs & SOW_NEEDS_SIMULATION &&
      !sow_simulation_options_read (self->simulation_options, question, error))
    return NULL;

  return g_steal_pointer (&question);
}

void
sow_lab_form_choose_seed (SowLabForm *self)
{
  sow_simulation_options_choose_seed (self->simulation_options);
}

SowEntryList *
sow_lab_form_get_entries (SowLabForm *self)
{
  return self->entries;
}
