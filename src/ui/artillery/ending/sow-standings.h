/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "ui/artillery/controls/sow-series.h"

G_BEGIN_DECLS

/* Who won the round or the game, each player's figures, and what can be done next. At the end of
 * the game it adds the awards and the best shot. */
#define SOW_TYPE_STANDINGS (sow_standings_get_type ())
G_DECLARE_FINAL_TYPE (SowStandings, sow_standings, SOW, STANDINGS, AdwBin)

/* Shows the round or the game that has just ended in @world. @series is NULL in a replay. */
void sow_standings_update (SowStandings *self, SowWorld *world, const SowSeries *series);

/* Puts the figures under the verdict rather than beside it. */
void sow_standings_set_narrow (SowStandings *self, gboolean narrow);

/* The verdict, to be announced. The caller frees it. */
char *sow_standings_dup_headline (SowStandings *self);

G_END_DECLS
