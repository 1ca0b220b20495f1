/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/world/sow-world.h"

G_BEGIN_DECLS

/* The tally of games that the same players have played in a row under the same settings, as they
 * do with Play Again. A zeroed one has followed no game. */
typedef struct
{
  /* The game that was last followed, and whether its result is in the tally. */
  SowRecord *record;
  gboolean counted;

  int n_games;
  int wins[SOW_MAX_TANKS];
} SowSeries;

/* Call it for each game that is played, and again once that is over. A game that does not go on
 * with the series begins a new one. */
void sow_series_follow (SowSeries *self, SowGame *game);

void sow_series_clear (SowSeries *self);

G_END_DECLS
