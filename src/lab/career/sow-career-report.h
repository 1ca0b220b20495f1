/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-career.h"
#include "lab/report/sow-report.h"

G_BEGIN_DECLS

/* A new report. Its figures are "games", with a row for each game in the registry, and "opponents",
 * the most often met first. A chart follows for each measure that has any totals, under its key:
 * first the trends, and then the faces. */
SowReport *sow_career_report_new (const SowCareer *career);

G_END_DECLS
