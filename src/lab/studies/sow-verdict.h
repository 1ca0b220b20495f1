/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/report/sow-report.h"
#include "lab/tournament/sow-tournament.h"

G_BEGIN_DECLS

/* Puts the result of a tournament into plain sentences. */

/* Says in @report what a tournament that has been played shows, and what it cannot show. */
void sow_tournament_give_verdict (const SowTournament *self, SowReport *report);

/* The verdict on the pairs alone, which the caller frees. It is NULL if the tournament's own
 * verdict is about nothing else, as with two entries. */
char *sow_tournament_judge_pairs (const SowTournament *self);

G_END_DECLS
