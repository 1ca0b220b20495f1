/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/form/sow-lab-form-private.h"

#include <glib/gi18n.h>

#include "artillery/gunners/sow-gunner.h"
#include "core/sow-error.h"
#include "pig/strategy/sow-pig-catalog.h"
#include "ui/common/sow-file-chooser.h"
#include "ui/common/sow-widgets.h"
#include "ui/lab/import/sow-import-dialog.h"
#include "ui/lab/rules/sow-rule-list.h"

enum
{
  LOADED,
  CHANGED,
  CLASS_OPENED,
  RULE_CHOSEN,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SowLabForm, sow_lab_form, ADW_TYPE_BIN)

/* The list that the study is about, or NULL. */
static SowEntryList *
get_list (SowLabForm *self)
{
  SowNeeds needs = sow_study_get_needs (self->study);

  if (needs & SOW_NEEDS_ENTRIES)
    return self->entries;
  if (needs & SOW_NEEDS_TABLE)
    return self->table;

  return needs & SOW_NEEDS_GUNNERS ? self->gunners : NULL;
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
    { self->entries_group, SOW_NEEDS_ENTRIES | SOW_NEEDS_TABLE },
    { self->class_bar, SOW_NEEDS_ENTRIES },
    { self->entries, SOW_NEEDS_ENTRIES },
    { self->table, SOW_NEEDS_TABLE },
    { self->gunners_group, SOW_NEEDS_GUNNERS },
    { self->world_group, SOW_NEEDS_GUNNERS },
    { self->sweep_options, SOW_NEEDS_SWEEP },
    { self->strategy_group, SOW_NEEDS_STRATEGY },
    { self->rule_list, SOW_NEEDS_RULE },
    { self->pig_options, SOW_NEEDS_PIG },
    { self->simulation_options, SOW_NEEDS_SIMULATION },
    { self->score_group, SOW_NEEDS_OPPONENT_SCORE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    gtk_widget_set_visible (parts[i].widget, (needs & parts[i].need) != 0);

  gtk_widget_set_visible (self->against_group, needs_opponent (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "form.paste-class",
                                 gtk_widget_get_visible (self->entries_group));
}

static void
follow_the_game (SowLabForm *self)
{
  SowPigSettings settings = sow_pig_options_get_settings (self->pig_options);

  gtk_spin_button_set_range (self->score_spin, 0, settings.goal - 1);
  sow_entry_list_set_settings (self->entries, &settings);
  sow_entry_list_set_settings (self->table, &settings);
  sow_lab_form_tell_guests (self);
}

static void
on_changed (SowLabForm *self)
{
  if (!self->listening)
    return;

  follow_the_game (self);
  show_what_is_needed (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_class_opened (SowLabForm *self)
{
  if (!self->listening)
    return;

  self->listening = FALSE;
  sow_lab_form_load_class (self);
  self->listening = TRUE;

  sow_hand_in_activity_start_over (self->hand_in);
  g_signal_emit (self, signals[CLASS_OPENED], 0);
  on_changed (self);
}

static void
on_loaded (SowLabForm *self)
{
  g_autoptr (GVariant) page = sow_lab_form_load (self);

  follow_the_game (self);
  gtk_widget_set_visible (adw_bin_get_child (ADW_BIN (self)), TRUE);
  self->listening = TRUE;
  g_signal_emit (self, signals[LOADED], 0, page);
}

static void
on_rule_chosen (SowLabForm *self, const char *name, const char *text)
{
  g_signal_emit (self, signals[RULE_CHOSEN], 0, name, text);
}

static void
preview (GtkWidget *widget, GFile *file)
{
  SowLabForm *self = SOW_LAB_FORM (widget);

  if (get_list (self) == self->table)
    sow_import_dialog_show (self->table, NULL, file);
  else
    sow_import_dialog_show (self->entries, self->class_bar, file);
}

static void
import_class (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const char *const suffixes[] = { "csv", "tsv", "txt", "xlsx", "ods", NULL };

  sow_choose_file_to_open (widget, _ ("Import a Class"), _ ("Spreadsheets"), suffixes, preview);
}

static void
paste_class (GtkWidget *widget, const char *action, GVariant *parameter)
{
  preview (widget, NULL);
}

/* Lists the rules that are kept now, and chooses @strategy, which may be the picker's own. */
static void
fill_picker (SowStrategyPicker *picker, const char *strategy)
{
  g_autofree char *copy = g_strdup (strategy);

  sow_strategy_picker_set_catalog (picker, sow_pig_get_catalog (), SOW_PICK_FOR_LAB);
  sow_strategy_picker_set_strategy (picker, copy);
}

static void
sow_lab_form_dispose (GObject *object)
{
  SowLabForm *self = SOW_LAB_FORM (object);

  self->listening = FALSE;
  sow_follow_object (self, &self->classes, NULL);

  /* What is still being checked has nowhere to go. */
  if (self->hand_in != NULL)
    g_object_set (self->hand_in, "open", FALSE, NULL);
  sow_follow_object (self, &self->hand_in, NULL);

  G_OBJECT_CLASS (sow_lab_form_parent_class)->dispose (object);
}

static void
sow_lab_form_class_init (SowLabFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_lab_form_dispose;

  signals[LOADED] = g_signal_new ("loaded", SOW_TYPE_LAB_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_VARIANT);
  signals[CLASS_OPENED] = g_signal_new ("class-opened", SOW_TYPE_LAB_FORM, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[CHANGED] = g_signal_new ("changed", SOW_TYPE_LAB_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[RULE_CHOSEN] = g_signal_new ("rule-chosen", SOW_TYPE_LAB_FORM, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);

  g_type_ensure (SOW_TYPE_CLASS_BAR);
  g_type_ensure (SOW_TYPE_ENTRY_LIST);
  g_type_ensure (SOW_TYPE_PIG_OPTIONS);
  g_type_ensure (SOW_TYPE_RULE_LIST);
  g_type_ensure (SOW_TYPE_STRATEGY_PICKER);
  g_type_ensure (SOW_TYPE_SIMULATION_OPTIONS);
  g_type_ensure (SOW_TYPE_SWEEP_OPTIONS);
  gtk_widget_class_set_css_name (widget_class, "lab-form");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/lab/form/sow-lab-form.ui");
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, entries_group);
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, class_bar);
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, entries);
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, table);
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, gunners_group);
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, gunners);
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, world_group);
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, preset_row);
  gtk_widget_class_bind_template_child (widget_class, SowLabForm, sweep_options);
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
  gtk_widget_class_bind_template_callback (widget_class, on_class_opened);
  gtk_widget_class_bind_template_callback (widget_class, on_rule_chosen);
  gtk_widget_class_install_action (widget_class, "form.import-class", NULL, import_class);
  gtk_widget_class_install_action (widget_class, "form.paste-class", NULL, paste_class);
}

