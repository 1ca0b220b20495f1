/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/report/sow-report.h"
#include "pig/class/sow-class-game.h"

G_BEGIN_DECLS

/* Adds two figures of what followed runs of safe rolls: "runs", from a million rolls of the dice of
 * @game, and "own_runs", from the rolls in @game itself. Those of @earlier, which may be NULL,
 * count too if it had the same dice. */
void sow_report_add_class_runs (SowReport *self, SowClassGame *game, SowClassGame *earlier);

G_END_DECLS
