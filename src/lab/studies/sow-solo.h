/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/report/sow-report.h"
#include "lab/tournament/sow-simulation.h"
#include "pig/game/sow-pig-arena.h"

G_BEGIN_DECLS

/* How many turns each of one or more @entries takes to reach the goal by itself, exactly and
 * simulated. It blocks, and returns a new report with the figures "turns", the distributions of the
 * best few, and "entries", the main table. */
SowReport *sow_study_solo (SowPigArena *arena,
                           SowEntries *entries,
                           SowSimulation simulation,
                           SowJob *job,
                           GError **error);

G_END_DECLS
