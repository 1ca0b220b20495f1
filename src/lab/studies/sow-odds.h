/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/report/sow-report.h"
#include "pig/game/sow-pig-arena.h"

G_BEGIN_DECLS

/* The mover's chance to win after rolling and after holding at @position, which is checked. It
 * blocks, and returns a new report with the figure "odds", which has no chart. */
SowReport *sow_study_odds (SowPigArena *arena,
                           SowPigPosition position,
                           SowJob *job,
                           GError **error);

/* The same among three or more, at a checked @state in which seat 0 is to move. The figure "seats"
 * has everyone's chances. They are estimates unless the game can be solved. */
SowReport *sow_study_odds_among (SowPigArena *arena,
                                 const SowPigState *state,
                                 SowJob *job,
                                 GError **error);

/* The exact win rate of @strategy, such as "rule:turn >= 20", against @against: the mean of both
 * seats, or NAN where it cannot be computed. It blocks. */
gboolean sow_rate_strategy (SowPigArena *arena,
                            const char *strategy,
                            const char *against,
                            GCancellable *cancellable,
                            double *rate,
                            GError **error);

G_END_DECLS
