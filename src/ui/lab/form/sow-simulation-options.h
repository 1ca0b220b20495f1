/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "ui/lab/question/sow-question.h"

G_BEGIN_DECLS

/* How many games the Lab simulates, and from which seed. Until a number of games has been typed it
 * offers one that suits the question, so that even a class's tournament takes only moments.
 *
 * Signal: "changed". */
#define SOW_TYPE_SIMULATION_OPTIONS (sow_simulation_options_get_type ())
G_DECLARE_FINAL_TYPE (SowSimulationOptions,
                      sow_simulation_options,
                      SOW,
                      SIMULATION_OPTIONS,
                      AdwPreferencesGroup)

/* Shows the number of games and the seed that go with @study. It does not emit "changed". */
void sow_simulation_options_set_study (SowSimulationOptions *self, SowStudy study);

/* Fills in the simulation of @question, whose other parts are complete. */
gboolean sow_simulation_options_read (SowSimulationOptions *self,
                                      SowQuestion *question,
                                      GError **error);

void sow_simulation_options_choose_seed (SowSimulationOptions *self);

/* What is typed for @study, as members of an object. Loading takes a fresh seed unless there is one
 * and @with_seed is set. It does not emit "changed". */
void sow_simulation_options_save (SowSimulationOptions *self,
                                  SowStudy study,
                                  GVariantBuilder *object);
void sow_simulation_options_load (SowSimulationOptions *self,
                                  SowStudy study,
                                  GVariant *object,
                                  gboolean with_seed);

G_END_DECLS