static void
sow_lab_form_init (SowLabForm *self)
{
  g_autoptr (GtkStringList) presets = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  sow_entry_list_set_catalog (self->entries, sow_pig_get_catalog ());
  sow_entry_list_set_catalog (self->table, sow_pig_get_catalog ());
  sow_entry_list_set_catalog (self->gunners, sow_gunner_get_catalog ());
  fill_picker (self->strategy_picker, "hold-at:20");
  fill_picker (self->against_picker, "optimal");

  gtk_string_list_append (presets,
                          sow_world_choice_get_title (SOW_WORLD_CHOICE_MODE, SOW_MODE_CLASSIC));
  for (guint i = 0; sow_world_preset_get (i) != NULL; i++)
    gtk_string_list_append (presets, _ (sow_world_preset_get (i)->title));
  adw_combo_row_set_model (self->preset_row, G_LIST_MODEL (presets));
  adw_combo_row_set_selected (self->preset_row, 1);

  sow_lab_form_start_hand_in (self);
  self->classes = sow_classes_new ();
  sow_class_bar_set_classes (self->class_bar, self->classes);
  g_signal_connect_swapped (self->classes, "loaded", G_CALLBACK (on_loaded), self);
}

void
sow_lab_form_set_study (SowLabForm *self, SowStudy study)
{
  self->study = study;
  sow_simulation_options_set_study (self->simulation_options, study);

  if (sow_study_get_needs (study) & (SOW_NEEDS_STRATEGY | SOW_NEEDS_SWEEP))
    {
      self->listening = FALSE;
      fill_picker (self->strategy_picker, sow_strategy_picker_get_strategy (self->strategy_picker));
      fill_picker (self->against_picker, sow_strategy_picker_get_strategy (self->against_picker));
      self->listening = TRUE;
    }

  show_what_is_needed (self);
}

static gboolean
read_entries (SowLabForm *self, SowQuestion *question, GError **error)
{
  const SowSavedClass *open = sow_class_bar_get_open (self->class_bar);

  if (get_list (self) == self->entries && open != NULL)
    question->title = g_strdup (open->name);

  question->entries = sow_entry_list_read (get_list (self), error);
  if (question->entries == NULL)
    return FALSE;

  return question->study != SOW_STUDY_TOURNAMENT ||
         sow_entries_get_length (question->entries) > 1 ||
         sow_fail (error, _ ("A tournament needs two strategies or more. Add some, or import a "
                             "class list."));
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
  question->sweep = sow_sweep_options_get (self->sweep_options);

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

  if (get_list (self) != NULL && !read_entries (self, question, error))
    return NULL;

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

SowPigSettings
sow_lab_form_get_pig_settings (SowLabForm *self)
{
  return sow_pig_options_get_settings (self->pig_options);
}

char *
sow_lab_form_describe_drafts (SowLabForm *self)
{
  return get_list (self) != NULL ? sow_entry_list_describe_drafts (get_list (self)) : NULL;
}
