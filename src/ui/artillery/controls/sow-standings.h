/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "artillery/world/sow-world.h"

G_BEGIN_DECLS

/* Who won the round or the game, each player's totals, and what can be done next. */
#define SOW_TYPE_STANDINGS (sow_standings_get_type ())
G_DECLARE_FINAL_TYPE (SowStandings, sow_standings, SOW, STANDINGS, AdwBin)

/* Shows the round or the game that has just ended in @world. */
void sow_standings_update (SowStandings *self, SowWorld *world);

/* What stands above the table, to be announced. The caller frees it. */
char *sow_standings_dup_headline (SowStandings *self);

G_END_DECLS
