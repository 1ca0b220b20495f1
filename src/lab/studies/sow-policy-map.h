/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/report/sow-report.h"
#include "pig/game/sow-pig-arena.h"

G_BEGIN_DECLS

/* Where @strategy rolls and holds, over score × turn total, while the other player has @opponent
 * points, and where that differs from optimal play. Only "best-response" needs @against; others
 * take NULL. It blocks, and returns a new report with the figure "policy", whose table has a row
 * for each run of turn totals that are played alike. The verdict begins with the chance to win
 * that the strategy gives away in a whole game against optimal play. */
SowReport *sow_study_policy (SowPigArena *arena,
                             const char *strategy,
                             const char *against,
                             int opponent,
                             SowJob *job,
                             GError **error);

G_END_DECLS
