/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/report/sow-report.h"
#include "pig/class/sow-class-game.h"

G_BEGIN_DECLS

/* What a class can learn from @game: a dot plot of its totals, unless they were kept on paper, and
 * whether a losing roll ever becomes due. @earlier is a game to set beside it, or NULL.
 * It takes some tens of milliseconds. */
SowReport *sow_class_review (SowClassGame *game, SowClassGame *earlier);

G_END_DECLS
