/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/report/sow-report.h"
#include "pig/game/sow-pig-game.h"

G_BEGIN_DECLS

/* Tells luck from skill in @game, as far as it has gone. It blocks while the game is solved, and
 * @game must not change meanwhile. The new report's verdict totals luck and mistakes.
 *
 * With two players its figures are "chances" (the chart), "players" (the main table) and
 * "mistakes", in the order in which they were made. With any other number they are "scores" (the
 * chart) and "players". The column "move" counts moves from 1. */
SowReport *sow_review_report_new (SowPigGame *game, GCancellable *cancellable, GError **error);

G_END_DECLS
