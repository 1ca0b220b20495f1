/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/sow-report.h"
#include "lab/sow-tournament.h"

G_BEGIN_DECLS

/* Says in @report what a tournament that has been played shows, and what it cannot show. */
void sow_tournament_give_verdict (const SowTournament *self, SowReport *report);

/* Says that the games cannot separate entry @leader from the @n_rivals entries in @rivals. */
void sow_verdict_say_inseparable (SowReport *report,
                                  SowEntries *entries,
                                  guint leader,
                                  const guint *rivals,
                                  guint n_rivals);

G_END_DECLS
