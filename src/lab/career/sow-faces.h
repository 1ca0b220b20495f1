/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-career.h"
#include "lab/report/sow-report.h"

G_BEGIN_DECLS

/* Adds a figure of how often each face came up, beside what a fair die would give, for each size of
 * die in @totals, which points to SowTotals of @measure. */
void sow_report_add_faces (SowReport *self, const SowMeasure *measure, GPtrArray *totals);

/* The chance that a fair die gives counts at least as uneven as these, by Pearson's test. */
double sow_die_p_value (const double *counts, guint n_faces);

G_END_DECLS
