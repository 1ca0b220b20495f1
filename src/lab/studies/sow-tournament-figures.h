/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/report/sow-report.h"
#include "lab/tournament/sow-tournament.h"

G_BEGIN_DECLS

/* The tables and charts of a tournament's report. */

/* Adds the figures "ranking", "pairs" and "first_seat" of a tournament that has been played. */
void sow_tournament_add_figures (const SowTournament *self, SowReport *report);

/* The table and the chart of the figure "ranking", both new, with a standing for each entry. */
SowTable *sow_standings_tabulate (const SowStanding *standings,
                                  SowEntries *entries,
                                  SowSimulation simulation);
SowChart *sow_standings_chart (const SowStanding *standings,
                               SowEntries *entries,
                               const char *title,
                               double even_share);

G_END_DECLS
