/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/output/sow-output.h"
#include "core/game/sow-game.h"

G_BEGIN_DECLS

/* The names of all the players, or of only the winners, as a new text: "Ann, Bob". */
char *sow_recap_list_names (SowRecord *record, gboolean only_winners);

/* The first of the winners, whom @record owns, or NULL. */
const char *sow_recap_get_winner (SowRecord *record);

/* Says in a new sentence who has won, or that nobody has. */
char *sow_recap_describe_result (SowRecord *record);

/* Prints how @game stands, and for people each move that led there. */
gboolean sow_recap_print (SowGame *game, SowFormat format, GError **error);

G_END_DECLS
