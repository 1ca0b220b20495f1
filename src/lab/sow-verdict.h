/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/sow-report.h"
#include "lab/sow-tournament.h"

G_BEGIN_DECLS

/* Says in @report what a tournament that has been played shows, and what it cannot show. */
void sow_tournament_give_verdict (const SowTournament *self, SowReport *report);

G_END_DECLS
