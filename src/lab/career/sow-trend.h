/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-career.h"
#include "lab/report/sow-report.h"

G_BEGIN_DECLS

/* Adds a figure that follows @measure from game to game: what its failures cost if it says so, and
 * otherwise its share of successes. @totals points to one SowTotal or more, the oldest first. A
 * long career is shown in runs of several games. */
void sow_report_add_trend (SowReport *self, const SowMeasure *measure, GPtrArray *totals);

G_END_DECLS
