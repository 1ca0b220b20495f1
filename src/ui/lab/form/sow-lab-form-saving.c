/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/sow-data.h"
#include "pig/strategy/sow-pig-catalog.h"
#include "ui/common/sow-services.h"
#include "ui/lab/form/sow-lab-form-private.h"

/* Each list of entries is saved with the settings that go with it. Those that are no teacher's
 * class have these ids, and so has a list without entries that holds the rest of the form. */
#define NO_CLASS_ID "tournament"
#define TABLE_ID "table"
#define GUNNERS_ID "gunners"
#define LAB_ID "lab"

static const char *const first_strategies[] = { "optimal", "keep-pace", "hold-at:25", "hold-at:20",
                                                NULL };
static const char *const first_gunners[] = { "veteran", "spotter", "recruit", "random", NULL };

/* Ends @settings, and keeps them with the entries of @list, unless that is NULL. */
static void
keep (SowLabForm *self,
      const char *id,
      const char *name,
      SowEntryList *list,
      GVariantBuilder *settings)
{
  SowSavedClass *saved = sow_saved_class_new (id, name, g_variant_builder_end (settings));

  if (list != NULL)
    sow_entry_list_save (list, saved);
  sow_classes_keep (self->classes, saved);
}

void
sow_lab_form_save_class (SowLabForm *self)
{
  const SowSavedClass *open = sow_class_bar_get_open (self->class_bar);
  GVariantBuilder settings = SOW_DATA_OBJECT_INIT;

  sow_pig_options_save (self->pig_options, &settings);
  sow_simulation_options_save (self->simulation_options, SOW_STUDY_TOURNAMENT, &settings);
  keep (self, open != NULL ? open->id : NO_CLASS_ID, open != NULL ? open->name : NULL,
        self->entries, &settings);
}

static void
save_list (SowLabForm *self, const char *id, SowEntryList *list, SowStudy study)
{
  GVariantBuilder settings = SOW_DATA_OBJECT_INIT;

  sow_simulation_options_save (self->simulation_options, study, &settings);
  keep (self, id, NULL, list, &settings);
}

void
sow_lab_form_save (SowLabForm *self, GVariant *page)
{
  const SowSavedClass *open = sow_class_bar_get_open (self->class_bar);
  GVariantBuilder settings = SOW_DATA_OBJECT_INIT;

  sow_data_add (&settings, "page", page);
  sow_data_add_string (&settings, "class", open != NULL ? open->id : "");
  sow_data_add_string (&settings, "strategy",
                       sow_strategy_picker_get_strategy (self->strategy_picker));
  sow_data_add_string (&settings, "against",
                       sow_strategy_picker_get_strategy (self->against_picker));
  sow_data_add_int (&settings, "opponent", gtk_spin_button_get_value_as_int (self->score_spin));
  sow_data_add_int (&settings, "preset", adw_combo_row_get_selected (self->preset_row));
  sow_sweep_options_save (self->sweep_options, &settings);
  sow_simulation_options_save (self->simulation_options, SOW_STUDY_SWEEP, &settings);

  sow_lab_form_save_class (self);
  save_list (self, TABLE_ID, self->table, SOW_STUDY_MULTIPLAYER);
  save_list (self, GUNNERS_ID, self->gunners, SOW_STUDY_GUNNERS);
  keep (self, LAB_ID, NULL, NULL, &settings);
}

/* A class always has its own seed. For the rest, one that was given at launch comes first. */
static void
load_simulation (SowLabForm *self, SowStudy study, const SowSavedClass *saved)
{
  sow_simulation_options_load (self->simulation_options, study, saved->settings,
                               saved->name != NULL || !sow_has_launch_seed ());
}

/* Loads the list @id, or the NULL-terminated @strategies if it has never been saved. */
static void
load_list (SowLabForm *self,
           const char *id,
           SowEntryList *list,
           SowStudy study,
           const char *const *strategies)
{
  const SowSavedClass *saved = sow_classes_find (self->classes, id);
  g_autoptr (SowSavedClass) first = sow_saved_class_new (id, NULL, NULL);

  for (guint i = 0; strategies[i] != NULL; i++)
    sow_saved_class_add (first, "", strategies[i], strategies[i]);

  sow_entry_list_load (list, saved != NULL ? saved : first);
  load_simulation (self, study, saved != NULL ? saved : first);
}

void
sow_lab_form_load_class (SowLabForm *self)
{
  const SowSavedClass *open = sow_class_bar_get_open (self->class_bar);
  const char *id = open != NULL ? open->id : NO_CLASS_ID;
  const SowSavedClass *saved = sow_classes_find (self->classes, id);

  /* A new class has no settings yet, and takes the game that is on show. */
  if (saved != NULL)
    sow_pig_options_load (self->pig_options, saved->settings);
  load_list (self, id, self->entries, SOW_STUDY_TOURNAMENT, first_strategies);
}

static void
load_strategy (SowStrategyPicker *picker, SowReader *reader, const char *key)
{
  g_autofree char *strategy = sow_reader_string (reader, key);
  const char *parameter;
  guint index;

  if (sow_catalog_look_up (sow_pig_get_catalog (), strategy, &index, &parameter, NULL))
    sow_strategy_picker_set_strategy (picker, strategy);
}

GVariant *
sow_lab_form_load (SowLabForm *self)
{
  const SowSavedClass *lab = sow_classes_find (self->classes, LAB_ID);
  g_auto (SowReader) reader = sow_reader_open (lab != NULL ? lab->settings : NULL);
  g_autofree char *class_id = sow_reader_string (&reader, "class");
  guint n_presets = g_list_model_get_n_items (adw_combo_row_get_model (self->preset_row));

  sow_class_bar_open (self->class_bar, class_id);
  sow_lab_form_load_class (self);
  load_list (self, TABLE_ID, self->table, SOW_STUDY_MULTIPLAYER, first_strategies);
  load_list (self, GUNNERS_ID, self->gunners, SOW_STUDY_GUNNERS, first_gunners);
  if (lab == NULL)
    return NULL;

  load_strategy (self->strategy_picker, &reader, "strategy");
  load_strategy (self->against_picker, &reader, "against");
  gtk_spin_button_set_range (self->score_spin, 0, SOW_PIG_MAX_GOAL);
  gtk_spin_button_set_value (self->score_spin,
                             sow_reader_int (&reader, "opponent", 0, SOW_PIG_MAX_GOAL));
  adw_combo_row_set_selected (self->preset_row,
                              sow_reader_int (&reader, "preset", 0, n_presets - 1));
  sow_sweep_options_load (self->sweep_options, &reader);
  load_simulation (self, SOW_STUDY_SWEEP, lab);

  return g_variant_lookup_value (lab->settings, "page", G_VARIANT_TYPE_VARDICT);
}
