/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/report/sow-report.h"
#include "lab/tournament/sow-simulation.h"
#include "pig/class/sow-class-rules.h"

G_BEGIN_DECLS

/* A new list of inputs with those of @rules. */
SowReportInputs *sow_class_inputs_new (const SowClassRules *rules);

/* Lets all @entries play the whole-class game together many times, and ranks them by their mean
 * total, in the figure "ranking". With no games it gives the exact figures alone. */
SowReport *sow_class_compare (const SowClassRules *rules,
                              SowEntries *entries,
                              SowSimulation simulation,
                              SowJob *job,
                              GError **error);

G_END_DECLS
