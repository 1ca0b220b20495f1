/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "ui/lab/sow-question.h"

G_BEGIN_DECLS

/* How many games the Lab simulates, and from which seed. Until a number of games has been typed it
 * offers one that suits the question, so that even a class's tournament takes only moments.
 *
 * Signal: "changed". */
#define SOW_TYPE_TRIAL_OPTIONS (sow_trial_options_get_type ())
G_DECLARE_FINAL_TYPE (SowTrialOptions, sow_trial_options, SOW, TRIAL_OPTIONS, AdwPreferencesGroup)

/* Shows the number of games that goes with @study. It does not emit "changed". */
void sow_trial_options_set_study (SowTrialOptions *self, SowStudy study);

/* Fills in the trial of @question, whose other parts are complete. */
gboolean sow_trial_options_read (SowTrialOptions *self, SowQuestion *question, GError **error);

void sow_trial_options_choose_seed (SowTrialOptions *self);

G_END_DECLS
