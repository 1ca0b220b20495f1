/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/common/game/sow-strategy-picker.h"
#include "ui/lab/classes/sow-class-bar.h"
#include "ui/lab/form/sow-lab-form.h"
#include "ui/lab/form/sow-pig-options.h"
#include "ui/lab/form/sow-simulation-options.h"
#include "ui/lab/form/sow-sweep-options.h"

G_BEGIN_DECLS

struct _SowLabForm
{
  AdwBin parent_instance;

  GtkWidget *entries_group;
  SowClassBar *class_bar;
  SowEntryList *entries;
  SowEntryList *table;
  GtkWidget *gunners_group;
  SowEntryList *gunners;
  GtkWidget *world_group;
  AdwComboRow *preset_row;
  SowSweepOptions *sweep_options;
  GtkWidget *strategy_group;
  SowStrategyPicker *strategy_picker;
  GtkWidget *against_group;
  SowStrategyPicker *against_picker;
  GtkWidget *rule_list;
  GtkWidget *score_group;
  GtkSpinButton *score_spin;
  SowPigOptions *pig_options;
  SowSimulationOptions *simulation_options;

  SowClasses *classes;
  SowHandInActivity *hand_in;
  /* A strategy has been handed in since collecting last began. */
  gboolean has_received;
  SowStudy study;
  /* Unset while the form is being filled in or taken apart. */
  gboolean listening;
};

/* Fills the form in as it was saved, and returns the page's part of that, or NULL, as a full
 * reference. */
GVariant *sow_lab_form_load (SowLabForm *self);

/* Fills in only what belongs to the open class, or to the list that stands in for one. */
void sow_lab_form_load_class (SowLabForm *self);

/* Saves only that. */
void sow_lab_form_save_class (SowLabForm *self);

/* The first makes the activity, and the second tells it how the open class stands. */
void sow_lab_form_start_hand_in (SowLabForm *self);
void sow_lab_form_tell_guests (SowLabForm *self);

G_END_DECLS
