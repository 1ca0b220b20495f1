/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-world-settings.h"
#include "lab/report/sow-report.h"
#include "lab/tournament/sow-entries.h"
#include "lab/tournament/sow-tournament.h"
#include "pig/game/sow-pig-arena.h"

G_BEGIN_DECLS

/* Which strategy is better, and by how much. Like every function of the Lab that takes a job, each
 * of these blocks, plans and counts its own progress on the job, and returns a new report. It fails
 * at once with a SOW_ERROR for bad input, or later with G_IO_ERROR_CANCELLED. */

/* Every pair of two or more @entries. The figures are "ranking", "pairs" (with the heat map; the
 * main table) and "first_seat". */
SowReport *sow_compare_pig (SowPigArena *arena,
                            SowEntries *entries,
                            SowSimulation simulation,
                            SowJob *job,
                            GError **error);
SowReport *sow_compare_gunners (const SowWorldSettings *settings,
                                SowEntries *entries,
                                SowSimulation simulation,
                                SowJob *job,
                                GError **error);

/* The new, played tournament that has the ranks of sow_compare_pig(). It simulates games only if
 * the exact chances of some pair cannot be worked out. */
SowTournament *sow_compare_pig_rank (SowPigArena *arena,
                                     SowEntries *entries,
                                     SowSimulation simulation,
                                     SowJob *job,
                                     GError **error);

/* Whether simulating every pair of @entries takes long enough that the exact ranking, which is that
 * of no games, is worth showing first. */
gboolean sow_compare_pig_is_slow (SowEntries *entries, SowSimulation simulation);

/* 3 to 8 @entries in one game, with the seats rotating. The figure is "ranking". Three also have
 * exact chances there, and the figure "seats".  */
SowReport *sow_compare_pig_multiplayer (SowPigArena *arena,
                                        SowEntries *entries,
                                        SowSimulation simulation,
                                        SowJob *job,
                                        GError **error);

G_END_DECLS
