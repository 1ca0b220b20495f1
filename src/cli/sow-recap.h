/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/sow-output.h"
#include "core/sow-game.h"

G_BEGIN_DECLS

/* The names at the @seats of @record, one bit for each, as a new text: "Ann, Bob". */
char *sow_recap_list_names (SowRecord *record, guint seats);

/* The first of the winners, whom @record owns, or NULL. */
const char *sow_recap_get_winner (SowRecord *record);

/* Says in a new sentence who has won, or that nobody has. */
char *sow_recap_describe_result (SowRecord *record);

/* A new text on the move that has just played out in a game of either kind. */
char *sow_recap_describe_move (SowGame *game);

/* Prints how @game stands, and for people each move that led there. */
gboolean sow_recap_print (SowGame *game, SowFormat format, GError **error);

G_END_DECLS
